Feature: A double board

  Background:
    Given a no-limit game with blinds of 1/2
    And there is a double board
    And the players are Ann, Bob and Cy with 100 each

  @board.double
  Rule: Each of two boards plays for half of each pot

    Scenario: Each wins a board, and the first has the odd chip
      Given Ann holds Ac Ad, Cy holds Kc Kd
      And the boards are Kh 8d 4c 5s Td and 2c 7d 9h Js 3s
      When Ann raises to 10, Bob folds, Cy calls and the hand is checked down
      Then the hand is legal
      And Cy wins 11 for the first board
      And Ann wins 10 for the second board

    Scenario: It is no second run, so a tournament allows it
      Given the profile is "tda-2024"
      And Ann holds Ac Ad, Cy holds Kc Kd
      And the boards are Qh 8d 4c 5s Td and 2c 7d 9h Js 3s
      When Ann goes all-in, Bob folds, Cy calls
      Then the hand is legal
      And Ann wins both boards

    Scenario: No hand mixes the boards (WSOP Live Action, section VIII)
      Given the game is Omaha
      And Ann holds Ah Kh 3c 3d, Cy holds Qc Qd 6s 6d
      And the boards are 2h 7h 9c Js Td and 8h 4h 9d Jc 2s
      When Ann goes all-in, Bob folds, Cy calls
      Then Cy wins both boards

    Scenario: The betting waits for both flops
      Given the boards are Kh 8d 4c and ?? ?? ??
      When Ann calls, Bob calls, Cy checks
      Then the ruling at "/next/waiting_for" is board

    @deck.unique
    Scenario: The boards share no card
      Given the boards are Kh 8d 4c and Kh 8d 4c
      When Ann calls, Bob calls, Cy checks
      Then the set-up breaks "deck.unique"

    @deal.burn
    Scenario: One burn serves both boards (WSOP Live Action, section VIII)
      Given the deck starts Ac Kc Qc Ad Kd Qd 2s 3h 4h 5h 6h 7h 8h 3s 9h Th 4s Jh Qh
      When everyone goes all-in
      Then the ruling at "/boards" is [["3h", "4h", "5h", "9h", "Jh"], ["6h", "7h", "8h", "Th", "Qh"]]

    @table.players
    Scenario: Eight can play a five-card bomb pot, which has no burn before its flops
      Given the hand is a five-card Omaha bomb pot
      And everyone antes 5
      And 8 players with 100 chips
      Then the hand is legal
      Given 9 players with 100 chips
      Then the set-up breaks "table.players"
