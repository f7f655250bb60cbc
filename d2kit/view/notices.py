"""The error banner and the notifications, which are drawn over every scene."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import chain

from d2kit.engine.script_errors import blame
from d2kit.errors import D2KitError, Place
from d2kit.view.widgets import Rect, Ui, translate
from d2kit.view.widgets.canvas import LINE_SPACING

log = logging.getLogger(__name__)

MOST_ERRORS = 4
MOST_LINES = 4
MOST_FAILURES = 50
ERROR_BACKING, ERROR_TEXT = 0x380A08, 0xFFE6DC
MARGIN = 10
TEXT_SIZE = 16
NEWS_SECONDS, FADE_SECONDS = 8.0, 0.6
NEWS_WIDTH, NEWS_TOP = 640, 90


class Notifications:
    def __init__(self) -> None:
        self.failures: dict[str, D2KitError] = {}
        """What an author's Python has raised since the last reload."""
        self.news: dict[str, float] = {}
        """The seconds that each line has left."""

    def tell(self, text: str, seconds: float = NEWS_SECONDS) -> None:
        log.info("%s", text)
        self.news[text] = seconds

    def fail(self, error: D2KitError) -> None:
        if str(error) not in self.failures and len(self.failures) < MOST_FAILURES:
            log.error("%s", error)
            self.failures[str(error)] = error

    def catch(self, error: Exception) -> D2KitError:
        """Show an error that is the game's author's. The kit's own is raised again, as a crash."""
        blamed = error if isinstance(error, D2KitError) else blame(error, nowhere := Place(""))
        if blamed is not error and getattr(blamed, "place", None) is nowhere:
            raise error
        self.fail(blamed)
        return blamed

    @contextmanager
    def catching(self, caught: list[D2KitError]) -> Iterator[None]:
        """`catch` what the block raises, and add it to `caught`."""
        try:
            yield
        except Exception as error:
            caught.append(self.catch(error))

    def draw(self, ui: Ui, errors: Sequence[D2KitError], seconds: float) -> None:
        shown = list(dict.fromkeys([*map(str, errors), *self.failures]))
        top = self._draw_errors(ui, shown) if shown else 0
        highest = 2 * MARGIN if ui.is_cramped else NEWS_TOP
        for text, left in list(self.news.items())[:MOST_ERRORS]:
            top = _draw_news(ui, text, max(top, highest), min(left / FADE_SECONDS, 1))
            self.news[text] -= min(seconds, FADE_SECONDS)
        self.news = {text: left for text, left in self.news.items() if left > 0}

    def _draw_errors(self, ui: Ui, errors: list[str]) -> float:
        width = ui.bounds.width - 2 * MARGIN
        wrapped = (ui.wrap(error, width, TEXT_SIZE)[:MOST_LINES] for error in errors[:MOST_ERRORS])
        lines = list(chain(*wrapped))
        if errors[MOST_ERRORS:]:
            lines.append(translate("…and {count} more", count=len(errors) - MOST_ERRORS))
        banner = ui.bounds.cut_top(len(lines) * TEXT_SIZE * LINE_SPACING + 2 * MARGIN)[0]
        ui.fill(banner, ERROR_BACKING, 0.94)
        ui.fill(banner.cut_bottom(2)[0], ui.theme.warning)
        ui.paragraph("\n".join(lines), banner.inset(MARGIN), TEXT_SIZE, ERROR_TEXT)
        if self.failures and ui.region(banner, focusable=False).clicked:
            self.failures.clear()
        return banner.bottom + MARGIN


def _draw_news(ui: Ui, text: str, top: float, opacity: float) -> float:
    lines = ui.wrap(text, min(NEWS_WIDTH, ui.bounds.width - 6 * MARGIN), TEXT_SIZE)[:MOST_LINES]
    width = max((ui.text_width(line, TEXT_SIZE) for line in lines), default=0) + 1
    words = Rect((ui.bounds.width - width) / 2, top, width, len(lines) * TEXT_SIZE * LINE_SPACING)
    ui.picture("tooltip", words.inset(-2 * MARGIN, -MARGIN), opacity=opacity)
    ui.paragraph("\n".join(lines), words, TEXT_SIZE, align="center", opacity=opacity)
    return words.bottom + 3 * MARGIN
