"""The character sheet."""

import math
from typing import NamedTuple

from d2kit.arpg.combat.blows import DamageRange, DamageType, weapon_damage
from d2kit.arpg.combat.health import Health
from d2kit.arpg.combat.resources import Mana, SkillResource, resource_of
from d2kit.arpg.hero.ui.stat_sources import source_lines
from d2kit.arpg.hud.ui.base import BRIGHT
from d2kit.arpg.hud.ui.drawing import PLUS, draw_figures, glyph
from d2kit.arpg.hud.ui.panels import Panel
from d2kit.arpg.hud.ui.wording import damage_span, modifier_text, name_of, number
from d2kit.arpg.progression.classes import HeroClass, attributes_of
from d2kit.arpg.progression.experience import Experience, RaiseAttribute, level_of
from d2kit.arpg.progression.ui.levels import level_progress
from d2kit.arpg.stats.stats import Stat, stats
from d2kit.data.translation import translatable, translate
from d2kit.engine.api import Player, Plugin
from d2kit.view.widgets import (
    Line,
    Rect,
    Ui,
    bar,
    divider,
    scrolled_rows,
    tooltip,
    was_clicked,
    well,
)
from d2kit.view.wording import label_of

plugin = Plugin("hero")

ATTRIBUTE_HEIGHT, MOST_ATTRIBUTE_ROWS = 42, 4
LEVEL_HEIGHT, NOTE_HEIGHT = 52, 30
FIGURE_HEIGHTS = (21, 29)
"""A row is as tall as there is room for, within these."""
BUTTON, LIT_BUTTON = 0x6A1C14, 0xA02C1C
DAMAGE_STATS = ("damage-min", "damage-max", "weapon-power")
RARELY_CHANGED = ("skill-cost", "skill-cooldown", "skill-area", "skill-duration", "damage-taken")
"""These show only when they differ from their base."""


class Readout(NamedTuple):
    label: str
    value: str
    stats: list[Stat]
    """Those that explain it."""


