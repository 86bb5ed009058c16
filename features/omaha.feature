Feature: Omaha, high and hi-lo

  Background:
    Given a no-limit Omaha game with blinds of 1/2
    And the players are Ann, Bob and Cy with 100 each

  @hand.omaha
  Rule: An Omaha hand is exactly two hole cards and three of the board

    Scenario Outline: <title>
      Given Ann holds <cards>, Bob holds 9c 9d 4s 2h
      And the board is <board>
      When Ann goes all-in, Bob calls, Cy folds
      Then Ann has <holding>
      And Ann plays <two>
      And <winner> wins the pot

      Examples:
        | title                                        | cards       | board          | holding         | two   | winner |
        | One heart makes no flush                     | Ah Jc 5d 3s | Kh Qh 8h 7h 2c | ace high        | Ah Jc | Bob    |
        | Two hearts make one                          | Ah 3h 5d Jc | Kh Qh 8h 7h 2c | a flush         | Ah 3h | Ann    |
        | Three hearts on the board are enough         | Ad Ah 3h Jc | Kh Qh 8h 7s 2c | a flush         | Ah 3h | Ann    |
        | The best two of three hearts play            | Ah Jh 3h 5d | Kh Qh 8h 7s 2c | a flush         | Ah Jh | Ann    |
        | A flush does not hide a full house           | Kc Kd Ah 3h | Kh 8h 8d 7h 2c | a full house    | Kc Kd | Ann    |
        | Four hearts need three on the board          | Ah Jh 5h 3h | Kh Qh 8d 7s 2c | ace high        | Ah Jh | Bob    |
        | A third ace in the hand does not play        | Ac Ad Ah 3s | Kh Qd 8h 7s 2c | a pair of aces  | Ac Ad | Ann    |
        | Trips on the board need a pair in the hand   | Kd Ac Qh 3s | 8c 8d 8h Ks 2c | three of a kind | Ac Kd | Bob    |
        | Two pair on the board and one card are trips | Kd Ac Qh 3s | 8c 8d Kh Ks 2c | three of a kind | Ac Kd | Ann    |
        | One card does not fill a straight            | Ac 5d 3s 3h | Kh Qd Jh Ts 2c | a pair          | 3s 3h | Bob    |
        | Nobody plays a straight on the board         | 8c 8d 3s 3h | Ah Kd Qh Js Tc | a pair          | 8c 8d | Bob    |

    Scenario: With five cards, still only two play
      Given the game is five-card Omaha
      And Ann holds As Ks Qs Js Ts, Bob holds 9c 9d 4s 2h 3c
      And the board is 2s 5s 7d 8h Qc
      When Ann goes all-in, Bob calls, Cy folds
      Then Ann has a pair of queens
      And Ann plays As Qs

    @deal.hole-cards
    Scenario: Four cards are too few where six are dealt
      Given the game is six-card Omaha
      And Ann holds As Ks Qs Js
      Then the set-up breaks "deal.hole-cards"

    @deal.order
    Scenario: The dealer goes round four times
      Given the deck starts 2c 2d 2h 3c 3d 3h 4c 4d 4h 5c 5d 5h 9s Ks Qs Js
      When Ann calls, Bob calls, Cy checks
      Then the players are:
        | name | cards       |
        | Ann  | 2h 3h 4h 5h |
        | Bob  | 2c 3c 4c 5c |
        | Cy   | 2d 3d 4d 5d |
      And the ruling at "/boards" is [["Ks", "Qs", "Js"]]

    @showdown.muck
    Scenario: Two cards are not a tabled hand (WSOP Live Action 143)
      Given the setting "auto_show" is false
      And Ann holds Ac Ad 3s 3h, Bob holds 9c 9d 4s 2h
      And the board is Kh Qd 8h 7s 2c
      When Ann goes all-in, Bob calls, Cy folds
      And Ann shows Ac Ad, Bob shows
      Then the hand is in progress
      When Ann mucks
      Then Bob wins the pot

    @table.players
    Scenario Outline: The deck deals <game> to <most>, with count_burns <burns>
      Given the setting "count_burns" is <burns>
      And the game is <game>
      And <most> players with 100 chips
      Then the hand is legal
      Given <too many> players with 100 chips
      Then the set-up breaks "table.players"

      Examples:
        | game                  | burns | most | too many |
        | five-card Omaha       | true  | 8    | 9        |
        | five-card Omaha       | false | 9    | 10       |
        | six-card Omaha        | true  | 7    | 8        |
        | six-card Omaha        | false | 7    | 8        |
        | double-board Omaha    | true  | 9    | 10       |

  @hand.low
  Rule: A low is five different ranks of eight or under

    Background:
      Given the game is Omaha hi-lo

    Scenario Outline: For low: <title>
      Given Ann holds <Ann>, Bob holds <Bob>
      And the board is <board>
      When Ann goes all-in, Bob calls, Cy folds
      Then Ann has <low>
      And <winner> wins the low

      Examples:
        | title                                   | Ann         | Bob         | board          | low             | winner |
        | The top card decides first              | 5c 6d Kh Qh | Ac 8d Ks Qs | 3c 4d 7h Ts Jd | a 7-6-5-4-3 low | Ann    |
        | Then the next card down                 | Ac 6d Kh Qh | 4c 5d Ks Qs | 2c 3d 8h Ts Jd | an 8-6 low      | Bob    |
        | An eight qualifies                      | 8c 7d Kh Qh | 9c 2d Ks Qs | 6c 5d 4h Ts Jd | an eight low    | Ann    |
        | A straight flush is still the best low  | Ah 2h Kc Qc | Ac 6d Ks Qs | 3h 4h 5h Ts Jd | a five low      | Ann    |
        | A card that pairs the board gives way   | Ac 2d 7s Kh | Ad 3d Ks Qs | 2c 4d 6h Ts Jd | a 7-6-4-2-A low | Bob    |

    Scenario Outline: The lowest cards play: <title>
      Given Ann holds <cards>, Bob holds 9c 9d Ks Qs
      And the board is <board>
      When Ann goes all-in, Bob calls, Cy folds
      Then Ann has <low>
      And Ann plays Ac 2d for low

      Examples:
        | title                    | cards       | board          | low             |
        | two of four in the hand  | Ac 2d 7s 8h | 3c 4d 6h Ts Jd | a 6-4-3-2-A low |
        | three of five on a board | Ac 2d Kh Qh | 3c 4d 6h 7s 8d | a 6-4-3-2-A low |

    Scenario: A hand whose only low cards pair the board has no low
      Given Ann holds Ac 2d Kh Qh, Bob holds 7c 8d Ks Qs
      And the board is 2c 3d 5h Ts Jd
      When Ann goes all-in, Bob calls, Cy folds
      Then Ann has no low
      And Bob wins the low

    Scenario: One low card in the hand is not enough
      Given Ann holds Ac 9d Kh Qh, Bob holds 9c Td Ks Qs
      And the board is 2c 3d 4h 5s 7d
      When Ann goes all-in, Bob calls, Cy folds
      Then there is no low

    Scenario: Other cards may play for low than for high
      Given Ann holds Ac 2d Kh Kd, Bob holds 9c Td Js Qs
      And the board is Kc 3d 4h 8s 8d
      When Ann goes all-in, Bob calls, Cy folds
      Then Ann plays Kh Kd for high
      And Ann plays Ac 2d for low
      And Ann wins both ways

  @pot.hi-lo
  Rule: The best high and the best low each take half

    Background:
      Given the game is Omaha hi-lo
      And Ann holds Ac 3d Qs Js, Bob holds Ad 3c Qc Jd, Cy holds Kh 9c 9d Tc
      And the board is 2c 4d 7h Ks Kd

    Scenario: The odd chip goes to the high (WSOP Live Action 153)
      When Ann goes all-in, Bob folds, Cy calls
      Then the awards are:
        | player | side | amount |
        | Cy     | high | 101    |
        | Ann    | low  | 100    |

    Scenario: With no low, the high takes all
      Given the board is 2c 4d 9h Ks Kd
      When everyone goes all-in
      Then there is no low
      And Cy scoops

    Scenario: Tied lows are quartered, and their odd chip goes left of the button
      Given the house's gift is 2
      When everyone goes all-in
      Then Ann and Bob are quartered
      And Cy wins 151, Bob wins 76 and Ann wins 75

    Scenario: The rake comes off before the pot is halved
      Given the rake is 5% up to 3
      When Ann goes all-in, Bob folds, Cy calls
      Then Cy wins 99 and Ann wins 99

    @pot.side
    Scenario: A side pot with no low of its own goes whole to its high
      Given Ann has 20
      And Bob holds Qd Qh Jd Td
      When everyone goes all-in
      Then Ann wins the low of the main pot
      And Cy wins the side pot
      And Ann wins 30 and Cy wins 190

    Scenario Outline: Two who tie both ways, with hi_lo_ties_even <even> (WSOP Live Action 153)
      Given the setting "hi_lo_ties_even" is <even>
      When Ann goes all-in, Bob calls, Cy folds
      Then Bob wins <Bob> and Ann wins <Ann>

      Examples:
        | even  | Bob | Ann |
        | false | 102 | 100 |
        | true  | 101 | 101 |

    Scenario: Ties are evened only between players who share both halves
      Given the setting "hi_lo_ties_even" is true
      And the house's gift is 2
      When everyone goes all-in
      Then Cy wins 151, Bob wins 76 and Ann wins 75

    @showdown.muck
    Scenario: A hand with no rival takes one award, which does not tell that it has a low
      When Ann calls, Bob folds, Cy checks and the hand is checked down
      And Cy mucks
      Then the awards are:
        | player | side | amount |
        | Ann    | high | 5      |

    Scenario: Each run is halved on its own
      Given the boards are 2c 4d 7h Ks Kd and 9h Th 5s Kc 2d
      When Ann goes all-in, Bob folds, Cy calls
      Then the awards are:
        | board | player | side | amount |
        | 1st   | Cy     | high | 51     |
        | 1st   | Ann    | low  | 50     |
        | 2nd   | Ann    | high | 100    |

    @showdown.muck
    Scenario: Only a hand that is beaten both ways is free to muck
      Given Bob holds 5c 6d Qc Jd
      When Ann calls, Bob calls, Cy checks and the hand is checked down
      Then the showdown order is Bob, Cy and Ann
      And nobody may muck
      Given Bob holds Ad 3c Qc Jd, Ann holds 5c 6d Qs Js
      Then Ann may muck

    @showdown.muck
    Scenario: A mucked low wins nothing
      When Ann calls, Bob folds, Cy checks and the hand is checked down
      And Cy shows, Ann mucks
      Then Cy scoops
      And the notes are:
        | rule          | player |
        | showdown.muck | Ann    |

    Scenario: The low knocks nobody out
      Given Bob holds Qd Qh Jd Td
      When everyone goes all-in
      Then the knockouts are:
        | player | by |
        | Bob    | Cy |
