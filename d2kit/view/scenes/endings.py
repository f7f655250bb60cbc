"""Death, defeat and victory."""

from functools import partial
from typing import TYPE_CHECKING

from d2kit.arpg.combat.health import is_living
from d2kit.arpg.hero.death import Respawn
from d2kit.arpg.progression.experience import Difficulty, difficulty
from d2kit.engine.interface import Credit
from d2kit.engine.players import Run
from d2kit.engine.saves.scores import ScoreTable
from d2kit.engine.saves.summary import RunSummary
from d2kit.spatial.areas.travel import home_area
from d2kit.view.scenes import run_text
from d2kit.view.scenes.runs import begin
from d2kit.view.scenes.sheet import GAP, Choice, Sheet, offer_column, quit_to_title
from d2kit.view.scenes.stack import Scene
from d2kit.view.widgets import Rect, Ui, divider, scrolled_rows, translatable, translate

if TYPE_CHECKING:
    from d2kit.view.app import App
    from d2kit.view.scenes.play import PlayScene

MOURNING_SECONDS = 1.6
"""Buttons wait this long, so that a last frantic press chooses nothing."""
BLOOD, BLOOD_OPACITY, BLOOD_TEXT = 0x160000, 0.62, 0xC8301F
LINE_HEIGHT = 29
BEST_RUNS = 6


class DeathScene(Scene):
    """The world goes on beneath it."""

    pauses_beneath = False

    def __init__(self, app: "App", play: "PlayScene") -> None:
        super().__init__(app)
        self._play, self._seconds = play, 0.0
        self._lines = play.obituary.lines()
        if (lives := difficulty(play.world).lives) and not self._is_the_end:
            left = lives - int(play.world.state(Run).tallies.get("deaths", 0))
            self._lines.append(translate("Lives left: {count}", count=left))

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        if is_living(self._play.hero):
            self.app.scenes.remove(self)
        elif self._seconds > 2 * MOURNING_SECONDS and self._is_the_end:
            self.app.open("defeat", self._play)

    @property
    def _is_the_end(self) -> bool:
        return self._play.world.state(Run).outcome == "lost"

    def draw(self, ui: Ui) -> None:
        play, opacity = self._play, min(self._seconds / MOURNING_SECONDS, 1)
        ui.fill(ui.bounds, BLOOD, BLOOD_OPACITY * opacity)
        if self.app.scenes.top is not self:
            return
        heading, rest = ui.bounds.centred(700, 440).cut_top(90)
        ui.text(translate("You have died"), heading, 66, BLOOD_TEXT, "bold", "center", opacity)
        rule, rest = rest.cut_top(20)
        divider(ui, rule)
        for words in self._lines:
            line, rest = rest.cut_top(LINE_HEIGHT + 2)
            ui.text(words, line, 21, None, "italic", "center", opacity)
        if opacity < 1 or self._is_the_end:
            return
        home = run_text.area_label(play.world.content, home_area(play.world))
        choices = [
            Choice(
                translate("Rise in {area}", area=home), partial(play.send, Respawn(play.player))
            ),
            quit_to_title(play),
        ]
        offer_column(ui, rest.cut_bottom(120)[0], choices, width=340)


class DefeatScene(Sheet):
    title = translatable("Your tale ends here")
    size = (560, 420)
    can_go_back = False

    def __init__(self, app: "App", play: "PlayScene") -> None:
        super().__init__(app)
        self._play, self._about = play, RunSummary.of(play.world)

    def fill(self, ui: Ui, room: Rect) -> None:
        app, play, about = self.app, self._play, self._about
        again = partial(begin, app, about.name, about.hero, about.difficulty, play.first_area)
        room = self.footer(
            ui,
            room,
            Choice(translate("Try Again"), partial(play.leave, again)),
            quit_to_title(play),
        )
        _draw_figures(ui, room.inset(70, 0), about.name, about)


