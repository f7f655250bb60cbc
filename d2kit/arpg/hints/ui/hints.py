"""Showing the hint whose moment it is, with the player's own buttons."""

from collections import defaultdict
from collections.abc import Iterable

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
STICK_PUSHED = 0.5


@plugin.screen("hints")
class Hints(HudPart):
    order = 70
    """It sees each press before any other part takes it."""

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
        # Splitting on the placeholders leaves words at even places, and controls at odd ones.
        pieces = PLACEHOLDER.split(translate(self._text(self.shown)))
        pieces[1::2] = map(self._button_for, pieces[1::2])
        widths = [_width(ui, piece, index % 2 == 1) for index, piece in enumerate(pieces)]
        rest = above_bar(ui, self.style, 76, HEIGHT).centred(sum(widths), HEIGHT)
        ui.picture("tooltip", rest.inset(-18, 0), opacity=0.92 * opacity)
        for index, (piece, width) in enumerate(zip(pieces, widths, strict=True)):
            place, rest = rest.cut_left(width)
            if index % 2:
                _draw_key(ui, piece, place.centred(width - 2 * KEY_MARGIN, KEY_HEIGHT), opacity)
            else:
                ui.text(piece, place._replace(width=0), TEXT_SIZE, color, opacity=opacity)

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


def _width(ui: Ui, piece: str, is_key: bool) -> float:
    if is_key:
        return ui.text_width(piece, KEY_SIZE, "bold") + KEY_PADDING + 2 * KEY_MARGIN
    return ui.text_width(piece, TEXT_SIZE)


def _draw_key(ui: Ui, label: str, rect: Rect, opacity: float) -> None:
    ui.picture("slot-hover", rect, opacity=opacity)
    ui.text(label, rect, KEY_SIZE, ui.theme.heading, "bold", "center", opacity)
