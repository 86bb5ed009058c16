"""One iPoker game."""

from contextlib import suppress
from datetime import datetime
from xml.etree.ElementTree import Element

from holdem_referee.histories import blinds
from holdem_referee.histories.builder import TranscriptBuilder
from holdem_referee.histories.formats.ipoker.header import Header, betting, read_header, variant
from holdem_referee.histories.formats.ipoker.rounds import SITS_OUT, read_rounds
from holdem_referee.histories.formats.ipoker.sessions import parse, part
from holdem_referee.histories.games import count_hole_cards, game_named, refuse_if_low_matters
from holdem_referee.histories.ledger import Ledger
from holdem_referee.histories.localised import money
from holdem_referee.histories.posts import name_posts
from holdem_referee.histories.records import Assumption, Record, UnreadableHandError, UnsupportedHandError, quoted
from holdem_referee.histories.transcript import Seat, Transcript
from holdem_referee.money import to_text

MISCOUNTED_ANTE = Assumption(
    "miscounted-ante",
    "The total given for a player who is all in, or whose bet is not called, lacks their ante or has it twice.",
)
BET_AS_WRITTEN = Assumption(
    "bet-as-written", "The total that the record gives for a player counts a raise in full, not the chips it adds."
)
FORFEITED_ANTE = Assumption(
    "forfeited-ante", "A player who antes and then sits out is not dealt in, and their ante stays in the pot."
)


def read(text: str, record: Record) -> Transcript:
    header_xml, game_xml = part(text)
    header = read_header(header_xml)
    record.table, record.currency = header.table, header.currency
    closed = "</game>" in game_xml
    game = parse(game_xml.partition("</game>")[0] + "</game>" if closed else _whole_rounds(game_xml))
    record.id, record.time = game.get("gamecode", "")[:40] or None, _time(game.findtext("general/startdate", ""))
    builder = TranscriptBuilder(record, "ipoker")
    hand, result = builder.hand, builder.hand.result
    named = variant(header.game)
    hand.variant = named or game_named("Omaha")
    hand.stakes.betting, result.uncalled = betting(header.game), header.uncalled
    result.ended, result.may_lack_play = True, not closed
    if header.tournament:
        builder.in_tournament(header.tournament)
        hand.settings = (("button_rule", "dead"),)
    else:
        hand.splits_to_the_cent, result.unwritten_rake = True, 10
    bets = _seat_players(game, builder)
    _count_pockets(game, hand, is_named=named is not None)
    read_rounds(game, builder)
    _forfeit_antes(builder, game, bets)
    _set_stakes(builder, header, game)
    if not hand.button:
        blinds.place_dead_button(hand)
    if not (hand.actions or hand.boards or result.won):
        _leave_open(hand)
    builder.seat_players()
    name_posts(hand)
    if named is None:
        refuse_if_low_matters(hand)
    _show_down(builder)
    if result.ended:
        _check_bets(hand, bets)
    return builder.finish()


def _whole_rounds(game_xml: str) -> str:
    rounds, end, _ = game_xml.rpartition("</round>")
    if "Pocket" not in rounds:
        raise UnreadableHandError("the record stops before it shows who was dealt in")
    return f"{rounds}{end}</game>"


def _time(text: str) -> str | None:
    """The date is spelt as the user's language has it. Only the day ever comes before the month."""
    text = text.strip()[:30]
    with suppress(ValueError):
        return datetime.fromisoformat(text.replace("/", "-")).isoformat()
    for spelling in ("%d-%b-%Y %H:%M:%S", "%d-%m-%Y %H:%M:%S", "%d-%m-%Y %H:%M"):
        with suppress(ValueError):
            return datetime.strptime(text.replace("/", "-").replace(".", "-"), spelling).isoformat()
    return None


def _seat_players(game: Element, builder: TranscriptBuilder) -> dict[Seat, int]:
    """Returns what each is said to have bet in all."""
    bets = {}
    for player in game.iterfind("general/players/player"):
        name, number = player.get("name"), player.get("seat", "")
        if not name:
            continue
        if not (number.isdecimal() and len(number) < 4):
            raise UnreadableHandError(f"{quoted(name)} has no seat of their own")
        seat = builder.add_seat(int(number), name, money(player.get("chips", "")), absent=True)
        if "bet" in player.attrib:
            bets[seat] = money(player.attrib["bet"])
        builder.pay(seat, money(player.get("win", "0")))
        if player.get("dealer") == "1":
            builder.set_button(seat.number)
        if builder.record.tournament and "1" in (player.get("rebuy"), player.get("addon")):
            builder.record.tournament.bought.add(name)
    return bets


