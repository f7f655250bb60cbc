"""The particles in flight."""

import numpy as np

from d2kit.view.render import particle_kernels as kernels
from d2kit.view.render.lens import Lens
from d2kit.view.render.light_kernels import Grid
from d2kit.view.render.pages import Pages
from d2kit.view.render.particle_kernels import PARTICLE, STYLE, Records
from d2kit.view.render.quads import QUAD, Quads, picture_quads
from d2kit.view.render.shapes import shape_pictures

MAX_PARTICLES = 16_384
MAX_HELD = 4096
MAX_NEW_STAINS = 64
RAMP_STEPS = 64
RAMP = np.dtype([("size", "f4"), ("tint", "u4")])
"""A style has RAMP_STEPS of these, from birth to death."""


class ParticlePool:
    def __init__(self, pages: Pages) -> None:
        self.pictures = picture_quads(pages.add(shape_pictures()).places)
        self._pool = np.zeros(MAX_PARTICLES, PARTICLE)
        self._held = np.zeros(MAX_HELD, PARTICLE)
        self._settled = np.zeros(MAX_NEW_STAINS, PARTICLE)
        self.restyle(np.zeros(0, STYLE), np.zeros((0, RAMP_STEPS), RAMP))

    def restyle(self, styles: Records, ramps: Records) -> None:
        self._styles, self._ramps = styles, ramps
        self.clear()

    def clear(self) -> None:
        self.count = 0

    def emit(self, sources: Records) -> None:
        self.count = kernels.emit(sources, self._styles, self._pool, self.count)

    def advance(self, seconds: float, lens: Lens, shown: Grid) -> Quads:
        """Returns the quads of those that have come to stay on the ground."""
        self.count, settled = kernels.advance(
            self._pool, self.count, self._styles, seconds, self._settled
        )
        return self._quads(self._settled[:settled], lens, shown)

    def quads(self, lens: Lens, shown: Grid) -> Quads:
        return self._quads(self._pool[: self.count], lens, shown)

    def held_quads(self, sources: Records, seconds: float, lens: Lens, shown: Grid) -> Quads:
        """The halos and the like that go with these sources."""
        count = kernels.hold(sources, self._styles, seconds, self._held)
        return self._quads(self._held[:count], lens, shown)

    def _quads(self, particles: Records, lens: Lens, shown: Grid) -> Quads:
        quads = np.empty(len(particles), QUAD)
        count = kernels.to_quads(
            particles, self._styles, self._ramps, self.pictures, shown, lens, quads
        )
        return quads[:count]
