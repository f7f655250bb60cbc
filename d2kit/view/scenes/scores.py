"""The screen of scores: the best finished runs, and each leaderboard."""

from collections.abc import Sequence
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from d2kit.data.content import Content
from d2kit.engine.plugin import Plugin
from d2kit.engine.saves.scores import Leaderboard, ScoreRules, ScoreTable
from d2kit.engine.saves.summary import RunSummary
from d2kit.view.app import App
from d2kit.view.plugins import call_view_hooks
from d2kit.view.scenes import run_text
from d2kit.view.scenes.runs import best_runs
from d2kit.view.scenes.sheet import GAP, Sheet
from d2kit.view.widgets import Rect, Ui, scrolled_rows, tabs, translatable, translate
from d2kit.view.wording import spelt_out

plugin = Plugin("scores")

LINE_HEIGHT = 29
TABS_HEIGHT = 38
VALUE_WIDTH, MARKS_SIZE = 90, 15


class ScorePage(NamedTuple):
    label: str
    entries: list[tuple[RunSummary, str]]
    """Each run, with its score as text."""


@plugin.screen("scores")
class ScoresScene(Sheet):
    """Shows a tab for each table. A `scores-choices` hook adds buttons."""

    title = translatable("Scores")
    size, least_height = (720, 560), 0

    def on_enter(self) -> None:
        content = self.app.game.content
        label = translate("Best runs") if content.rules(ScoreRules).tally else translate("Wins")
        best = [(run, run_text.score(content, run)) for run in ranking(self.app)]
        self._pages = [ScorePage(label, best), *map(self._page_of, content.table(Leaderboard))]
        self._chosen = 0

    def _page_of(self, board: Leaderboard) -> ScorePage:
        app, tally = self.app, board.tally
        runs = ScoreTable(app.folders.saves, app.game.content).leaders(tally) if app.folders else []
        entries = [(run, f"{run.tallies.get(tally, 0):,.0f}") for run in filter(_is_fair, runs)]
        return ScorePage(translate(board.label or spelt_out(tally)), entries)

    def fill(self, ui: Ui, room: Rect) -> None:
        content = self.app.game.content
        added = chain(*call_view_hooks(content, "scores-choices", self.app))
        room = self.footer(ui, room, *added, self.back(default=True)).inset(3 * GAP, 0)
        if self._pages[1:]:
            strip, room = room.cut_top(TABS_HEIGHT + GAP)
            labels = [page.label for page in self._pages]
            self._chosen = tabs(ui, strip.cut_top(TABS_HEIGHT)[0], labels, self._chosen)
        entries = self._pages[self._chosen].entries
        if not entries:
            ui.text(translate("No scores yet."), room, 19, ui.theme.faint, "italic", "center")
        for index, row in scrolled_rows(ui, room, len(entries), LINE_HEIGHT, key=self._chosen):
            run, score = entries[index]
            marks = run_text.marks(content, run)
            if len(run_text.difficulties(content)) > 1:
                marks.insert(0, run_text.row_label(content, "difficulties", run.difficulty))
            draw_line(ui, row, ranked_name(content, index + 1, run), score, marks=marks)


def ranking(app: App, own: RunSummary | None = None) -> list[RunSummary]:
    """Return the runs that used no cheats, best first, with `own` even if it is not yet written."""
    is_saved = not app.playing or app.playing.autosave
    runs = [run for run in best_runs(app) if is_saved and run != own and _is_fair(run)]
    table = ScoreTable(Path(), app.game.content)
    counts = own and (own.outcome == "won" or not app.game.content.rules(ScoreRules).lowest_first)
    return sorted([*runs, own] if own and counts else runs, key=table.rank)


def _is_fair(run: RunSummary) -> bool:
    return not run.tallies.get("cheats")


def ranked_name(content: Content, rank: int, run: RunSummary) -> str:
    return f"{rank}.  {run.name or run_text.hero_label(content, run.hero) or translate('Player')}"


def draw_line(
    ui: Ui, row: Rect, label: str, value: str, color: int | None = None, marks: Sequence[str] = ()
) -> None:
    """Draw a label and a value, with any marks in small print between them."""
    right, left = row.cut_right(VALUE_WIDTH)
    if small_print := "  ·  ".join(marks):
        middle, left = left.cut_right(ui.text_width(small_print, MARKS_SIZE, "italic") + GAP)
        ui.text(small_print, middle, MARKS_SIZE, ui.theme.faint, "italic", "right")
    ui.text(label, left, 19, color)
    ui.text(value, right, 19, color, "bold", "right")
