"""The other players: their frames, their names overhead, and the places that they point out."""

import math
from itertools import pairwise

from d2kit.arpg.combat.health import Corpse, Health, can_revive
from d2kit.arpg.hud.ui.base import BLACK, HudPart, fade
from d2kit.arpg.hud.ui.layout import MARGIN, above_orbs, frame_width
from d2kit.arpg.hud.ui.panels import open_panels
from d2kit.arpg.progression.experience import level_of
from d2kit.core import Entity, Point
from d2kit.engine.api import Plugin, heroes, party
from d2kit.spatial.api import PingSpot, SpotPinged
from d2kit.view.scenes.messages import player_color, player_name
from d2kit.view.scenes.play import PlayScene
from d2kit.view.scenes.run_text import row_label
from d2kit.view.widgets import Rect, Ui, bar, translate

plugin = Plugin("hero")

FRAME_HEIGHT, FRAME_GAP, FRAMES_TOP = 44, 4, 56
NAME_SIZE, NAME_HEIGHT = 15, 19
RING_STEPS = 24
PING_SECONDS, PING_SIZE, PINGS_A_SECOND = 5.0, 46, 1.4


@plugin.screen("party")
class PartyFrames(HudPart):
    """A frame for each player at another screen."""

    order = 15
    is_shared = is_retained = True

    def draw(self, ui: Ui) -> None:
        others = [one for one in party(self.world) if one not in self.play.couch.heroes]
        if others and all(one.side == "right" for one in open_panels(self.play)):
            pitch = (above_orbs(ui, self.style).height - FRAMES_TOP) / len(others)
            height = min(FRAME_HEIGHT, pitch - FRAME_GAP)
            places = Rect(MARGIN, FRAMES_TOP, frame_width(ui), 0).rows(height, FRAME_GAP)
            for entity, place in zip(others, places, strict=False):
                self._draw_frame(ui, entity, place)

    def _draw_frame(self, ui: Ui, entity: Entity, place: Rect) -> None:
        world, health = self.world, entity.get(Health)
        ui.fill(place, BLACK, 0.6)
        ui.fill(place._replace(width=3), player_color(entity))
        line, gauge = place.inset(9, 3).cut_top(place.height / 2)
        note = translate("Level {level}", level=level_of(entity))
        if health and health.dead:
            note = translate("Fallen")
        elif not world.is_here(entity):
            note = row_label(world.content, "areas", world.areas.of(entity))
        name, rest = line.cut_left(min(ui.text_width(player_name(entity), 16, "bold"), 90) + 6)
        ui.text(player_name(entity), name, 16, player_color(entity), "bold")
        ui.text(note, rest, 13, ui.theme.faint, align="right")
        bar(ui, gauge.inset(0, 1), health.share if health else 1, self.style.life)


@plugin.screen("player-names")
class PlayerNames(HudPart):
    order = 9
    is_shared = True

    def draw(self, ui: Ui) -> None:
        shares_screen = len(self.play.couch.heroes) > 1
        for entity in heroes(self.world):
            if entity == self.hero and not shares_screen:
                continue
            text, head = player_name(entity), self.over_head(ui, entity)
            if entity.has(Corpse):
                if can_revive(self.world, entity):
                    text = translate("Raise {name}", name=text)
                head = Rect(*ui.from_window(*self.play.stage.to_screen(entity.position, 0.6)), 0, 0)
            tag = head.moved(0, -NAME_HEIGHT * 0.7)
            tag = tag.centred(ui.text_width(text, NAME_SIZE, "bold") + 12, NAME_HEIGHT)
            if ui.bounds.overlaps(tag):
                ui.fill(tag, BLACK, 0.5)
                ui.text(text, tag, NAME_SIZE, player_color(entity), "bold", "center")


@plugin.screen("pings")
class Pings(HudPart):
    """Each player's latest ping. One that is out of view stays at the edge of the screen."""

    order = 16
    is_shared = True

    def __init__(self, play: PlayScene) -> None:
        super().__init__(play)
        self.shown: dict[Entity, tuple[Point, float]] = {}
        """Where it is, and its age."""
        self._events, self._area = self.reader(SpotPinged), self.world.area

    def take_input(self) -> None:
        play = self.play
        if play.session.is_networked and play.inputs.take("ping"):
            point = play.stage.to_world(*play.inputs.pointer)
            self.shown[self.hero] = point, 0.0
            play.send(PingSpot(play.player, point))

    def update(self, seconds: float) -> None:
        kept = self.shown.items() if self._area == self.world.area else ()
        self._area = self.world.area
        self.shown = {one: (at, age + seconds) for one, (at, age) in kept if age < PING_SECONDS}
        for event in self._events.read():
            if event.hero != self.hero:
                self.shown[event.hero] = event.point, 0.0
                self.play.app.ui.play_sound("click")

    def draw(self, ui: Ui) -> None:
        room = ui.bounds.cut_bottom(self.style.bar[1])[1].inset(PING_SIZE)
        for entity, (point, age) in self.shown.items():
            if not entity.alive:
                continue
            spot = Rect(*ui.from_window(*self.play.stage.to_screen(point)), 0, 0).kept_within(room)
            color, opacity = player_color(entity), fade(PING_SECONDS - age)
            swell, _ = math.modf(age * PINGS_A_SECOND)
            _ring(ui, spot, PING_SIZE * (0.3 + swell), color, opacity * (1 - swell))
            _ring(ui, spot, PING_SIZE * 0.3, color, opacity)
            label = spot.moved(0, -PING_SIZE * 0.7).centred(0, NAME_HEIGHT)
            ui.text(player_name(entity), label, NAME_SIZE, color, "bold", "center", opacity)


def _ring(ui: Ui, middle: Rect, radius: float, color: int, opacity: float) -> None:
    """A circle on the ground, which is half as tall on screen as it is wide."""
    turns = (math.tau * step / RING_STEPS for step in range(RING_STEPS + 1))
    spots = [(middle.x + radius * math.cos(t), middle.y + radius * math.sin(t) / 2) for t in turns]
    for start, end in pairwise(spots):
        ui.line(start, end, color, opacity, 2.5)
