"""The menu in play, and the page of help."""

import math
from functools import partial

from d2kit.arpg.hero.controls import HOTBAR_SLOTS
from d2kit.engine.interface import Control, Tip
from d2kit.view.scenes.sheet import Choice, Sheet, offer_column, quit_to_title
from d2kit.view.widgets import Rect, Ui, divider, scrolled_rows, translatable, translate

LINE_HEIGHT = 27
NOTE_HEIGHT = 28
KEYS_SHARE = 0.42
GROUPED = ("primary", "stand", "walk-", "skill-", "belt-", "console")
"""Actions that the help explains together, in words of its own, or not at all."""


class PauseScene(Sheet):
    title = translatable("Paused")
    size = (360, 422)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.app.inputs.take("pause"):
            self.close()

    def choices(self) -> list[Choice]:
        """Override this to change the menu."""
        app, play = self.app, self.app.playing
        assert play is not None
        return [
            Choice(translate("Resume"), self.close),
            Choice(translate("How to Play"), partial(app.open, "how-to-play")),
            Choice(translate("Settings"), partial(app.open, "settings")),
            quit_to_title(play),
            Choice(translate("Quit to Desktop"), partial(play.leave, app.quit)),
        ]

    def fill(self, ui: Ui, room: Rect) -> None:
        note, room = room.cut_bottom(NOTE_HEIGHT)
        offer_column(ui, room.inset(0, 4), self.choices())
        is_saved = self.app.playing is not None and self.app.playing.autosave is not None
        words = (
            translate("Quitting saves your game.")
            if is_saved
            else translate("This run is not saved.")
        )
        ui.text(words, note, 16, ui.theme.faint, "italic", "center")


class HowToPlayScene(Sheet):
    """It names the buttons as they are bound, on the device in use."""

    title = translatable("How to Play")
    size = (860, 580)

    def fill(self, ui: Ui, room: Rect) -> None:
        room = self.footer(ui, room, self.back(default=True))
        lines = [(keys, meaning) for keys, meaning in self._lines() if keys.strip()]
        rows = math.ceil(len(lines) / 2)
        tips = [translate(tip.text) for tip in self.app.game.content.table(Tip)]
        table, rest = room.cut_top(min(rows * LINE_HEIGHT, room.height * (0.65 if tips else 1)))
        for index, row in scrolled_rows(ui, table, rows, LINE_HEIGHT):
            for (keys, meaning), cell in zip(lines[index::rows], row.columns(2), strict=False):
                left, right = cell.cut_left(cell.width * KEYS_SHARE)
                ui.text(keys, left.inset(8, 0), 17, ui.theme.heading, "bold", "right")
                ui.text(meaning, right.inset(6, 0))
        if tips:
            rule, rest = rest.cut_top(LINE_HEIGHT)
            divider(ui, rule)
            advice = [line for tip in tips for line in ui.wrap(tip, rest.width - 40, face="italic")]
            for index, row in scrolled_rows(ui, rest, len(advice), LINE_HEIGHT - 3):
                ui.text(advice[index], row, face="italic", align="center")

    def _lines(self) -> list[tuple[str, str]]:
        inputs = self.app.inputs
        label, primary = inputs.label, inputs.label("primary")

        def labels(*actions: str) -> str:
            return " ".join(map(label, actions))

        if inputs.device == "pad":
            moving = [
                (translate("Left stick"), translate("Walk")),
                (translate("Right stick"), translate("Choose a target")),
                (primary, translate("Attack, talk, pick up")),
            ]
        else:
            moving = [
                (primary, translate("Walk, attack, talk, pick up")),
                (translate("Hold {key}", key=primary), translate("Keep walking or attacking")),
                (labels("walk-up", "walk-left", "walk-down", "walk-right"), translate("Walk")),
                (translate("Wheel"), translate("Zoom")),
            ]
        belt = (action for action in inputs.bindings if action.startswith("belt-"))
        others = [
            (label(row.name), translate(row.label))
            for row in self.app.game.content.table(Control)
            if row.label and not row.name.startswith(GROUPED)
        ]
        return [
            *moving,
            (f"{label('stand')} + {primary}", translate("Attack without moving")),
            (label("skill-0"), translate("Main skill")),
            (labels(*(f"skill-{n}" for n in range(1, HOTBAR_SLOTS))), translate("Other skills")),
            (labels(*belt), translate("Use from the belt")),
            *others,
            (label("pause"), translate("Pause")),
        ]
