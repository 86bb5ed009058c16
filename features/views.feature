Feature: What a player is shown, and when

  Background:
    Given a no-limit game with blinds of 1/2
    And the players are Ann, Bob and Cy with 200 each
    And Ann holds Ac Ad, Bob holds Kc Kd, Cy holds Qc Qd
    And the board is 2c 7d 9h Js 3s
    And the viewer is Cy

  @call.amount
  Scenario: A refused call of an all-in shows no card and no winner
    Given the profile is "tda-2024"
    When Ann goes all-in, Bob folds, Cy calls 3
    Then the last action alone breaks "call.amount"
    And the ruling at "/players/0/cards" is ["??", "??"]
    And the ruling at "/boards" is [[]]
    And the ruling at "/showdown" is null
    And nobody is paid
    And it is Cy's turn

  @call.amount
  Scenario: A wrong call brings the flop only once the table plays on
    When Ann raises to 6, Bob folds, Cy calls 3
    Then the ruling at "/boards" is [[]]
    When Cy checks
    Then the ruling at "/boards" is [["2c", "7d", "9h"]]

  @raise.minimum
  Scenario: A mistake that reveals nothing is played in the view too
    When Ann raises to 3
    Then it is Bob's turn

  @turn.order
  Scenario: A fold out of turn names no winner
    When Ann folds, Cy folds
    Then the last action alone breaks "turn.order"
    And nobody is paid

  @hand.over
  Scenario: A mistake after the end hides nothing that was in sight
    When Ann goes all-in, Bob folds, Cy calls, Cy bets 5
    Then the last action alone breaks "hand.over"
    And Ann wins 401

  @showdown.order
  Scenario: A show out of order is not seen until the table plays on
    Given the setting "auto_show" is false
    When Ann and Bob call, Cy checks
    And Bob, Cy and Ann check the flop, turn and river
    And Ann shows
    Then the ruling at "/players/0/cards" is ["??", "??"]
    When Bob mucks
    Then the ruling at "/players/0/cards" is ["Ac", "Ad"]

  @showdown.muck
  Scenario Outline: With no show recorded, <what>
    Given Ann holds <Ann>
    When Ann and Bob call, Cy checks
    And Bob, Cy and Ann check the flop, turn and river
    Then the hands are:
      | player | cards  | shown   |
      | Bob    | Kc Kd  | yes     |
      | Cy     | Qc Qd  | no      |
      | Ann    | <seen> | <shown> |
    And <paid>

    Examples:
      | what                     | Ann   | seen  | shown | paid                      |
      | a beaten hand stays down | Tc Td | ?? ?? | no    | Bob wins 6                |
      | a better hand is tabled  | Ac Ad | Ac Ad | yes   | Ann wins 6                |
      | an equal hand is tabled  | Kh Ks | Kh Ks | yes   | Ann wins 3 and Bob wins 3 |

  @showdown.muck
  Scenario: A hand that loses the main pot is tabled to win the side pot
    Given the stacks are Ann 50
    When Ann goes all-in, Bob and Cy call, Bob checks, Cy bets 20, Bob calls
    And Bob and Cy check the turn and river
    Then the ruling at "/players/1/cards" is ["Kc", "Kd"]
    And Ann wins 150 and Bob wins 40

  @showdown.muck
  Scenario: A hand whose only rival mucked stays down
    When Ann goes all-in, Bob folds, Cy calls, Cy mucks
    Then the ruling at "/players/0/cards" is ["??", "??"]
    And Ann wins 401

  @showdown.muck
  Scenario: A hand stays down while an unknown one before it may beat it
    Given Ann holds ?? ??
    When Ann goes all-in, Bob calls, Cy folds
    Then the hand waits for hole cards from Ann
    And the ruling at "/players/1/cards" is ["??", "??"]

  @showdown.all-in-shown
  Scenario: All-in hands wait for the board, unless the house has them tabled
    Given the board is 2c 7d 9h
    When Ann goes all-in, Bob calls, Cy folds
    Then the ruling at "/players/1/cards" is ["??", "??"]
    Given the profile is "tda-2024"
    Then the ruling at "/players/1/cards" is ["Kc", "Kd"]

  @showdown.show-all
  Scenario: Cards shown to a folded player wait until the betting is over (WSOP Live Action 148)
    When Ann calls, Bob folds, Ann shows to Bob
    And Cy checks
    And Cy and Ann check the flop
    Then the ruling at "/players/0/cards" is ["??", "??"]
    Given the viewer is Bob
    Then the ruling at "/players/0/cards" is ["Ac", "Ad"]
    Given the viewer is Cy
    When Cy bets 2, Ann folds
    Then the ruling at "/players/0/cards" is ["Ac", "Ad"]

  @showdown.show-all
  Scenario: Cards shown to a player who may yet face a raise are shown to all at once
    When Ann calls, Bob shows to Ann
    And Bob calls
    Then the ruling at "/players/1/cards" is ["Kc", "Kd"]

  @showdown.show-all
  Scenario: Cards shown to a player who can bet only on a later street wait for the end of the round
    Given the players are Ann, Bob, Cy and Di with 200 each
    And the stacks are Bob 10, Cy 10
    And Ann holds Ac Ad
    When Di raises to 20, Ann calls, Ann shows to Di
    And Bob calls
    Then the ruling at "/players/0/cards" is ["??", "??"]
    When Cy calls
    Then the ruling at "/players/0/cards" is ["Ac", "Ad"]

  @hand.void
  Scenario: A void hand shows no cards, even those that were tabled
    When Ann goes all-in, Bob calls, Cy folds, Ann shows
    And the house voids the hand because "server fault"
    Then the ruling at "/players/0/cards" is ["??", "??"]

  @showdown.muck
  Scenario: A hand that is beaten by one tabled out of its turn stays down
    When Ann goes all-in, Bob calls, Cy folds, Ann shows
    Then the ruling at "/players/1/cards" is ["??", "??"]

  @call.amount
  Scenario: A refused move that the floor has put right does not offer the turn again
    Given the floor puts each mistake right at once
    When Ann raises to 6, Bob folds, Cy calls 3
    Then the ruling at "/boards" is [[]]
    And the ruling at "/next" is null

  @turn.order
  Scenario: After an early fold, a call costs only what the short big blind put in
    Given the floor puts each mistake right at once
    And the stacks are Cy 1
    When Bob folds
    Then Ann may fold or call 1
