"""The quest log, and the short list of objectives that stays on screen."""

import math
from collections.abc import Callable

from d2kit.arpg.combat.health import Health, is_living
from d2kit.arpg.hud.ui.base import BLACK, BRIGHT, HudPart, Interval
from d2kit.arpg.hud.ui.drawing import DIAMOND, Glyph, glyph
from d2kit.arpg.hud.ui.layout import MARGIN, above_orbs, divided, is_low, minimap_rect
from d2kit.arpg.hud.ui.messages import NoticeList
from d2kit.arpg.hud.ui.panels import Panel, is_corner_covered
from d2kit.arpg.story.quest_log import LogEntry, Step, quest_log
from d2kit.arpg.story.quests import UNDER_WAY, Quest, QuestChanged
from d2kit.core import Event
from d2kit.engine.api import Plugin
from d2kit.view.scenes.play import PlayScene
from d2kit.view.widgets import Line, Rect, Ui, divider, scrolled_rows, translatable, translate
from d2kit.view.wording import label_of

plugin = Plugin("story")

STANDINGS = {
    "active": "",
    "ready": translatable("Ready"),
    "done": translatable("Done"),
    "failed": translatable("Failed"),
}
QUEST_NEWS = {
    "started": translatable("New quest: {quest}"),
    "done": translatable("Quest complete: {quest}"),
    "failed": translatable("Quest failed: {quest}"),
}
TICK_MARK: Glyph = (((0, 9), (2.5, 6.5), (6, 10), (13.5, 1.5), (16, 4), (6, 15)),)
ENTRY_HEIGHT, MOST_ENTRIES = 32, 5
LINE_HEIGHT = 22
BULLET_WIDTH = 20
TRACKED_QUESTS, TRACKED_STEPS = 3, 3
TRACKER_LINE, WARD_LINE = 18, 12
HURRY_SECONDS = 20
GLOWING_SECONDS = 3.0


def step_text(step: Step) -> str:
    text = translate(step.text)
    if step.is_timed and not step.is_met:
        return f"{text} ({_countdown(step.needed - step.count)})"
    return f"{text} ({step.count}/{step.needed})" if step.needed > 1 and not step.is_timed else text


def _countdown(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(math.ceil(seconds), 60))


@plugin.screen("quests")
class QuestLog(Panel):
    order = 39.4
    title, action = translatable("Quests"), "quests"
    glyph = (
        ((0, 2), (4, 1.5), (7.2, 3), (7.2, 15), (4, 13.5), (0, 14)),
        ((16, 2), (12, 1.5), (8.8, 3), (8.8, 15), (12, 13.5), (16, 14)),
    )
    least_height = 0
    _chosen = ""

    def is_available(self) -> bool:
        return bool(len(self.world.table(Quest)))

    def draw_inside(self, ui: Ui, room: Rect) -> None:
        entries = quest_log(self.world)
        if not entries:
            text = translate("Nobody has asked anything of you yet.")
            ui.text(text, room, 17, ui.theme.faint, "italic", "center")
            return
        chosen = next((one for one in entries if one.name == self._chosen), entries[0])
        is_stacked, height = not is_low(ui, room), min(len(entries), MOST_ENTRIES) * ENTRY_HEIGHT
        listing, room = divided(ui, room, height + 1, 0.46)
        for index, row in scrolled_rows(ui, listing, len(entries), ENTRY_HEIGHT):
            self._draw_entry(ui, entries[index], row.inset(0, 1), entries[index] is chosen)
        if is_stacked:
            rule, room = room.cut_top(30)
            divider(ui, rule)
        self._draw_story(ui, chosen, room.inset(8, 0))

    def _draw_entry(self, ui: Ui, entry: LogEntry, rect: Rect, is_chosen: bool) -> None:
        touch, theme = ui.region(rect, ("quest", entry.name), default=True), ui.theme
        if touch.clicked or (touch.hovered and not ui.is_pointing):
            self._chosen = entry.name
        ui.fill(rect, theme.heading if is_chosen else BLACK, 0.2 if is_chosen else 0.4)
        if touch.hovered:
            ui.outline(rect, theme.heading, 0.8)
        standing, name = rect.inset(10, 0).cut_right(70 if STANDINGS[entry.standing] else 0)
        color = theme.heading if entry.standing in UNDER_WAY else theme.faint
        ui.text(translate(entry.label), name, 18, color, "bold")
        color = theme.warning if entry.standing == "failed" else self.style.good
        ui.text(translate(STANDINGS[entry.standing]), standing, 15, color, align="right")

    def _draw_story(self, ui: Ui, entry: LogEntry, room: Rect) -> None:
        width = room.width - BULLET_WIDTH
        told = ui.wrap(translate(entry.description), width, 17)
        rows: list[tuple[Line, Step | None]] = [(Line(text, size=17), None) for text in (*told, "")]
        for step in entry.steps:
            color = ui.theme.faint if step.is_met else BRIGHT
            lines = ui.wrap(step_text(step), width - BULLET_WIDTH, 17)
            rows += [(Line(text, color, 17), step) for text in lines]
        for index, rect in scrolled_rows(ui, room, len(rows), LINE_HEIGHT, key=entry.name):
            line, owner = rows[index]
            if owner is not None:
                bullet, rect = rect.cut_left(BULLET_WIDTH)
                if owner is not rows[index - 1][1]:
                    self._draw_bullet(ui, owner, bullet.moved(-4, 0))
            ui.text(line.text, rect, line.size, line.color)

    def _draw_bullet(self, ui: Ui, step: Step, rect: Rect) -> None:
        if step.is_met:
            glyph(ui, TICK_MARK, rect.centred(13, 13), self.style.good)
        else:
            glyph(ui, DIAMOND, rect.centred(9, 9), ui.theme.heading)


