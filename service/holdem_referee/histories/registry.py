"""The formats that can be read. A site is one line here, one module in `formats/`, and one example file."""

from typing import NamedTuple


class Format(NamedTuple):
    """`mark` is a pattern for the start of a line, or in JSON for a key. The first mark in a file tells its format."""

    name: str
    title: str
    example: str  # in examples/histories/
    mark: str
    module: str | None = None  # in formats/, if it is not called `name`
    is_json: bool = False
    ids_unique: bool = True  # False where hand numbers start again in each session


_DOCUMENT_KEY = r'"(?:button|big_blind)"\s*+:|"actions"\s*+:\s*+\[\s*+\{\s*+"(?:player"|action"\s*+:\s*+"[a-z])'
_PHH_KEY = r"""["']?(?:variant|starting_stacks|blinds_or_straddles)["']?[ \t]*+="""
_POKERSTARS = r"(?i:PokerStars (?:Zoom |Home Game |Home Game Zoom )?(?:Hand|Game)) #\w{1,30}:"
_IPOKER = r"(?:<\?xml[^>]{0,99}>)?(?:<session sessioncode|<root>\s{0,40}<general>|<game gamecode)"
# Each alternative starts with a letter, which lets a search skip ahead.
_WPN = r"Game started at: |Game Hand #\d{1,20} - (?!\d{4}-)|Hand #\d{1,20} - (?!\d{4}-)"
_POKERNOW = r'(?i:(?:(?:entry|at|order)"? ?[,;\t|] ?"?){2}(?:entry|at|order)\b)|-- starting hand #'

_FORMATS = (
    Format("json", "hand documents in JSON", "hands.jsonl", _DOCUMENT_KEY, "native", is_json=True),
    Format("phh", "PHH", "hands.phhs", _PHH_KEY, ids_unique=False),
    Format("ohh", "Open Hand History", "hands.ohh", r'"(?:ohh|spec_version|dealer_seat)"\s*+:', is_json=True),
    Format("pokerstars", "PokerStars", "pokerstars.txt", _POKERSTARS),
    Format("ggpoker", "GGPoker", "ggpoker.txt", r"(?i:Poker Hand) #\w{1,30}:", "pokerstars"),
    Format("ipoker", "iPoker", "ipoker.xml", _IPOKER),
    Format("pokernow", "PokerNow", "pokernow.csv", _POKERNOW, ids_unique=False),
    Format("pokernow_json", "PokerNow's JSON", "pokernow.json", r'"handVersion"\s*+:', is_json=True, ids_unique=False),
    Format("partypoker", "partypoker", "partypoker.txt", r"\x00?\*{5} Hand History [Ff]or Game "),
    Format("888", "888poker", "888.txt", r"\*{5} (?!Betfair)[\w. -]{1,40} Hand History for Game ", "poker888"),
    Format("winamax", "Winamax", "winamax.txt", r"Winamax Poker - [^\n]{1,300} - HandId: "),
    Format("wpn", "Winning Poker Network", "wpn.txt", _WPN),
    Format("ignition", "Ignition (Bovada, Bodog)", "ignition.txt", r"(?:Ignition|Bovada|Bodog)[\w. ]{0,10} Hand #"),
)

REGISTRY = {format.name: format for format in _FORMATS}
FORMATS = tuple(REGISTRY)
