"""Overlays that show what the simulation and the renderer are doing."""

from d2kit.view.debug.overlays import Overlays

__all__ = ["Overlays"]
