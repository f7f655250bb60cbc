"""Showing a guest's own hero as it will be once the host has answered. It changes no outcome."""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from types import SimpleNamespace
from typing import Any, NamedTuple, cast

from d2kit.core import Command, Entity, Point, Position, ticks
from d2kit.engine.api import Player, World
from d2kit.net.guest import Guest, Sent
from d2kit.net.speculation import Guess, speculate
from d2kit.spatial.actions import Actor, Walk, busy_until, is_helpless
from d2kit.spatial.bodies import CHASING, WALKING, Movement, radius_of
from d2kit.spatial.commands import Intent, intent_of, stride_points
from d2kit.spatial.maps.level import current_level
from d2kit.spatial.movement.orders import open_cells
from d2kit.spatial.movement.stepping import turn_towards, turning_pace
from d2kit.spatial.movement.walls import slide
from d2kit.spatial.sprites import FREE, ONCE, Sprite, find_stance
from d2kit.view.plugins import call_view_hooks

CORRECTION = 0.2
"""The share of an error in a prediction that is made good in each tick."""
FARTHEST_CORRECTED = 3.0
BLOCKED_TICKS = 2
STILL = 0.2
"""A share of a walker's pace."""


class WindUp(NamedTuple):
    """The start of an animation, drawn out to end where the real one lands its blow."""

    stance: str
    began: int
    ends: int
    impact_phase: float


class Prediction:
    """Call `update` after each tick, and read the world within `shown`."""

    def __init__(self, guest: Guest, hero: Entity) -> None:
        self._guest, self._world, self._hero = guest, guest.world, hero
        self._tried: list[Command] = []
        self._guesses: list[Guess] = []
        self._walk = _Walk(guest, hero) if hero.has(Movement) else None

    def update(self) -> None:
        if self._walk and self._hero.has(Movement):
            self._walk.update([(one, intent) for one, intent in self._own_orders() if intent])

    @contextmanager
    def shown(self) -> Iterator[None]:
        """Lay the predicted values over the hero's own, and take them off again afterwards."""
        world, slot = self._world, self._hero.slot
        commands = [one.command for one, intent in self._own_orders() if one.command and not intent]
        if commands != self._tried:
            self._tried = commands
            self._guesses = speculate(world, self._hero, commands) if commands else []
        guesses = [*self._guesses, *(self._walk.guesses if self._walk else ())]
        real = [one.store.columns[one.field].item(slot) for one in guesses]
        # What is cached from a guess must not outlive it.
        area, caches = world.area, world.areas.caches[world.area]
        world.areas.caches[area] = dict(caches)
        for store, field, stored in guesses:
            store.columns[field][slot] = stored
        try:
            yield
        finally:
            for (store, field, _), stored in zip(guesses, real, strict=True):
                store.columns[field][slot] = stored
            if self._guesses:
                world.areas.caches[area] = caches

    def _own_orders(self) -> Iterator[tuple[Sent, Intent | None]]:
        for sent in self._guest.sent:
            if sent.command and sent.command.player == self._hero[Player].number:
                yield sent, self._intent(sent.command)

    def _intent(self, command: Command) -> Intent | None:
        world = self._world
        told = call_view_hooks(world.content, "intent", world, self._hero, command)
        return next(filter(None, told), None) or intent_of(command)


