Feature: Short deck, and the button blind

  Background:
    Given a no-limit short deck game
    And the players are Ann, Bob and Cy with 1000 each
    And everyone antes 10
    And there is a button blind of 10

  @deck.short
  Rule: A short deck has no two to five

    Scenario: A six is the lowest card
      Given Ann holds 6c 6d
      Then the hand is legal

    Scenario: A hand with a five cannot be paid
      Given Ann holds 5c 6d, Bob holds Ac Ad
      And the board is 7c 8d 9h Ks Qd
      When Bob goes all-in, Cy folds, Ann calls
      Then the set-up breaks "deck.short"
      And nobody is paid

    Scenario: Once that hand is folded, the pot is paid
      Given Cy holds 5c 6d
      When Bob goes all-in, Cy folds, Ann folds
      Then the set-up breaks "deck.short"
      And Bob wins the pot

    Scenario: A two on the board stops the hand
      Given the board is 2c 8d 9h
      When Bob calls, Cy calls, Ann checks
      Then the set-up breaks "deck.short"
      And the hand is stopped

    @deck.foreign-card
    Scenario Outline: Under <profile>, the floor treats a five as a foreign card
      Given the profile is "<profile>"
      And the floor puts each mistake right at once
      And Cy holds 5c 6d
      Then the ruling at "/irregularities/0/outcome" is <outcome>
      And the ruling at "/players/2/cards/0" is "<card>"

      Examples:
        | profile        | outcome | card |
        | tda-2024       | void    | 5c   |
        | wsop-cash-2026 | play_on | ??   |

  @hand.short-deck
  Rule: In short deck a flush beats a full house

    Scenario Outline: <title>
      Given Ann holds <Ann>, Bob holds <Bob>
      And the board is <board>
      When Bob goes all-in, Cy folds, Ann calls
      Then Ann has <holding>
      And <winner> wins the pot

      Examples:
        | title                               | Ann   | Bob   | board          | holding          | winner |
        | A flush beats a full house          | Ah 7h | Kc Kd | 9h 9c Kh 6h Qs | a flush          | Ann    |
        | Four of a kind beats a flush        | Ah 7h | 9s 9d | 9h 9c Kh 6h Qs | a flush          | Bob    |
        | A full house beats a straight       | Jc Td | Kc Kd | 9h 9c Kh 6h Qs | a straight       | Bob    |
        | The ace plays below the six         | Ac 9d | Kc Kd | 6c 7d 8h Ks Qd | a straight       | Ann    |
        | That is the lowest straight         | Ac 9d | Tc 9s | 6c 7d 8h Ks Qd | a straight       | Bob    |
        | It makes a straight flush too       | Ah 9h | 8c 8d | 6h 7h 8h 8s Qd | a straight flush | Ann    |
        | No straight turns the corner        | Ac Kd | 6s Td | 6c 7d 8h Js Qd | ace high         | Bob    |

    Scenario: A hand that makes both a straight and three of a kind plays as the straight
      Given Ann holds 9c 9d, Bob holds Ac Ad
      And the board is 6c 7d 8h 9s Td
      When Bob goes all-in, Cy folds, Ann calls
      Then Ann has a straight
      And Ann and Bob split the pot

    Scenario: Where the house says so, three of a kind beats a straight
      Given the setting "trips_beat_straight" is true
      And Ann holds Ac 9d, Bob holds Kc Kd
      And the board is 6c 7d 8h Ks Qd
      When Bob goes all-in, Cy folds, Ann calls
      Then Bob wins the pot

    Scenario: There, a hand that makes both plays as three of a kind
      Given the setting "trips_beat_straight" is true
      And Ann holds 9c 9d, Bob holds Qc Jd
      And the board is 6c 7d 8h 9s Td
      When Bob goes all-in, Cy folds, Ann calls
      Then Ann has three of a kind
      And Ann wins the pot

    Scenario: There, a straight is still a straight
      Given the setting "trips_beat_straight" is true
      And Ann holds Ac 9d, Bob holds Kc Kd
      And the board is 6c 7d 8h Js Qd
      When Bob goes all-in, Cy folds, Ann calls
      Then Ann has a straight
      And Ann wins the pot

  @blinds.button
  Rule: A button blind is the only blind

    Scenario: The button's left acts first
      Then the pot is 40
      And Bob may fold, call 10 or raise to between 20 and 990
      And the players are:
        | name | position |
        | Ann  | BTN      |
        | Bob  | UTG      |
        | Cy   | CO       |

    Scenario: The button has the option
      When UTG calls, the cutoff folds
      Then Ann may check or raise to between 20 and 990

    Scenario: Heads-up, the button acts last on every street
      Given the players are Ann and Bob with 1000 each
      Then it is Bob's turn
      When Bob calls, Ann checks
      Then it is Bob's turn

    Scenario: The button posts its blind
      Given Ann posts a big blind of 10
      Then the hand is legal

    Scenario: Another player posts it
      Given Cy posts a big blind of 10
      Then the set-up breaks "blinds.button"
      And it is Ann's turn

    @button.moves
    Scenario: The blind moves on with the button, even where the button may be dead
      Given the setting "button_rule" is "dead"
      When Bob folds, Cy folds
      Then the ruling at "/next_hand" is {"button": 2, "small_blind": null, "big_blind": 2, "dead_small_blind_seat": null}
