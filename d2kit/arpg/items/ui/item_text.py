"""An item's name and tooltip. `item-lines` hooks add to it."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from d2kit.arpg.combat.blows import DamageRange
from d2kit.arpg.hud.ui.base import HudPart
from d2kit.arpg.hud.ui.wording import call_text, describe_modifier, number, out_of, span
from d2kit.arpg.items.catalogue import BaseItem, Unique
from d2kit.arpg.items.item import Item
from d2kit.arpg.items.places import Slot, slots_for
from d2kit.arpg.items.ui.rarity_marks import rarity_number
from d2kit.arpg.progression.experience import level_of
from d2kit.arpg.stats.boosts import Boost, Modifier, Reaction
from d2kit.arpg.stats.stats import Stat, stats
from d2kit.data.values import calls_in
from d2kit.engine.world import World
from d2kit.view.widgets import Line, Ui, translatable, translate
from d2kit.view.wording import label_of, spelt_out

DAMAGE_ENDS = ("damage-min", "damage-max")
OCCASIONS = {
    "hit": translatable("On a hit: {effects}"),
    "critical": translatable("On a critical hit: {effects}"),
    "kill": translatable("On a kill: {effects}"),
    "cast": translatable("On using a skill: {effects}"),
    "hurt": translatable("When hurt: {effects}"),
    "block": translatable("On a block: {effects}"),
    "low-health": translatable("At low health: {effects}"),
    "dying": translatable("On a fatal blow: {effects}"),
    "death": translatable("On death: {effects}"),
}
NAMING_EFFECTS = {"cast": ("skills", "skill"), "inflict": ("statuses", "status")}
"""The effects that are worded by the label of a row: its table, and the argument that names it."""


def item_name(world: World, item: Item) -> str:
    return item.shown_name(world.content)


def item_color(world: World, item: Item) -> int:
    return (item.title(world.content) or item.rarity_row(world.content)).color


def item_lines(ui: Ui, part: HudPart, item: Item) -> list[Line]:
    world, theme = part.world, ui.theme
    lines = [Line(item_name(world, item), item_color(world, item), 19, "bold")]
    if kind := _kind(world, item):
        lines.append(Line(kind, theme.faint, 14))
    lines.append(Line())
    magic, (own, *added) = item.parts(world.content)[1:], item.own_boosts(world.content)
    lines += _base_lines(world, item.row(world.content), own)
    if item.is_identified:
        for (row, _), boost in zip(magic, added, strict=True):
            lines += (
                Line(text, part.style.magic) for text in boost_texts(world, boost, row.description)
            )
    else:
        lines.append(Line(translate("Unidentified"), theme.warning))
    for more in part.call_hooks("item-lines", ui, part, item):
        lines += more
    known = item if item.is_identified else replace(item, affixes=(), unique="")
    lines += _field_lines(ui, world, known)
    lines += _requirements(ui, part, known)
    if (unique := world.table(Unique).get(known.unique)) and unique.lore:
        lines += [Line(), Line(translate(unique.lore), theme.faint, 15, "italic")]
    return lines if lines[-1].text else lines[:-1]


def boost_texts(world: World, boost: Boost, description: str = "") -> list[str]:
    """A line for each modifier, and then the description or else a line for each reaction."""
    texts = [modifier_line(world, one, amount) for one, amount in totals(world, [(boost, 1)])]
    reactions = (_reaction_text(world, reaction) for reaction in boost.reactions)
    return [*texts, *([translate(description)] if description else reactions)]


def totals(world: World, boosts: Iterable[tuple[Boost, int]]) -> list[tuple[Modifier, float]]:
    """Add up the modifiers that read alike, each boost's with a sign. Hidden ones are left out."""
    sums: dict[str, tuple[Modifier, float]] = {}
    for boost, sign in boosts:
        for modifier in boost.modifiers:
            if key := describe_modifier(world, modifier, 0):
                before = sums[key][1] if key in sums else 0
                sums[key] = modifier, before + sign * modifier.value(boost.fraction)
    return [(modifier, amount) for modifier, amount in sums.values() if round(amount, 2)]


def modifier_line(world: World, modifier: Modifier, amount: float) -> str:
    if (
        modifier.stat == "skill-granted"
        and amount > 0
        and (skill := _label(world, "skills", modifier.for_))
    ):
        return translate("Grants {skill}, rank {rank}", skill=skill, rank=number(amount))
    return describe_modifier(world, modifier, amount)


