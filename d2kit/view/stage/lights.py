"""A frame's lights, from entities, tiles and flashes, and the shadows that creatures cast."""

import math
from collections import deque
from collections.abc import Collection, Iterator, Sequence

import numpy as np

from d2kit.core import Columns, Point, Position
from d2kit.data.live_map import Changes, LiveMap
from d2kit.data.values import channels
from d2kit.engine.api import World
from d2kit.formats.tiled import GID_MASK, ObjectLayer, TileLayer, TileMap
from d2kit.jit import inline_kernel, kernel
from d2kit.nav import line_of_sight
from d2kit.spatial.maps.tile_lights import tile_lights
from d2kit.spatial.particles import Flash, Mood
from d2kit.spatial.sprites import Light
from d2kit.view.render.light_kernels import Grid, Mask, falloff
from d2kit.view.render.lighting import Grade, Lighting, Rgb
from d2kit.view.render.quads import BLACK, FLOOR, FULL, NOBODY, QUAD, Quads, Record
from d2kit.view.render.view_params import ViewParams

ENERGY = 2.6
"""What a white light of strength 1 adds at its centre, where 1 shows pictures as they are."""
SWAY = 0.07
"""How far, in tiles, a flame with full flicker moves its shadows."""
MOST_FLASHES = 64
DARKEST = 0.6
FAINTEST = 0.06
SHADOW_LENGTH = 1.15
"""Beside the creature's height."""
OWN_LIGHT = 0.7
"""A light nearer than this many tiles is overhead, and casts less and less."""
CROWD = 160
"""With this many sprites in view there are no shadows, and they fade from half as many."""


