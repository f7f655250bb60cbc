"""Choosing a name, a calling, a difficulty, and whether death is final."""

from d2kit.data.translation import translatable, translate
from d2kit.engine.api import Plugin
from d2kit.engine.interface import Calling, TitleEntry
from d2kit.engine.joining import LONGEST_NAME
from d2kit.engine.saves.profiles import Profile
from d2kit.engine.saves.scores import ScoreRules
from d2kit.view.app import App
from d2kit.view.scenes.run_text import callings, difficulties, hero_label, row_label
from d2kit.view.scenes.runs import begin_run, best_runs
from d2kit.view.scenes.sheet import GAP, Choice, Sheet
from d2kit.view.scenes.showcase import showcase_of
from d2kit.view.widgets import Rect, Ui, chooser, text_field, was_clicked, well

plugin = Plugin("new-game")

WIDTH, FRAME_HEIGHT = 820, 172
FIELD_SIZE, FIELD_ROW = (320, 38), 52
CARD_WIDTH, CARDS_HEIGHT, MOST_CARDS = 250, 262, 3
DIFFICULTY_HEIGHT, HARDCORE_HEIGHT = 72, 42
CRAMPED_WIDTH, CRAMPED_FIELD_ROW, ONE_CARD_HEIGHT = 640, 42, 96
ICON_SIDE, BADGE_SIDE = 76, 36
FIGURE_CARDS_HEIGHT, WIDER_FOR_FIGURES, CAPTION_HEIGHT = 362, 70, 88
TALLEST_FIGURE, MOST_ZOOM = 0.86, 4
"""As a share of its box; and for small sprites."""
SECONDS_BETWEEN_FIGURES = 1.9


