"""Writes the generated parts of the docs: `python -m tools.reference`, from the root of the repository."""

import inspect
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any, get_args

from holdem_referee.documents.schemas.house_rules import RulesSchema
from holdem_referee.reporting.words import listed
from holdem_referee.rules.catalogue import CATALOGUE
from holdem_referee.rules.profiles import GENERAL_PROFILES, SITE_PROFILES, Settings
from holdem_referee.scenarios import phrases  # noqa: F401  (fills the grammar)
from holdem_referee.scenarios.data_tables import COLUMNS
from holdem_referee.scenarios.language.forms import FORMS, Form, Keyword
from holdem_referee.scenarios.language.tokens import KINDS
from holdem_referee.scenarios.language.vocabulary import FILLERS, SYNONYMS
from holdem_referee.scenarios.library import rule_reference

DOCS = Path(__file__).parents[1] / "docs"
MARK = "<!-- The rest of this page is written by `python -m tools.reference`. -->\n"


def _table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [f"| {' | '.join(row)} |" for row in (header, *rows)]
    return "\n".join([lines[0], "|" + "---|" * len(header), *lines[1:]])


def _code(value: object) -> str:
    return f"`{str(value).lower() if isinstance(value, bool) else value}`"


def _link(rule: str) -> str:
    return f"[`{rule}`](#{rule.replace('.', '')})"


def _rules() -> Iterator[str]:
    yield "## Profiles"
    general = GENERAL_PROFILES.values()
    yield _table(
        ["Setting", *map(_code, GENERAL_PROFILES)],
        ([_code(name), *(_code(getattr(each, name)) for each in general)] for name in Settings._fields),
    )
    yield "### Site profiles"
    yield _table(
        ["Profile", "Where it departs from `online`"],
        ([_code(site), _departures(settings)] for site, settings in SITE_PROFILES.items()),
    )
    yield "## Settings"
    yield _table(["Setting", "Meaning", "Rules"], map(_setting, Settings._fields))
    for topic, rules in groupby(rule_reference(), key=lambda rule: rule["topic"]):
        yield f"## {topic}"
        for rule in rules:
            yield from _rule(rule)


def _departures(settings: Settings) -> str:
    online = GENERAL_PROFILES["online"]._asdict()
    changed = [f"{_code(name)} is {_code(own)}" for name, own in settings._asdict().items() if own != online[name]]
    return ", ".join(changed) or "Nowhere"


def _setting(name: str) -> list[str]:
    rules = [_link(entry.id) for entry in CATALOGUE.values() if name in entry.settings]
    return [_code(name), RulesSchema().fields[name].metadata["description"], ", ".join(rules)]


def _rule(rule: dict[str, Any]) -> Iterator[str]:
    files = dict.fromkeys(scenario["feature"] for scenario in rule["scenarios"])
    facts = {
        "When broken": rule["when_broken"],
        "Settings": ", ".join(map(_code, rule["settings"])),
        "Sources": "; ".join(rule["sources"]),
        "Scenarios": listed([f"[{file}](../features/{file})" for file in files]),
    }
    yield f"### `{rule['id']}`"
    yield f"**{rule['title']}.** {rule['statement']}"
    yield "\n".join(f"- {label}: {fact}" for label, fact in facts.items() if fact)


def _phrases() -> Iterator[str]:
    yield "## Forms"
    yield (
        "In a form, `{who}` is a [part](#parts), `{who...}` is a list of them and `{card+}` is a row of them. Words in "
        "`[brackets]` may be left out, `(a|b)` is a choice, and a comma may also be `and` or `then`. Any word may be "
        "changed for a [synonym](#synonyms). A final colon means that a table or a doc string follows."
    )
    for part, heading in {
        "Given": "Given",
        "When": "When",
        "decision": "What a `{decision}` can be",
        "Then": "Then",
    }.items():
        yield f"### {heading}"
        forms = [form for form in FORMS if form.part == part and not form.readings]
        yield _table(["Example", "Forms", "Notes"], ([_cell(f.example), _forms(f), _note(f)] for f in forms))
    yield "### Parts"
    parts = sorted({form.part for form in FORMS} - {"decision", *get_args(Keyword)})
    yield _table(["Part", "Forms", "Notes"], map(_part, parts))
    yield "### Ambiguous words"
    forms = [form for form in FORMS if form.readings]
    yield _table(["Refused", "Write"], ([_forms(f), listed([_cell(r) for r in f.readings], "or")] for f in forms))
    yield "### Synonyms"
    yield f"These words are passed over: {', '.join(FILLERS)}."
    yield _table(["Word", "Also written"], ([first, ", ".join(others)] for first, *others in SYNONYMS))
    yield "### Columns"
    yield _table(["List", "Columns"], ([_code(name), ", ".join(columns)] for name, columns in COLUMNS.items()))


def _cell(text: str) -> str:
    return _code(re.sub(r"(?<=\{)\w+:", "", text)).replace("|", "\\|")


def _forms(form: Form) -> str:
    return "<br>".join(_cell(text) for text in ([form.example] if form.templates[0] in KINDS else form.templates))


def _note(form: Form) -> str:
    return " ".join((inspect.getdoc(form.meaning) or "").split())


def _part(name: str) -> list[str]:
    forms = [form for form in FORMS if form.part == name]
    return [_code(f"{{{name}}}"), "<br>".join(map(_forms, forms)), " ".join(filter(None, map(_note, forms)))]


PAGES: dict[str, Callable[[], Iterator[str]]] = {"rules.md": _rules, "phrases.md": _phrases}


def page(name: str) -> str:
    """The page as it should be: its own text down to the mark, and the generated part below."""
    opening = (DOCS / name).read_text(encoding="utf-8").partition(MARK)[0]
    return opening + MARK + "".join(f"\n{block}\n" for block in PAGES[name]())


if __name__ == "__main__":
    for name in PAGES:
        (DOCS / name).write_text(page(name), encoding="utf-8")
