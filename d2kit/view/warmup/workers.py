"""Compiling the kernels in other processes, while the game shows its title."""

import gc
import multiprocessing
import subprocess
import sys
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from itertools import chain

from d2kit.jit.compiler import KitKernel
from d2kit.view.render.context import open_window
from d2kit.view.warmup import WORKER_FLAG
from d2kit.view.warmup.kernels import warm_up_drawing
from d2kit.view.warmup.manifest import Entry, entries_in_use, write_manifest
from d2kit.view.warmup.simulation import STEPS, warm_up_world

DRAWING = "drawing"
WINDOW_SIZE = (320, 180)


class Workers:
    """A process that starts one more for each job, and writes the manifest when all are done."""

    def __init__(self, game: Sequence[str]) -> None:
        program = [WORKER_FLAG] if hasattr(sys, "frozen") else ["-P", "-m", __name__]
        command, nowhere = [sys.executable, *program, *game], subprocess.DEVNULL
        self._process = subprocess.Popen(command, stdin=nowhere, stdout=nowhere, stderr=nowhere)

    def are_busy(self, patience: float = 0) -> bool:
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(patience)
        return self._process.returncode is None

    def close(self) -> None:
        if self.are_busy():
            import psutil

            leader = psutil.Process(self._process.pid)
            for process in (*leader.children(recursive=True), leader):
                with suppress(psutil.Error):
                    process.kill()
            self._process.wait()


def compile_kernels(game: Sequence[str]) -> None:
    start_method = "fork" if sys.platform == "linux" else "spawn"
    if start_method == "fork":  # The jobs inherit the imports and a started compiler.
        gc.disable()
        warm_up_world(*game)
    jobs, context = [DRAWING, *STEPS], multiprocessing.get_context(start_method)
    with ProcessPoolExecutor(len(jobs), context) as pool:
        futures = [pool.submit(_do, job, game) for job in jobs]
        write_manifest(game, chain.from_iterable(future.result() for future in futures))
    gc.freeze()  # Or Python would search its objects on its way out, while the player waits.


def _do(job: str, game: Sequence[str]) -> list[Entry]:
    gc.disable()  # The process is short-lived.
    KitKernel.takes_turns = True
    world = warm_up_world(*game)
    if job == DRAWING:
        warm_up_drawing(open_window(WINDOW_SIZE, headless=True), world)
    else:
        STEPS[job](world)
    return entries_in_use()


if __name__ == "__main__":
    compile_kernels(sys.argv[1:])
