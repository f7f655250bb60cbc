"""Pathfinding on a grid. It needs nothing else of the kit: see docs/pathfinding.md."""

from d2kit.nav.arguments import NavError
from d2kit.nav.flow import FlowField, flow_direction
from d2kit.nav.geometry import Cell, Point
from d2kit.nav.grid import FINDERS, NavGrid, warm_up
from d2kit.nav.paths import Path, Paths, Trace
from d2kit.nav.sight import line_of_sight

__all__ = [
    "FINDERS",
    "Cell",
    "FlowField",
    "NavError",
    "NavGrid",
    "Path",
    "Paths",
    "Point",
    "Trace",
    "flow_direction",
    "line_of_sight",
    "warm_up",
]
