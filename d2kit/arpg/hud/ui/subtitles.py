"""Subtitles: who said what, and the sounds that matter, for a player who has turned them on."""

from d2kit.arpg.hud.ui.base import BRIGHT, HudPart
from d2kit.arpg.hud.ui.layout import above_bar
from d2kit.arpg.hud.ui.messages import NOTICE_WIDTH, Messages, draw_centred, is_spoken
from d2kit.arpg.hud.ui.wording import name_of
from d2kit.engine.api import Notice, Plugin
from d2kit.engine.sounds import Sound, SoundAsked
from d2kit.spatial.sky.weather import current_weather, last_lightning
from d2kit.view.scenes.play import PlayScene
from d2kit.view.widgets import Ui, translate

plugin = Plugin("hud")

CAPTION_SECONDS = 2.5
OFF_SCREEN_SHARE = 0.3
"""A sound this share of the window's width from its middle is marked as coming from that side."""


@plugin.screen("subtitles")
class Subtitles(HudPart):
    order = 17
    is_shared = is_retained = True

    def __init__(self, play: PlayScene) -> None:
        super().__init__(play)
        self._events = self.reader(Notice, SoundAsked)
        self.lines = Messages(3)
        self._last_flash = self.world.time

    def update(self, seconds: float) -> None:
        self.lines.age(seconds)
        events = [*self._events.read(), *self._thunder()]
        for event in events if self.play.app.settings.subtitles else ():
            if isinstance(event, SoundAsked):
                self._caption(event)
            elif is_spoken(event):
                parts = name_of(self.world, event.about), translate(event.text)
                self.lines.post(event.about, ": ".join(filter(None, parts)))

    def _thunder(self) -> list[SoundAsked]:
        """The thunder of a new flash. The view plays it unasked, so no event tells of it."""
        weather = current_weather(self.world)
        flash = last_lightning(self.world, weather) if weather else None
        if not weather or not flash or flash.time <= self._last_flash:
            return []
        self._last_flash = flash.time
        return [SoundAsked(weather.thunder)]

    def _caption(self, event: SoundAsked) -> None:
        row, here = self.world.table(Sound).get(event.name), self.hero.position
        if row and row.caption and here.distance_to(event.at or here) < row.reach:
            across = self.play.stage.to_screen(event.at or here)[0] / self.play.app.window.width
            left = "< " if across < 0.5 - OFF_SCREEN_SHARE else ""
            right = " >" if across > 0.5 + OFF_SCREEN_SHARE else ""
            text, color = f"{left}[{translate(row.caption)}]{right}", self.play.app.ui.theme.text
            self.lines.post(row.caption, text, color, CAPTION_SECONDS)

    def draw(self, ui: Ui) -> None:
        lines = sum(len(ui.wrap(one.text, NOTICE_WIDTH, 19)) for one in self.lines)
        top = above_bar(ui, self.style, 76, 0).y - 27 * lines
        for message in self.lines:
            top = draw_centred(ui, message, top, message.color or BRIGHT)
