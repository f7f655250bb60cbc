"""Items and gold that lie on the ground."""

from contextlib import suppress
from math import sqrt

import numpy as np

from d2kit.arpg.combat.health import is_living
from d2kit.arpg.items.catalogue import ItemRules, Rarity
from d2kit.arpg.items.inventory import Held, Inventory, find_room, fit, rearrange
from d2kit.arpg.items.item import Item
from d2kit.arpg.items.places import ASIDE, BAG, BELT, storage
from d2kit.core import Columns, Component, Entity, Event, Point, Position, heading
from d2kit.core.plain_reader import from_plain
from d2kit.engine.api import Context, Notice, Plugin, Run, World, hero, heroes, play_sound, refuse
from d2kit.engine.players import PrivateTo, couch_of, is_for, party
from d2kit.engine.run import Player
from d2kit.engine.saves.repair import Saved
from d2kit.errors import ContentError
from d2kit.jit import kernel
from d2kit.spatial.api import Sprite, Touched, current_level

plugin = Plugin("ground")

SPACING = 0.45
SPOTS = 40
GOLDEN_ANGLE = 137.5
PICKUP_RADIUS = 0.2
GOLD_REACH = 0.9
ICON_WIDTH = 0.3
"""Of a small item that lies on the ground as its icon, in tiles' widths."""
_SPIRAL = np.array(
    [Point(0, 0).moved(heading(GOLDEN_ANGLE * n), SPACING * 0.7 * sqrt(n)) for n in range(SPOTS)]
)
"""The offsets at which drops are laid, nearest first."""


@plugin.component
@plugin.tag("collectible", "clickable")
class Pickup(Component):
    """An item, or gold, that a hero can take."""

    item: Item | None = None
    gold: int = 0
    is_loot: bool = False
    """Whether it fell for a hero, and was not put down by one."""


class PickedUp(Event):
    """A hero has taken, or been given, an item or gold."""

    entity: Entity
    item: Item | None
    gold: int = 0


def drop(
    world: World, near: Point, item: Item | None = None, gold: int = 0, owner: Entity | None = None
) -> Entity:
    """Drop an item or gold on the nearest free ground. Only its `owner`'s screen will show it."""
    values: dict[type[Component], dict] = {
        Pickup: {"item": item, "gold": gold, "is_loot": owner is not None}
    }
    if owner is not None and len(couch_of(owner)) < len(party(world)):
        values[PrivateTo] = {"couch": owner[Player].couch}
    rarity = item.rarity_row(world.content) if item else Rarity("")
    prefab = rarity.pickup or "pickup"
    if look := _look_on_the_ground(world, prefab, item, gold):
        values[Sprite] = look
    entity = world.spawn(prefab, _free_spot(world, near), extra=values)
    rules = world.rules(ItemRules)
    sound = (rarity.drop_sound or rules.drop_sound) if item else rules.gold_sound
    play_sound(world, sound, entity.position)
    return entity


def _look_on_the_ground(
    world: World, prefab: str, item: Item | None, gold: int
) -> dict[str, object]:
    """Return the sprite's settings: an item's own sprite, its stance, or else its icon."""
    content, usual = world.content, world.blueprint(prefab, "").get(Sprite.key)
    if item is None:
        if heaps := [heap for heap in content.rules(ItemRules).gold_sprites if heap[0] <= gold]:
            return {"sheet": max(heaps)[1]}
        return {"idle": "gold"} if usual else {}
    if sheet := item.row(content).ground_sprite:
        return {"sheet": sheet}
    stance, icon = item.ground_stance(content), item.icon(content)
    if icon and not (usual and stance in content.sprite(usual["sheet"]).stances):
        with suppress(ContentError):  # `check` reports it, and the item still has its label.
            content.sprite(icon)
            fit = ICON_WIDTH * sqrt(max(item.row(content).size))
            return {"sheet": icon, "layers": (), "centred": True, "scale": 1.0, "fit": fit}
    return {"idle": stance} if usual else {}


