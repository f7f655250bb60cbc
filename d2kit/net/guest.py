"""A guest: it runs the ticks that the host sends, and sends its own commands there."""

import logging
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any, ClassVar, NamedTuple

from d2kit.core import Command, ticks
from d2kit.core.clock import MAX_CATCH_UP_TICKS
from d2kit.engine.characters import character_document
from d2kit.engine.game import Game
from d2kit.engine.joining import QuitGame, SaveNeeded, one_line
from d2kit.engine.players import couch_of, hero
from d2kit.engine.run import Player
from d2kit.engine.saves.document import resume
from d2kit.engine.session import Session
from d2kit.errors import D2KitError
from d2kit.formats.disk import write_atomically
from d2kit.net.channel import JoinRefusedError
from d2kit.net.dialling import (
    LONGEST_REASON,
    SILENT_SECONDS,
    Admission,
    Ticket,
    dial,
    in_background,
)
from d2kit.net.digests import RollingDigest, desync_report
from d2kit.net.edits import apply_edits
from d2kit.net.lockstep import Lockstep
from d2kit.net.messages import Edit, Goodbye, Order, Resync, TickOrders, Ticks, Welcome
from d2kit.net.pacing import Pacer
from d2kit.net.wire import HEARTBEAT_SECONDS, ConnectionLostError, Wire

log = logging.getLogger(__name__)

KEEPING_SECONDS = 5
REJOINING_SECONDS, BETWEEN_ATTEMPTS = 60, 2
PARTING_SECONDS = 1.5
HOPELESSLY_BEHIND = ticks(15)
USUAL_BUFFER, MOST_LAG = 3, 30
REPORT_FILE = "desync.txt"


class Sent(NamedTuple):
    command: Command | None
    tick: int


