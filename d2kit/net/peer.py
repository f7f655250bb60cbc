"""A guest as its host sees it: what it may send, and how much."""

import time
from dataclasses import dataclass, field, replace
from typing import Any

from d2kit.core import Command, Entity
from d2kit.core.plain import UnreadableStateError
from d2kit.engine.joining import JoinGame, QuitGame, SendChat
from d2kit.engine.players import couch_of
from d2kit.engine.run import Player
from d2kit.net.channel import Channel
from d2kit.net.limits import TokenBucket
from d2kit.net.lockstep import Lockstep
from d2kit.net.messages import TickOrders
from d2kit.net.wire import ConnectionLostError

LONGEST_MESSAGE = 4096
MESSAGES_A_TICK = 32
COMMANDS, COMMAND_BYTES = (120, 60), (24_000, 8000)
CHATS, SEAT_CHANGES, RESYNCS = (6, 1), (8, 0.2), (2, 0.1)
"""Each is a burst, and then so many a second. What comes beyond that is thrown away."""
SILENT_SECONDS = 20
MOST_BACKLOG = 2**20
"""Bytes that a guest may leave unread, besides snapshots and edits."""


@dataclass
class Peer:
    channel: Channel
    identity: str
    hero: Entity | None = None
    """From when it has been welcomed."""
    answered: int = 0
    unsent: list[TickOrders] = field(default_factory=list)
    sent_at: float = 0.0
    allowed_backlog: int = MOST_BACKLOG
    differed_at: int | None = None
    """The tick of the `Resync` that it awaits an answer to."""
    is_leaving: bool = False

    def __post_init__(self) -> None:
        self.channel.wire.limit = LONGEST_MESSAGE
        self.resyncs = TokenBucket(*RESYNCS)
        self._commands, self._bytes = TokenBucket(*COMMANDS), TokenBucket(*COMMAND_BYTES)
        self._chats, self._seat_changes = TokenBucket(*CHATS), TokenBucket(*SEAT_CHANGES)

    def send_large(self, message: tuple[Any, ...]) -> None:
        before = self.channel.wire.backlog
        self.channel.send(message)
        self.allowed_backlog += self.channel.wire.backlog - before

    def flush(self) -> None:
        """Send what can be sent. Raises `ConnectionLostError` for one that is slow or silent."""
        wire = self.channel.wire
        wire.flush()
        if wire.backlog > self.allowed_backlog:
            raise ConnectionLostError("it is too slow")
        if time.monotonic() - wire.heard_at > SILENT_SECONDS:
            raise ConnectionLostError("it has gone silent")
        self.allowed_backlog = min(self.allowed_backlog, wire.backlog + MOST_BACKLOG)

    def admitted(self, lockstep: Lockstep, plain: Any) -> Command | None:
        """The command that this guest may give for what it sent, if there is one."""
        if plain is None or self.hero is None or self.is_leaving:
            return None
        if not (self._commands.take() and self._bytes.take(self.channel.last_size)):
            return None
        try:
            command = None if _has_packed_array(plain) else lockstep.decode(plain)
        except (RecursionError, UnreadableStateError):
            return None
        own, seats = self.hero[Player].number, [one[Player].number for one in couch_of(self.hero)]
        match command:
            case JoinGame(_, prefab, name) if self._seat_changes.take():
                return JoinGame(own, prefab, name)
            case QuitGame(player) if player != own and player in seats:
                return command
            case SendChat() if not self._chats.take():
                return None
            case Command(player) if not command.is_hosts:
                return command if player in seats else replace(command, player=own)
        return None


def _has_packed_array(plain: Any) -> bool:
    """Such an array could unpack to any size."""
    if isinstance(plain, dict):
        return "zlib" in plain or any(map(_has_packed_array, plain.values()))
    return isinstance(plain, list) and any(map(_has_packed_array, plain))
