Feature: The size of bets and raises in no limit

  Background:
    Given a no-limit game with blinds of 50/100
    And the players are Ann, Bob, Cy, Di, Ed and Flo with 20000 each

  @limit.none
  Rule: No limit allows any wager up to all-in

    Scenario Outline: A first raise to <amount> is in range
      Then if Di raises to <amount>, that is legal

      Examples:
        | amount |
        | 200    |
        | 337    |
        | 20000  |

    Scenario: The size of the pot puts no ceiling on an all-in
      When Di, Ed, Flo and Ann fold, Bob calls, Cy checks
      Then Bob may check or bet between 100 and 19900
      And if Bob goes all-in, that is legal
      But if Bob bets 19901, that breaks "wager.stack" and is corrected

    Scenario: There is no cap on the raises (TDA 48)
      When Di raises to 200, Ed raises to 300, Flo raises to 400, Ann raises to 500, Bob raises to 600
      Then the hand is legal
      And Cy may fold, call 600 or raise to between 700 and 20000

  @bet.minimum
  Rule: A bet is at least the big blind

    Background:
      When Di and Ed fold, Flo folds, Ann and Bob call, Cy checks

    Scenario: The big blind is the least bet on every street
      Then if Bob bets 100, that is legal
      But if Bob bets 99, that breaks "bet.minimum" and stands
      When Bob bets 1000, Cy and Ann call
      And Bob, Cy and Ann check the turn
      Then Bob may check or bet between 100 and 18900

    Scenario: A game may set its own minimum
      Given the minimum bet is 200
      Then if Bob bets 200, that is legal
      But if Bob bets 199, that breaks "bet.minimum" and stands

    Scenario: A player may bet less by going all-in
      Given the stacks are Bob 120
      Then Bob may check or bet 20
      And if Bob bets 20, that is legal
      But if Bob bets 19, that breaks "bet.minimum" and stands

    Scenario: A small bet that stands lets a checker raise, by a full bet
      When Bob checks, Cy bets 40, Ann calls
      Then the 8th action alone breaks "bet.minimum" and stands
      And Bob may fold, call 40 or raise to between 140 and 19900

  @raise.minimum
  Rule: A raise adds at least as much as the largest bet or raise

    Scenario Outline: At 1/2, after "<before>" the least raise is to <least>
      Given a no-limit game with blinds of 1/2
      When <before>
      Then <player> may fold, call <bet> or raise to between <least> and 20000
      And if <player> raises to <least>, that is legal
      But if <player> raises to <short>, that breaks "raise.minimum" and stands

      Examples:
        | before                          | player | bet | least | short |
        | Di folds                        | Ed     | 2   | 4     | 3     |
        | Di raises to 6                  | Ed     | 6   | 10    | 9     |
        | Di raises to 6, Ed raises to 15 | Flo    | 15  | 24    | 23    |

    Scenario: The violation names the player and the minimum
      Given a no-limit game with blinds of 1/2
      When Di raises to 6, Ed raises to 9
      Then the violations are:
        | rule          | action | player | effect | options                                       |
        | raise.minimum | 2nd    | Ed     | stands | fold, call 6 or raise to between 10 and 20000 |
      And the last violation mentions "Ed"
      And the last violation mentions "10"

    Scenario Outline: Before the flop at 25/50, the least raise is to <least> (<source>)
      Given a no-limit game with blinds of 25/50
      When <before>
      Then the hand is legal
      And Ann may fold, call 500 or raise to between <least> and 20000

      Examples:
        | before                                                | least | source                       |
        | Di raises to 125, Ed raises to 200, Flo raises to 500 | 800   | TDA addendum 43, example 4-A |
        | Di raises to 500, Ed and Flo call                     | 950   | TDA addendum 43, example 4-B |

    Scenario Outline: On the flop at 100/200, the least raise is to <least> (<source>)
      Given a no-limit game with blinds of 100/200
      When Di, Ed, Flo, Ann and Bob call, Cy checks
      And <before>
      Then if <player> raises to <least>, that is legal
      But if <player> raises to <short>, that breaks "raise.minimum" and stands

      Examples:
        | before                                             | player | least | short | source                       |
        | Bob bets 600, Cy raises to 1600, Di raises to 3600 | Ed     | 5600  | 5599  | TDA addendum 43, example 1   |
        | Bob bets 300, Cy raises to 1000                    | Di     | 1700  | 1699  | TDA addendum 43, example 3   |
        | Bob bets 600                                       | Cy     | 1200  | 1000  | TDA 52-A                     |
        | Bob bets 1400                                      | Cy     | 2800  | 2500  | TDA addendum 45, example 4-A |
        | Bob bets 325                                       | Cy     | 650   | 525   | TDA 61                       |

    Scenario: A raise to 1100 at 250/500 must be raised to 1700 (TDA addendum 45, example 2)
      Given a no-limit game with blinds of 250/500
      When Di raises to 1100
      Then if Ed raises to 1500, that breaks "raise.minimum" and stands
      But if Ed raises to 1700, that is legal

    Scenario: The number in a raise is the total (TDA 43-B)
      When Di raises to 2000, Ed raises to 8000
      Then the last action is ruled a raise for 8000
      And the pot is 10150

    Scenario: A raise may be given as the chips that it adds
      When Di, Ed, Flo and Ann fold
      Then if Bob raises adding 150, that is legal
      But if Bob raises adding 149, that breaks "raise.minimum" and stands

    Scenario: An all-in for 150 leaves the raise at 100 (TDA addendum 43, example 2)
      Given the stacks are Di 150
      Then Di may fold, call 100 or raise to 150
      When Di goes all-in
      Then the hand is legal
      And Ed may fold, call 150 or raise to between 250 and 20000

    Scenario: A short raise that keeps a chip back is not all-in
      Given the stacks are Di 150
      Then if Di raises to 149, that breaks "raise.minimum" and stands

    Scenario: An all-in bet of 20 is raised by a whole big blind (Robert's Rules, section 14)
      Given the stacks are Bob 120
      When Di, Ed, Flo, Ann and Bob call, Cy checks, Bob goes all-in
      Then Cy may fold, call 20 or raise to between 120 and 19900

    Scenario: A bet of 100 and an all-in for 140 are raised to 240 (WSOP Live Action 176)
      Given the stacks are Cy 240
      When Di, Ed, Flo, Ann and Bob call, Cy checks, Bob bets 100, Cy goes all-in
      Then Di may fold, call 140 or raise to between 240 and 19900

    Scenario: Three short all-ins leave the raise at the first bet (TDA addendum 47, example 2)
      Given the stacks are Cy 600, Di 750, Ed 900
      When Di, Ed, Flo, Ann and Bob call, Cy checks
      And Bob bets 300, Cy, Di and Ed go all-in, Flo calls
      Then Ann may fold, call 800 or raise to between 1100 and 19900

    Scenario: An all-in of more than a full raise sets the size
      Given the stacks are Di 450
      When Di goes all-in
      Then Ed may fold, call 450 or raise to between 800 and 20000

    Scenario: Each round starts again from the big blind
      When Di raises to 1000, Ed calls, Flo, Ann, Bob and Cy fold, Di bets 100
      Then Ed may fold, call 100 or raise to between 200 and 19000

    Scenario: A raise is at least the game's minimum bet
      Given the minimum bet is 300
      Then Di may fold, call 100 or raise to between 400 and 20000

    Scenario: Before the flop a raise is at least the big blind, even with a lower minimum bet
      Given the minimum bet is 50
      Then Di may fold, call 100 or raise to between 200 and 20000

    Scenario: A short raise that stands lets everyone raise, by the old size
      When Di raises to 400, Ed raises to 500, Flo, Ann, Bob and Cy fold
      Then the 2nd action alone breaks "raise.minimum" and stands
      And Di may fold, call 500 or raise to between 800 and 20000

    Scenario Outline: In <betting>, a "raise" to <amount> against 200 is a call
      Given a <betting> game with blinds of 50/100
      When Di raises to 200, Ed raises to <amount>
      Then the last action alone breaks "raise.minimum" and is corrected
      And the last action is ruled a call for 200
      And if Flo calls <amount>, that is legal

      Examples:
        | betting     | amount |
        | no-limit    | 200    |
        | no-limit    | 150    |
        | pot-limit   | 200    |
        | fixed-limit | 200    |

    Scenario: The big blind "raises" to the big blind, which is a check
      When Di calls, Ed, Flo, Ann and Bob fold, Cy raises to 100
      Then the last action alone breaks "raise.minimum" and is corrected
      And the last action is ruled a check
      And it is Cy's turn on the flop

    Scenario: Cents are exact
      Given a no-limit game with blinds of 0.05/0.10
      When Di raises to 0.30
      Then if Ed raises to 0.50, that is legal
      But if Ed raises to 0.49, that breaks "raise.minimum" and stands

    Scenario Outline: Under <profile>, the smallest raise over a short all-in of 130 is to <least>
      Given the profile is "<profile>"
      And the stacks are Di 130
      When Di goes all-in
      Then if Ed raises to <least>, that is legal
      But if Ed raises to <short>, that breaks "raise.minimum" and stands

      Examples:
        | profile | least | short |
        | online  | 230   | 229   |
        | 888     | 200   | 199   |

    Scenario: A raise that is measured from the last full bet is a full one, and reopens the betting
      Given the setting "raise_from_full_bet" is true
      And the stacks are Ed 130
      When Di calls, Ed goes all-in, Flo raises to 200, Ann, Bob and Cy fold
      Then Di may fold, call 200 adding 100 or raise to between 300 and 20000

    Scenario: Short all-ins that add up to a full raise are the new full bet
      Given the setting "raise_from_full_bet" is true
      And the stacks are Di 130 and Ed 210
      When Di goes all-in, Ed goes all-in
      Then Flo may fold, call 210 or raise to between 310 and 20000

  @raise.reopen
  Rule: Only a full raise reopens the betting

    Scenario Outline: After a raise to 300 and an all-in for <all-in>, the raiser may <options>
      Given the stacks are Ed <all-in>
      When Di raises to 300, Ed goes all-in, Flo calls, Ann, Bob and Cy fold
      Then Di may <options>

      Examples:
        | all-in | options                                          |
        | 499    | fold or call 499                                 |
        | 500    | fold, call 500 or raise to between 700 and 20000 |

    Scenario: A raise that was not open stands, and the others may answer it
      Given the stacks are Ed 400
      When Di raises to 300, Ed goes all-in, Flo calls, Ann, Bob and Cy fold
      Then if Di goes all-in, that breaks "raise.reopen" and stands
      And if Di raises to 450, that breaks "raise.reopen" and stands
      When Di raises to 1000
      Then the last action alone breaks "raise.reopen" and stands
      And Flo may fold, call 1000 or raise to between 1600 and 20000

    Scenario Outline: A checker facing an all-in bet of <bet> may <options>
      Given the stacks are Cy <stack>
      When Di, Ed and Flo fold, Ann and Bob call, Cy checks
      And Bob checks, Cy goes all-in, Ann calls
      Then Bob may <options>

      Examples:
        | stack | bet | options                                          |
        | 199   | 99  | fold or call 99                                  |
        | 200   | 100 | fold, call 100 or raise to between 200 and 19900 |

    Scenario: Two short all-ins add up, for each player from their own last action (TDA addendum 47, example 1)
      Given the stacks are Cy 225, Ed 300
      When Di, Ed and Flo call, Ann folds, Bob calls, Cy checks
      And Bob bets 100, Cy goes all-in, Di calls, Ed goes all-in, Flo calls
      Then Bob may fold, call 200 or raise to between 300 and 19900
      And if Bob calls, Di raises to 300, that breaks "raise.reopen" and stands
      But if Bob raises to 300, Di raises to 400, that is legal

    Scenario: The big blind has not acted and may raise; the limper may not (TDA addendum 47, example 3)
      Given a no-limit game with blinds of 2000/4000
      And the stacks are Flo 7500
      When Di calls, Ed folds, Flo goes all-in, Ann and Bob fold
      Then Cy may fold, call 7500 adding 3500 or raise to between 11500 and 20000
      And if Cy calls, Di raises to 11500, that breaks "raise.reopen" and stands
      But if Cy raises to 11500, Di raises to 15500, that is legal

    Scenario: The bettor may raise but the raiser may not (WSOP Live Action 177)
      Given the stacks are Ann 399
      When Di, Ed and Flo fold, Ann and Bob call, Cy checks
      And Bob bets 100, Cy raises to 200, Ann goes all-in
      Then Bob may fold, call 299 or raise to between 399 and 19900
      When Bob calls
      Then Cy may fold or call 299

    Scenario: All-ins for 1300 and 1700 reopen a raise to 1000 (WSOP Tournament 96a)
      Given the stacks are Ed 1400, Flo 1800
      When Di, Ed and Flo call, Ann folds, Bob calls, Cy checks
      And Bob bets 500, Cy raises to 1000, Di calls, Ed and Flo go all-in, Bob folds
      Then Cy may fold, call 1700 or raise to between 2200 and 19900
      When Cy calls
      Then Di may fold, call 1700 or raise to between 2200 and 19900

    Scenario: A short raise that stood reopens once, and not for a later short all-in
      Given the stacks are Bob 550
      When Di raises to 400, Ed raises to 500, Flo calls, Ann folds, Bob goes all-in, Cy folds
      Then Di may fold, call 550 or raise to between 850 and 20000
      When Di calls
      Then Ed may fold or call 550

    Scenario: A new street opens the betting to everyone
      Given the stacks are Ed 400
      When Di raises to 300, Ed goes all-in, Flo calls, Ann, Bob and Cy fold, Di calls
      And Di checks, Flo bets 100
      Then Di may fold, call 100 or raise to between 200 and 19600

    Scenario Outline: In <betting>, a site lets a checker make a short opening all-in up to one bet
      Given a <betting> game with blinds of 200/400
      And the players are Ann, Bob and Cy with 9000 each
      And the stacks are Cy 520
      And the board is 2c 7d 9h Js 3s
      And the setting "complete_short_open" is true
      When Ann and Bob call, Cy checks
      And Bob checks, Cy goes all-in, Ann calls
      Then Bob may fold, call 120 or raise to between 400 and <most>
      When Bob raises to 400
      Then Ann may fold, call 400 or raise to between 800 and <then>

      Examples:
        | betting   | most | then |
        | no-limit  | 8600 | 8600 |
        | pot-limit | 1680 | 2520 |

    Scenario: On such a site a short raise over a full bet still reopens nothing
      Given a no-limit game with blinds of 200/400
      And the players are Ann, Bob and Cy with 9000 each
      And the stacks are Cy 920
      And the board is 2c 7d 9h Js 3s
      And the setting "complete_short_open" is true
      When Ann and Bob call, Cy checks
      And Bob bets 400, Cy goes all-in, Ann calls
      Then Bob may fold or call 520

  @raise.unanswerable
  Rule: A raise that nobody can answer is a call

    Background:
      Given the stacks are Di 1000
      When Di goes all-in, Ed, Flo and Ann fold

    Scenario: No raise is offered against a lone all-in
      When Bob folds
      Then Cy may fold or call 1000

    Scenario Outline: A raise to <amount> over it is a call, and the rest comes back
      When Bob folds, Cy raises to <amount>
      Then the hand is legal
      And the last action is ruled a call for <amount>
      And the last action is noted under "raise.unanswerable"
      And Cy gets <back> back
      And the pots are 2050 for Cy and Di

      Examples:
        | amount | back  |
        | 1001   | 1     |
        | 5000   | 4000  |
        | 20000  | 19000 |

    Scenario: Such a raise does not make its maker the aggressor
      When Bob folds, Cy goes all-in
      Then the showdown order is Di and Cy

    Scenario Outline: With a stack of <stack> still to act, the small blind may <options>
      Given the stacks are Cy <stack>
      Then Bob may <options>

      Examples:
        | stack | options                                            |
        | 1000  | fold or call 1000                                  |
        | 1001  | fold, call 1000 or raise to between 1900 and 20000 |

    Scenario: A short stack that has yet to act still calls only the real bet
      Given the stacks are Cy 600
      When Bob raises to 3000
      Then Cy may fold or call 600
      When Cy calls
      Then the pots are 1800 for Bob, Cy and Di, then 800 for Bob and Di

  @wager.covering
  Rule: A small wager is enough if it covers everyone

    Scenario: A raise to the opponent's whole stack is enough
      Given the stacks are Cy 150
      When Di, Ed, Flo and Ann fold
      Then Bob may fold, call 100 or raise to between 200 and 20000
      And if Bob raises to 150, that is legal
      But if Bob raises to 149, that breaks "raise.minimum" and stands

    Scenario: A bet must cover the deepest opponent
      Given the stacks are Ann 160, Cy 130
      When Di, Ed and Flo fold, Ann and Bob call, Cy checks
      Then Bob may check or bet between 100 and 19900
      And if Bob bets 60, that is legal
      But if Bob bets 59, that breaks "bet.minimum" and stands

    Scenario: A covering wager is enough in fixed limit too
      Given a fixed-limit game with blinds of 50/100
      And the stacks are Cy 130
      When Di, Ed, Flo and Ann fold, Bob calls, Cy checks
      Then if Bob bets 30, that is legal
      But if Bob bets 29, that breaks "limit.fixed" and stands
      And if Bob bets 101, that breaks "limit.fixed" and stands

    Scenario: A covering wager is still judged for its word
      Given the stacks are Bob 150
      When Di, Ed, Flo and Ann fold, Bob calls
      Then if Cy bets 150, that breaks "bet.facing-bet" and is corrected
