"""Flow fields that all who chase a hero share, one for each size of body."""

from dataclasses import dataclass, field
from itertools import filterfalse

import numpy as np

from d2kit.core import Entity, Phase, Point, Position, ticks
from d2kit.data.terrain import CELLS_PER_TILE
from d2kit.engine.api import Plugin, World, heroes
from d2kit.nav import FlowField
from d2kit.nav.flow import FlowSearch
from d2kit.spatial.bodies import CHASING, Body, Movement
from d2kit.spatial.maps.level import current_level, to_cells

plugin = Plugin("trails")

UPDATE_SECONDS = 0.25
FEWEST_FOLLOWERS = 4
"""Fewer are cheaper to route one by one."""
SHORTEST_REACH = 16
WINDING = 1.5
"""How much longer than the straight line a chaser's way is expected to be."""
LAG_TILES, LAG_SHARE = 1.0, 1 / 64
"""How far a hero may go before the field follows: further for a large and costly one."""


@dataclass(frozen=True)
class FlowFieldSpec:
    """The inputs of a flow field. They are saved, so that a loaded game builds the same one."""

    target: Entity
    smallest: float
    largest: float
    origin: Point
    reach: float


@plugin.state
@dataclass
class FlowFields:
    active: list[FlowFieldSpec] = field(default_factory=list)
    coming: list[FlowFieldSpec] = field(default_factory=list)
    """Those that take over at the next update. They are built a little on each tick until then."""


def _searches(world: World) -> dict[tuple[FlowFieldSpec, int], FlowSearch]:
    return {}


def forget_flow_fields(world: World, targets: list[Entity]) -> None:
    fields = world.state(FlowFields)
    fields.active = [spec for spec in fields.active if spec.target not in targets]
    fields.coming = [spec for spec in fields.coming if spec.target not in targets]


def active_fields(world: World) -> list[tuple[FlowFieldSpec, FlowField]]:
    """The fields that lead to heroes in the current area."""
    specs = world.state(FlowFields).active
    return [(spec, _search_for(world, spec).finish()) for spec in specs if _is_here(spec)]


def advance_coming_fields(world: World) -> None:
    """Do one tick's share of the work. No outcome depends on it: a field in use is whole."""
    period = ticks(UPDATE_SECONDS)
    if world.tick % period:  # The tick of an update has enough to do.
        for spec in filter(_is_here, world.state(FlowFields).coming):
            _search_for(world, spec).advance(1 / (period - 1))


def _is_here(spec: FlowFieldSpec) -> bool:
    return spec.target.has(Position)


def _search_for(world: World, spec: FlowFieldSpec) -> FlowSearch:
    level, searches, fields = current_level(world), world.cache(_searches), world.state(FlowFields)
    if (search := searches.get((spec, level.version))) is None:
        wanted = [(one, level.version) for one in (*fields.active, *fields.coming)]
        for key in searches.keys() - wanted:
            del searches[key]
        size = spec.largest * CELLS_PER_TILE, spec.reach * CELLS_PER_TILE
        search = searches[spec, level.version] = level.grid.flow_search(
            [to_cells(spec.origin)], *size
        )
    return search


@plugin.system("trails", Phase.MOVE, every=UPDATE_SECONDS, needs=Movement)
def update_flow_fields(world: World) -> None:
    """Keeps a flow field to each hero whom a crowd is chasing."""
    fields = world.state(FlowFields)
    known = [*fields.coming, *fields.active]
    fields.active = list(filterfalse(_is_here, fields.active))
    fields.coming = list(filterfalse(_is_here, fields.coming))
    for hero in heroes(world):
        for new in _specs_for(world, hero):
            old = next((one for one in known if _has_same_followers(one, new)), None)
            if old and _still_serves(old, new):
                fields.active.append(old)
            elif old and new.reach > SHORTEST_REACH:  # It is too large to build in one tick.
                fields.active.append(old)
                fields.coming.append(new)
            else:
                fields.active.append(new)


def _specs_for(world: World, hero: Entity) -> list[FlowFieldSpec]:
    movers = world.columns(Movement)
    slots = (movers["target"] == hero.id).nonzero()[0]
    slots = slots[movers["present"][slots] & (movers["mode"][slots] == CHASING)]
    if len(slots) < FEWEST_FOLLOWERS:
        return []
    origin, positions = hero.position, world.columns(Position)
    dx, dy = positions["x"][slots] - origin.x, positions["y"][slots] - origin.y
    farthest = np.sqrt((dx * dx + dy * dy).max())
    reach = SHORTEST_REACH
    while reach < farthest * WINDING:
        reach *= 2
    by_size: dict[int, list[float]] = {}
    for radius in np.unique(world.columns(Body)["radius"][slots]).tolist():
        size = current_level(world).grid.size_class(radius * CELLS_PER_TILE)
        by_size.setdefault(size, []).append(radius)
    return [FlowFieldSpec(hero, radii[0], radii[-1], origin, reach) for radii in by_size.values()]


def _has_same_followers(old: FlowFieldSpec, new: FlowFieldSpec) -> bool:
    return old.target == new.target and old.smallest <= new.smallest <= new.largest <= old.largest


def _still_serves(old: FlowFieldSpec, new: FlowFieldSpec) -> bool:
    lag = max(LAG_TILES, old.reach * LAG_SHARE)
    return old.reach >= new.reach and old.origin.distance_to(new.origin) < lag
