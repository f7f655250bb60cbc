"""The small map in the corner, and the large one that lies over the world."""

from typing import NamedTuple

import numpy as np

from d2kit.arpg.hud.tables import MapMark
from d2kit.arpg.hud.ui.base import BLACK, HudPart, Interval
from d2kit.arpg.hud.ui.drawing import DIAMOND, disc, glyph, shadow
from d2kit.arpg.hud.ui.layout import MINIMAP_SIZE, minimap_rect
from d2kit.arpg.hud.ui.outlines import Outlines
from d2kit.arpg.hud.ui.panels import is_corner_covered
from d2kit.arpg.hud.ui.placing import nearest_spot, place_beside
from d2kit.arpg.hud.ui.wording import name_of
from d2kit.core import Entity, Origin, Point, Position
from d2kit.engine.api import Content, Plugin, World, heroes
from d2kit.formats.projection import Projection
from d2kit.spatial.api import Usable, current_level
from d2kit.spatial.areas.exploration import explored
from d2kit.spatial.maps.exits import Start
from d2kit.view.scenes.messages import player_color
from d2kit.view.scenes.play import PlayScene
from d2kit.view.stage.fog import is_explored
from d2kit.view.widgets import Rect, Ui, translate
from d2kit.view.widgets.canvas import ROOMY_SIZE
from d2kit.view.wording import label_of

plugin = Plugin("hud")

SMALL_TILE, LARGE_TILE = 12.0, (19.0, 40.0)
"""The width of a tile on each map. On the large one it is less in a larger area."""
LARGE_WIDTH = 1700
SMALL_MARK, LARGE_MARK = 9, 14
LOOKING_SECONDS = 0.2
HERO_COLOR = 0xFFFFFF
LINE_COLORS = np.array([(0.56, 0.76, 0.9, 0.9), (0.96, 0.89, 0.7, 0.95)], np.float32)
"""Of shores and other low edges, and of walls."""
NAME_HEIGHT = 22
FRAME = 4


class MapView(NamedTuple):
    """The world from the stage's angle, with `focus` in the middle of `rect`."""

    rect: Rect
    projection: Projection
    focus: Point
    tile_width: float

    def step(self, x: float, y: float) -> tuple[float, float]:
        across, down = self.projection.vector_to_pixels(float(x), float(y))
        zoom = self.tile_width / self.projection.tile_width
        return across * zoom, down * zoom

    def spot(self, x: float, y: float) -> Rect:
        return Rect(*self.rect.centre, 0, 0).moved(*self.step(x - self.focus.x, y - self.focus.y))


