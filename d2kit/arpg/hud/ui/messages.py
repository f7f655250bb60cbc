"""Timed messages: notices, refusals, speech bubbles and the area's name."""

from collections import ChainMap
from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from itertools import chain, islice

from d2kit.arpg.hud.ui.base import BLACK, BRIGHT, HudPart, fade
from d2kit.arpg.hud.ui.drawing import shadow
from d2kit.arpg.hud.ui.layout import MARGIN, above_bar, side_rect, top_centre
from d2kit.arpg.hud.ui.panels import open_panels
from d2kit.core import Entity, Position
from d2kit.engine.api import Notice, Plugin
from d2kit.engine.players import Refused
from d2kit.engine.run import Player
from d2kit.spatial.api import current_level
from d2kit.view.scenes.play import PlayScene
from d2kit.view.widgets import Rect, Ui, translate
from d2kit.view.wording import label_of

plugin = Plugin("hud")

SECONDS_A_LETTER = 0.055
SHORTEST_SECONDS = 3.0
REFUSAL_SECONDS = 1.8
BANNER_SECONDS = 4.0
BANNER_TOP, BANNER_SIZE = 68, (640, 76)
CRAMPED_BANNER_TOP = 40
NOTICE_WIDTH, CRAMPED_NOTICES = 520, 2
SPEECH_WIDTH = 260
LINE_HEIGHT = 22


@dataclass
class Message:
    text: str
    color: int | None
    seconds_left: float


class Messages:
    """The newest few messages. One that is posted again under its key starts afresh."""

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self.shown: dict[Hashable, Message] = {}

    def post(self, key: Hashable, text: str, color: int | None = None, seconds: float = 0) -> None:
        self.shown.pop(key, None)
        reading = SHORTEST_SECONDS + len(text) * SECONDS_A_LETTER
        self.shown[key] = Message(text, color, seconds or reading)
        self.shown = dict(list(self.shown.items())[-self._limit :])

    def age(self, seconds: float, count: int | None = None) -> None:
        """Let time pass for the first so many, or for all. The others wait their turn."""
        for message in islice(self, count):
            message.seconds_left -= seconds
        self.shown = {key: one for key, one in self.shown.items() if one.seconds_left > 0}

    def __iter__(self) -> Iterator[Message]:
        return iter(self.shown.values())


@plugin.screen("notices")
class NoticeList(HudPart):
    """Notices and refusals. A `notices` hook maps more events to functions that post them."""

    order = 50  # Above the panels, since a refusal is often about what was done in one.
    is_shared = is_retained = True

    def __init__(self, play: PlayScene) -> None:
        super().__init__(play)
        self._posters = ChainMap(*self.call_hooks("notices"))
        self._events = self.reader(Notice, Refused, *self._posters)
        self.notices, self.refusals = Messages(4), Messages(1)

    def update(self, seconds: float) -> None:
        self.notices.age(seconds, self._room_for_notices())
        self.refusals.age(seconds)
        seated = [one[Player].number for one in self.play.couch.heroes]
        for event in self._events.read():
            if isinstance(event, Notice) and not is_spoken(event):
                self.notices.post(event.text, translate(event.text))
            elif post := self._posters.get(type(event)):
                post(self, event)
            elif isinstance(event, Refused) and event.player in seated:
                if event.reason not in self.refusals.shown:
                    self.play.app.ui.play_sound("refusal")
                self.refusals.post(event.reason, translate(event.reason), seconds=REFUSAL_SECONDS)

    def draw(self, ui: Ui) -> None:
        if self._is_crowded_out():
            self._draw_below_panel(ui)
            return
        top: float = BANNER_TOP if ui.is_cramped else BANNER_TOP + BANNER_SIZE[1] + 4
        for message in islice(self.notices, self._room_for_notices()):
            top = draw_centred(ui, message, top, message.color or BRIGHT) + 4
        for message in self.refusals:
            draw_centred(ui, message, above_bar(ui, self.style, 44, 26).y, ui.theme.warning)

    def _room_for_notices(self) -> int | None:
        """How many may show at once, if not all."""
        if self._is_crowded_out():
            return 1
        if not (self.notices.shown and self.play.app.ui.is_cramped):
            return None
        banner = self.play.parts.get("area-banner")
        return 0 if isinstance(banner, AreaBanner) and banner.opacity else CRAMPED_NOTICES

    def _is_crowded_out(self) -> bool:
        """Whether a panel lies where notices go. They then take turns beneath it."""
        if not (self.notices.shown or self.refusals.shown) or self.play.couch.seats[1:]:
            return False
        ui = self.play.app.ui
        return any(one.side == "both" or ui.is_cramped for one in open_panels(self.play))

    def _draw_below_panel(self, ui: Ui) -> None:
        message = next(chain(self.refusals, self.notices))
        color = ui.theme.warning if self.refusals.shown else message.color or BRIGHT
        height = len(ui.wrap(message.text, NOTICE_WIDTH, 19)) * 25
        top = min(side_rect(ui, self.style, "both").bottom + 4, ui.bounds.height - height)
        draw_centred(ui, message, top, color, shade=1)


