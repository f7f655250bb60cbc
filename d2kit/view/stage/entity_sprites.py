"""Turns the entities that have sprites into a frame's quads."""

import math
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from d2kit.core import Columns, Entity, Position
from d2kit.core.components import grown
from d2kit.data.values import WHITE
from d2kit.engine.api import World
from d2kit.engine.players import is_for
from d2kit.jit import inline_kernel, kernel
from d2kit.spatial.bodies import Movement
from d2kit.spatial.maps.level import current_level
from d2kit.spatial.maps.stand_ins import StandIn
from d2kit.spatial.sprites import Sprite, shown_layers
from d2kit.view.render.light_kernels import Grid, Mask, sample
from d2kit.view.render.quads import BLACK, FLOOR, FULL, NOBODY, QUAD, STANDING, Quads, joined
from d2kit.view.render.view_params import ViewParams
from d2kit.view.stage.sprite_cache import NO_VARIANT, AnimationTables, SpriteCache, SpriteVariant

RECORD = np.dtype(
    [("id", "i8"), ("sheet", "i4"), ("variant", "i4"), ("flashed_at", "f8"), ("stood_at", "f8")]
)
"""What the view remembers of the entity in each slot."""
OUTLINE_OFFSETS = np.array([(-1, 0), (1, 0), (0, -1), (0, 1)])
HOVER_SHEEN = 0x141618
FLASH_SECONDS, FLASH = 0.14, (100, 76, 56)
OWN_GLOW = 30
"""Creatures are a little brighter than where they stand, so that they never vanish in it."""
DRAINING_SECONDS = 0.8
"""How long a corpse takes to darken and lose its colour."""
TOO_DIM, FULLY_SHOWN = 0.03, 0.5


class EntitySprites:
    """Keeps each entity's sprite variant. A component tagged `creature` has a field `dead`."""

    def __init__(self, world: World, cache: SpriteCache, hero: Entity) -> None:
        self._world, self._cache, self._hero = world, cache, hero
        self._records, self._quads = np.zeros(0, RECORD), np.empty(0, QUAD)
        self._variants: dict[tuple, int] = {}
        self.flashing = 1.0
        self.is_hidden: Callable[[Entity], bool] = lambda entity: False
        """Keeps an entity from being drawn. `forget` one for which the answer has changed."""

    def forget(self, entity: Entity) -> None:
        self._records["sheet"][entity.slot : entity.slot + 1] = NO_VARIANT

    def forget_all(self) -> None:
        self._records["sheet"] = NO_VARIANT
        self._variants.clear()

    def update(self) -> bool:
        """Find the variant of each entity that is new or has changed, and tell if there was any."""
        world = self._world
        sprites, ids = world.columns(Sprite), world.entities.ids
        if len(self._records) < len(ids):
            self._records = grown(self._records, len(ids))
        records, columns = self._records, world.stores[Sprite.key].columns
        stale = np.empty(len(ids), np.int64)
        count = _find_stale(sprites, ids, records, stale)
        for slot in stale[:count].tolist():
            sheet = columns["sheet"].item(slot)
            key = sheet, columns["layers"][slot], columns["worn"][slot]
            if key not in self._variants:
                layers = frozenset(shown_layers(world, world.entities.handles[slot]))
                variant = SpriteVariant(world.symbols.names[sheet], layers)
                self._variants[key] = self._cache.number(variant)
            is_known = records["id"][slot] == ids[slot]
            times = records[slot].item()[-2:] if is_known else (-np.inf, -np.inf)
            entity = world.entities.handles[slot]
            is_shown = is_for(entity, self._hero) and not self.is_hidden(entity)
            number = self._variants[key] if is_shown else NO_VARIANT
            records[slot] = ids[slot], sheet, number, *times
        return count > 0

    def hidden_slots(self) -> list[int]:
        """Return the slots whose sprites are kept from this screen. Call `update` first."""
        is_hidden = self._records["variant"] == NO_VARIANT
        return np.flatnonzero(is_hidden & self._world.columns(Sprite)["present"]).tolist()

    def entity_in(self, slot: int) -> Entity | None:
        """Return the entity that was last drawn from a slot, if it still exists."""
        if self._world.columns(StandIn)["present"][slot]:
            return self._world.entities.handles[slot]
        return self._world.entities.find(self._records["id"].item(slot))

    def pickable(self) -> Mask:
        """Return a mask of the slots of living creatures, and of clickable and pickable things."""
        living = self._tagged("creature") & ~self._tagged("creature", "dead")
        return living | self._tagged("clickable") | self._world.columns(Sprite)["pickable"]

    def airborne(self) -> Mask:
        """Return a mask of the slots of missiles, and of all else that flies."""
        return self._tagged("airborne") | self._world.columns(Movement)["flies"]

    def flash(self, entity: Entity, seconds: float) -> None:
        """Brighten an entity briefly, from this time of the stage's."""
        if self._knows(entity):
            skipped = FLASH_SECONDS * (1 - self.flashing)  # It fades, so this dims it.
            self._records["flashed_at"][entity.slot] = seconds - skipped

    def pixel_height(self, entity: Entity) -> float:
        """From its position to the top of its picture, in map pixels; 0 if it has no picture."""
        variant = self._records["variant"].item(entity.slot) if self._knows(entity) else NO_VARIANT
        if variant == NO_VARIANT:
            return 0.0
        sprite = entity[Sprite]
        fitted = sprite.fit and sprite.fit * self._tile_width() / self._cache.longer_side(variant)
        scale = sprite.scale * (fitted or self._art_scale())
        return self._cache.height(variant, sprite.centred) * scale

    def quads(self, params: ViewParams, shown: Grid) -> Quads:
        """Return the quads in view, which last until the next call. Call `update` first."""
        world, tables = self._world, self._cache.tables(self._world.symbols.names)
        columns = world.columns(Position), world.columns(Sprite), self._records
        masks = self._tagged("creature"), self._tagged("creature", "dead")
        arguments = *columns, *masks, tables, shown, params, self._art_scale(), self._tile_width()
        while (count := _write_quads(*arguments, self._quads)) > len(self._quads):
            self._quads = np.empty(2 * count, QUAD)
        return self._quads[:count]

    def _tagged(self, tag: str, field: str = "present") -> Mask:
        world = self._world
        columns = [world.columns(one)[field] for one in world.plugins.tags[tag].values()]
        if len(columns) == 1:
            return columns[0]
        # Strided as a column is, so that the kernel is not compiled a second time.
        return np.any([np.zeros(len(world.entities.ids)), *columns], axis=0).repeat(2)[::2]

    def _art_scale(self) -> float:
        """The scale that keeps sprites in proportion to tiles that they were not made for."""
        made_for = self._world.config.art_tile_width
        return self._tile_width() / made_for if made_for else 1.0

    def _tile_width(self) -> float:
        return float(current_level(self._world).map.projection.tile_width)

    def _knows(self, entity: Entity) -> bool:
        ids = self._records["id"]
        return entity.slot < len(ids) and ids.item(entity.slot) == entity.id and entity.has(Sprite)


