"""The inventory and the stash."""

from d2kit.arpg.hud.tables import SlotPlace
from d2kit.arpg.hud.ui.drawing import disc, icon
from d2kit.arpg.hud.ui.wording import alternate_label, click_label
from d2kit.arpg.items.catalogue import BaseItem, Slot
from d2kit.arpg.items.commands import StashOpened, StoreItem, can_reach_stash
from d2kit.arpg.items.inventory import BAG, STASH, Held, Inventory, worn
from d2kit.arpg.items.ui.hand import ItemPanel, Shortcut, hand_of
from d2kit.arpg.items.ui.item_grid import LARGEST_CELL, Grid, draw_item, draw_items
from d2kit.engine.api import Content, Plugin
from d2kit.view.scenes.play import PlayScene
from d2kit.view.widgets import Rect, Ui, translatable, translate, well
from d2kit.view.wording import label_of

plugin = Plugin("items")

FOOTER_HEIGHT = 26
DOLL_COLUMNS = 10
DOLL_GAP = 0.25
SPARE_SLOT_SIDE = 2
FRAME_WIDTH = 20
GHOST = 0x484848


def slot_rects(content: Content) -> dict[str, Rect]:
    """Each slot's place, in cells."""
    given = content.table(SlotPlace)
    names = list(content.table(Slot).rows)
    places = {name: Rect(*given[name].at, *given[name].size) for name in names if name in given}
    top = max((place.bottom + DOLL_GAP for place in places.values()), default=0)
    for index, name in enumerate([name for name in names if name not in places]):
        row, x = divmod(index * SPARE_SLOT_SIDE, DOLL_COLUMNS)
        places[name] = Rect(x, top + row * SPARE_SLOT_SIDE, SPARE_SLOT_SIDE, SPARE_SLOT_SIDE)
    return places


def draw_gold(ui: Ui, gold: int, rect: Rect) -> None:
    coin, rest = rect.cut_left(22)
    disc(ui, coin.centred(15, 15), 0x8A6420)
    disc(ui, coin.centred(11, 11), 0xE8C25A)
    ui.text(translate("{gold} gold", gold=gold), rest, 17, ui.theme.heading, "bold")


@plugin.screen("inventory")
class InventoryPanel(ItemPanel):
    order = 39.1
    title, action, side = translatable("Inventory"), "inventory", "right"
    glyph = (
        ((4, 1), (12, 1), (10, 4), (6, 4)),
        ((6, 5), (10, 5), (14, 10), (14, 14), (12, 16), (4, 16), (2, 14), (2, 10)),
    )

    def is_available(self) -> bool:
        return self.hero.has(Inventory)

    def draw_inside(self, ui: Ui, room: Rect) -> None:
        inventory, places = self.hero[Inventory], self.world.content.derived(slot_rects)
        beside = room.inset(-FRAME_WIDTH, 0)
        footer, room = room.cut_bottom(FOOTER_HEIGHT)
        rows = max((place.bottom + DOLL_GAP for place in places.values()), default=0)
        columns = max(DOLL_COLUMNS, *(place.right for place in places.values()), 0)
        cell = min(room.height / (rows + inventory.bag[1] or 1), room.width / columns, LARGEST_CELL)
        top, rest = room.cut_top(rows * cell)
        top = top.centred(columns * cell, top.height)
        grid = Grid(rest, *inventory.bag)
        hand_of(self).cell = grid.cell
        draw_items(ui, self, BAG, grid, beside)
        for slot in self.world.table(Slot):
            rect = Rect(*(cells * cell for cells in places[slot.name])).moved(top.x, top.y)
            self._draw_slot(ui, slot, rect, beside)
        draw_gold(ui, inventory.gold, footer.moved(0, 2))
        prompt = footer.cut_right(270)[0].moved(-4, 2)
        ui.text(self._prompt(ui), prompt, 14, ui.theme.faint, align="right")

    def _draw_slot(self, ui: Ui, slot: Slot, rect: Rect, beside: Rect) -> None:
        hand, touch = hand_of(self), ui.region(rect, slot.name)
        held = next(iter(self.hero[Inventory].at(slot.name)), None)
        well(ui, rect, touch)
        if held:
            draw_item(ui, self, held.item, rect)
        elif blocker := self._blocker(slot):
            icon(ui, blocker.icon, label_of(blocker), rect.inset(6), GHOST)
        else:
            size, color = min(14, rect.width / 3), ui.theme.faint
            ui.text(label_of(slot), rect.inset(3), size, color, align="center", opacity=0.6)
        if hand.carried and hand.carried.row(self.world.content).kind == slot.kind:
            ui.outline(rect, self.style.good, 0.8, 2)
        hand.handle(ui, touch, held, hand.landing(slot.name))
        if held and touch.hovered and not hand.carried:
            hand.explain(ui, held, beside._replace(y=rect.y))

    def _blocker(self, slot: Slot) -> BaseItem | None:
        """What is worn elsewhere and takes up this slot too, as a bow does the off hand."""
        rows = (item.row(self.world.content) for item in worn(self.world, self.hero))
        return next((row for row in rows if row.blocks == slot.name), None)

    def _prompt(self, ui: Ui) -> str:
        if not hand_of(self).carried:
            return translate("{button}: lift an item", button=click_label(ui))
        if ui.is_pointing:
            return translate("Click the ground to drop it")
        return translate("{button}: drop it", button=alternate_label(ui))


@plugin.screen("stash")
class StashPanel(ItemPanel):
    order = 39.6
    title = translatable("Stash")

    def __init__(self, play: PlayScene) -> None:
        super().__init__(play)
        self._openings = self.reader(StashOpened)

    def is_available(self) -> bool:
        return self.hero.has(Inventory) and can_reach_stash(self.hero)

    def update(self, seconds: float) -> None:
        if any(event.by == self.hero for event in self._openings.read()):
            self.show()
        super().update(seconds)

    def shortcut(self, held: Held) -> Shortcut | None:
        if held.place == STASH:
            return translate("take"), StoreItem(self.play.player, held.item.id, BAG)
        return translate("store"), StoreItem(self.play.player, held.item.id, STASH)

    def draw_inside(self, ui: Ui, room: Rect) -> None:
        footer, rest = room.cut_bottom(FOOTER_HEIGHT)
        grid = Grid(rest, *self.hero[Inventory].stash)
        draw_items(ui, self, STASH, grid, room.inset(-FRAME_WIDTH, 0))
        prompt = translate("{button}: move between bag and stash", button=alternate_label(ui))
        ui.text(prompt, footer, 14, ui.theme.faint, align="center")
