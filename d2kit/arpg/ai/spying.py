"""Spying: approaching a foe by the way on which it is least likely to be seen."""

from collections.abc import Sequence
from itertools import product

import numpy as np

from d2kit.arpg.ai.brain import Brain
from d2kit.arpg.ai.fighting import foe_of
from d2kit.core import Entity, Point, Position, Seconds, Tiles, ticks
from d2kit.data.terrain import CELLS_PER_TILE
from d2kit.engine.api import Plugin, World, polyline
from d2kit.nav import NavGrid
from d2kit.spatial.actions import Walking
from d2kit.spatial.api import Action, InTurn, Level, Movement, Track, Wait, current_level
from d2kit.spatial.bodies import gap_between, radius_of
from d2kit.spatial.movement.orders import walk_along

plugin = Plugin("spying")

HIDDEN, BEHIND, WATCHED = 1, 4, 12
"""What a step costs out of the foe's sight, in sight but behind its back, and before its eyes."""
FOES_SIGHT = 10
DETOUR = 5
"""How many tiles it looks for cover on either side of the two of them."""
REVIEW_SECONDS = 1.0
LURKED = "spy"
"""The note of how many ticks it has waited in cover."""


@plugin.record
class WalkAlong(Action):
    """Walk through these points, with no search for a shorter way."""

    points: tuple[Point, ...]

    def advance(self, me: Entity, world: World) -> Sequence[Action]:
        if not me.has(Movement):
            return ()
        walk_along(world, me, list(self.points))
        return [Walking()]


@plugin.behaviour("spy", every=0.4)
def spy(me: Entity, world: World, tiles: Tiles = 3, patience: Seconds = 4) -> Action | None:
    """Creep this near to the foe, by cover and behind its back, and then decline.

    Before it crosses the foe's view it waits, for `:patience` seconds at most, for it to turn.
    """
    foe, brain, level = foe_of(me), me[Brain], current_level(world)
    if foe is None or not me.has(Movement) or gap_between(me, foe) <= tiles:
        if brain.notes.get(LURKED):
            brain.note(LURKED, 0)
        return None
    here, review = me.position, ticks(REVIEW_SECONDS)
    brain.review_by(world.tick + review)
    is_near = gap_between(me, foe) <= 2 * FOES_SIGHT
    route = _covered_route(level, me, foe) if is_near else []
    if not route or gap_between(me, foe) <= route[-1].distance_to(foe.position) + radius_of(me):
        return Track(foe, tiles)  # Any way round lies beyond where it has looked.
    stride = me[Movement].speed * REVIEW_SECONDS
    ahead = polyline((here, *route)).point_at(stride)
    is_last_cover = (
        _exposure(level, foe, here) == HIDDEN and _exposure(level, foe, ahead) == WATCHED
    )
    if is_last_cover and (lurked := brain.notes.get(LURKED, 0)) < ticks(patience):
        brain.note(LURKED, lurked + review)
        return Wait(REVIEW_SECONDS, planted=True)
    if gap_between(me, foe) - tiles < stride:
        brain.review_by(world.tick + review // 4)  # So as not to overshoot.
    return InTurn((WalkAlong(tuple(route)), Wait(REVIEW_SECONDS / 4)))


def _exposure(level: Level, foe: Entity, point: Point) -> int:
    eye = foe.position
    if eye.distance_to(point) > FOES_SIGHT or not level.sees(eye, point):
        return HIDDEN
    return WATCHED if eye.direction_to(point).dot(foe[Position].facing) > 0 else BEHIND


def _covered_route(level: Level, me: Entity, foe: Entity) -> list[Point]:
    """The cheapest way to the foe over the ground about the two, with each tile's exposure."""
    ends = np.array([me.position, foe.position]).astype(int)
    left, top = np.maximum(ends.min(axis=0) - DETOUR, 0).tolist()
    right, bottom = (ends.max(axis=0) + DETOUR + 1).tolist()
    walkable = level.walkable[
        top * CELLS_PER_TILE : bottom * CELLS_PER_TILE,
        left * CELLS_PER_TILE : right * CELLS_PER_TILE,
    ]
    costs = np.ones(np.array(walkable.shape) // CELLS_PER_TILE)
    for y, x in product(*map(range, costs.shape)):
        costs[y, x] = _exposure(level, foe, Point(left + x + 0.5, top + y + 0.5))
    costs = costs.repeat(CELLS_PER_TILE, axis=0).repeat(CELLS_PER_TILE, axis=1)
    start, goal = (
        ((x - left) * CELLS_PER_TILE, (y - top) * CELLS_PER_TILE)
        for x, y in (me.position, foe.position)
    )
    grid = NavGrid(walkable, costs, radii=(), landmarks=False)
    cells = grid.route(start, goal, radius_of(me) * CELLS_PER_TILE)
    return [Point(left + x / CELLS_PER_TILE, top + y / CELLS_PER_TILE) for x, y in cells]
