"""A standalone program's entry point. PyInstaller runs it as a script, with the game beside it."""

import ctypes
import io
import multiprocessing
import os
import sys
import tempfile
import traceback
from contextlib import suppress
from pathlib import Path

import click
import llvmlite.utils
import zstandard

from d2kit.view.warmup import WORKER_FLAG

HERE = Path(__file__).parent


def prepare() -> None:
    for library in sorted(HERE.glob("*.so.zst")):
        load_compressed(library)
    os.environ["NUMBA_CACHE_LOCATOR_CLASSES"] = "d2kit.jit.StandaloneCacheLocator"


def compile_kernels() -> None:
    prepare()
    from d2kit.view.warmup import workers

    workers.compile_kernels(sys.argv[2:])


def play() -> None:
    prepare()
    from d2kit.cli import main
    from d2kit.engine.locations import BUNDLED_PACK

    signed = HERE / "game" / BUNDLED_PACK
    sys.argv[1:1] = ["run", str(signed if signed.exists() else signed.parent), "--no-reload"]
    main()


def load_compressed(library: Path) -> None:
    """Unpack a library into a file in memory, which goes when the process does, and load it."""
    descriptor = os.memfd_create(library.stem)
    with library.open("rb") as packed, os.fdopen(descriptor, "wb", closefd=False) as file:
        zstandard.ZstdDecompressor().copy_stream(packed, file)
    ctypes.CDLL(path := f"/proc/self/fd/{descriptor}")
    # What links to a library now finds it loaded, but llvmlite opens its own by path.
    if library.stem == llvmlite.utils.get_library_name():
        llvmlite.utils.get_library_name = lambda: path


def play_without_a_terminal() -> None:
    """If the game fails, show why in the desktop's text viewer."""
    sys.stderr = errors = io.StringIO()
    try:
        play()
    except SystemExit as ending:
        if not ending.code:
            raise
        show(errors.getvalue() + (ending.code if isinstance(ending.code, str) else ""))
    except Exception:
        show(errors.getvalue() + traceback.format_exc())
    sys.exit(1)


def show(problem: str) -> None:
    name = Path(sys.executable).stem
    descriptor, file = tempfile.mkstemp(prefix=f"{name} ", suffix=".txt")
    os.close(descriptor)
    Path(file).write_text(f"{name}\n\n{problem}\n", "utf-8-sig", "backslashreplace")
    if sys.__stderr__:
        print(problem, file=sys.__stderr__)
    # The viewer must load the system's libraries, and not the program's.
    os.environ["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")
    click.launch(file)


if __name__ == "__main__":
    multiprocessing.freeze_support()
    if sys.argv[1:2] == [WORKER_FLAG]:
        with suppress(Exception):  # The game then compiles for itself, and reports any error.
            compile_kernels()
    # Windows gives a program with no console no streams. Elsewhere, a double click gives no
    # arguments and no terminal.
    elif sys.stderr is None or not (sys.argv[1:] or sys.stderr.isatty()):
        play_without_a_terminal()
    else:
        play()
