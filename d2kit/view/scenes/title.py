"""The title screen, and the credits."""

from functools import partial

from d2kit.engine.api import Plugin
from d2kit.engine.interface import Credit, TitleEntry
from d2kit.engine.saves.profiles import Profile
from d2kit.engine.saves.scores import Leaderboard, ScoreRules
from d2kit.view.app import Scene
from d2kit.view.scenes.backdrop import draw_backdrop, draw_logo, menu_column
from d2kit.view.scenes.runs import continue_run
from d2kit.view.scenes.sheet import Choice, Sheet, button_column
from d2kit.view.widgets import Rect, Ui, scrolled_rows, translatable, translate

plugin = Plugin("title")

LOGO_WIDTH = 600
LOGO_SHARE, CRAMPED_LOGO_SHARE = 0.31, 0.26
MARGIN, CRAMPED_MARGIN = 26, 6
CREDIT_HEIGHT = 26


@plugin.screen("title")
class TitleScene(Scene):
    hides_beneath, least_size = True, None

    def on_enter(self) -> None:
        self.on_uncover()

    def on_reload(self) -> None:
        self.app.mixer.play_music(self.app.ui.theme.title_music or None)

    def on_uncover(self) -> None:
        self.on_reload()
        self.app.sharing = None
        self._profiles = Profile.all(self.app.folders.saves) if self.app.folders else []
        self._can_continue = bool(self._profiles) and self._profiles[0].about()[0].outcome != "lost"

    def choices(self) -> list[Choice]:
        """Override this to change the menu."""
        app, choices = self.app, []
        if self._can_continue:
            choices.append(
                Choice(translate("Continue"), partial(continue_run, app, self._profiles[0]))
            )
        choices.append(Choice(translate("New Game"), partial(app.open, "new-game")))
        if self._profiles:
            choices.append(Choice(translate("Profiles"), partial(app.open, "profiles")))
        if app.game.config.players > 1 and app.folders:
            choices.append(Choice(translate("Host"), partial(app.open, "host")))
            choices.append(Choice(translate("Join"), partial(app.open, "join")))
        for entry in app.game.content.table(TitleEntry):
            opening = (entry.screen,) if entry.screen else ("new-game", entry)
            choices.append(Choice(translate(entry.label), partial(app.open, *opening)))
        if app.game.content.rules(ScoreRules).tally or len(app.game.content.table(Leaderboard)):
            choices.append(Choice(translate("Scores"), partial(app.open, "scores")))
        choices.append(Choice(translate("How to Play"), partial(app.open, "how-to-play")))
        if app.mods:
            choices.append(Choice(translate("Mods"), partial(app.open, "mods")))
        choices.append(Choice(translate("Settings"), partial(app.open, "settings")))
        if list(app.game.content.table(Credit)):
            choices.append(Choice(translate("Credits"), partial(app.open, "credits")))
        return [*choices, Choice(translate("Quit to Desktop"), app.quit)]

    def draw(self, ui: Ui) -> None:
        draw_backdrop(ui)
        if self.app.scenes.top is self:
            column = menu_column(ui, LOGO_WIDTH).inset(
                0, CRAMPED_MARGIN if ui.is_cramped else MARGIN
            )
            logo, rest = column.cut_top(
                ui.bounds.height * (CRAMPED_LOGO_SHARE if ui.is_cramped else LOGO_SHARE)
            )
            draw_logo(ui, logo, self.app.game.config.title)
            button_column(ui, rest.cut_top(MARGIN / 2)[1], self.choices())
            self._draw_update(ui)

    def _draw_update(self, ui: Ui) -> None:
        if release := self.app.update:
            news = translate("Version {version} is out.", version=release.version)
            line = ui.bounds.cut_bottom(MARGIN)[0]
            ui.fill(line, 0, 0.7)
            text = " ".join([news, *release.note.split()])
            ui.text(text, line.inset(MARGIN / 2, 0), 16, ui.theme.heading, align="center")


@plugin.screen("credits")
class CreditsScene(Sheet):
    title = translatable("Credits")
    size, least_height = (640, 580), 0

    def fill(self, ui: Ui, room: Rect) -> None:
        room, lines = self.footer(ui, room, self.back(default=True)), []
        for credit in self.app.game.content.table(Credit):
            names = [(translate(name), False) for name in credit.names]
            lines += [("", False), (translate(credit.heading), True), *names]
        for index, row in scrolled_rows(ui, room, len(lines) - 1, CREDIT_HEIGHT):
            text, is_heading = lines[index + 1]
            if is_heading:
                ui.text(text, row, 20, ui.theme.heading, "bold", "center")
            else:
                ui.text(text, row, 18, align="center")
