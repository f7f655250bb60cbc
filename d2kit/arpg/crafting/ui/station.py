"""A station's recipes: the list, and beneath it the one that is chosen."""

from math import ceil

from d2kit.arpg.crafting.jobs import CRAFT, Craft, Crafted, Job, job_for, offered, targets_for
from d2kit.arpg.crafting.recipes import CraftingRecipe, Station
from d2kit.arpg.hud.ui.drawing import caption, icon
from d2kit.arpg.hud.ui.layout import divided, is_low
from d2kit.arpg.hud.ui.wording import click_label
from d2kit.arpg.items.inventory import Inventory, worn
from d2kit.arpg.items.item import Item
from d2kit.arpg.items.ui.comparison import item_boxes
from d2kit.arpg.items.ui.hand import ItemPanel
from d2kit.arpg.items.ui.inventory import FRAME_WIDTH
from d2kit.arpg.items.ui.item_grid import draw_item
from d2kit.arpg.meetings.meetings import meeting_of
from d2kit.arpg.meetings.ui.panel import MeetingPanel
from d2kit.engine.plugin import Plugin
from d2kit.view.scenes.play import PlayScene
from d2kit.view.widgets import (
    Line,
    Rect,
    Ui,
    button,
    divider,
    scrolled_rows,
    tooltip,
    translate,
    was_clicked,
    well,
)
from d2kit.view.wording import label_of

plugin = Plugin("crafting")

ROW_HEIGHT, ROW_GAP, LISTED = 34, 2, 6
CRAMPED_LISTED, LIST_SHARE = 4, 0.42
CELL, COLUMNS = 56, 7
LINE_HEIGHT, BUTTON_HEIGHT = 22, 38


@plugin.screen("station")
class StationPanel(MeetingPanel, ItemPanel):
    order = 39.85
    kind = CRAFT

    def __init__(self, play: PlayScene) -> None:
        super().__init__(play)
        self._events = self.reader(Crafted)
        self._recipe, self._chosen = "", 0
        self._button_rect: Rect | None = None
        self._made: list[int] = []
        """The ids of what the chosen recipe has lately made, newest first."""

    def show(self) -> None:
        self._choose("")
        super().show()

    def heading(self) -> str:
        meeting = meeting_of(self.hero, CRAFT)
        return label_of(self.world.table(Station)[meeting.name]) if meeting else ""

    def update(self, seconds: float) -> None:
        for event in self._events.read():
            if event.hero == self.hero and event.recipe == self._recipe:
                self._made = list(dict.fromkeys([*(item.id for item in event.items), *self._made]))
        super().update(seconds)

    def _choose(self, recipe: str) -> None:
        self._recipe, self._chosen, self._made = recipe, 0, []

    def draw_inside(self, ui: Ui, room: Rect) -> None:
        recipes, beside = offered(self.world, self.hero), room.inset(-FRAME_WIDTH, 0)
        if not recipes:
            return
        if self._recipe not in (row.name for row in recipes):
            self._choose(recipes[0].name)
        listed, is_stacked = CRAMPED_LISTED if ui.is_cramped else LISTED, not is_low(ui, room)
        listing, room = divided(ui, room, listed * (ROW_HEIGHT + ROW_GAP), LIST_SHARE)
        for index, rect in scrolled_rows(ui, listing, len(recipes), ROW_HEIGHT, ROW_GAP):
            self._draw_row(ui, recipes[index], rect)
        if is_stacked:
            rule, room = room.cut_top(14)
            divider(ui, rule)
        self._draw_recipe(ui, self.world.table(CraftingRecipe)[self._recipe], room, beside)

    def _draw_row(self, ui: Ui, recipe: CraftingRecipe, rect: Rect) -> None:
        is_chosen = recipe.name == self._recipe
        touch = ui.region(rect, ("recipe", recipe.name), default=is_chosen)
        well(ui, rect, touch)
        if is_chosen:
            ui.outline(rect, ui.theme.heading, thickness=2)
        picture, words = rect.inset(4, 2).cut_left(ROW_HEIGHT + 4)
        if recipe.icon:
            icon(ui, recipe.icon, "", picture.inset(4, 0))
        ui.text(label_of(recipe), words, 17, ui.theme.heading if is_chosen else ui.theme.text)
        if was_clicked(ui, touch):
            self._choose(recipe.name)
            choices = targets_for(self.world, self.hero, recipe) if recipe.needs_choice else []
            if not ui.is_pointing:
                ui.focus_on(("candidate", choices[0].id) if choices else self._button_rect)

    def _draw_recipe(self, ui: Ui, recipe: CraftingRecipe, room: Rect, beside: Rect) -> None:
        job = job_for(self.world, self.hero, recipe, self._chosen)
        words, room = room.cut_top((3 if room.width < 360 else 2) * LINE_HEIGHT)
        ui.paragraph(translate(recipe.description), words, 15, ui.theme.faint, align="center")
        action, room = room.cut_bottom(BUTTON_HEIGHT)
        costs, room = room.cut_bottom(LINE_HEIGHT + 6)
        self._draw_items(ui, recipe, room, beside)
        self._draw_costs(ui, job, costs)
        self._button_rect = action.centred(300, BUTTON_HEIGHT)
        reason = job.why_not()
        # It stays enabled, or a pad would lose its place. A refusal says what is missing.
        if button(ui, self._button_rect, translate(reason) if reason else label_of(recipe)):
            self.play.send(Craft(self.play.player, recipe.name, self._chosen))

    def _draw_costs(self, ui: Ui, job: Job, room: Rect) -> None:
        costs = job.costs()
        for cost, place in zip(costs, room.columns(len(costs)), strict=True):
            amounts = {"amount": f"{cost.amount:,.0f}", "available": f"{cost.available:,.0f}"}
            text = translate(
                "{amount} {what} (of {available})", what=translate(cost.label), **amounts
            )
            color = ui.theme.heading if cost.amount <= cost.available else ui.theme.warning
            ui.text(text, place.inset(3, 0), 15, color, "bold", "center")

    def _draw_items(self, ui: Ui, recipe: CraftingRecipe, room: Rect, beside: Rect) -> None:
        """Draw the items to choose among or, if there are none, what has been made."""
        made = filter(None, map(self.hero[Inventory].find, self._made))
        choices = targets_for(self.world, self.hero, recipe)
        items = choices or [held.item for held in made]
        lines = scrolled_rows(ui, room, ceil(len(items) / COLUMNS), CELL, key=recipe.name)
        for line, strip in lines:
            cells = strip.columns(COLUMNS)
            for item, cell in zip(items[line * COLUMNS :], cells, strict=False):
                self._draw_item(ui, item, cell, beside, bool(choices) and recipe.needs_choice)

    def _draw_item(self, ui: Ui, item: Item, cell: Rect, beside: Rect, is_choice: bool) -> None:
        touch = ui.region(cell, ("candidate", item.id))
        well(ui, cell, touch)
        draw_item(ui, self, item, cell)
        is_worn = item in worn(self.world, self.hero)
        caption(ui, translate("Worn") if is_worn else "", cell.inset(3), (0, 1))
        if is_choice and item.id == self._chosen:
            ui.outline(cell, ui.theme.heading, thickness=3)
        if touch.hovered:
            prompt = translate("{button}: choose", button=click_label(ui))
            prompts = [Line(prompt, ui.theme.faint, 14)] if is_choice else []
            tooltip(ui, beside._replace(y=cell.y), *item_boxes(ui, self, item, prompts))
        if is_choice and was_clicked(ui, touch):
            self._chosen = item.id
            if not ui.is_pointing:
                ui.focus_on(self._button_rect)
