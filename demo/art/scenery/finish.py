"""The kinds of surface, shared by the models and by the materials inside Blender."""

from enum import IntEnum


class Finish(IntEnum):
    ROUGH = 0
    PLAIN = 1
    METAL = 2
    GLOW = 3
    CUTOUT = 4
    """Hides what is behind it and shows the map instead, as the ground round a pit must."""
