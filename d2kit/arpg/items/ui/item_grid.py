"""Items in cells, for the bag, the stash and whatever else holds them."""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from itertools import product

from d2kit.arpg.hud.ui.base import BLACK, HudPart
from d2kit.arpg.hud.ui.drawing import caption, disc, glyph, icon
from d2kit.arpg.hud.ui.panels import CROSS
from d2kit.arpg.items.equipment import why_not_wearable
from d2kit.arpg.items.inventory import Held, Inventory, overlapped
from d2kit.arpg.items.item import Item
from d2kit.arpg.items.ui.hand import hand_of
from d2kit.arpg.items.ui.item_text import item_color, item_name
from d2kit.arpg.items.ui.rarity_marks import MARK_ROOM, draw_rarity_mark, rarity_number
from d2kit.core import Entity
from d2kit.data.values import WHITE
from d2kit.view.widgets import Rect, Ui, scrolled

LARGEST_CELL, SMALLEST_CELL = 40, 26
"""On a cramped screen, a grid scrolls rather than have cells below the smallest."""
UNWEARABLE = 0xD02818
SOCKET_SIDE, SOCKET_RIM = 26, 0x8A7A5A
NEARLY_EMPTY = 0.25


def draw_item(
    ui: Ui,
    part: HudPart,
    item: Item,
    rect: Rect,
    is_lit: bool = False,
    wearer: Entity | None = None,
) -> None:
    """Draw an item on its rarity's colour, or on red if the hero, or its wearer, cannot use it."""
    world, content, color = part.world, part.world.content, item_color(part.world, item)
    is_plain = not (item.affixes or item.unique or item.title(content))
    ground, row = rect.inset(2), item.row(content)
    is_barred = (
        row.kind and item.is_identified and why_not_wearable(world, wearer or part.hero, item)
    )
    if is_useless := is_barred or item.is_broken(content):
        ui.fill(ground, UNWEARABLE, 0.3)
    else:
        ui.fill(ground, color, 0.04 if is_plain else 0.17)
    if is_lit:
        ui.fill(ground, WHITE, 0.1)
    if not is_plain:
        ui.outline(ground, color, 0.55)
    natural = rect.centred(*(cells * LARGEST_CELL for cells in row.size))
    fitted = rect.centred(min(natural.width, rect.width), min(natural.height, rect.height))
    icon(ui, item.icon(content), item_name(world, item), fitted.inset(2))
    scale = min(fitted.width / natural.width, fitted.height / natural.height)
    _draw_sockets(
        ui,
        part,
        item,
        rect.centred(natural.width * scale, natural.height * scale),
        SOCKET_SIDE * scale,
    )
    draw_amounts(ui, part, item, rect)
    corner = Rect(ground.right - MARK_ROOM, ground.y, MARK_ROOM, MARK_ROOM)
    draw_rarity_mark(ui, rarity_number(content, item), corner, color)
    if is_useless and ui.palette:  # Its red ground may not be seen.
        glyph(ui, CROSS, Rect(ground.x, ground.bottom - MARK_ROOM, MARK_ROOM, MARK_ROOM), WHITE)
    if not item.is_identified:
        caption(ui, "?", rect.inset(3), (0, 0), color)
    if hand_of(part).use_on(item):
        ui.outline(ground, part.style.good, 0.9, 2)


def draw_amounts(ui: Ui, part: HudPart, item: Item, rect: Rect) -> None:
    """Draw a stack's count, and a gauge of the emptiest capped field that is not full."""
    if item.count > 1:
        caption(ui, str(item.count), rect.inset(3), (1, 1))
    fields = item.fields(part.world.content).values() if item.changes else ()
    shares = [one.value / one.start for one in fields if one.row.capped and one.start]
    if (share := min(shares, default=1)) < 1:
        gauge = rect.inset(5).cut_bottom(3)[0]
        ui.fill(gauge, BLACK, 0.8)
        color = ui.theme.warning if share < NEARLY_EMPTY else ui.theme.faint
        ui.fill(gauge.cut_left(gauge.width * share)[0], color)


