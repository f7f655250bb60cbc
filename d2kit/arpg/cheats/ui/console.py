"""The console, for an author who is working on a game."""

from collections import deque
from itertools import takewhile

from d2kit.arpg.cheats.ui.console_words import HELP, carry_out, completions
from d2kit.arpg.hud.ui.base import BLACK, BRIGHT, HudPart
from d2kit.arpg.hud.ui.panels import open_panels
from d2kit.engine.api import D2KitError, Plugin
from d2kit.view.scenes.play import PlayScene
from d2kit.view.widgets import Rect, Ui

plugin = Plugin("cheats")

LONGEST_LINE = 300
LINES_KEPT = 300
MOST_ROWS = 15
TEXT_SIZE, ROW_HEIGHT = 15, 19
PADDING = 10
MOST_COMPLETIONS = 40


@plugin.screen("console")
class Console(HudPart):
    order = 80
    is_shared = is_retained = outlives_rewinds = True
    is_open = False

    def __init__(self, play: PlayScene) -> None:
        super().__init__(play)
        self.line = ""
        self.log: deque[tuple[str, int | None]] = deque(((one, None) for one in HELP), LINES_KEPT)
        self._history: list[str] = []
        self._recalled = self._scrolled = 0

    def update(self, seconds: float) -> None:
        inputs = self.play.inputs
        if not self.play.is_development or self.play.session.is_replay:
            return
        self.is_open &= self.play.is_on_top
        if inputs.take("console"):
            self.is_open = not self.is_open
            for panel in open_panels(self.play):
                panel.hide()
        elif self.is_open:
            self._edit()

    def draw(self, ui: Ui) -> None:
        if self.play.is_development and self.play.is_played and not self.play.clock.speed:
            note = ui.bounds.cut_bottom(170)[0].cut_top(24)[0].inset(16, 0)
            text = f"Paused at tick {self.world.tick}"
            ui.text(text, note, 17, ui.theme.warning, "bold", "right")
        if self.is_open and ui.modal():
            self.is_open = False
        if not self.is_open:
            return
        self.line = ui.type_into(self.line, LONGEST_LINE)
        width = ui.bounds.width - 2 * PADDING
        rows = [(row, color) for text, color in self.log for row in ui.wrap(text, width, TEXT_SIZE)]
        self._scrolled = max(min(self._scrolled + round(3 * ui.wheel), len(rows) - MOST_ROWS), 0)
        rows = rows[: len(rows) - self._scrolled][-MOST_ROWS:]
        sheet = ui.bounds.cut_top((len(rows) + 1.5) * ROW_HEIGHT + PADDING)[0]
        ui.fill(sheet, BLACK, 0.86)
        ui.fill(sheet.cut_bottom(1)[0], ui.theme.faint)
        ui.block(sheet)
        for (text, color), place in zip(
            rows, sheet.inset(PADDING, 5).rows(ROW_HEIGHT), strict=False
        ):
            ui.text(text, place, TEXT_SIZE, color)
        self._draw_prompt(ui, sheet.inset(PADDING, 3).cut_bottom(ROW_HEIGHT + 4)[0])

    def _draw_prompt(self, ui: Ui, rect: Rect) -> None:
        text = f"> {self.line}"
        ui.text(text, rect, TEXT_SIZE + 2, BRIGHT)
        caret = rect.moved(min(ui.text_width(text, TEXT_SIZE + 2), rect.width) + 1, 0)
        ui.fill(caret._replace(width=2).inset(0, 3), ui.theme.heading)

    def _edit(self) -> None:
        inputs, ui = self.play.inputs, self.play.app.ui
        self.line = ui.type_into(self.line, LONGEST_LINE)
        for sideways in ("left", "right"):  # or they would walk the hero
            inputs.take(sideways)
        # While it is open, the key that opened it arrives as a letter.
        if (key := inputs.label("console")) and not key.isalnum() and self.line.endswith(key):
            self.line, self.is_open = self.line.removesuffix(key), False
        elif inputs.take("confirm") and self.line.strip():
            self._enter(self.line.strip())
        elif inputs.take_button("tab"):
            self._complete()
        elif step := inputs.take("up") - inputs.take("down"):
            self._recalled = min(max(self._recalled + step, 0), len(self._history))
            self.line = self._history[-self._recalled] if self._recalled else ""

    def _enter(self, line: str) -> None:
        play, theme = self.play, self.play.app.ui.theme
        self._history.append(line)
        self.line, self._recalled, self._scrolled = "", 0, 0
        if line == "clear":
            self.log.clear()
            return
        self.log.append((f"> {line}", theme.heading))
        is_aimed = play.stage.window.rect.point_in_rect(play.inputs.pointer)
        is_aimed = is_aimed and not play.app.ui.covers_pointer
        point = play.stage.to_world(*play.inputs.pointer) if is_aimed else self.hero.position
        target = play.stage.pick(*play.inputs.pointer) if is_aimed else None
        try:
            self.log.extend((answer, None) for answer in carry_out(line, play, point, target))
        except D2KitError as error:
            self.log.append((str(error), theme.warning))

    def _complete(self) -> None:
        names = completions(self.world, self.line)
        start = self.line.replace("(", " ").split(" ")[-1]
        if names:
            completion = f"{names[0]} " if len(names) == 1 else _shared_start(names)
            self.line = self.line.removesuffix(start) + completion
        if len(names) > 1:
            self.log.append(("   ".join(names[:MOST_COMPLETIONS]), None))


def _shared_start(names: list[str]) -> str:
    agreed = takewhile(lambda letters: len(set(letters)) == 1, zip(*names, strict=False))
    return "".join(letters[0] for letters in agreed)
