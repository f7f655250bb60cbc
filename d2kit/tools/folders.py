"""Filling a folder so that a failure leaves no half of the result."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

UNFINISHED = ".unfinished-by-d2kit"


@contextmanager
def filling(folder: Path) -> Iterator[Path]:
    """Yield a hidden folder within `folder`. If all goes well, what it holds then moves up."""
    work = folder.resolve() / UNFINISHED
    shutil.rmtree(work, ignore_errors=True)
    work.mkdir(parents=True)
    try:
        yield work
        _merge(work, folder)
    finally:
        shutil.rmtree(work, ignore_errors=True)


def _merge(source: Path, target: Path) -> None:
    """Move a folder's entries into another, replacing nothing."""
    for entry in sorted(source.iterdir()):
        place = target / entry.name
        if not os.path.lexists(place):
            entry.rename(place)
        elif entry.is_dir() and place.is_dir():
            _merge(entry, place)
