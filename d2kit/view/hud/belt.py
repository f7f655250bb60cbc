"""The belt: potions and scrolls, a key away."""

from d2kit.arpg.items.commands import UseItem
from d2kit.arpg.items.inventory import BAG, BELT, Held, Inventory
from d2kit.view.hud.base import HudPart
from d2kit.view.hud.drawing import caption, icon
from d2kit.view.hud.hand import hand_of
from d2kit.view.hud.item_text import item_name
from d2kit.view.hud.layout import bar_layout
from d2kit.view.widgets import Rect, Ui, well


class Belt(HudPart):
    order = 44

    def draw(self, ui: Ui) -> None:
        if not self.hero.has(Inventory):
            return
        hand, holdings = hand_of(self), {held.x: held for held in self.hero[Inventory].at(BELT)}
        is_arranging = bool(hand.panels)
        for x, rect in enumerate(bar_layout(ui, self.style, self.hero).belt):
            held, touch = holdings.get(x), ui.region(rect, (BELT, x), focusable=is_arranging)
            well(ui, rect, touch)
            if held:
                self._draw_item(ui, held, rect)
            caption(ui, ui.inputs.label(f"belt-{x + 1}"), rect.inset(3), (0, 1))
            if is_arranging:
                hand.handle(ui, touch, held, hand.landing(BELT, x))
            elif held and (touch.clicked or touch.alternate):
                self.play.send(UseItem(self.play.player, held.item.id))
            if held and touch.hovered and not hand.carried:
                hand.explain(ui, held, rect, above=True)

    def _draw_item(self, ui: Ui, held: Held, rect: Rect) -> None:
        """The bag's spares refill the belt, so they are counted on the first of their kind."""
        row = held.item.row(self.world.content)
        icon(ui, row.icon, item_name(self.world, held.item), rect.inset(4))
        alike = [one for one in self.hero[Inventory].items if one.item.base == row.name]
        is_first = all(one.x >= held.x for one in alike if one.place == BELT)
        if is_first and (spares := sum(one.place == BAG for one in alike)):
            caption(ui, f"+{spares}", rect.inset(3), (1, 0))