def draw_centred(ui: Ui, message: Message, top: float, color: int, shade: float = 0.7) -> float:
    """Draw a message, and return its bottom edge."""
    lines, opacity = ui.wrap(message.text, NOTICE_WIDTH, 19), fade(message.seconds_left)
    width = max((ui.text_width(line, 19) for line in lines), default=0)
    rect = Rect((ui.bounds.width - NOTICE_WIDTH) / 2, top, NOTICE_WIDTH, len(lines) * 25)
    # In steps, since each size is painted and kept.
    shadow(ui, rect.centred((width // 40 + 4) * 50, rect.height + 4), shade * opacity)
    ui.paragraph(message.text, rect, 19, color, align="center", opacity=opacity)
    return rect.bottom + 2


def is_spoken(notice: Notice) -> bool:
    """Whether it gets a speech bubble, which needs a speaker that is still on the map."""
    return notice.about is not None and notice.about.has(Position)


@plugin.screen("speech")
class Speech(HudPart):
    order = 11
    is_shared = True

    def __init__(self, play: PlayScene) -> None:
        super().__init__(play)
        self._events = self.reader(Notice)
        self.lines = Messages(8)

    def update(self, seconds: float) -> None:
        self.lines.age(seconds)
        for event in filter(is_spoken, self._events.read()):
            self.lines.post(event.about, translate(event.text))

    def draw(self, ui: Ui) -> None:
        for speaker, message in self.lines.shown.items():
            if isinstance(speaker, Entity) and speaker.has(Position):
                self._draw_words(ui, message, self.over_head(ui, speaker))

    def _draw_words(self, ui: Ui, message: Message, head: Rect) -> None:
        lines = ui.wrap(message.text, SPEECH_WIDTH, 17, "italic")
        opacity = fade(message.seconds_left)
        width = max((ui.text_width(line, 17, "italic") for line in lines), default=0) + 20
        height = len(lines) * LINE_HEIGHT + 10
        box = Rect(head.x - width / 2, head.y - height - 30, width, height)
        box = box.kept_within(ui.bounds.inset(MARGIN, MARGIN if ui.is_cramped else 80))
        ui.fill(box, BLACK, 0.75 * opacity)
        ui.outline(box, ui.theme.faint, 0.5 * opacity)
        for line, row in zip(lines, box.inset(0, 5).rows(LINE_HEIGHT), strict=False):
            ui.text(line, row, 17, BRIGHT, "italic", "center", opacity)


@plugin.screen("area-banner")
class AreaBanner(HudPart):
    order = 14
    is_shared = is_retained = outlives_rewinds = True
    _area = "", 0
    _age = 0.0

    def update(self, seconds: float) -> None:
        area = current_level(self.world).key
        # An area's first frame is a long one, and must not use up the banner's time.
        self._age = self._age + min(seconds, 0.1) if area == self._area else 0
        self._area = area

    @property
    def opacity(self) -> float:
        return min(fade(self._age), fade(BANNER_SECONDS - self._age))

    def draw(self, ui: Ui) -> None:
        if not (opacity := self.opacity):
            return
        area = current_level(self.world).area
        band = top_centre(ui, CRAMPED_BANNER_TOP if ui.is_cramped else BANNER_TOP, *BANNER_SIZE)
        name, rest = band.cut_top(46)
        shadow(ui, band, 0.55 * opacity)
        ui.text(label_of(area), name.moved(0, 3), 34, ui.theme.heading, "bold", "center", opacity)
        ui.picture("divider", rest.moved(0, -12).centred(256, 12), opacity=opacity)
        level = "  ·  ".join(filter(None, self.call_hooks("area-note", self.world)))
        note = translate("A safe place") if area.safe else level
        ui.text(note, rest.moved(0, 3), 15, ui.theme.text, "italic", "center", opacity)
