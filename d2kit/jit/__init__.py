"""Decorators that declare Numba kernels. The kit's own neither make nor return arrays."""

import os
import sys
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any, TypeVar, cast

import numba
import platformdirs
from numba.core.caching import UserWideCacheLocator

from d2kit.jit.compiler import KitKernel

Function = TypeVar("Function", bound=Callable[..., Any])

_kernel_modules: set[str] = set()
kit_kernels: list[KitKernel] = []
"""Those of the modules that have been imported."""


def kernel(function: Function) -> Function:
    """Compile on first call, cached on disk. Never `fastmath`: results must repeat exactly."""
    return _declare(function)


def inline_kernel(function: Function) -> Function:
    """Declare a kernel that is inlined into its callers, for hot loops that pass it arrays."""
    return _declare(function, forceinline=True)


def _declare(function: Function, **options: Any) -> Function:
    _kernel_modules.add(function.__module__)
    # Numba names a cache file after __qualname__, and watches only the kernel's own source file.
    if called := _called_modules(function.__module__):
        sources = (_source(sys.modules[module]) for module in sorted(called))
        function.__qualname__ += f"_{zlib.crc32(b''.join(sources)):08x}"
    options |= {"error_model": "numpy", "no_cfunc_wrapper": True}
    if function.__module__.startswith("d2kit."):
        kit_kernels.append(dispatcher := KitKernel(function, options))
    else:
        dispatcher = numba.njit(**options)(function)
    with suppress(RuntimeError):  # Neither the install nor the user's cache can be written to.
        dispatcher.enable_caching()
    return cast(Function, dispatcher)


class StandaloneCacheLocator(UserWideCacheLocator):
    """Keeps a standalone program's kernels in the player's cache, wherever the program is.

    Numba's own would write inside the program, which breaks a macOS bundle's signature, or name
    the folder after the program's path, which for an AppImage is new at each launch.
    """

    def __init__(self, function: Callable[..., Any], file: str) -> None:
        super().__init__(function, file)
        self._module = sys.modules[function.__module__]

    def get_cache_path(self) -> str:
        return str(user_cache() / "kernels" / Path(sys.executable).stem / self._module.__name__)

    def get_source_stamp(self) -> Any:
        """Numba stamps only the executable, and so would miss an edit to a mod."""
        return super().get_source_stamp(), zlib.crc32(_source(self._module))


def user_cache() -> Path:
    """The folder for all that the kit can make again."""
    usual = platformdirs.user_cache_path("d2kit", appauthor=False)
    return Path(os.environ.get("D2KIT_CACHE_DIR") or usual)


def _called_modules(module: str) -> set[str]:
    """Return the other modules whose kernels this one can call, directly or not."""
    found, unread = {module}, [module]
    while unread:
        for value in list(vars(sys.modules[unread.pop()]).values()):
            home = getattr(value, "__module__", None)
            if isinstance(home, str) and home in _kernel_modules and home not in found:
                found.add(home)
                unread.append(home)
    return found - {module}


@cache
def _source(module: ModuleType) -> bytes:
    """Through its loader, since a game's script may be in a zip."""
    return cast(Any, module.__loader__).get_data(module.__file__)
