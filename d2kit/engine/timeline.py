"""The last minute of a run, to go back through: a snapshot now and then, and every command."""

from bisect import bisect_left
from copy import copy
from functools import cached_property
from operator import itemgetter
from typing import Any, ClassVar, Protocol

from d2kit.core import Command, Event, ticks
from d2kit.core.plain import to_plain
from d2kit.core.plain_reader import from_plain
from d2kit.core.restore import restore
from d2kit.core.snapshot import Snapshot
from d2kit.engine.joining import PlayerJoined, PlayerLeft, SaveNeeded
from d2kit.engine.players import Ended, Run
from d2kit.engine.plugin import Plugin
from d2kit.engine.world import Reloaded, Rewound, World

plugin = Plugin("timeline")

KEPT_TICKS = ticks(60)
TICKS_A_MOMENT = ticks(3)


class GoOnFromPast(Command):
    """Counts among the `cheats` of a saved run that it has been rewound."""

    is_hosts: ClassVar[bool] = True


@plugin.command(GoOnFromPast)
def count_rewind(world: World, command: GoOnFromPast) -> None:
    world.state(Run).tally("cheats")


class Played(Protocol):
    """What a timeline needs of its session."""

    world: World
    bot: Any
    is_saved: bool


class _Moment:
    """A quick copy of a session between ticks. The slow part waits until it is gone back to."""

    def __init__(self, session: Played) -> None:
        self.tick = session.world.tick
        self._snapshot = Snapshot(session.world)
        self._bot, self._workings = to_plain(session.bot), copy(session.world.workings)

    @cached_property
    def _plain(self) -> dict[str, Any]:
        return self._snapshot.plain()

    def bring_back(self, session: Played) -> None:
        world, plain = session.world, self._plain
        world.clear()
        restore(world, plain, lambda: world.plugins.call_hooks("before-load", world), trusted=True)
        world.focus_on(world.viewer)
        world.workings = copy(self._workings)
        if session.bot is not None:
            session.bot = from_plain(world, type(session.bot), self._bot, "bot")


class Timeline:
    """Puts a session's world at any tick from `first` to `last`, exactly as it was then.

    It begins afresh after what cannot be undone: a reload, a player's coming or going and, in a
    saved run, its end or a hardcore death.
    """

    def __init__(self, session: Played) -> None:
        self._session, self._world = session, session.world
        self.last = self._world.tick
        self.repeats_past = False
        """Whether a step in the past does what was done then, whatever is sent now."""
        self._moments = [_Moment(session)]
        self._commands: dict[int, list[Command]] = {}
        self._is_cut = self._is_mid_tick = False
        for kind in (Reloaded, PlayerJoined, PlayerLeft, SaveNeeded, Ended):
            self._world.subscribe(kind, self._cut)

    @property
    def first(self) -> int:
        return self.last if self._is_cut else self._moments[0].tick

    def step(self) -> None:
        """Run a tick. In the past, that forgets what came after, unless it `repeats_past`."""
        world = self._world
        if self.repeats_past and world.tick < self.last:
            self._repeat_tick()
            return
        self._forget_future()
        self._begin_afresh_if_cut()
        self._commands[world.tick] = list(world.commands)
        self._is_mid_tick = True  # It stays so if a system raises.
        world.step()
        self.last, self._is_mid_tick = world.tick, False
        self._begin_afresh_if_cut()
        if world.tick - self._moments[-1].tick >= TICKS_A_MOMENT:
            self._moments.append(_Moment(self._session))
            self._forget_oldest()

    def seek(self, tick: int) -> None:
        """Go to the nearest tick that is kept. No listener hears what happens on the way."""
        world, tick = self._world, min(max(tick, self.first), self.last)
        if tick == world.tick:
            return
        if world.tick == self.last > self._moments[-1].tick and not self._is_mid_tick:
            self._moments.append(_Moment(self._session))
        self._is_mid_tick = False
        moment = next(one for one in reversed(self._moments) if one.tick <= tick)
        history, world.history = world.history, None
        try:
            with world.unheard():
                if not moment.tick <= world.tick < tick:
                    moment.bring_back(self._session)
                while world.tick < tick:
                    if self._session.bot is not None:
                        self._session.bot.play(world)  # Only for its memory.
                    self._repeat_tick()
        finally:
            world.history = history
        if history is not None:  # A recording holds what led here, and no more.
            history[bisect_left(history, self.first, key=itemgetter(0)) :] = [
                (then, one) for then in range(self.first, tick) for one in self._commands[then]
            ]
        world.emit(Rewound())

    def _repeat_tick(self) -> None:
        world = self._world
        # The handles in them may be to entities that have since been made again.
        commands = to_plain(self._commands[world.tick])
        world.commands = from_plain(world, list[Command], commands, "commands")
        world.step()

    def _forget_future(self) -> None:
        now = self._world.tick
        if now < self.last:
            self._moments = [one for one in self._moments if one.tick <= now]
            self.last = now
            if self._session.is_saved:
                self._world.send(GoOnFromPast(0))

    def _forget_oldest(self) -> None:
        while self.last - self._moments[1].tick >= KEPT_TICKS:
            for tick in range(self._moments.pop(0).tick, self.first):
                del self._commands[tick]

    def _cut(self, event: Event) -> None:
        if self._session.is_saved or not isinstance(event, SaveNeeded | Ended):
            self._is_cut = True
        if isinstance(event, Reloaded):
            self._forget_future()

    def _begin_afresh_if_cut(self) -> None:
        if self._is_cut:
            self._moments, self._commands, self._is_cut = [_Moment(self._session)], {}, False
