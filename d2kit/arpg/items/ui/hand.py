"""Drag and drop for items, using one on another, and the shortcuts on other buttons."""

import math
from collections.abc import Callable, Iterator

from d2kit.arpg.hud.ui.base import HudPart
from d2kit.arpg.hud.ui.drawing import caption, icon
from d2kit.arpg.hud.ui.panels import Panel, open_panels
from d2kit.arpg.hud.ui.wording import alternate_label, click_label
from d2kit.arpg.items.arranging import SplitStack
from d2kit.arpg.items.commands import ClearCursor, DropItem, Equip, MoveItem, StoreItem
from d2kit.arpg.items.inventory import Held, Inventory
from d2kit.arpg.items.item import Item
from d2kit.arpg.items.places import BAG, BELT, CURSOR, Slot, slots_for
from d2kit.arpg.items.ui.comparison import item_boxes
from d2kit.arpg.items.ui.item_text import item_name
from d2kit.arpg.items.using import Application, ApplyItem, UseItem, application, is_tool
from d2kit.core import Command
from d2kit.engine.api import Plugin
from d2kit.view.widgets import Line, Rect, Touch, Ui, tooltip, translate

plugin = Plugin("items")

Shortcut = tuple[str, Command]
"""What a button does with an item: its name, and its command."""

DRAG_DISTANCE = 12
"""A press that moves less than this is a click, which leaves the item on the cursor."""


class ItemPanel(Panel):
    """A panel with items in it. While one is open, they can be lifted."""

    least_height = 0
    _companion: Panel | None = None

    def shortcut(self, held: Held) -> Shortcut | None:
        """What to do with one of the hero's items, in place of using or wearing it."""
        return None

    def quick_move(self, held: Held) -> Shortcut | None:
        """Where to send one of the hero's items, in place of between the bag and the belt."""
        return None

    def price_lines(self, ui: Ui, item: Item) -> list[Line]:
        """More for the tooltip of one of the hero's items."""
        return []

    def show(self) -> None:
        """Open the panel and the inventory, which will close with it."""
        super().show()
        bag = self.play.parts.get("inventory")
        if self.is_open and isinstance(bag, Panel) and not bag.is_open:
            bag.show()
            self._companion = bag
            self.bring_forward()

    def hide(self) -> None:
        super().hide()
        if self._companion:
            self._companion.hide()
            self._companion = None


