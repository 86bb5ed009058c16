"""What comes before and between the rounds of betting: posts and cards."""

from holdem_referee.scenarios.answer import Fact
from holdem_referee.scenarios.errors import StepError, expect
from holdem_referee.scenarios.language.forms import choice, given, then
from holdem_referee.scenarios.phrases.turns import street_reached
from holdem_referee.scenarios.play import DETAILS, Play
from holdem_referee.scenarios.words import Amount, exact, read_cards, write_amount, write_cards

POSTS = {
    "a small blind": "small_blind",
    "a big blind": "big_blind",
    "an ante": "ante",
    "a straddle": "straddle",
    "a live blind": "live",
    "a dead blind": "dead",
}
_ON_THE_BOARD = {"flop": slice(0, 3), "turn": slice(3, 4), "river": slice(4, 5)}

choice("post", POSTS)


@given(
    "{who} posts {post} [[of] {amount}]",
    "{who} posts {amount} {post}",
    example="Di posts a straddle of 4",
    stage=DETAILS,
)
def post(play: Play, who: str, post: str, amount: Amount | None = None) -> None:
    """Blinds and antes are posted for you, unless you state one: then state them all."""
    stated = {} if amount is None else {"amount": amount}
    play.hand["posts"] = [*play.listed("posts"), {"player": who, "type": post, **stated}]


@then("{players} [each] posts {post} [[of] {amount}]", "{players} [each] posts {amount} [{post}]",
      example="Bob has posted the small blind")  # fmt: skip
def has_posted(play: Play, players: list[str], post: str = "", amount: Amount | None = None) -> None:
    posts = play.answer.confirming(Fact.CHIPS)["posts"]
    for name in players:
        found = [exact(each["amount"]) for each in posts if each["player"] == name and post in ("", each["type"])]
        if not found:
            raise StepError(f"{name} has posted no {post.replace('_', ' ') or 'chips'}")
        expect(f"{name}'s post", write_amount(sum(found) if amount is None else amount), write_amount(sum(found)))


@then("{players} [each] (has|gets) {count} cards [each]", example="everyone has 2 cards")
def card_count(play: Play, players: list[str], count: int) -> None:
    held = {each["name"]: len(each["cards"]) for each in play.answer.whole("the cards dealt")["players"]}
    for name in players:
        expect(f"{name}'s cards", count, held.get(name))


@then("the board has {count} cards", "there is {count} (board|cards on the board)", example="the board has 3 cards")
def board_count(play: Play, count: int) -> None:
    """As many as the street in play has."""
    expect("the cards on the board", count, {"preflop": 0, "flop": 3, "turn": 4}.get(street_reached(play), 5))


@given("{who} straddles [[to|for] {amount}]", example="UTG straddles to 4", stage=DETAILS)
def straddle(play: Play, who: str, amount: Amount | None = None) -> None:
    post(play, who, "straddle", amount)


@given(
    "{who} (has|is holding|gets) [the cards] {cards}",
    "{who}'s (cards|hand) is {cards}",
    example="Ann holds As Qs",
    stage=DETAILS,
    seats=True,
)
def hole_cards(play: Play, who: str, cards: list[str]) -> None:
    if play.table.dealt_by.get(who) is play.step:
        raise StepError(f"{who} is named twice")
    play.player(who)["cards"], play.table.dealt_by[who] = cards, play.step
    play.table.pairs.pop(who, None)


@given("{who} (has|gets) pocket {rank}", example="Ann has pocket aces", stage=DETAILS, seats=True, only_given=True)
def pocket_pair(play: Play, who: str, rank: str) -> None:
    """The checks must hold whatever the suits are."""
    play.player(who).pop("cards", None)
    play.table.pairs[who] = rank


@given("the board [is|comes [out]|shows|is dealt|of] {cards}", example="the board is Js 7s 2d 3c Ks")
def board(play: Play, cards: list[str]) -> None:
    play.hand.pop("boards", None)
    play.hand["board"] = cards


@given(
    "the {street:dealt_street} [card] [is|comes [out|down]|is dealt|of] {cards}",
    "the dealer deals the {street:dealt_street} [of] {cards}",
    example="the flop comes Js 7s 2d",
)
def street_cards(play: Play, street: str, cards: list[str]) -> None:
    places, dealt = _ON_THE_BOARD[street], read_cards(str(play.hand.get("board")))
    if len(cards) != places.stop - places.start:
        raise StepError(f"{write_cards(cards)} is not a {street}: the flop has three cards, the turn and river one")
    if len(dealt) < places.start:
        raise StepError(f"state the cards that come before the {street} first")
    dealt[places] = cards
    board(play, dealt)


@given(
    "the {street:dealt_street} (is dealt|comes)",
    "the dealer deals the {street:dealt_street}",
    example="the flop is dealt",
)
def street_dealt(play: Play, street: str) -> None:
    """It changes nothing: the betting goes on without the cards."""


@given("the turn and river (is|comes) {cards}", example="the turn and river are 3c Ks")
def last_two_cards(play: Play, cards: list[str]) -> None:
    street_cards(play, "turn", cards[:1])
    street_cards(play, "river", cards[1:])


@given("the boards is {run...}", example="the boards are Js 7s 2d 3c Ks and Js 7s 2d 9h 9d")
def boards(play: Play, run: list[list[str]]) -> None:
    play.hand.pop("board", None)
    play.hand["boards"] = run


@given("the players agree to {count} runs", example="the players agree to 2 runs")
def runs(play: Play, count: int) -> None:
    play.hand["runs"] = count


@given("the deck starts [with] {cards}", example="the deck starts Kc Qc Ac Kd Qd Ad")
def deck(play: Play, cards: list[str]) -> None:
    play.hand["deck"] = cards
