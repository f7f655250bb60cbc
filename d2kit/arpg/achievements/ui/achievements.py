"""The screen of achievements, their notices, and keeping them for the player."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from d2kit.arpg.achievements.achievements import (
    Achievement,
    AchievementEarned,
    earned_by,
    progress_of,
)
from d2kit.arpg.hud.ui.base import BLACK, BRIGHT, GREYED
from d2kit.arpg.hud.ui.drawing import DIAMOND, glyph, icon
from d2kit.arpg.hud.ui.messages import NoticeList
from d2kit.core import Entity, Event
from d2kit.data.values import WHITE
from d2kit.engine.plugin import Plugin
from d2kit.engine.run import Player, Run
from d2kit.engine.saves.files import write_document
from d2kit.engine.saves.folders import safe_file_name
from d2kit.errors import D2KitError
from d2kit.formats.disk import exists
from d2kit.view.app import App
from d2kit.view.scenes.part import Part
from d2kit.view.scenes.play import PlayScene
from d2kit.view.scenes.sheet import GAP, Choice, Sheet
from d2kit.view.widgets import Rect, Ui, bar, scrolled_rows, translatable, translate
from d2kit.view.wording import label_of

plugin = Plugin("achievements")

FOLDER = "achievements"
ROW_HEIGHT, PROGRESS_SIZE = 56, (150, 20)
PROGRESS_COLOR = 0x8A6A2C


def _file_of(app: App, name: str) -> Path | None:
    """Each is a file beside the profiles, so that two copies of the game cannot clash."""
    return app.folders and app.folders.saves / FOLDER / f"{safe_file_name(name)}.json"


def is_kept(app: App, name: str) -> bool:
    """Whether any of the player's heroes has earned an achievement."""
    return (file := _file_of(app, name)) is not None and exists(file)


@plugin.screen("achievement-keeper")
class AchievementKeeper(Part):
    """Keeps what the hero earns for its player, unless the run is unsaved or has used cheats."""

    _seen: tuple[str, ...] = ()
    is_retained = True

    def update(self, seconds: float) -> None:
        play, earned = self.play, earned_by(self.hero)
        if earned == self._seen:
            return
        self._seen, is_saved = earned, play.autosave or play.session.is_guest
        if is_saved and play.is_played and not self.world.state(Run).tallies.get("cheats"):
            for name in earned:
                self._keep(name)

    def _keep(self, name: str) -> None:
        app = self.play.app
        if (file := _file_of(app, name)) and not exists(file):
            try:
                write_document(file, {"achievement": name, "hero": self.hero[Player].name})
            except D2KitError as error:
                app.notify(translate("The achievement was not saved. {cause}", cause=error))


@plugin.screen("achievements")
class AchievementsScene(Sheet):
    """Lists them all. In play, it shows the hero's progress on those that are still to earn."""

    size, least_height = (760, 600), 0

    def __init__(self, app: App, hero: Entity | None = None) -> None:
        super().__init__(app)
        self._hero = hero

    def on_enter(self) -> None:
        own, table = (
            earned_by(self._hero) if self._hero else (),
            self.app.game.content.table(Achievement),
        )
        self._earned = {name for name in table.rows if name in own or is_kept(self.app, name)}
        self.title = translate(
            "Achievements: {count} of {total}", count=len(self._earned), total=len(table)
        )

    def fill(self, ui: Ui, room: Rect) -> None:
        room = self.footer(ui, room, self.back(default=True))
        rows = list(self.app.game.content.table(Achievement))
        for index, place in scrolled_rows(ui, room, len(rows), ROW_HEIGHT, GAP / 2):
            self._draw_row(ui, rows[index], place)

    def _draw_row(self, ui: Ui, row: Achievement, place: Rect) -> None:
        is_earned, theme = row.name in self._earned, ui.theme
        if row.hidden and not is_earned:
            row = Achievement("", translatable("Hidden"), translatable("Find out for yourself."))
        ui.fill(place, theme.heading if is_earned else BLACK, 0.14 if is_earned else 0.35)
        emblem, rest = place.inset(6).cut_left(place.height - 12)
        if row.icon:
            icon(ui, row.icon, label_of(row), emblem, WHITE if is_earned else GREYED)
        else:
            glyph(ui, DIAMOND, emblem.inset(12), theme.heading if is_earned else GREYED)
        standing, words = rest.inset(GAP, 0).cut_right(PROGRESS_SIZE[0])
        name, description = words.cut_top(24)
        if ui.is_cramped:
            standing, description = standing.cut_top(24)[0], rest.inset(GAP, 0).cut_top(24)[1]
        ui.text(label_of(row), name, 19, theme.heading if is_earned else theme.text, "bold")
        ui.text(translate(row.description), description, 16, None if is_earned else theme.faint)
        if is_earned:
            ui.text(translate("Earned"), standing, 17, theme.heading, "italic", "right")
        elif self._hero and row.goal > 1:
            self._draw_progress(ui, self._hero, row, standing.centred(*PROGRESS_SIZE))

    def _draw_progress(self, ui: Ui, hero: Entity, row: Achievement, place: Rect) -> None:
        progress = min(progress_of(hero.world, hero, row), row.goal)
        bar(ui, place, progress / row.goal, PROGRESS_COLOR)
        ui.text(f"{progress:,.0f} / {row.goal:,.0f}", place, 14, BRIGHT, "bold", "center")


def _choices(app: App, hero: Entity | None) -> list[Choice]:
    if not len(app.game.content.table(Achievement)):
        return []
    return [Choice(translate("Achievements"), partial(app.open, "achievements", hero))]


@plugin.hook("pause-choices")
def open_from_pause(play: PlayScene) -> list[Choice]:
    return _choices(play.app, play.hero)


@plugin.hook("scores-choices")
def open_from_scores(app: App) -> list[Choice]:
    return _choices(app, None)


@plugin.hook("notices")
def achievement_notices() -> dict[type[Event], Callable[..., None]]:
    def post(part: NoticeList, event: AchievementEarned) -> None:
        row = part.world.table(Achievement).get(event.achievement)  # A reload may have removed it.
        if row and event.hero in part.play.couch.heroes:
            text = translate("Achievement: {name}", name=label_of(row))
            part.notices.post((Achievement, row.name), text, part.style.experience)

    return {AchievementEarned: post}
