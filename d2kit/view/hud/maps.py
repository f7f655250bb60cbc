"""The small map in the corner, and the large one that lies over the world."""

from typing import NamedTuple

from d2kit.core.basics import Position
from d2kit.core.entity import Entity
from d2kit.core.geometry import Point
from d2kit.formats.projection import Projection
from d2kit.rules.areas.exploration import explored
from d2kit.rules.areas.level import current_level
from d2kit.rules.hud import MapMark
from d2kit.rules.players import heroes
from d2kit.view.hud.base import BLACK, HudPart
from d2kit.view.hud.chart import Chart
from d2kit.view.hud.drawing import DIAMOND, disc, glyph
from d2kit.view.hud.layout import MARGIN, minimap_rect
from d2kit.view.hud.marks import marked
from d2kit.view.hud.wording import label_of, name_of
from d2kit.view.scenes.play import PlayScene
from d2kit.view.widgets import Rect, Ui

SMALL_TILE, LARGE_TILE = 8.0, 18.0
"""The width of a tile on each map."""
LOOKING_SECONDS = 0.2
HERO_COLOR = 0xFFFFFF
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


class Maps(HudPart):
    order = 5
    is_large = False

    def __init__(self, play: PlayScene) -> None:
        super().__init__(play)
        self._chart: Chart | None = None
        self.marks: list[tuple[Entity, MapMark]] = []
        self._until_looking = 0.0

    def update(self, seconds: float) -> None:
        self._until_looking -= seconds
        inputs = self.play.inputs
        if inputs.take("map") or (self.is_large and inputs.take("back")):
            self.is_large = not self.is_large

    def draw(self, ui: Ui) -> None:
        level, chart = current_level(self.world), self._fresh_chart(ui)
        focus, projection = self.play.stage.position_of(self.hero), level.map.projection
        if self.is_large:
            view = MapView(ui.bounds, projection, focus, LARGE_TILE)
            with ui.clipped(_around(view, chart)):
                self._draw_chart(ui, chart, view, 0.9)
            self._draw_marks(ui, view, 14)
            title = ui.bounds.inset(2 * MARGIN).cut_top(NAME_HEIGHT)[0]
            ui.text(label_of(level.area), title, 20, ui.theme.heading, "bold", "right")
            return
        rect = minimap_rect(ui)
        title, rest = rect.inset(FRAME).cut_top(NAME_HEIGHT)
        view = MapView(rest, projection, focus, SMALL_TILE)
        ui.picture("tooltip", rect, opacity=0.8)
        ui.text(label_of(level.area), title.inset(6, 0), 15, ui.theme.heading, "bold", "center")
        with ui.clipped(rest):
            self._draw_chart(ui, chart, view, 0.9)
        self._draw_marks(ui, view, 9)
        if ui.region(rect, focusable=False).clicked:
            self.is_large = True

    def close(self) -> None:
        if self._chart:
            self._chart.close()

    def _fresh_chart(self, ui: Ui) -> Chart:
        terrain = current_level(self.world).terrain
        if self._chart is None or self._chart.terrain is not terrain:
            self.close()
            self._chart, self._until_looking = Chart(ui.window.ctx, terrain), 0.0
        if self._until_looking <= 0:
            self._until_looking = LOOKING_SECONDS
            self._chart.uncover(explored(self.world))
            self.marks = marked(self.world)
        return self._chart

    def _draw_chart(self, ui: Ui, chart: Chart, view: MapView, opacity: float) -> None:
        across, down = view.step(chart.tiles[0], 0), view.step(0, chart.tiles[1])
        ui.texture(chart.texture, view.spot(0, 0).centre, across, down, opacity=opacity)

    def _draw_marks(self, ui: Ui, view: MapView, size: float) -> None:
        """A named one that is out of view waits at the edge, to point the way."""
        inside = view.rect.inset(size / 2)
        for entity, mark in self.marks:
            if not entity.has(Position):
                continue
            spot = view.spot(*entity.position)
            is_in_view = inside.contains(spot.centre)
            if is_in_view or mark.named:
                place = spot.kept_within(inside).centred(size, size)
                self._draw_mark(ui, mark, place, 1 if is_in_view else 0.6)
            if is_in_view and mark.named and self.is_large:
                name = name_of(self.world, entity)
                ui.text(name, spot.moved(0, -size - 4), 15, mark.color, "bold", "center")
        for one in heroes(self.world):
            dot = view.spot(*self.play.stage.position_of(one)).kept_within(inside)
            disc(ui, dot.centred(size, size), BLACK)
            disc(
                ui,
                dot.centred(size - 3, size - 3),
                HERO_COLOR if one == self.hero else self.style.good,
            )

    def _draw_mark(self, ui: Ui, mark: MapMark, place: Rect, opacity: float) -> None:
        if mark.icon:
            ui.picture(mark.icon, place.inset(-3), opacity=opacity)
            return
        place = place if mark.named else place.inset(place.width / 6)
        glyph(ui, DIAMOND, place.inset(-1.5), BLACK, opacity)
        glyph(ui, DIAMOND, place, mark.color, opacity)


def _around(view: MapView, chart: Chart) -> Rect:
    """The part of the screen that holds all that has been explored. No more need be blended."""
    left, top, right, bottom = chart.extent
    spots = [view.spot(x, y) for x in (left, right) for y in (top, bottom)]
    xs, ys = zip(*(spot.kept_within(view.rect).centre for spot in spots), strict=True)
    return Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
