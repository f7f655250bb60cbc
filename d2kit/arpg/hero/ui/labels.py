"""Names over loot, exits and whatever the pointer is on."""

from itertools import filterfalse
from typing import NamedTuple

from d2kit.arpg.hero.ui.aiming import Aim, cursor_for
from d2kit.arpg.hud.ui.base import BLACK, HudPart, Interval
from d2kit.arpg.hud.ui.layout import above_orbs
from d2kit.arpg.hud.ui.maps import Maps, marked
from d2kit.arpg.hud.ui.placing import free_place
from d2kit.arpg.hud.ui.wording import name_of
from d2kit.arpg.items.ground import Pickup
from d2kit.arpg.items.ui.item_text import item_color, item_name
from d2kit.arpg.items.ui.rarity_marks import MARK_ROOM, draw_rarity_mark, rarity_number
from d2kit.core import Entity, Position
from d2kit.engine.api import Plugin
from d2kit.engine.players import is_for
from d2kit.engine.run import Player
from d2kit.spatial.api import Interact, Sprite
from d2kit.view.scenes.play import PlayScene
from d2kit.view.stage.fog import is_explored
from d2kit.view.widgets import Rect, Ui, translate

plugin = Plugin("hero")

TEXT_SIZE = 15
HEIGHT = 20
MOST_LABELS = 60
LOOT_REACH = 16
SIGN_REACH = 7
SIGN_HEIGHT = 1.5
"""In tiles, for what has no picture: over the head of a hero who stands there."""
LOOKING_SECONDS = 0.15
HOVERED_GROUND = 0x2A3050


class PlacedLabel(NamedTuple):
    text: str
    color: int
    rarity: int
    offset: Rect
    """Its place, from the spot over its entity."""


