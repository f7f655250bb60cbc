"""The host: it orders everyone's commands into ticks, sends them on, and waits for nobody."""

import hashlib
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from importlib.metadata import version
from typing import ClassVar

from d2kit.core import Command
from d2kit.engine.fingerprint import file_checksums, kit_checksum, name_differences
from d2kit.engine.game import Game
from d2kit.engine.joining import (
    JoinGame,
    QuitGame,
    SaveNeeded,
    check_joining,
    hero_known_as,
    one_line,
)
from d2kit.engine.players import couch_of
from d2kit.engine.run import Player
from d2kit.engine.saves.document import Capture, loose_maps
from d2kit.engine.session import Session
from d2kit.engine.world import Reloaded, World
from d2kit.errors import D2KitError
from d2kit.formats.resource import MemoryFile
from d2kit.net.channel import Channel
from d2kit.net.digests import RollingDigest
from d2kit.net.edits import paths_within, read_edits
from d2kit.net.listener import Listener
from d2kit.net.lockstep import Lockstep
from d2kit.net.messages import (
    Edit,
    Edits,
    Goodbye,
    Hello,
    Order,
    Resync,
    StillHere,
    TickOrders,
    Ticks,
    Welcome,
)
from d2kit.net.peer import MESSAGES_A_TICK, Peer
from d2kit.net.wire import HEARTBEAT_SECONDS, ConnectionLostError, Wire

log = logging.getLogger(__name__)

TICKS_A_MESSAGE = 2
PARTING_SECONDS = 2.0
MOST_PARTING = 32
LONGEST_LOGGED = 300


