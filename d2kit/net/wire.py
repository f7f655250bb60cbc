"""Length-prefixed packets over a TCP socket that never blocks."""

import select
import socket
import time
from collections.abc import Generator
from typing import TypeVar

from d2kit.engine.settings import DEFAULT_PORT
from d2kit.errors import D2KitError

HEARTBEAT_SECONDS = 0.5
PREFIX_BYTES = 4
READ_BYTES = 2**16

Result = TypeVar("Result")
Waiting = Generator[None, None, Result]
"""Work that yields whenever it must wait for the other end."""


class ConnectionLostError(D2KitError):
    """The other end has gone, or has sent what it may not."""


class Wire:
    """One connection. It holds no more of what comes in than a packet of `limit` bytes."""

    def __init__(self, connected: socket.socket, limit: int) -> None:
        connected.setblocking(False)
        connected.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.limit, self.heard_at = limit, time.monotonic()
        self.bytes_sent = self.bytes_received = 0
        self._socket, self._incoming, self._outgoing = connected, bytearray(), bytearray()

    @property
    def backlog(self) -> int:
        """The bytes that the other end has been too slow to take."""
        return len(self._outgoing)

    def send(self, packet: bytes) -> None:
        """Queue a packet for `flush`."""
        self._outgoing += len(packet).to_bytes(PREFIX_BYTES) + packet

    def flush(self) -> None:
        try:
            sent = self._socket.send(self._outgoing) if self._outgoing else 0
        except BlockingIOError:
            return
        except OSError as error:
            raise ConnectionLostError(f"the connection failed: {error.strerror}") from None
        del self._outgoing[:sent]
        self.bytes_sent += sent

    def receive(self) -> bytes | None:
        """The next packet, if all of it has come."""
        while (packet := self._take_packet()) is None:
            try:
                data = self._socket.recv(READ_BYTES)
            except BlockingIOError:
                return None
            except OSError as error:
                raise ConnectionLostError(f"the connection failed: {error.strerror}") from None
            if not data:
                raise ConnectionLostError("the other end closed the connection")
            self._incoming += data
            self.bytes_received, self.heard_at = self.bytes_received + len(data), time.monotonic()
        return packet

    def next_packet(self) -> Waiting[bytes]:
        self.flush()
        while (packet := self.receive()) is None:
            yield
            self.flush()
        return packet

    def wait(self, seconds: float) -> None:
        """Block until something comes, for at most so long."""
        select.select([self._socket], [], [], max(seconds, 0))

    def close(self) -> None:
        self._socket.close()

    def _take_packet(self) -> bytes | None:
        if len(self._incoming) < PREFIX_BYTES:
            return None
        size = int.from_bytes(self._incoming[:PREFIX_BYTES])
        if size > self.limit:
            raise ConnectionLostError("the other end does not speak as d2kit does")
        if len(self._incoming) < (end := PREFIX_BYTES + size):
            return None
        packet = bytes(self._incoming[PREFIX_BYTES:end])
        del self._incoming[:end]
        return packet


def split_address(text: str) -> tuple[str, int]:
    """Read `HOST`, `HOST:PORT` or `[IPV6]:PORT`, as people type or paste them."""
    text = text.strip()
    host, colon, port = text.rpartition(":")
    if not colon or (":" in host and not host.endswith("]")):
        host, port = text, str(DEFAULT_PORT)
    if (
        not (host := host.strip("[] "))
        or not port.strip().isdecimal()
        or not 0 < int(port[:9]) < 2**16
    ):
        raise D2KitError(f"expected an address such as 192.168.1.20:{DEFAULT_PORT}, not {text!r}")
    return host, int(port)