def _count_pockets(game: Element, hand: Transcript, *, is_named: bool) -> None:
    """Each card that was dealt is written, if only as an X."""
    pockets = [len((dealt.text or "").split()) for dealt in game.iterfind("round/cards[@type='Pocket']")]
    count_hole_cards(hand, pockets)
    if min(pockets, default=0) > hand.variant.hole_cards:
        raise UnsupportedHandError(
            f"A game in which everybody is dealt {min(pockets)} cards is not {hand.variant.title}"
        )
    if not is_named and hand.variant.hole_cards not in pockets:
        raise UnsupportedHandError("The session does not name its game")


def _forfeit_antes(builder: TranscriptBuilder, game: Element, bets: dict[Seat, int]) -> None:
    """Only a player in the hand can post, so the ante of one who gets no cards counts as the house's."""
    hand = builder.hand
    antes = [post for post in hand.posts if post.kind == "ante"]
    if not antes:
        return
    away = {each.get("player") for each in game.iterfind("round/action") if each.get("type") in SITS_OUT}
    if not away:
        return
    away -= {dealt.get("player") for dealt in game.iterfind("round/cards")}
    away -= {action.player.name for action in hand.actions}
    for ante in antes:
        player = ante.player
        if player.name in away and hand.posted_by(player) == ante.amount == bets.get(player, ante.amount):
            hand.posts.remove(ante)
            bets.pop(player, None)
            builder.add_house_chips(ante.amount)
            builder.assume(FORFEITED_ANTE)


def _set_stakes(builder: TranscriptBuilder, header: Header, game: Element) -> None:
    hand = builder.hand
    blinds.name_all_in_posts(hand)
    small, big = game.findtext("general/smallblind"), game.findtext("general/bigblind")
    stakes = (money(small), money(big)) if small and big else header.stakes
    if stakes is None:
        blinds.size_from_posts(hand)
    else:
        builder.set_blinds(*stakes)
        if hand.stakes.betting == "fixed_limit":
            blinds.size_from_limit_bets(hand)
    # A player who missed both blinds posts them as one big blind.
    for later in [post for post in hand.posts if post.kind == "big_blind"][1:]:
        later.kind = "both_blinds"


def _leave_open(hand: Transcript) -> None:
    """The client may write a game only as far as its blinds. That does not show who was dealt in, or had to post."""
    hand.result.ended = False
    hand.posts.clear()
    for seat in hand.seats.values():
        seat.absent = False


def _show_down(builder: TranscriptBuilder) -> None:
    """No show is written: the record has the cards of those who showed."""
    hand, folded = builder.hand, builder.hand.folded()
    left = [seat for seat in hand.players if seat not in folded]
    for seat in left if len(left) > 1 and hand.boards and len(hand.boards[0]) == 5 else []:
        if seat.cards:
            builder.show(seat, seat.cards)


def _check_bets(hand: Transcript, bets: dict[Seat, int]) -> None:
    ledger = Ledger(hand)
    for action in hand.actions:
        ledger.enter(action)
    ledger.close()
    for seat, bet in bets.items():
        paid = ledger.put_in[seat.index] if seat.index >= 0 else 0
        if bet in (paid, paid - ledger.uncalled):
            continue
        ante = sum([post.amount for post in hand.posts if post.player is seat and post.kind == "ante"])
        written = [action.amount or action.added or 0 for action in hand.actions if action.player is seat]
        uncalled = ledger.uncalled if seat is ledger.leader else 0
        if (uncalled or paid == seat.stack) and ante in (abs(paid - bet), paid - uncalled - bet):
            hand.assumed.append(MISCOUNTED_ANTE)
        elif paid < bet <= hand.posted_by(seat) + sum(written):
            hand.assumed.append(BET_AS_WRITTEN)
        else:
            sums = f"is said to bet {to_text(bet)} in all, and their actions add up to {to_text(paid)}"
            hand.contradict(f"{quoted(seat.name)} {sums}")
