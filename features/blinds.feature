Feature: Blinds

  Background:
    Given a no-limit game with blinds of 5/10
    And the players are Ann, Bob, Cy and Di with 1000 each

  @blinds.position
  Rule: The two players left of the button post the blinds

    Scenario: The blinds are forced, so there is a pot before anyone acts
      Given a no-limit game with blinds of 1/2
      Then the posts are:
        | player | type        | amount | all in |
        | Bob    | small blind | 1      | no     |
        | Cy     | big blind   | 2      | no     |
      And the pot is 3
      And the bet to match is 2
      And there are no pots
      And the players are:
        | name | position | status | bet | contributed | stack | won | net | final stack |
        | Ann  | BTN      | active | 0   | 0           | 1000  | -   | -   | -           |
        | Bob  | SB       | active | 1   | 1           | 999   | -   | -   | -           |
        | Cy   | BB       | active | 2   | 2           | 998   | -   | -   | -           |
        | Di   | UTG      | active | 0   | 0           | 1000  | -   | -   | -           |

    Scenario: Seats decide who is on the left, not the order of the list
      Given the table is:
        | name | seat | stack |
        | Cy   | 2    | 1000  |
        | Ann  | 6    | 1000  |
        | Di   | 4    | 1000  |
        | Bob  | 9    | 1000  |
      And Ann has the button
      Then the seats are button 6, small blind 9, big blind 2
      And it is Di's turn
      And the players are:
        | name | seat | position |
        | Cy   | 2    | BB       |
        | Ann  | 6    | BTN      |
        | Di   | 4    | UTG      |
        | Bob  | 9    | SB       |

    Scenario: The record has the blinds on the right players
      Given Bob posts a small blind, Cy posts a big blind
      Then the hand is legal
      And the pot is 15

    Scenario: Both blinds one seat too far are one mistake, and play follows the big blind
      Given Cy posts a small blind, Di posts a big blind
      Then the set-up alone breaks "blinds.position" and stands
      And it is Ann's turn
      When Ann, Bob and Cy fold
      Then every action is legal
      And Di wins 10

    Scenario: The blinds are swapped
      Given Cy posts a small blind, Bob posts a big blind
      Then the set-up alone breaks "blinds.position" and stands
      And Cy may fold, call 10 adding 5 or raise to between 20 and 1000

    Scenario: Only the small blind is on the wrong player
      Given Ann posts a small blind, Cy posts a big blind
      Then the set-up alone breaks "blinds.position" and stands
      And it is Di's turn

    Scenario: Only the big blind is on the wrong player
      Given Bob posts a small blind, Di posts a big blind
      Then the set-up alone breaks "blinds.position" and stands
      And it is Ann's turn

    Scenario: Nobody posts the small blind
      Given Cy posts a big blind
      Then the set-up alone breaks "blinds.position" and stands
      And the pot is 10

    Scenario: Nobody posts the big blind
      Given Bob posts a small blind
      Then the set-up alone breaks "blinds.position" and stands
      And Di may fold, call 10 or raise to between 20 and 1000

    Scenario: Two players post a big blind
      Given Bob posts a small blind, Cy posts a big blind, Di posts a big blind
      Then the set-up alone breaks "blinds.position" and stands
      And the pot is 25

    Scenario Outline: The record names whoever posted out of place, and the seats follow the posts
      Given <posts>
      Then the violations are:
        | rule            | player     |
        | blinds.position | <offender> |
      And the seats are button 1, <blinds>

      Examples:
        | posts                                         | offender | blinds                        |
        | Cy posts a big blind, Ann posts a small blind | Ann      | small blind 1, big blind 3    |
        | Bob posts a small blind, Di posts a big blind | Di       | small blind 2, big blind 4    |
        | Di posts a big blind                          | Di       | small blind 2, big blind 4    |
        | Bob posts a big blind                         | Bob      | small blind dead, big blind 2 |

    Scenario: One player posts the same blind twice
      Given Bob posts a small blind, Bob posts a small blind, Cy posts a big blind
      Then the set-up alone breaks "blinds.position" and stands

    Scenario: Wherever the button is, a walk moves the small blind to the player two seats on
      Given Cy has the button
      When Bob, Cy and Di fold
      Then the final stacks are Ann 1005, Bob 1000, Cy 1000, Di 995

    Scenario: The record has both blinds in full
      Given Bob posts a small blind of 5, Cy posts a big blind of 10
      Then the hand is legal
      And the posts are:
        | player | type        | amount |
        | Bob    | small blind | 5      |
        | Cy     | big blind   | 10     |

    Scenario Outline: The record has a full blind from <player>, who has only <stack>
      Given the stacks are <player> <stack>
      And Bob posts a small blind of 5, Cy posts a big blind of 10
      Then the set-up alone breaks "wager.stack" and is corrected

      Examples:
        | player | stack |
        | Bob    | 4     |
        | Cy     | 9     |

  @blinds.heads-up
  Rule: Heads-up, the button posts the small blind

    Background:
      Given the players are Ann and Bob with 1000 each

    Scenario: The button acts first before the flop and last after it
      Then the seats are button 1, small blind 1, big blind 2
      And the players are:
        | name | position | bet |
        | Ann  | BTN      | 5   |
        | Bob  | BB       | 10  |
      And Ann may fold, call 10 adding 5 or raise to between 20 and 1000
      When Ann calls, Bob checks
      Then it is Bob's turn on the flop
      But if Ann bets 10, that breaks "turn.order" and stands

    Scenario: The record has the button on the small blind
      Given Ann posts a small blind, Bob posts a big blind
      Then the hand is legal

    Scenario: A house keeps a full table's blinds for two players
      Given the setting "button_big_blind_heads_up" is true
      And Bob posts a small blind, Ann posts a big blind
      Then the players are:
        | name | position | bet |
        | Ann  | BTN      | 10  |
        | Bob  | SB       | 5   |
      When Bob calls, Ann checks
      Then the hand is legal
      And it is Bob's turn on the flop

    Scenario: The record has the button on the big blind
      Given Bob posts a small blind, Ann posts a big blind
      When Bob calls, Ann checks
      Then the set-up alone breaks "blinds.heads-up" and stands

    Scenario: With the button on an empty seat, the first player on its left has the big blind
      Given the table is:
        | name | seat | stack |
        | Ann  | 1    | 1000  |
        | Bob  | 5    | 1000  |
      And the button is on seat 3
      Then the seats are button 3, small blind 1, big blind 5
      And it is Ann's turn

    Scenario: A big blind who is all-in leaves the button to call or fold
      Given the stacks are Bob 10
      Then Ann may fold or call 10

  @blinds.amount
  Rule: Blinds are posted in full

    Scenario Outline: With only a big blind of <big> stated, the small one is half
      Given a no-limit game with a big blind of <big>
      Then the posts are:
        | player | amount  |
        | Bob    | <small> |
        | Cy     | <big>   |

      Examples:
        | big  | small |
        | 2    | 1     |
        | 5    | 2.5   |
        | 0.10 | 0.05  |

    Scenario: The blinds may be equal, and then the small blind may check too
      Given a no-limit game with blinds of 10/10
      When Di calls, Ann folds
      Then Bob may check or raise to between 20 and 1000

    Scenario: A game may have no small blind
      Given a no-limit game with blinds of 0/10
      Then the hand is legal
      And the posts are:
        | player | type      | amount |
        | Cy     | big blind | 10     |
      And the seats are button 1, small blind 2, big blind 3
      Given Cy posts a big blind
      Then the hand is legal

    Scenario: The small blind is never the larger
      Given a no-limit game with blinds of 11/10
      Then the hand is refused at "/game/small_blind"

    Scenario Outline: Blinds of <small> and <big> are posted at 5/10
      Given Bob posts a small blind of <small>, Cy posts a big blind of <big>
      Then the violations are:
        | rule          | action | player   | effect |
        | blinds.amount | -      | <player> | stands |
      And the pot is <pot>
      And the bet to match is <price>

      Examples:
        | small | big | player | pot | price |
        | 4     | 10  | Bob    | 14  | 10    |
        | 6     | 10  | Bob    | 16  | 10    |
        | 5     | 9   | Cy     | 14  | 10    |
        | 5     | 11  | Cy     | 16  | 11    |

    Scenario: A blind is all-in for less
      Given the stacks are Bob 3, Cy 10
      And Bob posts a small blind of 3, Cy posts a big blind of 10
      Then the hand is legal
      And the posts are:
        | player | amount | all in |
        | Bob    | 3      | yes    |
        | Cy     | 10     | yes    |

    Scenario: A short blind keeps a chip back
      Given the stacks are Cy 7
      And Bob posts a small blind of 5, Cy posts a big blind of 6
      Then the set-up alone breaks "blinds.amount" and stands

    Scenario: A player whose ante took their last chip posts no blind
      Given the ante is 2
      And the stacks are Bob 2
      Then the hand is legal
      And the pot is 18
      Given Cy posts a big blind
      Then the hand is legal

    Scenario: The big blind's ante took their last chip
      Given the ante is 2
      And the stacks are Cy 2
      And Bob posts a small blind
      Then the hand is legal
      And Di may fold, call 10 or raise to between 20 and 998
