Feature: The floor's choices, and wagers with no figure

  Background:
    Given a no-limit game with blinds of 100/200
    And the profile is "tda-2024"
    And the players are Ann, Bob, Cy, Di and Ed with 20000 each

  @floor.choice
  Rule: The floor chooses only where the book leaves it a choice

    Scenario: An undercall of a raise is forfeited (TDA 51-B)
      When Di raises to 6000, Ed pushes 100 and 100 in silence
      Then the ruling at "/violations/0/choices" is ["call", "fold"]
      When the floor chooses "fold"
      Then the last action alone breaks "call.amount" and stands
      And the pot is 6500
      And it is Ann's turn

    Scenario: An undercall of the opening bet cannot be
      When Di pushes 100 in silence
      And the floor chooses "fold"
      Then the last action breaks "floor.choice" and is corrected
      And the last action is ruled a call for 200

    Scenario: The second undercall in a row is left to the floor (TDA 51-C)
      When Di pushes 100 in silence, Ed pushes 100 in silence
      And the floor chooses "fold"
      Then the last action is ruled a fold
      And the pot is 600

    Scenario: To say "call" binds, even on a wrong count (TDA 49)
      When Di raises to 6000, Ed calls 5000
      And the floor chooses "fold"
      Then the last action breaks "floor.choice"
      And the last action is ruled a call for 6000

    Scenario: A cash game lets the chips be taken back (WSOP 139)
      Given the profile is "wsop-cash-2026"
      When Di raises to 6000, Ed pushes 200 in silence
      And the floor chooses "withdraw"
      Then the last action alone breaks "call.amount" and is void
      And it is Ed's turn

    Scenario: They cannot be taken back once the next player has acted
      Given the profile is "wsop-cash-2026"
      When Di raises to 6000, Ed pushes 200 in silence, Ann folds
      Then the 2nd action alone breaks "call.amount" and is corrected
      And the ruling at "/violations/0/choices" is []

    Scenario: A skipped hand is ruled dead (TDA 53-B)
      Given the floor puts each mistake right at once
      When Di raises to 600, Ann calls, Bob folds
      Then the ruling at "/violations/0/choices" is ["call", "fold"]
      When Ed calls
      And the floor chooses "fold"
      Then the last action is ruled a fold
      And the 2nd action binds
      And it is Cy's turn

    Scenario: The choice may be on the early action that lists it
      Given the floor puts each mistake right at once
      When Di raises to 600, Ann calls
      And the floor chooses "fold"
      And Bob calls
      Then the ruling at "/players/4/status" is "folded"
      And it is Cy's turn

    Scenario: A skipped hand that the floor holds to a call stays live
      Given the floor puts each mistake right at once
      When Di raises to 600, Ann calls, Bob calls
      And the floor chooses "call"
      Then it is Ed's turn

    Scenario: So it does when the choice is on its own action
      Given the floor puts each mistake right at once
      When Di raises to 600, Ann calls, Bob calls, Ed calls
      And the floor chooses "call"
      Then the last action is legal
      And the pot is 2600

    Scenario: A skipped hand has no other choice
      When Di raises to 600, Ann calls, Bob calls, Ed calls
      And the floor chooses "withdraw"
      Then the last action breaks "floor.choice"

    Scenario: The choice may follow the action that made it substantial
      Given the floor puts each mistake right at once
      When Di raises to 600, Ann calls, Bob calls
      And the floor chooses "fold"
      Then the ruling at "/players/4/status" is "folded"
      And it is Cy's turn

    Scenario: A skipped player who forfeits an undercall has no further turn
      When Di raises to 600, Ann raises to 2000, Ed pushes 100 in silence
      And the floor chooses "fold"
      And Bob, Cy and Di fold
      Then the hand is complete

    Scenario: A chip found behind is left out, and is not paid (TDA 62)
      Given Di has 1100
      And Di holds As Ad, Ed holds Ks Kd
      And the board is 2c 7d 9h Js 3s
      When Di goes all-in for 1000
      And the floor chooses "chip_out"
      And Ed calls, Ann, Bob and Cy fold
      Then the final stacks are Di 2400 and Ed 19000

    Scenario: Nor does it save its owner
      Given Di has 1100
      And Di holds Ks Kd, Ed holds As Ad
      And the board is 2c 7d 9h Js 3s
      When Di goes all-in for 1000
      And the floor chooses "chip_out"
      And Ed calls, Ann, Bob and Cy fold
      Then the final stacks are Di 0 and Ed 21400

  @wager.declared
  Rule: A wager declared with no figure binds the player to one

    Scenario: "Pot" in pot limit is the largest raise
      Given a pot-limit game with blinds of 100/200
      When Di raises by saying pot
      Then the hand is legal
      And the last action is ruled a raise to 700

    Scenario: In no limit it leaves only the size open (TDA 54-D)
      When Di raises by saying pot
      Then the last action alone breaks "wager.declared" and is corrected
      And the ruling at "/next/options" is {"fold": false, "check": false, "call": null, "bet": null, "raise": {"min": 400, "max": 20000}}
      When Di raises to 900
      Then the last action is legal
      And it is Ed's turn

    Scenario: A raise that is never sized is the smallest
      Given the floor puts each mistake right at once
      When Di raises, Ed calls
      Then the hand is legal
      And the 1st action is ruled a raise to 400

    Scenario: The word cannot be taken back
      Given the floor puts each mistake right at once
      When Di raises, Di folds
      Then the last action alone breaks "wager.declared" and is corrected
      And the last action is ruled a raise to 400

    Scenario: One chip after the word is a raise
      Given the floor puts each mistake right at once
      When Di raises, Di pushes 1000 in silence
      Then the last action is ruled a raise to 1000
