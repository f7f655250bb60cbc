"""Shows a cutscene's shots: the letterbox, the camera, fades, titles and lines."""

import math
from typing import Any

from d2kit.arpg.hud.ui.base import BLACK, BRIGHT, HudPart
from d2kit.arpg.hud.ui.drawing import shadow
from d2kit.arpg.hud.ui.wording import name_of
from d2kit.arpg.story.cast import character_named, place_named, portrait_of
from d2kit.arpg.story.cutscenes import Cutscene, Shot
from d2kit.arpg.story.performances import Performance, SkipCutscene, performance_in
from d2kit.arpg.story.ui.dialogue import draw_portrait
from d2kit.core import Point
from d2kit.engine.api import Player, Plugin
from d2kit.view.scenes.play import PlayScene
from d2kit.view.widgets import Rect, Ui, translate
from d2kit.view.widgets.canvas import LINE_SPACING

plugin = Plugin("story")

TOP_BAR, BOTTOM_BAR = 56, 124
PORTRAIT_SIZE, TEXT_WIDTH, TEXT_SIZE, GAP = 150, 720, 22, 18
CRAMPED_TOP_BAR, CRAMPED_BOTTOM_BAR, CRAMPED_PORTRAIT_SIZE = 26, 76, 72
NAME_HEIGHT, PADDING = 28, 8
BAR_SECONDS, FADE_SECONDS, TITLE_SECONDS = 0.35, 0.7, 0.5
CAMERA_LAG_SECONDS = 0.35
RETURN_SECONDS = 1.2
"""How long after a cutscene the camera is back with the hero."""
DEAF_SECONDS = 0.7
"""A press this soon after a cutscene begins was meant for the fight."""


def _towards(value: float, goal: float, step: float) -> float:
    return value + min(max(goal - value, -step), step)


def _text_room(ui: Ui, bar: Rect) -> Rect:
    """The part of the bottom bar that the portrait leaves."""
    if ui.is_cramped:
        return bar.inset(PADDING, 0).cut_left(CRAMPED_PORTRAIT_SIZE + PADDING)[1]
    return bar.centred(min(TEXT_WIDTH, bar.width - 2 * (PORTRAIT_SIZE + 2 * GAP)), bar.height)


