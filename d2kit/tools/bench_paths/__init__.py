"""`d2kit bench paths`: time each finder on each map, in a process of its own."""

import signal
import sys
from collections.abc import Sequence
from concurrent.futures.process import BrokenProcessPool

from d2kit.errors import D2KitError
from d2kit.formats.movingai import Scenario
from d2kit.tools.bench_paths.adapters import ADAPTERS, installed
from d2kit.tools.bench_paths.measure import Measurement, measure
from d2kit.tools.bench_paths.report import PathsReport
from d2kit.tools.progress import progress_bar
from d2kit.tools.workers import process_pool

MOST_CELLS_FOR_PURE_PYTHON = 600_000


def run(cases: Sequence[Scenario], finders: Sequence[str], seconds: float) -> PathsReport:
    """Measure these finders, or with none named, all that are installed."""
    chosen = list(dict.fromkeys(finders))
    plan = [(case, chosen or _able_to_run(case)) for case in cases]
    start_method = _quick_start_method()
    maps: list[list[Measurement]] = []
    with progress_bar(sum(len(names) for _, names in plan)) as tick:
        for case, names in plan:
            maps.append([])
            for name in names:
                maps[-1].append(_measure_in_process(case, name, seconds, start_method))
                tick()
    return PathsReport(maps)


def _able_to_run(case: Scenario) -> list[str]:
    small = case.walkable.size <= MOST_CELLS_FOR_PURE_PYTHON
    return [name for name in installed() if small or not ADAPTERS[name].pure_python]


def _quick_start_method() -> str:
    """Choose how workers start. On Linux, they fork from a server that has imported Numba."""
    if sys.platform != "linux":
        return "spawn"
    from multiprocessing import forkserver

    forkserver.set_forkserver_preload([measure.__module__])
    usual = signal.signal(signal.SIGINT, signal.SIG_IGN)  # for the server to inherit
    try:
        forkserver.ensure_running()
    finally:
        signal.signal(signal.SIGINT, usual)
    return "forkserver"


def _measure_in_process(
    case: Scenario, finder: str, seconds: float, start_method: str
) -> Measurement:
    with process_pool(1, start_method) as pool:
        try:
            return pool.submit(measure, case, finder, seconds).result()
        except (BrokenProcessPool, MemoryError):
            message = f"{finder} crashed or ran out of memory on {case.name}; choose with --finder"
            raise D2KitError(message) from None
