"""The belt of usable items, and the list of what was just picked up."""

from collections.abc import Hashable

from d2kit.arpg.hud.ui.base import HudPart, fade
from d2kit.arpg.hud.ui.drawing import caption, icon
from d2kit.arpg.hud.ui.layout import MARGIN, bar_layout, bar_style
from d2kit.arpg.hud.ui.messages import LINE_HEIGHT, Messages
from d2kit.arpg.items.ground import PickedUp
from d2kit.arpg.items.inventory import Held, Inventory
from d2kit.arpg.items.places import BAG, BELT
from d2kit.arpg.items.ui.hand import hand_of
from d2kit.arpg.items.ui.item_grid import draw_amounts
from d2kit.arpg.items.ui.item_text import item_color, item_name
from d2kit.arpg.items.ui.rarity_marks import MARK_ROOM, draw_rarity_mark, rarity_number
from d2kit.arpg.items.using import UseItem
from d2kit.core import Entity
from d2kit.engine.api import Plugin
from d2kit.view.scenes.play import PlayScene
from d2kit.view.widgets import Rect, Ui, translate, well

plugin = Plugin("items")

CRAMPED_TAKINGS = 3


@plugin.screen("belt")
class Belt(HudPart):
    order = 44
    is_docked = is_retained = True

    def draw(self, ui: Ui) -> None:
        if not self.hero.has(Inventory):
            return
        hand, holdings = hand_of(self), {held.x: held for held in self.hero[Inventory].at(BELT)}
        is_arranging = bool(hand.panels)
        for x, rect in enumerate(bar_layout(ui, self).belt):
            held, touch = holdings.get(x), ui.region(rect, (BELT, x), focusable=is_arranging)
            well(ui, rect, touch)
            if held:
                self._draw_item(ui, held, rect)
            caption(ui, ui.inputs.label(f"belt-{x + 1}"), rect.inset(3), (0, 1))
            if is_arranging:
                hand.handle(ui, touch, held, hand.landing(BELT, x))
            elif held and (touch.clicked or touch.alternate):
                self.play.send(UseItem(self.play.player, held.item.id))
            if held and touch.hovered:
                hand.explain(ui, held, rect, above=True)

    def _draw_item(self, ui: Ui, held: Held, rect: Rect) -> None:
        """Draw an item. The first of each kind shows how many spares are in the bag."""
        item = held.item
        icon(ui, item.icon(self.world.content), item_name(self.world, item), rect.inset(4))
        draw_amounts(ui, self, item, rect)
        alike = [one for one in self.hero[Inventory].items if one.item.base == item.base]
        is_first = all(one.x >= held.x for one in alike if one.place == BELT)
        if is_first and (spares := sum(one.item.count for one in alike if one.place == BAG)):
            caption(ui, f"+{spares}", rect.inset(3), (1, 0))


@plugin.hook("belt-slots")
def belt_slots(hero: Entity) -> int:
    return hero[Inventory].belt if hero.has(Inventory) else 0


@plugin.screen("takings")
class PickupList(HudPart):
    """What the hero has just picked up. Gold adds up for as long as it shows."""

    order = 13
    is_retained = True

    def __init__(self, play: PlayScene) -> None:
        super().__init__(play)
        self._events = self.reader(PickedUp)
        self.lines = Messages(6)
        self._gold = 0
        self._rarities: dict[Hashable, int] = {}
        """By the key of each line."""

    def update(self, seconds: float) -> None:
        self.lines.age(seconds)
        if not self.lines.shown:
            self._rarities.clear()
        for event in self._events.read():
            is_undefined = event.item and not event.item.is_defined(self.world.content)
            if event.entity != self.hero or is_undefined:  # A reload may have come between.
                continue
            if item := event.item:
                self.lines.post(item.id, item_name(self.world, item), item_color(self.world, item))
                self._rarities[item.id] = rarity_number(self.world.content, item)
            else:
                self._gold = event.gold + (self._gold if "gold" in self.lines.shown else 0)
                text = translate("{gold} gold", gold=self._gold)
                self.lines.post("gold", text, self.style.experience)

    def draw(self, ui: Ui) -> None:
        bottom = ui.bounds.height - 2 * bar_style(ui, self.style).orb[1] - 2 * LINE_HEIGHT
        newest = list(self.lines.shown.items())[::-1][: CRAMPED_TAKINGS if ui.is_cramped else None]
        for index, (key, message) in enumerate(newest):
            place = Rect(2 * MARGIN, bottom - index * LINE_HEIGHT, 0, LINE_HEIGHT)
            text, opacity = f"+ {message.text}", fade(message.seconds_left)
            ui.text(text, place, 17, message.color, opacity=opacity)
            after = place.moved(ui.text_width(text, 17) + MARK_ROOM * 0.8, 0)
            draw_rarity_mark(ui, self._rarities.get(key, 0), after, message.color or 0, opacity)
