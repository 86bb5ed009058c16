Feature: Showing cards

  Background:
    Given a no-limit game with blinds of 5/10
    And the players are Ann, Bob and Cy with 1000 each
    And Ann holds Ac Ad, Bob holds Kc Kd, Cy holds Qc Qd
    And the board is 2c 7d 9h Js 3s

  @showdown.early
  Rule: No showing while there can still be betting

    Scenario: A player shows with betting to come, and the hand stays live (TDA 68)
      When Ann calls, Cy shows, Bob calls, Cy checks
      Then the 2nd action alone breaks "showdown.early" and stands
      And the pots are 30 for Ann, Bob and Cy
      And it is Bob's turn on the flop

    Scenario: An all-in player waits while two others can still bet (TDA addendum 16, example 2)
      Given the stacks are Ann 100, Bob 500
      When Ann goes all-in, Bob and Cy call
      Then if Ann shows, that breaks "showdown.early" and stands
      When Bob and Cy check, Bob goes all-in
      Then if Ann shows, that breaks "showdown.early" and stands
      But if Cy calls, Ann, Bob and Cy show, that is legal

    Scenario: Hands may be tabled before the board is out (TDA addendum 16, example 1)
      Given the board is 2c 7d 9h Js
      And the stacks are Bob 500
      When Ann folds, Bob calls, Cy checks, Bob and Cy check
      And Bob goes all-in, Cy calls, Bob and Cy show
      Then the hand is legal
      And the hand waits for the board

    Scenario: A folded player shows too soon
      When Ann folds
      Then if Ann shows, that breaks "showdown.early" and stands

    Scenario: A muck during the betting is a fold
      When Ann mucks
      Then the hand is legal
      And the last action is ruled a fold
      And it is Bob's turn
      But if Cy mucks, that breaks "turn.order" and stands

  @showdown.cards-match
  Rule: The cards shown are the cards dealt

    Background:
      When Ann goes all-in, Bob calls, Cy folds

    Scenario Outline: Showing <cards> matches
      When Ann shows <cards>
      Then the hand is legal
      And Ann wins 2010

      Examples:
        | cards |
        | Ac Ad |
        | Ad Ac |
        | Ad    |

    Scenario Outline: Showing <cards> does not match
      When Ann shows <cards>
      Then the last action alone breaks "showdown.cards-match" and stands
      And the hand is stopped
      And the pots are 2010 for Ann and Bob
      And nobody is paid

      Examples:
        | cards |
        | Ah As |
        | Ac Ah |
        | Ah    |

    Scenario: A show reveals cards that were unknown
      Given Ann holds ?? ??
      Then the hand waits for hole cards from Ann
      When Ann shows 9c
      Then the hand waits for hole cards
      When Ann shows 9d
      Then Ann has three of a kind
      And Ann wins 2010

    Scenario: A show completes a half-known hand
      Given Ann holds Ac ??
      Then if Ann shows Ah Ac, that is legal
      But if Ann shows Ah As, that breaks "showdown.cards-match" and stands

    Scenario: A second show must match the first
      Given Ann holds ?? ??
      When Ann shows 9c 9d
      Then if Ann shows Ah As, that breaks "showdown.cards-match" and stands

  @showdown.show-all
  Rule: Show one, show all

    Background:
      When Ann raises to 30, Bob and Cy fold

    Scenario: The cards are shown to the table
      Then if Ann shows, that is legal
      And if Ann shows to Bob and Cy, that is legal

    Scenario Outline: Under <profile>, cards shown to one player are shown to all
      Given the profile is "<profile>"
      And the viewer is Cy
      When Ann shows to Bob
      Then the last action alone breaks "showdown.show-all" and is corrected
      When Bob mucks
      Then the ruling at "/players/0/cards" is ["Ac", "Ad"]

      Examples:
        | profile        |
        | standard       |
        | tda-2024       |
        | wsop-cash-2026 |
        | online         |

    Scenario Outline: Where a private show is allowed, <viewer> sees <cards>
      Given the setting "show_one_show_all" is false
      And the viewer is <viewer>
      When Ann shows to Bob
      Then the hand is legal
      And the players are:
        | name | cards   |
        | Ann  | <cards> |
        | Bob  |         |
        | Cy   |         |

      Examples:
        | viewer | cards |
        | Bob    | Ac Ad |
        | Cy     | ?? ?? |

  @showdown.all-in-shown
  Rule: With a player all-in, every hand is tabled

    Scenario: In a tournament a muck is ignored, and the cards speak (TDA 16)
      Given the profile is "tda-2024"
      When Ann goes all-in, Bob calls, Cy folds
      Then nobody may muck
      When Ann mucks
      Then the last action alone breaks "showdown.all-in-shown" and is void
      And Ann wins 2010

    Scenario: A muck of unknown cards cannot be undone
      Given the profile is "tda-2024"
      And Ann holds ?? ??
      When Ann goes all-in, Bob calls, Cy folds, Ann mucks
      Then the last action alone breaks "showdown.all-in-shown" and stands
      And Bob wins 2010

    Scenario: Players with chips behind must table too (TDA addendum 16, example 3)
      Given a no-limit game with blinds of 50/100
      And the setting "all_in_hands_shown" is true
      And the stacks are Ann 700, Bob 9000, Cy 9000
      When Ann goes all-in, Bob and Cy call
      And Bob and Cy check, Bob bets 1000, Cy calls, Bob and Cy check
      Then the pots are 2100 for Ann, Bob and Cy, then 2000 for Bob and Cy
      And if Cy mucks, that breaks "showdown.all-in-shown" and is void

    Scenario: With nobody all-in, a tournament hand may be mucked
      Given the profile is "tda-2024"
      When Ann folds, Bob calls, Cy checks
      And Bob and Cy check the flop, turn and river
      Then Cy may muck
      And if Bob shows, Cy mucks, that is legal

    Scenario: An all-in that nobody calls need not be shown
      Given the profile is "tda-2024"
      When Ann goes all-in, Bob and Cy fold
      Then if Ann mucks, that is legal

    Scenario Outline: Under <profile> a beaten all-in hand may be mucked
      Given the profile is "<profile>"
      When Ann goes all-in, Bob calls, Cy folds
      Then Bob may muck
      And if Bob mucks, that is legal

      Examples:
        | profile        |
        | standard       |
        | wsop-cash-2026 |
        | online         |

    Scenario Outline: A fold at the end is ruled <ruled> when the cards are <cards>
      Given the profile is "tda-2024"
      And Bob holds <cards>
      When Ann folds, Bob calls, Cy checks
      And Bob and Cy check the flop and turn
      And Bob goes all-in, Cy calls, Bob folds
      Then the last action alone breaks "showdown.all-in-shown"
      And the last action is ruled <ruled>

      Examples:
        | cards | ruled  |
        | Kc Kd | a fold |
        | ?? ?? | a muck |