class _Walk:
    """Walks a copy of the hero on by the lag, each tick afresh, heeding walls but not bodies."""

    def __init__(self, guest: Guest, hero: Entity) -> None:
        self._guest, self._hero = guest, hero
        self._world: World = guest.world
        self.guesses: list[Guess] = []
        self._shown, self._area, self._phase = hero.position, self._world.area, 0.0
        self._wind_up: WindUp | None = None
        self._wound_up_for: Sent | None = None

    def update(self, orders: list[tuple[Sent, Intent]]) -> None:
        world, hero, last = self._world, self._hero, self._shown
        before, ahead, facing = self._look_ahead(orders)
        carried = Point(last.x + ahead.x - before.x, last.y + ahead.y - before.y)
        if carried.distance_to(ahead) > FARTHEST_CORRECTED or self._area != world.area:
            last = carried = ahead
        self._area = world.area
        self._shown = carried.moved(
            carried.direction_to(ahead), CORRECTION * carried.distance_to(ahead)
        )
        place = self._shown.x, self._shown.y, last.x, last.y, facing.x, facing.y
        names = "x", "y", "last_x", "last_y", "facing_x", "facing_y"
        self.guesses = [Guess(world.positions, *pair) for pair in zip(names, place, strict=True)]
        if hero.has(Sprite) and (pose := self._pose(before.distance_to(ahead))):
            sprites, (stance, phase) = world.stores[Sprite.key], pose
            number = world.symbols.number(stance)
            self.guesses += [Guess(sprites, "stance", number), Guess(sprites, "phase", phase)]

    def _look_ahead(self, orders: list[tuple[Sent, Intent]]) -> tuple[Point, Point, Point]:
        """Where the hero will be a tick before the lag is over and when it is, and its facing."""
        world, hero, lag = self._world, self._hero, self._guest.lag
        at = before = hero.position
        facing, mover = hero[Position].facing, hero[Movement]
        if is_helpless(hero):
            return at, at, facing
        ground, radius = open_cells(world, hero), radius_of(hero)
        free_at, waiting = busy_until(hero), deque(orders)
        route, intent = self._route_under_way()
        for tick in range(world.tick, world.tick + lag):
            while waiting and max(waiting[0][0].tick + lag, free_at) <= tick:
                sent, intent = waiting.popleft()
                route = self._route_for(intent, at)
                if intent.stance and not route:
                    self._begin_wind_up(sent, intent)
                    facing = (
                        at.direction_to(intent.goal)
                        if intent.goal and intent.goal != at
                        else facing
                    )
            before, stride = at, mover.pace if tick >= free_at else 0.0
            if intent.goal and intent.within and at.distance_to(intent.goal) <= intent.within:
                route = []
            while route and (gap := at.distance_to(route[0])) == 0:
                del route[0]
            if route and stride:
                way = at.direction_to(route[0])
                pace = cast(Any, turning_pace).py_func(facing.dot(way), mover.turn_cos)
                step = min(gap, stride * pace)
                at = Point(*slide(ground, *at, way.x * step, way.y * step, radius))
                facing, route = _turned(facing, way, mover), route[1:] if step == gap else route
        return before, at, facing

    def _route_under_way(self) -> tuple[list[Point], Intent]:
        hero, mover = self._hero, self._hero[Movement]
        queued = (
            [one for one in hero[Actor].stack if isinstance(one, Walk)] if hero.has(Actor) else []
        )
        if queued:
            return self._route_for(Intent(queued[0].to), hero.position), Intent()
        is_blocked = self._world.tick - mover.moved_at > BLOCKED_TICKS
        if mover.mode not in (WALKING, CHASING) or is_blocked:
            return [], Intent()
        route = [Point(mover.aim_x, mover.aim_y), *mover.route] if mover.legs else []
        if mover.mode == CHASING and mover.target and mover.target.has(Position):
            goal, gap = mover.target.position, radius_of(hero) + radius_of(mover.target)
            return [*route, goal], Intent(goal, within=mover.within + gap)
        return route, Intent()

    def _route_for(self, intent: Intent, start: Point) -> list[Point]:
        world, hero = self._world, self._hero
        if intent.direction:
            return stride_points(world, hero, intent.direction, start)
        if intent.goal is None or start.distance_to(intent.goal) <= intent.within:
            return []
        return current_level(world).route(start, intent.goal, radius_of(hero))

    def _begin_wind_up(self, sent: Sent, intent: Intent) -> None:
        world, stance = self._world, find_stance(self._world, self._hero, intent.stance)
        if stance and sent is not self._wound_up_for and self._wind_up is None:
            ends = sent.tick + self._guest.lag + ticks(stance.impact / intent.speed)
            impact_phase = stance.impact / stance.duration if stance.duration else 0.0
            self._wind_up = WindUp(stance.name, world.tick - 1, ends, impact_phase)
            self._wound_up_for = sent

    def _pose(self, walked: float) -> tuple[str, float] | None:
        """The stance and phase to show, if they are not the real ones."""
        sprite, tick = self._hero[Sprite], self._world.tick
        if wind_up := self._wind_up:
            is_ours = sprite.mode == FREE or (
                sprite.mode == ONCE and sprite.stance == wind_up.stance
            )
            if is_ours and tick < wind_up.ends:
                share = (tick - wind_up.began) / (wind_up.ends - wind_up.began)
                return wind_up.stance, share * wind_up.impact_phase
            self._wind_up = None
        if sprite.mode != FREE:
            return None
        is_walking = walked > STILL * self._hero[Movement].pace
        self._phase = (
            self._phase + (walked / sprite.stride if is_walking else sprite.idle_rate)
        ) % 1
        return "walk" if is_walking else sprite.idle, self._phase


def _turned(facing: Point, way: Point, mover: Movement) -> Point:
    turning: Any = SimpleNamespace(facing_x=facing.x, facing_y=facing.y)
    cast(Any, turn_towards).py_func(turning, *way, mover.turn_cos, mover.turn_sin)
    return Point(turning.facing_x, turning.facing_y)
