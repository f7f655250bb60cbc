"""Worker processes that never outlive the command that started them."""

import atexit
import multiprocessing
import os
import signal
import sys
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from threading import Thread

from d2kit.errors import D2KitError

MOST_ON_WINDOWS = 61


@contextmanager
def process_pool(size: int, start_method: str = "spawn") -> Iterator[ProcessPoolExecutor]:
    """Yield a pool whose workers stop in mid-task on an error, Ctrl-C or this process's death.

    They are spawned, as on Windows and macOS: a fork would copy other threads' locks.
    """
    context = multiprocessing.get_context(start_method)
    size = min(size, MOST_ON_WINDOWS) if sys.platform == "win32" else size
    pipe, our_end = context.Pipe(duplex=False)  # Workers exit when our end closes.
    with pipe, our_end:
        pool = ProcessPoolExecutor(size, context, _init_worker, (pipe,))
        try:
            yield pool
        except BrokenExecutor:
            raise D2KitError("a worker process died, perhaps for want of memory") from None
        except BaseException:
            pool.shutdown(wait=False, cancel_futures=True)
            atexit.register(pool.shutdown)  # A pool that is collected first forgets to cancel.
            raise
        pool.shutdown()


def _init_worker(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # A terminal sends Ctrl-C to every process.
    Thread(target=_exit_when_closed, args=[pipe], daemon=True).start()


def _exit_when_closed(pipe: Connection) -> None:
    with suppress(EOFError, OSError):
        pipe.recv()
    os._exit(1)
