"""Steady sources of particles: trails, and statuses that show on their bearer."""

import numpy as np
from numpy.typing import NDArray

from d2kit.arpg.statuses.statuses import Status, Statuses
from d2kit.core.basics import Position
from d2kit.core.clock import NEVER, TICK
from d2kit.core.components import Columns
from d2kit.engine.world import World
from d2kit.jit import no_alloc_kernel
from d2kit.spatial.particles import Trail
from d2kit.view.render.lens import Lens
from d2kit.view.render.light_kernels import Grid, sample
from d2kit.view.render.particle_kernels import SOURCE, Records
from d2kit.view.stage.styles import Styles

BEARER = np.dtype(
    [("slot", "i8"), ("first_style", "i4"), ("styles", "i4"), ("height", "f8"), ("radius", "f8")]
)
REACH = 4
"""In tile heights: how far outside the view a source's particles may still matter."""
HALF_SHOWN = 0.35


class Trails:
    def __init__(self, world: World, styles: Styles) -> None:
        self._world, self._styles = world, styles
        self._spans = np.zeros((0, 2), np.int32)
        self._afflicted: Records | None = None
        self._bearers: Records | None = None

    def forget(self) -> None:
        """Somebody is new, or their statuses may have changed."""
        self._afflicted = self._bearers = None

    def refresh(self) -> None:
        """Notice trails that were added, changed or removed."""
        self._bearers = None

    def sources(self, lens: Lens, shown: Grid, alpha: float, seconds: float) -> Records:
        """One for each bearer in view, along the line that it covered in the last `seconds`."""
        if self._afflicted is None:
            self._afflicted = self._with_statuses()
        if self._bearers is None:
            self._bearers = np.concatenate([self._with_trails(), self._afflicted])
        bearers, positions = self._bearers, self._world.columns(Position)
        sources = np.zeros(len(bearers), SOURCE)
        count = _locate(bearers, positions, shown, lens, float(alpha), float(seconds), sources)
        return sources[:count]

    def _with_trails(self) -> Records:
        names, trails = self._world.symbols.names, self._world.columns(Trail)
        if len(self._spans) < len(names):
            self._spans = np.array([self._styles.spans.get(name, (0, 0)) for name in names])
        slots = np.flatnonzero(trails["present"])
        bearers = np.zeros(len(slots), BEARER)
        bearers["slot"] = slots
        bearers["first_style"], bearers["styles"] = self._spans[trails["particles"][slots]].T
        bearers["height"], bearers["radius"] = trails["height"][slots], trails["radius"][slots]
        return bearers

    def _with_statuses(self) -> Records:
        store, table = self._world.stores[Statuses.key], self._world.table(Status)
        slots = np.flatnonzero(store.present & (store.columns["wake"] != NEVER))
        bearers = [
            (slot, *self._styles.spans[row.particles], 0, 1)
            for slot, active in zip(slots.tolist(), store.columns["active"][slots], strict=True)
            for status in active
            if (row := table.get(status.name)) and row.particles
        ]
        return np.array(bearers, BEARER)


@no_alloc_kernel
def _locate(
    bearers: Records,
    positions: Columns,
    shown: Grid,
    lens: Lens,
    alpha: float,
    seconds: float,
    sources: NDArray[np.void],
) -> int:
    eye, count = lens[0], 0
    reach = REACH * eye.tile_height
    for index in range(len(bearers)):
        bearer = bearers[index]
        position = positions[bearer.slot]
        step_x, step_y = position.x - position.last_x, position.y - position.last_y
        x, y = position.last_x + step_x * alpha, position.last_y + step_y * alpha
        across, down = eye.xx * x + eye.xy * y + eye.x, eye.yx * x + eye.yy * y + eye.y
        is_near = eye.left - reach < across < eye.right + reach
        is_near = is_near and eye.top - reach < down < eye.bottom + reach
        if not (position.present and is_near) or sample(shown, x, y) < HALF_SHOWN:
            continue
        source = sources[count]
        source.x, source.y = x, y
        source.to_x, source.to_y = x - step_x * seconds / TICK, y - step_y * seconds / TICK
        source.z = bearer.height
        source.heading_x, source.heading_y = -position.facing_x, -position.facing_y
        source.radius, source.amount, source.steady = bearer.radius, seconds, True
        source.first_style, source.styles = bearer.first_style, bearer.styles
        count += 1
    return count
