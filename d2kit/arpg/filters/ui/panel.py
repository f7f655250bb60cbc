"""The panel in which a player edits the loot filter."""

from collections.abc import Hashable
from dataclasses import replace

from d2kit.arpg.filters.rules import EditFilter, FilterRule, LootFilter, ResetFilter, rules_of
from d2kit.arpg.filters.ui.wording import RuleField, criteria_text, rule_fields, treatment_text
from d2kit.arpg.hud.ui.panels import Panel
from d2kit.arpg.items.ground import Pickup
from d2kit.arpg.items.inventory import Inventory
from d2kit.arpg.items.item import Item
from d2kit.engine.api import Plugin
from d2kit.engine.players import is_for
from d2kit.view.widgets import (
    Rect,
    Ui,
    button,
    chooser,
    scrolled,
    scrolled_rows,
    translatable,
    translate,
    was_clicked,
    well,
)

plugin = Plugin("filters")

ROW_HEIGHT, GAP, NOTE_HEIGHT = 34, 6, 26
LABEL_WIDTH = 86
NEARBY = 6


@plugin.screen("loot-filter")
class FilterPanel(Panel):
    """Lists the rules, or edits the one that was clicked. Each change is sent at once."""

    order = 39.48
    title, action = translatable("Loot filter"), "loot-filter"
    glyph = (((1, 1), (15, 1), (10, 8), (10, 13), (6, 16), (6, 8)),)
    least_height = 0
    _editing: int | None = None
    _next_focus: Hashable = None
    """Where the focus goes, once the page that has been turned to is drawn."""
    _is_resetting = False
    """Whether Reset has been pressed once. It takes two presses."""

    def is_available(self) -> bool:
        return self.hero.has(Inventory)

    def hide(self) -> None:
        super().hide()
        self._editing, self._is_resetting = None, False

    def take_input(self) -> None:
        if (item := self._pointed_item()) and self.play.inputs.take("hide-loot"):
            self._hide_items_like(item)

    def draw_inside(self, ui: Ui, room: Rect) -> None:
        if self._next_focus:
            ui.focus_on(self._next_focus)
        rules, self._next_focus = rules_of(self.world, self.hero), None
        if self._editing is not None and self._editing < len(rules):
            rows = len(self.world.content.derived(rule_fields)) + 3
            with scrolled(ui, room, rows * (ROW_HEIGHT + GAP) * ui.is_cramped) as page:
                self._draw_editor(ui, page, rules, self._editing)
        else:
            self._draw_list(ui, room, rules)

    def _draw_list(self, ui: Ui, room: Rect, rules: tuple[FilterRule, ...]) -> None:
        note, room = room.cut_top(NOTE_HEIGHT)
        text = translate("The first rule that fits an item is used.")
        ui.text(text, note.moved(0, -4), 15, ui.theme.faint, "italic", "center")
        footer, room = room.cut_bottom(2 * (ROW_HEIGHT + GAP))
        for index, row in scrolled_rows(ui, room, len(rules), ROW_HEIGHT, 2):
            touch = ui.region(row, ("rule", index), default=index == 0)
            well(ui, row, touch)
            self._draw_rule(ui, row.inset(10, 0), rules[index])
            if was_clicked(ui, touch):
                self._edit(index)
        buttons = footer.moved(0, GAP).rows(ROW_HEIGHT, GAP)
        self._draw_quick_hide(ui, next(buttons))
        new, reset = next(buttons).columns(2, GAP)
        if button(ui, new, translate("New rule"), default=True):
            self.play.send(EditFilter(self.play.player, rule=FilterRule("")))
            self._edit(0)
        label = translate("Really reset?") if self._is_resetting else translate("Reset")
        if button(ui, reset, label, enabled=self.hero.has(LootFilter)):
            if self._is_resetting:
                self.play.send(ResetFilter(self.play.player))
            self._is_resetting = not self._is_resetting

    def _edit(self, index: int) -> None:
        self._editing, self._next_focus, self._is_resetting = index, "treatment", False

    def _draw_rule(self, ui: Ui, row: Rect, rule: FilterRule) -> None:
        colors = {
            "hide": ui.theme.warning,
            "highlight": ui.theme.heading,
            "pick-up": self.style.good,
        }
        label, rest = row.cut_left(LABEL_WIDTH)
        ui.text(treatment_text(rule.treatment), label, 16, colors.get(rule.treatment), "bold")
        ui.text(criteria_text(self.world.content, rule), rest, 16)

    def _draw_quick_hide(self, ui: Ui, rect: Rect) -> None:
        """Offer to hide the nearest item's like: a pad has no button to spare for that."""
        item = self._nearest_item()
        label = translate("Stand by an item to hide its like")
        if item:
            label = translate(
                "Hide {items}", items=criteria_text(self.world.content, _hiding(item))
            )
        if button(ui, rect, label, enabled=item is not None) and item:
            self._hide_items_like(item)

    def _draw_editor(self, ui: Ui, room: Rect, rules: tuple[FilterRule, ...], index: int) -> None:
        rule, rows, player = rules[index], room.rows(ROW_HEIGHT, GAP), self.play.player
        text = translate("Rule {number} of {count}", number=index + 1, count=len(rules))
        ui.text(text, next(rows), 17, ui.theme.heading, "bold", "center")
        for field in self.world.content.derived(rule_fields):
            if (edited := _draw_field(ui, next(rows), field, rule)) != rule:
                self.play.send(EditFilter(player, index, index, edited))
        footer = room.cut_bottom(2 * ROW_HEIGHT + GAP)[0].rows(ROW_HEIGHT, GAP)
        moves = (translate("Move up"), index - 1), (translate("Move down"), index + 1)
        for place, (label, to) in zip(next(footer).columns(2, GAP), moves, strict=True):
            if button(ui, place, label, enabled=0 <= to < len(rules)):
                self.play.send(EditFilter(player, index, to, rule))
                self._editing = to
        done, remove = next(footer).columns(2, GAP)
        if button(ui, done, translate("Done")):
            self._editing, self._next_focus = None, ("rule", index)
        if button(ui, remove, translate("Remove")):
            self.play.send(EditFilter(player, index))
            self._editing = None

    def _hide_items_like(self, item: Item) -> None:
        if _hiding(item) not in rules_of(self.world, self.hero)[:1]:
            self.play.send(EditFilter(self.play.player, rule=_hiding(item)))

    def _pointed_item(self) -> Item | None:
        """The item on the ground whose label or picture is under the pointer."""
        pointed = *self.call_hooks("pointed-label", self.play), self.play.stage.hovered
        return next((one[Pickup].item for one in pointed if one and one.has(Pickup)), None)

    def _nearest_item(self) -> Item | None:
        is_hidden = self.play.stage.figures.is_hidden
        for thing in self.world.within(self.hero.position, NEARBY, Pickup):
            item, is_shown = thing[Pickup].item, is_for(thing, self.hero) and not is_hidden(thing)
            if item and is_shown and not item.row(self.world.content).quest:
                return item
        return None


def _hiding(item: Item) -> FilterRule:
    """The rule that hides items of this one's base and rarity."""
    return FilterRule("", "hide", (item.base,), (item.rarity,))


def _draw_field(ui: Ui, row: Rect, field: RuleField, rule: FilterRule) -> FilterRule:
    """Draw a chooser for one field, and return the rule as the player leaves it."""
    label, rest = row.cut_left(LABEL_WIDTH)
    ui.text(translate(field.label), label, 17, ui.theme.faint)
    value = getattr(rule, field.name)
    values = field.values if value in field.values else [value, *field.values]
    labels = [field.wording(one) if one else translate("Any") for one in values]
    chosen = values[chooser(ui, rest, labels, values.index(value), field.name)]
    return replace(rule, **{field.name: chosen})
