"""One run of a game, with or without a window, and the document that saves it."""

from dataclasses import dataclass, field
from typing import Any, ClassVar

from d2kit.core.plain import expect, from_plain, to_plain
from d2kit.core.snapshot import Snapshot, digest, restore
from d2kit.errors import ContentError, D2KitError, Place
from d2kit.rules.bot import Bot
from d2kit.rules.game import Game
from d2kit.rules.players import Run
from d2kit.rules.reload import catch_up
from d2kit.rules.world import World

SAVE_FORMAT = 1


@dataclass
class Session:
    is_replay: ClassVar[bool] = False
    """A replay gives its own commands, and takes none from whoever watches it."""

    world: World
    bot: Bot | None = None
    notes: list[str] = field(default_factory=list)
    """What a load had to leave out, to tell the player."""

    @property
    def is_over(self) -> bool:
        return self.world.state(Run).outcome != "running"

    def step(self) -> None:
        if self.bot is not None:
            self.bot.play(self.world)
        self.world.step()

    def summary(self) -> dict[str, Any]:
        run = self.world.state(Run)
        figures = {"deaths": 0, "kills": 0} | to_plain(run.tallies)
        return {
            "outcome": run.outcome,
            "ticks": self.world.tick,
            "digest": digest(self.world),
            **figures,
        }


class Capture:
    """A quick copy of a session between ticks. `document` is the slow part, and suits a thread."""

    def __init__(self, session: Session) -> None:
        world = session.world
        self._header = {"format": SAVE_FORMAT, "game": world.config.id or world.config.title}
        self._bot = to_plain(session.bot)
        self._snapshot = Snapshot(world)

    def document(self) -> dict[str, Any]:
        return self._header | {"bot": self._bot, "world": self._snapshot.plain()}


def resume(game: Game, document: Any, file: str) -> Session:
    """The session that a save holds. Raises `ContentError`, naming `file`."""
    try:
        version = expect(int, expect(dict, document, "the save").get("format"), "format")
        if version > SAVE_FORMAT:
            raise D2KitError("a newer version of the game wrote this save; update to open it")
        world = game.empty_world()
        skipped = restore(world, expect(dict, document.get("world"), "world"))
        catch_up(world)
        bot = from_plain(world, Bot | None, document.get("bot"), "bot")
    except D2KitError as error:
        raise ContentError(Place(file), str(error)) from None
    return Session(world, bot, [f"The game no longer has '{name}'" for name in skipped])
