"""A vendor's wares."""

from collections.abc import Iterator
from itertools import count, product
from typing import NamedTuple

from d2kit.arpg.hud.ui.drawing import caption
from d2kit.arpg.hud.ui.wording import alternate_label, click_label, numbered
from d2kit.arpg.items.inventory import Held, Inventory, grid_of
from d2kit.arpg.items.item import Item
from d2kit.arpg.items.ui.comparison import item_boxes
from d2kit.arpg.items.ui.hand import ItemPanel, Shortcut, hand_of
from d2kit.arpg.items.ui.inventory import FOOTER_HEIGHT, FRAME_WIDTH, TAB_HEIGHT
from d2kit.arpg.items.ui.item_grid import draw_item, grid_in
from d2kit.arpg.meetings.meetings import TRADE, meeting_of
from d2kit.arpg.meetings.ui.panel import MeetingPanel
from d2kit.arpg.vendors.vendors import Buy, Sell, Vendor, Ware, sale_price, shop
from d2kit.engine.api import Plugin
from d2kit.view.scenes.play import PlayScene
from d2kit.view.widgets import Line, Rect, Ui, tabs, tooltip, translate
from d2kit.view.wording import label_of

plugin = Plugin("vendors")

COLUMNS, ROWS = 10, 10


class Spot(NamedTuple):
    page: int
    x: int
    y: int


class WareLayout:
    """Places wares on pages. None moves, so that a second click cannot buy its neighbour."""

    def __init__(self) -> None:
        self.spots: dict[int, Spot] = {}
        self._taken: set[Spot] = set()
        self._untried: dict[tuple[int, int], Iterator[Spot]] = {}
        """By size. A spot that was too small once stays so."""

    def spot_for(self, item: int, size: tuple[int, int]) -> Spot:
        if item not in self.spots:
            untried = self._untried.setdefault(size, _corners(size))
            spot = next(one for one in untried if self._taken.isdisjoint(_cells(one, size)))
            self.spots[item] = spot
            self._taken.update(_cells(spot, size))
        return self.spots[item]


def _corners(size: tuple[int, int]) -> Iterator[Spot]:
    for page in count():
        for y, x in product(range(ROWS - size[1] + 1), range(COLUMNS - size[0] + 1)):
            yield Spot(page, x, y)


def _cells(corner: Spot, size: tuple[int, int]) -> Iterator[Spot]:
    page, x, y = corner
    return (Spot(page, x + dx, y + dy) for dx, dy in product(range(size[0]), range(size[1])))


class Tab(NamedTuple):
    is_buy_back: bool = False
    page: int = 0

    @property
    def label(self) -> str:
        name = translate("Buy back") if self.is_buy_back else translate("Wares")
        return numbered(name, self.page + 1)


@plugin.screen("vendor")
class VendorPanel(MeetingPanel, ItemPanel):
    order = 39.8
    kind = TRADE

    def __init__(self, play: PlayScene) -> None:
        super().__init__(play)
        self._tab, self._stock, self._bought = Tab(), WareLayout(), WareLayout()

    def show(self) -> None:
        self._tab, self._stock, self._bought = Tab(), WareLayout(), WareLayout()
        super().show()

    def heading(self) -> str:
        meeting = meeting_of(self.hero, TRADE)
        return label_of(self.world.table(Vendor)[meeting.name]) if meeting else ""

    def shortcut(self, held: Held) -> Shortcut | None:
        """Sell the item, unless it is worn, so that none is sold by accident."""
        if grid_of(self.world.content, self.hero[Inventory], held.place) is None:
            return None
        return translate("sell"), Sell(self.play.player, held.item.id)

    def price_lines(self, ui: Ui, item: Item) -> list[Line]:
        price = sale_price(self.world, self.hero, item)
        if price is None:
            return [Line(translate("Cannot be sold"), ui.theme.warning)]
        return [Line(translate("Sells for {gold} gold", gold=price), ui.theme.heading, face="bold")]

    def draw_inside(self, ui: Ui, room: Rect) -> None:
        pages, beside = self._pages(), room.inset(-FRAME_WIDTH, 0)
        strip, room = room.cut_top(TAB_HEIGHT)
        known = list(pages)
        self._tab = known[tabs(ui, strip, [tab.label for tab in known], known.index(self._tab))]
        footer, room = room.cut_bottom(FOOTER_HEIGHT)
        with grid_in(ui, room.inset(0, 3).moved(0, 3), COLUMNS, ROWS, self._tab) as grid:
            for cell in grid.cells():
                ui.picture("slot", grid.place(*cell))
            for ware, spot in pages[self._tab]:
                rect = grid.place(spot.x, spot.y, ware.item.row(self.world.content).size)
                self._draw_ware(ui, ware, rect, beside)
            self._take_what_is_offered(ui, grid.rect)
        prompt = translate("{button} in your bag: sell", button=alternate_label(ui))
        ui.text(prompt, footer.moved(0, 2), 14, ui.theme.faint, align="center")

    def _pages(self) -> dict[Tab, list[tuple[Ware, Spot]]]:
        """Return each tab's wares. The tab that is showing stays, even once it is empty."""
        pages: dict[Tab, list[tuple[Ware, Spot]]] = {Tab(): [], Tab(True): [], self._tab: []}
        if offer := shop(self.world, self.hero):
            shelves = (False, self._stock, offer.stock), (True, self._bought, offer.buy_back)
            for is_buy_back, shelving, wares in shelves:
                for ware in wares:
                    spot = shelving.spot_for(ware.item.id, ware.item.row(self.world.content).size)
                    pages.setdefault(Tab(is_buy_back, spot.page), []).append((ware, spot))
        return dict(sorted(pages.items()))

    def _draw_ware(self, ui: Ui, ware: Ware, rect: Rect, beside: Rect) -> None:
        is_free_handed = hand_of(self).moving is None
        touch = ui.region(rect, ("ware", ware.item.id), focusable=is_free_handed, default=True)
        ui.picture("slot-hover" if touch.hovered else "slot", rect)
        draw_item(ui, self, ware.item, rect)
        color = ui.theme.heading if ware.price <= self.hero[Inventory].gold else ui.theme.warning
        caption(ui, str(ware.price), rect.inset(3), (1, 1), color)
        if touch.hovered:
            price = Line(translate("Costs {gold} gold", gold=ware.price), color, face="bold")
            prompt = Line(translate("{button}: buy", button=click_label(ui)), ui.theme.faint, 14)
            boxes = item_boxes(ui, self, ware.item, [price, prompt])
            tooltip(ui, beside._replace(y=rect.y), *boxes)
        if touch.clicked or touch.alternate:
            self.play.send(Buy(self.play.player, ware.item.id))

    def _take_what_is_offered(self, ui: Ui, rect: Rect) -> None:
        hand = hand_of(self)
        if hand.moving is None:
            return
        touch = ui.region(rect, "counter")
        if touch.hovered and hand.carried:
            ui.outline(rect, ui.theme.heading, thickness=2)
            tooltip(ui, Rect(*ui.pointer, 0, 0).inset(-40), self.price_lines(ui, hand.carried))
        if item := hand.setting_down(ui, touch):
            self.play.send(Sell(self.play.player, item.id))
