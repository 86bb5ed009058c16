Feature: Dealing from a recorded deck

  Background:
    Given a no-limit game with blinds of 1/2
    And the players are Ann, Bob and Cy with 200 each

  @deal.order
  Rule: Hole cards are dealt one at a time from the button's left

    Background:
      Given the deck starts Kc Qc Ac Kd Qd Ad

    Scenario: The deck fills in the hole cards
      Then the hand is legal
      And the players are:
        | name | cards |
        | Ann  | Ac Ad |
        | Bob  | Kc Kd |
        | Cy   | Qc Qd |

    Scenario: The recorded cards agree with the deck, in either order
      Given Ann holds Ad Ac, Bob holds Kc Kd, Cy holds Qd ??
      Then the hand is legal

    Scenario: The deal follows the button
      Given Bob has the button
      Then the players are:
        | name | cards |
        | Ann  | Qc Qd |
        | Bob  | Ac Ad |
        | Cy   | Kc Kd |

    Scenario: Heads-up the button gets the last card
      Given the players are Ann and Bob with 200 each
      Then the players are:
        | name | cards |
        | Ann  | Qc Kd |
        | Bob  | Kc Ac |

    Scenario: The top of the deck fills in what it reaches
      Given the deck starts Kc Qc Ac Kd
      And Ann holds Ac 2d
      Then the hand is legal
      And the players are:
        | name | cards |
        | Ann  | Ac 2d |
        | Bob  | Kc Kd |
        | Cy   | Qc ?? |

    Scenario: Dealing two at a time is one mistake, and the hand is paid
      Given Bob holds Kc Qc, Cy holds Ac Kd, Ann holds Qd Ad
      When Ann and Bob fold
      Then the set-up alone breaks "deal.order" and stands
      And Cy wins 2

    Scenario: Starting the deal on the button is a mistake
      Given Ann holds Kc Kd, Bob holds Qc Qd, Cy holds Ac Ad
      Then the set-up alone breaks "deal.order" and stands

    Scenario: One card comes from somewhere else
      Given Ann holds Ac 2h
      Then the set-up alone breaks "deal.order" and stands

    Scenario: A hand with too many cards is not also a wrong deal
      Given Ann holds Ac Ad 2h
      Then the set-up alone breaks "deal.hole-cards" and stands

    Scenario: A card that the deck has elsewhere is a wrong deal, though the player's own are not recorded
      Given the deck starts Kc Qc Ac Kd
      And Ann holds Ac Kd
      Then the set-up alone breaks "deal.order" and stands
      Given Ann holds Ac 2h
      Then the hand is legal

    Scenario: Cards that are not in the recorded part of the deck must still be those that it deals
      Given Ann holds 2h 2s
      Then the set-up alone breaks "deal.order" and stands

  @deal.burn
  Rule: One card is burned before each street

    Background:
      Given the deck starts Kc Qc Ac Kd Qd Ad 4h 2c 7d 9h 5h Js 6h 3s 8h Ks 2d 2h Th 4c Jh 9c

    Scenario: The deck fills in the board, skipping a card before each street
      When Ann and Bob go all-in, Cy folds
      Then the hand is legal
      And the streets are:
        | street  | cards    |
        | preflop | -        |
        | flop    | 2c 7d 9h |
        | turn    | Js       |
        | river   | 3s       |
      And Ann wins 402

    Scenario: The recorded board agrees with the deck
      Given the board is 2c 7d 9h Js 3s
      When Ann and Bob go all-in, Cy folds
      Then the hand is legal

    Scenario: The deck supplies the rest of a board
      Given the board is 2c 7d 9h
      When Ann and Bob go all-in, Cy folds
      Then the hand is legal
      And Ann has a pair with Ac Ad Js 9h 7d

    Scenario Outline: The dealer forgets to burn before <street>
      Given the board is <board>
      When Ann and Bob go all-in, Cy folds
      Then the set-up alone breaks "deal.burn" and stands
      And Ann wins 402

      Examples:
        | street       | board          |
        | the flop     | 4h 2c 7d Js 3s |
        | the turn     | 2c 7d 9h 5h 3s |
        | the river    | 2c 7d 9h Js 6h |
        | every street | 4h 2c 7d 9h 5h |

    Scenario Outline: Under <profile>, after <error> the board is <dealt> (TDA 39-B, WSOP Live Action 126)
      Given the profile is "<profile>"
      And the board is <board>
      When Ann and Bob go all-in, Cy folds
      Then the set-up alone breaks "deal.burn" and stands
      And the streets are:
        | street  | cards   |
        | preflop | -       |
        | flop    |         |
        | turn    | <turn>  |
        | river   | <river> |

      Examples:
        | profile        | error                  | dealt    | board       | turn | river |
        | tda-2024       | a flop with no burn    | dealt on | 4h 2c 7d    | 5h   | 6h    |
        | tda-2026       | a flop with two burns  | dealt on | 7d 9h 5h    | 6h   | 8h    |
        | tda-2024       | a turn with no burn    | dealt on | 2c 7d 9h 5h | 5h   | 6h    |
        | tda-2024       | a four-card flop mixed | dealt on | 4h 2c 9h    | Js   | 3s    |
        | wsop-cash-2026 | a flop with no burn    | restored | 4h 2c 7d    | Js   | 3s    |
        | standard       | a flop with two burns  | restored | 7d 9h 5h    | Js   | 3s    |

    Scenario: Any house may deal on after a missed burn
      Given the setting "restore_deck_order" is false
      And the board is 4h 2c 7d
      When Ann and Bob go all-in, Cy folds
      Then the ruling at "/boards" is [["4h", "2c", "7d", "5h", "6h"]]

    Scenario: A street that the hand never reached is not checked
      Given the board is 2c 7d 9h 5h 6h
      When Ann folds, Bob calls, Cy checks, Bob bets 2, Cy folds
      Then the hand is legal

    Scenario: A second run carries on down the deck, with its own burns
      Given the boards are 2c 7d 9h Js 3s and Ks 2d 2h 4c 9c
      When Ann and Bob go all-in, Cy folds
      Then the hand is legal
      And Ann wins 201 and Bob wins 201

    Scenario: A second run from the flop burns before its turn and its river
      Given the boards are 2c 7d 9h Js 3s and 2c 7d 9h Ks 2h
      When Ann and Bob call, Cy folds
      And Bob and Ann go all-in
      Then the hand is legal

    Scenario: A third river follows the second
      Given the boards are 2c 7d 9h Js 3s and 2c 7d 9h Js Ks and 2c 7d 9h Js 2h
      When Ann and Bob call, Cy folds
      And Bob and Ann check the flop
      And Bob and Ann go all-in
      Then the hand is legal

    Scenario: The second run is dealt with no burn
      Given the boards are 2c 7d 9h Js 3s and 2c 7d 9h 8h Ks
      When Ann and Bob call, Cy folds
      And Bob and Ann go all-in
      Then the set-up alone breaks "deal.burn" and stands

    Scenario: The deck fills in the streets that a second run shares
      Given the boards are ?? ?? ?? ?? ?? and ?? ?? ?? ?? ??
      When Ann calls, Bob folds, Cy checks, Cy goes all-in, Ann calls
      Then the hand is legal
      And the awards are:
        | board | player |
        | 1st   | Ann    |
        | 2nd   | Ann    |