def _draw_sockets(ui: Ui, part: HudPart, item: Item, rect: Rect, side: float) -> None:
    """Draw its sockets down the middle, or in two columns if they are many."""
    columns = 2 if item.sockets * side > rect.height else 1
    rows = -(-item.sockets // columns)
    side = min(side, rect.height / (rows or 1), rect.width / columns)
    block = rect.centred(columns * side, rows * side)
    for index in range(item.sockets):
        y, x = divmod(index, columns)
        place = Rect(block.x + x * side, block.y + y * side, side, side)
        disc(ui, place.inset(side / 12), SOCKET_RIM, 0.9)
        disc(ui, place.inset(side / 7), BLACK, 0.75)
        if index < len(item.gems):
            gem = Item(0, item.gems[index])
            icon(ui, gem.icon(part.world.content), item_name(part.world, gem), place)


class Grid:
    """A grid of cells in the middle of `room`."""

    def __init__(self, room: Rect, columns: int, rows: int) -> None:
        self.columns, self.rows = columns, rows
        self.cell = min(room.width / max(columns, 1), room.height / max(rows, 1), LARGEST_CELL)
        self.rect = room.centred(columns * self.cell, rows * self.cell)

    def place(self, x: int, y: int, size: tuple[int, int] = (1, 1)) -> Rect:
        cell = self.cell
        return Rect(self.rect.x + x * cell, self.rect.y + y * cell, size[0] * cell, size[1] * cell)

    def cells(self) -> list[tuple[int, int]]:
        return [(x, y) for y, x in product(range(self.rows), range(self.columns))]

    def corner_for(self, pointer: tuple[float, float], size: tuple[int, int]) -> tuple[int, int]:
        """Where an item held by its middle would lie, kept within the grid."""
        x = int((pointer[0] - self.rect.x) / self.cell - size[0] / 2 + 0.501)
        y = int((pointer[1] - self.rect.y) / self.cell - size[1] / 2 + 0.501)
        return max(min(x, self.columns - size[0]), 0), max(min(y, self.rows - size[1]), 0)


@contextmanager
def grid_in(ui: Ui, room: Rect, columns: int, rows: int, key: Hashable = None) -> Iterator[Grid]:
    """Give a grid to draw, which scrolls if it must."""
    is_too_low = ui.is_cramped and room.height < rows * SMALLEST_CELL
    height = rows * min(room.width / max(columns, 1), LARGEST_CELL) if is_too_low else 0
    with scrolled(ui, room, height, key) as page:
        yield Grid(page, columns, rows)


def draw_items(ui: Ui, part: HudPart, place: str, grid: Grid, beside: Rect) -> None:
    """Draw the hero's items in one place, and take input. Tooltips keep clear of `beside`."""
    hand, content = hand_of(part), part.world.content
    moving, free = hand.moving, dict.fromkeys(grid.cells())
    corner = grid.corner_for(ui.pointer, moving.row(content).size) if moving else (0, 0)
    target, is_aimed_at_use = hand.landing(place, *corner), False
    for held in part.hero[Inventory].at(place):
        width, height = size = held.item.row(content).size
        rect = grid.place(held.x, held.y, size)
        ui.picture("slot", rect)
        covered = list(product(range(held.x, held.x + width), range(held.y, held.y + height)))
        for cell in covered:
            free.pop(cell, None)
        if hand.carried:  # It can be set down on any cell, so a pad must be able to reach each.
            draw_item(ui, part, held.item, rect)
            for cell in covered:
                touch = ui.region(grid.place(*cell), (place, cell))
                hand.handle(ui, touch, held, target)
                if touch.hovered and hand.use_on(held.item):
                    is_aimed_at_use = True
                    hand.explain(ui, held, beside._replace(y=rect.y))
            continue
        touch = ui.region(rect, (place, (held.x, held.y)), default=True)
        draw_item(ui, part, held.item, rect, touch.hovered)
        hand.handle(ui, touch, held, target)
        if touch.hovered:
            ui.outline(rect, ui.theme.heading)
            hand.explain(ui, held, beside._replace(y=rect.y))
    for cell in free:
        rect = grid.place(*cell)
        touch = ui.region(rect, (place, cell))
        ui.picture("slot-hover" if touch.hovered and not moving else "slot", rect)
        if touch.hovered:
            hand.handle(ui, touch, None, target)
    if target and hand.carried and grid.rect.contains(ui.pointer) and not is_aimed_at_use:
        _draw_landing(ui, part, grid, target)


def _draw_landing(ui: Ui, part: HudPart, grid: Grid, target: Held) -> None:
    """Highlight the drop target: green if it fits, gold for a swap, and red otherwise."""
    content = part.world.content
    in_the_way = len(overlapped(content, part.hero[Inventory].items, target))
    color = (part.style.good, ui.theme.heading, ui.theme.warning)[min(in_the_way, 2)]
    ui.fill(grid.place(target.x, target.y, target.item.row(content).size), color, 0.28)
