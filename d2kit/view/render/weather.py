"""Rain, snow and mist. Their shaders work out every drop from the time, so none is stored."""

import math
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from arcade.gl import Context, Program, Texture2D

from d2kit.formats.projection import Point, Projection
from d2kit.view.render.batch import (
    LIGHT_UNIT,
    MASK_UNIT,
    NOISE_UNIT,
    Shading,
    Uniforms,
    blending,
    load_program,
)
from d2kit.view.render.camera import Box
from d2kit.view.render.lighting import CellWindow
from d2kit.view.render.noise import noise_texture
from d2kit.view.render.roofs import Roofs
from d2kit.view.render.view_params import pixels_across, pixels_up

Rgba = tuple[float, float, float, float]

MOST_DROPS = 20_000
SPLASHES_A_DROP = 0.14
CYCLE_SECONDS = 1000
"""The shaders' time starts again after this, to keep its precision."""
MIST_CELL = 0.8
"""In tiles: mist is worked out at points this far apart, and only blended between them."""
CLEARING = 4.5
"""In tiles: how far round the heroes mist is thinner."""


class Drops(NamedTuple):
    """As a weather's `Precipitation`."""

    density: float
    speed: float
    wind: float
    sway: float
    size: float
    stretch: float
    color: Rgba
    splash: float


class Veil(NamedTuple):
    """As a weather's `Mist`."""

    color: Rgba
    wind: float


class WeatherPass:
    """Its shaders are compiled when they are first needed."""

    def __init__(self, ctx: Context) -> None:
        self._ctx, self._points = ctx, ctx.geometry()
        self._shelter = ctx.texture((1, 1), components=1, data=b"\0")
        self._shelter.wrap_x = self._shelter.wrap_y = ctx.CLAMP_TO_EDGE
        self._programs: dict[str, Uniforms] = {}
        self._uniforms: dict[str, object] = {}

    def begin(
        self,
        grid: Projection,
        view: Box,
        seconds: float,
        shading: Shading,
        roofs: Roofs,
        lift: float,
    ) -> None:
        """Take what a frame's layers share. `lift` is that of the floor under the open roofs."""
        self._grid, self._view = grid, view
        self._across, self._up = pixels_across(grid), pixels_up(grid)
        window = CellWindow.round(grid, view.grown(2 * self._up + lift))
        if roofs.any_is_open or self._shelter.size != (1, 1):
            cells = roofs.shelter(*window[:4] if roofs.any_is_open else (-1, -1, 1, 1))
            if self._shelter.size != cells.shape[::-1]:
                self._shelter.resize(cells.shape[::-1])
            self._shelter.write(cells.tobytes())
        self._uniforms = {
            "view": (view.left, view.top, view.width, view.height),
            "seconds": seconds % CYCLE_SECONDS,
            "to_light_map": shading.to_light_map,
            "to_shelter": window.to_texture(grid),
            "room": (lift, self._up),
        }

    def draw_splashes(self, layers: Sequence[Drops | Veil]) -> None:
        """Draw what lies on the ground, under all that stands."""
        for drops in layers:
            if isinstance(drops, Drops) and drops.splash:
                shape = drops.splash * self._across, self._flatness(), 0
                self._scatter(drops.density * SPLASHES_A_DROP, drops.color, (0, 0), shape, True)

    def draw_air(self, layers: Sequence[Drops | Veil], centre: Point) -> None:
        """Draw mist, which is thin round a map pixel, and then what falls through it."""
        for one in sorted(layers, key=lambda one: isinstance(one, Drops)):
            if isinstance(one, Veil):
                self._draw_mist(one, centre)
            else:
                velocity = one.wind * self._across, one.speed * self._up
                shape = one.size * self._across, one.stretch, one.sway * self._across
                self._scatter(one.density, one.color, velocity, shape, False)

    def close(self) -> None:
        programs = (one.program for one in self._programs.values())
        for part in (self._shelter, *programs, vars(self).get("_noise")):
            if part is not None:
                part.delete()
        self._points.flush()

    @cached_property
    def _noise(self) -> Texture2D:
        return noise_texture(self._ctx)

    def _scatter(
        self, density: float, color: Rgba, velocity: Point, shape: tuple[float, ...], lands: bool
    ) -> None:
        field = self._view.grown(self._across / 2)
        tiles = field.width * field.height / (self._across**2 * self._flatness())
        area = field.left, field.top, field.width, field.height
        program = self._program(
            "drops", color=color, velocity=velocity, shape=shape, lands=float(lands), field=area
        )
        if count := min(int(density * tiles), MOST_DROPS):
            with blending(self._ctx):
                self._points.render(program, mode=self._ctx.TRIANGLES, vertices=3 * count)

    def _draw_mist(self, veil: Veil, centre: Point) -> None:
        cell = math.ceil(MIST_CELL * self._across)
        mesh = self._view.snapped_outwards(cell)
        self._noise.use(NOISE_UNIT)
        program = self._program(
            "mist",
            color=veil.color,
            wind=veil.wind,
            clouds=NOISE_UNIT,
            mesh=(*mesh[:2], cell),
            clearing=(*centre, CLEARING),
            tile=(self._across, self._across * self._flatness()),
        )
        columns, rows = round(mesh.width / cell), round(mesh.height / cell)
        with blending(self._ctx):
            strips = self._ctx.TRIANGLE_STRIP
            self._points.render(program, mode=strips, vertices=2 * columns + 2, instances=rows)

    def _flatness(self) -> float:
        return self._grid.tile_height / self._grid.tile_width

    def _program(self, name: str, **uniforms: object) -> Program:
        if name not in self._programs:
            self._programs[name] = Uniforms(load_program(self._ctx, name, shared="weather"))
        self._shelter.use(MASK_UNIT)
        self._programs[name].set(
            light_map=LIGHT_UNIT, shelter=MASK_UNIT, **self._uniforms, **uniforms
        )
        return self._programs[name].program
