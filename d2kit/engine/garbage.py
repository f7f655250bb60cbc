"""Keeping Python's garbage collector from stalling play."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

THRESHOLDS_IN_PLAY = (1000, 4, 10**9)
"""Only young objects are collected, a few at a time. The rest wait for a change of area."""


@contextmanager
def brief_collections() -> Iterator[None]:
    """A context for play in real time. Call `gc.collect` in it where a pause will not be felt."""
    before = gc.get_threshold()
    gc.freeze()
    gc.set_threshold(*THRESHOLDS_IN_PLAY)
    try:
        yield
    finally:
        gc.set_threshold(*before)
        gc.unfreeze()


@contextmanager
def no_collections() -> Iterator[None]:
    """A context for making a great many objects that all live on, and need no searching."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()
