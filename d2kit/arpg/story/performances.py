"""Plays cutscenes. Their shots are part of the simulation, so they are saved and shared."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated, ClassVar

from d2kit.arpg.meetings.meetings import end_meeting
from d2kit.arpg.story.cast import HERO, character_named, place_named
from d2kit.arpg.story.cutscenes import Cue, Cutscene, Shot
from d2kit.core import Command, Entity, Event, Phase, Point, Position, ticks
from d2kit.data.values import Ref
from d2kit.engine.api import Context, Player, Plugin, World, hero, heroes
from d2kit.engine.players import RunRestarted
from d2kit.spatial.actions import Action, Actor, Sleep, interrupt, is_committed, is_helpless
from d2kit.spatial.areas.exploration import uncover_round
from d2kit.spatial.areas.resets import AreaResetting
from d2kit.spatial.bodies import WALKING, Movement, radius_of
from d2kit.spatial.maps.level import current_level
from d2kit.spatial.movement import orders

plugin = Plugin("performances")

NOT_BEGUN = -1
LONGEST_WALK_TICKS = ticks(15)
SPEAKING_DISTANCE = 1.0
"""How far short of another character one stops, and how far apart heroes stand."""

CutsceneName = Annotated[
    str,
    Ref(
        "cutscenes",
        lends_source=True,
        runs=lambda row: [(1, effects) for effects in (*(one.do for one in row.shots), row.then)],
    ),
]


@dataclass
class Performance:
    """A cutscene that is being played in an area, or waits its turn."""

    name: str
    source: Entity | None
    hero: Entity
    shot: int = NOT_BEGUN
    until: int = 0
    walkers: list[Entity] = field(default_factory=list)
    going_on: list[int] = field(default_factory=list)
    skipping: list[int] = field(default_factory=list)
    """The screens, by their couches, that have asked for the next shot, and for the end."""
    left_out: list[int] = field(default_factory=list)
    """The shots whose `:if` did not hold."""

    def context(self, world: World) -> Context:
        lead = self.hero if self.hero.has(Player) else heroes(world)[0]
        is_there = self.source is not None and self.source.has(Position)
        return Context.of(world, self.source if self.source and is_there else lead, lead)


@plugin.state
@dataclass
class Performances:
    by_area: dict[str, list[Performance]] = field(default_factory=dict)


class SlidesDue(Event):
    """A hero's player is to be shown a cutscene's slides."""

    hero: Entity
    name: str


class SkipCutscene(Command):
    """Ask to end a cutscene or, with `shot`, only that one. All who watch must agree."""

    shot: int | None = None


plugin.record(SlidesDue)


@plugin.record
class Performing(Action):
    """Stand, or walk to a mark, and take no orders."""

    committed: ClassVar[bool] = True

    mark: Point | None = None

    def advance(self, me: Entity, world: World) -> Sleep | Sequence[Action]:
        return Sleep() if performance_in(world) else ()


def performance_in(world: World) -> Performance | None:
    """The cutscene that is being played in the current area, if one is."""
    queue = world.state(Performances).by_area.get(world.area)
    return queue[0] if queue else None


@plugin.effect("cutscene")
def play_cutscene(context: Context, name: CutsceneName) -> None:
    """Play a cutscene to those in this area. As a quest's reward, every player sees its slides."""
    world, row = context.world, context.world.table(Cutscene)[name]
    for each in context.for_each_recipient() if row.slides else ():
        # In the next tick, since no screen is watching yet as a run begins.
        world.after(0, SlidesDue(each.hero, name))
    if row.shots or row.then:
        queue = world.state(Performances).by_area.setdefault(world.area, [])
        if all(one.name != name for one in queue):
            queue.append(Performance(name, context.source, context.hero))


@plugin.condition("in-cutscene")
def is_in_cutscene(context: Context) -> bool:
    """A cutscene is being played in this area."""
    return performance_in(context.world) is not None


@plugin.hook("spares")
def spare_the_audience(world: World, target: Entity) -> bool:
    return performance_in(world) is not None


@plugin.command(SkipCutscene)
def skip(world: World, command: SkipCutscene) -> None:
    if (now := performance_in(world)) and command.shot in (None, now.shot):
        votes = now.skipping if command.shot is None else now.going_on
        if (couch := hero(world, command.player)[Player].couch) not in votes:
            votes.append(couch)


