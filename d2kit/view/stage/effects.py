"""Particles in the world: bursts, beams, trails, the air, and the light that they give."""

import random

import numpy as np

from d2kit.core.geometry import Point
from d2kit.engine.world import World
from d2kit.formats.projection import Projection
from d2kit.spatial.particles import Particles
from d2kit.view.render.camera import Box
from d2kit.view.render.lens import Lens
from d2kit.view.render.light_kernels import Grid
from d2kit.view.render.pages import Pages
from d2kit.view.render.particle_kernels import SOURCE
from d2kit.view.render.particles import ParticlePool
from d2kit.view.render.quads import FULL, Quads
from d2kit.view.stage.lights import Lights
from d2kit.view.stage.styles import Styles
from d2kit.view.stage.trails import Trails

BEAM_HEIGHT = 0.75
EASTWARDS = Point(1.0, -1.0)


class Effects:
    def __init__(self, world: World, pages: Pages) -> None:
        self._world = world
        self.pool = ParticlePool(pages)
        self.lights = Lights(world)
        self._sources: list[tuple] = []
        self.restyle()

    def restyle(self) -> None:
        """Take up the world's table of particles."""
        self._styles = Styles(self._world.table(Particles))
        self.trails = Trails(self._world, self._styles)
        self.pool.restyle(self._styles.records, self._styles.ramps)
        self.clear()

    def clear(self) -> None:
        self._sources.clear()
        self.pool.clear()
        self.lights.clear()

    def burst(
        self,
        name: str,
        at: Point,
        direction: Point | None = None,
        *,
        radius: float = 1,
        height: float = 0,
        amount: float = 1,
    ) -> None:
        self._add(name, at, at, height, direction or EASTWARDS, radius, amount)
        self._light(name, at)

    def beam(self, name: str, start: Point, end: Point) -> None:
        length = max(start.distance_to(end), 1)
        self._add(name, start, end, BEAM_HEIGHT, start.direction_to(end), 1, length)
        self._light(name, Point((start.x + end.x) / 2, (start.y + end.y) / 2))

    def fill_air(self, name: str, projection: Projection, view: Box, seconds: float) -> None:
        """Scatter particles along one level line of the view, a different one each time."""
        y = random.uniform(view.top, view.bottom)
        start, end = (Point(*projection.to_world(x, y)) for x in (view.left, view.right))
        tiles = view.width * view.height / abs(np.linalg.det(projection.matrix[:, :2]))
        self._add(name, start, end, 0, EASTWARDS, 1, tiles * seconds)

    def advance(self, seconds: float, lens: Lens, shown: Grid) -> Quads:
        """Returns the new stains."""
        stains = self.pool.advance(seconds, lens, shown)
        stains["glow"] = FULL  # the ground is lit later, as a whole
        self.pool.emit(np.array(self._sources, SOURCE))
        self.trails.refresh()
        self.pool.emit(self.trails.sources(lens, shown, 0, seconds))
        self.lights.advance(seconds)
        self._sources.clear()
        return stains

    def quads(self, lens: Lens, shown: Grid, alpha: float, seconds: float) -> list[Quads]:
        held = self.pool.held_quads(
            self.trails.sources(lens, shown, alpha, 0), seconds, lens, shown
        )
        return [self.pool.quads(lens, shown), held]

    def _add(
        self,
        name: str,
        start: Point,
        end: Point,
        height: float,
        direction: Point,
        radius: float,
        amount: float,
    ) -> None:
        if span := self._styles.spans.get(name):
            self._sources.append((*start, *end, height, *direction, radius, amount, *span, False))

    def _light(self, name: str, at: Point) -> None:
        if (row := self._styles.table.get(name)) and row.flash:
            self.lights.flash(row.flash, at)
