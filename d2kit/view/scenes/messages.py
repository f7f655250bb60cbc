"""What any game says in play: notices, who has come and gone, chat, and the state of the link."""

from collections import deque
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, cast

from d2kit.core import Entity
from d2kit.data.theme import Control
from d2kit.engine.api import (
    Chatted,
    Content,
    Notice,
    Player,
    PlayerJoined,
    PlayerLeft,
    Plugin,
    Refused,
    SendChat,
)
from d2kit.engine.joining import LONGEST_CHAT
from d2kit.view.scenes.part import Part
from d2kit.view.scenes.play import PlayScene
from d2kit.view.widgets import Rect, Ui, translatable, translate

plugin = Plugin("messages")

NOTICE_SECONDS, CHAT_SECONDS = 3.0, 12.0
CHAT_WIDTH, CHAT_ROWS, CHAT_ABOVE_BOTTOM = 440, 8, 250
CHAT_LEAST_BOTTOM = 220
TOGGLES_DOWN = 0.55
TEXT_SIZE, ROW_HEIGHT, MARGIN = 17, 22, 12
PLAYER_COLORS = (0xFFD166, 0x6EC6FF, 0x8BE08B, 0xFF8FB1, 0xC9A0FF, 0xFFA552, 0x6FE3D6, 0xE8E8E8)


def player_color(hero: Entity) -> int:
    return PLAYER_COLORS[hero[Player].number % len(PLAYER_COLORS)]


@plugin.hook("color-groups")
def player_colors(content: Content) -> Iterator[Sequence[int]]:
    yield PLAYER_COLORS


def player_name(hero: Entity) -> str:
    """It is the player's own text, and is never translated or formatted."""
    return hero[Player].name or translate("Player {number}", number=hero[Player].number + 1)


@plugin.screen("notices")
class NoticeRelay(Part):
    """Shows `(notice ...)` and refusals as notifications, in a game with no HUD of its own."""

    is_shared = is_retained = True

    def __init__(self, play: PlayScene) -> None:
        super().__init__(play)
        self.subscribe(Notice, lambda notice: self._show(notice.text))
        self.subscribe(Refused, self._refuse)

    def _refuse(self, refusal: Refused) -> None:
        if any(refusal.player == one[Player].number for one in self.play.couch.heroes):
            self._show(refusal.reason)

    def _show(self, text: str) -> None:
        self.play.app.notices.tell(translate(text), NOTICE_SECONDS)


class ChatLine(NamedTuple):
    text: str
    color: int
    said_at: float


@plugin.screen("chat")
class Chat(Part):
    order = 75
    least_size = None
    is_shared = is_retained = True

    def __init__(self, play: PlayScene) -> None:
        super().__init__(play)
        self.lines: deque[ChatLine] = deque(maxlen=CHAT_ROWS)
        self.typed: str | None = None
        """What is being written, while something is."""
        self._seconds = 0.0
        self.subscribe(Chatted, lambda said: self._add(said.hero, "{name}: {text}", said.text))
        self.subscribe(
            PlayerJoined, lambda it: self._add(it.hero, translatable("{name} has joined"))
        )
        self.subscribe(PlayerLeft, lambda it: self._add(it.hero, translatable("{name} has left")))

    def update(self, seconds: float) -> None:
        play = self.play
        self._seconds += seconds
        if self.typed is None:
            if play.session.is_networked and play.inputs.take("chat"):
                self.typed = ""
            return
        self.typed = play.app.ui.type_into(self.typed, LONGEST_CHAT)
        if play.inputs.take("confirm"):
            if self.typed.strip():
                play.send(SendChat(play.player, self.typed))
            self.typed = None

    def draw(self, ui: Ui) -> None:
        if self.typed is not None and ui.modal():
            self.typed = None
        since = self._seconds - CHAT_SECONDS if self.typed is None else -1
        rows = [
            (row, line.color)
            for line in self.lines
            if line.said_at > since
            for row in ui.wrap(line.text, CHAT_WIDTH, TEXT_SIZE)
        ][-CHAT_ROWS:]
        if self.typed is not None:
            self.typed = ui.type_into(self.typed, LONGEST_CHAT)
            prompt = ui.wrap(f"> {self.typed}_", CHAT_WIDTH, TEXT_SIZE)
            rows += [(row, ui.theme.heading) for row in prompt]
        top = max(ui.bounds.height - CHAT_ABOVE_BOTTOM, CHAT_LEAST_BOTTOM) - len(rows) * ROW_HEIGHT
        places = Rect(MARGIN, top, 0, 0).rows(ROW_HEIGHT)
        for (text, color), place in zip(rows, places, strict=False):
            ui.fill(place._replace(width=ui.text_width(text, TEXT_SIZE)).inset(-5, 0), 0, 0.6)
            ui.text(text, place, TEXT_SIZE, color)

    def _add(self, hero: Entity, form: str, text: str = "") -> None:
        line = translate(form, name=player_name(hero), text=text)
        self.lines.append(ChatLine(line, player_color(hero), self._seconds))


@plugin.screen("toggles")
class Toggles(Part):
    """Names the actions that are toggled on, so that a hero who stands still is no mystery."""

    order = 30
    is_retained = True
    least_size = None

    def draw(self, ui: Ui) -> None:
        if not ui.inputs.toggled:
            return
        rows = (row for row in self.world.table(Control) if row.name in ui.inputs.toggled)
        places = Rect(ui.bounds.right - MARGIN, ui.bounds.height * TOGGLES_DOWN, 0, 0).rows(
            ROW_HEIGHT
        )
        for row, place in zip(rows, places, strict=False):
            text = f"{ui.inputs.label(row.name)}: {translate(row.label)}"
            ui.fill(place.cut_right(ui.text_width(text, TEXT_SIZE))[0].inset(-5, 0), 0, 0.85)
            ui.text(text, place, TEXT_SIZE, ui.theme.heading, align="right")


@plugin.screen("link")
class LinkStatus(Part):
    order = 85
    least_size = None
    is_shared = is_retained = True

    def draw(self, ui: Ui) -> None:
        if self.play.session.is_guest and cast(Any, self.play.session).is_rejoining:
            box = ui.bounds.centred(460, 56).moved(0, -140)
            ui.picture("tooltip", box)
            text = translate("The host was lost. Trying to join again…")
            ui.text(text, box.inset(14, 0), 21, ui.theme.warning, "bold", "center")