class VictoryScene(Sheet):
    """First thanks and figures, and then the offer of a harder run."""

    title = translatable("Victory")
    size = (860, 560)
    can_go_back = False

    def __init__(self, app: "App", play: "PlayScene", about: RunSummary) -> None:
        super().__init__(app)
        self._play, self._about, self._seconds = play, about, 0.0
        won = (
            ScoreTable(app.folders.saves, app.game.content).best()
            if app.folders and play.autosave
            else []
        )
        runs = [run for run in won if run.difficulty == about.difficulty and run != about]
        honest = (run for run in runs if not run.tallies.get("cheats"))
        self._runs = sorted([*honest, about], key=lambda run: run.ticks)

    def on_enter(self) -> None:
        if music := self.app.ui.theme.victory_music:
            self.app.mixer.play_music(music)

    def on_exit(self) -> None:
        if self.app.ui.theme.victory_music:
            self._play.restart_sound()

    def update(self, seconds: float) -> None:
        self._seconds += seconds

    def fill(self, ui: Ui, room: Rect) -> None:
        app, is_ready = self.app, self._seconds > MOURNING_SECONDS
        choices = [Choice(translate("Continue"), self._offer_more, default=True, enabled=is_ready)]
        if list(app.game.content.table(Credit)):
            choices.append(
                Choice(translate("Credits"), partial(app.open, "credits"), enabled=is_ready)
            )
        room = self.footer(ui, room, *choices)
        story = ui.paragraph(translate(ui.theme.victory_text), room, 20, None, "italic", "center")
        thanks, room = room.cut_top(story)[1].cut_top(56)
        ui.text(translate("Thank you for playing."), thanks, 24, ui.theme.heading, "bold", "center")
        figures, best = room.inset(3 * GAP, GAP).columns(2, 6 * GAP)
        _draw_figures(ui, figures, translate("This run"), self._about)
        self._draw_best(ui, best)

    def _draw_best(self, ui: Ui, room: Rect) -> None:
        rows = _under_heading(ui, room, translate("Best runs")).rows(LINE_HEIGHT)
        ranked = list(enumerate(self._runs, 1))
        shown, own = ranked[:BEST_RUNS], ranked[self._runs.index(self._about)]
        if own not in shown:
            shown[-1] = own
        for (rank, run), row in zip(shown, rows, strict=False):
            color = ui.theme.heading if run is self._about else None
            name = run.name or run_text.hero_label(self.app.game.content, run.hero)
            _draw_line(ui, row, f"{rank}.  {name}", run_text.play_time(run.ticks), color)

    def _offer_more(self) -> None:
        app, play, about = self.app, self._play, self._about
        text = translate("You may stay and wander for as long as you like.")
        choices = [
            Choice(translate("Keep Playing"), self.close),
            quit_to_title(play),
        ]
        rows = app.game.content.table(Difficulty)
        harder = next((row for row in rows if row.after and row.after == about.difficulty), None)
        if harder and not play.first_area:
            label = run_text.difficulty_label(app.game.content, harder.name)
            text = translate("{difficulty} is now open to a new hero.", difficulty=label)
            text += f"\n{translate(harder.description)}"
            again = partial(begin, app, about.name, about.hero, harder.name)
            offer = translate("Begin {difficulty}", difficulty=label)
            choices.insert(0, Choice(offer, partial(play.leave, again)))
        app.open("question", translatable("What now?"), text, *choices)


def _draw_figures(ui: Ui, room: Rect, heading: str, about: RunSummary) -> None:
    figures = run_text.figures(about)
    for index, row in scrolled_rows(
        ui, _under_heading(ui, room, heading), len(figures), LINE_HEIGHT
    ):
        _draw_line(ui, row, *figures[index])


def _under_heading(ui: Ui, room: Rect, text: str) -> Rect:
    heading, rest = room.cut_top(LINE_HEIGHT + 4)
    ui.text(text, heading, 20, ui.theme.heading, "bold", "center")
    ui.fill(heading.cut_bottom(1)[0], ui.theme.heading, 0.4)
    return rest.cut_top(GAP)[1]


def _draw_line(ui: Ui, row: Rect, label: str, value: str, color: int | None = None) -> None:
    right, left = row.cut_right(100)
    ui.text(label, left, 19, color)
    ui.text(value, right, 19, color, "bold", "right")
