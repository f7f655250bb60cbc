"""Entities with sprites: which look each has, and their quads."""

from functools import partial

import numpy as np

from d2kit.arpg.combat.health import Health
from d2kit.core.basics import Position
from d2kit.core.components import grown
from d2kit.core.entity import Entity
from d2kit.engine.world import World
from d2kit.spatial.maps.level import current_level
from d2kit.spatial.sprites import Sprite, shown_layers
from d2kit.view.render.lens import Lens
from d2kit.view.render.light_kernels import Grid
from d2kit.view.render.quads import BLACK, FULL, NOBODY, QUAD, Quads, joined
from d2kit.view.stage.figure_kernels import FIGURE, figure_quads, find_stale
from d2kit.view.stage.wardrobe import NO_LOOK, Look, Wardrobe

OUTLINE_OFFSETS = ((-2, 0), (2, 0), (0, -2), (0, 2))
HOVER_SHEEN = 0x141618


class Figures:
    def __init__(self, world: World, wardrobe: Wardrobe) -> None:
        self._world, self._wardrobe = world, wardrobe
        self._records = np.zeros(0, FIGURE)
        self._looks: dict[tuple, int] = {}
        self._quads = np.empty(0, QUAD)

    def forget(self, entity: Entity) -> None:
        """Work out its look afresh."""
        self._records["sheet"][entity.slot : entity.slot + 1] = NO_LOOK

    def forget_all(self) -> None:
        self._records["sheet"] = NO_LOOK
        self._looks.clear()

    def dress(self) -> None:
        """Find a look for each entity that is new or has changed."""
        world = self._world
        sprites, ids = world.columns(Sprite), world.entities.ids
        if len(self._records) < len(ids):
            self._records = grown(self._records, len(ids))
        records, columns = self._records, world.stores[Sprite.key].columns
        stale = np.empty(len(ids), np.int64)
        for slot in stale[: find_stale(sprites, ids, records, stale)].tolist():
            sheet = columns["sheet"].item(slot)
            outfit = sheet, columns["layers"][slot], columns["worn"][slot]
            if outfit not in self._looks:
                layers = frozenset(shown_layers(world, world.entities.handles[slot]))
                self._looks[outfit] = self._wardrobe.number(
                    Look(world.symbols.names[sheet], layers)
                )
            struck_at = records["struck_at"][slot] if records["id"][slot] == ids[slot] else -np.inf
            records[slot] = ids[slot], sheet, self._looks[outfit], struck_at

    def entity_in(self, slot: int) -> Entity | None:
        """Whoever was last drawn from a slot, if they still exist."""
        return self._world.entities.find(self._records["id"].item(slot))

    def strike(self, entity: Entity, seconds: float) -> None:
        if self._knows(entity):
            self._records["struck_at"][entity.slot] = seconds

    def stature(self, entity: Entity) -> float:
        """From its feet to the top of its head, in map pixels; 0 if it has no picture."""
        if not self._knows(entity) or self._records["look"][entity.slot] == NO_LOOK:
            return 0.0
        return (
            self._wardrobe.height(self._records["look"][entity.slot])
            * entity[Sprite].scale
            * self._art_scale()
        )

    def quads(self, lens: Lens, shown: Grid, alpha: float, seconds: float) -> Quads:
        """Call `dress` first. They last until the next call."""
        world = self._world
        write = partial(
            figure_quads,
            world.columns(Position),
            world.columns(Sprite),
            world.columns(Health),
            self._records,
            self._wardrobe.tables(world.symbols.names),
            shown,
            lens,
            self._art_scale(),
            float(alpha),
            float(seconds),
        )
        while (count := write(self._quads)) > len(self._quads):
            self._quads = np.empty(2 * count, QUAD)
        return self._quads[:count]

    def _art_scale(self) -> float:
        """Sprites keep their size beside the tiles on a map that they were not made for."""
        made_for = self._world.config.art_tile_width
        return current_level(self._world).map.projection.tile_width / made_for if made_for else 1.0

    def _knows(self, entity: Entity) -> bool:
        known = entity.slot < len(self._records) and self._records["id"][entity.slot] == entity.id
        return known and entity.has(Sprite)


def outline(quads: Quads, entity: Entity, colour: int) -> Quads:
    """Brighten an entity's quads, and return those to draw behind them as a rim."""
    own = np.flatnonzero((quads["owner"] == entity.slot) & (quads["additive"] == 0))
    quads["flash"][own] |= HOVER_SHEEN
    rim = joined([quads.take(own)] * len(OUTLINE_OFFSETS))
    across, down = np.repeat(OUTLINE_OFFSETS, len(own), axis=0).T
    rim["x"] += across
    rim["y"] += down
    rim["tint"], rim["flash"], rim["additive"], rim["owner"] = BLACK, colour, FULL, NOBODY
    return rim
