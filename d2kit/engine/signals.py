"""Stopping between two ticks, where a run can be saved, when a signal comes."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager

ENDING_SIGNALS = (signal.SIGINT, signal.SIGTERM)


@contextmanager
def on_ending_signal(stop: Callable[[], object]) -> Iterator[None]:
    """Call `stop` at the first. A second ends even a game whose script is stuck in a loop."""

    def handle(number: int, frame: object) -> None:
        signal.signal(number, signal.SIG_DFL)
        stop()

    usual = {one: signal.signal(one, handle) for one in ENDING_SIGNALS}
    try:
        yield
    finally:
        for number, handler in usual.items():
            signal.signal(number, handler)
