"""Decorators that declare Numba kernels."""

import os
import sys
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from types import ModuleType
from typing import Any, TypeVar, cast

import numba
import platformdirs
from numba.core.caching import FunctionCache, UserWideCacheLocator
from numba.core.runtime import rtsys
from numba.extending import register_jitable

Function = TypeVar("Function", bound=Callable[..., Any])

_kernel_modules: set[str] = set()


def kernel(function: Function) -> Function:
    """Compile on first call, cached on disk. Never `fastmath`: results must repeat exactly."""
    return _declare(function)


def inline_kernel(function: Function) -> Function:
    """Declare a kernel that is inlined into its callers, for hot loops that pass it arrays."""
    return _declare(function, forceinline=True)


def no_alloc_kernel(function: Function) -> Function:
    """Declare a kernel that neither makes nor returns an array, and so counts no references."""
    return _declare(function, _nrt=False)


def kernel_part(function: Function) -> Function:
    """Declare an inlined `no_alloc_kernel` with no entry from Python, so it compiles quickly."""
    _kernel_modules.add(function.__module__)
    return register_jitable(forceinline=True, error_model="numpy", _nrt=False)(function)


def _declare(function: Function, **options: Any) -> Function:
    _kernel_modules.add(function.__module__)
    # Numba names a cache file after __qualname__, and watches only the kernel's own source file.
    if called := _called_modules(function.__module__):
        sources = (_source(sys.modules[module]) for module in sorted(called))
        function.__qualname__ += f"_{zlib.crc32(b''.join(sources)):08x}"
    options |= {"error_model": "numpy", "no_cfunc_wrapper": True}
    dispatcher = numba.njit(**options)(function)
    with suppress(RuntimeError):  # Neither the install nor the user's cache can be written to.
        if function.__module__.startswith("d2kit."):
            dispatcher._cache = _FastLoadingCache(function)
        else:
            dispatcher.enable_caching()
    return cast(Function, dispatcher)


class _FastLoadingCache(FunctionCache):
    """A kernel cache that loads without starting Numba's whole compiler, and SciPy.

    That saves a command 0.2 s and 25 MB. The kit's kernels need only the runtime; a game's might
    hash strings, and so need symbols that only the compiler sets up.
    """

    def load_overload(self, signature: Any, context: Any) -> Any:
        context.refresh = partial(rtsys.initialize, context)
        try:
            return super().load_overload(signature, context)
        finally:
            del context.refresh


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
