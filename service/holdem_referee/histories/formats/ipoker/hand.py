"""One iPoker game, as a hand document."""

from contextlib import suppress
from datetime import datetime
from xml.etree.ElementTree import Element

from holdem_referee.histories.formats.ipoker.header import Header, betting, read_header
from holdem_referee.histories.formats.ipoker.rounds import read_rounds
from holdem_referee.histories.formats.ipoker.sessions import parse, part
from holdem_referee.histories.records import Amount, Document, Record, Tournament, UnreadableHandError, quoted
from holdem_referee.histories.sites import blinds
from holdem_referee.histories.sites.dead_button import place_dead_button
from holdem_referee.histories.sites.localised import money
from holdem_referee.histories.sites.unwritten import A_TENTH, settle
from holdem_referee.histories.transcript import payouts
from holdem_referee.histories.transcript.assembly import play_out, set_table
from holdem_referee.histories.transcript.dealing import take_seat
from holdem_referee.histories.transcript.ledger import Ledger
from holdem_referee.histories.transcript.stakes import settle_limit_stakes
from holdem_referee.histories.transcript.telling import Move, Seat, Transcript
from holdem_referee.histories.values import new_document
from holdem_referee.rules.ruling import COMPLETE


def read(text: str, record: Record) -> Document:
    header_xml, game_xml = part(text)
    header = read_header(header_xml)
    record.table, record.currency = header.table, header.currency
    closed = "</game>" in game_xml
    game = parse(game_xml.partition("</game>")[0] + "</game>" if closed else _whole_rounds(game_xml))
    record.id, record.time = game.get("gamecode", "")[:40] or None, _time(game.findtext("general/startdate", ""))
    hand = Transcript({"betting": betting(header.game)}, splits_to_the_cent=not header.tournament)
    hand.tournament = Tournament(header.tournament) if header.tournament else None
    bets = _seat_players(game, hand)
    read_rounds(game, hand)
    _set_stakes(hand, header, game)
    if not hand.button:
        place_dead_button(hand)
    document = new_document(record)
    if hand.tournament:
        document["rules"]["button_rule"] = "dead"
    seats = set_table(document, hand)
    if closed or _is_played_out(document, hand, seats):
        _show_down(hand, seats)
        _check_bets(document, hand, seats, bets)
        settle(document, hand, seats, uncalled=header.uncalled, most_rake=A_TENTH)
    else:
        hand.won.clear()
    play_out(document, hand, seats, record)
    return document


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


def _seat_players(game: Element, hand: Transcript) -> dict[str, Amount]:
    """Returns what each is said to have bet in all."""
    bets = {}
    for player in game.iterfind("general/players/player"):
        name, number = player.get("name"), player.get("seat", "")
        if not name:
            continue
        if name in hand.seats or not (number.isdecimal() and len(number) < 4):
            raise UnreadableHandError(f"{quoted(name)} has no seat of their own")
        take_seat(hand, Seat(int(number), name, money(player.get("chips", "")), absent=True))
        if "bet" in player.attrib:
            bets[name] = money(player.attrib["bet"])
        if won := money(player.get("win", "0")):
            hand.won[name] = won
        if player.get("dealer") == "1":
            hand.button = int(number)
        if hand.tournament and "1" in (player.get("rebuy"), player.get("addon")):
            hand.tournament.bought.add(name)
    return bets


def _set_stakes(hand: Transcript, header: Header, game: Element) -> None:
    blinds.name_all_in_posts(hand)
    small, big = game.findtext("general/smallblind"), game.findtext("general/bigblind")
    stakes = (money(small), money(big)) if small and big else header.stakes
    if stakes is None:
        blinds.size_from_posts(hand)
    else:
        hand.game.update(small_blind=stakes[0], big_blind=stakes[1])
        if hand.game["betting"] == "fixed_limit":
            settle_limit_stakes(hand)
    # A player who missed both blinds posts them as one big blind.
    later_big = [place for place, post in enumerate(hand.posts) if post.kind == "big"][1:]
    for place in later_big:
        hand.posts[place] = hand.posts[place]._replace(kind="both")


def _is_played_out(document: Document, hand: Transcript, seats: list[Seat]) -> bool:
    """The result heads a game, so it is there even if the last rounds are lost."""
    trial = {**document, "game": dict(hand.game), "metadata": {}}
    played = Transcript(hand.game, seats=hand.seats, moves=hand.moves, boards=hand.boards)
    play_out(trial, played, seats, Record(None, 0, 1))
    ruling = payouts.consult(trial)
    return ruling is not None and (ruling.status == COMPLETE or (ruling.betting_over and len(ruling.boards[0]) == 5))


def _show_down(hand: Transcript, seats: list[Seat]) -> None:
    """No show is written: the record has the cards of those who showed."""
    folded = {move.player for move in hand.moves if move.word == "fold"}
    left = [seat for seat in seats if seat.name not in folded]
    if len(left) > 1 and hand.boards and len(hand.boards[0]) == 5:
        hand.moves += [Move(seat.name, "show", "river", cards=seat.cards) for seat in left if seat.cards]


def _check_bets(document: Document, hand: Transcript, seats: list[Seat], bets: dict[str, Amount]) -> None:
    ledger = Ledger(document, seats)
    for move in hand.moves:
        ledger.enter(move)
    for name, bet in bets.items():
        if (paid := ledger.put_in.get(name, 0)) != bet and paid - ledger.lead() != bet:
            hand.contradict(f"{quoted(name)} is said to bet {bet} in all, and their actions add up to {paid}")
