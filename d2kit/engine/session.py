"""One run of a game, with or without a window."""

from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, field
from itertools import chain
from typing import Any, ClassVar, Protocol

from d2kit.core import Command
from d2kit.core.clock import FixedStep
from d2kit.core.plain import to_plain
from d2kit.core.snapshot import digest
from d2kit.engine.players import Run
from d2kit.engine.timeline import Timeline
from d2kit.engine.world import World
from d2kit.errors import ContentError, D2KitError, Place

FASTEST_TIME_SCALE = 1000


class Agent(Protocol):
    """A bot: anything that sends a player's commands."""

    def play(self, world: World) -> None: ...


@dataclass
class Session:
    """A world, the clock that ticks it, and the bot that plays it, if one does."""

    is_replay: ClassVar[bool] = False
    """A replay gives its own commands, and takes none from whoever watches it."""

    is_networked: ClassVar[bool] = False
    """Whether others play it on other machines, so that it cannot be paused or hurried."""
    is_guest: ClassVar[bool] = False

    world: World
    bot: Agent | None = None
    notes: list[str] = field(default_factory=list)
    """What a load had to leave out, to tell the player."""
    edited_save: str = ""
    """The file that it came from, if that was changed by hand: the first suspect in a failure."""
    clock: FixedStep = field(default_factory=FixedStep, init=False, compare=False, repr=False)
    resources: ExitStack = field(default_factory=ExitStack, init=False, compare=False, repr=False)
    """What `close` lets go of."""
    is_saved: bool = field(default=False, init=False, compare=False, repr=False)
    """Whether it is kept in a profile, where its deaths and scores count."""
    timeline: Timeline | None = field(default=None, init=False, compare=False, repr=False)

    @property
    def time_scale(self) -> float:
        """Seconds of play to each real second: 0.5 is slow motion. It changes no outcome."""
        return self.clock.speed

    @time_scale.setter
    def time_scale(self, scale: float) -> None:
        if not 0 <= scale <= FASTEST_TIME_SCALE:
            raise D2KitError(f"a time scale must be from 0 to {FASTEST_TIME_SCALE}, not {scale}")
        self.clock.speed = scale

    @property
    def pending(self) -> list[Command]:
        """This machine's commands that have yet to be carried out."""
        return self.world.commands

    @property
    def lag(self) -> int:
        """The ticks that a command is expected to wait, beyond the next."""
        return 0

    def reloaded(self, game: Any) -> None:
        """An edit has just come into force in the world. A host passes it on."""

    def keep_timeline(self) -> Timeline:
        """Keep the last minute from now on, to go back through. A network game cannot."""
        if self.is_networked:
            raise D2KitError("a game that others play cannot be rewound")
        self.timeline = self.timeline or Timeline(self)
        return self.timeline

    @property
    def is_in_past(self) -> bool:
        """Whether an earlier tick is being looked at."""
        return self.timeline is not None and self.world.tick < self.timeline.last

    def return_to_present(self) -> None:
        if self.timeline and self.is_in_past:
            self.timeline.seek(self.timeline.last)

    def close(self) -> None:
        """Tell any other machines that this one has stopped playing."""
        self.return_to_present()
        self.resources.close()

    @property
    def is_over(self) -> bool:
        """Whether the run has ended. A bot with a `plays_on(world)` may go on past a win."""
        outcome = self.world.state(Run).outcome
        if outcome == "won" and (plays_on := getattr(self.bot, "plays_on", None)):
            return not plays_on(self.world)
        return outcome != "running"

    def advance(self, seconds: float, tick: Callable[[], bool] | None = None) -> None:
        """Run the ticks that are due after this much real time, until the run is over.

        `tick`, if given, runs each in place of `step`, and tells whether to go on.
        """
        for _ in range(self.clock.advance(seconds)):
            if not (tick or self._step_unless_over)():
                break

    def _step_unless_over(self) -> bool:
        if is_running := not self.is_over:
            self.step()
        return is_running

    def step(self) -> None:
        """Run one tick, whatever the clock says."""
        try:
            if self.bot is not None:
                self.bot.play(self.world)
            if self.timeline is None:
                self.world.step()
            else:
                self.timeline.step()
        except Exception as error:
            if not self.edited_save:
                raise
            raise unplayable(self.edited_save, error) from error

    def summary(self) -> dict[str, Any]:
        run = self.world.state(Run)
        always = ["deaths", *chain(*self.world.plugins.call_hooks("tallies"))]
        figures = dict.fromkeys(always, 0) | to_plain(run.tallies)
        return figures | {
            "outcome": run.outcome,
            "ticks": self.world.tick,
            "digest": digest(self.world),
        }


def unplayable(file: str, error: Exception) -> ContentError:
    cause = error if isinstance(error, D2KitError) else f"{type(error).__name__}: {error}"
    return ContentError(Place(file), f"the game cannot go on from what this holds ({cause})")