@plugin.screen("new-game")
class NewGameScene(Sheet):
    """Asks only what the game has. An `entry`'s run is not saved, so it has no name."""

    def __init__(self, app: App, entry: TitleEntry | None = None) -> None:
        super().__init__(app)
        content, config = app.game.content, app.game.config
        self.title = entry.label if entry else translatable("New Game")
        self.area, self.name = entry.area if entry else "", ""
        self.callings = callings(app.game)
        usual = (one for one in self.callings if one.hero == config.hero)
        self.calling = next(usual, self.callings[0])
        self.difficulties = difficulties(content)
        self._beaten = {"", *(run.difficulty for run in best_runs(app) if run.outcome == "won")}
        needs_name = self.calling.hero or content.rules(ScoreRules).tally
        profiles = Profile.all(app.folders.saves) if app.folders and not self.calling.hero else []
        self._last_name = profiles[0].about()[0].name if profiles else ""
        names = [row.name for row in self.difficulties]
        self._difficulty = names.index(config.difficulty) if config.difficulty in names else 0
        self.hardcore, offers_hardcore = False, "hardcore" in content.plugins.included
        choices = self.callings if len(self.callings) > 1 else []
        shown = {one.hero: showcase_of(app.game, one) for one in choices}
        self._showcases = {hero: one for hero, one in shown.items() if one}
        self._asks_name, self._asks_hardcore = (
            needs_name and not entry,
            offers_hardcore and not entry,
        )
        self._cards_height = FIGURE_CARDS_HEIGHT if self._showcases else CARDS_HEIGHT
        self._card_width = CARD_WIDTH + (WIDER_FOR_FIGURES if self._showcases else 0)
        self._lay_out(app.ui)

    def _lay_out(self, ui: Ui) -> None:
        """Where the screen is too low, the cards give up what is lacking, or give way to one."""
        has_cards = len(self.callings) > 1 and not ui.is_cramped
        has_one_card = len(self.callings) > 1 and ui.is_cramped
        row = CRAMPED_FIELD_ROW if ui.is_cramped else FIELD_ROW
        sections = (
            (self._asks_name, row, self._ask_name),
            (len(self.callings) > MOST_CARDS or has_one_card, row, self._turn_callings),
            (has_cards, self._cards_height, self._ask_calling),
            (has_one_card, ONE_CARD_HEIGHT, self._show_calling),
            (len(self.difficulties) > 1, DIFFICULTY_HEIGHT, self._ask_difficulty),
            (self._asks_hardcore, HARDCORE_HEIGHT, self._ask_hardcore),
        )
        self._sections = [(height, draw) for is_shown, height, draw in sections if is_shown]
        height = FRAME_HEIGHT + sum(height for height, _ in self._sections)
        self._lacking = max(height - ui.bounds.height, 0) if has_cards and self._showcases else 0
        width = WIDTH + MOST_CARDS * (self._card_width - CARD_WIDTH)
        self.size = CRAMPED_WIDTH if ui.is_cramped else width, height - self._lacking

    def on_enter(self) -> None:
        if not (self._sections or self.calling.hero):
            self.close()
            self._begin()

    def draw(self, ui: Ui) -> None:
        self._lay_out(ui)
        super().draw(ui)

    def fill(self, ui: Ui, room: Rect) -> None:
        rest = room
        for height, draw in self._sections:
            section, rest = rest.cut_top(height - self._lacking * (draw == self._ask_calling))
            draw(ui, section)
        start = Choice(translate("Begin"), self._begin, default=True, enabled=self._is_open())
        self.footer(ui, room, start, self.back())

    def _is_open(self) -> bool:
        return not self.difficulties or self.difficulties[self._difficulty].after in self._beaten

    def _usual_name(self) -> str:
        hero = hero_label(self.app.game.content, self.calling.hero)
        return hero or self._last_name or translate("Player")

    def _begin(self) -> None:
        difficulty = self.difficulties[self._difficulty].name if self.difficulties else ""
        name = self.name.strip() or self._usual_name()
        begin_run(self.app, name, self.calling.hero, difficulty, self.area, self.hardcore)

    def _ask_name(self, ui: Ui, room: Rect) -> None:
        field = _labelled_field(ui, room, translate("Name"))
        self.name = text_field(ui, field, self.name, LONGEST_NAME, self._usual_name())

    def _turn_callings(self, ui: Ui, room: Rect) -> None:
        field = _labelled_field(ui, room, translate("Hero"))
        labels = [translate(calling.label) for calling in self.callings]
        self.calling = self.callings[chooser(ui, field, labels, self.callings.index(self.calling))]

    def _ask_calling(self, ui: Ui, room: Rect) -> None:
        """Draw the cards. If there are too many to show, the chosen one stays in the middle."""
        last = max(len(self.callings) - MOST_CARDS, 0)
        first = min(max(self.callings.index(self.calling) - MOST_CARDS // 2, 0), last)
        shown = self.callings[first : first + MOST_CARDS]
        row = room.cut_bottom(GAP + 4)[1]
        row = row.centred(min(len(shown) * (self._card_width + GAP), row.width), row.height)
        for calling, card in zip(shown, row.columns(len(shown), GAP), strict=True):
            touch = ui.region(card, ("calling", calling.hero))
            if was_clicked(ui, touch):
                self.calling = calling
            well(ui, card, touch)
            self._draw_card(ui, card, calling)

    def _show_calling(self, ui: Ui, room: Rect) -> None:
        calling, words = self.calling, room.cut_bottom(4)[1]
        box, words = words.cut_left((room.width - FIELD_SIZE[0]) / 2)
        if calling.hero in self._showcases:
            self._draw_figure(ui, box.centred(box.height, box.height), calling, 0xFFFFFF)
        elif calling.icon:
            ui.picture(calling.icon, box.centred(ICON_SIDE, ICON_SIDE))
        ui.paragraph(translate(calling.description), words.inset(0, 4), 16)

    def _draw_card(self, ui: Ui, card: Rect, calling: Calling) -> None:
        is_chosen = calling is self.calling
        if is_chosen:
            ui.fill(card.inset(3), ui.theme.heading, 0.07)
            ui.outline(card, ui.theme.heading, thickness=2)
        tint = 0xFFFFFF if is_chosen else 0xB4B4B4
        if calling.hero in self._showcases:
            rest, box = card.inset(4).cut_bottom(CAPTION_HEIGHT)
            self._draw_figure(ui, box, calling, tint)
            icon, rest = Rect(box.x + 8, box.y + 8, BADGE_SIDE, BADGE_SIDE), rest.inset(8, 0)
        else:
            emblem, rest = card.inset(18, 14).cut_top(ICON_SIDE + 12 if calling.icon else 20)
            icon = emblem.centred(ICON_SIDE, ICON_SIDE)
        if calling.icon:
            ui.picture(calling.icon, icon, tint)
            ui.picture("slot-frame", icon.inset(-2))
        label, rest = rest.cut_top(32)
        color = ui.theme.heading if is_chosen else ui.theme.text
        ui.text(translate(calling.label), label, 23, color, "bold", "center")
        words = hero_label(self.app.game.content, calling.hero)
        if words not in translate(calling.label):
            prefab, rest = rest.cut_top(22)
            ui.text(words, prefab, 16, ui.theme.faint, "italic", "center")
        color = ui.theme.text if is_chosen else ui.theme.faint
        ui.paragraph(translate(calling.description), rest, 16, color, align="center")

    def _draw_figure(self, ui: Ui, box: Rect, calling: Calling, tint: int) -> None:
        """All are drawn at one zoom, and out of step with each other."""
        tallest = max(one.height for one in self._showcases.values())
        zoom = min(TALLEST_FIGURE * box.height / tallest, MOST_ZOOM)
        seconds = ui.seconds + SECONDS_BETWEEN_FIGURES * self.callings.index(calling)
        self._showcases[calling.hero].draw(ui, box, zoom, seconds, tint)

    def _ask_difficulty(self, ui: Ui, room: Rect) -> None:
        content, field = self.app.game.content, _labelled_field(ui, room, translate("Difficulty"))
        labels = [row_label(content, "difficulties", row.name) for row in self.difficulties]
        self._difficulty = chooser(ui, field, labels, self._difficulty)
        row, line = self.difficulties[self._difficulty], Rect(room.x, field.bottom, room.width, 30)
        if self._is_open():
            ui.text(translate(row.description), line, 17, ui.theme.faint, "italic", "center")
        else:
            easier = row_label(content, "difficulties", row.after)
            text = translate("Win on {difficulty} first.", difficulty=easier)
            ui.text(text, line, 17, ui.theme.warning, "italic", "center")

    def _ask_hardcore(self, ui: Ui, room: Rect) -> None:
        field = _labelled_field(ui, room, translate("Hardcore"))
        answers = translate("No"), translate("Yes: one death is final")
        self.hardcore = bool(chooser(ui, field, answers, self.hardcore))


def _labelled_field(ui: Ui, room: Rect, label: str) -> Rect:
    field = room.cut_top(FIELD_SIZE[1])[0].centred(*FIELD_SIZE)
    beside = Rect(room.x, field.y, field.x - room.x - 16, field.height)
    ui.text(label, beside, 19, ui.theme.heading, "bold", "right")
    return field
