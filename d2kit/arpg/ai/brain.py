"""Brains: lists of behaviours, of which the first that offers an action is followed.

A brain thinks only when it has cause: its action ended, its foe changed, or a behaviour that
declined wants to be asked again. So a horde that merely chases costs no Python at all.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from types import MappingProxyType

import numpy as np

from d2kit.arpg.ai.senses import FoeChanged, Senses
from d2kit.core import (
    NEVER,
    Columns,
    Component,
    Configured,
    Entity,
    Phase,
    Point,
    Position,
    Spawned,
    ticks,
)
from d2kit.core.schema import Tiles, setting
from d2kit.data.values import Call
from d2kit.engine.api import Plugin, World
from d2kit.engine.script_errors import report_failure
from d2kit.jit import kernel
from d2kit.spatial.actions import Idle, is_busy, is_committed, is_helpless
from d2kit.spatial.api import Action, order
from d2kit.spatial.maps.objects import Displaced
from d2kit.spatial.movement.orders import stop

plugin = Plugin("brains")

UNDECIDED = -1
FEWEST_THOUGHTS_A_TICK = 24
TICKS_FOR_ALL_TO_THINK = 40
WAKEFUL_TICKS = ticks(30)
"""How long a clue keeps a creature awake, however far it is from any hero."""


class Behaviour(Call):
    kind = "behaviour"


@plugin.rules("minds")
@dataclass(frozen=True)
class MindRules:
    awake_within: Tiles = setting("Further from any hero, one with no foe does not think.", 18.0)


@plugin.component
class Brain(Component):
    """Decides for a creature: `(brain (when (health-below 0.3) (flee)) (attack) (wander))`."""

    behaviours: tuple[Behaviour, ...] = setting("From the most pressing to the least.", ())
    idle: tuple[Behaviour, ...] = setting("More, after those. A map can change these alone.", ())
    due: int = 0
    choice: int = UNDECIDED
    review_at: int = NEVER
    """When to choose afresh, even in the midst of an action."""
    home_x: float = 0.0
    home_y: float = 0.0
    notes: Mapping[str, int] = MappingProxyType({})
    """Numbers that behaviours keep, each under its own name."""

    @property
    def home(self) -> Point:
        return Point(self.home_x, self.home_y)

    def note(self, name: str, value: int) -> None:
        self.notes = {**self.notes, name: value}

    def review_by(self, tick: int) -> None:
        """Have it choose afresh at this tick, though the action that it is on may not be over."""
        self.review_at, self.due = min(self.review_at, tick), min(self.due, tick)


def first_action(behaviours: Iterable[Behaviour], me: Entity, world: World) -> Action | None:
    return next(filter(None, (_ask(behaviour, me, world) for behaviour in behaviours)), None)


def _ask(behaviour: Behaviour, me: Entity, world: World) -> Action | None:
    try:
        action = behaviour(me, world)
        if action is not None and not isinstance(action, Action):
            raise TypeError(f"{behaviour.word.name} must return an Action or None, not {action!r}")
    except Exception as error:
        report_failure(world, error, behaviour.node.place)
        return None
    return action


@plugin.on(Configured, needs=Brain)
def give_senses(world: World, event: Configured) -> None:
    if not event.entity.has(Senses):
        event.entity.add(Senses)


@plugin.on(Spawned, needs=Brain)
def remember_home(world: World, event: Spawned) -> None:
    if event.entity.has(Position):
        brain = event.entity[Brain]
        brain.home_x, brain.home_y = event.entity.position


@plugin.on(Displaced)
def move_home(world: World, event: Displaced) -> None:
    if brain := event.entity.get(Brain):
        brain.home_x, brain.home_y = brain.home.moved(event.by, 1)


@plugin.on(Idle)
@plugin.on(FoeChanged)
def think_again(world: World, event: Idle | FoeChanged) -> None:
    if brain := event.entity.get(Brain):
        brain.due, brain.choice = min(brain.due, world.tick), UNDECIDED


def due_and_awake(world: World, component: type[Component]) -> np.ndarray:
    """The slots whose `due` has come, of those who are near a hero, or have a foe or a clue."""
    store, within = world.stores[component.key], world.rules(MindRules).awake_within
    slots = np.empty(len(store.held), np.int64)
    due, senses = store.columns["due"], world.columns(Senses)
    return slots[: _due_and_awake(due, store.present, senses, world.tick, float(within), slots)]


@kernel
def _due_and_awake(
    due: np.ndarray, present: np.ndarray, senses: Columns, tick: int, within: float, out: np.ndarray
) -> int:
    found = 0
    for slot in range(len(due)):
        if present[slot] and due[slot] <= tick:
            own = senses[slot]
            if own.hero_distance < within or own.foe != 0 or own.seen_at > tick - WAKEFUL_TICKS:
                out[found] = slot
                found += 1
    return found


@plugin.system("brains", Phase.THINK, needs=Brain)
def think(world: World) -> None:
    """Asks the brains that are due, those with a foe first."""
    store, senses = world.stores[Brain.key], world.stores[Senses.key].columns
    due, slots = store.columns["due"], due_and_awake(world, Brain)
    budget = max(FEWEST_THOUGHTS_A_TICK, store.count // TICKS_FOR_ALL_TO_THINK)
    if len(slots) > budget:
        has_no_foe = senses["foe"][slots] == 0
        slots = slots[np.lexsort((due[slots], has_no_foe))[:budget]]
    for entity in world.in_slots(slots):
        if entity.has(Brain):
            _think(world, entity, entity[Brain])


def _think(world: World, me: Entity, brain: Brain) -> None:
    if brain.review_at <= world.tick:
        brain.review_at, brain.choice = NEVER, UNDECIDED
    brain.due = brain.review_at
    if is_committed(me) or is_helpless(me):
        return  # It will be idle when that is over, and think then.
    for number, behaviour in enumerate(brain.behaviours + brain.idle):
        if number == brain.choice and is_busy(me):
            return
        action = _ask(behaviour, me, world)
        if not me.has(Brain):
            return
        if action is not None:
            brain.choice = number
            order(world, me, action)
            return
        if period := ticks(behaviour.word.every):
            # Each slot has its own beat, so that a pack never thinks all on one tick.
            brain.due = min(brain.due, world.tick + period - (world.tick + me.slot) % period)
    if is_busy(me):
        order(world, me)
    stop(me)
