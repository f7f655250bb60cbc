"""Making the hero ready for a study that begins later in the game."""

from d2kit.arpg.bot import gear, points
from d2kit.arpg.bot.memory import Turn
from d2kit.arpg.bot.player import Bot
from d2kit.arpg.progression.difficulties import Difficulty, difficulty
from d2kit.engine.api import Run, World, hero
from d2kit.engine.run import Win
from d2kit.engine.session import Agent
from d2kit.errors import D2KitError
from d2kit.spatial.areas.resets import reset_all_areas

MOST_PREPARATIONS = 2000


def make_veteran(world: World) -> None:
    """Count the easier difficulties as won, and set the area up again at the level that gives."""
    row, wins = difficulty(world), world.state(Run).earlier_wins
    if row.veteran_levels is None:
        raise D2KitError("--veteran needs a --difficulty that has :veteran-levels")
    while row.veteran_levels is not None:
        row = world.table(Difficulty)[row.after]
        wins.insert(0, Win(row.name, 0))
    with world.acting():
        reset_all_areas(world, world.area)


def prepare_hero(world: World, bot: Agent | None) -> None:
    """Let the bot spend its points and dress first, or a strong build would begin at a loss."""
    if not isinstance(bot, Bot) or bot.careless:
        return
    for _ in range(MOST_PREPARATIONS):
        turn = Turn(world, hero(world), bot.player, bot.memory)
        if (command := points.spend_points(turn) or gear.dress(turn)) is None:
            return
        world.send(command)
        world.step()
