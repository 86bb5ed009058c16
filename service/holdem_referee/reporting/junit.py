"""JUnit XML, written a test case at a time."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Literal, NamedTuple

from holdem_referee.reporting.safe import xml_attribute, xml_text

Status = Literal["passed", "failure", "error", "skipped"]


class JunitCase(NamedTuple):
    """One test case, in raw text. `type` is a short class for a failure or an error, such as a rule id."""

    classname: str
    name: str
    status: Status = "passed"
    message: str = ""
    details: str = ""
    type: str = ""


def case_xml(case: JunitCase) -> bytes:
    """One `<testcase>` element."""
    start = f'<testcase classname="{xml_attribute(case.classname)}" name="{xml_attribute(case.name)}"'
    if case.status == "passed":
        return f"{start}/>\n".encode()
    kind = f' type="{xml_attribute(case.type)}"' if case.type and case.status != "skipped" else ""
    verdict = f'<{case.status} message="{xml_attribute(case.message)}"{kind}>{xml_text(case.details)}</{case.status}>'
    return f"{start}>{verdict}</testcase>\n".encode()


def stream_suite(
    name: str,
    counts: Mapping[Status, int],
    cases: Iterable[bytes],
    *,
    properties: Mapping[str, str] | None = None,
    output: Iterable[str] = (),
) -> Iterator[bytes]:
    """A JUnit document around `cases`, which come from `case_xml` and may be read back from a spool in any chunks.

    The totals stand before the cases, so the caller counts them. `output` is the lines of `<system-out>`.
    """
    yield _opening(name, counts)
    yield from _suite(name, counts, cases, properties, output)
    yield b"</testsuites>\n"


def _totals(name: str, counts: Mapping[Status, int]) -> str:
    return (
        f'name="{xml_attribute(name)}" tests="{sum(counts.values())}" failures="{counts.get("failure", 0)}" '
        f'errors="{counts.get("error", 0)}"'
    )


def _opening(name: str, counts: Mapping[Status, int]) -> bytes:
    return f'<?xml version="1.0" encoding="UTF-8"?>\n<testsuites {_totals(name, counts)}>\n'.encode()


def _suite(
    name: str,
    counts: Mapping[Status, int],
    cases: Iterable[bytes],
    properties: Mapping[str, str] | None,
    output: Iterable[str] = (),
) -> Iterator[bytes]:
    # The Jenkins schema allows `skipped` on a suite only.
    yield f'<testsuite {_totals(name, counts)} skipped="{counts.get("skipped", 0)}">\n'.encode()
    if properties:
        yield b"<properties>\n"
        for key, value in properties.items():
            yield f'<property name="{xml_attribute(key)}" value="{xml_attribute(value)}"/>\n'.encode()
        yield b"</properties>\n"
    yield from cases
    yield b"<system-out>"
    for line in output:
        yield f"{xml_attribute(line)}\n".encode()
    yield b"</system-out>\n</testsuite>\n"


def suite_xml(name: str, cases: Iterable[JunitCase], *, properties: Mapping[str, str] | None = None) -> bytes:
    """A whole JUnit document, for cases few enough to hold in memory."""
    held = list(cases)
    counts = Counter(case.status for case in held)
    return b"".join(stream_suite(name, counts, map(case_xml, held), properties=properties))


def suites_xml(name: str, suites: Iterable[tuple[str, list[JunitCase]]], properties: Mapping[str, str]) -> bytes:
    """A whole JUnit document of several named suites."""
    pieces, totals = list[bytes](), Counter[Status]()
    for title, cases in suites:
        totals += (counts := Counter(case.status for case in cases))
        pieces += _suite(title, counts, map(case_xml, cases), properties)
    return b"".join([_opening(name, totals), *pieces, b"</testsuites>\n"])
