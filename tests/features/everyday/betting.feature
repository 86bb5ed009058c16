Feature: Betting, as testers write it

  Scenario: A minimum raise in dollars
    Given a $1/$2 NL cash game with six players
    And everyone has $200
    When UTG opens to $6
    And it folds to the button
    Then the button must raise to at least $10
    And it costs the button $6 to call
    And the button can fold, call or raise

  Scenario: Title case and full stops
    Given A No-Limit Hold'em Game With Blinds Of 25/50.
    And 4 Players With 5,000 Chips Each.
    When The Cutoff Raises To 150.
    Then The Pot Is 225.
    And It Is The Button's Turn.

  Scenario: Set-up back to front
    Given Carol is on the button
    And Bob has 20 big blinds
    And Alice holds Ah Kh
    And everyone else has 100 BB
    And the players are Alice, Bob and Carol
    And the blinds are 50/100
    When Carol raises to 2.5bb and Alice folds
    Then Bob should have 1,900 chips behind
    And the minimum raise should be to 400
    And the maximum raise is to 2000

  Scenario: The past tense
    Given the blinds were 5/10
    And Alice, Bob and Carol had 1000 chips each
    And Alice raised to 30
    And Bob has folded
    When Carol re-raised to 90
    Then Bob has folded
    And the action is on Alice
    And Alice has 60 to call

  Scenario: Names for positions at a counted table
    Given a 6-handed game with blinds of 100/200 and an ante of 25
    And stacks of 10k
    And Alice is UTG, Bob is on the button and Carol is in the big blind
    When Alice raises to 500
    And everyone folds to Bob
    And Bob 3-bets to 1,500
    And the small blind folds
    Then it is Carol's turn to act
    And the pot is 2,450

  Scenario: Heads-up
    Given a heads-up game with blinds 10/20
    And both players have 500 chips
    Then the button acts first
    When the small blind calls and the big blind checks
    And the flop comes Ks 7d 2c
    Then the big blind acts first on the flop
    And the minimum bet is 20

  Scenario: Euros and a decimal comma
    Given a €0,25/€0,50 pot-limit game with 5 players
    And each player starts with €50
    Then the maximum raise is to €1.75
    And UTG cannot raise to €2
    But UTG can raise to €1,75

  Scenario: A check facing a bet
    Given a no limit game with 1/2 blinds
    And Alice, Bob and Carol are at the table
    When Alice raises to 8
    And Bob attempts to check
    Then the check should be refused
    And it's still Bob's turn
    And the pot is still 11

  Scenario: Acting out of turn
    Given 3 players named Alice, Bob and Carol with $100 each
    And blinds of $1/$2
    When Carol tries to call
    Then her action is rejected because it is out of turn
    And it is not Carol's turn
    And Alice is next to act

  Scenario: An attempt that succeeds
    Given blinds of 1/2 and 3 players
    When the button tries to raise to 4
    Then the raise is accepted
    And the current bet is 4
    And the small blind is to act

  Scenario: A full all-in reopens the betting
    Given a tournament with blinds of 50/100
    And Alice has 5000, Bob has 500 and Carol has 5000
    When Alice makes it 300, Bob shoves and Carol calls
    Then Bob is all-in
    And the betting is reopened for Alice
    And Alice is allowed to re-raise
    And her minimum raise is to 700

  Scenario: A short one does not
    Given a 50/100 game
    And Alice is the dealer with 5,000 chips
    And Bob is the small blind with 450 chips
    And Carol is the big blind with 5,000 chips
    When Alice raises to 300
    And Bob is all in for 450
    And Carol calls 350 more
    Then Alice can only call or fold
    And she can't raise
    And Alice may not raise
    And Alice should not be able to raise
    And the all-in does not reopen the betting
    When Alice tries to re-raise
    Then it is not allowed

  Scenario: Limit
    Given a limit game with blinds of 1/2 and 4 players
    When UTG raises, the button raises and the small blind raises
    Then the bet to match is 8
    And the big blind must call 6 more

  Scenario: The big blind's option
    Given a 1/2 game with 9 players and 100 big blind stacks
    When UTG+1 tries to fold
    Then the fold is illegal
    When UTG limps
    And everyone folds to the small blind
    And the small blind completes
    Then the big blind has the option
    And the big blind can check or raise
    But the big blind cannot call

  Scenario: Several streets in a step
    Given a 1/2 no-limit game
    And the players are Alice (200), Bob (150) and Carol (80)
    When everyone calls
    And the flop is Ah 7d 2c
    And Bob checks, Carol bets the pot and Alice folds
    And Bob raises by 12 and Carol then calls
    Then the pot should be 42
    And the betting round is over
    When the turn is 9s and it checks around
    Then the hand moves to the river
    And Carol has 60 left

  Scenario: A straddle
    Given a $1/$2 game with 6 players
    And UTG straddles to $4
    Then the hijack is first to act
    And the min raise is to $8
    And a raise to $7 is not allowed
    And a raise to $8 would be legal

  Scenario: Names that are also words
    Given a 1/2 game
    And the players are Will, May, Jack, A and JC with 200 each
    When A calls, JC folds, Will raises to 8, May calls, Jack folds and A folds
    Then the pot is 20
    And it is May's turn
    And May may check or bet between 2 and 192

  Scenario: A table in the tester's own columns
    Given the stakes are $0.05/$0.10
    And the following players:
      | Player | Chips  | Position    |
      | Alice  | $10.00 | small blind |
      | Bob    | 50 BB  | BB          |
      | Carol  | $1,000 | Button      |
    When Carol min-raises
    Then the amount to call is 15 cents
    And Bob's stack is $4.90

  Scenario: A big blind ante
    Given the small blind is 500 and the big blind is 1,000
    And there is a big blind ante of 1,000
    And there are 8 players at the table
    Then there are 2,500 chips in the pot
    And UTG should be next to act

  Scenario: Names that first appear in the play
    Given a 1-2 game with 4 players, each with 200 chips
    When Alice raises to 3x and Bob calls
    And the next two players fold
    Then Bob is on the button
    And Alice is first to act on the flop
    And the pot is 15

  Scenario: Folding to the big blind is a walk
    Given a 1/2 game with 6 players
    When it folds around to the big blind
    Then the big blind wins the pot

  Scenario Outline: House rules in words
    Given a 1/2 game with 4 players
    And <house rule>
    And UTG straddles to 4
    Then the hand is <verdict>

    Examples:
      | house rule                         | verdict |
      | straddles are allowed              | legal   |
      | straddling is not allowed          | illegal |
      | no straddles                       | illegal |
      | we use the TDA 2024 rules          | illegal |
      | the profile is tda-2026            | illegal |
      | the profile is 888                 | legal   |

  Scenario: The price of staying in
    Given a 1/2 game with 3 players
    And the button has 15 chips
    When the button shoves
    Then the small blind must call 14 to stay in
