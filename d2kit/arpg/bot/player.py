"""The bot's list of priorities. It sees only what has been explored, and sends only commands."""

from dataclasses import dataclass, field
from importlib import import_module
from typing import Literal

from d2kit.arpg.bot import fighting, gear, hirelings, journeys, points, quests, roaming, town
from d2kit.arpg.bot.memory import Memory, Turn
from d2kit.arpg.combat.health import Corpse
from d2kit.arpg.hero.death import Respawn
from d2kit.arpg.new_game_plus.restart import BeginNextDifficulty, next_difficulty
from d2kit.core import Command
from d2kit.engine.api import Plugin, World, hero
from d2kit.engine.run import Run

plugin = Plugin("bot")

REACTION_TICKS = 10


@plugin.formula("bot-duty")
def duty(world: World, turn: Turn) -> Command | None:
    """A game's own first priority for the bot. With None, it fights, loots and explores."""
    return None


@plugin.bot
@dataclass
class Bot:
    """A bot that plays one hero."""

    player: int = 0
    careless: bool = False
    """Never drinks, dodges, shops, changes gear or spends points: a game should punish that."""
    memory: Memory = field(default_factory=Memory)
    after_win: Literal["stop", "stay", "go-on"] = "stop"
    """Whether it then ends the session, wanders on, or begins each harder difficulty in turn."""

    def __post_init__(self) -> None:
        import_module("networkx")  # Not in the middle of a tick, nor in games that have no bot.

    def play(self, world: World) -> None:
        """Send a command, if one is due. Call it before each tick."""
        if world.tick % REACTION_TICKS == 0:
            me = hero(world, self.player)
            with world.undisturbed(), world.visiting(me):
                self._notice_resets(world)
                command = self.decide(Turn(world, me, self.player, self.memory))
            if command is not None:
                world.send(command)

    def plays_on(self, world: World) -> bool:
        """Whether it has more to do in a run that is won."""
        return self.after_win == "stay" or self._will_go_on(world)

    def _will_go_on(self, world: World) -> bool:
        is_wanted = self.after_win == "go-on" and "new-game-plus" in world.plugins.included
        return is_wanted and next_difficulty(world) is not None

    def _notice_resets(self, world: World) -> None:
        if (restarts := len(world.state(Run).earlier_wins)) != self.memory.restarts:
            self.memory = Memory(restarts=restarts)
        self.memory.notice_reset(world)

    def decide(self, turn: Turn) -> Command | None:
        """The most pressing thing to do now, or None to carry on."""
        if self._will_go_on(turn.world):
            return BeginNextDifficulty(self.player)
        if turn.me.has(Corpse):
            return Respawn(self.player)
        if command := quests.skip_cutscene(turn):
            return command
        takes_care = not self.careless
        if takes_care and (command := fighting.drink(turn) or fighting.dodge(turn)):
            self.memory.errand = self.memory.lookout = None  # Interrupted, not failed.
            return command
        if takes_care and (command := points.spend_points(turn) or gear.dress(turn)):
            return command
        if takes_care and (command := hirelings.hand_down(turn)):
            return command
        if command := duty(turn.world, turn) or fighting.fight(turn):
            return command
        if command := journeys.take_waypoint(turn):
            return command
        if takes_care and (command := town.deal(turn)):
            return command
        if command := quests.mind_wards(turn):
            return command
        if roaming.is_on_errand(turn) or turn.world.tick < self.memory.idle_until:
            return None
        if takes_care and (command := town.go_about_town(turn)):
            return command
        return journeys.roam(turn)
