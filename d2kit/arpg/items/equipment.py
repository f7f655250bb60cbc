"""What worn items do for their wearer, and what they ask of it."""

from collections.abc import Collection, Iterable

from d2kit.arpg.combat.blows import Weapon
from d2kit.arpg.combat.health import Health
from d2kit.arpg.items.catalogue import ItemRules, ItemWord
from d2kit.arpg.items.inventory import Held, outfit, overlapped, wardrobe
from d2kit.arpg.items.item import Item, fixed, remembering
from d2kit.arpg.items.places import Slot, is_second_hand
from d2kit.arpg.progression.experience import level_of
from d2kit.arpg.stats.boosts import Boost
from d2kit.arpg.stats.stats import Stat, StatSheet, boosts_of, sheet_with, stats
from d2kit.core import Configured, Entity
from d2kit.data.content import Content
from d2kit.data.translation import translatable
from d2kit.engine.effects import Context
from d2kit.engine.plugin import Plugin
from d2kit.engine.world import World
from d2kit.spatial.sprites import Sprite

plugin = Plugin("equipment")

Outfit = list[Held]
"""Items in slots."""


def working(world: World, entity: Entity, outfit: Outfit) -> Outfit:
    """The items of an outfit that are whole, identified, and whose stats the entity has.

    None counts towards its own requirements, so two items cannot hold each other up.
    """
    sound, waiting = world.content.derived(remembering, _demands)(*outfit)
    while waiting:
        sheet = _sheet_with(world, entity, [one for one in sound if one.place not in waiting])
        unmet = {place: needs for place, needs in waiting.items() if _first_unmet(sheet, needs)}
        if unmet == waiting:
            break
        waiting = unmet
    return [one for one in sound if one.place not in waiting]


def _demands(content: Content, *outfit: Held) -> tuple[Outfit, dict[str, dict[str, float]]]:
    """The items that are whole and identified, and what any of them requires, by its place."""
    sound = [one for one in outfit if one.item.is_identified and not one.item.is_broken(content)]
    return sound, {one.place: needs for one in sound if (needs := one.item.requirements(content))}


def in_use(world: World, entity: Entity) -> list[Item]:
    """The worn items that are working."""
    return [held.item for held in _in_use(world, entity)]


def outfit_boosts(content: Content, outfit: Outfit) -> tuple[Boost, ...]:
    """The boosts of items that are worn together. `outfit-boosts` hooks add to them.

    Two weapons take turns, so each base's modifiers count for half. Their magic counts in full.
    """
    return content.derived(remembering, _outfit_boosts)(*outfit)


def _outfit_boosts(content: Content, *outfit: Held) -> tuple[Boost, ...]:
    pair = weapon_pair(content, list(outfit))
    boosts: list[Boost] = []
    for held in outfit:
        base, *magic = held.item.boosts(content)
        if held in pair:
            halves = (fixed(modifier, base.fraction, 1 / len(pair)) for modifier in base.modifiers)
            base = base._replace(modifiers=tuple(halves))
        boosts += base, *magic
    if pair:
        rules = content.rules(ItemRules)
        boosts.append(Boost(rules.dual_wielding, label=translatable("Two weapons")))
    for added in content.plugins.call_hooks("outfit-boosts", content, [one.item for one in outfit]):
        boosts += added
    return tuple(boosts)


def weapon_pair(content: Content, outfit: Outfit) -> Outfit:
    """The weapons of one who is dual wielding, the main one first. Else none."""
    for second in outfit:
        slot, row = content.table(Slot)[second.place], second.item.row(content)
        if is_second_hand(content, slot, row):
            alike = [
                one for one in outfit if one != second and one.item.row(content).kind == row.kind
            ]
            return [*alike, second] if alike else []
    return []


def with_item(content: Content, outfit: Outfit, held: Held) -> Outfit:
    """An outfit as it would be with an item put on."""
    leaving = {one.item.id for one in (held, *overlapped(content, outfit, held))}
    return [*(one for one in outfit if one.item.id not in leaving), held]


