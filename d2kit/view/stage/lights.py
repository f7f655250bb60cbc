"""This frame's lights: those of entities and of tiles, and brief flashes."""

import math
from collections import deque
from collections.abc import Collection, Iterator

import numpy as np

from d2kit.core.basics import Position
from d2kit.core.components import Columns
from d2kit.core.geometry import Point
from d2kit.data.values import channels
from d2kit.engine.world import World
from d2kit.formats.tiled import GID_MASK, ObjectLayer, TileLayer, TileMap
from d2kit.jit import no_alloc_kernel
from d2kit.spatial.maps.tile_lights import tile_lights
from d2kit.spatial.particles import Flash, Mood
from d2kit.spatial.sprites import Light
from d2kit.view.render.light_kernels import Grid
from d2kit.view.render.lighting import Grade, Rgb

ENERGY = 2.6
"""What a white light of strength 1 adds at its centre, where 1 shows pictures as they are."""
SWAY = 0.07
"""How far, in tiles, a flame with full flicker moves its shadows."""
MOST_FLASHES = 64


class Lights:
    def __init__(self, world: World) -> None:
        self._world = world
        self._flashes: deque[tuple[float, Flash, Point]] = deque(maxlen=MOST_FLASHES)
        self._seconds = 0.0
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

    def flash(self, flash: Flash, at: Point) -> None:
        self._flashes.append((self._seconds, flash, at))

    def advance(self, seconds: float) -> None:
        self._seconds += seconds
        while self._flashes and self._flashes[0][0] + self._flashes[0][1].seconds < self._seconds:
            self._flashes.popleft()

    def clear(self) -> None:
        self._flashes.clear()

    def rows(self, alpha: float) -> Grid:
        """As `Lighting.lights`."""
        world, seconds = self._world, self._seconds
        most = world.stores[Light.key].count + len(self._fixed[0]) + len(self._flashes)
        rows = np.empty((most, 6), np.float32)
        count = _carried(world.columns(Position), world.columns(Light), float(alpha), seconds, rows)
        count += _carried(*self._fixed, 1.0, seconds, rows[count:])
        for began, flash, at in self._flashes:
            if (left := 1 - (seconds - began) / flash.seconds) > 0:
                energy = ENERGY * flash.strength * left * left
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


@no_alloc_kernel
def _carried(positions: Columns, lights: Columns, alpha: float, seconds: float, rows: Grid) -> int:
    count = 0
    for slot in range(len(lights)):
        light, position = lights[slot], positions[slot]
        if not (light.present and position.present):
            continue
        # Three waves whose periods never line up, and each slot starts elsewhere in them.
        time = seconds + 1.618 * slot
        slow, brisk, quick = math.sin(4.3 * time), math.sin(9.7 * time), math.sin(23.1 * time)
        sway = SWAY * light.flicker
        rows[count, 0] = position.last_x + (position.x - position.last_x) * alpha + sway * slow
        rows[count, 1] = position.last_y + (position.y - position.last_y) * alpha + sway * brisk
        rows[count, 2] = light.radius
        energy = ENERGY * light.strength * (1 + light.flicker * (slow + brisk + quick / 2) / 2.5)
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
