"""Typed messages, compressed and encrypted, between two ends that have proved they share a code.

SPAKE2 turns the short code into a strong key, and allows one guess at it for each connection.
libsodium's secret streams then keep what is sent secret, whole and in order.
"""

import json
import secrets
import unicodedata
import zlib
from collections.abc import Callable, Sequence
from typing import Any

from nacl import bindings as sodium
from nacl.encoding import RawEncoder
from nacl.exceptions import CryptoError
from nacl.hash import blake2b
from spake2 import SPAKE2_A, SPAKE2_B

from d2kit.core.plain_reader import PlainReader
from d2kit.errors import D2KitError
from d2kit.net.messages import FROM_GUEST, FROM_HOST
from d2kit.net.wire import ConnectionLostError, Waiting, Wire

PROTOCOL = b"d2kit co-op 1\n"
LONGEST_HANDSHAKE = 128
CODE_LETTERS, CODE_LENGTH = "ABCDEFGHJKMNPQRSTUVWXYZ23456789", 6
HEADER_BYTES = sodium.crypto_secretstream_xchacha20poly1305_HEADERBYTES
FLUSH_MARK = b"\x00\x00\xff\xff"
"""Each flush of Deflate ends with this, so it is not sent."""
QUICK_COMPRESSION = 2
WRONG_CODE, OTHER_PROTOCOL = b"wrong code", b"other protocol"

_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class JoinRefusedError(D2KitError):
    """A host will not have this guest, so trying again is of no use."""


def new_code() -> str:
    """A join code, of letters and digits that are not easily mistaken for each other."""
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def code_as_typed(code: str) -> bytes:
    """A code, less its case, spaces and dashes. Raises `D2KitError` if nothing is left."""
    letters = "".join(unicodedata.normalize("NFKC", code).casefold().replace("-", "").split())
    if not letters:
        raise D2KitError("a join code cannot be empty")
    return letters.encode(errors="replace")


class Channel:
    def __init__(self, wire: Wire, key: bytes, is_host: bool) -> None:
        self.wire = wire
        keys = [
            blake2b(b"", key=key, person=end, encoder=RawEncoder) for end in (b"host", b"guest")
        ]
        own_key, self._other_key = keys if is_host else reversed(keys)
        self._kinds: Sequence[type] = FROM_GUEST if is_host else FROM_HOST
        self._pushing = sodium.crypto_secretstream_xchacha20poly1305_state()
        self._pulling = sodium.crypto_secretstream_xchacha20poly1305_state()
        self._header = sodium.crypto_secretstream_xchacha20poly1305_init_push(
            self._pushing, own_key
        )
        self._deflate = zlib.compressobj(QUICK_COMPRESSION, wbits=-zlib.MAX_WBITS)
        self._inflate = zlib.decompressobj(-zlib.MAX_WBITS)
        self._reader = PlainReader(None)
        self.last_size = 0
        """That of the last message received, as text."""

    def send(self, message: tuple[Any, ...]) -> None:
        self.send_text(_encode([type(message).__name__, message]).encode())

    def send_text(self, text: bytes) -> None:
        packed = self._deflate.compress(text) + self._deflate.flush(zlib.Z_SYNC_FLUSH)
        self.wire.send(self._sealed(packed.removesuffix(FLUSH_MARK)))

    def receive(self) -> Any:
        """The next message, or None. Raises `ConnectionLostError` for anything that is not one."""
        if (packet := self.wire.receive()) is None:
            return None
        try:
            text = self._inflate.decompress(self._opened(packet) + FLUSH_MARK, self.wire.limit + 1)
            if len(text) > self.wire.limit or self._inflate.eof:
                raise ValueError("it is too long")
            name, body = json.loads(text)
            [kind] = [one for one in self._kinds if one.__name__ == name]
            self.last_size = len(text)
            return self._reader.for_hint(kind)(body, name)
        except (
            CryptoError,
            D2KitError,
            RecursionError,
            TypeError,
            ValueError,
            zlib.error,
        ) as error:
            raise ConnectionLostError(f"a message made no sense ({error!s:.100})") from None

    def next_message(self) -> Waiting[Any]:
        self.wire.flush()
        while (message := self.receive()) is None:
            yield
            self.wire.flush()
        return message

    def proof(self) -> bytes:
        """The start of this end's stream, which only the holder of the key could make."""
        return self._header + self._sealed(b"")

    def accepts(self, proof: bytes) -> bool:
        header, sealed = proof[:HEADER_BYTES], proof[HEADER_BYTES:]
        try:
            sodium.crypto_secretstream_xchacha20poly1305_init_pull(
                self._pulling, header, self._other_key
            )
            self._opened(sealed)
        except CryptoError:
            return False
        return True

    def _sealed(self, data: bytes) -> bytes:
        return sodium.crypto_secretstream_xchacha20poly1305_push(self._pushing, data)

    def _opened(self, data: bytes) -> bytes:
        return sodium.crypto_secretstream_xchacha20poly1305_pull(self._pulling, data)[0]


def greet_host(wire: Wire, code: str) -> Waiting[Channel]:
    """The guest's half of the handshake."""
    exchange = SPAKE2_A(code_as_typed(code), idA=PROTOCOL)
    wire.send(PROTOCOL + exchange.start())
    if (answer := (yield from wire.next_packet())) == OTHER_PROTOCOL:
        raise JoinRefusedError("the host has another version of d2kit")
    channel = Channel(wire, _finish(exchange, answer), is_host=False)
    wire.send(channel.proof())
    if not channel.accepts((yield from wire.next_packet())):
        raise JoinRefusedError("the join code is wrong")
    return channel


def greet_guest(wire: Wire, code: str, may_guess: Callable[[], bool]) -> Waiting[Channel]:
    """The host's half. It answers only when `may_guess`, and proves itself last."""
    opening = yield from wire.next_packet()
    if not opening.startswith(PROTOCOL):
        raise _turned_away(wire, OTHER_PROTOCOL)
    while not may_guess():
        yield
    exchange = SPAKE2_B(code_as_typed(code), idA=PROTOCOL)
    wire.send(exchange.start())
    wire.flush()
    yield  # Each half of the arithmetic takes a few milliseconds, so they go in different ticks.
    channel = Channel(wire, _finish(exchange, opening.removeprefix(PROTOCOL)), is_host=True)
    if not channel.accepts((yield from wire.next_packet())):
        raise _turned_away(wire, WRONG_CODE)
    wire.send(channel.proof())
    return channel


def _turned_away(wire: Wire, why: bytes) -> ConnectionLostError:
    wire.send(why)
    wire.flush()
    return ConnectionLostError(why.decode())


def _finish(exchange: Any, message: bytes) -> bytes:
    try:
        return exchange.finish(message)
    except Exception:  # The library raises several kinds for a point that is not on its curve.
        raise ConnectionLostError("the other end does not speak as d2kit does") from None
