Feature: The table and the deal

  Background:
    Given a no-limit game with blinds of 1/2
    And the players are Ann, Bob and Cy with 200 each

  @table.players
  Rule: A table seats two to ten players

    Scenario: One player is not a game
      Given the players are Ann with 200 each
      Then the hand is refused at "/players"

    Scenario: Two players are enough
      Given the players are Ann and Bob with 200 each
      Then the hand is legal

    Scenario: Ten players fill the table
      Given the players are Ann, Bob, Cy, Di, Ed, Flo, Gus, Hal, Ida and Jo with 200 each
      Then the hand is legal
      And the players are:
        | name | seat | position |
        | Ann  | 1    | BTN      |
        | Bob  | 2    | SB       |
        | Cy   | 3    | BB       |
        | Di   | 4    | UTG      |
        | Ed   | 5    | UTG+1    |
        | Flo  | 6    | UTG+2    |
        | Gus  | 7    | UTG+3    |
        | Hal  | 8    | LJ       |
        | Ida  | 9    | HJ       |
        | Jo   | 10   | CO       |

    Scenario Outline: An eleventh player is one too many under <profile>
      Given the profile is "<profile>"
      And the players are Ann, Bob, Cy, Di, Ed, Flo, Gus, Hal, Ida, Jo and Kit with 200 each
      Then the set-up alone breaks "table.players" and stands
      And it is Di's turn

      Examples:
        | profile        |
        | standard       |
        | tda-2024       |
        | wsop-cash-2026 |
        | online         |

    Scenario: A six-handed house seats six
      Given the setting "max_players" is 6
      And the players are Ann, Bob, Cy, Di, Ed and Flo with 200 each
      Then the hand is legal
      And the players are:
        | name | position |
        | Ann  | BTN      |
        | Bob  | SB       |
        | Cy   | BB       |
        | Di   | UTG      |
        | Ed   | HJ       |
        | Flo  | CO       |

    Scenario: A crowded hand is still paid
      Given the setting "max_players" is 2
      When Ann and Bob fold
      Then the set-up alone breaks "table.players" and stands
      And Cy wins 2

  @deck.unique
  Rule: No card appears twice

    Scenario: Cards of one rank in four suits are four cards
      Given Ann holds As Ah, Bob holds Ad Ac
      Then the hand is legal

    Scenario: There are no jokers
      Given the hand document has:
        """
        {"board": "2c 7d joker"}
        """
      Then the hand is refused at "/board"

    Scenario: Two players hold the same card
      Given Ann holds As Ah, Bob holds As Kd
      When Ann and Bob fold
      Then the set-up alone breaks "deck.unique" and stands
      And every action is legal
      And the hand is stopped
      And the pots are 2 for Cy
      And nobody is paid
      And there is no next hand

    Scenario: One player holds the same card twice
      Given Ann holds As As
      Then the set-up alone breaks "deck.unique" and stands

    Scenario: Unknown cards are not repeats
      Given Ann holds ?? ??, Bob holds As ??
      Then the hand is legal

    Scenario: Each repeated card is one violation, however often it turns up
      Given Ann holds As Kd, Bob holds As Kd, Cy holds As 2c
      Then the violations are:
        | rule        | action | effect |
        | deck.unique | -      | stands |
        | deck.unique | -      | stands |

    Scenario Outline: A hole card that is also the <street> card counts once that street is reached
      Given Ann holds <card> 5d
      And the board is 2c 7d 9h Js 3s
      When Ann folds, Bob calls
      And <before>
      Then the hand is legal
      When <last>
      Then the set-up alone breaks "deck.unique" and stands

      Examples:
        | street | card | before                                       | last      |
        | flop   | 9h   | Cy raises to 4                               | Bob calls |
        | turn   | Js   | Cy checks, Bob checks                        | Cy checks |
        | river  | 3s   | Cy checks, Bob checks, Cy checks, Bob bets 2 | Cy calls  |

    Scenario: A repeat on a street that was never dealt spoils nothing
      Given Ann holds As Ah
      And the board is As 7d 9h 7d 3s
      When Ann and Bob fold
      Then the hand is legal
      And Cy wins 2

    Scenario: A shown card is already on the board
      Given Bob holds Kc Kd
      And the board is 2c 7d 9h Js 3s
      When Ann and Bob go all-in, Cy folds, Ann shows Js Jd
      Then the violations are:
        | rule        | effect |
        | deck.unique | stands |
      And the hand is stopped

    Scenario: Showing a known card does not repeat it
      Given Ann holds Ac Ad, Bob holds Kc Kd
      And the board is 2c 7d 9h Js 3s
      When Ann and Bob go all-in, Cy folds, Ann shows Ac Ad
      Then the hand is legal

    Scenario: The deck has a card twice
      Given the deck starts Kc Qc Ac Kd Qd Ad 4h 2c 7d 9h 4h
      When Ann and Bob fold
      Then the set-up alone breaks "deck.unique" and stands
      And the hand is stopped

    Scenario: A card repeated in the deck and dealt twice is one mistake
      Given the deck starts Kc Kc Ac Kd Qd Ad
      Then the set-up alone breaks "deck.unique" and stands

    Scenario: A flop that two boards share is dealt once
      Given Ann holds Ac Ad, Bob holds Kc Kd
      And the boards are 2c 7d 9h Js 3s and 2c 7d 9h 4s 5s
      When Ann and Bob call, Cy folds
      And Bob and Ann go all-in
      Then the hand is legal

    Scenario: A card comes on the turn of one board and the river of the other
      Given Ann holds Ac Ad, Bob holds Kc Kd
      And the boards are 2c 7d 9h Js 3s and 2c 7d 9h 4s Js
      When Ann and Bob call, Cy folds
      And Bob and Ann go all-in
      Then the set-up alone breaks "deck.unique" and stands
      And nobody is paid

    Scenario: Mistakes in the set-up come before those in the play, in the order of the rules
      Given Ann holds Ac Ac
      And Bob posts a small blind of 2, Cy posts a big blind
      When Ann raises to 3
      Then the violations are:
        | rule          | action |
        | deck.unique   | -      |
        | blinds.amount | -      |
        | raise.minimum | 1st    |
      Given the referee stops at the first violation
      Then the violations are:
        | rule          |
        | deck.unique   |
        | blinds.amount |

  @deal.hole-cards
  Rule: Each player is dealt two private cards

    Scenario: Two cards each, known or not
      Given Ann holds As Qs, Bob holds Kd ??
      Then the hand is legal
      And the players are:
        | name | cards |
        | Ann  | As Qs |
        | Bob  | Kd ?? |
        | Cy   | ?? ?? |

    Scenario Outline: A player finds <count> in front of them (TDA addendum 38, example 1)
      Given Bob holds <cards>
      When Ann and Bob fold
      Then the violations are:
        | rule            | action | player | effect |
        | deal.hole-cards | -      | Bob    | stands |
      And Cy wins 2

      Examples:
        | count       | cards    |
        | one card    | As       |
        | three cards | As Kd 2c |

    Scenario: A hand of three cards that is still live holds up the payout
      Given Cy holds As Kd 2c
      When Ann and Bob fold
      Then the hand is stopped
      And nobody is paid

    Scenario: A spectator sees nobody's cards during the hand
      Given Ann holds Ac Ad, Bob holds Kc Kd, Cy holds Qc Qd
      And the viewer is a spectator
      Then the players are:
        | name | cards |
        | Ann  | ?? ?? |
        | Bob  | ?? ?? |
        | Cy   | ?? ?? |

    Scenario: A player sees only their own cards during the hand
      Given Ann holds Ac Ad, Bob holds Kc Kd, Cy holds Qc Qd
      And the viewer is Bob
      When Ann calls
      Then the players are:
        | name | cards |
        | Ann  | ?? ?? |
        | Bob  | Kc Kd |
        | Cy   | ?? ?? |

    Scenario: A showdown reveals the hands that are shown and no other
      Given Ann holds Ac Ad, Bob holds Kc Kd, Cy holds Qc Qd
      And the board is 2c 7d 9h Js 3s
      And the viewer is Cy
      When Ann and Bob go all-in, Cy folds, Ann shows, Bob mucks
      Then the players are:
        | name | cards |
        | Ann  | Ac Ad |
        | Bob  | ?? ?? |
        | Cy   | Qc Qd |
      And Ann wins 402

    Scenario: One card shown is one card seen
      Given Ann holds Ac Ad, Bob holds Kc Kd
      And the viewer is Bob
      When Ann raises to 6, Bob and Cy fold, Ann shows Ac
      Then the players are:
        | name | cards |
        | Ann  | Ac ?? |
        | Bob  | Kc Kd |
        | Cy   | ?? ?? |

    Scenario: A viewer sees the hand that had to be shown, and no folded one
      Given Ann holds Ac Ad, Bob holds Kc Kd, Cy holds Qc Qd
      And the board is 2c 7d 9h Js 3s
      And the viewer is Bob
      When Ann goes all-in, Bob calls, Cy folds
      Then the players are:
        | name | cards |
        | Ann  | Ac Ad |
        | Bob  | Kc Kd |
        | Cy   | ?? ?? |

    Scenario: A viewer is not told whose unseen cards were misdealt
      Given the deck starts Kc Qc Ac Kd Qd Ad
      And Ann holds 2c 2d
      Then the violations are:
        | rule       | player |
        | deal.order | Ann    |
      Given the viewer is Bob
      Then the violations are:
        | rule       | player |
        | deal.order | -      |

    Scenario: A viewer sees the cards that were tabled, even if others were dealt
      Given Ann holds Ac Ad
      And the viewer is Bob
      When Ann goes all-in, Bob calls, Cy folds, Ann shows 2c 2d, Bob shows
      Then the violations are:
        | rule                 | player |
        | showdown.cards-match | Ann    |
      And the ruling at "/players/0/cards" is ["2c", "2d"]

    Scenario Outline: A hand of <cards> has no rank at the showdown
      Given Ann holds <cards>
      And the board is 2c 7d 9h Js 3s
      When Ann goes all-in, Bob calls, Cy folds
      Then the hand is stopped
      And the hands are:
        | player | category |
        | Ann    | -        |
        | Bob    | -        |

      Examples:
        | cards    |
        | Ac Ad 2c |
        | Ac 2c    |

    Scenario: A viewer sees a shown hand in the order that it was dealt
      Given Ann holds Ac Kd
      And the viewer is Bob
      When Ann raises to 6, Bob and Cy fold, Ann shows Kd Ac
      Then the ruling at "/players/0/cards" is ["Ac", "Kd"]

  @deal.board
  Rule: The board comes as three cards, then one, then one

    Scenario: The flop, the turn and the river each bring their cards and a round of betting
      Given the board is 2c 7d 9h Js 3s
      When Ann folds, Bob calls, Cy checks
      And Bob and Cy check the flop and turn
      Then the streets are:
        | street  | cards    | first to act | pot |
        | preflop | -        | Ann          | 4   |
        | flop    | 2c 7d 9h | Bob          | 4   |
        | turn    | Js       | Bob          | 4   |
        | river   | 3s       | Bob          | 4   |
      And the hand waits for an action from Bob on the river

    Scenario Outline: A board of <count> cards is in order
      Given the board is <board>
      Then the hand is legal

      Examples:
        | count | board          |
        | 3     | 2c 7d 9h       |
        | 4     | 2c 7d 9h Js    |
        | 5     | 2c 7d 9h Js 3s |

    Scenario Outline: A board of <count> is a misdeal, even if the hand never saw it
      Given the board is <board>
      When Ann and Bob fold
      Then the set-up alone breaks "deal.board" and stands
      And the hand is stopped
      And nobody is paid

      Examples:
        | count | board             |
        | 1     | 2c                |
        | 2     | 2c 7d             |
        | 6     | 2c 7d 9h Js 3s 4s |

    Scenario: The hand waits for a flop that has not been dealt
      When Ann folds, Bob calls, Cy checks
      Then the hand waits for the board from Bob on the flop
      And Bob may check or bet between 2 and 198

    Scenario: Betting is judged without the cards
      When Ann folds, Bob calls, Cy checks, Bob bets 4
      Then the hand is legal
      And the hand waits for an action from Cy on the flop

    Scenario Outline: With <board> dealt, the hand waits for <what> on the turn
      Given the board is <board>
      When Ann folds, Bob calls, Cy checks
      And Bob and Cy check the flop
      Then the hand waits for <what> from Bob on the turn

      Examples:
        | board       | what      |
        | 2c 7d 9h    | the board |
        | 2c 7d 9h Js | an action |

    Scenario Outline: An all-in waits for the <street>
      Given Ann holds Ac Ad, Bob holds Kc Kd
      And the board is <board>
      When Ann and Bob go all-in, Cy folds
      Then the hand waits for the board on the <street>
      And nobody is to act
      And nobody is paid

      Examples:
        | street | board       |
        | turn   | 2c 7d 9h    |
        | river  | 2c 7d 9h Js |