@plugin.screen("hand")
class Hand(HudPart):
    order = 60
    is_retained = True
    cell = 40.0
    """The side of a bag's cell on screen, which sets the size of what is carried."""
    _searched: tuple[tuple[Held, ...], Item | None] = (), None
    _dragged: Item | None = None
    _lifted_at = (0.0, 0.0)
    _focused: Held | None = None
    """What a pad or the keys were on, in the last frame."""

    @property
    def carried(self) -> Item | None:
        inventory = self.hero.get(Inventory)
        items = inventory.items if inventory else ()
        if items is not self._searched[0]:  # Every cell of every grid asks.
            self._searched = items, next((one.item for one in items if one.place == CURSOR), None)
        return self._searched[1]

    @property
    def panels(self) -> list[ItemPanel]:
        return [one for one in open_panels(self.play) if isinstance(one, ItemPanel)]

    def update(self, seconds: float) -> None:
        if not self.play.is_played:
            return  # A bot tidies up after itself, and being watched must not change its run.
        carried, ui, player = self.carried, self.play.app.ui, self.play.player
        focused, self._focused = self._focused, None
        if (
            focused
            and self.panels
            and (shortcut := self._asked_for(focused, self.play.inputs.take))
        ):
            self.play.send(shortcut[1])
        elif carried and not self.panels:
            if ClearCursor(player) not in self.play.pending:
                self.play.send(ClearCursor(player))
        elif ui.is_pointing and not ui.covers_pointer:
            is_let_go = not self.play.inputs.is_down("mouse-left") and self._has_been_dragged(ui)
            item = self._dragged if is_let_go else None
            if item := item or (carried if carried and self.play.inputs.take("primary") else None):
                self.play.send(DropItem(player, item.id))

    def draw(self, ui: Ui) -> None:
        if not ui.inputs.is_down("mouse-left"):
            self._dragged = None
        if (item := self.carried) and self.panels:
            row = item.row(self.world.content)
            rect = Rect(*ui.pointer, 0, 0).centred(*(cells * self.cell for cells in row.size))
            rect = rect.moved(0, 0 if ui.is_pointing else -6)
            icon(ui, item.icon(self.world.content), item_name(self.world, item), rect)
            caption(ui, str(item.count) if item.count > 1 else "", rect, (1, 1))
            ui.cursor = "none"

    def setting_down(self, ui: Ui, touch: Touch) -> Item | None:
        """The item that this touch puts down, by a second click or at the end of a drag."""
        if touch.dropped and self._has_been_dragged(ui):
            return self._dragged
        return self.carried if touch.pressed or (touch.alternate and not ui.is_pointing) else None

    def handle(self, ui: Ui, touch: Touch, held: Held | None, target: Held | None) -> None:
        """Act on a touch of a cell or slot. `target` is where what is carried would go."""
        player = self.play.player
        if (item := self.setting_down(ui, touch)) and target:
            if touch.alternate:
                self.play.send(DropItem(player, item.id))
            elif held and self.use_on(held.item):
                self.play.send(ApplyItem(player, item.id, held.item.id))
            else:
                self._play_sound(ui, item, "item-drop")
                self.play.send(MoveItem(player, item.id, target.place, target.x, target.y))
        elif held and not self.carried:
            self._touch_item(ui, touch, held)

    def _touch_item(self, ui: Ui, touch: Touch, held: Held) -> None:
        if touch.hovered and not ui.is_pointing:
            self._focused = held
        if touch.pressed and (shortcut := self._asked_for(held, ui.inputs.held)):
            self.play.send(shortcut[1])
        elif touch.pressed:
            self._play_sound(ui, held.item, "item-pick-up")
            self._dragged, self._lifted_at = held.item, ui.inputs.pointer
            self.play.send(MoveItem(self.play.player, held.item.id, CURSOR))
        elif touch.alternate and (shortcut := self.shortcut(held)):
            self.play.send(shortcut[1])

    def _play_sound(self, ui: Ui, item: Item, usual: str) -> None:
        if own := item.row(self.play.world.content).sound:
            self.play.app.mixer.play(own)
        else:
            ui.play_sound(usual)

    def use_on(self, target: Item) -> Application | None:
        """What the item that is being moved would do to another."""
        tool = self.moving
        if tool is None or not is_tool(self.world.content, tool.base):
            return None
        held, other = map(self.hero[Inventory].find, (tool.id, target.id))
        return application(self.world, self.hero, held, other) if held and other else None

    @property
    def moving(self) -> Item | None:
        """What is carried, or was lifted so lately that the world has yet to hear of it."""
        return self.carried or self._dragged

    def landing(self, place: str, x: int = 0, y: int = 0) -> Held | None:
        """What is being moved, as it would lie there."""
        return Held(self.moving, place, x, y) if self.moving else None

    def shortcut(self, held: Held) -> Shortcut | None:
        if offered := next(filter(None, (one.shortcut(held) for one in self.panels)), None):
            return offered
        world, player, item = self.world, self.play.player, held.item
        if held.place in world.table(Slot):
            return translate("take off"), StoreItem(player, item.id)
        if item.row(world.content).on_use:
            return translate("use"), UseItem(player, item.id)
        if is_tool(world.content, item.base):
            return translate("use on an item"), MoveItem(player, item.id, CURSOR)
        is_wearable = slots_for(world.content, item.row(world.content))
        return (translate("equip"), Equip(player, item.id)) if is_wearable else None

    def _other_shortcuts(self, held: Held) -> dict[str, Shortcut]:
        """What `quick-move` and `split-stack` would do with an item, by action."""
        player, item, shortcuts = self.play.player, held.item, {}
        if offered := next(filter(None, (one.quick_move(held) for one in self.panels)), None):
            shortcuts["quick-move"] = offered
        elif held.place != BAG:
            shortcuts["quick-move"] = translate("to the bag"), StoreItem(player, item.id)
        elif item.row(self.world.content).on_use:
            shortcuts["quick-move"] = translate("to the belt"), StoreItem(player, item.id, BELT)
        if item.count > 1:
            shortcuts["split-stack"] = (
                translate("lift half"),
                SplitStack(player, item.id, item.count // 2),
            )
        return shortcuts

    def _asked_for(self, held: Held, is_asked: Callable[[str], bool]) -> Shortcut | None:
        offers = self._other_shortcuts(held).items()
        return next((shortcut for action, shortcut in offers if is_asked(action)), None)

    def explain(self, ui: Ui, held: Held, beside: Rect, above: bool = False) -> None:
        """Show one of the hero's items' tooltips. With another in hand, only if that is for it."""
        if not self.carried:
            prompts = [line for one in self.panels for line in one.price_lines(ui, held.item)]
            prompts += (_prompt(ui, *pair) for pair in self._buttons_for(ui, held))
        elif use := self.use_on(held.item):
            prompts = [
                _prompt(ui, click_label(ui), translate(use.label))._replace(color=self.style.good)
            ]
        else:
            return
        tooltip(ui, beside, *item_boxes(ui, self, held.item, prompts), above=above)

    def _buttons_for(self, ui: Ui, held: Held) -> Iterator[tuple[str, str]]:
        """Each button that does something with an item, and what."""
        if usual := self.shortcut(held):
            yield alternate_label(ui), usual[0]
        for action, (name, command) in self._other_shortcuts(held).items() if self.panels else ():
            key = ui.inputs.label(action)
            if key and not (usual and usual[1] == command):
                yield translate("{key} + click", key=key) if ui.is_pointing else key, name

    def _has_been_dragged(self, ui: Ui) -> bool:
        moved = math.dist(ui.from_window(*ui.inputs.pointer), ui.from_window(*self._lifted_at))
        return self._dragged is not None and moved > DRAG_DISTANCE


def _prompt(ui: Ui, button: str, action: str) -> Line:
    return Line(translate("{button}: {action}", button=button, action=action), ui.theme.faint, 14)


def hand_of(part: HudPart) -> Hand:
    hand = part.play.parts["hand"]
    assert isinstance(hand, Hand), "a game's own `hand` must extend the kit's"
    return hand
