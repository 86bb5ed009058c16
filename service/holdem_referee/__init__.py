"""Rules on Texas Hold'em hands. `adjudicate`, `views`, `seat` and `rank` do in-process what the service does."""

from importlib import import_module
from typing import TYPE_CHECKING

from holdem_referee.version import __version__

if TYPE_CHECKING:
    from holdem_referee.documents import InvalidDocument, UnknownViewer, adjudicate, rank, views
    from holdem_referee.documents.adjudication import (
        Adjudication,
        AwardDict,
        CallOptionDict,
        DiscrepancyDict,
        IrregularityDict,
        KnockoutDict,
        LowDict,
        NextDict,
        NoteDict,
        OptionsDict,
        PotDict,
        RankedHandDict,
        Ranking,
        RuledActionDict,
        RuledPlayerDict,
        RuledPostDict,
        SeatedPlayerDict,
        Seating,
        ShowdownDict,
        ShowdownHandDict,
        StreetDict,
        UncalledDict,
        Views,
        ViolationDict,
        WagerRangeDict,
    )
    from holdem_referee.documents.hand import (
        ActionDict,
        ClaimDict,
        GameDict,
        Hand,
        HoldingDict,
        OccupantDict,
        PlayerDict,
        PostDict,
        PreviousDict,
        RakeDict,
        RankingRequest,
        RuledPositionsDict,
        RulesDict,
        SeatingRequest,
    )
    from holdem_referee.documents.seatings import seat
else:

    def __getattr__(name: str) -> object:
        # Loaded on first use, so that importing the core imports nothing else.
        if name in __all__:
            for source in ("hand", "adjudication", "", "seatings"):
                if found := getattr(import_module(f"{__name__}.documents.{source}".rstrip(".")), name, None):
                    return found
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


__all__ = [
    "ActionDict",
    "Adjudication",
    "AwardDict",
    "CallOptionDict",
    "ClaimDict",
    "DiscrepancyDict",
    "GameDict",
    "Hand",
    "HoldingDict",
    "InvalidDocument",
    "IrregularityDict",
    "KnockoutDict",
    "LowDict",
    "NextDict",
    "NoteDict",
    "OccupantDict",
    "OptionsDict",
    "PlayerDict",
    "PostDict",
    "PotDict",
    "PreviousDict",
    "RakeDict",
    "RankedHandDict",
    "Ranking",
    "RankingRequest",
    "RuledActionDict",
    "RuledPlayerDict",
    "RuledPositionsDict",
    "RuledPostDict",
    "RulesDict",
    "SeatedPlayerDict",
    "Seating",
    "SeatingRequest",
    "ShowdownDict",
    "ShowdownHandDict",
    "StreetDict",
    "UncalledDict",
    "UnknownViewer",
    "Views",
    "ViolationDict",
    "WagerRangeDict",
    "__version__",
    "adjudicate",
    "rank",
    "seat",
    "views",
]
