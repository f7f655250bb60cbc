"""Following a recipe, at a station or with a tool. It is paid for whole, or not at all."""

from dataclasses import dataclass
from math import ceil

from d2kit.arpg.crafting.recipes import CraftingRecipe, Station, StationName
from d2kit.arpg.items.effects import carried_by, gold_cost, item_cost, use_up
from d2kit.arpg.items.inventory import Held, Inventory, rearrange
from d2kit.arpg.items.item import Item
from d2kit.arpg.items.using import Application
from d2kit.arpg.meetings.meetings import Meeting, begin_meeting, end_meeting, meeting_of
from d2kit.core import Command, Entity, Event
from d2kit.data.content import Content
from d2kit.data.values import Need
from d2kit.engine.effects import Context, Cost
from d2kit.engine.players import hero, refuse
from d2kit.engine.plugin import Plugin
from d2kit.engine.world import Reloaded, World

plugin = Plugin("crafting")

CRAFT = "craft"
"""The kind of meeting."""


class Craft(Command):
    """Follow a recipe of the station that the hero has open, on an item if it needs one."""

    recipe: str
    item: int = 0


class Crafted(Event):
    """A recipe was followed. `items` are those that it made or changed, as they are now."""

    hero: Entity
    recipe: str
    items: tuple[Item, ...]


@dataclass
class Job:
    """A recipe, a hero, and the items that it would be done on."""

    world: World
    hero: Entity
    recipe: CraftingRecipe
    targets: list[Item]
    tool: Held | None = None

    def _contexts(self) -> list[Context]:
        context = Context.of(self.world, self.hero)
        return [context.but(item=item.id) for item in self.targets] or [context]

    def _price(self, context: Context) -> int:
        return max(ceil(context.roll(self.recipe.gold)), 0)

    def costs(self) -> list[Cost]:
        """All that it takes, added up. An item that it is done on is no ingredient."""
        costs: dict[str, Cost] = {}
        for context in self._contexts():
            each = gold_cost(context, self._price(context)) + context.costs(self.recipe.effects)
            for item, amount in self.recipe.inputs:
                spare = sum(held.item.count for held in self._supply(item))
                each += (one._replace(available=spare) for one in item_cost(context, item, amount))
            for cost in each:
                before = costs.get(cost.key, cost._replace(amount=0))
                costs[cost.key] = before._replace(amount=before.amount + cost.amount)
        return [cost for cost in costs.values() if cost.amount]

    def _supply(self, base: str) -> list[Held]:
        spared = {item.id for item in self.targets}
        return [held for held in carried_by(self.hero, base) if held.item.id not in spared]

    def why_not(self) -> str:
        """The reason why it cannot be done. Empty if it can."""
        if self.recipe.target is not None and not self.targets:
            return "Choose an item for that" if self.recipe.needs_choice else "Nothing needs that"
        short = (cost for cost in self.costs() if cost.amount > cost.available)
        return next((f"You need {cost.amount:,.0f} {cost.label}" for cost in short), "")

    def carry_out(self) -> None:
        world, hero, inventory = self.world, self.hero, self.hero[Inventory]
        if reason := self.why_not():
            refuse(world, hero, reason)
            return
        if self.tool and not self.tool.item.row(world.content).reusable:
            rearrange(world, hero, self.tool.counted(self.tool.item.count - 1))
        # All is paid first, so that no effect can change a price or spend an ingredient.
        inventory.gold -= sum(map(self._price, contexts := self._contexts()))
        for item, amount in self.recipe.inputs:
            use_up(world, hero, self._supply(item), amount * len(contexts))
        before = {held.item for held in inventory.items}
        for context in contexts:
            context.run(self.recipe.effects)
        made = (held.item for held in inventory.items if held.item not in before)
        world.emit(Crafted(hero, self.recipe.name, tuple(made)))


def offered(world: World, entity: Entity) -> list[CraftingRecipe]:
    """The recipes of the station that a hero has open."""
    if (meeting := meeting_of(entity, CRAFT)) is None:
        return []
    context = Context.of(world, entity)
    return [
        row
        for row in world.table(CraftingRecipe)
        if meeting.name in row.at and context.holds(row.if_)
    ]


def targets_for(world: World, entity: Entity, recipe: CraftingRecipe) -> list[Item]:
    """The carried items that a recipe could be done on, oldest first."""
    suited = (held for held in carried_by(entity) if _suits(world, entity, recipe, held))
    return sorted((held.item for held in suited), key=lambda item: item.id)


def _suits(world: World, entity: Entity, recipe: CraftingRecipe, held: Held) -> bool:
    if recipe.target is None or held.item.row(world.content).quest:
        return False
    return Context.of(world, entity).but(item=held.item.id).holds(recipe.target)


def job_for(world: World, entity: Entity, recipe: CraftingRecipe, chosen: int = 0) -> Job:
    """A station's recipe, on the item with this id if it needs a choice."""
    if recipe.each:
        return Job(world, entity, recipe, targets_for(world, entity, recipe))
    choice = (held for held in carried_by(entity) if held.item.id == chosen)
    targets = [held.item for held in choice if _suits(world, entity, recipe, held)]
    return Job(world, entity, recipe, targets)


@plugin.effect("craft", Need("hero", Inventory))
def open_station(context: Context, station: StationName) -> None:
    """The source shows the hero a station's recipes."""
    if context.hero.has(Inventory):
        begin_meeting(context, CRAFT, station)


@plugin.command(Craft)
def craft(world: World, command: Craft) -> None:
    entity = hero(world, command.player)
    for recipe in offered(world, entity):
        if recipe.name == command.recipe:
            job_for(world, entity, recipe, command.item).carry_out()


@plugin.hook("tools")
def recipe_tools(content: Content) -> set[str]:
    return {row.tool for row in content.table(CraftingRecipe) if row.tool}


@plugin.hook("item-uses")
def use_tool(world: World, entity: Entity, tool: Held, target: Held) -> Application | None:
    for recipe in world.table(CraftingRecipe).where(tool=tool.item.base):
        if Context.of(world, entity).holds(recipe.if_) and _suits(world, entity, recipe, target):
            job = Job(world, entity, recipe, [target.item], tool)
            return Application(recipe.label or recipe.name, job.carry_out)
    return None


@plugin.on(Reloaded)
def close_lost_stations(world: World, event: Reloaded) -> None:
    for entity in world.having(Meeting):
        if meeting_of(entity, CRAFT) and entity[Meeting].name not in world.table(Station):
            end_meeting(world, entity)
