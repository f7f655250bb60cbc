"""The inventory and the stash."""

from d2kit.arpg.hud.ui.base import HudPart
from d2kit.arpg.hud.ui.drawing import disc
from d2kit.arpg.hud.ui.layout import divided, takes_turns
from d2kit.arpg.hud.ui.wording import alternate_label, click_label
from d2kit.arpg.items.arranging import SortItems, SwapWeapons
from d2kit.arpg.items.commands import StashOpened, StoreItem, can_reach_stash, why_not_reachable
from d2kit.arpg.items.inventory import Held, Inventory, grid_of
from d2kit.arpg.items.places import BAG, OWN, SPARE, STASH, Slot, StashTab, is_in_stash
from d2kit.arpg.items.ui.doll import Doll
from d2kit.arpg.items.ui.hand import ItemPanel, Shortcut, hand_of
from d2kit.arpg.items.ui.item_grid import LARGEST_CELL, draw_items, grid_in
from d2kit.core import Command
from d2kit.engine.api import Plugin
from d2kit.view.scenes.play import PlayScene
from d2kit.view.widgets import Rect, Ui, button, tabs, translatable, translate
from d2kit.view.wording import label_of

plugin = Plugin("items")

FOOTER_HEIGHT = 26
TAB_HEIGHT = 32
BUTTON_WIDTH, WIDE_BUTTON_WIDTH = 60, 78
FRAME_WIDTH = 20
DOLL_SHARE = 0.43


def draw_gold(ui: Ui, gold: int, rect: Rect) -> None:
    coin, rest = rect.cut_left(22)
    disc(ui, coin.centred(15, 15), 0x8A6420)
    disc(ui, coin.centred(11, 11), 0xE8C25A)
    ui.text(translate("{gold} gold", gold=gold), rest, 17, ui.theme.heading, "bold")


def _command_button(ui: Ui, part: HudPart, footer: Rect, label: str, command: Command) -> Rect:
    """Draw a button at the right of a footer, and return the rest of it."""
    place, rest = footer.cut_right(WIDE_BUTTON_WIDTH if takes_turns(ui) else BUTTON_WIDTH)
    if button(ui, place.inset(1, 0), label):
        part.play.send(command)
    return rest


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
        inventory, doll = self.hero[Inventory], Doll(self, OWN, SPARE)
        beside = room.inset(-FRAME_WIDTH, 0)
        footer, room = room.cut_bottom(FOOTER_HEIGHT)
        rows = doll.rows + inventory.bag[1]
        cell = min(room.height / (rows or 1), room.width / doll.columns, LARGEST_CELL)
        top, rest = divided(ui, room, doll.rows * cell, DOLL_SHARE if doll.rows else 0)
        with grid_in(ui, rest, *inventory.bag) as grid:
            hand_of(self).cell = grid.cell
            draw_items(ui, self, BAG, grid, beside)
        doll.draw(ui, top, beside)
        footer = _command_button(
            ui, self, footer.moved(0, 2), translate("Sort"), SortItems(self.play.player)
        )
        if self.world.table(Slot).where(group=SPARE):
            footer = _command_button(
                ui, self, footer, translate("Swap"), SwapWeapons(self.play.player)
            )
        draw_gold(ui, inventory.gold, footer)
        prompt = footer.cut_left(110)[1].moved(-4, 0)
        ui.text(self._prompt(ui), prompt, 14, ui.theme.faint, align="right")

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
    place = STASH
    """The tab that is showing."""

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
        if is_in_stash(self.world.content, held.place):
            return translate("take"), StoreItem(self.play.player, held.item.id, BAG)
        return translate("store"), StoreItem(self.play.player, held.item.id, self.place)

    def quick_move(self, held: Held) -> Shortcut | None:
        return self.shortcut(held)

    def draw_inside(self, ui: Ui, room: Rect) -> None:
        beside, world = room.inset(-FRAME_WIDTH, 0), self.world
        pages = {STASH: translate("Own")} | {
            tab.name: label_of(tab) for tab in world.table(StashTab)
        }
        places = list(pages)
        index = places.index(self.place) if self.place in pages else 0
        if len(pages) > 1:
            strip, room = room.cut_top(TAB_HEIGHT)
            index = tabs(ui, strip, list(pages.values()), index)
        self.place = places[index]
        footer, room = room.cut_bottom(FOOTER_HEIGHT)
        if reason := why_not_reachable(world, self.hero, self.place):
            ui.paragraph(translate(reason), room.centred(320, 80), 19, align="center")
            return
        size = grid_of(world.content, self.hero[Inventory], self.place) or (0, 0)
        with grid_in(ui, room, *size, self.place) as grid:
            draw_items(ui, self, self.place, grid, beside)
        sort = SortItems(self.play.player, self.place)
        footer = _command_button(ui, self, footer.moved(0, 2), translate("Sort"), sort)
        prompt = translate("{button}: move between bag and stash", button=alternate_label(ui))
        ui.text(prompt, footer, 14, ui.theme.faint, align="center")


@plugin.screen("weapon-swap")
class WeaponSwap(HudPart):
    """Swaps weapons on a key. A pad has no button to spare, so it is `stand` with `map`."""

    order = 100  # Before the map takes that press.
    is_retained = True

    def update(self, seconds: float) -> None:
        inputs = self.play.inputs
        if not self.world.table(Slot).where(group=SPARE):
            return
        is_chord = inputs.device == "pad" and inputs.held("stand") and inputs.take("map")
        if is_chord:
            inputs.toggled.discard("stand")
        if is_chord or inputs.take("swap-weapons"):
            self.play.send(SwapWeapons(self.play.player))
