"""The pause menu, and How to Play."""

import math
from functools import partial
from itertools import chain

from d2kit.core import Origin
from d2kit.engine.api import Plugin
from d2kit.engine.interface import Tip, listed_controls
from d2kit.view.plugins import call_view_hooks
from d2kit.view.scenes.couch import Seat
from d2kit.view.scenes.sharing import invitation
from d2kit.view.scenes.sheet import BUTTON_SIZE, GAP, Choice, Sheet, button_column
from d2kit.view.widgets import Rect, Ui, divider, scrolled_rows, translatable, translate

plugin = Plugin("pause")

LINE_HEIGHT = 27
NOTE_HEIGHT = 28
TALLEST = 590
KEYS_SHARE = 0.42
SAVED, NOT_SAVED = translatable("Quitting saves your game."), translatable("This run is not saved.")


@plugin.screen("pause")
class PauseScene(Sheet):
    title = translatable("Paused")
    size, least_height = (360, 422), 0
    _invitation = ""

    def on_enter(self) -> None:
        session = self.app.playing.session
        if session.is_networked:
            self.title = translatable("The game goes on")
            self._invitation = "" if session.is_guest else invitation(session)
        extra = bool(self._leaver()) + len(self._added_choices())
        rows = bool(self._invitation) * NOTE_HEIGHT + extra * (BUTTON_SIZE[1] + GAP)
        self.size = self.size[0], min(self.size[1] + rows, TALLEST)

    def _leaver(self) -> Seat | None:
        couch = self.app.playing.couch
        return couch.pausing if couch.pausing in couch.seats[1:] else None

    def _added_choices(self) -> list[Choice]:
        play = self.app.playing
        seat = play.couch.pausing
        with play.couch.seated(seat if seat and seat.hero else play.couch.first):
            return list(chain(*call_view_hooks(play.world.content, "pause-choices", play)))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.app.inputs.take("pause"):
            self.close()

    def choices(self) -> list[Choice]:
        """Override this to change the menu."""
        app, play = self.app, self.app.playing
        leaving = [Choice(translate("Give up your seat"), self._leave)] if self._leaver() else []
        return [
            Choice(translate("Resume"), self.close),
            *leaving,
            *self._added_choices(),
            Choice(translate("How to Play"), partial(app.open, "how-to-play")),
            Choice(translate("Settings"), partial(app.open, "settings")),
            play.quit_to_title(),
            Choice(translate("Quit to Desktop"), partial(play.leave, app.quit)),
        ]

    def _leave(self) -> None:
        if seat := self._leaver():
            self.app.playing.couch.unseat(seat.pad)
        self.close()

    def fill(self, ui: Ui, room: Rect) -> None:
        note, room = room.cut_bottom(NOTE_HEIGHT)
        if self._invitation:
            line, room = room.cut_bottom(NOTE_HEIGHT)
            ui.text(self._invitation, line, 17, ui.theme.heading, align="center")
        button_column(ui, room.inset(0, 4), self.choices())
        play = self.app.playing
        words = translate(SAVED if play.autosave else NOT_SAVED)
        if play.session.is_guest:
            words = translate("Your hero leaves with you.") if play.hero[Origin].prefab else ""
        ui.text(words, note, 16, ui.theme.faint, "italic", "center")


@plugin.screen("how-to-play")
class HowToPlayScene(Sheet):
    """Lists the controls, as they are bound on the device in use, and the tips."""

    title = translatable("How to Play")
    size, least_height = (860, 580), 0

    def fill(self, ui: Ui, room: Rect) -> None:
        room = self.footer(ui, room, self.back(default=True))
        lines = [(keys, meaning) for keys, meaning in self._lines() if keys.strip()]
        tips = [translate(tip.text) for tip in self.app.game.content.table(Tip)]
        if ui.is_cramped:
            _draw_one_list(ui, room, lines, tips)
            return
        rows = math.ceil(len(lines) / 2)
        table, rest = room.cut_top(min(rows * LINE_HEIGHT, room.height * (0.65 if tips else 1)))
        for index, row in scrolled_rows(ui, table, rows, LINE_HEIGHT):
            for line, cell in zip(lines[index::rows], row.columns(2), strict=False):
                _draw_control(ui, cell, *line)
        if tips:
            rule, rest = rest.cut_top(LINE_HEIGHT)
            divider(ui, rule)
            advice = _advice(ui, tips, rest.width)
            for index, row in scrolled_rows(ui, rest, len(advice), LINE_HEIGHT - 3):
                ui.text(advice[index], row, face="italic", align="center")

    def _lines(self) -> list[tuple[str, str]]:
        """Return buttons and meanings. A `help-lines` hook removes the controls it explains."""
        content, inputs = self.app.game.content, self.app.inputs
        controls = listed_controls(content)
        return [
            *chain(*call_view_hooks(content, "help-lines", inputs, controls)),
            *((inputs.label(row.name), translate(row.label)) for row in controls),
            (inputs.label("pause"), translate("Pause")),
        ]


def _draw_one_list(ui: Ui, room: Rect, lines: list[tuple[str, str]], tips: list[str]) -> None:
    advice = ["", *_advice(ui, tips, room.width)] if tips else []
    for index, row in scrolled_rows(ui, room, len(lines) + len(advice), LINE_HEIGHT):
        if index < len(lines):
            _draw_control(ui, row, *lines[index])
        else:
            ui.text(advice[index - len(lines)], row, face="italic", align="center")


def _draw_control(ui: Ui, cell: Rect, keys: str, meaning: str) -> None:
    left, right = cell.cut_left(cell.width * KEYS_SHARE)
    ui.text(keys, left.inset(8, 0), 17, ui.theme.heading, "bold", "right")
    ui.text(meaning, right.inset(6, 0))


def _advice(ui: Ui, tips: list[str], width: float) -> list[str]:
    return [line for tip in tips for line in ui.wrap(tip, width - 40, face="italic")]
