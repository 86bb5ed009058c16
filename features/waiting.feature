Feature: What a live table waits for

  Background:
    Given a no-limit game with blinds of 100/200
    And the profile is "tda-2024"
    And the players are Ann, Bob, Cy, Di and Ed with 20000 each

  @turn.time-out
  Rule: A player whose time runs out checks, folds or mucks

    Scenario: Facing a bet, it is a fold
      Then the ruling at "/next/on_timeout" is "fold"

    Scenario: With nothing to call, it is a check
      When Di, Ed, Ann and Bob call
      Then the ruling at "/next/on_timeout" is "check"

    Scenario: At the showdown, it is a muck
      Given the setting "auto_show" is false
      And the deck starts 2c 3c 4c 5c 6c 2d 3d 4d 5d 6d 7h 8h 9h Th Jh Qh Kh Ah As Ks Qs Js Ts 9s
      When Di, Ed, Ann and Bob call, Cy checks, the hand is checked down
      Then the ruling at "/next/on_timeout" is "muck"

  @run-twice.agreed
  Rule: The players say how many runs there are before another card is dealt

    Scenario: No card comes before the choice
      Given the profile is "wsop-cash-2026"
      And the setting "ask_runs" is true
      And the deck starts 2c 3c 4c 5c 6c 2d 3d 4d 5d 6d 7h 8h 9h Th Jh Qh Kh Ah As Ks Qs Js Ts 9s
      When Di goes all-in, Ed calls, Ann, Bob and Cy fold
      Then the hand waits for the choice of runs
      And the ruling at "/boards" is [[]]

    Scenario: Each run has its own burn (WSOP 209)
      Given the profile is "wsop-cash-2026"
      And the setting "ask_runs" is true
      And the deck starts 2c 3c 4c 5c 6c 2d 3d 4d 5d 6d 7h 8h 9h Th Jh Qh Kh Ah As Ks Qs Js Ts 9s
      And the players agree to 2 runs
      When Di, Ed, Ann and Bob call, Cy checks, Bob, Cy, Di, Ed and Ann check, Bob goes all-in, Cy calls, Di, Ed and Ann fold
      Then the hand is complete
      And the ruling at "/boards" is [["8h", "9h", "Th", "Qh", "Ah"], ["8h", "9h", "Th", "Qh", "Ks"]]

    Scenario: A house that runs it once does not ask
      Given the setting "ask_runs" is true
      And the deck starts 2c 3c 4c 5c 6c 2d 3d 4d 5d 6d 7h 8h 9h Th Jh Qh Kh Ah As Ks Qs Js Ts 9s
      When Di goes all-in, Ed calls, Ann, Bob and Cy fold
      Then the hand is complete
