"""What to tell the writer of a step that is unknown or ambiguous."""

import math
import re
from collections import Counter
from collections.abc import Callable, Sequence
from difflib import SequenceMatcher
from functools import cache

from holdem_referee.documents.faults import nearest
from holdem_referee.scenarios.language.forms import FORMS, Form, Keyword
from holdem_referee.scenarios.language.grammar import BLANK, Node, kinds_in
from holdem_referee.scenarios.language.tokens import VOCABULARY, Word, split, tokens

_WORDS_COMPARED = 20
_OFFERED = 3
_NEARLY_AS_GOOD = 0.75
_SAY_LITTLE = {"NAME", "NOUN", "TEXT", "NUMBER", ",", "'s", "is", "has", "it", "he", "not", "no", "there", "player"}
_SAY_LITTLE |= {"and", "or", "to", "of", "in", "on", "at", "by", "for", "with", "from", "up", "out"}


def nearest_phrases(words: Sequence[Word], keyword: Keyword | None) -> str:
    """The end of a message."""
    examples = "\nor: ".join(nearest_examples(words, keyword))
    return f"; the nearest is: {examples}" if examples else "; no phrase is like it"


def nearest_examples(words: Sequence[Word], keyword: Keyword | None) -> list[str]:
    """By the rare words in common, by their order, and a little by keyword. A name or "is" in common is no likeness."""
    shape = [token.kind for token in tokens([*filter(None, map(_mended, words[:_WORDS_COMPARED]))])]
    examples = _examples()
    uses = Counter(kind for _, kinds in examples.values() for kind in kinds)

    def likeness(form: Form) -> float:
        example, kinds = examples[form]
        rarity = {kind: math.log(len(examples) / uses[kind]) for kind in shape if kind in kinds}
        in_common = sum(weight if kind in example else weight / 2 for kind, weight in rarity.items())
        return in_common + 10 * SequenceMatcher(None, shape, example).ratio() + 3 * (_keyword(form) == keyword)

    telling = set(shape) - _SAY_LITTLE
    offered = [form for form, (example, _) in examples.items() if telling.intersection(example)]
    best = sorted((form for form in offered if keyword != "Then" or form.part == "Then"), key=likeness, reverse=True)
    return [form.example for form in best[:_OFFERED] if likeness(form) >= _NEARLY_AS_GOOD * likeness(best[0])]


def _mended(word: Word) -> str | None:
    """An unknown word in lower case is a misspelling, or no help."""
    is_unknown = word.spelling == "NAME" and word.text.islower()
    return nearest(word.text, sorted(VOCABULARY), cutoff=0.8) if is_unknown else word.spelling


def _keyword(form: Form) -> str:
    return "When" if form.part == "decision" else form.part


@cache
def _examples() -> dict[Form, tuple[list[str], set[str]]]:
    """The tokens of each example, and those that its form can have."""
    found = {}
    for form in FORMS:
        if form.example and _keyword(form) in ("Given", "When", "Then"):
            shape = [token.kind for token in tokens([word.spelling for word in split(form.example)])]
            fixed = re.split(r"[][()|,]", BLANK.sub("|", "|".join(form.templates)))
            found[form] = shape, {*shape, *(kind for piece in fixed for kind in kinds_in(piece))}
    return found


def as_written(node: Node, text: Callable[[Node], str]) -> str:
    """One reading of a clause: the words of each of its parts, and an example of the same form."""
    parts = ", ".join(f"{label}: {text(inner)}" for label, inner in node.listed_parts())
    return f"{node.form.example} ({parts})" if parts else node.form.example
