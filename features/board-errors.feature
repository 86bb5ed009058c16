Feature: Errors on the board

  Background:
    Given a no-limit game with blinds of 100/200
    And the profile is "tda-2024"
    And the players are Ann, Bob, Cy, Di and Ed with 20000 each

  @board.extra-card
  Rule: A flop of four cards is mixed, and one of them is the next burn

    Scenario: Chance picks the flop, so the deck no longer gives it (TDA 39-A)
      Given the deck starts 2c 3c 4c 5c 6c 2d 3d 4d 5d 6d 7h 8h 9h Th Jh Qh Kh Ah As Ks Qs Js Ts 9s
      When Di, Ed, Ann and Bob call, Cy checks
      And the dealer reports an extra board card on the flop with 8h 9h Th Jh
      Then the irregularities are:
        | kind             | substantial action | outcome |
        | extra board card | yes                | play on |
      And the hand waits for the board on the flop

    Scenario: The card that is left over is the burn, so the turn is the same
      Given the deck starts 2c 3c 4c 5c 6c 2d 3d 4d 5d 6d 7h 8h 9h Th Jh Qh Kh Ah As Ks Qs Js Ts 9s
      And the board is Jh 8h Th
      When Di, Ed, Ann and Bob call, Cy checks
      And the dealer reports an extra board card on the flop
      And Bob, Cy, Di, Ed and Ann check
      Then the hand is legal
      And the ruling at "/boards/0" is ["Jh", "8h", "Th", "Qh"]

    Scenario: Of two turn cards the first plays, and the river comes from a new shuffle
      Given the deck starts 2c 3c 4c 5c 6c 2d 3d 4d 5d 6d 7h 8h 9h Th Jh Qh Kh Ah As Ks Qs Js Ts 9s
      When Di, Ed, Ann and Bob call, Cy checks, Bob, Cy, Di, Ed and Ann check
      And the dealer reports an extra board card on the turn
      And Bob, Cy, Di, Ed and Ann check
      Then the ruling at "/boards/0" is ["8h", "9h", "Th", "Qh", "??"]

    Scenario: Of two river cards the first plays
      Given the deck starts 2c 3c 4c 5c 6c 2d 3d 4d 5d 6d 7h 8h 9h Th Jh Qh Kh Ah As Ks Qs Js Ts 9s
      When Di goes all-in, Ed calls, Ann, Bob and Cy fold
      And the dealer reports an extra board card on the river
      Then the ruling at "/boards/0" is ["8h", "9h", "Th", "Qh", "Ah"]

    Scenario: A flop of four cannot be reported before the flop is due
      When Di calls
      And the dealer reports an extra board card on the flop
      Then the hand is refused at "/actions/1/street"

    Scenario: Five cards are reshuffled (WSOP 167)
      Given the deck starts 2c 3c 4c 5c 6c 2d 3d 4d 5d 6d 7h 8h 9h Th Jh Qh Kh Ah As Ks Qs Js Ts 9s
      And the board is As 8h Th
      When Di, Ed, Ann and Bob call, Cy checks
      And the dealer reports an extra board card on the flop with 5 cards
      And Bob, Cy, Di, Ed and Ann check
      Then the hand is legal
      And the hand waits for the board on the turn

  @board.burn
  Rule: A wrong burn is put right until somebody acts on the street

    Scenario: A tournament mixes a flop with no burn (TDA 39-B)
      Given the deck starts 2c 3c 4c 5c 6c 2d 3d 4d 5d 6d 7h 8h 9h Th Jh Qh Kh Ah As Ks Qs Js Ts 9s
      When Di, Ed, Ann and Bob call, Cy checks
      And the dealer reports no burn on the flop
      Then the hand waits for the board on the flop

    Scenario: A cash game puts right a flop that was still face down (WSOP 168)
      Given the profile is "wsop-cash-2026"
      And the deck starts 2c 3c 4c 5c 6c 2d 3d 4d 5d 6d 7h 8h 9h Th Jh Qh Kh Ah As Ks Qs Js Ts 9s
      When Di, Ed, Ann and Bob call, Cy checks
      And the dealer reports no burn on the flop
      Then the ruling at "/boards/0" is ["8h", "9h", "Th"]

    Scenario: A tournament mixes only a flop with no burn, and puts a second burn back
      Given the deck starts 2c 3c 4c 5c 6c 2d 3d 4d 5d 6d 7h 8h 9h Th Jh Qh Kh Ah As Ks Qs Js Ts 9s
      When Di, Ed, Ann and Bob call, Cy checks
      And the dealer reports an extra burn on the flop
      And Bob, Cy, Di, Ed and Ann check
      And the dealer reports no burn on the turn
      Then the ruling at "/boards/0" is ["8h", "9h", "Th", "Qh"]

    Scenario: With everybody all-in, a burn is put right until the pot is awarded (WSOP 169)
      Given the profile is "wsop-cash-2026"
      And the deck starts 2c 3c 4c 5c 6c 2d 3d 4d 5d 6d 7h 8h 9h Th Jh Qh Kh Ah As Ks Qs Js Ts 9s
      When Di goes all-in, Ed calls, Ann, Bob and Cy fold
      And the dealer reports no burn on the river
      Then the ruling at "/boards/0" is ["8h", "9h", "Th", "Qh", "Ah"]

    Scenario: After one check it stands, and one card is burned for the turn
      Given the deck starts 2c 3c 4c 5c 6c 2d 3d 4d 5d 6d 7h 8h 9h Th Jh Qh Kh Ah As Ks Qs Js Ts 9s
      When Di, Ed, Ann and Bob call, Cy checks, Bob checks
      And the dealer reports no burn on the flop
      And Cy, Di, Ed and Ann check
      Then the ruling at "/boards/0" is ["7h", "8h", "9h", "Jh"]

    Scenario: A cash game goes back to the turn that would have come (WSOP 126)
      Given the profile is "wsop-cash-2026"
      And the deck starts 2c 3c 4c 5c 6c 2d 3d 4d 5d 6d 7h 8h 9h Th Jh Qh Kh Ah As Ks Qs Js Ts 9s
      When Di, Ed, Ann and Bob call, Cy checks, Bob checks
      And the dealer reports no burn on the flop
      And Cy, Di, Ed and Ann check
      Then the ruling at "/boards/0" is ["7h", "8h", "9h", "Qh"]

    Scenario: After two burns, one of them is used again (WSOP 169)
      Given the profile is "wsop-cash-2026"
      And the deck starts 2c 3c 4c 5c 6c 2d 3d 4d 5d 6d 7h 8h 9h Th Jh Qh Kh Ah As Ks Qs Js Ts 9s
      When Di, Ed, Ann and Bob call, Cy checks, Bob checks
      And the dealer reports an extra burn on the flop
      And Cy, Di, Ed and Ann check
      Then the ruling at "/boards/0" is ["9h", "Th", "Jh", "Qh"]

    Scenario: In a tournament, the deal goes on from where two burns left it (TDA 39-B)
      Given the deck starts 2c 3c 4c 5c 6c 2d 3d 4d 5d 6d 7h 8h 9h Th Jh Qh Kh Ah As Ks Qs Js Ts 9s
      When Di, Ed, Ann and Bob call, Cy checks, Bob checks
      And the dealer reports an extra burn on the flop
      And Cy, Di, Ed and Ann check
      Then the ruling at "/boards/0" is ["9h", "Th", "Jh", "Kh"]

    Scenario: A turn with no burn is dealt as it should have been
      Given the profile is "wsop-cash-2026"
      And the deck starts 2c 3c 4c 5c 6c 2d 3d 4d 5d 6d 7h 8h 9h Th Jh Qh Kh Ah As Ks Qs Js Ts 9s
      When Di, Ed, Ann and Bob call, Cy checks, Bob, Cy, Di, Ed and Ann check
      And the dealer reports no burn on the turn with Jh
      Then the ruling at "/boards/0" is ["8h", "9h", "Th", "Qh"]

  @board.early-card
  Rule: A card dealt before the betting is finished does not play

    Scenario: The betting is finished first (TDA RP-5)
      Given the deck starts 2c 3c 4c 5c 6c 2d 3d 4d 5d 6d 7h 8h 9h Th Jh Qh Kh Ah As Ks Qs Js Ts 9s
      When Di, Ed, Ann and Bob call, Cy checks, Bob, Cy, Di and Ed check
      And the dealer reports an early card on the turn with Qh
      Then the irregularities are:
        | kind       | substantial action | outcome |
        | early card | yes                | play on |
      And it is Ann's turn

    Scenario: An early card that a player holds too fouls the deck
      Given the floor puts each mistake right at once
      And Di holds Qh Qd
      When Di and Ed call
      And the dealer reports an early card on the flop with Qh 7c 2s
      Then the hand is void

    Scenario: An early card that is noticed once the betting is finished is dealt again too
      Given the deck starts 2c 3c 4c 5c 6c 2d 3d 4d 5d 6d 7h 8h 9h Th Jh Qh Kh Ah As Ks Qs Js Ts 9s
      When Di, Ed, Ann and Bob call, Cy checks
      And the dealer reports an early card on the flop
      Then the ruling at "/next/waiting_for" is "board"

    Scenario: The streets before an early river stay as they were dealt
      Given the deck starts 2c 3c 4c 5c 6c 2d 3d 4d 5d 6d 7h 8h 9h Th Jh Qh Kh Ah As Ks Qs Js Ts 9s
      When Di, Ed, Ann and Bob call, Cy checks, Bob, Cy, Di, Ed and Ann check, Bob checks
      And the dealer reports an early card on the river
      And Cy, Di, Ed and Ann check
      Then the ruling at "/boards/0" is ["8h", "9h", "Th", "Qh", "??"]

    Scenario: It does not play even if the player who was due folds (WSOP 127)
      Given the deck starts 2c 3c 4c 5c 6c 2d 3d 4d 5d 6d 7h 8h 9h Th Jh Qh Kh Ah As Ks Qs Js Ts 9s
      When Di, Ed, Ann and Bob call, Cy checks, Bob bets 400, Cy calls, Di and Ed fold
      And the dealer reports an early card on the turn with Qh
      And Ann folds
      Then the hand waits for the board on the turn

    Scenario: Once somebody has acted on an early card, it plays
      Given the deck starts 2c 3c 4c 5c 6c 2d 3d 4d 5d 6d 7h 8h 9h Th Jh Qh Kh Ah As Ks Qs Js Ts 9s
      When Di, Ed, Ann and Bob call, Cy checks, Bob checks
      And the dealer reports an early card on the flop
      Then the ruling at "/boards/0" is ["8h", "9h", "Th"]

    @board.double
    Scenario: On a double board the flops stay, and both turns come from a new shuffle
      Given there is a double board
      And the deck starts 2c 3c 4c 5c 6c 2d 3d 4d 5d 6d 7h 8h 9h Th Jh Qh Kh Ah As Ks Qs Js Ts 9s
      When Di, Ed, Ann and Bob call, Cy checks, Bob checks
      And the dealer reports an early card on the turn
      And Cy, Di, Ed and Ann check
      Then the ruling at "/boards" is [["8h", "9h", "Th", "??"], ["Jh", "Qh", "Kh", "??"]]
