"""What a player reads about a game or a mod: as a card in a list, or on a sheet that scrolls."""

import textwrap
from collections.abc import Hashable

from d2kit.data.config import ModManifest
from d2kit.engine.packages import Package
from d2kit.view.app import App
from d2kit.view.scenes.sheet import FOOTER_HEIGHT, FRAME_HEIGHT, GAP, Choice, Question, Sheet
from d2kit.view.widgets import Line, Rect, Ui, scrolled_rows, translate, was_clicked, well

CARD_HEIGHT, CARD_GAP = 50, 4
WIDTH, TALLEST, MARGINS = 720, 600, 72
TEXT_SIZE, LINE_HEIGHT = 18, 24
LONGEST_NAME, LONGEST_STATUS = 60, 200
KEY_DIGITS, DIGITS_A_GROUP = 32, 4
"""Matching half of a key is already as hard as breaking it."""


class TextSheet(Question):
    """A question whose paragraphs have colours, and scroll if they are many."""

    least_height = 0

    def __init__(self, app: App, title: str, paragraphs: list[Line], *answers: Choice) -> None:
        super().__init__(app, title, "", *answers)
        self._paragraphs = paragraphs

    def draw(self, ui: Ui) -> None:
        width = min(WIDTH, ui.bounds.width) - MARGINS
        self._rows = [
            paragraph._replace(text=text)
            for paragraph in self._paragraphs
            for text in ui.wrap(paragraph.text, width, TEXT_SIZE, paragraph.face) or [""]
        ]
        height = FRAME_HEIGHT + FOOTER_HEIGHT + len(self._rows) * LINE_HEIGHT + GAP
        self.size = WIDTH, min(height, TALLEST)
        Sheet.draw(self, ui)

    def fill(self, ui: Ui, room: Rect) -> None:
        room = self.footer(ui, room, *map(self._closing, self.answers))
        for index, place in scrolled_rows(ui, room, len(self._rows), LINE_HEIGHT):
            row = self._rows[index]
            ui.text(row.text, place, TEXT_SIZE, row.color, row.face)


def card(
    ui: Ui, rect: Rect, key: Hashable, name: Line, status: Line, tags: str, default: bool = False
) -> bool:
    """Draw a name with tags beside it and a status beneath, and return whether it was clicked."""
    touch = ui.region(rect, key, default=default)
    well(ui, rect, touch)
    top, bottom = rect.inset(GAP + 2, 4).cut_top(rect.height / 2 - 2)
    beside, top = top.cut_right(ui.text_width(tags, 15) + GAP)
    ui.text(name.text, top, 19, name.color, "bold")
    ui.text(tags, beside, 15, ui.theme.faint, "italic", "right")
    said = ui.wrap(one_line(status.text, LONGEST_STATUS), bottom.width - GAP * 2, 15) or [""]
    ui.text(said[0] + "…" * (len(said) > 1), bottom, 15, status.color)
    return was_clicked(ui, touch)


def one_line(text: str, longest: int = LONGEST_NAME) -> str:
    """A stranger's words, made too short to push the kit's own out of view."""
    return " ".join(text[:longest].split())


def name_and_version(about: ModManifest) -> str:
    return one_line(f"{about.title} {about.version}")


def tags_of(package: Package | None) -> str:
    tags = [translate("Python")] if package and package.python else []
    tags += [translate("Signed")] if package and package.signer else []
    return "  ·  ".join(tags)


def signature_line(ui: Ui, package: Package) -> Line:
    key, known = _spaced(package.signer), _spaced(package.known_signer)
    if not key:
        text = translate("It is not signed.")
    elif key == known:
        text = translate("It is signed with the same key as before: {key}.", key=key)
    else:
        text = translate("It is signed with a key that is new to you: {key}.", key=key)
    if not package.has_another_signer:
        return Line(text)
    doubt = translate(
        "This may not be its author's. The one that you had was signed with {key}.", key=known
    )
    return Line(f"{doubt} {text}", ui.theme.warning, face="bold")


def _spaced(key: str) -> str:
    return " ".join(textwrap.wrap(key[:KEY_DIGITS], DIGITS_A_GROUP))