def unmet_requirement(
    world: World, entity: Entity, item: Item, replaced: Collection[Item] = ()
) -> tuple[str, float] | None:
    """The stat and the value that it lacks to use an item, in place of those `replaced`."""
    if not (needs := item.requirements(world.content)):
        return None
    now, leaving = outfit(world, entity), {one.id for one in (item, *replaced)}
    rest = [held for held in now if held.item.id not in leaving]
    if len(rest) == len(now):
        return _first_unmet(stats(world, entity).unconditional, needs)
    return _first_unmet(_sheet_with(world, entity, working(world, entity, rest)), needs)


def why_not_wearable(
    world: World, entity: Entity, item: Item, replaced: Collection[Item] = ()
) -> str:
    """The reason why an item cannot be put on in place of those `replaced`. Empty if it can."""
    if not item.is_identified:
        return "That must be identified first"
    rows = [row for row, _ in item.parts(world.content)]
    if level_of(entity) < (level := max(row.min_level for row in rows)):
        return f"Requires level {level}"
    if not all(Context.of(world, entity).holds(row.wearer) for row in rows if row.wearer):
        return "That is not for you to wear"
    if unmet := unmet_requirement(world, entity, item, replaced):
        return f"Requires {unmet[1]:g} {world.table(Stat)[unmet[0]].label or unmet[0]}"
    return ""


def _first_unmet(sheet: StatSheet, needs: dict[str, float]) -> tuple[str, float] | None:
    return next(((stat, needed) for stat, needed in needs.items() if sheet[stat] < needed), None)


def _sheet_with(world: World, entity: Entity, outfit: Outfit) -> StatSheet:
    """The stats that an entity would have in an outfit, less those that come and go."""
    boosts = [*boosts_of(world, entity, but="equipment"), *outfit_boosts(world.content, outfit)]
    return sheet_with(world, entity, boosts, factors=False)


def _in_use(world: World, entity: Entity) -> Outfit:
    """As `working`, from the cached stats: `wears` is asked before every blow."""
    boosting = {boost.item for boost in stats(world, entity).boosts}
    return [held for held in outfit(world, entity) if held.item.id in boosting]


@plugin.boosts("equipment")
def equipment_boosts(world: World, entity: Entity) -> Iterable[Boost]:
    dressed = outfit(world, entity)
    return outfit_boosts(world.content, working(world, entity, dressed)) if dressed else ()


@plugin.on(Configured, "inventory.show-equipment")
def show_equipment(world: World, event: Configured) -> None:
    entity = event.entity
    if wardrobe(world, entity) is None:
        return
    used = _in_use(world, entity)
    unseen = weapon_pair(world.content, used)[1:]  # A sprite's layers hold one weapon.
    rows = [held.item.row(world.content) for held in used if held not in unseen]

    def first(field: str) -> str:
        return next(filter(None, (getattr(row, field) for row in rows)), "")

    weapon = entity.get(Weapon) or entity.add(Weapon)
    weapon.held_skill, weapon.held_class = first("attack"), first("weapon_class")
    if health := entity.get(Health):
        health.worn_class = first("armor_class")
    if sprite := entity.get(Sprite):
        sprite.worn = tuple(layer for row in rows for layer in row.layers)


@plugin.condition("wears")
def wears(context: Context, *words: ItemWord) -> bool:
    """The source wears, and is able to use, an item with one of these names, kinds or tags."""
    world, caster = context.world, context.caster
    items = in_use(world, caster) if caster else []
    return any(item.row(world.content).answers_to(words) for item in items)


@plugin.condition("dual-wields")
def dual_wields(context: Context) -> bool:
    """The source has a working weapon in each hand."""
    world, caster = context.world, context.caster
    return caster is not None and bool(weapon_pair(world.content, _in_use(world, caster)))