@plugin.screen("quest-tracker")
class QuestTracker(HudPart):
    order = 16
    is_shared = is_retained = True

    def __init__(self, play: PlayScene) -> None:
        super().__init__(play)
        self.entries: list[LogEntry] = []
        self.bottom = 0.0
        """Where it ended when last drawn, for any part that goes below it."""
        self._changes = self.reader(QuestChanged)
        self._glowing: dict[str, float] = {}
        self._reading = Interval(0.25)

    def update(self, seconds: float) -> None:
        self._glowing = {name: left - seconds for name, left in self._glowing.items() if left > 0}
        self._glowing |= {event.quest: GLOWING_SECONDS for event in self._changes.read()}
        if self._reading.elapse(seconds):
            under_way = [one for one in quest_log(self.world) if one.standing in UNDER_WAY]
            under_way.sort(key=lambda one: bool(one.wards) or one.seconds_left is not None)
            self.entries = under_way[-TRACKED_QUESTS:]

    def draw(self, ui: Ui) -> None:
        if is_corner_covered(self.play):
            return
        corner = minimap_rect(ui)
        top = self.bottom = corner.bottom + MARGIN
        if ui.is_cramped and any(self.call_hooks("replaces-tracker", self.world)):
            return
        entries = self.entries[::-1] if ui.is_cramped else self.entries  # The last matters most.
        for entry in entries:
            steps = [step for step in entry.steps if not step.is_met]
            steps = steps[: 1 if ui.is_cramped else TRACKED_STEPS]
            lines = [
                line for step in steps for line in ui.wrap(step_text(step), corner.width - 16, 15)
            ]
            wards = list(filter(is_living, entry.wards))[:TRACKED_STEPS]
            height = (len(lines) + 1) * TRACKER_LINE + len(wards) * WARD_LINE + 12
            box = Rect(corner.x, top, corner.width, height)
            if entry is not entries[0] and box.bottom > above_orbs(ui, self.style).bottom:
                break
            ui.fill(box, BLACK, 0.68)
            if glow := max(self._glowing.get(entry.name, 0), 0):
                ui.fill(box, ui.theme.heading, 0.3 * glow / GLOWING_SECONDS)
            heading, rest = box.inset(8, 5).cut_top(TRACKER_LINE + 2)
            if entry.seconds_left is not None:
                clock, heading = heading.cut_right(44)
                urgency = ui.theme.warning if entry.seconds_left < HURRY_SECONDS else BRIGHT
                ui.text(_countdown(entry.seconds_left), clock, 17, urgency, "bold", "right")
            ui.text(translate(entry.label), heading, 16, ui.theme.heading, "bold")
            for ward in wards:
                bar, rest = rest.cut_bottom(WARD_LINE)
                ui.fill(bar.inset(0, 2), BLACK, 0.8)
                left = bar.inset(1, 3).cut_left((bar.width - 2) * ward[Health].share)[0]
                ui.fill(left, self.style.good)
            color = self.style.good if entry.standing == "ready" else None
            for line, row in zip(lines, rest.rows(TRACKER_LINE), strict=False):
                ui.text(line, row, 15, color)
            top = box.bottom + 4
        self.bottom = top


@plugin.hook("notices")
def quest_notices() -> dict[type[Event], Callable[..., None]]:
    def post(part: NoticeList, event: QuestChanged) -> None:
        row = part.world.table(Quest).get(event.quest)  # A reload may have removed it.
        if row and event.change in QUEST_NEWS:
            text = translate(QUEST_NEWS[event.change], quest=label_of(row))
            part.notices.post((Quest, event.quest), text, part.style.experience)

    return {QuestChanged: post}
