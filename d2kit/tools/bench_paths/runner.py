"""Running every finder on every map, one at a time, each in a process of its own."""

import multiprocessing
import sys
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn

from d2kit.errors import D2KitError
from d2kit.formats.movingai import Scenario
from d2kit.tools.bench_paths.cases import load_cases
from d2kit.tools.bench_paths.contestants import CONTESTANTS, checked_name, installed
from d2kit.tools.bench_paths.measure import Measurement, measure
from d2kit.tools.bench_paths.report import Report

SECONDS = 0.3
MOST_CELLS_FOR_PURE_PYTHON = 600_000


def run(
    cases: Sequence[Scenario] = (), finders: Sequence[str] = (), seconds: float = SECONDS
) -> Report:
    """By default, all that is installed on the generated maps. Progress goes to standard error."""
    chosen = list(dict.fromkeys(map(checked_name, finders)))
    plan = [(case, chosen or _able_to_run(case)) for case in cases or load_cases()]
    console = Console(stderr=True)
    columns = BarColumn(), MofNCompleteColumn(), TextColumn("{task.description}", markup=False)
    maps: list[list[Measurement]] = []
    with Progress(*columns, console=console, transient=True, auto_refresh=False) as progress:
        task = progress.add_task("", total=sum(len(names) for _, names in plan))
        for case, names in plan:
            if not console.is_terminal:
                console.print(f"Timing {case.name}", markup=False, emoji=False)
            maps.append([])
            for name in names:
                progress.update(task, description=f"{name} on {case.name}", refresh=True)
                maps[-1].append(_measure_apart(case, name, seconds))
                progress.advance(task)
    return Report(maps)


def _able_to_run(case: Scenario) -> list[str]:
    small = case.walkable.size <= MOST_CELLS_FOR_PURE_PYTHON
    return [name for name in installed() if small or not CONTESTANTS[name].pure_python]


def _measure_apart(case: Scenario, finder: str, seconds: float) -> Measurement:
    if sys.platform == "linux":  # where a worker need not import Numba afresh
        multiprocessing.set_forkserver_preload([measure.__module__])
    context = multiprocessing.get_context("forkserver" if sys.platform == "linux" else "spawn")
    try:
        with ProcessPoolExecutor(1, context) as pool:
            return pool.submit(measure, case, finder, seconds).result()
    except (BrokenProcessPool, MemoryError):
        message = f"{finder} crashed or ran out of memory on {case.name}; choose with --finder"
        raise D2KitError(message) from None
