"""The checks of a pot that is halved, between high and low or between two boards, and of the cards that play."""

import re

from holdem_referee.cards.variants import HIGH, LOW
from holdem_referee.documents.adjudication import AwardDict, LowDict, PotDict
from holdem_referee.scenarios import data_tables
from holdem_referee.scenarios.errors import StepError, expect
from holdem_referee.scenarios.language.forms import choice, part, then
from holdem_referee.scenarios.phrases.payouts import expect_names, whole_pot
from holdem_referee.scenarios.phrases.showdown import hand_of
from holdem_referee.scenarios.play import Play
from holdem_referee.scenarios.words import Amount, exact, write_amount, write_cards, write_ordinal

choice("side", {"high": HIGH, "low": LOW})


class Half:
    """A side or a board of some pots."""

    def __init__(self, pots: list[PotDict], side: str | None = None, board: int | None = None) -> None:
        self.name = f"the {side}" if board is None else f"the {write_ordinal(board)} board"
        self.awards_by_pot: list[list[AwardDict]] = [
            [one for one in pot["awards"] if (one["side"] == side if side else one["board"] == board)] for pot in pots
        ]


@part("half", "the {side} [half|hand|pot]", "the {side} [half] of {prize}")
def side_of(play: Play, side: str, prize: list[PotDict] | None = None) -> Half:
    """Of every pot, unless one is named."""
    return Half(prize or whole_pot(play), side=side)


@part("half", "the {ordinal} board [of {prize}]")
def board_of(play: Play, ordinal: int, prize: list[PotDict] | None = None) -> Half:
    return Half(prize or whole_pot(play), board=ordinal)


@then("{who} wins {half}", "{half} (goes to|is awarded to|is won by) {who}", example="Ann wins the low")
def wins_half(play: Play, who: str, half: Half) -> None:
    """Alone."""
    _goes_to(play, [who], half)


@then(
    "{players} (split|tie for) {half}",
    "{half} is split (between|by|among) {players}",
    example="Ann and Bob split the low",
)
def split_half(play: Play, players: list[str], half: Half) -> None:
    if len(set(players)) < 2:
        raise StepError(f"it takes two players to split {half.name}")
    _goes_to(play, players, half)


def _goes_to(play: Play, names: list[str], half: Half) -> None:
    for awards in half.awards_by_pot:
        expect_names(f"{half.name} goes to", names, (award["player"] for award in awards))
    play.winners.update(names)


@then("{who} wins {amount} (for|from|on) {half}", example="Ann wins 50 for the low")
def wins_from_half(play: Play, who: str, amount: Amount, half: Half) -> None:
    play.player(who)
    found = sum(exact(one["amount"]) for awards in half.awards_by_pot for one in awards if one["player"] == who)
    expect(f"{who}'s share of {half.name}", write_amount(amount), write_amount(found))
    play.winners.update([who] if found else [])


@then("{who} wins (boards|the high and the low|ways)", example="Ann wins both boards")
def scoops(play: Play, who: str, text: str) -> None:
    """Or "both ways", which needs a low. "Ann scoops" holds with or without one."""
    pots = whole_pot(play)
    boards = [Half(pots, board=board) for board in range(max(len(play.so_far()["boards"]), 2))]
    for half in boards if text.lower().endswith("boards") else [Half(pots, HIGH), Half(pots, LOW)]:
        _goes_to(play, [who], half)


@then("{players} (is|gets) quartered", example="Ann is quartered")
def quartered(play: Play, players: list[str]) -> None:
    """In the main pot, they share one half with one other player, and have nothing of the other half."""
    halves: dict[tuple[int, str], list[str]] = {}
    for award in (award for pot in whole_pot(play)[:1] for award in pot["awards"]):
        halves.setdefault((award["board"], award["side"]), []).append(award["player"])
    for name in players:
        if len(halves) != 2 or [len(names) for names in halves.values() if name in names] != [2]:
            raise StepError(f"{name} wins {write_amount(play.result(name).won)}, and is not quartered")
    play.winners.update(players)


@then("there is no low", "nobody (has|makes|wins) a low", example="there is no low")
def no_low(play: Play) -> None:
    """No pot has a low half."""
    lows = [award["player"] for awards in Half(whole_pot(play), LOW).awards_by_pot for award in awards]
    expect_names("the low goes to", [], lows)


@then("{who} (has|makes) no low", "{who} does not (has|make) a low", example="Ann has no low")
def has_no_low(play: Play, who: str) -> None:
    hand = hand_of(play, who, "best_five", "low")
    if hand["best_five"] is None:
        raise StepError(f"{who}'s hand is not known")
    expect("the low", "none", hand["low"]["description"] if hand["low"] else "none")


@part("lower_rank", "- {count}")
def lower_rank(play: Play, count: int) -> int:
    return count


@part("low_ranks", "[{count} [{lower_rank+}]] low", example="a low, a seven low, an 8-6 low, a 7-4-3-2-A low")
def low_ranks(play: Play, count: int | None = None, lower_rank: list[int] | None = None) -> str:
    ace = "A" if re.search(r"\d\W*a lo", play.text, re.IGNORECASE) else ""  # the grammar passes over it as an article
    return "".join(map(str, [count or "", *(lower_rank or ())])) + ace


@then("{who} (has|makes|shows) {low_ranks} [with {five:run}]", example="Ann has a 7-4-3-2-A low")
def has_low(play: Play, who: str, low_ranks: str, five: list[str] | None = None) -> None:
    """At the showdown, on the first board. The ranks and the cards are listed from the top."""
    best = _low_of(play, who)["best_five"]
    if not "".join(card[:1] for card in best).startswith(low_ranks):
        expect("the low", f"to start {'-'.join(low_ranks)}", write_cards(best))
    if five and data_tables.five_key(five) != data_tables.five_key(best):
        expect("the low", write_cards(five), write_cards(best))


@then("{who} (plays|uses) {cards} [for {side}]", example="Ann plays As Kd")
def plays(play: Play, who: str, cards: list[str], side: str = HIGH) -> None:
    """The hole cards that are in their best five, on the first board."""
    hand = hand_of(play, who, "best_five")
    five = _low_of(play, who)["best_five"] if side == LOW else hand["best_five"] or []
    played = sorted(card for card in hand["cards"] if card in five)
    expect(f"{who} plays", write_cards(sorted(cards)), write_cards(played) or "no hole card")


def _low_of(play: Play, name: str) -> LowDict:
    if (low := hand_of(play, name, "low")["low"]) is None:
        raise StepError(f"{name} has no low")
    return low
