"""A progress bar for a command that takes a while."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn


@contextmanager
def progress_bar(steps: int) -> Iterator[Callable[[], None]]:
    """Yield a function to call after each step. The bar shows only if stderr is a terminal."""
    terminal = Console(stderr=True)
    columns = BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    with Progress(
        *columns, console=terminal, transient=True, disable=not terminal.is_terminal
    ) as progress:
        task = progress.add_task("", total=steps)
        yield lambda: progress.advance(task)
