"""The `particles` table, as the arrays that the particle kernels read."""

import math
from collections.abc import Callable, Sequence

import numpy as np

from d2kit.data.tables import Table
from d2kit.data.values import channels
from d2kit.formats.projection import Floats
from d2kit.spatial.particles import ParticleEmitter, Particles
from d2kit.view.render.particle_kernels import STYLE, Records
from d2kit.view.render.particles import RAMP, RAMP_STEPS
from d2kit.view.render.quads import FULL
from d2kit.view.render.shapes import VARIANTS, first_picture

EASINGS: dict[str, Callable[[Floats], Floats]] = {
    "linear": lambda share: share,
    "in": lambda share: share**3,
    "out": lambda share: 1 - (1 - share) ** 3,
    "in-out": lambda share: share * share * (3 - 2 * share),
}
GLOW_AND_ADDITIVE = {"add": (FULL, FULL), "glow": (FULL, FULL // 2), "lit": (0, 0)}
AS_WRITTEN = (
    *("count", "gravity", "drag", "scatter", "height", "variety"),
    *("stretch", "tall", "jag", "flat", "stays", "held"),
)


class Styles:
    def __init__(self, table: Table[Particles]) -> None:
        self.table = table
        self.spans: dict[str, tuple[int, int]] = {}
        """By name: the first of its styles, and how many it has."""
        emitters: list[ParticleEmitter] = []
        for row in table:
            self.spans[row.name] = len(emitters), len(row.emitters)
            emitters += row.emitters
        self.records = np.array([_style(emitter) for emitter in emitters], STYLE)
        self.ramps = np.array([_ramp(emitter) for emitter in emitters], RAMP).reshape(
            -1, RAMP_STEPS
        )


def _style(emitter: ParticleEmitter) -> tuple:
    values = {name: getattr(emitter, name) for name in AS_WRITTEN}
    for name in ("life", "speed", "lift"):
        values[f"{name}_low"], values[f"{name}_high"] = getattr(emitter, name).bounds()
    values["spread"], values["spin"] = math.radians(emitter.spread), math.radians(emitter.spin)
    values["first_picture"] = first_picture(emitter.shape)
    values["pictures"] = VARIANTS
    values["glow"], values["additive"] = GLOW_AND_ADDITIVE[emitter.blend]
    return tuple(values[name] for name in STYLE.names or ())


def _ramp(emitter: ParticleEmitter) -> Records:
    life = np.linspace(0, 1, RAMP_STEPS)
    ramp = np.zeros(RAMP_STEPS, RAMP)
    ramp["size"] = _spread(emitter.size, EASINGS[emitter.easing](life))
    keys: list[Sequence[float]] = [
        *zip(*map(channels, emitter.color), strict=True),
        [FULL * share for share in emitter.opacity],
    ]
    rgba = np.column_stack([_spread(values, life) for values in keys])
    ramp["tint"] = rgba.round().astype(np.uint8).view("<u4")[:, 0]
    return ramp


def _spread(values: Sequence[float], shares: Floats) -> Floats:
    return np.interp(shares, np.linspace(0, 1, len(values)), values)
