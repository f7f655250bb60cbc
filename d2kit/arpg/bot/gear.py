"""How a bot chooses its gear, and uses scrolls, whetstones and gems on it."""

from collections import Counter
from dataclasses import replace
from itertools import product

from d2kit.arpg.bonuses.sockets import with_gem
from d2kit.arpg.bonuses.tables import can_spell, rune_words
from d2kit.arpg.bot.builds import wanted_gear
from d2kit.arpg.bot.fighting import words_in
from d2kit.arpg.bot.memory import Turn
from d2kit.arpg.bot.worth import worth_of_outfit
from d2kit.arpg.crafting.recipes import CraftingRecipe
from d2kit.arpg.items.catalogue import BaseItem
from d2kit.arpg.items.commands import ClearCursor, MoveItem
from d2kit.arpg.items.equipment import Outfit, why_not_wearable, with_item
from d2kit.arpg.items.inventory import Held, Inventory, overlapped
from d2kit.arpg.items.item import Item
from d2kit.arpg.items.places import BAG, CURSOR, slots_for
from d2kit.arpg.items.using import ApplyItem, application, is_tool
from d2kit.arpg.progression.experience import Experience
from d2kit.core import Command, ticks
from d2kit.data.content import Content

SECONDS_BETWEEN_LOOKS = 2
"""In a fight, how seldom it looks in its bag."""
WORTH_OF_THE_PLAN = 40
"""For each of the things that its build wants in its hands."""
MENDING = frozenset({"identify", "change-field"})
"""The effects of the recipes that are always worth following."""


def suits_its_skills(turn: Turn, row: BaseItem) -> bool:
    """Whether an item is of the kind of weapon that the hero has, and does not displace it."""
    rows = (held.item.row(turn.world.content) for held in turn.worn)
    same_kind = [one for one in rows if one.kind == row.kind and one.tags]
    return all(set(one.tags) & set(row.tags) for one in same_kind)


def _as_planned(turn: Turn, outfit: Outfit) -> int:
    """How many of the words of its build's `:wears` have an item of their own."""
    rows, met = [held.item.row(turn.world.content) for held in outfit], 0
    for word in wanted_gear(turn):
        if row := next((one for one in rows if one.answers_to((word,))), None):
            rows.remove(row)
            met += 1
    return met


def _worth_of_worn(turn: Turn) -> float:
    return worth_of_outfit(turn, turn.worn)


def best_slot(turn: Turn, item: Item) -> tuple[float, str]:
    """The gain from wearing an item, in place of any with its id, and the slot to wear it in."""
    content, row = turn.world.content, item.row(turn.world.content)
    gains = [(0.0, "")]
    own = [held.place for held in turn.worn if held.item.id == item.id]
    slots = own or [slot.name for slot in slots_for(content, row)]
    for slot in slots if suits_its_skills(turn, row) else ():
        displaced = [held.item for held in overlapped(content, turn.worn, Held(item, slot))]
        is_blocked = any(one.row(content).blocks == slot for one in displaced)
        if is_blocked or why_not_wearable(turn.world, turn.me, item, displaced):
            continue
        outfit = with_item(content, turn.worn, Held(item, slot))
        planned = _as_planned(turn, outfit) - _as_planned(turn, turn.worn)
        if planned >= 0:
            gain = worth_of_outfit(turn, outfit) - turn.once(_worth_of_worn)
            gains.append((round(gain + planned * WORTH_OF_THE_PLAN, 6), slot))
    return max(gains, key=lambda gain: gain[0])


def dress(turn: Turn) -> Command | None:
    """Improve and equip gear from the bag, whenever that or the hero's level has changed."""
    inventory, content = turn.me.get(Inventory), turn.world.content
    if inventory is None:
        return None
    if inventory.at(CURSOR):
        return ClearCursor(turn.player)
    level = turn.me[Experience].level if turn.me.has(Experience) else 0
    if turn.memory.victim and turn.world.tick % ticks(SECONDS_BETWEEN_LOOKS):
        return None
    summaries = {held.item.id: _summary(content, held) for held in inventory.items}
    summary = f"{level} {[*summaries.values()]}"
    if summary == turn.memory.gear_seen:
        return None
    # What was no better is still no better, while the level and the outfit are the same.
    outfit, memory = f"{level} {[summaries.get(held.item.id) for held in turn.worn]}", turn.memory
    judged = memory.gear_seen if outfit == memory.outfit_seen else ""
    memory.gear_seen, memory.outfit_seen = summary, outfit
    unjudged = (held for held in inventory.at(BAG) if repr(summaries[held.item.id]) not in judged)
    upgrades = [(*best_slot(turn, held.item), held.item.id) for held in unjudged]
    gain, slot, item = max(upgrades, default=(0, "", 0))
    if gain > 0:
        return MoveItem(turn.player, item, slot)
    return _use_tool(turn) or (_socket(turn) if turn.uses("bonuses") else None)


def _summary(content: Content, held: Held) -> str:
    item = held.item
    state = item.is_identified, item.is_broken(content)
    return f"{item.id} {held.place} {item.count} {item.sockets} {state}"


def _use_tool(turn: Turn) -> Command | None:
    """Use a scroll on what is unidentified, or a whetstone on what is worn and broken."""
    content, bag = turn.world.content, turn.me[Inventory].at(BAG)
    needy = [held for held in bag if not held.item.is_identified]
    needy += (held for held in turn.worn if held.item.is_broken(content))
    for recipe in turn.world.table(CraftingRecipe) if needy and turn.uses("crafting") else ():
        if MENDING.isdisjoint(words_in(recipe.effects)):
            continue
        for tool, target in product((one for one in bag if one.item.base == recipe.tool), needy):
            if application(turn.world, turn.me, tool, target):
                return ApplyItem(turn.player, tool.item.id, target.item.id)
    return None


def _socket(turn: Turn) -> Command | None:
    """Put in the next rune of a word that is worth wearing, or else the best gem."""
    content, bag = turn.world.content, turn.me[Inventory].at(BAG)
    gems = {held.item.base: held.item for held in bag if is_tool(content, held.item.base)}
    hosts = [held.item for held in (*turn.worn, *bag) if len(held.item.gems) < held.item.sockets]
    words = content.derived(rune_words)
    plans = [
        (best_slot(turn, replace(host, gems=word.runes))[0], lacking[0], host.id)
        for host, word in product(hosts, words)
        if can_spell(content, host, word) and _has_all(bag, lacking := word.runes[len(host.gems) :])
    ]
    runes = {rune for word in words for rune in word.runes}
    worn_hosts = (host for host in hosts if any(held.item == host for held in turn.worn))
    for host, gem in product(worn_hosts, gems):
        is_saved = gem in runes and gems[gem].count == 1
        if not is_saved and (filled := with_gem(content, host, gem)):
            plans.append((best_slot(turn, filled)[0], gem, host.id))
    gain, gem, target = max(plans, default=(0, "", 0))
    return ApplyItem(turn.player, gems[gem].id, target) if gain > 0 else None


def _has_all(bag: list[Held], bases: tuple[str, ...]) -> bool:
    had = Counter(held.item.base for held in bag for _ in range(held.item.count))
    return Counter(bases) <= had
