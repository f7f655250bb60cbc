"""A toolkit for Diablo-like isometric action RPGs, and other games. These names are its public API.

They load on first use, so that `import d2kit` costs nothing, and a game that is no action RPG
imports none of it.
"""

import importlib.util
import logging
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from d2kit.arpg.api import *  # noqa: F403
    from d2kit.engine.api import *  # noqa: F403
    from d2kit.spatial.api import *  # noqa: F403

logging.getLogger(__name__).addHandler(logging.NullHandler())


def _namespaces() -> Iterator[dict[str, Any]]:
    for package in ("engine", "spatial", "arpg"):
        yield vars(importlib.import_module(f"{__name__}.{package}.api"))


def __getattr__(name: str) -> Any:
    if name == "__all__":
        return sorted(one for names in _namespaces() for one in names if not one.startswith("_"))
    # `from d2kit import nav` asks here first, and must not drag the whole kit in.
    if not name.startswith("_") and not importlib.util.find_spec(f"{__name__}.{name}"):
        for names in _namespaces():
            if name in names:
                return names[name]
    raise AttributeError(f"module 'd2kit' has no attribute {name!r}")
