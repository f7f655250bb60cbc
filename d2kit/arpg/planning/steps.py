"""Carrying out a plan: the behaviour that gives the action for the step that a creature is on."""

from collections.abc import Sequence

from d2kit.arpg.ai.brain import Brain, first_action
from d2kit.arpg.ai.places import facing_at, is_at, spot_at
from d2kit.arpg.ai.working import Stroke
from d2kit.arpg.combat.health import Corpse
from d2kit.arpg.planning.planner import Planner, PlanReviewed, context_of, holds
from d2kit.arpg.planning.tables import AgentName, PlanAction, PlanFact, PlanningRules
from d2kit.core import NEVER, Component, Entity, Origin, Position, ticks
from d2kit.engine.api import Plugin, World
from d2kit.spatial.actions import Actor, Pause
from d2kit.spatial.api import Action, InTurn, Sprite, Wait, Walk
from d2kit.spatial.movement.orders import face, stop

plugin = Plugin("plan-steps")

AWAIT_PLAN = Wait(1.0)
"""The review that gives it a plan cuts this short."""


@plugin.component
class Indoors(Component):
    """Marks one that is unseen for a step of its plan. The kit adds it."""


@plugin.record
class Arrive(Action):
    """Begin a step at the end of the walk to its place, or give it up if that fell short."""

    place: Entity

    def advance(self, me: Entity, world: World) -> Sequence[Action]:
        planner = me[Planner]
        action = _step_of(world, planner)
        if action is None or planner.place != self.place:
            return ()
        if is_at(me, self.place):
            _begin(world, planner, action)
        else:
            _end(world, planner, action, has_failed=True)
        return ()


@plugin.record
class StayIndoors(Pause):
    """A pause that is spent unseen."""


@plugin.behaviour("plan", every=0)
def plan(me: Entity, world: World, agent: AgentName) -> Action | None:
    """Follow a plan for the agent's highest goal that has one. With none, decline."""
    planner = me.get(Planner) or me.add(Planner)
    if planner.agent != agent:
        planner.agent, planner.steps, planner.is_undecided = agent, (), True
    if not (planner.steps or planner.is_undecided):
        return None
    action, place = _step_of(world, planner), planner.place
    if action is None or (action.at and not (place and place.has(Position))):
        planner.is_undecided = True
        planner.review_soon()
        return AWAIT_PLAN
    # Behaviours may lead it away from the place, but to wait or to labour it must be there.
    has_begun = planner.began_at != NEVER
    is_settled = has_begun or me.has(Indoors)
    if place and not (is_settled and (action.do or is_at(me, place))):
        return InTurn((Walk(spot_at(world, me, place), stance=action.gait), Arrive(place)))
    if not has_begun:
        _begin(world, planner, action)
    return _carry_on(world, me, planner, action) or _finish(world, me, planner, action)


def _step_of(world: World, planner: Planner) -> PlanAction | None:
    return world.table(PlanAction).get(planner.steps[0]) if planner.steps else None


def _begin(world: World, planner: Planner, action: PlanAction) -> None:
    planner.began_at = world.tick
    if action.seconds:
        seconds = context_of(world, planner.entity).roll(action.seconds, "plans")
        planner.ends_at = world.tick + ticks(seconds)
    elif not action.do:
        planner.ends_at = world.tick + (2 if action.stance else 0)  # Time to begin one stroke.


def _carry_on(world: World, me: Entity, planner: Planner, action: PlanAction) -> Action | None:
    if world.tick >= planner.ends_at:
        return None
    if action.do:
        me[Brain].review_by(planner.ends_at)
        return first_action(action.do, me, world)
    place = planner.place or me
    if action.stance:
        return Stroke(action.stance, place, facing_at(me, place))
    stop(me, planted=True)
    face(me, facing_at(me, place))
    if action.indoors and me.has(Sprite):
        me.add(Indoors)
        me[Sprite].opacity = 0
        return StayIndoors(planner.ends_at)
    return Pause(planner.ends_at)


def _finish(world: World, me: Entity, planner: Planner, action: PlanAction) -> Action:
    context, place, facts = context_of(world, me), planner.place, world.table(PlanFact)
    if place and place.has(Corpse):  # It was broken since the last review.
        _end(world, planner, action, has_failed=True)
        return AWAIT_PLAN
    before = [holds(context, planner, facts[name]) for name in action.gives]
    for name, value in action.gives.items():
        if facts[name].if_ is None or not value:
            planner.remember(context, facts[name], value)
    (context.at(place) if place else context).run(action.then)
    if me.has(Planner):
        after = {name: holds(context, planner, facts[name]) for name in action.gives}
        is_false_hope = any(facts[name].if_ and after[name] != action.gives[name] for name in after)
        # A step that takes no time and changes nothing would be chosen again for ever.
        is_idle = planner.began_at >= world.tick - 1 and list(after.values()) == before
        _end(world, planner, action, has_failed=is_false_hope or is_idle)
    return AWAIT_PLAN


def _end(world: World, planner: Planner, action: PlanAction, has_failed: bool) -> None:
    if has_failed:
        until = world.tick + ticks(world.rules(PlanningRules).retry_after)
        planner.failed = {**planner.failed, action.name: until}
    planner.steps, planner.place, planner.is_undecided = (), None, True
    planner.review_soon()


@plugin.on(PlanReviewed)
def follow_new_plan(world: World, event: PlanReviewed) -> None:
    me = event.entity
    if event.is_changed and me.has(Brain):
        me[Brain].review_by(world.tick)
    if me.has(Indoors) and not _stays_indoors(me, event.is_changed):
        me.remove(Indoors)
        own = world.blueprint(me[Origin].prefab, me[Origin].overrides).get(Sprite.key, {})
        if sprite := me.get(Sprite):
            sprite.opacity = own.get("opacity", 1.0)


def _stays_indoors(me: Entity, is_changed: bool) -> bool:
    """Whether it is still in, or is going on to another step in the same place."""
    if not is_changed:
        return me.has(Actor) and any(isinstance(one, StayIndoors) for one in me[Actor].stack)
    action, place = _step_of(me.world, me[Planner]), me[Planner].place
    return action is not None and action.indoors and (place is None or is_at(me, place))
