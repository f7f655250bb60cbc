"""The whole rehearsal. On a first launch, other processes compile part of it meanwhile."""

import os
import subprocess
import sys
import threading
from collections.abc import Callable, Generator, Iterator
from contextlib import suppress
from typing import Any

import arcade
from numba.core import event

from d2kit.core.clock import TICK
from d2kit.view.rehearsal.simulation import ACT_TICKS, ACTS, bare_world
from d2kit.view.stage import Stage

POLL_SECONDS = 0.05


def rehearse(
    window: arcade.Window, while_compiling: Callable[[], None]
) -> Generator[None, None, None]:
    """Yields between acts. It leaves rubbish in the window's back buffer.

    `while_compiling` is called many times a second, if anything is not yet in Numba's cache.
    """
    helpers = _Helpers(while_compiling)
    with event.install_listener("numba:run_pass", helpers):
        try:
            yield from _acts(window, helpers)
        finally:
            helpers.dismiss()


def _acts(window: arcade.Window, helpers: "_Helpers") -> Iterator[None]:
    world = bare_world()
    stage = Stage(window, world)
    try:
        stage.draw()
        stage.pick(0, 0)
        yield
        while helpers.are_busy():
            yield
        for act in ACTS.values():
            act(world)
            yield
        stage.hovered = stage.target = stage.hero
        stage.update(ACT_TICKS * TICK)
        stage.draw()
    finally:
        stage.close()


class _Helpers(event.Listener):
    """They are called in when the compiler first runs. Without them, it only takes longer."""

    def __init__(self, while_compiling: Callable[[], None]) -> None:
        self._while_compiling = while_compiling
        self._processes: list[subprocess.Popen[bytes]] = []
        self._may_call = (os.cpu_count() or 1) > 1 and not hasattr(sys, "frozen")

    def on_start(self, compiler_pass: Any) -> None:
        if threading.current_thread() is not threading.main_thread():
            return  # Only that thread may draw.
        if self._may_call:
            self._may_call, nowhere = False, subprocess.DEVNULL
            for act in ACTS:
                command = [sys.executable, "-P", "-m", __package__, act]
                with suppress(OSError):
                    self._processes.append(
                        subprocess.Popen(command, stdout=nowhere, stderr=nowhere)
                    )
        self._while_compiling()

    def on_end(self, compiler_pass: Any) -> None:
        pass

    def are_busy(self) -> bool:
        """Waits a moment for them."""
        self._may_call = False
        try:
            for process in self._processes:
                process.wait(POLL_SECONDS)
        except subprocess.TimeoutExpired:
            self._while_compiling()
            return True
        return False

    def dismiss(self) -> None:
        for process in self._processes:
            process.kill()
            process.wait()
