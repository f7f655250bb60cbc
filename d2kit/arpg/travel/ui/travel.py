"""The travel map: where the heroes have been, and where they can go at once."""

import math

from PIL import Image, ImageOps

from d2kit.arpg.hud.ui.base import BLACK, BRIGHT, Interval
from d2kit.arpg.hud.ui.drawing import DIAMOND, PLUS, STAR, disc, glyph
from d2kit.arpg.hud.ui.placing import place_beside
from d2kit.arpg.hud.ui.wording import click_label
from d2kit.arpg.meetings.meetings import WAYPOINT
from d2kit.arpg.meetings.ui.panel import MeetingPanel
from d2kit.arpg.progression.difficulties import area_level
from d2kit.arpg.travel.pages import MapPage, Pin, page_of
from d2kit.arpg.travel.travel_map import Destination, TravelTo, travel_map
from d2kit.arpg.travel.ui.positions import positions_on
from d2kit.engine.api import Plugin
from d2kit.spatial.api import Area, current_level
from d2kit.spatial.maps.areas import WorldRegion
from d2kit.view.scenes.play import PlayScene
from d2kit.view.widgets import Line, Rect, Ui, button, tooltip, translatable, translate, was_clicked
from d2kit.view.wording import label_of

plugin = Plugin("travel")

FIELD_MARGIN = (86, 52)
"""Round the places on a page that has no picture of its own."""
NODE_SIZE, REGION_SIZE = 24, 32
NAME_SIZE, NOTE_SIZE, WIDEST_NAME = 15, 13, 190
UP_BUTTON = (210, 34)
DOT_SPACING, DOT_SIZE, BOW = 10, 4.5, 0.1
WAYPOINT_COLOR, HERE_COLOR, UNKNOWN_COLOR, INK = 0x70B0FF, 0xD84018, 0x7A6E5A, 0x16110D


@plugin.screen("travel")
class TravelPanel(MeetingPanel):
    order = 39.5
    least_height = 320
    title, action, side, kind = translatable("Travel"), "travel", "both", WAYPOINT
    glyph = (((8, 0), (10, 6), (16, 8), (10, 10), (8, 16), (6, 10), (0, 8), (6, 6)),)

    def __init__(self, play: PlayScene) -> None:
        super().__init__(play)
        self._region: str | None = None
        """The page that the player has turned to. It opens on the hero's."""
        self._page: MapPage | None = None
        self._reading = Interval(0.3)

    @property
    def page(self) -> MapPage:
        if self._page is None:
            region = self._region
            if region is None or (region and region not in self.world.table(WorldRegion)):
                region = current_level(self.world).area.region
            self._page = page_of(self.world.content, travel_map(self.world, self.hero), region)
        return self._page

    def is_available(self) -> bool:
        return len(self.world.table(Area)) > 1

    def heading(self) -> str:
        title = translate("Waypoint") if self.is_meeting else translate(self.title)
        region = self.page.region
        return (
            translate("{title}: {region}", title=title, region=label_of(region))
            if region
            else title
        )

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not self.is_open:
            self._turn_to(None)
        elif self._reading.elapse(seconds):
            self._page = None

    def draw_inside(self, ui: Ui, room: Rect) -> None:
        page = self.page
        field = _draw_background(ui, room, page.region.picture if page.region else "")
        if ui.region(room, "travel-map", focusable=False).alternate:
            self._go_up(page)
        nodes = {
            pin: Rect(field.x + x * field.width, field.y + y * field.height, 0, 0).centred(
                *(REGION_SIZE if pin.is_region else NODE_SIZE,) * 2
            )
            for pin, (x, y) in positions_on(self.world.content, page).items()
        }
        for (start, end), is_barred in page.links.items():
            _draw_road(ui, nodes[start], nodes[end], ui.theme.warning if is_barred else BRIGHT)
        corner = Rect(room.x + 10, room.y + 10, *UP_BUTTON)
        taken = [corner] if page.above is not None else []
        for pin, node in nodes.items():
            others = [one for one in nodes.values() if one is not node]
            taken.append(self._draw_label(ui, page, pin, node, others, taken, room))
        for pin, node in nodes.items():
            self._draw_node(ui, page, pin, node)
        if page.above is not None:
            above = self.world.table(WorldRegion).get(page.above)
            name = label_of(above) if above else translate("Everywhere")
            if button(ui, corner, f"\N{UPWARDS ARROW} {name}"):
                self._go_up(page)

    def _turn_to(self, region: str | None) -> None:
        self._region, self._page = region, None

    def _go_up(self, page: MapPage) -> None:
        if page.above is not None:
            self._turn_to(page.above)

    def _draw_label(
        self,
        ui: Ui,
        page: MapPage,
        pin: Pin,
        node: Rect,
        others: list[Rect],
        taken: list[Rect],
        room: Rect,
    ) -> Rect:
        places = page.pins[pin]
        row = self.world.table(WorldRegion).get(pin.name) if pin.is_region else places[0].area
        name, note = label_of(row) if row else "", self._standing(pin, places)
        is_noted = any(one.is_here for one in places) or (
            places[0].area.bonus and not pin.is_region
        )
        note *= is_noted  # The others' are in their tooltips, so that the picture can be seen.
        width = max(
            ui.text_width(name, NAME_SIZE, "bold"), ui.text_width(note, NOTE_SIZE, "italic")
        )
        size = min(width, WIDEST_NAME) + 14, NAME_SIZE + NOTE_SIZE * is_noted + 8
        below = node.centred(*size).moved(0, (node.height + size[1]) / 2 + 6).kept_within(room)
        is_free = not any(map(below.overlaps, (node, *others, *taken)))
        plate = (
            below if is_free else place_beside(node.inset(-3), size, others, taken, room) or below
        )
        ui.fill(plate, INK, 0.84)
        ui.outline(plate, ui.theme.heading, 0.45)
        top, bottom = plate.inset(5, 2).cut_top(NAME_SIZE + 3)
        ui.text(
            name,
            top,
            NAME_SIZE,
            BRIGHT if _is_lit(pin, places) else ui.theme.text,
            "bold",
            "center",
        )
        ui.text(note, bottom, NOTE_SIZE, ui.theme.heading, "italic", "center")
        return plate

    def _draw_node(self, ui: Ui, page: MapPage, pin: Pin, node: Rect) -> None:
        places, theme = page.pins[pin], ui.theme
        place, is_here = places[0], any(one.is_here for one in places)
        touch = ui.region(
            node.inset(-12), ("region" if pin.is_region else "area", pin.name), default=is_here
        )
        if is_here:
            disc(ui, node.inset(-11), HERE_COLOR, 0.55 + 0.2 * math.sin(4 * ui.seconds))
        rim = theme.heading if _is_lit(pin, places) else UNKNOWN_COLOR
        disc(ui, node.inset(-6 if touch.hovered else -4), INK)
        disc(ui, node.inset(-4 if touch.hovered else -2), BRIGHT if touch.hovered else rim)
        disc(ui, node, INK)
        color = self.style.good if place.is_cleared else self.style.life
        if pin.is_region:
            glyph(ui, PLUS, node.inset(8), theme.heading)
        elif place.has_waypoint:
            glyph(ui, DIAMOND, node.inset(4), WAYPOINT_COLOR)
        elif place.area.bonus:
            glyph(ui, STAR, node.inset(3), color if place.is_visited else theme.heading)
        elif place.is_visited:
            disc(ui, node.inset(6), color)
        else:
            ui.text("?", node, 18, theme.text, "bold", "center")
        if touch.alternate:
            self._go_up(page)
        elif touch.hovered and (pin.is_region or not is_here):
            lines = [Line(self._standing(pin, places), theme.heading), _offer(ui, pin, place)]
            tooltip(ui, node.inset(-4), lines, above=True)
        if pin.is_region and was_clicked(ui, touch):
            self._turn_to(pin.name)
        elif not is_here and was_clicked(ui, touch):
            self.play.send(TravelTo(self.play.player, pin.name))
            if not place.why_not:
                self.hide()

    def _standing(self, pin: Pin, places: list[Destination]) -> str:
        if any(place.is_here for place in places):
            return translate("You are here")
        if pin.is_region:
            return translate("Places known: {count}", count=len(places))
        if places[0].area.safe:
            return translate("A safe place")
        level = area_level(self.world, pin.name)
        if places[0].is_cleared:
            return translate("Level {level}, cleared", level=level)
        if places[0].area.bonus:
            return translate("Level {level}, optional", level=level)
        return translate("Level {level}", level=level)


