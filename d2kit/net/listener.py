"""A host's port: taking connections, and bringing each as far as its `Hello`."""

import logging
import socket
import time
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from d2kit.errors import D2KitError
from d2kit.net.channel import LONGEST_HANDSHAKE, Channel, code_as_typed, greet_guest
from d2kit.net.limits import TokenBucket
from d2kit.net.messages import Hello
from d2kit.net.wire import ConnectionLostError, Waiting, Wire

log = logging.getLogger(__name__)

LONGEST_HELLO = 2**20
MOST_CALLERS, MOST_FROM_AN_ADDRESS = 64, 12
PATIENCE_SECONDS = 30
GUESSES, GUESSES_FROM_AN_ADDRESS = (48, 2.0), (16, 0.5)
"""Handshakes, right or wrong: a burst, and then so many a second."""


class Caller(NamedTuple):
    address: str
    wire: Wire
    greeting: Waiting[tuple[Channel, Hello]]
    deadline: float


class Listener:
    def __init__(self, address: str, port: int, code: str) -> None:
        """An empty `address` is all of this machine's. Port 0 is any that is free."""
        code_as_typed(code)
        family = socket.AF_INET6 if ":" in address else socket.AF_INET
        try:
            self._socket = socket.create_server((address, port), family=family)
        except OSError as error:
            cause = (error.strerror or str(error)).partition(" (")[0]
            raise D2KitError(f"cannot host on {address or 'port'}:{port}: {cause}") from None
        self._socket.setblocking(False)
        self.address, self.code = address, code
        self.port: int = self._socket.getsockname()[1]
        self._callers: list[Caller] = []
        self._guesses = TokenBucket(*GUESSES)
        self._guesses_by_address: dict[str, TokenBucket] = {}
        self._has_guessed = False

    def poll(self) -> Iterator[tuple[Channel, Hello]]:
        """Move each handshake on, and give those that have finished."""
        self._accept()
        self._has_guessed = False
        for caller in list(self._callers):
            try:
                if time.monotonic() > caller.deadline:
                    raise ConnectionLostError("it took too long")
                next(caller.greeting)
                continue
            except StopIteration as finished:
                self._callers.remove(caller)
                yield finished.value
            except ConnectionLostError as error:
                log.debug("Turned away %s: %s", caller.address, ascii(str(error)))
                self._callers.remove(caller)
                caller.wire.close()

    def close(self) -> None:
        self._socket.close()
        while self._callers:
            self._callers.pop().wire.close()

    def _accept(self) -> None:
        for _ in range(MOST_FROM_AN_ADDRESS):
            try:
                connected, (address, *_) = self._socket.accept()
            except OSError:  # Nobody is there, or whoever was has gone.
                return
            alike = sum(caller.address == address for caller in self._callers)
            try:
                if len(self._callers) >= MOST_CALLERS or alike >= MOST_FROM_AN_ADDRESS:
                    raise ConnectionRefusedError
                wire = Wire(connected, LONGEST_HANDSHAKE)
            except OSError:
                connected.close()
                continue
            deadline = time.monotonic() + PATIENCE_SECONDS
            self._callers.append(Caller(address, wire, self._greet(wire, address), deadline))

    def _greet(self, wire: Wire, address: str) -> Waiting[tuple[Channel, Hello]]:
        channel = yield from greet_guest(wire, self.code, partial(self._may_guess, address))
        wire.limit = LONGEST_HELLO
        hello = yield from channel.next_message()
        if not isinstance(hello, Hello):
            raise ConnectionLostError("it did not say hello")
        return channel, hello

    def _may_guess(self, address: str) -> bool:
        """One a tick at most, since each takes the host a few milliseconds."""
        if self._has_guessed or not self._guesses.allows():
            return False
        buckets = {name: one for name, one in self._guesses_by_address.items() if not one.is_full}
        own = buckets.setdefault(address, TokenBucket(*GUESSES_FROM_AN_ADDRESS))
        self._guesses_by_address = buckets
        self._has_guessed = own.take() and self._guesses.take()
        return self._has_guessed
