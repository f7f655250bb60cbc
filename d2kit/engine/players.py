"""Players, the heroes that they control, and how their run is going."""

from dataclasses import dataclass, field
from typing import Literal

from d2kit.core import Command, Component, Entity, Event
from d2kit.engine.plugin import Plugin
from d2kit.engine.world import Refused, World
from d2kit.errors import D2KitError, unknown

plugin = Plugin("players")


@plugin.component
class Player(Component):
    """Marks a player's entity, its hero. The kit adds it; prefabs do not."""

    number: int = 0
    name: str = ""


@plugin.state
@dataclass
class Run:
    """The run's outcome, heroes, tallies and flags: `world.state(Run)`."""

    outcome: Literal["running", "won", "lost"] = "running"
    difficulty: str = ""
    heroes: list[Entity] = field(default_factory=list)
    """By player number."""
    tallies: dict[str, float] = field(default_factory=dict)
    """The run's figures, such as `kills` and `deaths`."""
    flags: dict[str, float] = field(default_factory=dict)
    """Whatever the tables choose to remember."""

    def tally(self, name: str, amount: float = 1) -> None:
        """Add to one of the run's figures, which `d2kit simulate` prints."""
        self.tallies[name] = self.tallies.get(name, 0) + amount


class Notice(Event):
    """A line of text for the players. `about` is whoever says it, if anyone does."""

    text: str
    about: Entity | None = None


class RunStarted(Event):
    """A new run has its players: time to set the game up. `area` is where it begins, if any."""

    area: str


class Ended(Event):
    """The run is won or lost."""

    outcome: str


def add_player(world: World, prefab: str = "") -> Entity:
    """Spawn the entity of the next player. With no prefab, it has only `Player`."""
    if prefab and prefab not in world.content.prefabs:
        raise D2KitError(unknown("prefab", prefab, world.content.prefabs))
    entity = world.spawn(prefab, extra={Player: {"number": len(heroes(world))}})
    heroes(world).append(entity)
    return entity


def hero(world: World, player: int = 0) -> Entity:
    """The entity that a player controls."""
    party = heroes(world)
    if not 0 <= player < len(party):
        raise D2KitError(f"there is no player {player}: the run has {len(party)}, counted from 0")
    return party[player]


def heroes(world: World) -> list[Entity]:
    """Each player's hero, by player number, the dead included."""
    return world.state(Run).heroes


@plugin.formula("command-refusal")
def why_not_carried_out(world: World, command: Command) -> str:
    """The reason for refusing a command before its handler sees it, or "" to let it through."""
    return "" if command.player in range(len(heroes(world))) else "There is no such player"


def refuse(world: World, entity: Entity, reason: str) -> None:
    """Tell the entity's player, if it has one, why a command failed."""
    if player := entity.get(Player):
        world.emit(Refused(player.number, reason))


def end(world: World, outcome: Literal["won", "lost"]) -> None:
    """End the run, unless it has ended."""
    run = world.state(Run)
    if run.outcome == "running":
        run.outcome = outcome
        world.emit(Ended(outcome))
