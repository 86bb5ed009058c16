Feature: Straddles

  Background:
    Given a no-limit game with blinds of 5/10
    And the players are Ann, Bob, Cy, Di, Ed and Flo with 1000 each

  @straddle.allowed
  Rule: A straddle needs the house's leave

    Scenario Outline: Cash games under <profile> allow one
      Given the profile is "<profile>"
      And Di posts a straddle
      Then the hand is legal

      Examples:
        | profile        |
        | standard       |
        | wsop-cash-2026 |
        | online         |

    Scenario: A tournament does not, but the straddle plays
      Given the profile is "tda-2024"
      And Di posts a straddle
      Then the violations are:
        | rule             | action | player | effect |
        | straddle.allowed | -      | Di     | stands |
      And Ed may fold, call 20 or raise to between 40 and 1000

    Scenario: A house bars straddles
      Given the setting "allow_straddle" is false
      And Di posts a straddle
      Then the set-up alone breaks "straddle.allowed" and stands

    Scenario: Three players are enough for a straddle
      Given the players are Ann, Bob and Cy with 1000 each
      And Ann posts a straddle
      Then the hand is legal

    Scenario: Two players are not enough for a straddle
      Given the players are Ann and Bob with 1000 each
      And Ann posts a straddle
      Then the set-up alone breaks "straddle.allowed" and stands

    Scenario Outline: When <house rule>, the button may straddle heads-up and then acts last
      Given <house rule>
      And the players are Ann and Bob with 1000 each
      And Ann posts a straddle
      Then it is Bob's turn
      When Bob calls
      Then the hand is legal
      And it is Ann's turn

      Examples:
        | house rule                              |
        | the setting "heads_up_straddle" is true |
        | the profile is "pokernow"               |

    Scenario: A bomb pot has no round for a straddle
      Given the hand is a bomb pot
      And the ante is 10
      And Di posts a straddle
      Then the set-up alone breaks "straddle.allowed" and stands

    Scenario: A player whose ante took their last chip cannot straddle
      Given the profile is "tda-2024"
      And the ante is 2
      And the stacks are Di 2
      And Di posts a straddle
      Then the hand is legal
      And Ed may fold, call 10 or raise to between 20 and 998

  @straddle.position
  Rule: A straddle comes from the next seat or the button

    Scenario Outline: <who> may straddle
      Given <posts>
      Then the hand is legal

      Examples:
        | who                                | posts                                     |
        | The player left of the big blind   | Di posts a straddle                       |
        | The player left of a straddler     | Di posts a straddle, Ed posts a straddle  |
        | The button                         | Ann posts a straddle                      |
        | The button, after another straddle | Di posts a straddle, Ann posts a straddle |

    Scenario Outline: <player> straddles out of place, and play follows the straddle
      Given <posts>
      Then the violations are:
        | rule              | player   | effect |
        | straddle.position | <player> | stands |
      And it is <next>'s turn

      Examples:
        | player | posts                                     | next |
        | Ed     | Ed posts a straddle                       | Flo  |
        | Flo    | Di posts a straddle, Flo posts a straddle | Ann  |

    Scenario Outline: With <house rule>, any seat may straddle
      Given <house rule>
      And Flo posts a straddle
      Then the hand is legal
      And it is Ann's turn

      Examples:
        | house rule                         |
        | the profile is "online"            |
        | the setting "straddle_from" is any |

    Scenario Outline: A re-straddle may come from <seat> (WSOP Live Action 165)
      Given the profile is "wsop-cash-2026"
      And <posts>
      Then the hand is legal
      And it is <next>'s turn

      Examples:
        | seat                     | posts                                     | next |
        | the cut-off              | Di posts a straddle, Flo posts a straddle | Ann  |
        | the small blind          | Di posts a straddle, Bob posts a straddle | Cy   |
        | any seat over the button | Ann posts a straddle, Ed posts a straddle | Flo  |

    Scenario Outline: Where a re-straddle may come from any seat, <what> is still out of place
      Given a <betting> game with blinds of 5/10
      And the profile is "wsop-cash-2026"
      And <posts>
      Then the set-up alone breaks "straddle.position" and stands

      Examples:
        | what                      | betting     | posts                                     |
        | a first straddle          | no-limit    | Flo posts a straddle                      |
        | a straddle over one's own | no-limit    | Di posts a straddle, Di posts a straddle  |
        | the button in limit       | fixed-limit | Di posts a straddle, Ann posts a straddle |

    Scenario: Any house may allow a re-straddle from any seat
      Given the setting "restraddle_anywhere" is true
      And Di posts a straddle, Flo posts a straddle
      Then the hand is legal

    Scenario: An online house may keep straddles to the next seat and the button
      Given the profile is "online"
      And the setting "straddle_from" is next_or_button
      And Flo posts a straddle
      Then the set-up alone breaks "straddle.position" and stands

    Scenario Outline: When <house rule>, the button may not straddle in limit (WSOP Live Action 165)
      Given a fixed-limit game with blinds of 5/10
      And <house rule>
      And Ann posts a straddle
      Then the set-up alone breaks "straddle.position" and stands

      Examples:
        | house rule                                      |
        | the profile is "wsop-cash-2026"                 |
        | the setting "button_straddle_in_limit" is false |

    Scenario: Three-handed, the button is also the next seat, and may straddle in limit
      Given a fixed-limit game with blinds of 5/10
      And the profile is "wsop-cash-2026"
      And the players are Ann, Bob and Cy with 1000 each
      And Ann posts a straddle
      Then the hand is legal

    Scenario: The button may straddle in a WSOP no-limit game
      Given the profile is "wsop-cash-2026"
      And Ann posts a straddle
      Then the hand is legal

    Scenario: A blind counts towards its poster's straddle
      Given the setting "straddle_from" is any
      And Bob posts a straddle of 20
      Then the hand is legal
      And the pot is 30
      And Cy may fold, call 20 adding 10 or raise to between 40 and 1000

    Scenario: The button may straddle in fixed limit, unless the house says not
      Given a fixed-limit game with blinds of 5/10
      And Ann posts a straddle
      Then the hand is legal

    Scenario: A small blind who also posts a missed big blind has not straddled
      Given the setting "allow_straddle" is false
      And Bob posts a live blind of 10
      Then the hand is legal

    Scenario: A live post that the stack keeps to a big blind is no straddle
      Given the setting "allow_straddle" is false
      And the stacks are Ed 10
      And Ed posts a live blind of 20
      Then the set-up alone breaks "wager.stack" and is corrected

  @straddle.amount
  Rule: A straddle at least doubles the last blind

    Scenario: A straddle and a re-straddle each double (WSOP Live Action 165)
      Given Di posts a straddle, Ed posts a straddle
      Then the posts are:
        | player | type        | amount |
        | Bob    | small blind | 5      |
        | Cy     | big blind   | 10     |
        | Di     | straddle    | 20     |
        | Ed     | straddle    | 40     |

    Scenario Outline: A straddle of <amount> is enough
      Given Di posts a straddle of <amount>
      Then the hand is legal
      And the bet to match is <amount>

      Examples:
        | amount |
        | 20     |
        | 25     |

    Scenario: A straddle is a chip short
      Given Di posts a straddle of 19
      Then the violations are:
        | rule            | player | effect |
        | straddle.amount | Di     | stands |
      And the bet to match is 19

    Scenario: A re-straddle is a chip short of twice the straddle
      Given Di posts a straddle of 25, Ed posts a straddle of 49
      Then the set-up alone breaks "straddle.amount" and stands

    Scenario: A third blind may equal the big blind
      Given the setting "short_straddle" is true
      And Di posts a straddle of 10
      Then the hand is legal
      And it is Ed's turn

    Scenario: A third blind may not be below it
      Given the setting "short_straddle" is true
      And Di posts a straddle of 9
      Then the set-up alone breaks "straddle.amount" and stands

    Scenario: A straddle is all-in for less
      Given the stacks are Di 15
      And Di posts a straddle of 15
      Then the hand is legal

    Scenario: A re-straddle over a straddle that was all-in for less than the blind doubles the blind
      Given the stacks are Di 4
      And Di posts a straddle, Ed posts a straddle
      Then the hand is legal
      And the bet to match is 20

  @straddle.action
  Rule: A straddle sets the price and acts last

    Scenario: Action starts on the straddler's left and ends with their option
      Given Di posts a straddle
      Then it is Ed's turn
      When Ed calls, Flo, Ann and Bob fold
      Then Cy may fold, call 20 adding 10 or raise to between 40 and 1000
      When Cy calls
      Then Di may check or raise to between 40 and 1000

    Scenario: After a button straddle the small blind starts
      Given Ann posts a straddle
      Then it is Bob's turn
      When Bob, Cy, Di and Ed fold, Flo calls
      Then Ann may check or raise to between 40 and 1000

    Scenario Outline: Under <profile> the smallest raise over a straddle of 20 is to <least>
      Given the profile is "<profile>"
      And Di posts a straddle
      Then Ed may fold, call 20 or raise to between <least> and 1000
      And if Ed raises to <least>, that is legal
      But if Ed raises to <short>, that breaks "raise.minimum" and stands

      Examples:
        | profile        | least | short |
        | standard       | 40    | 39    |
        | wsop-cash-2026 | 40    | 39    |
        | online         | 30    | 29    |

    Scenario Outline: By <method>, the smallest raise over a re-straddle of 50 is to <least>
      Given the setting "straddle_raise" is <method>
      And Di posts a straddle of 20, Ed posts a straddle of 50
      Then Flo may fold, call 50 or raise to between <least> and 1000

      Examples:
        | method    | least |
        | double    | 100   |
        | increment | 80    |

    Scenario: A short straddle lifts the price and not the size of a raise
      Given the stacks are Di 15
      And Di posts a straddle
      Then Ed may fold, call 15 or raise to between 25 and 1000

    Scenario: A straddle that is all-in for exactly double is a full one
      Given the stacks are Di 20
      And Di posts a straddle
      Then Ed may fold, call 20 or raise to between 40 and 1000

    Scenario: On the flop the small blind starts and the big blind is the least bet
      Given Di posts a straddle
      When Ed, Flo and Ann fold, Bob and Cy call, Di checks
      Then Bob may check or bet between 10 and 980
      When Bob bets 10
      Then Cy may fold, call 10 or raise to between 20 and 980

    Scenario: In fixed limit a straddle leaves all three raises, each of one small bet (WSOP Live Action 130)
      Given a fixed-limit game with blinds of 5/10
      And Di posts a straddle
      Then Ed may fold, call 20 or raise to 30
      When Ed, Flo and Ann raise
      Then the hand is legal
      And Bob may fold or call 50

    Scenario: A straddle never lowers the game's minimum raise
      Given the minimum bet is 50
      And Di posts a straddle
      Then Ed may fold, call 20 or raise to between 70 and 1000
