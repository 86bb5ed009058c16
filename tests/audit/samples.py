"""Small hands and histories for the audit's tests, and short ways to audit them."""

import csv
import io
import json
import sys
import zipfile
from functools import partial
from html.parser import HTMLParser
from pathlib import Path
from xml.etree import ElementTree

from click.testing import CliRunner

from holdem_referee.audit.house_options import load_house, with_options
from holdem_referee.audit.job import Job
from holdem_referee.audit.results import Results
from holdem_referee.audit.run import write_audit
from holdem_referee.audit.sources import Source
from holdem_referee.cli import main
from holdem_referee.documents.house import House

COMMAND = (sys.executable, "-m", "holdem_referee")
MARKUP = "<img src=x onerror=alert(1)>"

STARS = """\
PokerStars Hand #{id}:  Hold'em No Limit ($0.50/$1.00 USD) - 2024/03/01 20:{minute:02}:00 ET
Table 'Larch' 6-max Seat #1 is the button
Seat 1: Ann ($100 in chips)
Seat 2: Bob ($100 in chips)
Seat 3: Cy ($100 in chips)
Bob: posts small blind $0.50
Cy: posts big blind $1
*** HOLE CARDS ***
Ann: raises $9 to $10
Bob: folds
Cy: calls $9
*** FLOP *** [2c 7d Jh]
Cy: checks
Ann: bets $5
Cy: folds
Uncalled bet ($5) returned to Ann
Ann collected ${won} from pot
*** SUMMARY ***
Total pot $20.50 | Rake ${rake}
Board [2c 7d Jh]
Seat 1: Ann (button) collected (${won})
Seat 2: Bob (small blind) folded before Flop
Seat 3: Cy (big blind) folded on the Flop

"""
PHH = """\
[{table}]
variant = '{variant}'
antes = [0, 0, 0]
blinds_or_straddles = [1, 2, 0]
min_bet = 2
starting_stacks = [200, 200, 200]
actions = ['d dh p1 ????', 'd dh p2 ????', 'd dh p3 {cards}', 'p3 cbr {raise_to}', 'p1 f', 'p2 f']
hand = {id}
players = ['Bob', 'Cy', 'Ann']
finishing_stacks = [199, 198, 203]

"""


def stars(id=500, minute=0, won="19.48", rake="1.02"):
    return STARS.format(id=id, minute=minute, won=won, rake=rake)


def phh(id=1, raise_to=6, cards="AsQs", variant="NT", table=None):
    return PHH.format(id=id, raise_to=raise_to, cards=cards, variant=variant, table=id if table is None else table)


def many_phh(count):
    """Every hundredth hand is illegal."""
    return "".join(phh(id, raise_to=6 if id % 100 else 3) for id in range(1, count + 1))


def hand(raise_to=6, raiser="Ann", **fields):
    """The button raises at 1/2 and wins the blinds, which is claimed unless the hand is made another one."""
    if raise_to >= 4 and fields.keys().isdisjoint({"actions", "game", "players", "button"}):
        fields.setdefault("claimed", {"won": {raiser: 5}})
    return {
        "game": {"small_blind": 1, "big_blind": 2},
        "button": 1,
        "players": [{"name": name, "stack": 200} for name in (raiser, "Bob", "Cy")],
        "actions": [
            {"player": raiser, "action": "raise", "amount": raise_to},
            {"player": "Bob", "action": "fold"},
            {"player": "Cy", "action": "fold"},
        ],
        **fields,
    }


def lines(*documents):
    return "".join(json.dumps(document) + "\n" for document in documents)


def zipped(members):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return data.getvalue()


def report_of(*files, house=None, profile=None, rules=None, rake=None, **job):
    """The report's text."""
    data = [file.encode() if isinstance(file, str) else file for file in files]
    sources = [Source(f"file-{number}", partial(io.BytesIO, one)) for number, one in enumerate(data)]
    house = with_options(
        load_house(house.encode()) if house else House(),
        profile,
        rules and json.dumps(rules),
        rake and json.dumps(rake),
    )
    output = io.BytesIO()
    with Results(Job(house, **job)) as results:
        write_audit(sources, results, output)
    return output.getvalue().decode("utf-8-sig")


def audit(*files, detail="all", **options):
    return json.loads(report_of(*files, detail=detail, **options))


def outcomes(*files, **options):
    return [hand["outcome"] for hand in audit(*files, **options)["hands"]]


def run(*arguments, input=None):
    return CliRunner().invoke(main, [str(argument) for argument in arguments], input=input, catch_exceptions=False)


def write(name, content):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
    return name


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.text = set(), [], ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.attributes += attrs

    def handle_data(self, data):
        self.text += data


def as_read(report, text):
    """What a reader of this kind of report sees."""
    match report:
        case "html":
            return Page(text).text
        case "junit":
            return "\n".join(
                " ".join([*one.attrib.values(), one.text or ""]) for one in ElementTree.fromstring(text).iter()
            )
        case "csv":
            return "\n".join(cell for row in csv.reader(io.StringIO(text)) for cell in row)
    return text
