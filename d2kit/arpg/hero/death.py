"""A hero's death, and rising again in town, at the entrance or by a friend's hand."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated, Literal

from d2kit.arpg.combat.health import Corpse, Died, Health, can_revive, is_living, revive
from d2kit.arpg.combat.resources import reset_pool
from d2kit.arpg.progression.difficulties import difficulty
from d2kit.core import Command, Entity, Event, Point, Range, Seconds, setting, ticks
from d2kit.engine.api import Context, Player, Plugin, Run, World, end, hero
from d2kit.engine.effects import HeroEffects
from d2kit.engine.players import couch_of, heroes, party
from d2kit.spatial.actions import Action, Busy, order
from d2kit.spatial.api import travel
from d2kit.spatial.areas.resets import refill_at_once
from d2kit.spatial.areas.travel import home_area
from d2kit.spatial.areas.usables import Touched
from d2kit.spatial.maps.exits import FIRST_START
from d2kit.spatial.maps.level import AreaEntered
from d2kit.spatial.maps.reach import reach_of
from d2kit.spatial.sprites import find_stance, play

log = logging.getLogger(__name__)
plugin = Plugin("controls")


class Respawn(Command):
    """After a death, rise again."""


class Respawning(Event):
    """A hero has risen, and is about to leave the place where it fell."""

    hero: Entity


@plugin.rules("death")
@dataclass(frozen=True)
class DeathRules:
    on_death: HeroEffects = setting("What it costs a hero to die.", ())
    rise_at: Literal["town", "entrance"] = setting("Where the dead rise.", "town")
    raising: Seconds = setting("How long it takes to raise a fallen friend.", 1.5)
    raised_health: Annotated[float, Range(0.01, 1)] = setting("The share that they rise with.", 0.5)


@plugin.state
@dataclass
class Entrances:
    by_player: dict[int, tuple[str, Point]] = field(default_factory=dict)
    """The area that each last entered, and where."""


@plugin.on(AreaEntered)
def note_entrance(world: World, event: AreaEntered) -> None:
    for entity in event.heroes if world.rules(DeathRules).rise_at == "entrance" else ():
        world.state(Entrances).by_player[entity[Player].number] = event.area, entity.position


def entrance_of(world: World, entity: Entity) -> Point | None:
    """Return where a hero came into its area, if that is where the dead rise."""
    if world.rules(DeathRules).rise_at != "entrance":
        return None
    area, point = world.state(Entrances).by_player.get(entity[Player].number, ("", None))
    return point if area == world.areas.of(entity) else None


def rising_area(world: World, entity: Entity) -> str:
    area = world.areas.of(entity)
    return area if entrance_of(world, entity) else home_area(world, near=area)


@plugin.on(Died)
def count_death(world: World, event: Died) -> None:
    if event.entity.has(Player):
        world.state(Run).tally("deaths")
        log.info("Player %d died at tick %d", event.entity[Player].number, world.tick)
        Context.of(world, event.entity).run(world.rules(DeathRules).on_death)
        if lives_left(world) == 0 and all(one[Health].dead for one in party(world)):
            end(world, "lost")


def lives_left(world: World) -> int | None:
    """How often the party may yet die, or None for no limit. A win lifts the limit for good."""
    run, lives = world.state(Run), difficulty(world).lives
    if not lives or run.outcome == "won" or run.earlier_wins:
        return None
    return max(lives - int(run.tallies.get("deaths", 0)), 0)


def can_respawn(world: World, entity: Entity) -> bool:
    """Whether a hero may rise by itself. With no lives left, friends may still raise each other."""
    is_lost = world.state(Run).outcome == "lost"
    is_fallen = entity.has(Corpse) and can_revive(world, entity)
    return is_fallen and not is_lost and lives_left(world) != 0


@plugin.command(Respawn)
def respawn(world: World, command: Respawn) -> None:
    entity = hero(world, command.player)
    if can_respawn(world, entity):
        revive(world, entity)
        reset_pool(world, entity)
        if not any(is_living(other) for other in couch_of(entity) if other != entity):
            if entrance := entrance_of(world, entity):
                _go_back(world, entity, entrance)
            else:
                travel(world, rising_area(world, entity), FIRST_START, hero=entity)
            world.emit(Respawning(entity))


def _go_back(world: World, entity: Entity, entrance: Point) -> None:
    """One who is shut in stays, unless the area is reset, for else the way would stay shut."""
    is_alone = not any(is_living(other) for other in heroes(world) if other != entity)
    if is_alone and refill_at_once(world, entity, entrance):
        return
    if reach_of(world, entity).touches(entrance):
        travel(world, world.area, point=entrance, hero=entity)


@plugin.record
class RaiseFriend(Action):
    friend: Entity

    def advance(self, me: Entity, world: World) -> Sequence[Action]:
        if self.friend.has(Corpse) and world.state(Run).outcome != "lost":
            revive(world, self.friend, world.rules(DeathRules).raised_health)
        return ()


@plugin.on(Touched)
def tend_fallen_friend(world: World, event: Touched) -> None:
    if event.thing.has(Player) and event.thing.has(Corpse) and can_revive(world, event.thing):
        seconds, stance = world.rules(DeathRules).raising, find_stance(world, event.by, "cast")
        if stance and seconds:
            play(world, event.by, stance.name, stance.duration / seconds)
        order(world, event.by, Busy(world.tick + ticks(seconds)), RaiseFriend(event.thing))
