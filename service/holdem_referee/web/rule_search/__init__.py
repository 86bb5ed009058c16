"""Finds the rules that answer a question, with SQLite's full-text search: Porter's stemmer, and BM25 for the order."""

import re
import sqlite3
import threading
from collections.abc import Iterable, Mapping
from importlib.resources import files
from itertools import pairwise
from typing import Any

import tomli

from holdem_referee.documents.faults import nearest

_MOST_FOUND = 10
# A rule with under this share of the best score has only some common word of the question.
_LEAST_SHARE = 0.15
_WORD = re.compile(r"[^\W_]+")
# A rule's names are its id, its title and its sayings. Each is a row, so one that the question fills scores highest.
_TABLES = """
CREATE VIRTUAL TABLE names USING fts5(id UNINDEXED, name, tokenize=porter);
CREATE VIRTUAL TABLE texts USING fts5(id UNINDEXED, names, statement, rest, tokenize=porter);
"""
_SCORES = """
WITH by_name AS MATERIALIZED (SELECT id, name, -bm25(names) AS score FROM names WHERE names MATCH :query),
     by_text AS MATERIALIZED (SELECT id, -bm25(texts, 0, 2, 1, 0.3) AS score FROM texts WHERE texts MATCH :query)
SELECT id, by_text.score + coalesce(max(by_name.score * iif(name = :whole, 3, 1)), 0) AS total
FROM by_text LEFT JOIN by_name USING (id) GROUP BY id ORDER BY total DESC LIMIT :most
"""


class RuleIndex:
    """`rules` are as `/v1/rules` gives them. One with no entry in `words.toml` is found by its own words."""

    def __init__(self, rules: Iterable[Mapping[str, Any]]) -> None:
        words = tomli.loads((files(__name__) / "words.toml").read_text(encoding="utf-8"))
        self._fillers, self._same = frozenset(words["fillers"].split()), words["same"]
        self._ids: set[str] = set()
        self._vocabulary: set[str] = set()
        self._lock = threading.Lock()
        self._database = sqlite3.connect(":memory:", check_same_thread=False)
        self._database.executescript(_TABLES)
        for rule in rules:
            self._add(rule, words["sayings"].get(rule["id"], "").split(","))

    def search(self, question: str) -> list[str]:
        """The ids of the best matches, best first. A rule's id finds that rule alone."""
        if (id := question.strip().lower()) in self._ids:
            return [id]
        with self._lock:
            scores = self._scores([self._respelt(word) for word in self._plain(question).split()])
        return [id for id, score in scores if score >= _LEAST_SHARE * scores[0][1]]

    def _add(self, rule: Mapping[str, Any], sayings: list[str]) -> None:
        names = [self._plain(name) for name in (rule["id"], rule["title"], *sayings) if name]
        rest = [rule["when_broken"] or "", rule["topic"], *rule["sources"], *rule["settings"]]
        rest += [scenario["name"] for scenario in rule["scenarios"]]
        texts = [" ".join(names), self._plain(rule["statement"]), self._plain(" ".join(rest))]
        self._database.executemany("INSERT INTO names VALUES (?, ?)", [(rule["id"], name) for name in names])
        self._database.execute("INSERT INTO texts VALUES (?, ?, ?, ?)", [rule["id"], *texts])
        self._ids.add(rule["id"])
        self._vocabulary.update(" ".join(texts).split())

    def _plain(self, text: str) -> str:
        words = " ".join(self._same.get(word, word) for word in _WORD.findall(text.lower())).split()
        return " ".join(word for word in words if word not in self._fillers)

    def _respelt(self, word: str) -> str:
        """A word that no rule has may be only begun, or misspelt."""
        if len(word) < 3 or self._scores([word]):
            return word
        known = sorted(self._vocabulary)
        begun = min((one for one in known if one.startswith(word)), key=len, default=None)
        return begun or (len(word) > 4 and nearest(word, known, cutoff=0.85)) or word

    def _scores(self, words: list[str]) -> list[tuple[str, float]]:
        # Words count for more side by side: "all in" is in few rules, though each of its words is in many.
        query = " OR ".join(f'"{phrase}"' for phrase in dict.fromkeys([*words, *map(" ".join, pairwise(words))]))
        values = {"query": query or '""', "whole": " ".join(words), "most": _MOST_FOUND}
        return self._database.execute(_SCORES, values).fetchall()
