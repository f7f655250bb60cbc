"""Players, the heroes that they control, and how their run is going."""

from typing import ClassVar, Literal

from d2kit.core import Command, Component, Entity, Event
from d2kit.engine.plugin import Plugin
from d2kit.engine.run import Player as Player
from d2kit.engine.run import Run as Run
from d2kit.engine.world import Refused, World
from d2kit.errors import D2KitError, unknown

plugin = Plugin("players")
plugin.component(plugin.tag("clickable")(Player))
plugin.state(Run)


@plugin.component
class PrivateTo(Component):
    """Marks what only the players at one screen see and take, such as loot. The kit adds it."""

    couch: int = 0


class Notice(Event):
    """A line of text for the players. `about` is whoever says it, if anyone does."""

    text: str
    about: Entity | None = None


class RunStarted(Event):
    """A new run has its players: time to set the game up. `area` is where it begins, if any."""

    area: str
    hardcore: bool = False
    """Whether the players have asked for heroes whose first death is final."""


class RunPrepared(Event):
    """The effects of `--do` have run, after the first area was made and before the first tick."""


class RunRestarted(Event):
    """The same heroes begin the game again: time to forget its story. The flags are cleared."""

    is_global: ClassVar[bool] = True


class Ended(Event):
    """The run is won or lost."""

    is_global: ClassVar[bool] = True

    outcome: str


def add_player(world: World, prefab: str = "", number: int | None = None) -> Entity:
    """Spawn the entity of the next player, or another for this one. It may have no prefab."""
    if prefab and prefab not in world.content.prefabs:
        raise D2KitError(unknown("prefab", prefab, world.content.prefabs))
    known = world.state(Run).heroes
    number = len(known) if number is None else number
    entity = world.spawn(prefab, extra={Player: {"number": number}})
    known[number : number + 1] = [entity]
    return entity


def hero(world: World, player: int | None = None) -> Entity:
    """A player's entity. With no number: to a rule, the first here; to the view, its own."""
    known = world.state(Run).heroes
    if player is None:
        if world.viewer and not world.is_acting:
            return world.viewer
        player = next((one[Player].number for one in heroes(world) or party(world)), 0)
    if not 0 <= player < len(known):
        raise D2KitError(f"there is no player {player}: the run has {len(known)}, counted from 0")
    return known[player]


def heroes(world: World) -> list[Entity]:
    """The heroes in the current area, by player number, the dead included."""
    return [one for one in world.state(Run).heroes if one.has(Player)]


def party(world: World) -> list[Entity]:
    """The heroes of all who are playing, in whichever area. See `World.visiting`."""
    run = world.state(Run)
    return [one for number, one in enumerate(run.heroes) if number not in run.away]


def couch_of(entity: Entity) -> list[Entity]:
    """A hero, and those of the other players at the same screen."""
    couch = entity[Player].couch
    return [one for one in party(entity.world) if one[Player].couch == couch]


def with_followers(entities: list[Entity]) -> list[Entity]:
    """These, and all their descendants."""
    found = list(entities)
    for entity in found:
        found.extend(entity.children)
    return found


def is_for(thing: Entity, entity: Entity) -> bool:
    """Whether a thing is there for an entity, and is not private to other players."""
    if not thing.has(PrivateTo):
        return True
    return entity.has(Player) and thing[PrivateTo].couch == entity[Player].couch


@plugin.formula("command-refusal")
def why_not_carried_out(world: World, command: Command) -> str:
    """The reason for refusing a command before its handler sees it, or "" to let it through."""
    return "" if world.is_playing(command.player) else "There is no such player"


def refuse(world: World, entity: Entity, reason: str) -> None:
    """Tell the entity's player, if it has one, why a command failed."""
    if reason and (player := entity.get(Player)):
        world.emit(Refused(player.number, reason))


def end(world: World, outcome: Literal["won", "lost"]) -> None:
    """End the run, unless it has ended."""
    run = world.state(Run)
    if run.outcome == "running":
        run.outcome = outcome
        world.emit(Ended(outcome))
