"""Solid shapes seen from the front: each gives a height for any point, or NaN outside itself.

x runs right, y down, and height towards the viewer. A path is written "x,y x,y! x,y": a smooth
curve through the points, with a sharp corner at each "!". A tube's points are "x,y,radius" or
"x,y,radius,height".
"""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy.interpolate import PchipInterpolator

from d2kit.jit import kernel
from demo.art.interface.noise import Field

Surface = Callable[[Field, Field], Field]
Path = str | np.ndarray

STEPS_A_SPAN = 8
ARC_STEPS = 72
TURNING_STEPS = 90


@dataclass(frozen=True)
class Form:
    low: np.ndarray
    high: np.ndarray
    """With `low`, the corners of a box round it."""
    surface: Surface

    def plus(self, relief: Surface) -> "Form":
        return Form(self.low, self.high, lambda x, y: self.surface(x, y) + relief(x, y))

    def where(self, keep: Surface) -> "Form":
        """Only the part of it for which `keep` is true."""
        return self.plus(lambda x, y: np.where(keep(x, y), 0, np.nan))

    def flattened(self, share: float) -> "Form":
        return Form(self.low, self.high, lambda x, y: self.surface(x, y) * share)


def curve(path: Path, closed: bool = False) -> np.ndarray:
    """Close points along a path. Points that are already an array are left as they are."""
    if not isinstance(path, str):
        return path
    words = path.split()
    knots = np.array([[float(part) for part in word.rstrip("!").split(",")] for word in words])
    smooth = np.array([not word.endswith("!") for word in words])
    smooth[[0, -1]] &= closed
    following, previous = np.roll(knots, -1, axis=0), np.roll(knots, 1, axis=0)
    ahead = np.linalg.norm((following - knots)[:, :2], axis=1, keepdims=True)
    tangents = (following - previous) / (ahead + np.roll(ahead, 1, axis=0))
    spans = []
    for start in range(len(knots) - (not closed)):
        end = (start + 1) % len(knots)
        chord = knots[end] - knots[start]
        leaving = tangents[start] * ahead[start] if smooth[start] else chord
        arriving = tangents[end] * ahead[start] if smooth[end] else chord
        steps = STEPS_A_SPAN if smooth[start] or smooth[end] else 1
        along = np.arange(steps)[:, None] / steps
        bend = (1 - along) * (leaving - chord) - along * (arriving - chord)
        spans.append(knots[start] + along * chord + along * (1 - along) * bend)
    return np.concatenate([*spans, knots[:1] if closed else knots[-1:]])


def symmetric(half: str) -> str:
    """A whole outline from its right half, which runs from top to bottom."""
    words = half.split()
    return " ".join(words + [f"-{word}" for word in words[::-1] if not word.startswith("0,")])


def arc(x: float, y: float, across: float, down: float, turn: tuple = (0, 360)) -> np.ndarray:
    """Points on an ellipse, between two angles clockwise from the right."""
    angles = np.radians(np.linspace(turn[0], turn[1], ARC_STEPS + 1))
    return np.column_stack([x + across * np.cos(angles), y + down * np.sin(angles)])


def box(left: float, top: float, right: float, bottom: float) -> str:
    return f"{left},{top}! {right},{top}! {right},{bottom}! {left},{bottom}!"


def shaped(path: Path, profile: Callable[[Field], Field]) -> Form:
    """An outline whose height is a function of the distance in from its edge."""
    points = curve(path, closed=True)
    return _around(points, 0, lambda x, y: profile(_inward(points, x, y)[0]))


def plate(path: Path, bevel: float = 2, height: float = 2) -> Form:
    """Flat, with a chamfered edge. A bevel wider than the shape leaves a ridge, as on a blade."""
    return shaped(path, lambda inward: height * np.minimum(inward / bevel, 1))


def cushion(path: Path, height: float, fullness: float = 0.5) -> Form:
    """An outline blown up until its thickest part is `height`; fuller ones have steeper sides."""
    points = curve(path, closed=True)
    probes = np.meshgrid(*np.linspace(points.min(axis=0), points.max(axis=0), 24).T)
    deepest = np.nanmax(_inward(points, *probes)[1])
    return _around(
        points, 0, lambda x, y: height * (_inward(points, x, y)[1] / deepest) ** (1 - fullness)
    )


def ball(x: float, y: float, across: float, down: float = 0, height: float = 0) -> Form:
    """A dome with those radii, round unless `down` or `height` is given."""
    down, height = down or across, height or min(across, down or across)

    def surface(at_x: Field, at_y: Field) -> Field:
        return height * _root(1 - ((at_x - x) / across) ** 2 - ((at_y - y) / down) ** 2)

    return _around(np.array([[x, y]]), np.array([across, down]), surface)