@plugin.screen("labels")
class Labels(HudPart):
    """Names in the world. One on loot keeps its place, so that none slips from under the pointer.

    They are not regions, which would take every click: only a plain one with no foe beneath.
    """

    order = 10
    is_shared = True

    def __init__(self, play: PlayScene) -> None:
        super().__init__(play)
        self.places: dict[Entity, Rect] = {}
        """Where each label was last drawn."""
        self._labels: dict[Entity, PlacedLabel] = {}
        self._view: object = None
        self._first_seen: dict[Entity, float] = {}
        self._loot: list[Entity] = []
        self._highlighted: set[Entity] = set()
        """The loot whose labels stay, by the hook `is-highlighted`."""
        self._signs: list[Entity] = []
        self.pointed: Entity | None = None
        self._seconds = 0.0
        self._looking = Interval(LOOKING_SECONDS)

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        if self._looking.elapse(seconds):
            self._look_around()
        self.pointed = self._under_pointer()
        if self.pointed and self.play.inputs.take("primary"):
            self.play.send(Interact(self.play.player, self.pointed))

    def draw(self, ui: Ui) -> None:
        here = (one for one in dict.fromkeys(self._wanted()) if one and one.has(Position))
        wanted = list(filterfalse(self.play.stage.figures.is_hidden, here))
        view = ui.bounds, self.play.stage.camera.zoom, self.world.content
        tags, self._view = self._labels if view == self._view else {}, view
        self._labels = {one: tags[one] for one in wanted if one in tags and one.has(Pickup)}
        self.places = {
            one: tag.offset.moved(*self._anchor(ui, one)) for one, tag in self._labels.items()
        }
        for one in wanted:
            if one not in self._labels:
                self._add_label(ui, one)
        for one, place in self.places.items():
            label = self._labels[one]
            is_lit = one in (self.pointed, *self.play.stage.outlined.values())
            ui.fill(place, HOVERED_GROUND if is_lit else BLACK, 0.9 if is_lit else 0.7)
            if is_lit or one in self._highlighted:
                ui.outline(place, label.color, 0.7)
            if label.rarity:
                mark, place = place.cut_left(MARK_ROOM)
                draw_rarity_mark(ui, label.rarity, mark.moved(3, 0), label.color)
            ui.text(label.text, place, TEXT_SIZE, label.color, align="center")
        if self.pointed:
            ui.cursor = cursor_for(self.world, Aim(self.hero.position, thing=self.pointed))

    def _look_around(self) -> None:
        world, here = self.world, self.hero.position
        shown = filterfalse(
            self.play.stage.figures.is_hidden, world.within(here, LOOT_REACH, Pickup)
        )
        near = [one for one in shown if is_for(one, self.hero)][:MOST_LABELS]
        self._loot = [one for one in near if is_explored(world, one.position)]
        self._first_seen = {one: self._first_seen.get(one, self._seconds) for one in self._loot}
        self._highlighted = {
            one for one in self._loot if any(self.call_hooks("is-highlighted", self.play, one))
        }
        named = (one for one, mark in marked(world) if mark.named)
        self._signs = [one for one in named if one.position.distance_to(here) < SIGN_REACH]

    def _wanted(self) -> list[Entity | None]:
        shows_all = any(seat.inputs.held("show-loot") for seat in self.play.couch.seats)
        since = self._seconds - self.style.fresh_seconds
        loot = (
            one
            for one in self._loot
            if shows_all or one in self._highlighted or self._first_seen[one] > since
        )
        pointed_at = filter(None, self.play.stage.outlined.values())
        hovered = [one for one in pointed_at if not (self.is_foe(one) or one.has(Player))]
        maps = self.play.parts.get("maps")
        # Under the large map, a name in the world would seem to be that of a dot.
        signs = [] if isinstance(maps, Maps) and maps.is_large else self._signs
        return [self.pointed, *hovered, *signs, *loot]

    def _under_pointer(self) -> Entity | None:
        ui, inputs = self.play.app.ui, self.play.inputs
        if inputs.device == "pad" or ui.covers_pointer or inputs.held("stand"):
            return None
        under = next((one for one, at in self.places.items() if at.contains(ui.pointer)), None)
        if under is None or not under.has(Position):
            return None
        return None if self.play.stage.pick(*inputs.pointer, self.is_foe) else under

    def _anchor(self, ui: Ui, entity: Entity) -> tuple[float, float]:
        if entity.has(Sprite) and not entity.has(Pickup):
            return self.over_head(ui, entity).moved(0, -HEIGHT * 0.8).centre
        rise = 0 if entity.has(Pickup) else SIGN_HEIGHT
        x, y = ui.from_window(*self.play.stage.to_screen(entity.position, rise))
        return x, y - 1.3 * HEIGHT

    def _add_label(self, ui: Ui, entity: Entity) -> None:
        (text, color), (x, y) = self._words(ui, entity), self._anchor(ui, entity)
        if not text or not ui.bounds.contains((x, y)):
            return
        item = entity[Pickup].item if entity.has(Pickup) else None
        rarity = rarity_number(self.world.content, item) if item else 0
        width = ui.text_width(text, TEXT_SIZE) + 14 + (MARK_ROOM if rarity else 0)
        wanted = Rect(x, y, 0, 0).centred(width, HEIGHT)
        bounds = ui.bounds.cut_bottom(self.style.bar[1])[1]
        bounds = above_orbs(ui, self.style) if ui.is_cramped else bounds
        kept_clear = [self._hero_box(ui)] if entity.has(Pickup) else []
        if place := free_place(wanted, [*self.places.values(), *kept_clear], bounds):
            self._labels[entity] = PlacedLabel(text, color, rarity, place.moved(-x, -y))
            self.places[entity] = place

    def _hero_box(self, ui: Ui) -> Rect:
        """A new label keeps off the hero, whom the player must be able to see."""
        head, stage = self.over_head(ui, self.hero), self.play.stage
        height = ui.from_window(*stage.to_screen(stage.position_of(self.hero)))[1] - head.y
        return Rect(head.x - height / 4, head.y, height / 2, height * 0.8)

    def _words(self, ui: Ui, entity: Entity) -> tuple[str, int]:
        if not entity.has(Pickup):
            return name_of(self.world, entity), ui.theme.heading
        if item := entity[Pickup].item:
            return item_name(self.world, item), item_color(self.world, item)
        return translate("{gold} gold", gold=entity[Pickup].gold), self.style.experience


@plugin.hook("pointed-label")
def pointed_label(play: PlayScene) -> Entity | None:
    labels = play.parts.get("labels")
    return labels.pointed if isinstance(labels, Labels) else None
