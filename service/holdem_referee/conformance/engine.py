"""Somebody else's engine, as its adapter presents it."""

from typing import Protocol, Self

from holdem_referee.conformance.endpoint import Endpoint
from holdem_referee.conformance.process import Process
from holdem_referee.conformance.protocol import EngineError, Hello, Json, ascii_line, read_answer, read_hello

DEFAULT_TIMEOUT = 5.0
_START_UP = 4  # time-outs, since the hello also waits for a runtime to load


class Adapter(Protocol):
    def exchange(self, line: bytes, seconds: float) -> bytes: ...

    def close(self, *, politely: bool = False) -> None: ...


class Engine:
    """A context manager. Entering it says hello, and raises `EngineError` if the adapter does not say it back."""

    hello: Hello

    def __init__(self, adapter: Adapter, timeout: float = DEFAULT_TIMEOUT) -> None:
        self.timeout = timeout
        self._adapter = adapter
        self._running = False

    @classmethod
    def from_command(cls, command: str, timeout: float = DEFAULT_TIMEOUT) -> Self:
        return cls(Process(command), timeout)

    @classmethod
    def from_url(cls, url: str, timeout: float = DEFAULT_TIMEOUT) -> Self:
        return cls(Endpoint(url), timeout)

    def __enter__(self) -> Self:
        try:
            self.hello = self._greet()
        except BaseException:
            self._adapter.close()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self._adapter.close(politely=True)

    def ask(self, hand: Json) -> Json:
        """The answer to a hand in canonical form. After an `EngineError`, the next call restarts the adapter."""
        try:
            if not self._running:
                self._greet()
            return read_answer(self._adapter.exchange(ascii_line(hand), self.timeout), hand)
        except EngineError as error:
            # An answer with a wrong field was still one line for one hand, so the adapter has kept its place.
            if error.kind != "bad_answer" or not self._running:
                self._running = False
                self._adapter.close()
            raise

    def _greet(self) -> Hello:
        hello = read_hello(self._adapter.exchange(b'{"hello": 1}', _START_UP * self.timeout))
        self._running = True
        return hello