def outline(quads: Quads, entity: Entity, color: int, width: int) -> Quads:
    """Brighten an entity's quads, and return those to draw behind them as an outline."""
    own = np.flatnonzero((quads["owner"] == entity.slot) & (quads["additive"] == 0))
    quads["flash"][own] |= HOVER_SHEEN
    rim = joined([quads.take(own)] * len(OUTLINE_OFFSETS))
    across, down = np.repeat(OUTLINE_OFFSETS * width, len(own), axis=0).T
    rim["x"] += across
    rim["y"] += down
    rim["tint"], rim["flash"], rim["additive"], rim["owner"] = BLACK, color, FULL, NOBODY
    return rim


@kernel
def _find_stale(sprites: Columns, ids: NDArray, records: Columns, slots: NDArray) -> int:
    """Note the slots whose entity or sheet is not the one remembered, and return how many."""
    count = 0
    for slot in range(len(sprites)):
        sprite, record = sprites[slot], records[slot]
        if sprite.present and (record.id != ids[slot] or record.sheet != sprite.sheet):
            slots[count] = slot
            count += 1
    return count


@inline_kernel
def _frame(tables: AnimationTables, clip_number: int, phase: float, x: float, y: float) -> int:
    clip, step = tables.clips[clip_number], 0
    for end in range(clip.first_step, clip.first_step + clip.steps - 1):
        step += phase >= tables.step_ends[end]
    nearest, best_agreement = 0, -np.inf
    for direction in range(clip.directions):
        row = clip.first_direction + direction
        agreement = x * tables.facings[row, 0] + y * tables.facings[row, 1]
        if agreement > best_agreement:
            nearest, best_agreement = direction, agreement
    return tables.frames[clip.first_frame + nearest * clip.steps + step]


@inline_kernel
def _tint(first: int, second: int, opacity: float) -> int:
    """Two 0xRRGGBB colours multiplied, as a quad's tint."""
    tint = int(opacity * FULL + 0.5) << 24
    if first & second == WHITE:
        return tint | WHITE
    for channel in range(3):
        shift = 16 - 8 * channel
        tint |= (first >> shift & FULL) * (second >> shift & FULL) // FULL << 8 * channel
    return tint


