"""Drawing telegraphs: an outline on the ground, which fills as the blow draws near."""

import math
from collections.abc import Iterator
from itertools import pairwise

from d2kit.arpg.telegraphs.telegraphs import Telegraph
from d2kit.core import Entity, Point, Position
from d2kit.data.values import channels
from d2kit.engine.plugin import Plugin
from d2kit.view.render.quads import FULL, Quads, packed
from d2kit.view.stage import Stage
from d2kit.view.stage.markers import FloorShape

plugin = Plugin("telegraphs-ui")

DEGREES_A_SEGMENT = 10
OUTLINE_WIDTH = 0.16
GROUND_OPACITY, FILL_OPACITY = 0.16, 0.3


@plugin.hook("floor-quads")
def telegraph_quads(stage: Stage) -> Iterator[Quads]:
    for mark in stage.world.having(Telegraph):
        shape = mark[Telegraph]
        share = (stage.world.tick + stage.alpha - shape.since) / max(shape.until - shape.since, 1)
        layers = (
            (_fill(mark, 1), GROUND_OPACITY),
            (_fill(mark, min(max(share, 0), 1)), FILL_OPACITY),
            (_outline(_corners(mark, 1)), 1),
        )
        for shapes, opacity in layers:
            color = packed(*channels(stage.palette.on_ground(shape.color)), round(FULL * opacity))
            yield stage.markers.on_floor(stage.projection, shapes, color)


def _corners(mark: Entity, share: float) -> list[Point]:
    """The corners of a mark that has grown to a share of its reach. An arc's begin at its tip."""
    shape, start, facing = mark[Telegraph], mark.position, mark[Position].facing
    if shape.width:
        side, end = Point(-facing.y, facing.x), start.moved(facing, shape.reach * share)
        ends = (start, -1), (start, 1), (end, 1), (end, -1)
        return [point.moved(side, sign * shape.width / 2) for point, sign in ends]
    count = math.ceil(shape.degrees / DEGREES_A_SEGMENT) or 1
    turns = (shape.degrees * (step / count - 0.5) for step in range(count + 1))
    rim = [start.moved(facing.turned(turn), shape.reach * share) for turn in turns]
    return rim[1:] if shape.degrees == 360 else [start, *rim]


def _fill(mark: Entity, share: float) -> list[FloorShape]:
    shape = mark[Telegraph]
    if shape.degrees == 360 and not shape.width:
        side = 2 * shape.reach * share
        corner = mark.position.moved(Point(1, 1), -side / 2)
        return [FloorShape("disc", corner, Point(side, 0), Point(0, side))]
    first, *others = _corners(mark, share)
    spokes = [other.moved(first, -1) for other in others]
    if shape.width:
        return [FloorShape("square", first, spokes[0], spokes[-1])]
    return [FloorShape("triangle", first, *pair) for pair in pairwise(spokes)]


def _outline(corners: list[Point]) -> list[FloorShape]:
    shapes = []
    for start, end in pairwise([*corners, corners[0]]):
        way = start.direction_to(end)
        across = Point(-way.y * OUTLINE_WIDTH, way.x * OUTLINE_WIDTH)
        shapes.append(FloorShape("streak", start.moved(across, -0.5), end.moved(start, -1), across))
    return shapes
