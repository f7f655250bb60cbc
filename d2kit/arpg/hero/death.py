"""A hero's death and respawning."""

import logging
from dataclasses import dataclass

from d2kit.arpg.combat.health import Corpse, Died, Mana, is_living, revive
from d2kit.arpg.progression.experience import difficulty
from d2kit.core import Command, setting
from d2kit.engine.api import Context, Player, Plugin, Run, World, end, hero, heroes
from d2kit.engine.effects import HeroEffects
from d2kit.spatial.api import travel
from d2kit.spatial.areas.travel import home_area
from d2kit.spatial.maps.exits import FIRST_START

log = logging.getLogger(__name__)
plugin = Plugin("controls")


class Respawn(Command):
    """After a death, rise again in town."""


@plugin.rules("death")
@dataclass(frozen=True)
class DeathRules:
    on_death: HeroEffects = setting("What it costs a hero to die.", ())


@plugin.on(Died)
def count_death(world: World, event: Died) -> None:
    if event.entity.has(Player):
        run, lives = world.state(Run), difficulty(world).lives
        run.tally("deaths")
        log.info("Player %d died at tick %d", event.entity[Player].number, world.tick)
        Context.of(world, event.entity).run(world.rules(DeathRules).on_death)
        if lives and run.tallies["deaths"] >= lives:
            end(world, "lost")


@plugin.command(Respawn)
def respawn(world: World, command: Respawn) -> None:
    entity = hero(world, command.player)
    if entity.has(Corpse) and world.state(Run).outcome != "lost":
        revive(world, entity)
        if mana := entity.get(Mana):
            mana.spent = 0
        if not any(is_living(other) for other in heroes(world) if other != entity):
            travel(world, home_area(world), FIRST_START)
