"""Reaching a host, as far as its `Welcome`. This blocks, so a window does it in a thread."""

import json
import socket
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field
from importlib.metadata import version
from typing import Any, NamedTuple

from d2kit.engine.fingerprint import file_checksums, kit_checksum
from d2kit.engine.game import Game
from d2kit.engine.joining import one_line
from d2kit.net.channel import LONGEST_HANDSHAKE, Channel, JoinRefusedError, greet_host
from d2kit.net.messages import Goodbye, Hello, StillHere, Welcome
from d2kit.net.wire import ConnectionLostError, Waiting, Wire, split_address

CONNECTING_SECONDS, SILENT_SECONDS, GREETING_SECONDS = 8, 10, 35
LONGEST_FROM_HOST, LONGEST_REASON = 2**28, 1000


@dataclass
class Ticket:
    """All that a guest needs to join, and to join again."""

    address: str
    code: str
    key: str
    """A secret by which the run knows this guest."""
    name: str = ""
    prefab: str = ""
    character: dict[str, Any] | None = None
    cancelled: threading.Event = field(default_factory=threading.Event, repr=False)


class Admission(NamedTuple):
    channel: Channel
    welcome: Welcome
    round_trip: float
    """In seconds."""


def dial(game: Game, ticket: Ticket) -> Admission:
    """Raises `JoinRefusedError`, or `ConnectionLostError` if it might work another time."""
    host, port = split_address(ticket.address)
    character = json.dumps(ticket.character) if ticket.character else ""
    same_game = version("d2kit"), kit_checksum(), file_checksums(game)
    hello = Hello(*same_game, ticket.key, ticket.name, ticket.prefab, character)
    try:
        wire = Wire(socket.create_connection((host, port), CONNECTING_SECONDS), LONGEST_HANDSHAKE)
    except (OSError, UnicodeError) as error:
        cause = getattr(error, "strerror", None) or error
        raise ConnectionLostError(f"nobody answers at {host}:{port}: {cause}") from None
    greeting = _greet(wire, ticket.code, hello)
    try:
        while not ticket.cancelled.is_set():
            next(greeting)
            if time.monotonic() - wire.heard_at > GREETING_SECONDS:
                break
            wire.wait(0.02)
        raise ConnectionLostError("the host does not answer")
    except StopIteration as finished:
        return finished.value
    except BaseException:
        wire.close()
        raise


def _greet(wire: Wire, code: str, hello: Hello) -> Waiting[Admission]:
    began = time.monotonic()
    channel = yield from greet_host(wire, code)
    round_trip, wire.limit = (time.monotonic() - began) / 2, LONGEST_FROM_HOST
    channel.send(hello)
    while True:
        match (yield from channel.next_message()):
            case Welcome() as welcome:
                return Admission(channel, welcome, round_trip)
            case Goodbye(reason):
                raise JoinRefusedError(one_line(reason, LONGEST_REASON))
            case _:  # The host is waiting for others, and asks for a sign of life.
                channel.send(StillHere())


def in_background(work: Callable[[], Admission]) -> Future[Admission]:
    """Run it in a thread that does not keep the program from ending."""
    future: Future[Admission] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    threading.Thread(target=run, name="dialling", daemon=True).start()
    return future