def _free_spot(world: World, near: Point) -> Point:
    level = current_level(world)
    near = level.standing_room(near, PICKUP_RADIUS)
    spots, is_free = _SPIRAL + near, np.ones(SPOTS, np.bool_)
    _strike_out_taken(world.columns(Pickup), world.columns(Position), spots, is_free)
    free = map(Point._make, spots[is_free].tolist())
    return next((spot for spot in free if level.can_walk_straight(near, spot, PICKUP_RADIUS)), near)


@kernel
def _strike_out_taken(
    pickups: Columns, positions: Columns, spots: np.ndarray, is_free: np.ndarray
) -> None:
    middle_x, middle_y = spots[0, 0], spots[0, 1]
    for slot in range(len(pickups)):
        at = positions[slot]
        if not (pickups[slot].present and at.present):
            continue
        if max(abs(at.x - middle_x), abs(at.y - middle_y)) > 6 * SPACING:
            continue
        any_free = False
        for number in range(len(spots)):
            dx, dy = at.x - spots[number, 0], at.y - spots[number, 1]
            is_free[number] &= sqrt(dx * dx + dy * dy) >= SPACING
            any_free |= is_free[number]
        if not any_free:
            return


def stow(world: World, entity: Entity, item: Item) -> bool:
    """Put an item in the belt or the bag, if there is room. A quest's tries the bag first."""
    places = (BAG, BELT) if item.row(world.content).quest else (BELT, BAG)
    room = entity.has(Inventory) and fit(world.content, entity[Inventory], item, *places)
    if room:
        rearrange(world, entity, *room)
    return bool(room)


def give(world: World, entity: Entity, item: Item) -> None:
    """Put an item in an entity's belt or bag, or else drop it at its feet."""
    if stow(world, entity, item):
        world.emit(PickedUp(entity, item))
    else:
        drop(world, entity.position, item)


def keep(world: World, entity: Entity, item: Item) -> None:
    """Put an item in the bag or the stash, or else aside until there is room. It is never lost."""
    room = find_room(world.content, entity[Inventory], item, *storage(world.content))
    rearrange(world, entity, room or Held(item, ASIDE))


@plugin.on(Touched)
def pick_up(world: World, event: Touched) -> None:
    thing, entity = event.thing, event.by
    is_takeable = thing.has(Pickup) and entity.has(Inventory) and is_for(thing, entity)
    if is_takeable and not take(world, entity, thing):
        refuse(world, entity, "There is no room in the bag")


def take(world: World, entity: Entity, thing: Entity) -> bool:
    """Pick something up from the ground, if there is room for it."""
    item, gold = thing[Pickup].item, thing[Pickup].gold
    if item and not stow(world, entity, item):
        return False
    thing.despawn()
    entity[Inventory].gold += gold
    world.state(Run).tally("items" if item else "gold", 1 if item else gold)
    rules = world.rules(ItemRules)
    sound = (item.row(world.content).sound or rules.pick_up_sound) if item else rules.gold_sound
    play_sound(world, sound, entity.position)
    world.emit(PickedUp(entity, item, gold))
    return True


@plugin.on(PickedUp)
def run_pick_up_effects(world: World, event: PickedUp) -> None:
    if event.item and (effects := event.item.row(world.content).on_pick_up):
        Context.of(world, event.entity).but(item=event.item.id).run(effects)


@plugin.system("gold", before="triggers", every=0.1, needs=Pickup)
def gather_gold(world: World) -> None:
    """Picks up the gold that heroes walk over."""
    for entity in heroes(world):
        if is_living(entity) and entity.has(Inventory):
            near = world.slots_within(entity.position, GOLD_REACH, Pickup)
            for thing in world.in_slots(near[world.columns(Pickup)["gold"][near] > 0]):
                if thing.has(Pickup) and thing[Pickup].item is None and is_for(thing, entity):
                    take(world, entity, thing)


@plugin.hook("after-load")
def hand_over_quest_items(world: World, removed: list[Saved]) -> None:
    """Give the hero any quest item that lay in a lost area, or its quest could never end."""
    lying = (saved["has"].get(Pickup.key, {}).get("item") for saved in removed)
    for item in from_plain(world, list[Item], list(filter(None, lying)), "pickup.item"):
        if item.row(world.content).quest:
            give(world, hero(world), item)
            world.emit(Notice(f"You have been given: {item.shown_name(world.content)}"))
