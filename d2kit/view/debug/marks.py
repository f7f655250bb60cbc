"""What the inspector draws on the world: its subject, and the things that have no picture."""

from itertools import pairwise
from math import floor

from d2kit.core import Entity, Point, Position, heading
from d2kit.spatial.areas.triggers import Region, Trigger
from d2kit.spatial.bodies import radius_of
from d2kit.spatial.sprites import Sprite
from d2kit.view.debug.subjects import Subject
from d2kit.view.stage import Stage
from d2kit.view.widgets import Ui

CHOSEN, UNSEEN = 0xFFE860, 0x60D0FF
LEAST_RADIUS, SIDES, SIGHT = 0.2, 16, 30
MOST_MARKED = 100


def mark_unseen(ui: Ui, stage: Stage) -> None:
    near = stage.world.within(stage.viewpoint.focus, SIGHT)
    unseen = [one for one in near if not one.has(Sprite)]
    for entity in unseen[:MOST_MARKED]:
        _draw_loop(ui, stage, _outline(stage, entity), UNSEEN, 0.7)


def mark_subject(ui: Ui, stage: Stage, subject: Subject) -> None:
    if isinstance(subject, Point):
        x, y = map(floor, subject)
        corners = [Point(x, y), Point(x + 1, y), Point(x + 1, y + 1), Point(x, y + 1)]
        _draw_loop(ui, stage, corners, CHOSEN)
    elif subject is not None and subject.has(Position):
        _draw_loop(ui, stage, _outline(stage, subject), CHOSEN)


def _outline(stage: Stage, entity: Entity) -> list[Point]:
    if entity.has(Region):
        return list(entity[Region].outline)
    reach = entity[Trigger].radius if entity.has(Trigger) else 0
    radius = max(reach, radius_of(entity), LEAST_RADIUS)
    centre = stage.position_of(entity)
    return [centre.moved(heading(360 * side / SIDES), radius) for side in range(SIDES)]


def _draw_loop(ui: Ui, stage: Stage, points: list[Point], color: int, opacity: float = 1) -> None:
    spots = [ui.from_window(*stage.to_screen(point)) for point in (*points, *points[:1])]
    for start, end in pairwise(spots):
        ui.line(start, end, color, opacity, 1.5)
