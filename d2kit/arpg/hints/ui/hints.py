"""Showing the hint whose moment it is, with the player's own buttons."""

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from d2kit.arpg.combat.health import is_living
from d2kit.arpg.hints.hints import FinishedHints, FinishHint, Hint
from d2kit.arpg.hud.ui.base import BRIGHT, HudPart, fade
from d2kit.arpg.hud.ui.layout import above_bar
from d2kit.arpg.hud.ui.panels import open_panels
from d2kit.data.translation import PLACEHOLDER
from d2kit.engine.api import Plugin
from d2kit.view.scenes.play import PlayScene
from d2kit.view.widgets import Rect, Ui, translate

plugin = Plugin("hints")

ASKING_SECONDS = 0.25
PARTING_SECONDS = 1.2
"""A hint that is done lingers in green, and then the next may come."""
TEXT_SIZE, KEY_SIZE = 19, 16
HEIGHT, KEY_HEIGHT = 42, 26
KEY_PADDING, KEY_MARGIN = 16, 2
LINE_HEIGHT, PADDING = 28, 18
WORD = re.compile(r"\S{1,20}\s*|\s+")
STICK_PUSHED = 0.5


class Piece(NamedTuple):
    text: str
    width: float
    is_key: bool


@plugin.screen("hints")
class Hints(HudPart):
    order = 70
    """It sees each press before any other part takes it."""
    is_retained = True

    def __init__(self, play: PlayScene) -> None:
        super().__init__(play)
        self.shown: Hint | None = None
        finished = self.world.state(FinishedHints).done
        self._done = {name for who, name in finished if who == play.player}
        self._seconds_shown: dict[str, float] = defaultdict(float)
        self._age = self._until_asking = 0.0

    def update(self, seconds: float) -> None:
        if not self.play.is_played or not self.play.is_on_top:
            return
        self._age += seconds
        self._until_asking -= seconds
        if (hint := self.shown) and hint.name not in self._done:
            if not self._is_hidden():
                self._seconds_shown[hint.name] += seconds
            is_stale = self._seconds_shown[hint.name] > hint.seconds
            if is_stale or self._is_in_use(hint.controls):
                self._finish(hint)
        if self._until_asking <= 0:
            self._until_asking = ASKING_SECONDS
            self._choose()

    def draw(self, ui: Ui) -> None:
        if self.shown is None or self._is_hidden():
            return
        is_done = self.shown.name in self._done
        opacity = min(fade(self._age), fade(self._until_asking) if is_done else 1)
        color = self.style.good if is_done else BRIGHT
        lines = _wrapped(ui, self._pieces(ui, self.shown))
        widths = [sum(piece.width for piece in line) for line in lines]
        height = HEIGHT + (len(lines) - 1) * LINE_HEIGHT
        box = above_bar(ui, self.style, 76, height).centred(max(widths), height)
        ui.picture("tooltip", box.inset(-PADDING, 0), opacity=0.92 * opacity)
        rows = box.inset(0, (HEIGHT - LINE_HEIGHT) / 2).rows(LINE_HEIGHT)
        for line, width, row in zip(lines, widths, rows, strict=False):
            rest = row.centred(width, row.height)
            for piece in line:
                place, rest = rest.cut_left(piece.width)
                if piece.is_key:
                    key = place.centred(piece.width - 2 * KEY_MARGIN, KEY_HEIGHT)
                    _draw_key(ui, piece.text, key, opacity)
                else:
                    ui.text(piece.text, place._replace(width=0), TEXT_SIZE, color, opacity=opacity)

    def _pieces(self, ui: Ui, hint: Hint) -> list[Piece]:
        # Splitting on the placeholders leaves words at even places, and controls at odd ones.
        texts = PLACEHOLDER.split(translate(self._text(hint)))
        texts[1::2] = map(self._button_for, texts[1::2])
        return [_measured(ui, text, index % 2 == 1) for index, text in enumerate(texts)]

    def _choose(self) -> None:
        for hint in self.world.table(Hint):
            if hint.name not in self._done and hint.until and self.holds(hint.until):
                self._finish(hint)
        if self._until_asking > ASKING_SECONDS:
            return
        chosen = next(filter(self._is_due, self.world.table(Hint)), None)
        if chosen != self.shown:
            self.shown, self._age = chosen, 0.0

    def _is_due(self, hint: Hint) -> bool:
        """Not on a device that has no button for it."""
        is_next = hint.name not in self._done and (not hint.after or hint.after in self._done)
        buttons = map(self._button_for, PLACEHOLDER.findall(self._text(hint)))
        return is_next and all(buttons) and self.holds(hint.if_)

    def _finish(self, hint: Hint) -> None:
        self._done.add(hint.name)
        self.play.send(FinishHint(self.play.player, hint.name))
        if hint == self.shown:
            self._until_asking = PARTING_SECONDS

    def _is_hidden(self) -> bool:
        is_busy = bool(open_panels(self.play)) or self.play.app.ui.is_navigating
        return is_busy or not is_living(self.hero) or not self.play.is_on_top

    def _is_in_use(self, controls: Iterable[str]) -> bool:
        """A panel counts however it was opened, and the stick counts as the walking keys."""
        inputs = self.play.inputs
        is_pushed = max(map(abs, inputs.sticks["leftstick"])) > STICK_PUSHED
        opened = {one.action for one in open_panels(self.play)}
        return any(
            inputs.held(control) or control in opened or (is_pushed and control.startswith("walk-"))
            for control in controls
        )

    def _text(self, hint: Hint) -> str:
        return hint.pad_text if hint.pad_text and self.play.inputs.device == "pad" else hint.text

    def _button_for(self, placeholder: str) -> str:
        return self.play.inputs.label(placeholder.replace("_", "-"))


def _measured(ui: Ui, text: str, is_key: bool = False) -> Piece:
    if is_key:
        width = ui.text_width(text, KEY_SIZE, "bold") + KEY_PADDING + 2 * KEY_MARGIN
        return Piece(text, width, is_key)
    return Piece(text, ui.text_width(text, TEXT_SIZE), is_key)


def _wrapped(ui: Ui, pieces: list[Piece]) -> list[list[Piece]]:
    """Break a hint between words, if it is wider than the screen."""
    room = ui.bounds.width - 4 * PADDING
    if sum(piece.width for piece in pieces) <= room:
        return [pieces]
    lines: list[list[Piece]] = [[]]
    for piece in pieces:
        for text in [piece.text] if piece.is_key else WORD.findall(piece.text):
            word = _measured(ui, text, piece.is_key)
            if sum(one.width for one in lines[-1]) + word.width > room:
                lines.append([])
            lines[-1].append(word)
    return lines


def _draw_key(ui: Ui, label: str, rect: Rect, opacity: float) -> None:
    ui.picture("slot-hover", rect, opacity=opacity)
    ui.text(label, rect, KEY_SIZE, ui.theme.heading, "bold", "center", opacity)
