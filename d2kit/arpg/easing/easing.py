"""Easings: modifiers that are offered after repeated deaths, and that last for a while."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from d2kit.arpg.combat.health import Corpse, Died, can_revive
from d2kit.arpg.stats.boosts import Boost, Modifier
from d2kit.arpg.stats.stats import refresh
from d2kit.core import Command, Component, Entity, Range, Seconds, setting, ticks
from d2kit.data.values import Name, Text
from d2kit.engine.checks.survey import Facts, Survey
from d2kit.engine.players import hero
from d2kit.engine.plugin import Plugin
from d2kit.engine.run import Player, Run
from d2kit.engine.world import World

plugin = Plugin("easing")

EASINGS = "easings"
"""The tally of how often one was accepted, by which scores are marked."""


@plugin.table("easings", form="defeasing")
@dataclass(frozen=True)
class Easing:
    """Help for a hero who keeps dying. Of those that are due, the last row is offered."""

    name: Name = setting("Its key.")
    label: Text = setting("Its name on screen.", "")
    description: Text = setting("A line on what it does.", "")
    deaths: Annotated[int, Range(1, 100)] = setting("The deaths after which it is offered.", 3)
    within: Seconds = setting("How recent they must all be.", 600.0)
    seconds: Seconds = setting("How long it lasts.", 300.0)
    modifiers: tuple[Modifier, ...] = setting("What it does to the hero's stats.", ())


@plugin.component
class RecentDeaths(Component):
    """Holds the ticks of a hero's last few deaths. The kit adds it."""

    at: tuple[int, ...] = ()


@plugin.component
class Eased(Component):
    """Marks a hero whose player has accepted an easing. The kit adds it."""

    easing: str = ""
    until: int = 0


class AcceptEasing(Command):
    """While dead, take the easing that is on offer."""


class GiveUpEasing(Command):
    """End an easing before its time."""


def easing_of(world: World, entity: Entity) -> Easing | None:
    return world.table(Easing).get(entity[Eased].easing) if entity.has(Eased) else None


def easing_on_offer(world: World, entity: Entity) -> Easing | None:
    """The easing that a dead hero may accept. One whose death is final is offered none."""
    if not (entity.has(Corpse) and entity.has(RecentDeaths) and can_revive(world, entity)):
        return None
    deaths = entity[RecentDeaths].at

    def is_due(row: Easing) -> bool:
        return sum(deaths[-1] - tick <= ticks(row.within) for tick in deaths) >= row.deaths

    return next(filter(is_due, reversed(list(world.table(Easing)))), None)


@plugin.on(Died)
def note_death(world: World, event: Died) -> None:
    entity = event.entity
    if entity.has(Player) and (rows := list(world.table(Easing))):
        deaths = entity.get(RecentDeaths) or entity.add(RecentDeaths)
        deaths.at = (*deaths.at, world.tick)[-max(row.deaths for row in rows) :]


@plugin.command(AcceptEasing)
def accept(world: World, command: AcceptEasing) -> None:
    entity = hero(world, command.player)
    if row := easing_on_offer(world, entity):
        entity.add(Eased, easing=row.name, until=world.tick + ticks(row.seconds))
        world.state(Run).tally(EASINGS)
        refresh(world, entity)


@plugin.command(GiveUpEasing)
def give_up(world: World, command: GiveUpEasing) -> None:
    _end(world, hero(world, command.player))


@plugin.system("easings", before="triggers", every=1, needs=Eased)
def fade_easings(world: World) -> None:
    """Ends the easings whose time is up."""
    for entity in world.due(Eased, "until"):
        _end(world, entity)


def _end(world: World, entity: Entity) -> None:
    if entity.has(Eased):
        entity.remove(Eased)
        refresh(world, entity)


@plugin.boosts("easing", needs=Eased)
def easing_boosts(world: World, entity: Entity) -> Iterator[Boost]:
    if row := easing_of(world, entity):
        yield Boost(row.modifiers, label=row.label or row.name)


@plugin.hook("facts")
def easing_facts(survey: Survey) -> Iterator[Facts]:
    yield Facts("tally", [EASINGS] if len(survey.content.table(Easing)) else [])
