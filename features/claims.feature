@pot.eligibility
Feature: What a record pays while the showdown waits for cards

  Background:
    Given a no-limit game with blinds of 1/2
    And the players are Ann, Bob, Cy and Di with 200 each
    And the stacks are Ann 50
    And the board is 2c 7d 9h Js 3s
    When Di folds, Ann goes all-in, Bob and Cy call, Bob bets 100, Cy calls
    And Bob and Cy check the turn and river

  Scenario Outline: Some cards would make it true that <claim>
    Given the record says that <claim>
    Then the hand waits for hole cards
    And there are no discrepancies

    Examples:
      | claim                               |
      | Ann wins 150 and Bob wins 200       |
      | Cy wins 350                         |
      | the final stacks are Bob 50, Cy 400 |

  Scenario Outline: No cards would make it true that <claim>
    Given the record says that <claim>
    Then the hand is legal
    And the discrepancies are:
      | field   | player   | claimed   | actual   |
      | <field> | <player> | <claimed> | <actual> |

    Examples:
      | claim                        | field        | player | claimed | actual |
      | Di wins 350                  | won          | Di     | 350     | 0      |
      | Ann wins 151                 | won          | Ann    | 151     | 150    |
      | Bob wins 350 and Cy wins 1   | won          | -      | 351     | 350    |
      | the final stacks are Di 201  | final stacks | Di     | 201     | 200    |
      | the final stacks are Cy 401  | final stacks | Cy     | 401     | 400    |
      | the final stacks are Bob 49  | final stacks | Bob    | 49      | 50     |

  Scenario: A mucked hand cannot be paid
    Given the record says that Bob wins 200
    When Bob mucks
    Then the discrepancies are:
      | player | claimed | actual |
      | Bob    | 200     | 0      |

  Scenario: A hand that is already beaten can win only the pot that its better is not in
    Given Ann holds Ac Ad, Bob holds Kc Kd
    And the record says that Bob wins 350
    Then the discrepancies are:
      | player | claimed | actual |
      | Bob    | 350     | 200    |

  Scenario: Nobody can win the rake
    Given the rake is 10%
    And the record says that Cy wins 350
    Then the discrepancies are:
      | player | claimed | actual |
      | Cy     | 350     | 315    |

  Scenario: A viewer is not told whom the record pays
    Given the record says that Ann wins 151
    And the viewer is Bob
    Then there are no discrepancies
