"""Particles in the world: bursts, beams, trails, the air, and the light that they give."""

import math
import random
from collections.abc import Callable, Sequence
from itertools import chain

import numpy as np

from d2kit.core import TICK, Columns, Point, Position
from d2kit.data.values import channels
from d2kit.engine.api import World
from d2kit.formats.projection import Floats, Projection
from d2kit.jit import kernel
from d2kit.spatial.particles import ParticleEmitter, Particles, Trail
from d2kit.view.plugins import view_plugins
from d2kit.view.render import particle_kernels as kernels
from d2kit.view.render.camera import Box
from d2kit.view.render.light_kernels import Grid, sample
from d2kit.view.render.pages import TextureAtlas
from d2kit.view.render.particle_kernels import PARTICLE, SOURCE, STYLE, Records
from d2kit.view.render.quads import FULL, QUAD, Quads, picture_quads
from d2kit.view.render.shapes import VARIANTS, first_picture, shape_pictures
from d2kit.view.render.view_params import ViewParams
from d2kit.view.stage.lights import Lights

MAX_PARTICLES, MAX_HELD, MAX_NEW_STAINS = 16_384, 4096, 64
BEAM_HEIGHT = 0.75
EASTWARDS = Point(1.0, -1.0)
REACH = 4
"""In tile heights: how far outside the view a trail's particles may still matter."""
HALF_SHOWN = 0.35
TRAIL = np.dtype([("slot", "i8"), ("span", "i4", 2), ("height", "f8"), ("radius", "f8")])
RAMP_STEPS = 64
RAMP = np.dtype([("size", "f4"), ("tint", "u4")])
"""A style has RAMP_STEPS of these, from birth to death."""
EASINGS: dict[str, Callable[[Floats], Floats]] = {
    "linear": lambda share: share,
    "in": lambda share: share**3,
    "out": lambda share: 1 - (1 - share) ** 3,
    "in-out": lambda share: share * share * (3 - 2 * share),
}
GLOW_AND_ADDITIVE = {"add": (FULL, FULL), "glow": (FULL, FULL // 2), "lit": (0, 0)}


class ParticleEffects:
    def __init__(self, world: World, atlas: TextureAtlas) -> None:
        self._world, self.lights = world, Lights(world)
        self.shapes = picture_quads(atlas.add(shape_pictures()).places)
        self._pool, self._held, self._settled = (
            np.zeros(size, PARTICLE) for size in (MAX_PARTICLES, MAX_HELD, MAX_NEW_STAINS)
        )
        self._sources: list[tuple] = []
        self._tick = world.tick
        """That for which the trails were found."""
        self.hidden: list[int] = []
        """The slots whose trails are not shown."""
        self.restyle()

    def restyle(self) -> None:
        """Turn the `particles` table into the arrays that the kernels read."""
        self._spans: dict[str, tuple[int, int]] = {}
        """By name: the first of its styles, and how many it has."""
        self._spans_by_symbol = np.zeros((0, 2), np.int32)
        emitters: list[ParticleEmitter] = []
        for row in self._world.table(Particles):
            self._spans[row.name] = len(emitters), len(row.emitters)
            emitters += row.emitters
        self._styles = np.array([_style(emitter) for emitter in emitters], STYLE)
        self._ramps = np.array([_ramp(one) for one in emitters], RAMP).reshape(-1, RAMP_STEPS)
        self.clear()

    def clear(self) -> None:
        self.count = 0
        self._sources.clear()
        self.lights.clear()
        self.forget_trails()

    def forget_trails(self) -> None:
        """Look for trails afresh, and ask the `trails` hooks again."""
        self._trails: Records | None = None
        self._hooked: Records | None = None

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
        self._add(name, *at, *at, height, *(direction or EASTWARDS), radius, amount)
        self._light(name, at)

    def beam(self, name: str, start: Point, end: Point) -> None:
        length = max(start.distance_to(end), 1)
        self._add(name, *start, *end, BEAM_HEIGHT, *start.direction_to(end), 1, length)
        self._light(name, Point((start.x + end.x) / 2, (start.y + end.y) / 2))

    def fill_air(self, name: str, projection: Projection, view: Box, seconds: float) -> None:
        """Scatter particles along one level line of the view, a different one each time."""
        if name not in self._spans:
            return
        y = random.uniform(view.top, view.bottom)
        start, end = (projection.to_world(x, y) for x in (view.left, view.right))
        (xx, xy, _), (yx, yy, _) = projection.matrix.tolist()
        tiles = view.width * view.height / abs(xx * yy - xy * yx)
        self._add(name, *start, *end, 0, *EASTWARDS, 1, tiles * seconds)

    def advance(self, seconds: float, params: ViewParams, shown: Grid) -> Quads:
        """Move the particles and emit new ones. Returns those that have become stains."""
        pool, styles = self._pool, self._styles
        self.count, settled = kernels.advance(pool, self.count, styles, seconds, self._settled)
        stains = self._quads(self._settled[:settled], params, shown)
        stains["glow"] = FULL  # the ground is lit later, as a whole
        if self._tick != self._world.tick:
            self._trails, self._tick = None, self._world.tick
        trails = self._trail_sources(params, shown, seconds)
        for sources in filter(len, (np.array(self._sources, SOURCE), trails)):
            self.count = kernels.emit(sources, styles, pool, self.count)
        self.lights.advance(seconds)
        self._sources.clear()
        return stains

    def quads(self, params: ViewParams, shown: Grid) -> list[Quads]:
        """Return the quads of the particles in flight, and of those that trails hold."""
        trails = self._trail_sources(params, shown, 0.0)
        held = self._held[
            : kernels.hold(trails, self._styles, params["seconds"].item(), self._held)
        ]
        return [self._quads(some, params, shown) for some in (self._pool[: self.count], held)]

    def _quads(self, particles: Records, params: ViewParams, shown: Grid) -> Quads:
        quads, styles = np.empty(len(particles), QUAD), (self._styles, self._ramps, self.shapes)
        if not len(particles):
            return quads
        return quads[: kernels.to_quads(particles, *styles, shown, params, quads)]

    def _add(self, name: str, *source: float) -> None:
        """Queue the fields of a SOURCE, as far as its `amount`."""
        if span := self._spans.get(name):
            self._sources.append((*source, *span, False))

    def _light(self, name: str, at: Point) -> None:
        if (row := self._world.table(Particles).get(name)) and row.flash:
            self.lights.flash(row.flash, at)

    def _trail_sources(self, params: ViewParams, shown: Grid, span: float) -> Records:
        """Return a source for each trail in view, along its path in the last `span` seconds."""
        world = self._world
        if self._hooked is None:
            hooked = chain(*view_plugins(world.content).call_hooks("trails", world))
            rows = [(entity.slot, self._spans.get(name, (0, 0)), 0, 1) for entity, name in hooked]
            self._hooked = np.array(rows, TRAIL)
        if self._trails is None:
            self._trails = np.concatenate([self._component_trails(), self._hooked])
        sources, positions = np.zeros(len(self._trails), SOURCE), world.columns(Position)
        return sources[: _locate(self._trails, positions, shown, params, span, sources)]

    def _component_trails(self) -> Records:
        names, columns = self._world.symbols.names, self._world.columns(Trail)
        if len(self._spans_by_symbol) < len(names):
            self._spans_by_symbol = np.array([self._spans.get(name, (0, 0)) for name in names])
        is_shown = columns["present"].copy()
        is_shown[self.hidden] = False
        slots = np.flatnonzero(is_shown)
        trails = np.zeros(len(slots), TRAIL)
        trails["slot"], trails["span"] = slots, self._spans_by_symbol[columns["particles"][slots]]
        trails["height"], trails["radius"] = columns["height"][slots], columns["radius"][slots]
        return trails


@kernel
def _locate(
    trails: Records, positions: Columns, shown: Grid, params: ViewParams, span: float, out: Records
) -> int:
    view, count = params[0], 0
    reach, alpha = REACH * view.tile_height, 0.0 if span else view.alpha
    for index in range(len(trails)):
        trail = trails[index]
        position = positions[trail.slot]
        step_x, step_y = position.x - position.last_x, position.y - position.last_y
        x, y = position.last_x + step_x * alpha, position.last_y + step_y * alpha
        across, down = view.xx * x + view.xy * y + view.x, view.yx * x + view.yy * y + view.y
        is_near = view.left - reach < across < view.right + reach
        is_near = is_near and view.top - reach < down < view.bottom + reach
        if not (position.present and is_near) or sample(shown, x, y) < HALF_SHOWN:
            continue
        source = out[count]
        source.x, source.y = x, y
        source.to_x, source.to_y = x - step_x * span / TICK, y - step_y * span / TICK
        source.z = trail.height
        source.heading_x, source.heading_y = -position.facing_x, -position.facing_y
        source.radius, source.amount, source.steady = trail.radius, span, True
        source.first_style, source.styles = trail.span[0], trail.span[1]
        count += 1
    return count


def _style(emitter: ParticleEmitter) -> tuple:
    values = dict(vars(emitter))
    for name in ("life", "speed", "lift"):
        values[f"{name}_low"], values[f"{name}_high"] = getattr(emitter, name).bounds()
    values["spread"], values["spin"] = math.radians(emitter.spread), math.radians(emitter.spin)
    values["first_picture"], values["pictures"] = first_picture(emitter.shape), VARIANTS
    values["glow"], values["additive"] = GLOW_AND_ADDITIVE[emitter.blend]
    return tuple(values[name] for name in STYLE.names or ())


def _ramp(emitter: ParticleEmitter) -> Records:
    life = np.linspace(0, 1, RAMP_STEPS)
    ramp = np.zeros(RAMP_STEPS, RAMP)
    ramp["size"] = _spread(emitter.size, EASINGS[emitter.easing](life))
    keys: list[Sequence[float]] = [*zip(*map(channels, emitter.color), strict=True)]
    keys.append([FULL * share for share in emitter.opacity])
    rgba = np.column_stack([_spread(values, life) for values in keys])
    ramp["tint"] = rgba.round().astype(np.uint8).view("<u4")[:, 0]
    return ramp


def _spread(values: Sequence[float], shares: Floats) -> Floats:
    return np.interp(shares, np.linspace(0, 1, len(values)), values)
