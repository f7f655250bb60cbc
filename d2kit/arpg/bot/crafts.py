"""What a bot keeps in its bag, and which recipes it follows at a station."""

from d2kit.arpg.bot.fighting import words_in
from d2kit.arpg.bot.gear import best_slot
from d2kit.arpg.bot.memory import Turn
from d2kit.arpg.crafting.jobs import Craft, Job, job_for, offered, targets_for
from d2kit.arpg.crafting.recipes import CraftingRecipe
from d2kit.arpg.items.catalogue import BaseItem
from d2kit.arpg.items.inventory import Inventory, find_room
from d2kit.arpg.items.item import Item
from d2kit.arpg.items.places import BAG, slots_for
from d2kit.arpg.items.using import is_tool
from d2kit.core import Command
from d2kit.data.values import calls_in

MOST_SUPPLIES, MOST_ODDMENTS, MOST_UNIDENTIFIED = 8, 7, 4
"""Of one potion; stacks of gems, runes, tools and ingredients; items that wait for a scroll."""
ENOUGH_SALVAGE = 6
STAKES_IN_HAND = 3
"""It gambles only with this many times the price."""


def is_spare(turn: Turn, item: Item) -> bool:
    """Whether the bot has no use for an item in its bag."""
    content, inventory = turn.world.content, turn.me[Inventory]
    row, bag = item.row(content), [held.item for held in inventory.at(BAG)]
    if row.on_use:
        alike = (held.item for held in inventory.items if held.item.base == item.base)
        return sum(one.count for one in alike if one != item) >= MOST_SUPPLIES
    if not item.is_identified:
        return item not in [one for one in bag if not one.is_identified][:MOST_UNIDENTIFIED]
    if _is_oddment(turn, item):
        oddments = (one for one in bag if _is_oddment(turn, one))
        ranked = sorted(oddments, key=lambda one: (-one.price(content) * one.count, one.id))
        return item not in ranked[:MOST_ODDMENTS]
    return not row.quest and best_slot(turn, item)[0] <= 0


def _is_oddment(turn: Turn, item: Item) -> bool:
    row = item.row(turn.world.content)
    is_used = is_tool(turn.world.content, row.name) or row.name in turn.once(_ingredients)
    return is_used and not (row.on_use or row.quest or slots_for(turn.world.content, row))


def _ingredients(turn: Turn) -> set[str]:
    recipes = turn.world.table(CraftingRecipe) if turn.uses("crafting") else ()
    return {item for row in recipes for item, _ in row.inputs}


def craft(turn: Turn) -> Command | None:
    """Follow a recipe that is worth its price, each at most once a visit on any item."""
    for recipe in offered(turn.world, turn.me):
        choices = targets_for(turn.world, turn.me, recipe) if recipe.needs_choice else [None]
        for item in choices:
            chosen = item.id if item else 0
            if (note := f"craft: {recipe.name} {chosen}") in turn.memory.said:
                continue
            job = job_for(turn.world, turn.me, recipe, chosen)
            if not job.why_not() and _is_worth_it(turn, job):
                turn.memory.said.append(note)
                return Craft(turn.player, recipe.name, chosen)
    return None


def _is_worth_it(turn: Turn, job: Job) -> bool:
    words, worn = words_in(job.recipe.effects), [held.item for held in turn.worn]
    if "destroy-item" in words:
        return _wants_salvage(turn, job.targets)
    if "identify" in words:
        return True
    if "change-field" in words:
        return any(item in worn for item in job.targets)
    if "add-socket" in words:
        return all(item in worn and len(item.gems) == item.sockets for item in job.targets)
    if job.targets or "give-item" not in words:
        return False
    return _frees_room(turn, job) if job.recipe.inputs else _is_good_bet(turn, job)


def _wants_salvage(turn: Turn, items: list[Item]) -> bool:
    """Junk is sold, once there are enough materials."""
    content, bag = turn.world.content, [held.item for held in turn.me[Inventory].at(BAG)]
    materials = (one for one in bag if _is_oddment(turn, one) and not is_tool(content, one.base))
    is_short = sum(one.count for one in materials) < ENOUGH_SALVAGE
    return is_short and all(item in bag and is_spare(turn, item) for item in items)


def _frees_room(turn: Turn, job: Job) -> bool:
    """Whether it makes one thing of several that are of no use as they are, as of three gems."""
    return not any(turn.world.table(BaseItem)[item].on_use for item, _ in job.recipe.inputs)


def _is_good_bet(turn: Turn, job: Job) -> bool:
    """Whether it is for a kind of thing that the hero wears, with gold and room to spare."""
    content, inventory = turn.world.content, turn.me[Inventory]
    if any(cost.available < STAKES_IN_HAND * cost.amount for cost in job.costs()):
        return False
    gifts = (call for call in calls_in(job.recipe.effects) if call.word.name == "give-item")
    words = tuple(word for call in gifts for word in call.argument("words"))
    alike = (held.item for held in turn.worn if held.item.row(content).answers_to(words))
    return any(find_room(content, inventory, item, BAG) for item in alike)
