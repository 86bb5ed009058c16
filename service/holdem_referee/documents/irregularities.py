"""From an irregularity's entry in `actions` to the core's, with the checks between its fields."""

from typing import Final

from holdem_referee.documents.faults import Faults, Path
from holdem_referee.documents.values import Members
from holdem_referee.rules.hand import BOARD_SIZES, STREETS, Irregularity

_ON_THE_BOARD: Final = ("extra_board_card", "no_burn", "extra_burn", "early_card")
_NEEDS: Final = {"exposed_card": "player", "wrong_card_count": "player", "voided": "reason"} | dict.fromkeys(
    _ON_THE_BOARD, "street"
)
_ONLY_WITH: Final[dict[str, tuple[str, ...]]] = {
    "card": ("exposed_card",),
    "count": ("wrong_card_count", "extra_board_card"),
}
_ONLY_IN_PLAY: Final = ("amount", "added", "chips", "shown_to", "floor")


def irregularity_of(entry: Members, player: int, path: Path, faults: Faults) -> Irregularity:
    kind: str = entry.get("kind", "")

    def refuse(field: str, detail: str) -> None:
        if not faults.within((*path, field)):
            faults.add((*path, field), detail)

    found = Irregularity(player, kind)
    found.cards, found.reason = entry.get("cards"), entry.get("reason")
    found.card, found.count = entry.get("card"), entry.get("count")
    if not kind:
        refuse("kind", "An irregularity needs its `kind`.")
    elif kind in _NEEDS and _NEEDS[kind] not in entry:
        refuse(_NEEDS[kind], f"An irregularity of the kind `{kind}` needs its `{_NEEDS[kind]}`.")
    for field in entry:
        if field in _ONLY_IN_PLAY:
            refuse(field, f"An irregularity has no `{field}`.")
        elif kind and field in _ONLY_WITH and kind not in _ONLY_WITH[field]:
            refuse(field, f"`{field}` is only for the kind `{'` or `'.join(_ONLY_WITH[field])}`.")
    if kind in _ON_THE_BOARD and "street" in entry:
        found.street = street = STREETS.index(entry["street"])
        size = BOARD_SIZES[street] - BOARD_SIZES[street - 1]
        if not street:
            refuse("street", "Name the street whose cards went wrong: flop, turn or river.")
        elif kind == "extra_board_card" and found.count is not None and found.count <= size:
            refuse("count", f"That is not too many for the {STREETS[street]}, which has {size}.")
    return found


def check_play(entry: Members, path: Path, faults: Faults) -> None:
    """An action of a player's has none of an irregularity's own fields."""
    for field in ("kind", "card", "count"):
        if field in entry and "action" in entry:
            faults.add((*path, field), f'`{field}` is only for `"action": "irregularity"`.')