def _base_lines(world: World, row: BaseItem, boost: Boost) -> Iterator[Line]:
    """A weapon's two ends of damage share a line."""
    ranges = {DAMAGE_ENDS: translate("Damage")}
    ranges |= {(one.min, one.max): label_of(one) for one in world.table(DamageRange)}
    for pair, label in ranges.items() if row.kind else ():
        ends = {
            one.stat: one
            for one in boost.modifiers
            if one.stat in pair and one == Modifier(one.stat, one.amount._replace(times=None))
        }
        if len(ends) == len(pair):
            damage = span(*(ends[end].value(boost.fraction) for end in pair))
            yield Line(translate("{stat} +{amount}", stat=label, amount=damage), face="bold")
            rest = (one for one in boost.modifiers if one is not ends.get(one.stat))
            boost = boost._replace(modifiers=tuple(rest))
    yield from map(Line, boost_texts(world, boost, row.description))


def _reaction_text(world: World, reaction: Reaction) -> str:
    """Word a reaction by the skills and statuses that it names, or else as it is written."""
    named = [
        _label(world, table, call.argument(argument))
        for call in calls_in(reaction.effects)
        if call.kind == "effect" and call.word.name in NAMING_EFFECTS
        for table, argument in [NAMING_EFFECTS[call.word.name]]
    ]
    effects = ", ".join(named or (call_text(world, effect) for effect in reaction.effects))
    text = translate(OCCASIONS.get(reaction.occasion, "{effects}"), effects=effects)
    if reaction.for_:
        scope = _label(world, "skills", reaction.for_) or translate(spelt_out(reaction.for_))
        text = translate("{reaction}, with {skill}", reaction=text, skill=scope)
    if reaction.chance < 1:
        percent = number(100 * reaction.chance)
        text = translate("{reaction} ({percent}% chance)", reaction=text, percent=percent)
    return text


def _label(world: World, table: str, name: str) -> str:
    """The label of a row of a table that the game may lack."""
    rows = world.content.tables.get(table)
    return label_of(rows[name]) if rows and name in rows else ""


def _kind(world: World, item: Item) -> str:
    """Such as "Rare · Long Sword · Main hand"."""
    content, row = world.content, item.row(world.content)
    is_special = item.affixes or item.unique or rarity_number(content, item)
    words = [label_of(item.rarity_row(content))] if is_special else []
    if row.quest or not (slots := slots_for(content, row)):
        return " \N{MIDDLE DOT} ".join([*words, translate("Quest item")] if row.quest else words)
    if (row.label or row.name) not in item.name_parts(content):
        words.append(label_of(row))
    places = [slots[0], *filter(None, [world.table(Slot).get(row.blocks)])]
    return " \N{MIDDLE DOT} ".join(dict.fromkeys([*words, " + ".join(map(label_of, places))]))


def _field_lines(ui: Ui, world: World, item: Item) -> Iterator[Line]:
    for row, value, start in item.fields(world.content).values():
        if row.label and (start or not row.capped):
            amount = out_of(value, start) if row.capped else number(value)
            text = translate("{field}: {amount}", field=translate(row.label), amount=amount)
            yield Line(text, ui.theme.warning if row.capped and not value else ui.theme.faint, 15)
    if item.is_broken(world.content):
        yield Line(translate("Broken: it does nothing until it is repaired"), ui.theme.warning, 15)


def _requirements(ui: Ui, part: HudPart, item: Item) -> Iterator[Line]:
    world, sheet = part.world, stats(part.world, part.hero)
    rows = [row for row, _ in item.parts(world.content)]

    def line(text: str, is_met: bool) -> Line:
        return Line(text, ui.theme.faint if is_met else ui.theme.warning, 15)

    if (level := max(row.min_level for row in rows)) > 1:
        yield line(translate("Requires level {level}", level=level), level_of(part.hero) >= level)
    for stat, needed in item.requirements(world.content).items():
        name = label_of(world.table(Stat)[stat])
        text = translate("Requires {amount} {stat}", amount=f"{needed:g}", stat=name)
        yield line(text, sheet[stat] >= needed)
    for condition in filter(None, (row.wearer for row in rows)):
        text = translate("Requires: {condition}", condition=call_text(world, condition))
        yield line(text, part.holds(condition))