@plugin.screen("maps")
class Maps(HudPart):
    order = 15
    is_shared = is_retained = outlives_rewinds = True
    is_large = _is_held = False

    def __init__(self, play: PlayScene) -> None:
        super().__init__(play)
        self._outlines: Outlines | None = None
        self.marks: list[tuple[Entity, MapMark]] = []
        self._looking = Interval(LOOKING_SECONDS)
        self._is_stale = True

    def update(self, seconds: float) -> None:
        self._is_stale |= self._looking.elapse(seconds)
        inputs = self.play.inputs
        if "map" not in inputs.toggles:
            if inputs.held("map") != self._is_held:
                self.is_large = self._is_held = not self._is_held
        elif inputs.take("map") or (self.is_large and inputs.take("back")):
            self.is_large = not self.is_large
        self.is_retained = not self.is_large  # The large map glides with the world beneath it.

    def draw(self, ui: Ui) -> None:
        level, outlines = current_level(self.world), self._fresh_outlines()
        focus, projection = self.play.stage.position_of(self.hero), level.map.projection
        zoom = min(ui.bounds.height / ROOMY_SIZE[1], 1)  # Marks and names grow, but not the land.
        if self.is_large:
            view = MapView(ui.bounds, projection, focus, large_tile(projection) * zoom)
            _draw_outlines(ui, outlines, view, 1.1)
            self._draw_names(ui, view)
            self._draw_marks(ui, view, LARGE_MARK)
            self._draw_legend(ui, label_of(level.area))
        elif not is_corner_covered(self.play):
            small = MapView(minimap_rect(ui), projection, focus, SMALL_TILE * zoom)
            self._draw_small(ui, outlines, small)

    def _draw_small(self, ui: Ui, outlines: Outlines, framed: MapView) -> None:
        rect, level = framed.rect, current_level(self.world)
        title, rest = rect.inset(FRAME).cut_top(NAME_HEIGHT)
        view = framed._replace(rect=rest)
        ui.picture("tooltip", rect, opacity=0.8)
        ui.text(label_of(level.area), title.inset(6, 0), 15, ui.theme.heading, "bold", "center")
        with ui.clipped(rest):
            _draw_outlines(ui, outlines, view, 1)
        self._draw_marks(ui, view, SMALL_MARK)
        self.is_large = ui.region(rect, focusable=False).clicked

    def _draw_legend(self, ui: Ui, name: str) -> None:
        box = minimap_rect(ui).cut_right(MINIMAP_SIZE[0])[0].cut_top(2 * NAME_HEIGHT + 12)[0]
        title, prompt = box.inset(10, 6).cut_top(NAME_HEIGHT)
        ui.picture("tooltip", box, opacity=0.8)
        ui.text(name, title, 17, ui.theme.heading, "bold", "center")
        text = translate("{button}: close the map", button=ui.inputs.label("map"))
        ui.text(text, prompt, 14, ui.theme.faint, align="center")
        self.is_large = not ui.region(box, focusable=False).clicked

    def _fresh_outlines(self) -> Outlines:
        live = current_level(self.world).tiles
        if self._outlines is None or self._outlines.terrain is not live.drawn_terrain:
            self._outlines, self._is_stale = Outlines(live.drawn_terrain), True
        if self._is_stale:
            anchors = [*heroes(self.world), *self.world.having(Start, Position)]
            self._outlines.update(live, explored(self.world), (one.position for one in anchors))
            self.marks, self._is_stale = marked(self.world), False
        return self._outlines

    def _draw_marks(self, ui: Ui, view: MapView, size: float) -> None:
        """Draw the marks and the heroes. A named mark that is out of view stays at the edge."""
        inside = view.rect.inset(size / 2)
        for entity, mark in self.marks:
            if not entity.has(Position):
                continue
            spot = view.spot(*entity.position)
            is_in_view = inside.contains(spot.centre)
            if is_in_view or mark.named:
                place = spot.kept_within(inside).centred(size, size)
                self._draw_mark(ui, mark, place, 1 if is_in_view else 0.6)
        for one in heroes(self.world):
            dot = view.spot(*self.play.stage.position_of(one)).kept_within(inside)
            disc(ui, dot.centred(size, size), BLACK)
            color = HERO_COLOR if one == self.hero else player_color(one)
            disc(ui, dot.centred(size - 3, size - 3), color)

    def _draw_names(self, ui: Ui, view: MapView) -> None:
        """Draw the marks' names, each with a line to its mark."""
        dots = {
            one: view.spot(*one.position).centred(LARGE_MARK, LARGE_MARK)
            for one, _ in self.marks
            if one.has(Position) and view.rect.contains(view.spot(*one.position).centre)
        }
        labels: list[tuple[Rect, str, int]] = []
        for one, mark in self.marks:
            if not (mark.named and one in dots and (name := name_of(self.world, one))):
                continue
            others = [dot for other, dot in dots.items() if other != one]
            size, taken = (ui.text_width(name, 14) + 10, 18), [label[0] for label in labels]
            if place := place_beside(dots[one], size, others, taken, view.rect):
                labels.append((place, name, mark.color))
                ui.line(dots[one].centre, nearest_spot(place, dots[one]), mark.color, thickness=1.5)
        for place, name, color in labels:
            shadow(ui, place.inset(-6, 0), 0.5)
            ui.text(name, place, 14, color, align="center")

    def _draw_mark(self, ui: Ui, mark: MapMark, place: Rect, opacity: float) -> None:
        if mark.icon:
            ui.picture(mark.icon, place.inset(-3), opacity=opacity)
            return
        place = place if mark.named else place.inset(place.width / 6)
        glyph(ui, DIAMOND, place.inset(-1.5), BLACK, opacity)
        glyph(ui, DIAMOND, place, mark.color, opacity)


def large_tile(projection: Projection) -> float:
    return min(max(2 * LARGE_WIDTH / sum(projection.world_size), LARGE_TILE[0]), LARGE_TILE[1])


def _draw_outlines(ui: Ui, outlines: Outlines, view: MapView, thickness: float) -> None:
    segments, (left, top, width, height) = outlines.segments, view.rect.inset(-3 * view.tile_width)
    turn = np.array([view.step(1, 0), view.step(0, 1)], np.float32)
    ends = (segments["ends"].reshape(-1, 2) @ turn + view.spot(0, 0).centre).reshape(-1, 2, 2)
    x, y = ends[:, 0].T
    in_view = (x > left) & (x < left + width) & (y > top) & (y < top + height)
    ui.lines(ends[in_view], LINE_COLORS[segments["is_wall"][in_view].astype(int)], thickness)


def marked(world: World) -> list[tuple[Entity, MapMark]]:
    """Return the things that a map marks once they are seen, less opened doors and chests."""
    by_prefab, origins = world.content.derived(_marks_by_prefab), world.columns(Origin)
    numbers = [world.symbols.numbers.get(name, -1) for name in by_prefab]
    is_marked = np.isin(origins["prefab"], numbers) & world.columns(Position)["present"]
    return [
        (entity, by_prefab[entity[Origin].prefab])
        for entity in world.in_slots(is_marked.nonzero()[0])
        if is_explored(world, entity.position) and not _is_spent(world, entity)
    ]


def _marks_by_prefab(content: Content) -> dict[str, MapMark]:
    return {name: mark for mark in content.table(MapMark) for name in content.kin_of(mark.prefab)}


def _is_spent(world: World, entity: Entity) -> bool:
    return Usable.key in world.blueprint(entity[Origin].prefab, "") and not entity.has(Usable)
