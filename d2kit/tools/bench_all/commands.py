"""Whole commands, each in a process of its own."""

import compileall
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import chain
from pathlib import Path
from statistics import median
from typing import NamedTuple

import psutil

from d2kit.errors import D2KitError
from d2kit.tools.bench_all.figures import BenchResult, seconds
from d2kit.view import FIRST_FRAME

SAMPLING_SECONDS = 0.02
TO_PLAY, TO_THE_TITLE = ("--ticks", "1"), ("--no-mods",)
WITH_LOG = """
import logging, sys
from d2kit.cli import main
log = logging.getLogger("d2kit.view.startup")
log.setLevel(logging.DEBUG)
log.propagate = False
log.addHandler(logging.StreamHandler(sys.stdout))
main()
"""


class Launch(NamedTuple):
    seconds: float
    megabytes: float


def starting() -> Iterator[BenchResult]:
    compileall.compile_dir(Path(__file__).parents[2], quiet=2)  # as pip does when it installs
    yield BenchResult("import d2kit", seconds(lambda: _python("-c", "import d2kit"), 3), "s", 0.2)
    yield BenchResult("d2kit --help", seconds(lambda: _d2kit("--help"), 3), "s", 0.2)
    with tempfile.TemporaryDirectory() as folder:
        first = _launch(TO_PLAY, NUMBA_CACHE_DIR=folder, D2KIT_CACHE_DIR=folder)
        cached = sum(file.stat().st_size for file in Path(folder).rglob("*") if file.is_file())
    with tempfile.TemporaryDirectory() as folder:
        title = _launch(TO_THE_TITLE, NUMBA_CACHE_DIR=folder, D2KIT_CACHE_DIR=folder)
    yield BenchResult("First launch ever, to a title that answers", title.seconds, "s", 2)
    yield BenchResult("First launch ever, to a frame of play", first.seconds, "s", 8)
    yield BenchResult("Most memory up to then", first.megabytes, "MB", 500)
    yield BenchResult("What it leaves in the caches", cached / 2**20, "MB")


def on_a_game(mods: Sequence[str]) -> Iterator[BenchResult]:
    options = list(chain.from_iterable(("--mod", mod) for mod in mods))
    _launch([*TO_PLAY, *options])  # It fills the caches.
    launches = [_launch([*TO_PLAY, *options]) for _ in range(3)]
    yield BenchResult("Launch to a frame of play", median(one.seconds for one in launches), "s", 1)
    yield BenchResult("Most memory up to then", max(one.megabytes for one in launches), "MB", 300)
    title = median(_launch([*TO_THE_TITLE, *options]).seconds for _ in range(3))
    yield BenchResult("Launch to the title", title, "s", 1)
    checking = seconds(lambda: _d2kit("check", "demo", *options), 3)
    yield BenchResult("d2kit check demo", checking, "s", 1.5)
    minute = "simulate", "demo", "--bot", "--ticks", "3600", *options
    yield BenchResult("d2kit simulate, for a minute of play", seconds(lambda: _d2kit(*minute)), "s")


def frames() -> Iterator[BenchResult]:
    report = json.loads(_d2kit("bench", "frames", "--json"))
    yield BenchResult("A lit fight at 1280x720", report["fps"], "frames/s", at_least=50)
    yield BenchResult("Preparing 5,000 sprites", report["prepare_ms"], "ms")
    ratio = report["spritelist_prepare_ms"] / report["prepare_ms"]
    yield BenchResult("Beside arcade.SpriteList", ratio, "times as fast", at_least=10)
    for what, options, target in (("the fight", (), 2), ("2,000 monsters", ("--horde", "2000"), 4)):
        report = json.loads(_d2kit("bench", "frames", "--json", *options, GALLIUM_NOOP="true"))
        yield BenchResult(f"A frame of {what}, but for its pixels", report["cpu_ms"], "ms", target)


def _python(*arguments: str, **environment: str) -> bytes:
    command, variables = [sys.executable, *arguments], os.environ | environment
    finished = subprocess.run(command, capture_output=True, check=False, env=variables)
    if finished.returncode:
        cause = finished.stderr.decode(errors="replace")
        raise D2KitError(f"`{subprocess.list2cmdline(arguments)}` failed: {cause}")
    return finished.stdout


def _d2kit(*arguments: str, **environment: str) -> bytes:
    return _python("-m", "d2kit", *arguments, **environment)


def _launch(options: Sequence[str], **environment: str) -> Launch:
    """In a real window, if there is a display."""
    if sys.platform == "linux" and "DISPLAY" not in os.environ:
        environment["ARCADE_HEADLESS"] = "True"
    command = [sys.executable, "-c", WITH_LOG, "demo", *options]
    ends_by_itself = TO_PLAY[0] in options
    heard_after: dict[str, float] = {}
    began = time.perf_counter()
    with (
        psutil.Popen(command, stdout=subprocess.PIPE, env=os.environ | environment) as process,
        ThreadPoolExecutor(1) as thread,
    ):

        def listen() -> None:
            for line in process.stdout:
                heard_after.setdefault(line.decode().strip(), time.perf_counter() - began)

        listening, peak = thread.submit(listen), 0
        while FIRST_FRAME not in heard_after and not listening.done():
            peak = max(peak, _resident_bytes(process))
            time.sleep(SAMPLING_SECONDS)
        if not ends_by_itself:
            _end(process)
    if FIRST_FRAME not in heard_after or (process.returncode and ends_by_itself):
        raise D2KitError("The demo did not start.")
    return Launch(heard_after[FIRST_FRAME], peak / 2**20)


def _end(process: psutil.Process) -> None:
    with suppress(psutil.Error):
        for one in (*process.children(recursive=True), process):
            one.kill()


def _resident_bytes(process: psutil.Process) -> int:
    """Those of the largest of the game's processes."""
    with suppress(psutil.Error):
        return max(one.memory_info().rss for one in (process, *process.children(recursive=True)))
    return 0
