"""The one door to the core: JSON values in, JSON values out."""

from holdem_referee.documents.adjudication import Adjudication, Views
from holdem_referee.documents.faults import Fault, InvalidDocument, UnknownViewer, quoted, suggestion
from holdem_referee.documents.rankings import rank
from holdem_referee.documents.reading import read_hand
from holdem_referee.documents.writing import write_adjudication, write_view
from holdem_referee.rules.hand import ContradictionError, Hand
from holdem_referee.rules.privacy import SPECTATOR
from holdem_referee.rules.replay import replay, replay_views
from holdem_referee.rules.ruling import Ruling

__all__ = ["Fault", "InvalidDocument", "UnknownViewer", "adjudicate", "judge", "rank", "views", "write_ruling"]


def adjudicate(
    document: object, *, include_options: bool = False, viewer: str | None = None, spectator: bool = False
) -> Adjudication:
    """Rule on a hand document, as `POST /v1/adjudications` does.

    An amount may be an int, a Decimal, a decimal string or a float, which is read as it prints. In the result it is
    an int, or a float that prints as the exact amount.

    `viewer` leaves out the cards that one player has not seen, and `spectator` all that are not face up.

    A hand that breaks the rules of poker is returned with `"legal": False`. Raises InvalidDocument if the document
    is not a hand, and UnknownViewer if `viewer` is not one of its players.
    """
    return write_adjudication(_replay(read_hand(document), include_options, viewer, spectator), include_options)


def views(document: object, *, include_options: bool = False) -> Views:
    """The house's adjudication, each player's view and the spectator's, as `POST /v1/views` gives them.

    The views share their unchanged parts, so copy one before changing it. Raises InvalidDocument.
    """
    hand = read_hand(document)
    rulings = replay_views(hand, with_options=include_options)
    try:
        house = write_adjudication(next(rulings), include_options)
        public = write_adjudication(next(rulings), include_options)
        players = {player.name: write_view(next(rulings), public) for player in hand.players}
    except ContradictionError as error:
        raise InvalidDocument([Fault.at(error.path, error.detail)]) from None
    return {"house": house, "players": players, "spectator": public}


def judge(document: object, *, viewer: str | None = None, spectator: bool = False) -> Ruling:
    """The core's ruling, for callers that write out few of the hands that they judge. Raises as `adjudicate` does."""
    return _replay(read_hand(document), False, viewer, spectator)


def write_ruling(ruling: Ruling, *, include_options: bool = False) -> Adjudication:
    return write_adjudication(_replay(ruling.hand, True, None) if include_options else ruling, include_options)


def _replay(hand: Hand, with_options: bool, viewer: str | None, spectator: bool = False) -> Ruling:
    if spectator and viewer is not None:
        raise UnknownViewer("Ask for a viewer or for a spectator, not both.")
    seen_by = SPECTATOR if spectator else None if viewer is None else _number(hand, viewer)
    try:
        return replay(hand, with_options=with_options, viewer=seen_by)
    except ContradictionError as error:
        raise InvalidDocument([Fault.at(error.path, error.detail)]) from None


def _number(hand: Hand, viewer: str) -> int:
    names = [player.name for player in hand.players]
    if viewer not in names:
        raise UnknownViewer(f"The viewer {quoted(viewer)} is not one of the players.{suggestion(viewer, names)}")
    return names.index(viewer)
