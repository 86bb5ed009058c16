Feature: Misdeals and void hands

  Background:
    Given a no-limit game with blinds of 100/200
    And the profile is "tda-2024"
    And the players are Ann, Bob, Cy, Di and Ed with 20000 each

  @deal.exposed-card
  Rule: A card that the dealer exposes is replaced, or is a misdeal

    Scenario: The second card off the deck is a misdeal (TDA 35-A)
      When the dealer exposes Cy's 1st card
      Then the irregularities are:
        | kind         | substantial action | outcome |
        | exposed card | no                 | void    |
      And the hand is void
      And the final stacks are Ann 20000, Bob 20000, Cy 20000, Di 20000 and Ed 20000

    Scenario: The third is replaced with the top card, and becomes the burn
      Given the deck starts 2c 3c 4c 5c 6c 2d 3d 4d 5d 6d 7h 8h 9h Th Jh Qh Kh Ah As Ks Qs Js Ts 9s
      When the dealer exposes Di's 1st card
      Then the irregularities are:
        | kind         | substantial action | outcome |
        | exposed card | no                 | play on |
      And the ruling at "/irregularities/0/cards" is ["4c"]
      And the ruling at "/players/3/cards" is ["7h", "4d"]
      When Di, Ed, Ann and Bob call, Cy checks
      Then the ruling at "/boards/0" is ["8h", "9h", "Th"]

    Scenario: The small blind's second card is replaced too
      Given the deck starts 2c 3c 4c 5c 6c 2d 3d 4d 5d 6d 7h 8h 9h Th Jh Qh Kh Ah As Ks Qs Js Ts 9s
      When the dealer exposes Bob's 2nd card
      Then the ruling at "/players/1/cards" is ["2c", "7h"]
      And the ruling at "/irregularities/0/cards" is ["2d"]

    Scenario: Any two are a misdeal
      When the dealer exposes Ed's 1st card
      And the dealer exposes Bob's 2nd card
      Then the hand is void

    Scenario: After substantial action the card plays, and everybody may see it
      Given Bob holds As Kd
      And the viewer is a spectator
      When Di calls, Ed folds
      And the dealer exposes Bob's 1st card
      Then the irregularities are:
        | kind         | substantial action | outcome |
        | exposed card | yes                | play on |
      And the ruling at "/players/1/cards" is ["As", "??"]

  @deal.boxed-card
  Rule: One boxed card is a scrap of paper, and two are a misdeal

    Scenario: One is put aside
      When the dealer reports a boxed card
      Then the irregularities are:
        | kind       | substantial action | outcome |
        | boxed card | no                 | play on |
      And it is Di's turn

    Scenario: Two that are found one after the other are a misdeal
      When the dealer reports a boxed card
      And the dealer reports a boxed card
      Then the hand is void

    Scenario: Two are a misdeal
      When the dealer reports a boxed card with 9s 4d
      Then the hand is void

    Scenario: Three folds are substantial action, and then both are put aside
      When Di, Ed and Ann fold
      And the dealer reports a boxed card with 9s 4d
      Then the irregularities are:
        | kind       | substantial action | outcome |
        | boxed card | yes                | play on |

    Scenario: An exposed card and a boxed one are not two boxed cards
      When the dealer exposes Ed's 1st card
      And the dealer reports a boxed card
      Then it is Di's turn

  @deal.card-count
  Rule: The wrong number of cards is a misdeal, and later a dead hand

    Scenario: Two folds are not substantial action (TDA 36)
      When Di and Ed fold
      And the dealer reports a wrong card count for Cy with 3 cards
      Then the irregularities are:
        | kind             | substantial action | outcome |
        | wrong card count | no                 | void    |

    Scenario: A fold and a call are, so the hand is dead (TDA addendum 38)
      When Di folds, Ed calls
      And the dealer reports a wrong card count for Bob with 1 card
      Then the irregularities are:
        | kind             | substantial action | outcome   |
        | wrong card count | yes                | dead hand |
      When Ann folds
      Then it is Cy's turn
      And the pot is 500

    Scenario: The button is given a missing card
      When the dealer reports a wrong card count for Ann with 1 card
      Then the irregularities are:
        | kind             | substantial action | outcome |
        | wrong card count | no                 | play on |

    Scenario: A third card on the button is a misdeal
      When the dealer reports a wrong card count for Ann with 3 cards
      Then the hand is void

    Scenario: A tournament gives the button its card even after substantial action (TDA 37)
      When Di and Ed call
      And the dealer reports a wrong card count for Ann with 1 card
      Then the irregularities are:
        | kind             | substantial action | outcome |
        | wrong card count | yes                | play on |
      And it is Ann's turn

    Scenario: A button who has acted on one card has a dead hand
      When Di, Ed and Ann call
      And the dealer reports a wrong card count for Ann with 1 card
      Then the irregularities are:
        | kind             | substantial action | outcome   |
        | wrong card count | yes                | dead hand |

    Scenario: The last hand that is left is not killed
      When Di raises to 600, Ed, Ann, Bob and Cy fold
      And the dealer reports a wrong card count for Di with 3 cards
      Then Di wins the pot

    Scenario: Before substantial action a cash game gives it too, and the deck keeps its order
      Given the profile is "wsop-cash-2026"
      And the deck starts 2c 3c 4c 5c 6c 2d 3d 4d 5d 6d 7h 8h 9h Th Jh Qh Kh Ah As Ks Qs Js Ts 9s
      When the dealer reports a wrong card count for Ann
      And Di, Ed, Ann and Bob call, Cy checks
      Then the ruling at "/boards/0" is ["8h", "9h", "Th"]

    Scenario: After a dead hand the deck no longer gives the board
      Given the deck starts 2c 3c 4c 5c 6c 2d 3d 4d 5d 6d 7h 8h 9h Th Jh Qh Kh Ah As Ks Qs Js Ts 9s
      When Di, Ed, Ann and Bob call, Cy checks
      And the dealer reports a wrong card count for Ed with 3 cards
      Then the hand waits for the board on the flop

    Scenario: A misdeal gives the antes back too
      Given the big blind ante is 200
      When Di raises to 600
      And the dealer reports a wrong card count for Ed with 3 cards
      Then the ruling at "/players/2/final_stack" is 20000
      And the ruling at "/players/3/contributed" is 0

    Scenario: A card that a player shows is no action
      When Di calls
      And Ed shows As
      And the dealer reports a wrong card count for Cy with 3 cards
      Then the hand is void

    Scenario: A cash game does not
      Given the setting "late_button_card" is false
      When Di and Ed call
      And the dealer reports a wrong card count for Ann with 1 card
      Then the irregularities are:
        | kind             | substantial action | outcome   |
        | wrong card count | yes                | dead hand |

    Scenario: A tournament gives a dead hand its uncalled raise back (TDA 65-A)
      When Di calls, Ed raises to 800
      And the dealer reports a wrong card count for Ed with 3 cards
      Then the pot is 700
      And the ruling at "/actions/2/returned" is 600

    Scenario: An action out of turn is not substantial
      When Ed calls, Ann calls
      And the dealer reports a wrong card count for Cy with 3 cards
      Then the hand is void
      And the ruling at "/violations/0/choices" is []

    Scenario: It is once the skipped player has acted
      When Ed calls, Di calls
      And the dealer reports a wrong card count for Cy with 3 cards
      Then the irregularities are:
        | kind             | substantial action | outcome   |
        | wrong card count | yes                | dead hand |

    Scenario: A hand that is tabled with a third card is dead
      Given the floor puts each mistake right at once
      And Ed holds Ks Kd
      And the board is 2c 7d 9h Js 3s
      When Di goes all-in, Ed calls, Ann, Bob and Cy fold
      And Di shows As Ad 4c
      Then the last action alone breaks "deal.hole-cards" and stands
      And the final stacks are Di 0 and Ed 40300

    Scenario: A cash game gives nothing back (WSOP 109)
      Given the setting "dead_hand_refund" is false
      When Di calls, Ed raises to 800
      And the dealer reports a wrong card count for Ed with 3 cards
      Then the pot is 1300

    Scenario: A floor at hand rules on a third card that the referee finds by itself
      Given the floor puts each mistake right at once
      And Bob holds As Kd Qc
      When Di and Ed call
      Then the irregularities are:
        | kind             | substantial action | outcome   |
        | wrong card count | yes                | dead hand |
      And the set-up breaks "deal.hole-cards"

  @deal.position
  Rule: A misplaced button or a wrong seat is a misdeal until there is substantial action

    Scenario: A misplaced button, found after one call, is a misdeal (TDA 34-A)
      When Di calls
      And the dealer reports a misplaced button
      Then the irregularities are:
        | kind             | substantial action | outcome |
        | misplaced button | no                 | void    |
      And the ruling at "/next_hand" is null

    Scenario: The hand before says where the button belongs
      Given the seats last hand were button 1, small blind 2, big blind 3
      When the dealer reports a misplaced button
      Then the hand is legal
      And the ruling at "/next_hand/button" is 2

    Scenario: A wrong seat stands after substantial action
      When Di and Ed call
      And the dealer reports a wrong seat
      Then the irregularities are:
        | kind       | substantial action | outcome |
        | wrong seat | yes                | play on |

  @deck.foreign-card
  Rule: A card that is no part of the game never plays

    Scenario: Under TDA 2024 a joker is a misdeal
      When the dealer reports a foreign card for Ed
      Then the irregularities are:
        | kind         | substantial action | outcome |
        | foreign card | no                 | void    |

    Scenario: After substantial action it is a scrap of paper (TDA 35-D)
      When Di and Ed call
      And the dealer reports a foreign card for Ed
      Then the irregularities are:
        | kind         | substantial action | outcome |
        | foreign card | yes                | play on |

    Scenario: One that is found in the stub leaves the deck in order
      Given the deck starts 2c 3c 4c 5c 6c 2d 3d 4d 5d 6d 7h 8h 9h Th Jh Qh Kh Ah As Ks Qs Js Ts 9s
      When Di, Ed, Ann and Bob call, Cy checks
      And the dealer reports a foreign card
      Then the ruling at "/boards/0" is ["8h", "9h", "Th"]

    Scenario: One that was dealt to a player does not
      Given the deck starts 2c 3c 4c 5c 6c 2d 3d 4d 5d 6d 7h 8h 9h Th Jh Qh Kh Ah As Ks Qs Js Ts 9s
      When Di, Ed, Ann and Bob call, Cy checks
      And the dealer reports a foreign card for Ed
      Then the hand waits for the board on the flop

    Scenario: Under TDA 2026 it fouls the deck at any time
      Given the profile is "tda-2026"
      When Di and Ed call
      And the dealer reports a foreign card
      Then the irregularities are:
        | kind         | substantial action | outcome |
        | foreign card | yes                | void    |

    Scenario: In a cash game it kills a hand that has acted, even with no substantial action (WSOP 119)
      Given the setting "foreign_card" is replaced
      When Di calls
      And the dealer reports a foreign card for Di
      Then the irregularities are:
        | kind         | substantial action | outcome   |
        | foreign card | no                 | dead hand |

  @deck.fouled
  Rule: A fouled deck voids the hand

    Scenario: It voids a hand that is all-in
      Given Di holds As Ad, Ed holds As Kd
      When Di goes all-in, Ed calls, Ann, Bob and Cy fold
      And the dealer reports a fouled deck
      Then the irregularities are:
        | kind        | substantial action | outcome |
        | fouled deck | yes                | void    |
      And the hand is legal
      And there is no showdown

    Scenario: A floor at hand voids a hand in which the referee finds one card twice
      Given the floor puts each mistake right at once
      And Di holds As Ad, Ed holds As Kd
      When Di and Ed call
      Then the hand is void
      And the set-up breaks "deck.unique"

  @hand.void
  Rule: A void hand gives every chip back, and is not played on

    Scenario: The house voids a hand, and the button stays
      When Di raises to 600
      And the house voids the hand because "server fault"
      Then the hand is void
      And the pot is 0
      And the ruling at "/next_hand/button" is 1

    Scenario: To play on after a misdeal is one mistake
      When the dealer exposes Bob's 1st card
      And Di calls, Ed calls
      Then the 2nd action alone breaks "hand.void" and is void
      And the 3rd action is not judged
      And the hand is void

    Scenario: To show the cards of a void hand is no mistake
      Given Di holds As Ad
      When the house voids the hand because "server fault"
      And Di shows
      Then the hand is legal

    Scenario: A void hand has no pot, and only the streets that were reached
      Given the board is 2c 7d 9h Js 3s
      When Di, Ed, Ann and Bob call, Cy checks
      And the house voids the hand because "server fault"
      And Bob checks
      Then the ruling at "/pots" is []
      And the ruling at "/boards" is [["2c", "7d", "9h"]]
