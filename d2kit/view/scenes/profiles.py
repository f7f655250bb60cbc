"""Choosing a profile to go on with, or to delete."""

from functools import cache, partial

from d2kit.data.translation import translatable, translate
from d2kit.engine.api import Plugin, RunSummary
from d2kit.engine.interface import Calling
from d2kit.engine.saves.document import UnusableSaveError
from d2kit.engine.saves.profiles import Profile
from d2kit.errors import ContentError, D2KitError
from d2kit.view.scenes import run_text
from d2kit.view.scenes.runs import continue_run
from d2kit.view.scenes.sheet import GAP, Choice, Sheet
from d2kit.view.widgets import Rect, Ui, button, scrolled_rows, was_clicked, well

plugin = Plugin("profiles")

ROW_HEIGHT = 72
DELETE_SIZE = (110, 38)
OUTCOMES = {"won": translatable("Won"), "lost": translatable("Lost")}


@plugin.screen("profiles")
class ProfilesScene(Sheet):
    title = translatable("Profiles")
    size, least_height = (800, 570), 0

    def on_enter(self) -> None:
        self._profiles = Profile.all(self.app.folders.saves) if self.app.folders else []
        self._about = cache(Profile.about)  # Only the saves that come into view are read.
        if not self._profiles:
            self.close()

    def on_uncover(self) -> None:
        self.on_enter()

    def fill(self, ui: Ui, room: Rect) -> None:
        new_game = Choice(translate("New Game"), partial(self.app.open, "new-game"))
        room = self.footer(ui, room, new_game, self.back())
        for index, row in scrolled_rows(ui, room, len(self._profiles), ROW_HEIGHT, GAP / 2):
            profile = self._profiles[index]
            about, problem = self._about(profile)
            delete, card = row.cut_right(DELETE_SIZE[0] + 2 * GAP)
            touch = ui.region(card, default=index == 0)
            well(ui, card, touch)
            self._describe(ui, card.inset(GAP), about, problem)
            if was_clicked(ui, touch):
                continue_run(self.app, profile)
            if button(ui, delete.centred(*DELETE_SIZE), translate("Delete")) or touch.alternate:
                self._confirm(profile, about)

    def _describe(
        self, ui: Ui, room: Rect, about: RunSummary, problem: ContentError | None
    ) -> None:
        content, theme = self.app.game.content, ui.theme
        if (calling := content.table(Calling).get(about.hero)) and calling.icon:
            icon, room = room.cut_left(room.height)
            ui.picture(calling.icon, icon)
            ui.picture("slot-frame", icon.inset(-1))
        left, right = room.inset(GAP + 4, 0).columns(2, GAP)
        (name, standing), (place, time) = (
            side.cut_top(room.height * 0.55) for side in (left, right)
        )
        ui.text(about.name, name, 22, theme.heading, "bold")
        if about.hero or about.ticks:
            ui.text(run_text.standing(content, about), standing, 16)
            difficulty = run_text.row_label(content, "difficulties", about.difficulty)
            parts = *run_text.marks(content, about), difficulty, run_text.play_time(about.ticks)
            ui.text("  ·  ".join(filter(None, parts)), time, 16, theme.faint, align="right")
        if problem is not None:
            is_intact = isinstance(problem, UnusableSaveError)
            label = translate("Needs a newer game") if is_intact else translate("Damaged")
            ui.text(label, place, 17, theme.warning, "italic", "right")
        elif about.outcome in OUTCOMES:
            color = theme.heading if about.outcome == "won" else theme.warning
            outcome = run_text.themed(content, OUTCOMES[about.outcome])
            ui.text(translate(outcome), place, 17, color, "italic", "right")
        else:
            ui.text(run_text.row_label(content, "areas", about.area), place, 17, align="right")

    def _confirm(self, profile: Profile, about: RunSummary) -> None:
        self.app.open(
            "question",
            translatable("Delete this profile?"),
            translate("{name} will be gone for good.", name=about.name),
            Choice(translate("Delete"), partial(self._delete, profile)),
            Choice(translate("Keep"), lambda: None, default=True),
        )

    def _delete(self, profile: Profile) -> None:
        try:
            profile.delete(self.app.game.content)
        except D2KitError as error:
            self.app.notify(str(error))