@inline_kernel
def _flash(since: float) -> int:
    if since >= FLASH_SECONDS:
        return 0
    left = 1 - since / FLASH_SECONDS
    return int(FLASH[0] * left) | int(FLASH[1] * left) << 8 | int(FLASH[2] * left) << 16


@inline_kernel
def _snapped(pixels: float, scale: float) -> float:
    return math.floor(pixels * scale + 0.5) / scale


@kernel
def _write_quads(
    positions: Columns,
    sprites: Columns,
    records: Columns,
    creatures: Mask,
    dead: Mask,
    tables: AnimationTables,
    shown: Grid,
    params: ViewParams,
    art_scale: float,
    tile_width: float,
    quads: Quads,
) -> int:
    """Write the quads in view, as far as there is room, and return how many there are."""
    view, count = params[0], 0
    for slot in range(len(sprites)):
        position, sprite, variant = positions[slot], sprites[slot], records[slot].variant
        if not (sprite.present and position.present) or variant < 0:
            continue
        world_x = position.last_x + (position.x - position.last_x) * view.alpha
        world_y = position.last_y + (position.y - position.last_y) * view.alpha
        visibility = sample(shown, world_x, world_y)
        if visibility < TOO_DIM:
            continue
        x = _snapped(view.xx * world_x + view.xy * world_y + view.x, view.snap)
        floor_y = _snapped(view.yx * world_x + view.yy * world_y + view.y, view.snap)
        scale = sprite.scale * art_scale
        if sprite.fit:
            scale = sprite.scale * sprite.fit * tile_width / tables.sides[variant]
        floating = int((sprite.height + sprite.lift) * view.up + 0.5)
        pivot_x = pivot_y = sine = 0.0
        if sprite.centred:
            pivot_x = _snapped(tables.centres[variant, 0] * scale, view.snap)
            pivot_y = _snapped(tables.centres[variant, 1] * scale, view.snap)

        east, south, cosine = position.facing_x, position.facing_y, 1.0
        if sprite.rotates:
            angle = math.atan2(view.yx * east + view.yy * south, view.xx * east + view.xy * south)
            cosine, sine, east, south = math.cos(angle), math.sin(angle), 1.0, -1.0
        elif view.xy == 0:  # Sprites' directions go by the screen, and this map is not a diamond.
            east, south = east + south, south - east
        frame = _frame(tables, tables.clip_of[variant, sprite.stance], sprite.phase, east, south)
        pose = tables.first_pose[variant] + frame
        is_corpse = creatures[slot] and dead[slot] and sprite.phase >= 1
        drained = 0
        if is_corpse:
            drained = int(FULL * min((view.seconds - records[slot].stood_at) / DRAINING_SECONDS, 1))
        elif creatures[slot]:
            records[slot].stood_at = view.seconds
        tint = _tint(sprite.tint, sprite.shade, sprite.opacity * min(visibility / FULLY_SHOWN, 1))
        flash = _flash(view.seconds - records[slot].flashed_at)

        for index in range(tables.pose_starts[pose], tables.pose_starts[pose + 1]):
            part = tables.quads[index]
            is_shadow, y = part.tier == FLOOR, floor_y
            left, top = part.x * scale - pivot_x, part.y * scale - pivot_y
            width, height = part.width * scale, part.height * scale
            y -= 0 if is_shadow else floating
            if sprite.rotates:
                left, top = left * cosine - top * sine, left * sine + top * cosine
            left, top, spare = x + left, y + top, 2 * (width + height) * sprite.rotates
            if left > view.right + spare or left + width < view.left - spare:
                continue
            if top > view.bottom + spare or top + height < view.top - spare:
                continue
            count += 1
            if count > len(quads):
                continue
            quads[count - 1] = part
            quad = quads[count - 1]
            quad.x, quad.across_x, quad.down_x = left, width * cosine, -height * sine
            quad.y, quad.across_y, quad.down_y = top, width * sine, height * cosine
            quad.left_x = quad.right_x = x
            quad.left_y = quad.right_y = quad.depth = floor_y
            quad.tint = tint
            if is_shadow:
                quad.depth, quad.owner = view.top, NOBODY  # under corpses and loot
                continue
            quad.owner, quad.flash, quad.fades = slot, flash, drained
            quad.tier = FLOOR if sprite.flat or is_corpse else STANDING + sprite.z_index
            if sprite.glow:
                quad.glow = quad.additive = FULL
            elif creatures[slot] and not is_corpse:
                quad.glow = max(quad.glow, OWN_GLOW)
    return count
