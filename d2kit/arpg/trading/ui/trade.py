"""Trading with another player."""

from collections.abc import Callable

from d2kit.arpg.hud.ui.layout import divided
from d2kit.arpg.hud.ui.messages import NoticeList
from d2kit.arpg.hud.ui.wording import alternate_label
from d2kit.arpg.items.commands import StoreItem
from d2kit.arpg.items.inventory import Held, Inventory
from d2kit.arpg.items.item import Item
from d2kit.arpg.items.places import BAG
from d2kit.arpg.items.ui.comparison import item_boxes
from d2kit.arpg.items.ui.hand import ItemPanel, Shortcut, hand_of
from d2kit.arpg.items.ui.inventory import FOOTER_HEIGHT, FRAME_WIDTH, draw_gold
from d2kit.arpg.items.ui.item_grid import draw_item
from d2kit.arpg.meetings.meetings import Meeting
from d2kit.arpg.meetings.ui.panel import MeetingPanel
from d2kit.arpg.trading.trading import (
    BARTER,
    MOST_OFFERED,
    AcceptTrade,
    Goods,
    OfferGoods,
    TradeAsked,
    TradeMade,
    goods_of,
    partner_of,
    pledge_of,
)
from d2kit.core import Entity, Event
from d2kit.engine.api import Plugin
from d2kit.view.scenes.messages import player_color, player_name
from d2kit.view.widgets import Rect, Ui, button, tooltip, translatable, translate

plugin = Plugin("trading")

COLUMNS, CELL = 6, 60
LINE_HEIGHT, BUTTON_HEIGHT = 30, 40
GOLD_STEPS = (-100, -10, 10, 100)


@plugin.screen("trade")
class TradePanel(MeetingPanel, ItemPanel):
    order = 39.7
    title, kind = translatable("Trade"), BARTER

    def shortcut(self, held: Held) -> Shortcut | None:
        items, gold = self._offer()
        if held.place != BAG or not partner_of(self.hero):
            return None
        if held.item.id in items:
            return translate("take back"), self._offering(items, gold, without=held.item)
        return translate("offer"), self._offering((*items, held.item.id), gold)

    def draw_inside(self, ui: Ui, room: Rect) -> None:
        partner = partner_of(self.hero)
        if partner is None:
            asked = self.hero[Meeting].host
            name = player_name(asked) if asked else ""
            text = translate("Waiting for {name} to come up to you and trade.", name=name)
            ui.paragraph(text, room.centred(300, 60), 19, align="center")
            return
        beside = room.inset(-FRAME_WIDTH, 0)
        footer, room = room.cut_bottom(FOOTER_HEIGHT)
        accept, room = room.cut_bottom(BUTTON_HEIGHT)
        theirs, own = divided(ui, room, room.height / 2, 0.5)
        wanted = self._draw_side(ui, partner, theirs, beside)
        self._draw_side(ui, self.hero, own, beside)
        is_open = pledge_of(self.world, self.hero) is None
        label = translate("Accept") if is_open else translate("Accepted")
        if button(ui, accept.centred(200, BUTTON_HEIGHT), label, enabled=is_open):
            ids = tuple(item.id for item in wanted.items)
            self.play.send(AcceptTrade(self.play.player, ids, wanted.gold))
        prompt = translate("{button} in your bag: offer", button=alternate_label(ui))
        ui.text(prompt, footer.moved(0, 2), 14, ui.theme.faint, align="center")

    def _draw_side(self, ui: Ui, who: Entity, room: Rect, beside: Rect) -> Goods:
        goods, is_own = goods_of(self.world, who), who == self.hero
        line, room = room.cut_top(LINE_HEIGHT - 4)
        ui.text(player_name(who), line.cut_left(line.width * 0.6)[0], 19, player_color(who), "bold")
        if pledge_of(self.world, who):
            ui.text(translate("Accepted"), line, 17, self.style.good, "bold", "right")
        side = min(
            CELL, room.width / COLUMNS, (room.height - LINE_HEIGHT - 8) * COLUMNS / MOST_OFFERED
        )
        grid, rest = room.cut_top(side * MOST_OFFERED / COLUMNS)
        grid = grid.centred(side * COLUMNS, grid.height)
        for nth in range(MOST_OFFERED):
            cell = Rect(grid.x + nth % COLUMNS * side, grid.y + nth // COLUMNS * side, side, side)
            ui.picture("slot", cell)
            if nth < len(goods.items):
                self._draw_offered(ui, goods.items[nth], cell, beside, is_own)
        gold, steps = (
            rest.cut_top(LINE_HEIGHT + 4)[0]
            .inset(0, 2)
            .cut_left(room.width * (0.3 if ui.is_cramped else 3 / 8))
        )
        draw_gold(ui, goods.gold, gold)
        if is_own:
            self._draw_gold_buttons(ui, steps)
            self._take_what_is_carried(ui, grid)
        return goods

    def _draw_offered(self, ui: Ui, item: Item, cell: Rect, beside: Rect, is_own: bool) -> None:
        width, height = item.row(self.world.content).size
        unit = cell.width / max(width, height)
        draw_item(ui, self, item, cell.centred(width * unit, height * unit))
        touch = ui.region(cell, ("offered", item.id))
        if touch.hovered:
            tooltip(ui, beside._replace(y=cell.y), *item_boxes(ui, self, item, []))
        if is_own and (touch.clicked or touch.alternate):
            self.play.send(self._offering(*self._offer(), without=item))

    def _draw_gold_buttons(self, ui: Ui, room: Rect) -> None:
        (items, gold), most = self._offer(), self.hero[Inventory].gold
        if pledge := pledge_of(self.world, self.hero):
            most += pledge.gives.gold
        for step, place in zip(GOLD_STEPS, room.columns(len(GOLD_STEPS), 4), strict=True):
            if button(ui, place, f"{step:+}"):
                self.play.send(self._offering(items, min(max(gold + step, 0), most)))

    def _take_what_is_carried(self, ui: Ui, grid: Rect) -> None:
        hand = hand_of(self)
        if hand.moving and (item := hand.setting_down(ui, ui.region(grid, "counter"))):
            items, gold = self._offer()
            self.play.send(StoreItem(self.play.player, item.id))
            self.play.send(self._offering((*items, item.id), gold))

    def _offer(self) -> tuple[tuple[int, ...], int]:
        """The latest offer, even if the host has yet to hear of it."""
        if sent := [one for one in self.play.pending if isinstance(one, OfferGoods)]:
            return sent[-1].items, sent[-1].gold
        goods = goods_of(self.world, self.hero)
        return tuple(item.id for item in goods.items), goods.gold

    def _offering(
        self, items: tuple[int, ...], gold: int, without: Item | None = None
    ) -> OfferGoods:
        kept = tuple(id for id in items if without is None or id != without.id)
        return OfferGoods(self.play.player, kept, gold)


@plugin.hook("notices")
def trade_notices() -> dict[type[Event], Callable[..., None]]:
    def asked(part: NoticeList, event: TradeAsked) -> None:
        if event.other in part.play.couch.heroes:
            name = player_name(event.hero)
            text = translate("{name} would like to trade. Go up to them to begin.", name=name)
            part.notices.post(TradeAsked, text, player_color(event.hero))

    def made(part: NoticeList, event: TradeMade) -> None:
        if {event.hero, event.other} & {*part.play.couch.heroes}:
            part.notices.post(TradeAsked, translate("The trade is made"), part.style.good)

    return {TradeAsked: asked, TradeMade: made}
