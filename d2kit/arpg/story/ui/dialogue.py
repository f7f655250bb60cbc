"""Conversations, and the mark over those who have something new to say."""

import math

from d2kit.arpg.hud.ui.base import BLACK, BRIGHT, HudPart, Interval
from d2kit.arpg.hud.ui.drawing import Glyph, glyph
from d2kit.arpg.hud.ui.layout import MARGIN, side_rect, takes_turns
from d2kit.arpg.hud.ui.panels import frame_height
from d2kit.arpg.hud.ui.wording import name_of
from d2kit.arpg.meetings.meetings import TALK, meeting_of
from d2kit.arpg.meetings.ui.panel import MeetingPanel
from d2kit.arpg.story.dialogue import (
    Choose,
    Conversation,
    Reply,
    conversation,
    dialogue_of,
    has_news,
)
from d2kit.core import Entity, Position
from d2kit.engine.api import Plugin
from d2kit.spatial.api import Usable
from d2kit.view.scenes.play import PlayScene
from d2kit.view.stage.fog import is_explored
from d2kit.view.widgets import Rect, Ui, scrolled_rows, translatable, translate, was_clicked

plugin = Plugin("story")

TEXT_SIZE, LINE_HEIGHT = 18, 24
REPLY_SIZE, REPLY_LINE, REPLY_PADDING = 17, 21, 12
NUMBER_WIDTH = 30
TEXT_MARGIN = 42
GAP = 14
PORTRAIT_SIZE, CRAMPED_PORTRAIT_SIZE = 130, 90
FAREWELL = Reply(translatable("Farewell."), is_new=False, leaves=True)
NEWS_REACH = 16
EXCLAMATION: Glyph = (
    ((2, 0), (14, 0), (11, 10), (5, 10)),
    ((8, 11.2), (13, 13.6), (8, 16), (3, 13.6)),
)


@plugin.screen("dialogue")
class DialoguePanel(MeetingPanel):
    order = 39.7
    kind = TALK

    def heading(self) -> str:
        talk = conversation(self.world, self.hero)
        if talk is not None and talk.speaker:
            return translate(talk.speaker)
        return name_of(self.world, talk.host) if talk is not None and talk.host else ""

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.is_open and (talk := conversation(self.world, self.hero)):
            for index in range(len(_replies(talk))):
                if self.play.inputs.take_button(str(index + 1)):
                    self._answer(talk, index)

    def draw(self, ui: Ui) -> None:
        """Draw the panel, only as tall as its text."""
        talk = conversation(self.world, self.hero)
        if not self.is_open or self.is_waiting or talk is None:
            return
        rect, side = side_rect(ui, self.style, self.side), PORTRAIT_SIZE
        if talk.portrait and takes_turns(ui):
            side = CRAMPED_PORTRAIT_SIZE
            rect = rect._replace(x=MARGIN, width=ui.bounds.width - 2 * MARGIN - side)
        width = rect.width - 2 * TEXT_MARGIN
        speech = ui.wrap("\n\n".join(map(translate, talk.lines)), width, TEXT_SIZE)
        texts = (translate(reply.text) for reply in _replies(talk))
        replies = [ui.wrap(text, width - NUMBER_WIDTH, REPLY_SIZE) for text in texts]
        pitch = max(map(len, replies)) * REPLY_LINE + REPLY_PADDING
        wanted = frame_height(ui) + len(speech) * LINE_HEIGHT + GAP + len(replies) * pitch + 1
        frame = rect.centred(rect.width, min(wanted, rect.height))
        if talk.portrait:
            # Above the panel or by its top, since the speaker stands by its foot.
            has_room = frame.y >= side
            corner = (frame.x, frame.y - side) if has_room else (frame.right, frame.y)
            draw_portrait(ui, talk.portrait, Rect(*corner, side, side))
        room = self.draw_frame(ui, frame)
        spare = max(room.height - GAP - len(speech) * LINE_HEIGHT, room.height / 2)
        below, above = room.cut_bottom(min(len(replies) * pitch + 1, spare))
        for index, row in scrolled_rows(
            ui, above.inset(8, 0), len(speech), LINE_HEIGHT, key=speech
        ):
            ui.text(speech[index], row, TEXT_SIZE, BRIGHT)
        for index, row in scrolled_rows(ui, below, len(replies), pitch, key=speech):
            self._draw_reply(ui, talk, index, replies[index], row.inset(0, 2))

    def _draw_reply(
        self, ui: Ui, talk: Conversation, index: int, lines: tuple[str, ...], rect: Rect
    ) -> None:
        touch, theme = ui.region(rect, ("reply", index), default=True), ui.theme
        ui.fill(rect, theme.heading if touch.hovered else BLACK, 0.2 if touch.hovered else 0.4)
        if touch.hovered:
            ui.outline(rect, theme.heading, 0.8)
        number, rest = rect.cut_left(NUMBER_WIDTH)
        if ui.inputs.device != "pad":
            ui.text(str(index + 1), number, 15, theme.faint, "bold", "center")
        reply = _replies(talk)[index]
        color = theme.heading if reply.is_new and not reply.leaves else theme.text
        rows = rest.centred(rest.width, len(lines) * REPLY_LINE).rows(REPLY_LINE)
        for line, row in zip(lines, rows, strict=False):
            ui.text(line, row, REPLY_SIZE, BRIGHT if touch.hovered else color)
        if was_clicked(ui, touch):
            self._answer(talk, index)

    def _answer(self, talk: Conversation, index: int) -> None:
        self.play.app.ui.focus_on(("reply", 0))
        if index < len(talk.replies):
            self.play.send(Choose(self.play.player, index))
        else:
            self.hide()


def draw_portrait(ui: Ui, picture: str, rect: Rect) -> None:
    ui.picture("tooltip", rect)
    ui.picture(picture, ui.fitted(picture, rect.inset(5)))


def _replies(talk: Conversation) -> tuple[Reply, ...]:
    """Return the replies, with a farewell if none of them leaves."""
    return talk.replies if any(one.leaves for one in talk.replies) else (*talk.replies, FAREWELL)


@plugin.screen("news")
class NewsMarkers(HudPart):
    order = 9
    is_shared = True

    def __init__(self, play: PlayScene) -> None:
        super().__init__(play)
        self.speakers: list[Entity] = []
        self._looking = Interval(0.4)

    def update(self, seconds: float) -> None:
        if self._looking.elapse(seconds):
            world, hero = self.world, self.hero
            near = world.within(hero.position, NEWS_REACH, Usable)
            speakers = (one for one in near if has_news(world, one, hero))
            self.speakers = [one for one in speakers if is_explored(world, one.position)]

    def draw(self, ui: Ui) -> None:
        talk = meeting_of(self.hero, TALK)
        for speaker in self.speakers:
            if speaker.has(Position) and not (talk and talk.host == speaker):
                rise = 48 + 3 * math.sin(3 * ui.seconds)
                mark = self.over_head(ui, speaker).moved(0, -rise).centred(14, 28)
                glyph(ui, EXCLAMATION, mark.inset(-2), BLACK, 0.8)
                glyph(ui, EXCLAMATION, mark, self.style.experience)


@plugin.hook("use-cursor")
def talk_cursor(thing: Entity) -> str:
    return "talk" if dialogue_of(thing) else ""
