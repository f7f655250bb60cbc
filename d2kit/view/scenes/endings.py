"""The screens of defeat and victory."""

from functools import partial

from d2kit.engine.api import Plugin, RunSummary
from d2kit.engine.interface import Credit
from d2kit.engine.saves.scores import ScoreRules
from d2kit.view.app import App
from d2kit.view.plugins import call_view_hooks
from d2kit.view.scenes import run_text
from d2kit.view.scenes.play import PlayScene
from d2kit.view.scenes.runs import begin_run
from d2kit.view.scenes.scores import LINE_HEIGHT, draw_line, ranked_name, ranking
from d2kit.view.scenes.sheet import GAP, Choice, Offer, Sheet
from d2kit.view.widgets import Rect, Ui, scrolled_rows, translatable, translate
from d2kit.view.wording import label_of

plugin = Plugin("endings")

READING_SECONDS = 1.6
"""Buttons wait this long, so that a last frantic press chooses nothing."""
BEST_RUNS = 6
UNLOCKED = translatable("{difficulty} is now open.")


class _Ending(Sheet):
    """What defeat and victory share: a run's figures, and its place in the score table."""

    can_go_back = False

    def __init__(self, app: App, play: PlayScene, about: RunSummary | None = None) -> None:
        super().__init__(app)
        self._play, self._seconds = play, 0.0
        self._about = about = about or play.result or RunSummary.of(play.world, play.player)
        ranked = ranking(app, play.result)
        self._runs = [run for run in ranked if run.difficulty == about.difficulty]
        self.title = run_text.themed(app.game.content, self.title)

    def update(self, seconds: float) -> None:
        self._seconds += seconds

    def _again(self, label: str, difficulty: str | None = None) -> Choice:
        about, play = self._about, self._play
        difficulty = difficulty or about.difficulty
        choices = about.name, about.hero, difficulty, play.first_area, about.hardcore
        begin = partial(begin_run, self.app, *choices)
        return Choice(label, partial(play.leave, begin))

    def _draw_figures(self, ui: Ui, room: Rect, heading: str) -> None:
        figures = run_text.figures(self.app.game.content, self._about)
        room = _under_heading(ui, room, heading)
        for index, row in scrolled_rows(ui, room, len(figures), LINE_HEIGHT):
            draw_line(ui, row, *figures[index])

    def _draw_figures_and_scores(self, ui: Ui, room: Rect) -> None:
        """This run is always among those shown, however low its rank."""
        margin = 0 if ui.is_cramped else 3 * GAP
        figures, best = room.inset(margin, GAP).columns(2, max(2 * margin, 2 * GAP))
        self._draw_figures(ui, figures, translate("This run"))
        rows = _under_heading(ui, best, translate("Best runs")).rows(LINE_HEIGHT)
        content, ranked = self.app.game.content, list(enumerate(self._runs, 1))
        own = [one for one in ranked[BEST_RUNS:] if one[1] is self._about]
        for (rank, run), row in zip(ranked[: BEST_RUNS - len(own)] + own, rows, strict=False):
            color = ui.theme.heading if run is self._about else None
            score, marks = run_text.score(content, run), run_text.marks(content, run)
            draw_line(ui, row, ranked_name(content, rank, run), score, color, marks)


@plugin.screen("defeat")
class DefeatScene(_Ending):
    title = translatable("Game over")

    def __init__(self, app: App, play: PlayScene) -> None:
        super().__init__(app, play)
        self._has_scores = bool(app.game.content.rules(ScoreRules).tally)
        self.size = (860, 430) if self._has_scores else (560, 420)

    def fill(self, ui: Ui, room: Rect) -> None:
        choices = self._again(translate("Try Again")), self._play.quit_to_title()
        room = self.footer(ui, room, *choices)
        if self._has_scores:
            self._draw_figures_and_scores(ui, room)
        else:
            self._draw_figures(ui, room.inset(70, 0), self._about.name)


@plugin.screen("victory")
class VictoryScene(_Ending):
    """First thanks and figures, and then the offer of another run."""

    title = translatable("Victory")
    size = (860, 560)

    def on_enter(self) -> None:
        if music := self.app.ui.theme.victory_music:
            self.app.mixer.play_music(music)

    def on_exit(self) -> None:
        if self.app.ui.theme.victory_music:
            self._play.restart_sound()

    def fill(self, ui: Ui, room: Rect) -> None:
        app, is_ready = self.app, self._seconds > READING_SECONDS
        choices = [Choice(translate("Continue"), self._offer_more, default=True, enabled=is_ready)]
        if list(app.game.content.table(Credit)):
            show = partial(app.open, "credits")
            choices.append(Choice(translate("Credits"), show, enabled=is_ready))
        room = self.footer(ui, room, *choices)
        story = ui.paragraph(translate(ui.theme.victory_text), room, 20, None, "italic", "center")
        thanks, room = room.cut_top(story)[1].cut_top(56)
        ui.text(translate("Thank you for playing."), thanks, 24, ui.theme.heading, "bold", "center")
        self._draw_figures_and_scores(ui, room)

    def _offer_more(self) -> None:
        play, about, content = self._play, self._about, self.app.game.content
        if about.hero:
            text = translate("You may stay and wander for as long as you like.")
            stay = Choice(translate("Keep Playing"), self.close, default=True)
            choices = [stay, play.quit_to_title()]
        else:
            text = translate("You have finished the game.")
            choices = [self._again(translate("Play Again")), play.quit_to_title()]
        offers = [*call_view_hooks(content, "victory-offer", play), self._offer_harder_run()]
        if not play.first_area and (offer := next(filter(None, offers), None)):
            text, choices = offer.text, [offer.choice, *choices]
        self.app.open("question", translatable("What now?"), text, *choices)

    def _offer_harder_run(self) -> Offer | None:
        """Offer a new run on the difficulty that this win has opened."""
        content, won = self.app.game.content, self._about.difficulty
        rows = run_text.difficulties(content)
        if (harder := next((row for row in rows if row.after and row.after == won), None)) is None:
            return None
        text = translate(run_text.themed(content, UNLOCKED), difficulty=label_of(harder))
        label = translate("Begin {difficulty}", difficulty=label_of(harder))
        return Offer(f"{text}\n{translate(harder.description)}", self._again(label, harder.name))


def _under_heading(ui: Ui, room: Rect, text: str) -> Rect:
    heading, rest = room.cut_top(LINE_HEIGHT + 4)
    ui.text(text, heading, 20, ui.theme.heading, "bold", "center")
    ui.fill(heading.cut_bottom(1)[0], ui.theme.heading, 0.4)
    return rest.cut_top(GAP)[1]