@plugin.screen("cutscene-shots")
class ShotView(HudPart):
    order = 72  # Over the panels and hints, and under the chat and the console.
    is_shared = True

    def __init__(self, play: PlayScene) -> None:
        super().__init__(play)
        self._now: Performance | None = None
        self._shots: tuple[Shot, ...] = ()
        """Those that have begun."""
        self._age = self._shot_age = self._bars = self._fade = self._pull = 0.0
        self._look_at, self._zoom = Point(0.0, 0.0), 1.0
        self._music = ""

    @property
    def is_exclusive(self) -> bool:
        return self._now is not None

    def update(self, seconds: float) -> None:
        if self.play.app.ui.is_resting and not (
            self._now or self._bars or self._fade or self._pull
        ):
            return
        now = self._now = performance_in(self.world)
        row = self.world.table(Cutscene).get(now.name) if now else None
        shots = row.shots[: now.shot + 1] if now and row else ()
        shots = tuple(one for at, one in enumerate(shots) if now and at not in now.left_out)
        if now and not self._age and self.play.is_played:
            self.play.couch.call_parts("release_input")
        self._age = self._age + seconds if now else 0.0
        self._shot_age = self._shot_age + seconds if len(shots) == len(self._shots) else 0.0
        self._shots = shots
        self._bars = _towards(self._bars, bool(now), seconds / BAR_SECONDS)
        self._fade = _towards(self._fade, self._latest("fade", 0), seconds / FADE_SECONDS)
        self._change_music(row.music if row else "")
        self._move_camera(seconds)
        if now and self.play.is_on_top and self.play.is_played:
            self._take_votes(now)

    def _latest(self, option: str, default: Any) -> Any:
        given = (getattr(shot, option) for shot in reversed(self._shots))
        return next((value for value in given if value not in (None, "")), default)

    def _change_music(self, music: str) -> None:
        if music != self._music:
            self._music = music
            if music:
                self.play.app.mixer.play_music(music)
            else:
                self.play.restart_sound()

    def _move_camera(self, seconds: float) -> None:
        viewpoint, now = self.play.stage.viewpoint, self._now
        if not self._pull:
            self._look_at, self._zoom = viewpoint.focus, 1.0
        self._pull = 1.0 if now else _towards(self._pull, 0, seconds / RETURN_SECONDS)
        if not now and self.play.darkness:  # The heroes have gone to another area.
            self._pull = self._fade = 0.0
        if now:
            goal = place_named(now.context(self.world), self._latest("camera", "hero"))
            share = 1 if self._fade == 1 else 1 - math.exp(-seconds / CAMERA_LAG_SECONDS)
            self._look_at = self._look_at.moved(
                (goal or self._look_at).moved(self._look_at, -1), share
            )
            self._zoom += (self._latest("zoom", 1.0) - self._zoom) * share
        viewpoint.diversion = (self._look_at, self._zoom, self._pull**3) if self._pull else None

    def _take_votes(self, now: Performance) -> None:
        for seat in self.play.couch.seats:
            inputs = seat.inputs
            if inputs.take("pause"):
                self.play.pause()
            elif self._age > DEAF_SECONDS and inputs.take("skip"):
                self.play.send(SkipCutscene(self.play.player))
            elif self._age > DEAF_SECONDS and (inputs.take("confirm") or inputs.take("primary")):
                self.play.send(SkipCutscene(self.play.player, now.shot))
            inputs.take_all()

    def draw(self, ui: Ui) -> None:
        if self._fade:
            ui.fill(ui.bounds, BLACK, self._fade)
        if not self._bars:
            return
        top = ui.bounds.cut_top((CRAMPED_TOP_BAR if ui.is_cramped else TOP_BAR) * self._bars)[0]
        bottom = ui.bounds.cut_bottom(self._bottom_height(ui) * self._bars)[0]
        ui.fill(top, BLACK)
        ui.fill(bottom, BLACK)
        if self._now and self._shots and self._bars == 1:
            self._draw_hint(ui, self._now, top.inset(GAP, 0))
            self._draw_title(ui, self._shots[-1], bottom)
            self._draw_line(ui, self._now, self._shots[-1], bottom)

    def _bottom_height(self, ui: Ui) -> float:
        """On a cramped screen, the bar is only as tall as its line needs."""
        if not ui.is_cramped:
            return BOTTOM_BAR
        line = translate(self._shots[-1].line) if self._shots else ""
        lines = ui.wrap(line, _text_room(ui, ui.bounds).width, TEXT_SIZE)
        needed = len(lines) * TEXT_SIZE * LINE_SPACING + NAME_HEIGHT + PADDING
        return max(needed, CRAMPED_BOTTOM_BAR)

    def _draw_hint(self, ui: Ui, now: Performance, bar: Rect) -> None:
        label = self.play.inputs.label
        hint = translate("{go} Continue     {skip} Skip", go=label("confirm"), skip=label("skip"))
        if self.hero[Player].couch in now.skipping:
            hint = translate("Waiting for the others to skip")
        elif now.skipping:
            hint = translate("Another player would skip this: {skip}", skip=label("skip"))
        if self.play.is_played:
            ui.text(hint, bar, 15, ui.theme.faint, align="right")

    def _draw_title(self, ui: Ui, shot: Shot, bar: Rect) -> None:
        if shot.title:
            opacity = min(self._shot_age / TITLE_SECONDS, 1)
            band = bar.moved(0, -bar.height).centred(min(760, bar.width), 72)
            shadow(ui, band, 0.6 * opacity)
            ui.text(translate(shot.title), band, 42, ui.theme.heading, "bold", "center", opacity)
            ui.picture("divider", band.moved(0, 30).centred(320, 12), opacity=opacity)

    def _draw_line(self, ui: Ui, now: Performance, shot: Shot, bar: Rect) -> None:
        if not shot.line:
            return
        speaker = character_named(now.context(self.world), shot.by) if shot.by else None
        room = _text_room(ui, bar)
        name, words = room.inset(0, PADDING / 2 if ui.is_cramped else PADDING).cut_top(NAME_HEIGHT)
        if speaker is None:
            words = ui.bounds.centred(words.width, words.height) if self._fade == 1 else words
            ui.paragraph(translate(shot.line), words, TEXT_SIZE, BRIGHT, "italic", align="center")
            return
        ui.text(name_of(self.world, speaker), name, 19, ui.theme.heading, "bold")
        ui.paragraph(translate(shot.line), words, TEXT_SIZE, BRIGHT)
        if portrait := portrait_of(speaker):
            side, gap = (CRAMPED_PORTRAIT_SIZE, PADDING) if ui.is_cramped else (PORTRAIT_SIZE, GAP)
            corner = room.x - side - gap, bar.bottom - side - gap
            draw_portrait(ui, portrait, Rect(*corner, side, side))

    def close(self) -> None:
        super().close()
        self.play.stage.viewpoint.diversion = None
