"""Which tiles the heroes have seen, for the fog and the maps."""

from dataclasses import dataclass

import numpy as np

from d2kit.core import Entity, Phase, Point, Tiles, setting
from d2kit.data.terrain import CELLS_PER_TILE
from d2kit.engine.api import Plugin, World, heroes
from d2kit.engine.players import hero
from d2kit.engine.run import Player
from d2kit.jit import kernel
from d2kit.nav import line_of_sight
from d2kit.spatial.maps.level import AreaEntered, current_level, current_visit

plugin = Plugin("exploration")


@plugin.rules("exploration")
@dataclass(frozen=True)
class ExplorationRules:
    sight: Tiles = setting("How far a hero uncovers the map.", 11.0)


def explored(world: World, by: Entity | None = None) -> np.ndarray:
    """True for each tile of the current area that a hero has seen, indexed [y, x]."""
    seen = current_visit(world).explored.get((by or hero(world))[Player].couch)
    shape = current_level(world).terrain.surfaces.shape
    is_usable = seen is not None and seen.shape == shape and seen.dtype == np.bool_
    return seen if seen is not None and is_usable else np.zeros(shape, np.bool_)


@plugin.system("exploration", Phase.RESOLVE, every=0.2)
def look_about(world: World) -> None:
    """Uncovers the map round each hero."""
    uncover_round(world)


def uncover_round(world: World, point: Point | None = None) -> None:
    """Uncover for each hero what is in sight of a point, or else of that hero."""
    clear, sight = current_level(world).clear, world.rules(ExplorationRules).sight
    for entity in heroes(world):
        seen = current_visit(world).explored[entity[Player].couch] = explored(world, entity)
        _uncover(seen, clear, *(point or entity.position), sight)


@plugin.on(AreaEntered)
def look_on_arrival(world: World, event: AreaEntered) -> None:
    look_about(world)


@kernel
def _uncover(seen: np.ndarray, clear: np.ndarray, x: float, y: float, sight: float) -> None:
    """Mark the tiles in sight. A point just outside a tile counts, so that walls are seen too."""
    height, width = seen.shape
    scale = CELLS_PER_TILE
    for row in range(max(int(y - sight), 0), min(int(y + sight) + 1, height)):
        for column in range(max(int(x - sight), 0), min(int(x + sight) + 1, width)):
            dx, dy = column + 0.5 - x, row + 0.5 - y
            if seen[row, column] or dx * dx + dy * dy > sight * sight:
                continue
            near_x, near_y = x + dx - min(max(dx, -0.6), 0.6), y + dy - min(max(dy, -0.6), 0.6)
            for to_x, to_y in (
                (x + dx, y + dy),
                (near_x, near_y),
                (near_x, y + dy),
                (x + dx, near_y),
            ):
                if line_of_sight(clear, x * scale, y * scale, to_x * scale, to_y * scale):
                    seen[row, column] = True
                    break
