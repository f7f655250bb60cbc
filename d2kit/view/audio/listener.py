"""How loud a place is, and on which side."""

import math

from d2kit.core.geometry import Point

FULL_VOLUME_TILES = 1.5
# At the edge of the screen a sound is well to one side, but never in one ear alone.
WIDEST_PAN = 0.7
WIDEST_PAN_TILES = 8


class Listener:
    def __init__(self) -> None:
        self.position = Point(0.0, 0.0)
        self.right = Point(math.sqrt(0.5), -math.sqrt(0.5))
        """The direction in the world that points to the right of the screen."""

    def loudness(self, at: Point | None, reach: float) -> float:
        """From 1 beside the listener, falling smoothly to 0 at `reach`."""
        if at is None:
            return 1.0
        near = min(FULL_VOLUME_TILES, reach / 2)
        nearness = (reach - self.position.distance_to(at)) / (reach - near)
        return min(max(nearness, 0.0), 1.0) ** 2

    def pan(self, at: Point) -> float:
        """From -1, left, to 1."""
        across = self.right.dot(at) - self.right.dot(self.position)
        return WIDEST_PAN * min(max(across / WIDEST_PAN_TILES, -1.0), 1.0)
