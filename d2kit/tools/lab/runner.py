"""Running a study's seeds on threads, processes or machines."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, as_completed
from contextlib import contextmanager, nullcontext
from dataclasses import replace

from d2kit.errors import D2KitError
from d2kit.tools.lab.report import Report
from d2kit.tools.lab.trial import Study, run_trial
from d2kit.tools.workers import process_pool

CONNECT_SECONDS = 10


def run_study(
    study: Study,
    seeds: Iterable[int],
    executor: Executor | None = None,
    on_trial: Callable[[], object] = lambda: None,
) -> Report:
    """Play each seed, here or through the executor. The report is the same either way."""
    seeds = list(seeds)
    if not seeds:
        raise D2KitError("a study needs at least one seed")
    if executor is None:
        trials = []
        for seed in seeds:
            trials.append(run_trial(study, seed))
            on_trial()
        return Report(trials)
    futures = [executor.submit(run_trial, study, seed) for seed in seeds]
    try:
        for future in as_completed(futures):
            future.result()
            on_trial()
    except BrokenExecutor:
        raise D2KitError("a worker died; if memory ran out, try fewer --jobs") from None
    finally:
        for future in futures:
            future.cancel()
    return Report([future.result() for future in futures])


def validate(study: Study) -> None:
    """Find a study's mistakes before any worker starts."""
    run_trial(replace(study, ticks=1), 0)


@contextmanager
def executor_for(jobs: int, dask_address: str | None) -> Iterator[Executor | None]:
    if dask_address is None:
        with process_pool(jobs) if jobs > 1 else nullcontext() as pool:
            yield pool
        return
    from distributed import Client

    try:
        client = Client(dask_address, timeout=CONNECT_SECONDS)
    except (OSError, ValueError) as error:
        raise D2KitError(f"cannot reach a Dask scheduler at {dask_address}: {error}") from None
    with client:
        yield client.get_executor(pure=False)
