"""The hotbar of skills, and the pop-up that fills its slots."""

import math

from d2kit.arpg.combat.resources import Mana
from d2kit.arpg.hero.controls import HOTBAR_SLOTS, Bind, Hotbar
from d2kit.arpg.hero.ui.skill_tooltips import COST_COLOR, skill_lines
from d2kit.arpg.hud.ui.base import BLACK, BRIGHT, GREYED, HudPart
from d2kit.arpg.hud.ui.drawing import caption, icon
from d2kit.arpg.hud.ui.layout import MARGIN, bar_layout, bar_rect
from d2kit.arpg.hud.ui.panels import open_panels
from d2kit.arpg.hud.ui.wording import click_label, duration, number
from d2kit.arpg.skills.book import Skill, known_skills, rank_of
from d2kit.arpg.skills.costs import cooldown_ticks, mana_cost, ready_in, recharged_in
from d2kit.arpg.skills.holding import held_skill
from d2kit.core import TICK, Entity
from d2kit.data.translation import translate
from d2kit.data.values import WHITE
from d2kit.engine.api import Plugin
from d2kit.view.widgets import Line, Rect, Touch, Ui, scrolled_rows, tooltip, was_clicked, well
from d2kit.view.widgets.scrolling import SCROLL_BAR_WIDTH
from d2kit.view.wording import label_of

plugin = Plugin("hero")

STARVED = 0x5060C0
"""Tints a skill that there is too little mana for."""
CHOICE_PITCH = 50
CHOICES_A_ROW, MOST_ROWS = 8, 6
CHOICES_PADDING = 10


@plugin.screen("skill-bar")
class SkillBar(HudPart):
    order = 45
    is_docked = is_retained = True
    _choosing: int | None = None
    """The slot whose choices are showing."""

    def update(self, seconds: float) -> None:
        inputs = self.play.inputs
        if self._choosing is not None and (inputs.take("back") or inputs.pressed("primary")):
            self._choosing = None

    def draw(self, ui: Ui) -> None:
        if not self.hero.has(Hotbar):
            return
        rects = bar_layout(ui, self).skills
        # A pad reaches the slots from the skill tree. At other times its stick must move the hero.
        is_arranging = any(one.action == "skills" for one in open_panels(self.play))
        for slot, (name, rect) in enumerate(zip(self.hero[Hotbar].skills, rects, strict=False)):
            touch = ui.region(rect, ("skill", slot), focusable=is_arranging)
            is_known = name and rank_of(self.world, self.hero, name)
            skill = self.world.table(Skill).get(name) if is_known else None
            self._draw_slot(ui, slot, skill, rect, touch)
            if was_clicked(ui, touch):
                self._choosing = None if self._choosing == slot else slot
                ui.focus_on(("choice", name))
        if self._choosing is not None:
            self._draw_choices(ui, self._choosing, rects[self._choosing])

    def _draw_slot(self, ui: Ui, slot: int, skill: Skill | None, rect: Rect, touch: Touch) -> None:
        if skill:
            self._draw_skill(ui, skill, rect.inset(2))
        else:
            well(ui, rect, touch)
        if touch.hovered or self._choosing == slot or ui.inputs.held(f"skill-{slot}"):
            ui.outline(rect, ui.theme.heading, thickness=2)
        caption(ui, ui.inputs.label(f"skill-{slot}"), rect.inset(3), (0, 1))
        if touch.hovered and self._choosing is None:
            lines = [*skill_lines(ui, self, skill), Line()] if skill else []
            prompt = translate("{button}: choose a skill", button=click_label(ui))
            tooltip(ui, rect, [*lines, Line(prompt, ui.theme.faint, 14)], above=True)

    def _draw_skill(self, ui: Ui, skill: Skill, rect: Rect) -> None:
        world, hero = self.world, self.hero
        cost = mana_cost(world, hero, skill) if hero.has(Mana) else 0
        is_starved = cost and hero[Mana].current < cost
        tint = GREYED if not self.holds(skill.if_) else STARVED if is_starved else WHITE
        icon(ui, skill.icon, label_of(skill), rect, tint)
        if wait := ready_in(world, hero, skill.name):
            left = min(wait / max(cooldown_ticks(world, hero, skill), 1), 1)
            ui.fill(rect, BLACK, 0.35)
            ui.fill(rect.cut_top(rect.height * left)[0], BLACK, 0.6)
            ui.text(duration(wait * TICK), rect, 20, BRIGHT, "bold", "center")
        elif (held := held_skill(hero)) and held.skill == skill.name and skill.effects:
            charge = max(world.tick - held.since, 0) * TICK / skill.hold
            ui.fill(rect.cut_bottom(rect.height * min(charge, 1))[0], BRIGHT, 0.45)
        ui.picture("slot-frame", rect.inset(-2))
        if skill.charges > 1 and not wait:
            missing = recharged_in(world, hero, skill.name) / max(
                cooldown_ticks(world, hero, skill), 1
            )
            caption(ui, str(skill.charges - math.ceil(missing)), rect.inset(1), (1, 1))
        if cost and not wait:
            color = ui.theme.warning if is_starved else COST_COLOR
            caption(ui, number(cost), rect.inset(1), (1, 0), color)

    def _draw_choices(self, ui: Ui, slot: int, above: Rect) -> None:
        choices = [*(row for row in known_skills(self.world, self.hero) if row.is_active), None]
        columns = min(len(choices), CHOICES_A_ROW)
        rows = math.ceil(len(choices) / columns)
        shown = min(rows, MOST_ROWS - ui.is_cramped)
        width = columns * CHOICE_PITCH + (SCROLL_BAR_WIDTH if rows > shown else 0)
        height = shown * CHOICE_PITCH
        top = bar_rect(ui, self.style).y - height - CHOICES_PADDING - MARGIN / 2
        room = Rect(above.x, top, width, height).kept_within(ui.bounds.inset(CHOICES_PADDING))
        ui.picture("tooltip", room.inset(-CHOICES_PADDING))
        ui.block(room.inset(-CHOICES_PADDING))
        for row, strip in scrolled_rows(ui, room, rows, CHOICE_PITCH):
            for skill, place in zip(choices[row * columns :], strip.columns(columns), strict=False):
                if self._draw_choice(ui, skill, place.inset(2)):
                    self.play.send(Bind(self.play.player, slot, skill.name if skill else ""))
                    self._choosing = None
                    ui.focus_on(("skill", slot))

    def _draw_choice(self, ui: Ui, skill: Skill | None, rect: Rect) -> bool:
        touch = ui.region(rect, ("choice", skill.name if skill else ""))
        well(ui, rect, touch)
        if skill:
            icon(ui, skill.icon, label_of(skill), rect.inset(3))
        else:
            ui.text(translate("None"), rect.inset(3), 14, ui.theme.faint, align="center")
        if skill and touch.hovered:
            tooltip(ui, rect, skill_lines(ui, self, skill), above=True)
        return was_clicked(ui, touch)


@plugin.hook("skill-slots")
def skill_slots(hero: Entity) -> int:
    return HOTBAR_SLOTS