class Lights:
    def __init__(self, world: World) -> None:
        self._world = world
        self._flashes: deque[tuple[float, Flash, Point]] = deque(maxlen=MOST_FLASHES)
        self._seconds = 0.0
        self.flashing = 1.0
        """Multiplies every flash and flicker."""
        self._fixed = world.columns(Position)[:0].copy(), world.columns(Light)[:0].copy()

    def light_tiles(self, tile_map: TileMap) -> None:
        """Take the lights of a map's tiles, in place of the last map's."""
        world = self._world
        settings = dict(tile_lights(world.content, tile_map))
        lit = list(_places_of(settings, tile_map)) if settings else []
        positions: Columns = np.zeros(len(lit), world.columns(Position).dtype)
        lights: Columns = np.zeros(len(lit), world.columns(Light).dtype)
        positions["present"] = lights["present"] = True
        positions["x"] = positions["last_x"] = [x for _, x, _ in lit]
        positions["y"] = positions["last_y"] = [y for _, _, y in lit]
        for name, field in Light.fields.items():
            lights[name] = [settings[gid].get(name, field.default) for gid, _, _ in lit]
        self._fixed = positions, lights

    def follow_tiles(self, live: LiveMap, changes: Changes) -> None:
        """Take the lights of a map's tiles again, if these changes may have put up or out any."""
        positions, tiles = self._fixed[0], live.drawn.tiles
        lit = set(zip(positions["x"] // 1, positions["y"] // 1, strict=True))
        if any(
            square in lit or (gid and Light.key in tiles[gid & GID_MASK].properties)
            for changed in changes.values()
            for square, gid in changed.items()
        ):
            self.light_tiles(live.as_map())

    def flash(self, flash: Flash, at: Point) -> None:
        self._flashes.append((self._seconds, flash, at))

    def advance(self, seconds: float) -> None:
        self._seconds += seconds
        while self._flashes and self._flashes[0][0] + self._flashes[0][1].seconds < self._seconds:
            self._flashes.popleft()

    def clear(self) -> None:
        self._flashes.clear()

    def rows(self, alpha: float, hidden: Sequence[int] = ()) -> Grid:
        """Return this frame's lights, as `Lighting.lights` holds them, less the `hidden` slots'."""
        world, seconds, lights = self._world, self._seconds, self._world.columns(Light)
        if hidden:
            lights = lights.copy()
            lights["present"][hidden] = False
        most = world.stores[Light.key].count + len(self._fixed[0]) + len(self._flashes)
        rows = np.empty((most, 6), np.float32)
        flashing, positions = float(self.flashing), world.columns(Position)
        count = _write_lights(positions, lights, float(alpha), seconds, flashing, rows)
        count += _write_lights(*self._fixed, 1.0, seconds, flashing, rows[count:])
        for began, flash, at in self._flashes:
            if (left := 1 - (seconds - began) / flash.seconds) > 0:
                energy = ENERGY * flash.strength * flashing * left * left
                rows[count] = *at, flash.radius, *(energy * part**2 for part in _rgb(flash.color))
                count += 1
        return rows[:count]


def _places_of(gids: Collection[int], tile_map: TileMap) -> Iterator[tuple[int, float, float]]:
    """Where these tiles are, in the world, on visible layers."""
    for layer in (layer for layer in tile_map.layers if layer.visible):
        if isinstance(layer, TileLayer):
            bare = layer.gids & GID_MASK
            row, column = np.isin(bare, list(gids)).nonzero()
            x, y = tile_map.projection.cell_to_world(column, row)
            yield from zip(bare[row, column].tolist(), x + 0.5, y + 0.5, strict=True)
        elif isinstance(layer, ObjectLayer):
            for item in layer.objects:
                if item.visible and item.gid & GID_MASK in gids:
                    yield item.gid & GID_MASK, *item.position


@kernel
def _write_lights(
    positions: Columns, lights: Columns, alpha: float, seconds: float, flashing: float, rows: Grid
) -> int:
    count = 0
    for slot in range(len(lights)):
        light, position = lights[slot], positions[slot]
        if not (light.present and position.present):
            continue
        # Three waves whose periods never line up, and each slot starts elsewhere in them.
        time = seconds + 1.618 * slot
        slow, brisk, quick = math.sin(4.3 * time), math.sin(9.7 * time), math.sin(23.1 * time)
        flicker = light.flicker * flashing
        sway = SWAY * flicker
        rows[count, 0] = position.last_x + (position.x - position.last_x) * alpha + sway * slow
        rows[count, 1] = position.last_y + (position.y - position.last_y) * alpha + sway * brisk
        rows[count, 2] = light.radius
        energy = ENERGY * light.strength * (1 + flicker * (slow + brisk + quick / 2) / 2.5)
        for channel in range(3):
            rows[count, 3 + channel] = energy * ((light.color >> 16 - 8 * channel & 255) / 255) ** 2
        count += 1
    return count


def grade_of(mood: Mood) -> Grade:
    gain = _rgb(mood.tint, mood.exposure)
    return Grade(_rgb(mood.ambient), gain, mood.dark_saturation, mood.saturation, mood.vignette)


def _rgb(color: int, gain: float = 1) -> Rgb:
    red, green, blue = (gain * channel / 255 for channel in channels(color))
    return red, green, blue


def cast_shadows(sprites: Quads, movers: Columns, lighting: Lighting, params: ViewParams) -> Quads:
    """Lay each walker's picture on the floor, away from the light."""
    darkness = DARKEST * min(2 - 2 * len(sprites) / CROWD, 1)
    shadows = np.empty(len(sprites) if darkness > 0 else 0, QUAD)
    if not len(shadows):
        return shadows
    ambient = sum(part * part for part in lighting.grade.ambient)
    lit_by = lighting.lights, lighting.clear, lighting.cells_per_tile, ambient
    return shadows[: _cast(sprites, movers, *lit_by, darkness, params, shadows)]


@kernel
def _cast(
    sprites: Quads,
    movers: Columns,
    lights: Grid,
    clear: Mask,
    cells_per_tile: int,
    ambient: float,
    darkness: float,
    params: ViewParams,
    shadows: Quads,
) -> int:
    view, count = params[0], 0
    for index in range(len(sprites)):
        sprite = sprites[index]
        if sprite.tier == FLOOR or sprite.additive or not movers[sprite.owner].present:
            continue
        x, y = _to_world(view, sprite.left_x, sprite.left_y)
        away_x, away_y = _away_from_light(lights, clear, cells_per_tile, ambient, x, y)
        strength = math.hypot(away_x, away_y)
        opacity = darkness * math.sqrt(strength) * (sprite.tint >> 24) / FULL
        if opacity < FAINTEST:
            continue
        # Where one pixel up the picture, and one across it, fall on the floor.
        away_x, away_y = away_x / strength, away_y / strength
        up_x = (view.xx * away_x + view.xy * away_y) * SHADOW_LENGTH / view.up
        up_y = (view.yx * away_x + view.yy * away_y) * SHADOW_LENGTH / view.up
        side_x = (view.xy * away_x - view.xx * away_y) / view.across
        side_y = (view.yy * away_x - view.yx * away_y) / view.across
        if side_x < 0:
            side_x, side_y = -side_x, -side_y
        left, top = sprite.x - sprite.left_x, sprite.left_y - sprite.y
        shadows[count] = sprite
        shadow = shadows[count]
        shadow.x = sprite.left_x + left * side_x + top * up_x
        shadow.y = sprite.left_y + left * side_y + top * up_y
        shadow.across_x, shadow.across_y = sprite.across_x * side_x, sprite.across_x * side_y
        shadow.down_x, shadow.down_y = -sprite.down_y * up_x, -sprite.down_y * up_y
        shadow.tint, shadow.additive, shadow.flash = BLACK, FULL, int(opacity * FULL) << 24
        shadow.tier, shadow.owner, shadow.depth = FLOOR, NOBODY, view.top
        count += 1
    return count


@inline_kernel
def _to_world(view: Record, x: float, y: float) -> tuple[float, float]:
    x, y, area = x - view.x, y - view.y, view.xx * view.yy - view.xy * view.yx
    return (x * view.yy - y * view.xy) / area, (y * view.xx - x * view.yx) / area


@inline_kernel
def _away_from_light(
    lights: Grid, clear: Mask, cells: int, ambient: float, x: float, y: float
) -> tuple[float, float]:
    """The mean direction of the light at a point: short where it comes from all sides."""
    sum_x = sum_y = 0.0
    total = ambient
    for light in range(len(lights)):
        from_x, from_y, radius = float(lights[light, 0]), float(lights[light, 1]), lights[light, 2]
        distance = math.hypot(x - from_x, y - from_y)
        if distance < radius and line_of_sight(
            clear, x * cells, y * cells, from_x * cells, from_y * cells
        ):
            energy = lights[light, 3] + lights[light, 4] + lights[light, 5]
            energy *= falloff((distance / radius) ** 2) * min(distance / OWN_LIGHT, 1)
            sum_x += energy * (x - from_x) / max(distance, OWN_LIGHT)
            sum_y += energy * (y - from_y) / max(distance, OWN_LIGHT)
            total += energy
    return (sum_x / total, sum_y / total) if total > 0 else (0.0, 0.0)
