"""The open book."""

from d2kit.arpg.hud.ui.base import BRIGHT, GREYED
from d2kit.arpg.hud.ui.layout import side_rect
from d2kit.arpg.hud.ui.panels import CLOSE_SIZE, close_button
from d2kit.arpg.meetings.meetings import meeting_context
from d2kit.arpg.meetings.ui.panel import MeetingPanel
from d2kit.arpg.story.books import BOOK, Book, BookButton, BookText, PressButton, open_book
from d2kit.engine.api import Plugin
from d2kit.view.widgets import Rect, Ui, button, panel, scrolled, translate, was_clicked
from d2kit.view.widgets.scrolling import SCROLL_BAR_WIDTH

plugin = Plugin("story")

LARGEST_ZOOM = 1.5


@plugin.screen("book")
class BookPanel(MeetingPanel):
    order = 39.75
    kind = BOOK
    side = "both"

    def draw(self, ui: Ui) -> None:
        book = open_book(self.world, self.hero)
        if not self.is_open or book is None:
            return
        room, (width, height) = side_rect(ui, self.style, self.side), book.size
        fitting = max(room.height / height, 1) if ui.is_cramped else room.height / height
        zoom = min(fitting, (room.width - SCROLL_BAR_WIDTH * ui.is_cramped) / width, LARGEST_ZOOM)
        shown = room.centred(width * zoom, height * zoom).cropped(room)
        bar_width = SCROLL_BAR_WIDTH if height * zoom > shown.height + 1 else 0
        window = shown._replace(width=shown.width + bar_width)
        with scrolled(ui, window, height * zoom, book.name) as page:
            self._draw_page(ui, book, page, zoom)
        corner = Rect(shown.right - CLOSE_SIZE, shown.y, CLOSE_SIZE, CLOSE_SIZE)
        ui.picture("tooltip", corner)
        if close_button(ui, corner):
            self.hide()

    def _draw_page(self, ui: Ui, book: Book, page: Rect, zoom: float) -> None:
        holds = meeting_context(self.world, self.hero).holds

        def place(left: float, top: float, width: float, height: float) -> Rect:
            return Rect(page.x + left * zoom, page.y + top * zoom, width * zoom, height * zoom)

        if book.picture:
            ui.block(page)
            ui.picture(book.picture, page)
        else:
            panel(ui, page)
        for shown in book.pictures:
            if holds(shown.if_):
                size = (side * ui.theme.art_scale for side in ui.size_of(shown.picture))
                ui.picture(shown.picture, place(shown.left, shown.top, *size))
        for text in book.texts:
            if holds(text.if_):
                _draw_text(ui, text, place(text.left, text.top, text.width, book.size[1]), zoom)
        for index, one in enumerate(book.buttons):
            if _button(ui, one, place(one.left, one.top, one.width, one.height), holds(one.if_)):
                self.play.send(PressButton(self.play.player, index))


def _draw_text(ui: Ui, text: BookText, rect: Rect, zoom: float) -> None:
    style = text.size * zoom, text.color, text.face, text.align
    ui.paragraph(translate(text.text), rect, *style, shadow=text.shadow)


def _button(ui: Ui, one: BookButton, rect: Rect, is_enabled: bool) -> bool:
    if not one.picture:
        return button(ui, rect, translate(one.text), enabled=is_enabled)
    ui.picture(one.picture, rect, 0xFFFFFF if is_enabled else GREYED)
    ui.text(translate(one.text), rect, align="center")
    if not is_enabled:
        return False
    touch = ui.region(rect)
    if touch.hovered:
        ui.outline(rect, BRIGHT)
    return was_clicked(ui, touch)