def _is_lit(pin: Pin, places: list[Destination]) -> bool:
    return pin.is_region or places[0].is_here or not places[0].why_not


def _offer(ui: Ui, pin: Pin, place: Destination) -> Line:
    if pin.is_region:
        return Line(translate("{button}: open its map", button=click_label(ui)))
    if place.why_not:
        return Line(translate(place.why_not), ui.theme.warning)
    return Line(translate("{button}: go there", button=click_label(ui)))


def _draw_background(ui: Ui, room: Rect, picture: str) -> Rect:
    """Return the rectangle over which positions run from 0 to 1."""
    field = room.inset(*FIELD_MARGIN).moved(0, -12)
    if picture and ui.has_art(picture):
        field = room = ui.fitted(picture, room)
        ui.picture(picture, room)
    elif ui.has_art("travel-map"):
        ui.picture("travel-map", room)
    else:
        ui.image("vellum", room, _paint_vellum)
    ui.outline(room, BLACK, 0.8)
    return field


def _draw_road(ui: Ui, start: Rect, end: Rect, color: int) -> None:
    """A slight arc of dots, edged so that they show on any picture."""
    (x, y), (end_x, end_y) = start.centre, end.centre
    across, down = end_x - x, end_y - y
    count = round(math.hypot(across, down) / DOT_SPACING)
    for share in (step / count for step in range(1, count)):
        aside = 4 * BOW * share * (1 - share)
        at = Rect(x + share * across + aside * down, y + share * down - aside * across, 0, 0)
        disc(ui, at.centred(DOT_SIZE + 3, DOT_SIZE + 3), INK, 0.9)
        disc(ui, at.centred(DOT_SIZE, DOT_SIZE), color)


def _paint_vellum(size: tuple[int, int]) -> Image.Image:
    shade = Image.radial_gradient("L").resize(size, Image.Resampling.BILINEAR)
    for grain, share in ((60, 0.22), (9, 0.08)):
        coarse = max(size[0] // grain, 1), max(size[1] // grain, 1)
        stains = Image.effect_noise(coarse, 50).resize(size, Image.Resampling.BICUBIC)
        shade = Image.blend(shade, stains, share)
    return ImageOps.colorize(shade, "#4d3b26", "#100c09").convert("RGBA")
