"""Choosing a goal and a plan for each creature, a few creatures a tick."""

from collections.abc import Iterator, Mapping
from types import MappingProxyType
from typing import Annotated, NamedTuple

import numpy as np

from d2kit.arpg.ai.brain import Brain, due_and_awake
from d2kit.arpg.ai.fighting import foe_of
from d2kit.arpg.ai.perception import LONG_AGO
from d2kit.arpg.ai.places import places
from d2kit.arpg.ai.senses import FoeChanged
from d2kit.arpg.combat.factions import Faction, are_friends
from d2kit.arpg.combat.health import Corpse
from d2kit.arpg.planning.search import Domain, domains
from d2kit.arpg.planning.tables import FactName, PlanAction, PlanFact, PlanGoal, PlanningRules
from d2kit.core import NEVER, Component, Entity, Event, Phase, Position, Tiles, ticks
from d2kit.data.values import Ref
from d2kit.engine.api import Context, Plugin, World

plugin = Plugin("planner")


@plugin.component
class Planner(Component):
    """What a creature remembers, and the plan that it is on. The behaviour `plan` adds it."""

    agent: str = ""
    goal: str = ""
    steps: tuple[str, ...] = ()
    """The actions that are left, beginning with the one that it is on."""
    place: Entity | None = None
    began_at: int = NEVER
    """When it came to the place of this step."""
    ends_at: int = NEVER
    due: int = LONG_AGO
    is_undecided: bool = True
    memory: Mapping[str, int] = MappingProxyType({})
    """The tick until which each remembered fact is true."""
    failed: Mapping[str, int] = MappingProxyType({})
    """The tick until which each action that has failed is left out."""

    def review_soon(self) -> None:
        """Put it ahead of all whose turn has merely come, and behind others in a hurry."""
        self.due = min(self.due, LONG_AGO + self.entity.world.tick)

    def remember(self, context: Context, fact: PlanFact, value: bool = True) -> None:
        now = context.world.tick
        memory = {name: until for name, until in self.memory.items() if name != fact.name}
        if value:
            lasts = fact.lasts and ticks(context.roll(fact.lasts, "plans"))
            memory[fact.name] = NEVER if lasts is None else now + lasts
        self.memory = memory


class PlanReviewed(Event):
    """A creature has looked at the world again. `is_changed` is whether it is on another step."""

    entity: Entity
    is_changed: bool


class Verdict(NamedTuple):
    """What came of considering a goal. With `steps`, it is the one to follow."""

    goal: PlanGoal
    steps: tuple[str, ...] = ()
    place: Entity | None = None
    """That of the first step."""
    without: frozenset[str] = frozenset()
    """The actions that had failed, or had no place."""


def domain_of(world: World, planner: Planner) -> Domain | None:
    return world.content.derived(domains).get(planner.agent)


def context_of(world: World, me: Entity) -> Context:
    context = Context.of(world, me, foe := foe_of(me))
    context.target = foe
    return context


def holds(context: Context, planner: Planner, fact: PlanFact) -> bool:
    if planner.memory.get(fact.name, 0) > context.world.tick:
        return True
    return fact.if_ is not None and context.holds(fact.if_)


def state_of(context: Context, planner: Planner, domain: Domain) -> int:
    facts = domain.facts.values()
    return sum(domain.bits[fact.name] for fact in facts if holds(context, planner, fact))


def consider(world: World, planner: Planner, domain: Domain, state: int) -> Iterator[Verdict]:
    """A verdict on each goal, from the highest down to the first that has a plan."""
    without = frozenset(name for name, until in planner.failed.items() if until > world.tick)
    for goal in domain.goals:
        # Places are dear to find, so they are sought only for the actions of a plan.
        while domain.when[goal.name].holds_in(state) and (
            steps := domain.plan(goal.name, state, without)
        ):
            actions = [domain.actions[name] for name in steps]
            found = {one.name: _place_for(world, planner, one) for one in actions if one.at}
            if all(found.values()):
                yield Verdict(goal, steps, found.get(steps[0]), without)
                return
            without |= {name for name, place in found.items() if place is None}
        yield Verdict(goal, without=without)


def _place_for(world: World, planner: Planner, action: PlanAction) -> Entity | None:
    me, kept = planner.entity, planner.place
    if planner.steps[:1] == (action.name,) and kept and kept.has(Position) and not kept.has(Corpse):
        return kept
    store = world.stores[Planner.key]
    others = store.columns["place"] * store.present
    others[me.slot] = 0
    for place in places(world, action.at, me[Brain].home if action.near_home else me.position):
        if not action.room or np.count_nonzero(others == place.id) < action.room:
            return place
    return None


@plugin.system("plans", Phase.THINK, before="brains", needs=Planner)
def review_plans(world: World) -> None:
    """Has the few who have waited longest look at the world, and plan afresh."""
    if not len(slots := due_and_awake(world, Planner)):
        return
    due, rules = world.stores[Planner.key].columns["due"], world.rules(PlanningRules)
    for me in world.in_slots(slots[due[slots].argsort(kind="stable")[: rules.plans_a_tick]]):
        me[Planner].due = world.tick + max(1, ticks(rules.every))
        _review(world, me, me[Planner])


def _review(world: World, me: Entity, planner: Planner) -> None:
    goal, steps, place = "", tuple[str, ...](), None
    domain = domain_of(world, planner)
    if domain and me.has(Brain) and not me.has(Corpse):
        context = context_of(world, me)
        for fact in domain.facts.values():
            if fact.lasts and fact.if_ and context.holds(fact.if_):
                planner.remember(context, fact)
        for verdict in consider(world, planner, domain, state_of(context, planner, domain)):
            if verdict.steps:
                goal, steps, place = verdict.goal.name, verdict.steps, verdict.place
    is_changed = planner.is_undecided or (steps[:1], place) != (planner.steps[:1], planner.place)
    planner.goal, planner.steps = goal, steps
    if is_changed:
        planner.place, planner.is_undecided = place, False
        planner.began_at = planner.ends_at = NEVER
    world.emit(PlanReviewed(me, is_changed))


@plugin.on(FoeChanged)
def review_for_foe(world: World, event: FoeChanged) -> None:
    if planner := event.entity.get(Planner):
        planner.review_soon()


@plugin.effect("remember")
def remember(
    context: Context,
    fact: Annotated[str, Ref("plan-facts", sets="remembered")],
    value: bool = True,
    friends_within: Tiles = 0,
) -> None:
    """Make a fact true, or false, for the source and for its friends so near, through walls.

    Here those with no faction count as friends of each other.
    """
    world, source = context.world, context.source
    if source is None or not source.has(Position):
        return
    near = world.within(source.position, friends_within, Brain) if friends_within else [source]
    for one in near:
        takes_sides = source.has(Faction) or one.has(Faction)
        if one.has(Brain) and (are_friends(source, one) or not takes_sides):
            planner = one.get(Planner) or one.add(Planner)
            planner.remember(context, world.table(PlanFact)[fact], value)
            planner.review_soon()


@plugin.condition("knows")
def knows(context: Context, fact: FactName) -> bool:
    """The source remembers this fact."""
    planner = context.source.get(Planner) if context.source and context.source.alive else None
    return planner is not None and planner.memory.get(fact, 0) > context.world.tick


@plugin.condition("pursuing")
def is_pursuing(context: Context, *goals: Annotated[str, Ref("plan-goals")]) -> bool:
    """The source is following a plan for one of these goals."""
    source = context.source
    return source is not None and source.has(Planner) and source[Planner].goal in goals
