"""`Stage` draws a world: it reads the simulation and feeds the renderer."""

# ruff: noqa: F401
from d2kit.view.stage.stage import Stage