class Host(Session):
    """A session that guests join. It has the `listener` until it is closed."""

    is_networked: ClassVar[bool] = True

    def __init__(self, game: Game, world: World, listener: Listener, cheats: bool = False) -> None:
        super().__init__(world)
        for name, file in loose_maps(world).items():
            if not isinstance(file, MemoryFile):
                raise D2KitError(f"{name}: guests cannot play a map from outside the game")
        self.game, self.listener, self.allows_cheats = game, listener, cheats
        self.save: Callable[[], object] = lambda: None
        """Called when the rules need the run to be on disk before any guest hears more."""
        self.peers: list[Peer] = []
        self.identities: set[str] = set()
        """Of all who have joined."""
        self._lockstep, self._digest = Lockstep(world), RollingDigest(world)
        self._orders: list[Command] = []
        self._own_orders: list[Command] = []
        self._parting: list[tuple[Wire, float]] = []
        self._files = file_checksums(game)
        self._edits: Edits = {}
        self._saves_needed, self._reloads = world.reader(SaveNeeded), world.reader(Reloaded)
        world.outbox = self._own_orders.append

    @property
    def pending(self) -> list[Command]:
        return self._own_orders

    def poll(self) -> None:
        """Take in what guests have sent. `step` does; call it while the world is not running."""
        for channel, hello in self.listener.poll():
            self._admit(channel, hello)
        for peer in list(self.peers):
            try:
                self._hear(peer)
                if time.monotonic() - peer.sent_at > HEARTBEAT_SECONDS:
                    self._send_ticks(peer)
                peer.flush()
            except ConnectionLostError as error:
                log.info("A guest was dropped: %s", one_line(str(error), LONGEST_LOGGED))
                self._orders += self._quitting(peer)
                self.peers.remove(peer)
                peer.channel.wire.close()
        self._see_off()

    def step(self) -> None:
        self.poll()
        if self.bot is not None:
            self.bot.play(self.world)
        commands = [self._lockstep.encode(one) for one in (*self._own_orders, *self._orders)]
        self._own_orders.clear()
        self._orders.clear()
        self._lockstep.run_tick(commands)
        if any(event.then is None for event in self._saves_needed.read()):
            self.save()
        digest = self._digest.check() if self.peers else None
        for peer in list(self.peers):
            if peer.hero is not None:
                peer.unsent.append(TickOrders(commands, peer.answered, digest))
                peer.answered = 0
            self._update(peer)

    def reloaded(self, game: Game) -> None:
        """Pass on an edit that has just come into force, so that guests take it at this tick."""
        self.game, before, files = game, self._files, game.content.files
        self._files = now = file_checksums(game)
        changed = {path for path in before | now if before.get(path) != now.get(path)}
        saved = [path for event in self._reloads.read() for path in event.changed]
        edits = read_edits(files, changed | paths_within(files, saved))
        self._edits |= edits
        for peer in self.peers:
            if peer.hero is not None:
                self._send_ticks(peer)
                peer.send_large(Edit(edits))

    def say_goodbye(self) -> None:
        """Tell the guests that the game has ended, and take no more."""
        self.listener.close()
        for peer in list(self.peers):
            self._part_with(peer, "the host has ended the game")
        self._see_off()

    def close(self) -> None:
        self.say_goodbye()
        while self._parting:
            self._see_off()
            time.sleep(0.01)
        self.world.outbox = None
        super().close()

    def _admit(self, channel: Channel, hello: Hello) -> None:
        identity = hashlib.sha256(hello.key.encode(errors="replace")).hexdigest()[:24]
        peer = Peer(channel, identity)
        joining = JoinGame(
            -1, hello.prefab, hello.name, identity, hello.character, True, self.allows_cheats
        )
        self.peers.append(peer)
        try:
            self._check_same_game(hello)
            check_joining(self.world, joining)
        except D2KitError as error:
            log.info("A guest was refused: %s", one_line(str(error), LONGEST_LOGGED))
            self._part_with(peer, str(error))
            return
        for earlier in [one for one in self.peers[:-1] if one.identity == identity]:
            self._orders += self._quitting(earlier)
            self._part_with(earlier, "this hero has joined from somewhere else")
        self._orders.append(joining)

    def _check_same_game(self, hello: Hello) -> None:
        if hello.kit != kit_checksum():
            own = version("d2kit")
            yours = "another build of it" if hello.version == own else f"{hello.version:.20}"
            raise D2KitError(f"the host has d2kit {own}, and you have {yours}")
        edited = dict.fromkeys(self._edits, "")
        if names := name_differences(self._files | edited, hello.files | edited):
            mods = [f"{mod.title} {mod.version}".strip() for mod in self.game.content.mods]
            having = f". The host has these mods on, in order: {', '.join(mods)}" if mods else ""
            raise D2KitError(f"your game differs from the host's in {names}{having}")

    def _hear(self, peer: Peer) -> None:
        for _ in range(MESSAGES_A_TICK):
            match peer.channel.receive():
                case None:
                    return
                case Order(plain):
                    peer.answered += peer.hero is not None
                    self._orders += filter(None, [peer.admitted(self._lockstep, plain)])
                case StillHere():
                    pass
                case Resync(tick):
                    peer.differed_at = tick
                case Goodbye() if not peer.is_leaving:
                    self._orders += self._quitting(peer)
                    peer.is_leaving = True
                case _:
                    raise ConnectionLostError("it spoke out of turn")

    def _quitting(self, peer: Peer) -> list[Command]:
        if peer.hero is None:
            self._orders[:] = (
                one
                for one in self._orders
                if not (isinstance(one, JoinGame) and one.identity == peer.identity)
            )
            return []
        own = peer.hero[Player].number
        self._orders[:] = (one for one in self._orders if not _adds_seat(one, own))
        return [QuitGame(one[Player].number) for one in reversed(couch_of(peer.hero))]

    def _update(self, peer: Peer) -> None:
        """After a tick, send a guest what it is owed."""
        if peer.is_leaving:
            self._part_with(peer, "")
            return
        if peer.hero is None:
            hero = hero_known_as(self.world, peer.identity)
            if hero is None or not self.world.is_playing(hero[Player].number):
                self._part_with(peer, "the game is full")
                return
            peer.hero = hero
            self.identities.add(peer.identity)
            log.info("%s has joined", hero[Player].name)
            self._welcome(peer, self._edits)
        elif peer.differed_at is not None and peer.resyncs.take():
            self._welcome(peer, {})
        elif self.world.tick % TICKS_A_MESSAGE == 0:
            self._send_ticks(peer)
        with suppress(ConnectionLostError):  # The next poll will find it so.
            peer.channel.wire.flush()

    def _welcome(self, peer: Peer, edits: Edits) -> None:
        assert peer.hero is not None
        self._send_ticks(peer)
        digests = {} if peer.differed_at is None else self._digest.parts_at(peer.differed_at)
        save, peer.differed_at = Capture(Session(self.world)).document(), None
        peer.send_large(Welcome(save, peer.hero[Player].number, edits, digests))

    def _send_ticks(self, peer: Peer) -> None:
        peer.channel.send(Ticks(peer.unsent))
        peer.unsent, peer.sent_at = [], time.monotonic()

    def _part_with(self, peer: Peer, reason: str) -> None:
        self._send_ticks(peer)
        peer.channel.send(Goodbye(reason))
        self.peers.remove(peer)
        self._parting.append((peer.channel.wire, time.monotonic() + PARTING_SECONDS))
        if len(self._parting) > MOST_PARTING:
            self._parting.pop(0)[0].close()

    def _see_off(self) -> None:
        """Let guests close first, since closing with their bytes unread would lose our last."""
        for parting in list(self._parting):
            wire, deadline = parting
            with suppress(ConnectionLostError):
                wire.flush()
                wire.receive()
                if time.monotonic() < deadline:
                    continue
            self._parting.remove(parting)
            wire.close()


def _adds_seat(command: Command, player: int) -> bool:
    return isinstance(command, JoinGame) and command.player == player