@plugin.system("cutscenes", Phase.SENSE)
def perform(world: World) -> None:
    """Keeps everyone still during a cutscene, and goes from each shot to the next."""
    if (now := performance_in(world)) is None or not heroes(world):
        return
    row = world.table(Cutscene).get(now.name)  # A reload may have removed it.
    shots = row.shots if row else ()
    _hold_everyone(world)
    while _is_shot_over(world, now):
        _put_on_marks(world, now)
        now.shot, now.going_on = now.shot + 1, []
        if now.shot >= len(shots):
            _finish(world, now, row)
            return
        _begin_shot(world, now, shots[now.shot])


def _is_shot_over(world: World, now: Performance) -> bool:
    audience = {one[Player].couch for one in heroes(world)}
    if now.shot == NOT_BEGUN or audience <= {*now.skipping, *now.going_on}:
        return True
    is_walking = any(one.has(Movement) and one[Movement].mode == WALKING for one in now.walkers)
    return world.tick >= now.until + LONGEST_WALK_TICKS * is_walking


def _role_of(entity: Entity) -> Performing | None:
    stack = entity[Actor].stack if entity.has(Actor) else ()
    return stack[0] if stack and isinstance(stack[0], Performing) else None


def _hold_everyone(world: World) -> None:
    for entity in dict.fromkeys((*world.having(Movement), *world.having(Actor))):
        if not (_role_of(entity) or is_helpless(entity)):
            if is_committed(entity):
                interrupt(world, entity)
            (entity.get(Actor) or entity.add(Actor)).stack = (Performing(),)
            orders.stop(entity)
            end_meeting(world, entity)


def _begin_shot(world: World, now: Performance, shot: Shot) -> None:
    context = now.context(world)
    if not context.holds(shot.if_):
        now.until = world.tick
        now.left_out.append(now.shot)
        return
    now.until = world.tick + ticks(shot.length)
    context.run(shot.do)
    _hold_everyone(world)
    if watched := shot.camera and place_named(context, shot.camera):
        uncover_round(world, watched)
    for cue in shot.face:
        for entity in _cued(context, cue):
            orders.face(entity, place_named(context, cue.where) or entity.position)
    for cue in shot.walk:
        for place, entity in enumerate(one for one in _cued(context, cue) if one.has(Movement)):
            if _role_of(entity) and (mark := _mark_for(context, entity, cue.where, place)):
                entity[Actor].stack = (Performing(mark),)
                orders.walk_to(world, entity, mark)
                now.walkers.append(entity)


def _cued(context: Context, cue: Cue) -> list[Entity]:
    if cue.who == HERO:
        return heroes(context.world)
    return [one for one in [character_named(context, cue.who)] if one]


def _mark_for(context: Context, walker: Entity, where: str, place: int) -> Point | None:
    """Where a walk ends: short of whoever stands there, and behind those who go first."""
    if (goal := place_named(context, where)) is None:
        return None
    room = place * SPEAKING_DISTANCE
    if (other := character_named(context, where)) and radius_of(other):
        room += SPEAKING_DISTANCE + radius_of(other)
    goal = goal.moved(goal.direction_to(walker.position), room)
    return current_level(context.world).standing_room(goal, radius_of(walker), walker.position)


def _put_on_marks(world: World, now: Performance) -> None:
    """So that a shot that is cut short leaves everyone where it would have."""
    for walker in now.walkers:
        role = _role_of(walker)
        if role and role.mark and walker.position.distance_to(role.mark) > SPEAKING_DISTANCE:
            orders.put(world, walker, role.mark)
        if role:
            orders.stop(walker)
    now.walkers = []


def _finish(world: World, now: Performance, row: Cutscene | None) -> None:
    queues = world.state(Performances).by_area
    queues[world.area] = [one for one in queues.get(world.area, ()) if one is not now]
    if not queues[world.area]:
        del queues[world.area]
    for entity in filter(_role_of, world.having(Actor)):
        entity[Actor].stack, entity[Actor].wake = (), world.tick
    now.context(world).run(row.then if row else ())


@plugin.on(AreaResetting)
def drop_on_reset(world: World, event: AreaResetting) -> None:
    world.state(Performances).by_area.pop(event.area, None)


@plugin.on(RunRestarted)
def drop_on_restart(world: World, event: RunRestarted) -> None:
    world.state(Performances).by_area.clear()