class Guest(Session):
    """A session that follows a host's. A snapshot from the host replaces its `world`."""

    is_networked: ClassVar[bool] = True
    is_guest: ClassVar[bool] = True

    def __init__(self, game: Game, ticket: Ticket, admission: Admission) -> None:
        self.game = self._own_game = game
        """With the host's edits."""
        self.ticket, self.player = ticket, admission.welcome.player
        self.keep: Callable[[dict[str, Any]], object] = lambda character: None
        """Saves the character. It is called in a thread, and may raise `D2KitError`."""
        self.reports: Path | None = None
        """The folder for a report of a desync."""
        self.ending: str | None = None
        """Why the game is over for this guest, once it is."""
        self.is_lost = False
        """Whether that is because the host could not be reached again."""
        self.last_summary: dict[str, Any] = {}
        self.resyncs = self.rejoins = 0
        self.sent: deque[Sent] = deque()
        """The orders that the host has yet to answer."""
        self._worker = ThreadPoolExecutor(1, "character")
        self._redial: Future[Admission] | None = None
        self._inbox: deque[TickOrders | Edit | Welcome | Goodbye | ConnectionLostError] = deque()
        self._pacer, self._is_connected, self._spoke_at = Pacer(), False, 0.0
        super().__init__(game.empty_world())
        self._connect(admission)

    @property
    def pending(self) -> list[Command]:
        return [one.command for one in self.sent if one.command is not None]

    @property
    def lag(self) -> int:
        return round(self._lag)

    @property
    def is_rejoining(self) -> bool:
        return self._redial is not None

    @property
    def wire(self) -> Wire:
        return self._channel.wire

    @property
    def backlog(self) -> int:
        """About how many ticks have come and not been run."""
        return len(self._inbox)

    def advance(self, seconds: float, tick: Callable[[], bool] | None = None) -> None:
        """Run the ticks that are due and have come, a little faster or slower to keep a few."""
        self.poll()
        world, self.clock.speed = self.world, self._pacer.speed(self.backlog, seconds)
        for _ in range(self.clock.advance(seconds) + self._pacer.extra_ticks(self.backlog)):
            if not self._inbox:
                self.clock.alpha = 1.0
                break
            if not (tick or self._step_on)() or self.world is not world:
                break

    def poll(self) -> None:
        """Take in what the host has sent."""
        if self._redial is not None and self._redial.done():
            self._finish_rejoining(self._redial)
        if not self._is_connected:
            return
        try:
            while self._is_connected and (message := self._channel.receive()) is not None:
                self._inbox.extend(message.ticks if isinstance(message, Ticks) else [message])
                self._is_connected = not isinstance(message, Goodbye)
            if time.monotonic() - self._channel.wire.heard_at > SILENT_SECONDS:
                raise ConnectionLostError("the host has gone silent")
            if time.monotonic() - self._spoke_at > HEARTBEAT_SECONDS:
                self._order(None)
            self._channel.wire.flush()
        except ConnectionLostError as error:
            self._inbox.append(error)
            self._is_connected = False
        if not self._is_connected:
            self._channel.wire.close()
        elif self.backlog > HOPELESSLY_BEHIND:
            self._ask_for_snapshot()

    def wait(self, seconds: float) -> None:
        """Block until the host sends more, for at most so long."""
        if self._is_connected:
            self._channel.wire.wait(seconds)
        else:
            time.sleep(seconds)

    def step(self) -> None:
        """Run the next tick, if it has come, and take whatever came before it."""
        while self._inbox:
            match self._inbox.popleft():
                case TickOrders() as orders:
                    self._run(orders)
                    return
                case Edit(edits):
                    self.game = apply_edits(self.game, edits, self.world)
                case Welcome() as welcome:
                    self._resync(welcome)
                    return
                case Goodbye(reason):
                    self._end(one_line(reason, LONGEST_REASON), is_agreed=True)
                case ConnectionLostError() as error:
                    self._begin_rejoining(error)

    def close(self) -> None:
        """Say goodbye, wait a moment to hear how things stood, and save the character."""
        if self.ending is None and self._is_connected:
            self._channel.send(Goodbye())
            deadline = time.monotonic() + PARTING_SECONDS
            while self.ending is None and self._redial is None and time.monotonic() < deadline:
                if not self._inbox:
                    self.wait(0.01)
                    self.poll()
                self.step()
        if self.ending is None:
            self._end("", is_agreed=False)
        self._worker.shutdown()
        super().close()

    def _step_on(self) -> bool:
        self.step()
        return True

    def _connect(self, admission: Admission) -> None:
        self._channel, self._is_connected = admission.channel, True
        self._lag = float(min(ticks(admission.round_trip) + USUAL_BUFFER, MOST_LAG))
        self.sent.clear()
        welcome, game = admission.welcome, self._own_game
        try:
            self.game = apply_edits(game, welcome.edits) if welcome.edits else game
            self._adopt(welcome)
        except BaseException:
            self._channel.wire.close()
            raise

    def _adopt(self, welcome: Welcome) -> None:
        world = self.world = resume(self.game, welcome.save, "the host's game").world
        self.player, world.viewer = welcome.player, hero(world, welcome.player)
        world.focus_on(world.viewer)
        world.outbox = self._order
        self._lockstep, self._digest = Lockstep(world), RollingDigest(world)
        self._saves_needed = world.reader(SaveNeeded)
        self._differed_at: int | None = None
        self._kept_at = world.tick
        if self.bot is not None:
            self.bot = self.game.new_bot(self.player)

    def _order(self, command: Command | None) -> None:
        if self._is_connected:
            self._channel.send(Order(command and self._lockstep.encode(command)))
            self.sent.append(Sent(command, self.world.tick))
            self._spoke_at = time.monotonic()
            with suppress(ConnectionLostError):  # The next poll will find it so.
                self._channel.wire.flush()

    def _run(self, orders: TickOrders) -> None:
        world = self.world
        is_playing = world.is_playing(self.player)
        # A bot that is behind, or has not seen what its last command did, would only repeat it.
        if self.bot and is_playing and not self.pending and self.backlog < 4 * MAX_CATCH_UP_TICKS:
            self.bot.play(world)
        for _ in range(min(orders.answered, len(self.sent))):
            self._lag += (min(world.tick - self.sent.popleft().tick, MOST_LAG) - self._lag) / 8
        self._lockstep.run_tick(orders.commands)
        if orders.digest is not None and self._digest.check() != orders.digest:
            self._ask_for_snapshot(has_differed=True)
        if self._differed_at is None:
            self._keep_if_due()

    def _keep_if_due(self) -> None:
        needs = self._saves_needed.read()
        if needs or self.world.tick - self._kept_at >= ticks(KEEPING_SECONDS):
            seats = [one[Player].number for one in couch_of(hero(self.world, self.player))]
            saving = self._keep()
            for event in needs:
                if event.then and event.then.player in seats and saving.result():
                    self._order(event.then)

    def _keep(self) -> Future[bool]:
        self.ticket.character = character_document(self.world, hero(self.world, self.player))
        self._kept_at = self.world.tick
        return self._worker.submit(self._write, self.ticket.character)

    def _write(self, character: dict[str, Any]) -> bool:
        try:
            self.keep(character)
        except D2KitError as error:
            log.error("The character was not saved. %s", error)
            self.notes.append(f"The character was not saved. {error}")
            return False
        return True

    def _ask_for_snapshot(self, has_differed: bool = False) -> None:
        if self._differed_at is None and self._is_connected:
            self._differed_at, self._has_differed = self.world.tick, has_differed
            self._first_parts = self._digest.parts_at(self.world.tick)
            self._channel.send(Resync(self.world.tick))
        if not has_differed and not self._has_differed:
            self._skip_to_snapshot()

    def _skip_to_snapshot(self) -> None:
        """Throw away the ticks before a snapshot that has come, but not the edits among them."""
        if any(isinstance(one, Welcome) for one in self._inbox):
            while not isinstance(skipped := self._inbox[0], Welcome):
                self._inbox.popleft()
                if isinstance(skipped, Edit):
                    self.game = apply_edits(self.game, skipped.edits)
                elif isinstance(skipped, TickOrders):
                    for _ in range(min(skipped.answered, len(self.sent))):
                        self.sent.popleft()

    def _resync(self, welcome: Welcome) -> None:
        if self._differed_at is not None and self._has_differed:
            parts = self._first_parts, welcome.digests
            report = desync_report(self._differed_at, *parts, self.world, welcome.save["world"])
            log.warning("%s", report.partition("\n")[0])
            with suppress(D2KitError):
                if self.reports is not None:
                    write_atomically(self.reports / REPORT_FILE, [report.encode()])
        self.resyncs += 1
        self._adopt(welcome)

    def _begin_rejoining(self, error: ConnectionLostError) -> None:
        log.warning("The connection to the host was lost: %s", error)
        if self._differed_at is None:
            self._keep()
        self._redial = in_background(self._dial_again)

    def _dial_again(self) -> Admission:
        deadline = time.monotonic() + REJOINING_SECONDS
        while True:
            try:
                return dial(self._own_game, self.ticket)
            except ConnectionLostError:
                if time.monotonic() > deadline or self.ticket.cancelled.wait(BETWEEN_ATTEMPTS):
                    raise

    def _finish_rejoining(self, attempt: Future[Admission]) -> None:
        self._redial = None
        try:
            self._connect(attempt.result())
            self.rejoins += 1
        except (ConnectionLostError, JoinRefusedError) as error:
            self.is_lost = True
            self._end(str(error), is_agreed=False)

    def _end(self, reason: str, is_agreed: bool) -> None:
        """Save the character. If the host has had the last word, its open trades are called off."""
        self.ending, self._is_connected, self._redial = reason, False, None
        self.ticket.cancelled.set()
        self._channel.wire.close()
        self._inbox.clear()
        self.last_summary = self.summary()
        if self._differed_at is not None:
            return
        if is_agreed and self.world.is_playing(self.player):
            self._lockstep.run_tick([self._lockstep.encode(QuitGame(self.player))])
        self._keep().result()
