"""Shows an entity that stands for a tile by that tile's own picture."""

import numpy as np

from d2kit.core import Entity
from d2kit.engine.api import World
from d2kit.spatial.maps.level import current_level
from d2kit.spatial.maps.stand_ins import StandIn
from d2kit.view.render.camera import Box
from d2kit.view.render.quads import BLACK, FULL, Quads, joined
from d2kit.view.render.renderer import Renderer
from d2kit.view.render.shown_tiles import tile_owner
from d2kit.view.stage.entity_sprites import outline

APART = 1.0
"""In map pixels of depth."""


class StandInTiles:
    def __init__(self, world: World, renderer: Renderer) -> None:
        self._world, self._renderer = world, renderer
        self._known: object = None

    def update(self) -> None:
        """Tell the renderer whose each tile is, so that it can be picked."""
        world = self._world
        if self._known is None and not world.stores[StandIn.key].count:
            return
        level, columns = current_level(world), world.columns(StandIn)
        slots = np.flatnonzero(columns["present"])
        known = level.map, world.entities.ids[slots].tobytes()
        if known == self._known:
            return
        self._known, names = (
            known if len(slots) else None,
            [one.name.lower() for one in level.map.tile_layers],
        )
        layers = [names.index(one[StandIn].layer) for one in world.in_slots(slots)]
        x, y = columns["x"][slots], columns["y"][slots]
        tiles = tile_owner(level.map.projection, np.array(layers, np.int64), x, y)
        self._renderer.give_tiles(tiles, slots)

    def outline(self, entity: Entity, view: Box, color: int, width: int) -> Quads:
        """Return the quads that outline an entity's tile, and those that brighten it."""
        standing = self._renderer.standing_in(view)
        sheen = standing.take(np.flatnonzero(standing["owner"] == entity.slot))
        sheen["rise"] = 0  # So that it is not taken for scenery, which hides what is behind.
        rim = outline(sheen, entity, color, width)
        sheen["tint"], sheen["additive"] = BLACK, FULL
        rim["depth"] -= APART
        sheen["depth"] += APART
        return joined([rim, sheen])
