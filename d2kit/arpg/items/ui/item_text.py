"""An item's name and tooltip, and how it compares with what is worn."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from d2kit.arpg.hud.ui.base import HudPart
from d2kit.arpg.hud.ui.wording import modifier_text, span
from d2kit.arpg.items.catalogue import BaseItem, Item, Slot, Unique, slots_for
from d2kit.arpg.items.inventory import Held, Inventory, find_room, overlapped, worn
from d2kit.arpg.stats.stats import Stat, stats
from d2kit.engine.api import World
from d2kit.view.widgets import Line, Ui, translate
from d2kit.view.wording import label_of

DAMAGE_ENDS = ("damage-min", "damage-max")
Totals = dict[tuple[str, str], float]
"""By stat and mode."""


def item_name(world: World, item: Item) -> str:
    return " ".join(map(translate, item.name_parts(world.content)))


def item_color(world: World, item: Item) -> int:
    return item.rarity_row(world.content).color


def item_boxes(ui: Ui, part: HudPart, item: Item, prompts: Sequence[Line] = ()) -> list[list[Line]]:
    """Return an item's tooltip, and one for each worn item that it would replace."""
    replaced = replaced_by(part, item)
    own = [*item_lines(ui, part, item), *_changes(ui, part, item, replaced)]
    heading = Line(translate("Equipped"), ui.theme.faint, 14, "italic")
    others = ([heading, *item_lines(ui, part, other)] for other in replaced)
    return [[*own, Line(), *prompts] if prompts else own, *others]


def replaced_by(part: HudPart, item: Item) -> list[Item]:
    """Return the worn items that equipping this one would take off."""
    content, inventory = part.world.content, part.hero[Inventory]
    slots = [slot.name for slot in slots_for(content, item.row(content))]
    if not slots or item in worn(part.world, part.hero):
        return []
    place = find_room(content, inventory, item, *slots) or Held(item, slots[0])
    return [held.item for held in overlapped(content, inventory.items, place)]


def item_lines(ui: Ui, part: HudPart, item: Item) -> list[Line]:
    world, theme, row = part.world, ui.theme, item.row(part.world.content)
    lines = [Line(item_name(world, item), item_color(world, item), 19, "bold")]
    if kind := _kind(world, item):
        lines.append(Line(kind, theme.faint, 14))
    lines.append(Line())
    for source, fraction in item.parts(world.content):
        color = None if isinstance(source, BaseItem) else part.style.magic
        totals: Totals = defaultdict(float)
        for modifier in source.modifiers:
            totals[modifier.stat, modifier.mode] += modifier.value(fraction)
        if color is None and row.kind and all((end, "add") in totals for end in DAMAGE_ENDS):
            damage = span(*(totals.pop((end, "add")) for end in DAMAGE_ENDS))
            lines.append(Line(translate("Damage +{amount}", amount=damage), face="bold"))
        lines += (Line(modifier_text(world, *key, amount), color) for key, amount in totals.items())
        if source.description:
            lines.append(Line(translate(source.description), color))
    lines += _requirements(ui, part, row)
    if (unique := world.table(Unique).get(item.unique)) and unique.lore:
        lines += [Line(), Line(translate(unique.lore), theme.faint, 15, "italic")]
    return lines if lines[-1].text else lines[:-1]


def _kind(world: World, item: Item) -> str:
    """Such as "Rare · Long Sword · Main hand"."""
    row = item.row(world.content)
    if row.quest:
        return translate("Quest item")
    if not (slots := slots_for(world.content, row)):
        return ""
    words = [label_of(item.rarity_row(world.content))] if item.affixes or item.unique else []
    if item.unique:
        words.append(label_of(row))
    places = [slots[0], *filter(None, [world.table(Slot).get(row.blocks)])]
    return " \N{MIDDLE DOT} ".join([*words, " + ".join(map(label_of, places))])


def _requirements(ui: Ui, part: HudPart, row: BaseItem) -> Iterator[Line]:
    sheet, table = stats(part.world, part.hero), part.world.table(Stat)
    for stat, needed in row.requires:
        name = label_of(table[stat])
        text = translate("Requires {amount} {stat}", amount=f"{needed:g}", stat=name)
        yield Line(text, ui.theme.warning if sheet[stat] < needed else ui.theme.faint, 15)


def _changes(ui: Ui, part: HudPart, item: Item, replaced: list[Item]) -> list[Line]:
    totals: Totals = defaultdict(float)
    for one, sign in ((item, 1), *((other, -1) for other in replaced)):
        for boost in one.boosts(part.world.content):
            for modifier in boost.modifiers:
                totals[modifier.stat, modifier.mode] += sign * modifier.value(boost.fraction)
    lines = [
        Line(
            modifier_text(part.world, *key, by), part.style.good if by > 0 else ui.theme.warning, 15
        )
        for key, by in sorted(totals.items(), key=lambda pair: pair[1] < 0)
        if round(by, 2)
    ]
    heading = Line(translate("If you wear it instead"), ui.theme.faint, 14, "italic")
    return [Line(), heading, *lines] if replaced and lines else []
