"""Worker processes that never outlive the command that started them."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from threading import Thread

MOST_ON_WINDOWS = 61


@contextmanager
def process_pool(size: int, start_method: str = "spawn") -> Iterator[ProcessPoolExecutor]:
    """After an error, Ctrl-C or the death of this process, the workers stop in mid-task.

    They are spawned, as on Windows and macOS: a fork would copy other threads' locks.
    """
    context = multiprocessing.get_context(start_method)
    size = min(size, MOST_ON_WINDOWS) if sys.platform == "win32" else size
    lifeline, our_end = context.Pipe(duplex=False)
    with lifeline, our_end, ProcessPoolExecutor(size, context, _attend, (lifeline,)) as pool:
        try:
            yield pool
        except BaseException:
            pool.shutdown(wait=False, cancel_futures=True)
            our_end.close()
            raise


def _attend(lifeline: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # A terminal sends Ctrl-C to every process.
    Thread(target=_exit_once_cut, args=[lifeline], daemon=True).start()


def _exit_once_cut(lifeline: Connection) -> None:
    with suppress(EOFError, OSError):
        lifeline.recv()
    os._exit(1)
