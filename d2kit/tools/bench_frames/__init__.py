"""`d2kit bench frames`: a lit fight in the demo, and preparing a crowd for drawing."""

import statistics
import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass

from d2kit.rules.game import Game
from d2kit.view.render.context import open_window

SIZE = (1280, 720)
WARM_UP_FRAMES, TIMED_FRAMES, TIMED_PREPARATIONS = 60, 150, 40


@dataclass(frozen=True)
class FramesReport:
    fps: float
    """By the clock, with the simulation and the interface, and waiting for every pixel."""
    cpu_ms: float
    """A frame's processor time on all cores. Other programs do not disturb it, as they do `fps`."""
    prepare_ms: float
    spritelist_prepare_ms: float
    renderer: str


def run(frames: int = TIMED_FRAMES) -> FramesReport:
    with closing(open_window(SIZE, headless=True)) as window:
        from d2kit.tools.bench_frames.scenes import crowd, fight  # Arcade must come after that

        game = Game.load(with_view=True)
        with fight(window, game) as frame:
            fps, cpu_ms = _time_frames(frame, frames)
        with crowd(window, game) as (ours, theirs):
            prepare_ms, spritelist_ms = _median_ms(ours), _median_ms(theirs)
        return FramesReport(fps, cpu_ms, prepare_ms, spritelist_ms, window.ctx.info.RENDERER)


def _time_frames(frame: Callable[[], None], frames: int) -> tuple[float, float]:
    for _ in range(WARM_UP_FRAMES):
        frame()
    began, cpu_began = time.perf_counter(), time.process_time()
    for _ in range(frames):
        frame()
    seconds, cpu_seconds = time.perf_counter() - began, time.process_time() - cpu_began
    return round(frames / seconds, 1), round(cpu_seconds / frames * 1000, 1)


def _median_ms(step: Callable[[], None]) -> float:
    times = []
    for _ in range(TIMED_PREPARATIONS):
        began = time.thread_time()
        step()
        times.append(time.thread_time() - began)
    return round(statistics.median(times) * 1000, 3)
