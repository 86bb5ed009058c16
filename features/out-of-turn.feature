Feature: A table that played on after an action out of turn

  Background:
    Given a no-limit game with blinds of 50/100
    And the players are Ann, Bob, Cy, Di and Ed with 10000 each
    And the board is 2c 7d 9h Js 3s

  @turn.order
  Scenario: The skipped player calls the bet that was theirs, and the early raise binds (TDA addendum 53-A, example 1)
    When Di and Ed fold, Ann and Bob call, Cy checks
    And Bob bets 300, Ann raises to 800, Cy calls 300
    Then the 7th action alone breaks "turn.order" and stands
    And the ruling at "/actions/7/pot" is 1700
    And Bob may fold, call 800 or raise to between 1300 and 9900
    When Bob calls
    Then Cy may fold, call 800 adding 500 or raise to between 1300 and 9900

  @turn.order
  Scenario: The skipped player raises, and the early raise is freed (TDA addendum 53-A, example 1)
    When Di and Ed fold, Ann and Bob call, Cy checks
    And Bob bets 300, Ann raises to 800, Cy raises to 600
    Then the 7th action alone breaks "turn.order" and is void
    And the 7th action is freed
    And the ruling at "/actions/6/returned" is 800
    And the 7th action is noted under "turn.order"
    And Ann may fold, call 600 adding 600 or raise to between 900 and 9900
    And the actions are:
      | player | amount | added | stack | pot  |
      | Di     |        |       |       |      |
      | Ed     |        |       |       |      |
      | Ann    |        |       |       |      |
      | Bob    |        |       |       |      |
      | Cy     | 100    | 0     | 9900  | 300  |
      | Bob    | 300    | 300   | 9600  | 600  |
      | Ann    | 0      | 0     | 9900  | 600  |
      | Cy     | 600    | 600   | 9300  | 1200 |

  @turn.order
  Scenario: A skipped player is offered their own turn, as well as an answer to the early raise
    When Ed raises to 300
    Then the ruling at "/next/options/raise/min" is 500
    And the ruling at "/next/own_turn" is {"fold": true, "check": false, "call": {"amount": 100, "added": 100}, "bet": null, "raise": {"min": 200, "max": 10000}}

  @turn.order
  Scenario: After substantial action their own turn has no raise in it
    When Ed raises to 300, Ann calls
    Then the ruling at "/next/own_turn" is {"fold": true, "check": false, "call": {"amount": 100, "added": 100}, "bet": null, "raise": null}

  @turn.order
  Scenario: In pot limit an early call is no part of the pot that a skipped player may raise
    Given a pot-limit game with blinds of 50/100
    When Ed calls
    Then the ruling at "/next/options/raise/max" is 350

  @turn.order
  Scenario: But another skipped player's call is
    Given a pot-limit game with blinds of 50/100
    When Ann raises to 350, Di calls 100, Ed raises to 450
    Then the last action is legal

  @turn.order
  Scenario: An early call leaves only one bet to answer
    When Ed calls
    Then the ruling at "/next/own_turn" is null

  @turn.order
  Scenario: A freed call costs nothing if its owner then folds
    When Ed calls, Di raises to 300, Ed, Ann, Bob and Cy fold
    Then the final stacks are Di 10150, Ed 10000

  @turn.order
  Scenario: A freed all-in has a turn again
    Given the stacks are Ed 500
    When Ed goes all-in, Di raises to 200
    Then Ed may fold, call 200 or raise to between 300 and 500

  @turn.order
  Scenario: A freed player may count on from the chips that they had put in
    When Ed raises to 300, Di raises to 400, Ed calls adding 100
    Then the 1st action alone breaks "turn.order" and is void
    And the pot is 950

  @turn.order
  Scenario Outline: After an early raise to 300, "<action>" leaves it standing and Di owing <owed>
    When Ed raises to 300, <action>, Ann, Bob and Cy fold
    Then the 1st action alone breaks "turn.order" and stands
    And it is Di's turn <street>

    Examples:
      | action                          | owed    | street          |
      | Di calls 100                    | 200     | before the flop |
      | Di calls with 100               | 200     | before the flop |
      | Di calls with 100 and 100       | 200     | before the flop |
      | Di says 100                     | 200     | before the flop |
      | Di pushes 500 in silence        | 200     | before the flop |
      | Di calls                        | nothing | on the flop     |
      | Di calls 300                    | nothing | on the flop     |
      | Di calls with 100, 100 and 100  | nothing | on the flop     |
      | Di says 300                     | nothing | on the flop     |

  @turn.order
  Scenario: A call of neither price is a wrong call
    When Ed raises to 300
    Then if Di calls 200, that breaks "call.amount" and is corrected

  @turn.order
  Scenario: The skipped player checks, and answers the early bet in their turn
    When Di and Ed fold, Ann and Bob call, Cy checks
    And Cy bets 200, Bob checks
    Then the 6th action alone breaks "turn.order" and stands
    And it is Ann's turn
    When Ann folds
    Then Bob may fold, call 200 or raise to between 400 and 9900

  @turn.order
  Scenario: The skipped player's bet frees an early bet, but a raise of it accepts it
    When Di and Ed fold, Ann and Bob call, Cy checks
    And Cy bets 200
    Then if Bob bets 100, Cy calls 100, that is legal
    When Bob raises to 600
    Then the 6th action alone breaks "turn.order" and stands
    And the pot is 1100

  @turn.order
  Scenario Outline: In fixed limit the skipped player's raise to <to> leaves <pot> in the pot
    Given a fixed-limit game with blinds of 50/100
    When Ed raises to 200, Di raises to <to>
    Then the 1st action alone breaks "turn.order"
    And the pot is <pot>

    Examples:
      | to  | pot |
      | 200 | 350 |
      | 300 | 650 |

  @turn.order
  Scenario: An early checker may raise even a short all-in, since the check is freed
    Given the stacks are Bob 130
    When Di and Ed fold, Ann and Bob call, Cy checks
    And Cy checks, Bob goes all-in
    Then Cy may fold, call 30 or raise to between 130 and 9900

  @turn.order
  Scenario: An early call that binds has been acted on
    Given the stacks are Bob 350
    When Ed raises to 300, Di calls 100, Ann calls, Bob goes all-in, Cy and Di fold
    Then Ed may fold or call 350

  @turn.order
  Scenario: When the first of two skipped players raises, the second follows in turn
    When Ann calls, Di raises to 300
    Then it is Ed's turn
    And if Ann calls, that breaks "turn.order" and stands

  @turn.order
  Scenario: Once one skipped player has called the early raise, the other cannot free it
    When Ann raises to 300, Di calls, Ed raises to 900
    Then the 1st action alone breaks "turn.order" and stands
    And the pot is 1650

  @turn.order
  Scenario: After substantial action the early actions bind, whatever the skipped player does
    When Ed and Ann call, Di raises to 300
    Then the 1st action alone breaks "turn.order" and stands
    And the pot is 650

  @turn.order
  Scenario: A skipped player may still call their own price after substantial action
    When Ed raises to 300, Ann calls, Di calls 100, Bob and Cy fold
    Then the 1st action alone breaks "turn.order" and stands
    And Di may fold, call 300 adding 200 or raise to between 500 and 10000

  @turn.order
  Scenario: An early fold is never freed
    When Ed folds, Di raises to 300
    Then the 1st action alone breaks "turn.order" and stands
    And it is Ann's turn

  @turn.order
  Scenario Outline: A player who has called and then folds, where any_fold_binds is <binds> (TDA 58)
    Given the setting "any_fold_binds" is <binds>
    When Di and Ed call, Di folds
    Then the last action alone breaks "turn.order" and <effect>
    And the ruling at "/players/3/status" is <status>
    And if Ann calls, that is legal

    Examples:
      | binds | effect  | status |
      | true  | stands  | folded |
      | false | is void | active |

  @turn.order
  Scenario: A raiser who throws the hand away too soon gets back what nobody called (TDA 15-B)
    Given the profile is "tda-2024"
    When Di raises to 900, Ed, Ann and Bob fold, Di mucks
    Then the last action alone breaks "turn.order" and stands
    And the final stacks are Di 9900, Cy 10150

  @turn.order
  Scenario: After substantial action a skipped player's raise goes on top of the early one
    When Ed raises to 300, Ann folds, Di raises to 400
    Then the violations are:
      | rule          | action | effect |
      | turn.order    | 1st    | stands |
      | raise.minimum | 3rd    | stands |
    And the pot is 850

  @turn.order
  Scenario: A skipped player who is all-in for no more than their own bet frees nothing
    Given the stacks are Di 100
    When Ed raises to 300, Di goes all-in, Ann, Bob and Cy fold
    Then the 1st action alone breaks "turn.order" and stands
    And Ed gets 200 back

  @turn.order
  Scenario: A skipped player who calls all-in for their own bet has no second turn
    Given the stacks are Di 100
    When Ed raises to 300, Di calls 100, Ann calls, Bob and Cy fold
    Then it is Ed's turn on the flop

  @turn.order
  Scenario: A skipped player's call of an unchanged bet is their only turn
    When Di raises to 300, Ann calls, Ed calls 300, Bob and Cy fold
    Then it is Di's turn on the flop

  @turn.order
  Scenario: A skipped player's void check leaves them one turn, and the early raise in place
    When Ed raises to 300, Di checks, Di calls, Ann, Bob and Cy fold
    Then it is Di's turn on the flop
    And the pot is 750

  @turn.order
  Scenario: A skipped player who folds to an early bet had something to fold to
    When Di and Ed fold, Ann and Bob call, Cy checks
    And Cy bets 200, Bob folds
    Then there are no notes

  @turn.order
  Scenario Outline: After the first of two skipped players <acts>, the second can still free an early raise
    When Ann raises to 300, Di <acts>, Ed raises to 200
    Then the 1st action is freed

    Examples:
      | acts      |
      | folds     |
      | calls 100 |

  @turn.order
  Scenario: When the second of two skipped players frees an early call, the first is still skipped
    When Ann calls, Ed raises to 300
    Then the 1st action is freed
    And it is Di's turn
    And if Ann calls, that is legal

  @turn.order
  Scenario: A skipped player's silent chips are read against their own bet
    When Ed raises to 800, Di pushes 100 and 100 in silence
    Then the last action is ruled a raise for 200
    And the 1st action is freed

  @turn.order
  Scenario: In fixed limit, "raise" and a large chip from a skipped player is their own raise
    Given a fixed-limit game with blinds of 50/100
    When Ed raises to 200, Di raises with 1000
    Then the last action is ruled a raise for 200

  @turn.order
  Scenario: A skipped player's raise over the limit still frees an early call
    Given a pot-limit game with blinds of 50/100
    When Ed calls, Di raises to 900
    Then the 1st action is freed

  @turn.order
  Scenario: A skipped player's raise to just the early amount frees it
    When Ed raises to 300, Di raises to 300
    Then the 1st action is freed

  @turn.order
  Scenario: A call between the two prices is made up to the later one
    When Ed raises to 300, Di calls 200
    Then the last action is ruled a call for 300

  @turn.order
  Scenario: One chip is enough to make two actions substantial
    Given a no-limit game with blinds of 1/2
    And the profile is "tda-2024"
    When Di and Ed fold, Bob calls, Cy checks
    Then Ann may fold or call 2

  @raise.barred
  Rule: A player's own mistake can cost them the right to raise

    Scenario Outline: After a check against a bet, where check_bars_raise is <bars> (TDA 55)
      Given the setting "check_bars_raise" is <bars>
      When Di raises to 300, Ed checks
      Then Ed may <options>

      Examples:
        | bars  | options                                           |
        | true  | fold or call 300                                  |
        | false | fold, call 300 or raise to between 500 and 10000 |

    Scenario Outline: A raise after such a check in <betting> is a second mistake
      Given a <betting> game with blinds of 50/100
      And the profile is "tda-2024"
      When Di checks, Di raises to 200
      Then the violations are:
        | rule             | action | effect |
        | check.facing-bet | 1st    | void   |
        | raise.barred     | 2nd    | stands |

      Examples:
        | betting     |
        | no-limit    |
        | fixed-limit |

    Scenario: The bar lasts for that turn only
      Given the profile is "tda-2024"
      When Di checks, Di calls, Ed raises to 300, Ann, Bob and Cy fold
      Then Di may fold, call 300 or raise to between 500 and 10000

    Scenario: A call and a fold go by a skipped player (TDA addendum 53-B, example 1)
      Given the profile is "tda-2024"
      When Di raises to 600, Ann calls
      Then Ed may fold, call 600 or raise to between 1100 and 10000
      When Bob folds
      Then Ed may fold or call 600
      And the last violation mentions "may instead rule Ed's hand dead"
      And if Ed raises to 1800, that breaks "raise.barred" and stands
      And if Ed calls, that is legal

    Scenario: On the turn, two players act past a skipped one (TDA addendum 53-B, example 2)
      Given the profile is "tda-2024"
      When Di and Ed call, Ann folds, Bob calls, Cy checks
      And Bob, Cy, Di and Ed check the flop
      And Bob bets 600, Di and Ed call
      Then Cy may fold or call 600

    Scenario: Two checks are not substantial action, and three are
      Given the profile is "tda-2024"
      When Di, Ed, Ann and Bob call, Cy checks
      And Cy and Di check
      Then Bob may check or bet between 100 and 9900
      When Ed checks
      Then Bob may check

    Scenario Outline: Of two skipped players, where skip_bars_raise is <who>
      Given the setting "skip_bars_raise" is <who>
      When Ann and Bob call
      Then Di may <first>
      When Di calls
      Then Ed may <second>

      Examples:
        | who    | first                                            | second                                           |
        | nobody | fold, call 100 or raise to between 200 and 10000 | fold, call 100 or raise to between 200 and 10000 |
        | due    | fold or call 100                                 | fold, call 100 or raise to between 200 and 10000 |
        | all    | fold or call 100                                 | fold or call 100                                 |

    Scenario Outline: Heads-up, a check out of turn under <profile> (TDA 2026, 55-B)
      Given the profile is "<profile>"
      When Di, Ed and Ann fold, Bob calls, Cy checks
      And Cy checks, Bob bets 300
      Then Cy may <options>

      Examples:
        | profile  | options                                         |
        | tda-2026 | fold or call 300                                |
        | tda-2024 | fold, call 300 or raise to between 600 and 9900 |

    Scenario: With three in the hand, an early checker keeps every option
      Given the setting "early_check_bars_raise" is true
      When Di and Ed fold, Ann and Bob call, Cy checks
      And Cy checks, Bob bets 300
      Then Cy may fold, call 300 or raise to between 600 and 9900

    Scenario: Heads-up, an early bet bars nothing
      Given the profile is "tda-2026"
      When Di, Ed and Ann fold, Bob calls, Cy checks
      And Cy bets 100, Bob bets 300
      Then Cy may fold, call 300 or raise to between 600 and 9900

    Scenario: The early checker may raise again on the next street
      Given the profile is "tda-2026"
      When Di, Ed and Ann fold, Bob calls, Cy checks
      And Cy checks, Bob bets 300, Cy calls, Bob bets 300
      Then Cy may fold, call 300 or raise to between 600 and 9600

    Scenario: A void action behind a skipped player is not substantial
      Given the profile is "tda-2024"
      When Ed calls, Ann checks
      Then Di may fold, call 100 or raise to between 200 and 10000
