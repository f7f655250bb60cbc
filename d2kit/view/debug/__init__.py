"""Overlays that show what the simulation and the renderer are doing."""

# ruff: noqa: F401
from d2kit.view.debug.overlays import Overlays
