"""Flow fields that all who chase a hero share, one for each size of body."""

from dataclasses import dataclass, field

import numpy as np

from d2kit.core import Entity, Phase, Point, Position
from d2kit.data.terrain import CELLS_PER_TILE
from d2kit.engine.api import Plugin, World, heroes
from d2kit.nav import FlowField
from d2kit.spatial.bodies import CHASING, Body, Movement
from d2kit.spatial.maps.level import current_level, to_cells

plugin = Plugin("trails")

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


def _built(world: World) -> dict[tuple[FlowFieldSpec, int], FlowField]:
    return {}


def forget_flow_fields(world: World, targets: list[Entity]) -> None:
    fields = world.state(FlowFields)
    fields.active = [spec for spec in fields.active if spec.target not in targets]


def active_fields(world: World) -> list[tuple[FlowFieldSpec, FlowField]]:
    """The fields that lead to heroes in the current area."""
    level, built, specs = current_level(world), world.cache(_built), world.state(FlowFields).active
    wanted = [(spec, level.version) for spec in specs if spec.target.has(Position)]
    for key in built.keys() - wanted:
        del built[key]
    for key in wanted:
        if key not in built:
            spec = key[0]
            size = spec.largest * CELLS_PER_TILE, spec.reach * CELLS_PER_TILE
            built[key] = level.grid.flow_field([to_cells(spec.origin)], *size)
    return [(key[0], built[key]) for key in wanted]


@plugin.system("trails", Phase.MOVE, every=0.25, needs=Movement)
def update_flow_fields(world: World) -> None:
    """Keeps a flow field to each hero whom a crowd is chasing."""
    fields = world.state(FlowFields)
    elsewhere = [spec for spec in fields.active if not spec.target.has(Position)]
    fields.active = elsewhere + [
        next((old for old in fields.active if _still_serves(old, new)), new)
        for hero in heroes(world)
        for new in _specs_for(world, hero)
    ]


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


def _still_serves(old: FlowFieldSpec, new: FlowFieldSpec) -> bool:
    return (
        old.target == new.target
        and old.smallest <= new.smallest <= new.largest <= old.largest
        and old.reach >= new.reach
        and old.origin.distance_to(new.origin) < max(LAG_TILES, old.reach * LAG_SHARE)
    )
