"""Filling a folder so that a failure leaves no half of the result."""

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
        for entry in sorted(work.iterdir()):
            entry.rename(folder / entry.name)
    finally:
        shutil.rmtree(work, ignore_errors=True)
