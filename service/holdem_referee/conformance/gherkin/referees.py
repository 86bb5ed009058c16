"""Who rules on a scenario's hand: this package, or a deployed service."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from http.client import HTTPException
from typing import TypedDict
from urllib.error import HTTPError
from urllib.parse import urlencode, urlsplit
from urllib.request import Request, urlopen

from holdem_referee.conformance.gherkin.service_answer import MalformedAnswerError, as_answer
from holdem_referee.documents import InvalidDocument, UnknownViewer, adjudicate
from holdem_referee.documents.adjudication import Adjudication, Ranking
from holdem_referee.documents.jsonio import MalformedJson, dump_json, parse_json
from holdem_referee.documents.rankings import rank
from holdem_referee.documents.seatings import Seating, seat
from holdem_referee.scenarios.answer import Json, Referee
from holdem_referee.scenarios.errors import RefusalError, StepError
from holdem_referee.scenarios.play import SPECTATOR

ROUTE = "/v1/adjudications"
_LONGEST_ANSWER = 16 * 2**20

Send = Callable[[str, bytes], tuple[int, bytes]]
"""Sends a body to a path, and gives the status and the body of the response."""


class UnreachableError(Exception):
    """There is no referee to ask, so no scenario can run."""


class _Fault(TypedDict):
    pointer: str
    detail: str


class _Problem(TypedDict):
    errors: list[_Fault]


@contextmanager
def _refusals() -> Iterator[None]:
    try:
        yield
    except InvalidDocument as error:
        raise RefusalError([(fault.pointer, fault.detail) for fault in error.faults]) from None


class _BuiltIn:
    def __call__(self, hand: Json, viewer: str | None) -> Adjudication:
        try:
            with _refusals():
                return adjudicate(hand, include_options=True, viewer=viewer or None, spectator=viewer == SPECTATOR)
        except UnknownViewer as error:
            raise StepError(str(error)) from None

    def seat(self, request: Json) -> Seating:
        with _refusals():
            return seat(request)

    def rank(self, request: Json) -> Ranking:
        with _refusals():
            return rank(request)


class _Service:
    def __init__(self, post: Send) -> None:
        self._post = post

    def __call__(self, hand: Json, viewer: str | None) -> Adjudication:
        watching = {} if viewer is None else {"spectator": "true"} if viewer == SPECTATOR else {"viewer": viewer}
        path = f"{ROUTE}?{urlencode({'include': 'options'} | watching)}"
        ruling = as_answer(Adjudication, _ask(self._post, path, hand))
        sent = hand.get("actions") or []
        if not isinstance(sent, list) or len(ruling["actions"]) != len(sent):
            raise MalformedAnswerError("it does not have one entry for each action that was sent")
        return ruling

    def seat(self, request: Json) -> Seating:
        return as_answer(Seating, _ask(self._post, "/v1/seatings", request))

    def rank(self, request: Json) -> Ranking:
        return as_answer(Ranking, _ask(self._post, "/v1/rankings", request))


built_in: Referee = _BuiltIn()


def over_http(post: Send) -> Referee:
    return _Service(post)


def _ask(post: Send, path: str, request: Json) -> Json:
    status, body = post(path, dump_json(request))
    try:
        answer = parse_json(body)
    except MalformedJson:
        answer = None
    if not isinstance(answer, dict):
        raise StepError(f"the service answered HTTP {status} with no JSON object")
    if status == 422:
        raise RefusalError([(fault["pointer"], fault["detail"]) for fault in as_answer(_Problem, answer)["errors"]])
    if status != 200:
        raise StepError(f"the service answered HTTP {status}: {answer.get('detail', 'no detail')}")
    return answer


def deployed(url: str, timeout: float = 10, token: str | None = None) -> Referee:
    """The service at a base URL. Raises `UnreachableError`, now or later, if nothing there rules on hands."""
    base = url.rstrip("/").removesuffix(ROUTE)
    if token and not (token.isascii() and token.isprintable()):
        raise UnreachableError("the token has a character that cannot go in an HTTP header")

    def post(path: str, body: bytes) -> tuple[int, bytes]:
        try:
            if urlsplit(base).scheme not in ("http", "https"):
                raise ValueError("a URL starts with http:// or https://")
            request = Request(base + path, body, {"Content-Type": "application/json"})
            if token:
                request.add_unredirected_header("Authorization", f"Bearer {token}")
            with urlopen(request, timeout=timeout) as response:
                return response.status, response.read(_LONGEST_ANSWER)
        except HTTPError as error:
            with error:
                return error.code, error.read(_LONGEST_ANSWER)
        except (OSError, HTTPException, ValueError) as error:
            raise UnreachableError(f"cannot reach {url}: {getattr(error, 'reason', error)}") from None

    referee = over_http(post)
    try:
        referee({"game": {"big_blind": 2}, "button": 1, "players": [{"name": "A"}, {"name": "B"}]}, None)
    except StepError as error:
        raise UnreachableError(f"cannot get a ruling from {base}{ROUTE}: {error}") from None
    return referee