@plugin.screen("character")
class CharacterSheet(Panel):
    order = 39.2
    title, action = translatable("Character"), "character"
    glyph = (
        ((6, 1), (10, 1), (11.5, 4), (11, 7), (9, 9), (7, 9), (5, 7), (4.5, 4)),
        ((6, 10), (10, 10), (14, 12), (15, 16), (1, 16), (2, 12)),
    )

    def heading(self) -> str:
        return self.hero[Player].name or name_of(self.world, self.hero) or translate(self.title)

    def draw(self, ui: Ui) -> None:
        if self.is_open and ui.is_cramped:  # All scrolls as one, with no list within the page.
            rows = min(
                math.ceil(len(attributes_of(self.world, self.hero)) / 2), MOST_ATTRIBUTE_ROWS
            )
            figures = math.ceil(len(self._figures()) / 2) * FIGURE_HEIGHTS[0]
            self.least_height = LEVEL_HEIGHT + rows * ATTRIBUTE_HEIGHT + NOTE_HEIGHT + figures + 1
        super().draw(ui)

    def draw_inside(self, ui: Ui, room: Rect) -> None:
        if self.hero.has(Experience):
            room = self._draw_level(ui, room)
        room = self._draw_attributes(ui, room)
        note, room = room.cut_top(NOTE_HEIGHT)
        if points := self._points():
            text = translate("Points to spend: {points}", points=points)
            ui.text(text, note, 17, ui.theme.heading, "bold", "center")
        else:
            divider(ui, note)
        self._draw_figures(ui, room)

    def _points(self) -> int:
        return self.hero[Experience].attribute_points if self.hero.has(Experience) else 0

    def _draw_level(self, ui: Ui, room: Rect) -> Rect:
        (line, rest), (share, progress) = room.cut_top(26), level_progress(self)
        level = translate("Level {level}", level=level_of(self.hero))
        ui.text(level, line.inset(4, 0), 19, BRIGHT, "bold")
        ui.text(progress, line.inset(4, 0), 15, ui.theme.faint, align="right")
        bar(ui, rest.cut_top(16)[0], share, self.style.experience)
        return room.cut_top(LEVEL_HEIGHT)[1]

    def _draw_attributes(self, ui: Ui, room: Rect) -> Rect:
        """Two to a row. Gives the room that is left."""
        attributes = attributes_of(self.world, self.hero)
        rows = math.ceil(len(attributes) / 2)
        listing, rest = room.cut_top(min(rows, MOST_ATTRIBUTE_ROWS) * ATTRIBUTE_HEIGHT)
        for index, strip in scrolled_rows(ui, listing, rows, ATTRIBUTE_HEIGHT):
            places = strip.inset(0, 2).columns(2, 8)
            for row, place in zip(attributes[2 * index :], places, strict=False):
                self._draw_attribute(ui, row, place, strip)
        return rest

    def _draw_attribute(self, ui: Ui, row: Stat, rect: Rect, strip: Rect) -> None:
        points = self._points()
        touch = ui.region(rect, focusable=not points, default=True)
        well(ui, rect, touch)
        plus, text = rect.inset(5).cut_right(rect.height - 10 if points else 0)
        text = text.inset(8, 0)
        ui.text(label_of(row), text.cut_right(36)[1], 18)
        ui.text(number(stats(self.world, self.hero)[row.name]), text, 20, BRIGHT, "bold", "right")
        if points and _plus_button(ui, plus):
            self.play.send(RaiseAttribute(self.play.player, row.name))
        if rect.contains(ui.pointer):
            tooltip(ui, strip.inset(-16, 0), self._attribute_lines(ui, row))

    def _attribute_lines(self, ui: Ui, attribute: Stat) -> list[Line]:
        gains = [
            Line(modifier_text(self.world, row.name, "add", share), self.style.good)
            for row in self._shown_stats()
            for source, share in row.from_
            if source == attribute.name
        ]
        lines = source_lines(ui, self, attribute)
        return [*lines, Line(), Line(translate("Each point gives")), *gains] if gains else lines

    def _draw_figures(self, ui: Ui, room: Rect) -> None:
        figures = self._figures()
        count = math.ceil(len(figures) / 2)
        height = min(max(room.height // count, FIGURE_HEIGHTS[0]), FIGURE_HEIGHTS[1])
        texts = [(figure.label, figure.value) for figure in figures]
        for index, place in draw_figures(ui, room, texts, height):
            if ui.region(place, ("figure", figures[index].label)).hovered:
                ui.fill(place, BRIGHT, 0.08)
                boxes = (source_lines(ui, self, row) for row in figures[index].stats)
                lines = [line for box in boxes for line in (Line(), *box)]
                tooltip(ui, room._replace(y=place.y, height=height).inset(-16, 0), lines[1:])

    def _shown_stats(self) -> list[Stat]:
        """All but those that are hidden, or that belong to another class's resource."""
        world, hero = self.world, self.hero
        own = resource_of(world, hero) if hero.has(Mana) else None
        hidden = {name for row in world.table(SkillResource) for name in (row.max, row.regen)}
        hidden -= {own.max, own.regen} if own else set()
        hidden |= set(hero[HeroClass].hides if hero.has(HeroClass) else ())
        return [row for row in world.table(Stat) if not row.hidden and row.name not in hidden]

    def _figures(self) -> list[Readout]:
        """A stat that is nothing is left out, unless it is a resistance, where nothing matters."""
        world, hero, sheet = self.world, self.hero, stats(self.world, self.hero)
        shown = {row.name: row for row in self._shown_stats()}
        pools = {"max-health": hero.get(Health), resource_of(world, hero).max: hero.get(Mana)}
        figures = [
            Readout(label_of(shown[name]), number(pool.full), [shown[name]])
            for name, pool in pools.items()
            if pool and name in shown
        ]
        if ends := [shown[name] for name in DAMAGE_STATS if name in shown]:
            damage = damage_span(*(weapon_damage(world, hero, end) for end in (0, 1)))
            figures.append(Readout(translate("Damage"), damage, ends))
        for pair in world.table(DamageRange):
            if pair.min in shown and pair.max in shown:
                damage = damage_span(sheet[pair.min], sheet[pair.max])
                ends = [shown.pop(name) for name in dict.fromkeys((pair.min, pair.max))]
                figures.append(Readout(label_of(pair), damage, ends))
        resistances = {kind.resistance for kind in world.table(DamageType)}
        attributes = attributes_of(world, hero)
        for row in sorted(shown.values(), key=lambda row: row.name in resistances):
            is_elsewhere = (
                row.name in (*pools, *DAMAGE_STATS[:2]) or row.attribute or row in attributes
            )
            is_usual = sheet[row.name] == (row.base if row.name in RARELY_CHANGED else 0)
            if row.label and not is_elsewhere and (row.name in resistances or not is_usual):
                figures.append(Readout(label_of(row), number(sheet[row.name]) + row.unit, [row]))
        return figures


def _plus_button(ui: Ui, rect: Rect) -> bool:
    touch = ui.region(rect, default=True)
    ui.fill(rect.inset(1), LIT_BUTTON if touch.hovered else BUTTON)
    ui.picture("slot-frame", rect)
    if touch.hovered:
        ui.outline(rect, BRIGHT, thickness=2)
    glyph(ui, PLUS, rect.centred(14, 14), BRIGHT if touch.hovered else ui.theme.heading)
    return was_clicked(ui, touch)
