"""`Stage` draws a world: it reads the simulation and feeds the renderer."""

from d2kit.view.stage.stage import Stage

__all__ = ["Stage"]