def mound(x: float, y: float, across: float, down: float, height: float) -> Form:
    """A swelling with no edge, for sculpting."""
    unit = ball(x, y, across, down, 1)
    return Form(unit.low, unit.high, lambda x, y: height * unit.surface(x, y) ** 4)


def tube(path: Path, radius: float = 0) -> Form:
    """A ball swept along a path. Give `radius` if the points have none."""
    points = curve(path)
    swept = np.zeros((len(points), 4))
    swept[:, 2] = radius
    swept[:, : points.shape[1]] = points
    return _around(swept[:, :2], swept[:, 2].max(), lambda x, y: _sweep(swept, x, y))


def fold(path: str, height: float) -> Form:
    """A tube with no edge, for creases and muscles."""
    ridge, widest = tube(path), curve(path)[:, 2].max()
    return Form(ridge.low, ridge.high, lambda x, y: height * (ridge.surface(x, y) / widest) ** 3)


def turned(profile: str, tilt: float = 0) -> Form:
    """Turned on a lathe about x = 0, from "radius,y" points. Tilting by degrees shows its top."""
    points = curve(" ".join(f"{word}!" for word in profile.split()))
    radius_at = PchipInterpolator(points[:, 1], points[:, 0])
    top, bottom, widest = points[0, 1], points[-1, 1], points[:, 0].max()
    levels = np.linspace(top, bottom, 400)
    radii, slope = radius_at(levels), math.tan(math.radians(tilt))

    def surface(x: Field, y: Field) -> Field:
        heights, last_gap = np.full(x.shape, np.nan), np.full(x.shape, widest)
        depths, step = np.linspace(widest, -widest, TURNING_STEPS, retstep=True)
        for depth in depths:
            level = y - depth * slope
            beyond_ends = np.maximum(top - level, level - bottom)
            gap = np.maximum(np.hypot(x, depth) - np.interp(level, levels, radii), beyond_ends)
            hit = (gap <= 0) & np.isnan(heights)
            heights[hit] = depth - step * gap[hit] / (gap[hit] - last_gap[hit])
            last_gap = gap
        return heights

    corners = np.array([[-widest, top], [widest, bottom]])
    return _around(corners, np.array([0, widest * abs(slope)]), surface)


def _around(points: np.ndarray, margin: float | np.ndarray, surface: Surface) -> Form:
    return Form(points.min(axis=0) - margin, points.max(axis=0) + margin, surface)


def _root(values: Field) -> Field:
    return np.sqrt(np.where(values >= 0, values, np.nan))


@kernel
def _inward(outline: np.ndarray, xs: Field, ys: Field) -> tuple[Field, Field]:
    """The distance in from an outline: the true one, and a smooth one that has no ridges."""
    true, smooth = np.full(xs.shape, np.nan), np.full(xs.shape, np.nan)
    for at in np.ndindex(xs.shape):
        nearest, closeness, inside = np.inf, 0.0, False
        for side in range(len(outline) - 1):
            x, y = outline[side, 0] - xs[at], outline[side, 1] - ys[at]
            end_x, end_y = outline[side + 1, 0] - xs[at], outline[side + 1, 1] - ys[at]
            run, rise = end_x - x, end_y - y
            if (y > 0) != (end_y > 0) and x - y * run / rise > 0:
                inside = not inside
            length = math.sqrt(run * run + rise * rise) + 1e-9
            start = (x * run + y * rise) / length
            end, aside = start + length, ((x * rise - y * run) / length) ** 2 + 1e-4
            nearest = min(nearest, aside + min(max(0.0, start), end) ** 2)
            # The integral of 1 / distance**3 along this side.
            swept = end / math.sqrt(aside + end**2) - start / math.sqrt(aside + start**2)
            closeness += swept / aside
        if inside:
            true[at], smooth[at] = math.sqrt(nearest), math.sqrt(2 / closeness)
    return true, smooth


@kernel
def _sweep(points: np.ndarray, xs: Field, ys: Field) -> Field:
    """The height of a ball swept through points of x, y, radius and height."""
    heights = np.full(xs.shape, np.nan)
    for at in np.ndindex(xs.shape):
        for span in range(len(points) - 1):
            x, y = xs[at] - points[span, 0], ys[at] - points[span, 1]
            run, rise = points[span + 1, 0] - points[span, 0], points[span + 1, 1] - points[span, 1]
            widening = points[span + 1, 2] - points[span, 2]
            # Where along this span the ball that reaches highest over the point lies.
            reach = x * run + y * rise + points[span, 2] * widening
            along = min(max(reach / max(run**2 + rise**2 - widening**2, 1e-9), 0.0), 1.0)
            radius = points[span, 2] + along * widening
            room = radius**2 - (x - along * run) ** 2 - (y - along * rise) ** 2
            if room > 0:
                centre = points[span, 3] + along * (points[span + 1, 3] - points[span, 3])
                if not heights[at] > centre + math.sqrt(room):
                    heights[at] = centre + math.sqrt(room)
    return heights
