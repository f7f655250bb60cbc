"""Whole commands, each in a process of its own."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import psutil

from d2kit.errors import D2KitError
from d2kit.tools.bench_all.figures import Figure, seconds

SAMPLING_SECONDS = 0.02


def python(*arguments: str, **environment: str) -> tuple[str, float]:
    """Its output, and the most megabytes that it held."""
    with tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as errors:
        process = psutil.Popen(
            [sys.executable, *arguments], stdout=output, stderr=errors, env=os.environ | environment
        )
        peak = 0
        while process.poll() is None:
            with suppress(psutil.Error):
                peak = max(peak, process.memory_info().rss)
            time.sleep(SAMPLING_SECONDS)
        output.seek(0)
        errors.seek(0)
        if process.returncode:
            raise D2KitError(f"`{subprocess.list2cmdline(arguments)}` failed: {errors.read()}")
        return output.read(), peak / 2**20


def d2kit(*arguments: str, **environment: str) -> tuple[str, float]:
    return python("-m", "d2kit", *arguments, **environment)


def starting() -> Iterator[Figure]:
    yield Figure("import d2kit", seconds(lambda: python("-c", "import d2kit"), 3), "s", 0.2)
    yield Figure("d2kit --help", seconds(lambda: d2kit("--help"), 3), "s", 0.2)
    with tempfile.TemporaryDirectory() as folder:
        first_frame = "demo", "--ticks", "0", "--screenshot", str(Path(folder, "first.png"))
        cold = seconds(lambda: d2kit(*first_frame, NUMBA_CACHE_DIR=folder))
        yield Figure("First launch ever, to a frame of play", cold, "s", 20)
        yield Figure("Memory at the first frame", d2kit(*first_frame)[1], "MB", 400)
        yield Figure("Launch to a frame of play", seconds(lambda: d2kit(*first_frame), 3), "s", 2)
    yield Figure("d2kit check demo", seconds(lambda: d2kit("check", "demo"), 3), "s", 1.5)


def frames() -> Iterator[Figure]:
    report = json.loads(d2kit("bench", "frames", "--json")[0])
    yield Figure("A lit fight at 1280x720", report["fps"], "frames/s", at_least=30)
    yield Figure("Preparing 5,000 sprites", report["prepare_ms"], "ms")
    ratio = report["spritelist_prepare_ms"] / report["prepare_ms"]
    yield Figure("  beside arcade.SpriteList", ratio, "times as fast", at_least=10)
