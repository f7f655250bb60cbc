"""Running the warm-up. On a first launch, other processes compile part of it meanwhile."""

import os
import subprocess
import sys
import threading
from collections.abc import Callable, Generator, Iterator
from contextlib import suppress
from typing import Any

import arcade
from numba.core import event

from d2kit.core import TICK
from d2kit.data.content import Content
from d2kit.view.stage import Stage
from d2kit.view.warmup.simulation import STEP_TICKS, STEPS, warm_up_game, warm_up_world

POLL_SECONDS = 0.05


def warm_up_kernels(
    window: arcade.Window, content: Content, while_compiling: Callable[[], None]
) -> Generator[None, None, None]:
    """Compile or load a game's kernels, yielding between steps. It draws on the back buffer.

    `while_compiling` is called many times a second, if anything is not yet in Numba's cache.
    """
    if "spatial" not in content.plugins.included:
        return
    workers = _Workers(warm_up_game(content), while_compiling)
    with event.install_listener("numba:run_pass", workers):
        try:
            yield from _steps(window, workers)
        finally:
            workers.close()


def _steps(window: arcade.Window, workers: "_Workers") -> Iterator[None]:
    world = warm_up_world(*workers.game)
    stage = Stage(window, world)
    try:
        stage.draw()
        stage.pick(0, 0)
        yield
        while workers.are_busy():
            yield
        for step in STEPS.values():
            step(world)
            yield
        stage.hovered = stage.target = stage.hero
        stage.update(STEP_TICKS * TICK)
        stage.draw()
    finally:
        stage.close()


class _Workers(event.Listener):
    """Processes that start when the compiler first runs. Without them, it only takes longer."""

    def __init__(self, game: list[str], while_compiling: Callable[[], None]) -> None:
        self.game, self._while_compiling = game, while_compiling
        self._processes: list[subprocess.Popen[bytes]] = []
        self._may_start = (os.cpu_count() or 1) > 1 and not hasattr(sys, "frozen")

    def on_start(self, compiler_pass: Any) -> None:
        if threading.current_thread() is not threading.main_thread():
            return  # Only that thread may draw.
        if self._may_start:
            self._may_start, nowhere = False, subprocess.DEVNULL
            python = [sys.executable, "-P", "-m", f"{__package__}.simulation"]
            for step in STEPS:
                command = [*python, step, *self.game]
                with suppress(OSError):
                    self._processes.append(
                        subprocess.Popen(command, stdout=nowhere, stderr=nowhere)
                    )
        self._while_compiling()

    def on_end(self, compiler_pass: Any) -> None:
        pass

    def are_busy(self) -> bool:
        """Waits a moment for them."""
        self._may_start = False
        try:
            for process in self._processes:
                process.wait(POLL_SECONDS)
        except subprocess.TimeoutExpired:
            self._while_compiling()
            return True
        return False

    def close(self) -> None:
        for process in self._processes:
            process.kill()
            process.wait()
