"""A toolkit for Diablo-like isometric action RPGs. The names here are its public API.

They load on first use, so that `import d2kit`, and with it `d2kit --help`, costs nothing.
"""

import importlib.util
import logging
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from d2kit.api import *  # noqa: F403

logging.getLogger(__name__).addHandler(logging.NullHandler())


def __getattr__(name: str) -> Any:
    # `from d2kit import nav` asks here first, and must not drag the whole kit in.
    if name != "__all__" and (
        name.startswith("_") or importlib.util.find_spec(f"{__name__}.{name}")
    ):
        raise AttributeError(name)
    api = importlib.import_module("d2kit.api")
    if name != "__all__" and name not in api.__all__:
        raise AttributeError(f"module 'd2kit' has no attribute {name!r}")
    return getattr(api, name)
