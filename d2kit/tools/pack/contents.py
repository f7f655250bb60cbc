"""Choosing the modules and native libraries that a standalone program holds."""

import pkgutil
import re
import sys
import sysconfig
from collections.abc import Iterator, Set
from contextlib import suppress
from fnmatch import fnmatch
from importlib import metadata
from pathlib import Path

UNDER_THE_GPL = ("readline", "dbm.gnu", "dbm.ndbm", "_dbm", "_gdbm")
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


def modules_to_leave_out(imported: Set[str]) -> list[str]:
    """What the game's scripts import stays, with all that it requires, unless under the GPL."""
    packages = {module.partition(".")[0] for module in imported}
    wanted = [f"{module}." for module in imported | _required_by(packages - {"d2kit"})]
    unneeded = [name for name in UNNEEDED if not any(one.startswith(f"{name}.") for one in wanted)]
    if packages.isdisjoint(NOT_FOR_GAMES):  # They import one another, so one keeps them all.
        # PyInstaller fails if it is told to leave out distutils by a Python that has none.
        unneeded += sorted(sys.stdlib_module_names.intersection(NOT_FOR_GAMES))
    return [*UNDER_THE_GPL, *unneeded]


def _required_by(packages: Set[str]) -> set[str]:
    """The packages of every distribution that these depend on, directly or not."""
    owners = metadata.packages_distributions()
    unread = [name for package in packages for name in owners.get(package, ())]
    found = set()
    while unread:
        with suppress(metadata.PackageNotFoundError):  # It is for another system.
            distribution = metadata.distribution(unread.pop())
            if distribution.name not in found:
                found.add(distribution.name)
                always = (line for line in distribution.requires or () if "extra ==" not in line)
                unread += (re.split(r"[^\w.-]", line)[0] for line in always)
    return {package for package, names in owners.items() if found.intersection(names)}


def standard_modules() -> Iterator[str]:
    """The standard library, since a player's mod may import any of it."""
    library = Path(sysconfig.get_path("stdlib"))
    for name in sorted(sys.stdlib_module_names - {*UNDER_THE_GPL, *NOT_FOR_GAMES}):
        yield name
        yield from _modules_within(library / name, name)


def _modules_within(folder: Path, package: str) -> Iterator[str]:
    for module in pkgutil.iter_modules([str(folder)]):
        name = f"{package}.{module.name}"
        if module.name not in ("__main__", "test", "tests") and name not in UNDER_THE_GPL:
            yield name
            yield from _modules_within(folder / module.name, name)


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
