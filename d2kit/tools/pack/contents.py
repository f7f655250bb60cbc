"""Choosing the modules and native libraries that a standalone program holds."""

import pkgutil
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from fnmatch import fnmatch
from importlib import metadata
from pathlib import Path

UNDER_THE_GPL = ("readline", "_dbm", "_gdbm")
"""Standard modules that link to a library whose licence would reach the whole game."""
NOT_FOR_GAMES = (
    *("_curses", "_curses_panel", "_pyrepl", "_tkinter", "antigravity", "curses", "distutils"),
    *("ensurepip", "idlelib", "lib2to3", "nis", "pydoc_data", "tkinter", "turtle", "turtledemo"),
    "venv",
)
"""The standard modules for terminals, Tk and installing packages."""
UNNEEDED = (
    *("IPython", "PyInstaller", "dask", "distributed", "matplotlib", "mypy", "pandas", "pygments"),
    *(
        "pyastar2d",
        "_pytest",
        "pytest",
        "rich",
        "scipy",
        "setuptools",
        "tcod",
        "w9_pathfinding",
        "yaml",
    ),
    *("PIL.AvifImagePlugin", "PIL._avif", "PIL.ImageQt", "PIL.ImageTk", "PIL._imagingtk"),
    *("d2kit.tools", "numba.np.ufunc.omppool", "numba.np.ufunc.tbbpool", "numpy.f2py"),
    "zstandard.backend_cffi",
)
"""What the kit and its libraries can import, and never do in play."""
THE_SYSTEMS_OWN = (
    *("libstdc++.so*", "libgcc_s.so*", "libz.so*", "libGL*.so*", "libEGL.so*", "libX11*.so*"),
    *("libfontconfig.so*", "libasound.so*", "libopenal.so*", "libpulse*.so*"),
    *("ucrtbase.dll", "api-ms-win-*.dll", "opengl32.dll"),
)
"""Libraries that must match the player's drivers, which may need newer ones than the build's."""


def modules_to_leave_out(imported: Iterable[str]) -> list[str]:
    """`imported` is what the game's scripts import, which stays unless it is under the GPL."""
    wanted = [f"{module}." for module in imported]
    unused = [
        name
        for name in (*NOT_FOR_GAMES, *UNNEEDED)
        if not any(module.startswith(f"{name.lstrip('_')}.") for module in wanted)
    ]
    return [*UNDER_THE_GPL, *unused]


def standard_modules() -> Iterator[str]:
    """The standard library, since a player's mod may import any of it."""
    library = Path(sysconfig.get_path("stdlib"))
    for name in sorted(sys.stdlib_module_names - {*UNDER_THE_GPL, *NOT_FOR_GAMES}):
        yield name
        yield from _modules_within(library / name, name)


def _modules_within(folder: Path, package: str) -> Iterator[str]:
    for module in pkgutil.iter_modules([str(folder)]):
        if module.name not in ("__main__", "test", "tests"):
            yield f"{package}.{module.name}"
            yield from _modules_within(folder / module.name, f"{package}.{module.name}")


def lgpl_packages() -> Iterator[str]:
    """The installed packages that players have the right to replace."""
    for package, distributions in metadata.packages_distributions().items():
        about = metadata.metadata(distributions[0])
        fields = ("License", "License-Expression", "Classifier")
        stated = (value for field in fields for value in about.get_all(field, []))
        # Some put every licence's whole text there, and only its first line is their own.
        if any("LGPL" in value.partition("\n")[0] for value in stated):
            yield package


def is_bundled(library: str) -> bool:
    """Whether to keep a native library, given its path in the program. See `hook-zeroconf.py`."""
    first = Path(library).parts[0]
    return first != "zeroconf" and not any(fnmatch(first, name) for name in THE_SYSTEMS_OWN)
