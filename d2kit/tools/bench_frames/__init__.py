"""`d2kit bench frames`: a lit fight in the demo, and preparing a crowd for drawing."""

import statistics
import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass

import numpy as np

from d2kit.engine.api import Game
from d2kit.tools.clock import cpu_ns
from d2kit.view.render.context import open_window
from d2kit.view.warmup.simulation import warm_up_simulation

WINDOW, HORDE_WINDOW = (1280, 720), (1920, 1080)
WARM_UP_SECONDS, TIMED_FRAMES, TIMED_PREPARATIONS = 3, 150, 150


@dataclass(frozen=True)
class FramesReport:
    fps: float
    """By the clock, with the simulation and the interface, and waiting for every pixel."""
    cpu_ms: float
    """A frame's processor time on all cores. Other programs do not disturb it, as they do `fps`."""
    p99_ms: float
    """One frame in a hundred takes longer, by the clock."""
    prepare_ms: float
    spritelist_prepare_ms: float
    renderer: str


def run(frames: int = TIMED_FRAMES, horde_size: int = 0) -> FramesReport:
    with closing(open_window(HORDE_WINDOW if horde_size else WINDOW, headless=True)) as window:
        from d2kit.tools.bench_frames.scenes import crowd, fight, horde  # Only after the window.

        game = Game.load(with_view=True)
        warm_up_simulation(game.content)
        with horde(window, game, horde_size) if horde_size else fight(window, game) as frame:
            fps, cpu_ms, slow_ms = _time_frames(frame, frames)
        with crowd(window, game) as (ours, theirs):
            prepare_ms, spritelist_ms = _median_ms(ours), _median_ms(theirs)
        renderer = window.ctx.info.RENDERER
        return FramesReport(fps, cpu_ms, slow_ms, prepare_ms, spritelist_ms, renderer)


def _time_frames(frame: Callable[[], None], frames: int) -> tuple[float, float, float]:
    warm_at = time.perf_counter() + WARM_UP_SECONDS
    while time.perf_counter() < warm_at:
        frame()
    ends, cpu_began = [time.perf_counter()], time.process_time()
    for _ in range(frames):
        frame()
        ends.append(time.perf_counter())
    cpu_ms = (time.process_time() - cpu_began) / frames * 1000
    slow_ms = float(np.percentile(np.diff(ends), 99)) * 1000
    return round(frames / (ends[-1] - ends[0]), 1), round(cpu_ms, 2), round(slow_ms, 1)


def _median_ms(step: Callable[[], None]) -> float:
    times = []
    for _ in range(TIMED_PREPARATIONS):
        began = cpu_ns()
        step()
        times.append(cpu_ns() - began)
    return round(statistics.median(times) / 1e6, 3)
