"""Actions: what a creature is doing, and what it will do next.

An action runs when it comes to the top of its actor's stack, and again whenever the actor wakes.
It either sleeps, or gives way to the actions that replace it: so a swing becomes a chase and a
blow, and a chase becomes a walk.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import ClassVar, NamedTuple

from d2kit.core import NEVER, Component, Entity, Event, Phase, Point, Position, Record, ticks
from d2kit.engine.api import Plugin, World
from d2kit.engine.script_errors import report_failure
from d2kit.errors import D2KitError, Place
from d2kit.spatial.bodies import CHASING, WALKING, Halted, Movement
from d2kit.spatial.movement import orders
from d2kit.spatial.sprites import Sprite, find_stance, rest

plugin = Plugin("actions")

MAX_ACTIONS_A_TICK = 100
WALK_ATTEMPTS = 3
SULKING_SECONDS = 0.5


class Sleep(NamedTuple):
    """Returned by an action to run again at this tick, or when the body halts."""

    until: int = NEVER


class Action(Record):
    """One step of what a creature does. Give it fields and `advance`, and `Plugin.record` it."""

    committed: ClassVar[bool] = False
    """A new order waits for a committed action, where it replaces any other."""

    def advance(self, me: Entity, world: World) -> "Sleep | Sequence[Action]":
        """Run the action. Return `Sleep`, or the actions that replace it: none, if it is done."""
        raise NotImplementedError


@plugin.component
class Actor(Component):
    """Lets an entity carry out actions. The kit adds it with the first order."""

    stack: tuple[Action, ...] = ()
    wake: int = NEVER
    helpless: bool = False
    possessed: bool = False


class Idle(Event):
    """An actor has nothing more to do."""

    entity: Entity


def order(world: World, entity: Entity, *actions: Action) -> None:
    """Give an entity actions, which start at once, or after any that it is committed to."""
    actor = entity.get(Actor) or entity.add(Actor)
    if actor.helpless:
        return
    kept = [action for action in actor.stack if action.committed]
    actor.stack = (*kept, *actions)
    if not kept:
        actor.wake = world.tick


def interrupt(world: World, entity: Entity, *actions: Action) -> None:
    """Replace all of an entity's actions with these, even those that it is committed to."""
    actor = entity.get(Actor) or entity.add(Actor)
    actor.stack, actor.wake = actions, world.tick
    orders.stop(entity, planted=True)
    rest(entity)


def is_helpless(entity: Entity) -> bool:
    """Whether it can take no orders, being dead or stunned."""
    return entity.has(Actor) and entity[Actor].helpless


def is_possessed(entity: Entity) -> bool:
    """Whether a brain that it has been lent gives its orders, and not its player."""
    return entity.has(Actor) and entity[Actor].possessed


def is_busy(entity: Entity) -> bool:
    return entity.has(Actor) and bool(entity[Actor].stack)


def is_committed(entity: Entity) -> bool:
    stack = entity[Actor].stack if entity.has(Actor) else ()
    return bool(stack) and stack[0].committed


@plugin.record
class InTurn(Action):
    """Several actions as one."""

    actions: tuple[Action, ...]

    def advance(self, me: Entity, world: World) -> Sequence[Action]:
        return self.actions


@plugin.record
class Wait(Action):
    """Stand still. One who is planted does not make way for friends."""

    seconds: float
    planted: bool = False

    def advance(self, me: Entity, world: World) -> Sequence[Action]:
        orders.stop(me, self.planted)
        return [Pause(world.tick + max(1, ticks(self.seconds)))]


@plugin.record
class Pause(Action):
    until: int

    def advance(self, me: Entity, world: World) -> Sleep | Sequence[Action]:
        return Sleep(self.until) if world.tick < self.until else ()


@plugin.record
class Busy(Pause):
    """A pause that orders do not cut short: a wind-up, a follow-through, a stagger."""

    committed: ClassVar[bool] = True


def busy_until(entity: Entity) -> int:
    """The tick at which the pauses that it is committed to are over, or 0 if there are none."""
    stack = entity[Actor].stack if entity.has(Actor) else ()
    return max((action.until for action in stack if isinstance(action, Busy)), default=0)


@plugin.record
class Walk(Action):
    """Go to a point, or as near to it as one can: in a `stance` other than `walk`, if it has it."""

    to: Point
    attempts: int = 0
    stance: str = ""

    def advance(self, me: Entity, world: World) -> Sequence[Action]:
        if not me.has(Movement):
            return ()
        orders.walk_to(world, me, Point(*self.to))
        if self.stance and (stance := find_stance(world, me, self.stance)):
            me[Sprite].gait = stance.name
        return [Walking(self)]


@plugin.record
class Walking(Action):
    retry: Walk | None = None

    def advance(self, me: Entity, world: World) -> Sleep | Sequence[Action]:
        mover = me.get(Movement)
        if mover and mover.mode == WALKING:
            return Sleep()
        if mover and mover.failed and self.retry and self.retry.attempts + 1 < WALK_ATTEMPTS:
            return [replace(self.retry, attempts=self.retry.attempts + 1)]
        return ()


@plugin.record
class Track(Action):
    """Close in on a target. If it cannot be reached, what was to follow is dropped."""

    target: Entity
    within: float
    started: bool = False

    def advance(self, me: Entity, world: World) -> Sleep | Sequence[Action]:
        mover = me.get(Movement)
        if not self.target.has(Position):
            return give_up(world, me, 0)
        if self.started and mover and mover.mode == CHASING:
            return Sleep()
        has_halted = self.started and mover is not None
        # One who arrived a tick ago has earned its blow, even if the target has stepped on.
        if (has_halted and mover and not mover.failed) or orders.can_reach(
            world, me, self.target, self.within
        ):
            return ()
        if has_halted or mover is None:
            return give_up(world, me, SULKING_SECONDS)
        orders.chase(world, me, self.target, self.within)
        return [Track(self.target, self.within, started=True)]


def give_up(world: World, me: Entity, seconds: float) -> Sequence[Action]:
    """Drop an actor's remaining actions, and wait. A failing action returns this."""
    me[Actor].stack = (Wait(seconds),)
    return ()


@plugin.on(Halted)
def wake_on_halting(world: World, event: Halted) -> None:
    if actor := event.entity.get(Actor):
        actor.wake = world.tick


@plugin.system("actions", Phase.ACT, needs=Actor)
def run_actions(world: World) -> None:
    """Advances the actions of those who are due to wake."""
    for entity in world.due(Actor, "wake"):
        try:
            if entity.has(Actor):
                _run(world, entity, entity[Actor])
        except Exception as error:
            report_failure(world, error, Place("an action"))
            if entity.alive:
                interrupt(world, entity, Wait(SULKING_SECONDS))


def _run(world: World, me: Entity, actor: Actor) -> None:
    for _ in range(MAX_ACTIONS_A_TICK):
        if not (stack := actor.stack):
            actor.wake = NEVER
            orders.stop(me, planted=True)
            world.emit(Idle(me))
            return
        action, beneath = stack[0], stack[1:]
        actor.stack = beneath
        outcome = action.advance(me, world)
        if not me.has(Actor):
            return
        if actor.helpless or actor.stack is not beneath:
            continue  # The action's own consequences have given the actor something else to do.
        if isinstance(outcome, Sleep):
            actor.stack, actor.wake = stack, outcome.until
            return
        if outcome != ():
            actor.stack = (*outcome, *beneath)
    raise D2KitError(f"{type(action).__name__} keeps replacing itself and never sleeps")
