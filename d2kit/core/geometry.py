"""Points and angles. Only + - * / and sqrt, which give the same bits on every machine."""

import math
from bisect import bisect_right
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple, TypeAlias

Direction: TypeAlias = "Point"

new_tuple = tuple.__new__
"""`new_tuple(Point, (x, y))` takes half the time of `Point(x, y)`."""
_TAYLOR_DIVISORS = [(n * (n - 1.0), n * (n + 1.0)) for n in range(26, 0, -2)]


class Point(NamedTuple):
    """A place in the world, in tiles; or a direction, of length one."""

    x: float
    y: float

    def distance_to(self, other: "Point") -> float:
        dx, dy = other[0] - self.x, other[1] - self.y
        return math.sqrt(dx * dx + dy * dy)

    def direction_to(self, other: "Point") -> Direction:
        """The unit vector towards another point, or +x if the two are the same."""
        distance = self.distance_to(other)
        if distance == 0:
            return Point(1.0, 0.0)
        return new_tuple(Point, ((other[0] - self.x) / distance, (other[1] - self.y) / distance))

    def moved(self, direction: Direction, distance: float) -> "Point":
        x, y = self.x + direction[0] * distance, self.y + direction[1] * distance
        return new_tuple(Point, (x, y))

    def dot(self, other: Direction) -> float:
        return self.x * other[0] + self.y * other[1]

    def turned(self, degrees: float) -> Direction:
        """This direction, turned from +x towards +y."""
        cosine, sine = heading(degrees)
        return Point(self.x * cosine - self.y * sine, self.x * sine + self.y * cosine)


@lru_cache(maxsize=256)
def heading(degrees: float) -> Direction:
    """The direction at an angle from +x towards +y: its cosine and sine, by Taylor's series."""
    radians = ((degrees + 180) % 360 - 180) * (math.pi / 180)
    cosine = sine = 1.0
    for even, odd in _TAYLOR_DIVISORS:
        cosine = 1.0 - cosine * radians * radians / even
        sine = 1.0 - sine * radians * radians / odd
    return new_tuple(Point, (cosine, sine * radians))


class Polyline:
    """A path through points, measured along its length. `polyline(points)` makes one."""

    def __init__(self, points: tuple[Point, ...]) -> None:
        self._points = points
        self._distances = [0.0, *accumulate(a.distance_to(b) for a, b in pairwise(points))]
        self.length = self._distances[-1]

    def point_at(self, distance: float) -> Point:
        """The point this far along it. Beyond either end, it goes straight on."""
        leg = self._leg_at(distance)
        return self._points[leg].moved(self.direction_at(distance), distance - self._distances[leg])

    def direction_at(self, distance: float) -> Direction:
        leg = self._leg_at(distance)
        return self._points[leg].direction_to(self._points[min(leg + 1, len(self._points) - 1)])

    def _leg_at(self, distance: float) -> int:
        return max(bisect_right(self._distances, distance, hi=len(self._distances) - 1) - 1, 0)


@lru_cache(maxsize=1024)
def polyline(points: tuple[Point, ...]) -> Polyline:
    """The `Polyline` through these points, measured only once."""
    return Polyline(points)
