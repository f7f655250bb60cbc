"""One run of a game, with or without a window."""

from dataclasses import dataclass, field
from typing import Any, ClassVar

from d2kit.core.plain import to_plain
from d2kit.core.snapshot import digest
from d2kit.errors import ContentError, D2KitError, Place
from d2kit.rules.bot import Bot
from d2kit.rules.players import Run
from d2kit.rules.world import World


@dataclass
class Session:
    """A world, and the bot that plays it, if one does."""

    is_replay: ClassVar[bool] = False
    """A replay gives its own commands, and takes none from whoever watches it."""

    world: World
    bot: Bot | None = None
    notes: list[str] = field(default_factory=list)
    """What a load had to leave out, to tell the player."""
    edited_save: str = ""
    """The file that it came from, if that was changed by hand: the first suspect in a failure."""

    @property
    def is_over(self) -> bool:
        return self.world.state(Run).outcome != "running"

    def step(self) -> None:
        try:
            if self.bot is not None:
                self.bot.play(self.world)
            self.world.step()
        except Exception as error:
            if not self.edited_save:
                raise
            raise unplayable(self.edited_save, error) from error

    def summary(self) -> dict[str, Any]:
        run = self.world.state(Run)
        figures = {"deaths": 0, "kills": 0} | to_plain(run.tallies)
        return figures | {
            "outcome": run.outcome,
            "ticks": self.world.tick,
            "digest": digest(self.world),
        }


def unplayable(file: str, error: Exception) -> ContentError:
    cause = error if isinstance(error, D2KitError) else f"{type(error).__name__}: {error}"
    return ContentError(Place(file), f"the game cannot go on from what this holds ({cause})")
