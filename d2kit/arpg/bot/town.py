"""How a bot talks, trades, and goes home and back by portal."""

from d2kit.arpg.bot.crafts import craft, is_spare
from d2kit.arpg.bot.fighting import can_use_now, supplies, words_in, words_of_use
from d2kit.arpg.bot.gear import best_slot
from d2kit.arpg.bot.hirelings import HIRING_WORDS, wants_to_hire
from d2kit.arpg.bot.memory import Turn
from d2kit.arpg.bot.quests import hear_news, pressing_quests
from d2kit.arpg.bot.roaming import SHORT_WHILE, is_townsfolk, set_out
from d2kit.arpg.bot.ways import destinations_of_choice, note_ways
from d2kit.arpg.combat.resources import Mana
from d2kit.arpg.items.catalogue import BaseItem
from d2kit.arpg.items.inventory import Inventory, fit
from d2kit.arpg.items.places import BAG, BELT
from d2kit.arpg.items.using import UseItem
from d2kit.arpg.meetings.meetings import Leave, Meeting
from d2kit.arpg.story.dialogue import Choose, Dialogue, conversation, written_choices
from d2kit.arpg.story.quest_log import quest_log
from d2kit.arpg.travel.portals import portal_of, town_of
from d2kit.arpg.vendors.vendors import Buy, Sell, Shop, Ware, sale_price, shop
from d2kit.core import Command, Entity, ticks
from d2kit.engine.api import Content
from d2kit.engine.world import ANYWHERE
from d2kit.spatial.api import Usable
from d2kit.spatial.areas.usables import is_locked

HEALING, PORTAL, MANA = "heal", "open-portal", "restore-mana"
WANTED = ((HEALING, 2), (PORTAL, 1), (HEALING, 5), (MANA, 3))
"""What it buys, by the name of an effect, most needed first."""
NEVER_CHOSEN = frozenset(
    {"begin-next-difficulty", "refund-skills", "refund-attributes", "reset-level"}
)
"""`Bot.after_win` decides the first, and the rest would only undo what it has done."""
WORTH_REPEATING = frozenset({"trade", "craft", "finish-quest", HEALING})
WORTHWHILE_GAIN = 2.0
FULL_BAG = 0.75
SECONDS_BETWEEN_TRIPS = 120


def deal(turn: Turn) -> Command | None:
    """Talk, craft or trade with whomever the hero has met, and then leave."""
    if not turn.me.has(Meeting):
        return None
    offer = shop(turn.world, turn.me)
    command = (_sell(turn) or _buy(turn, offer)) if offer else (craft(turn) or _reply(turn))
    return command or Leave(turn.player)


def _reply(turn: Turn) -> Command | None:
    """Choose a reply, each at most once a visit: new ones first, and trading last."""
    heard = conversation(turn.world, turn.me)
    if heard is None:
        return None
    meeting, memory = turn.me[Meeting], turn.memory
    ranked = []
    for number, reply in enumerate(heard.replies):
        choices = written_choices(turn.world, meeting, reply.text)
        words = {word for choice in choices for word in words_in(choice.do)}
        if not words.isdisjoint(NEVER_CHOSEN):
            continue
        is_wanted = reply.is_new or not words or not words.isdisjoint(WORTH_REPEATING)
        if words & HIRING_WORDS:
            is_wanted = wants_to_hire(turn, choices[0].do, words)
        dialogue = turn.world.table(Dialogue)[meeting.name]
        if ends := [end for one in choices for end in destinations_of_choice(turn, dialogue, one)]:
            is_wanted = memory.bound_for in ends
        if is_wanted and not reply.leaves and f"{meeting.name}: {reply.text}" not in memory.said:
            ranked.append((not ends, "trade" in words, not reply.is_new, number))
    if not ranked:
        return None
    number = min(ranked)[-1]
    memory.said.append(f"{meeting.name}: {heard.replies[number].text}")
    # This branch may not lead back to the others, so it calls again.
    memory.called_on = [one for one in memory.called_on if one != heard.host]
    return Choose(turn.player, number)


def _ready_quests(turn: Turn) -> list[str]:
    log = quest_log(turn.world) if turn.uses("story") else ()
    return [entry.name for entry in log if entry.standing == "ready"]


def _sell(turn: Turn) -> Command | None:
    for held in turn.me[Inventory].at(BAG):
        if is_spare(turn, held.item) and sale_price(turn.world, turn.me, held.item) is not None:
            return Sell(turn.player, held.item.id)
    return None


def _buy(turn: Turn, offer: Shop) -> Command | None:
    inventory = turn.me[Inventory]
    wares = [
        ware
        for ware in offer.stock
        if ware.price <= inventory.gold and fit(turn.world.content, inventory, ware.item, BELT, BAG)
    ]
    ware = _needed_supply(turn, wares) or _best_upgrade(turn, wares)
    return Buy(turn.player, ware.item.id) if ware else None


def _count(turn: Turn, word: str) -> int:
    return sum(held.item.count for held in supplies(turn, word))


def _needed_supply(turn: Turn, wares: list[Ware]) -> Ware | None:
    for word, count in WANTED:
        if _count(turn, word) < count and (word != MANA or turn.me.has(Mana)):
            for ware in sorted(wares, key=lambda ware: ware.price):
                is_of_use = word != MANA or can_use_now(turn, ware.item)
                if is_of_use and word in words_of_use(turn, ware.item.base):
                    return ware
    return None


def _best_upgrade(turn: Turn, wares: list[Ware]) -> Ware | None:
    """Choose the best gear to buy, keeping back gold for the supplies that it lacks."""
    prices = [
        (count - _count(turn, word)) * _worth_of_supply(turn, word)
        for word, count in dict(WANTED).items()
    ]
    spare_gold = turn.me[Inventory].gold - sum(max(price, 0) for price in prices)
    gains = [(best_slot(turn, one.item)[0], one) for one in wares if one.price <= spare_gold]
    gain, ware = max(gains, key=lambda pair: pair[0], default=(0.0, None))
    return ware if gain > WORTHWHILE_GAIN else None


def _worth_of_supply(turn: Turn, word: str) -> int:
    return turn.world.content.derived(_least_values).get(word, 0)


def _least_values(content: Content) -> dict[str, int]:
    """For each effect, the value of the cheapest item whose use has it."""
    usable = [row for row in content.table(BaseItem) if row.on_use]
    dearest_first = sorted(usable, key=lambda row: -row.value)
    return {word: row.value for row in dearest_first for word in words_in(row.on_use)}


def go_about_town(turn: Turn) -> Command | None:
    """In town, call on everyone and then take the portal back. Elsewhere, go home if it is time."""
    memory, world = turn.memory, turn.world
    if memory.area != turn.level.area.name:
        memory.area, memory.bound_for = turn.level.area.name, ""
    if memory.town != (town := memory.area if turn.level.area.safe else ""):
        memory.town, memory.is_homeward = town, False
        memory.called_on, memory.said, memory.reported = [], [], _ready_quests(turn)
        memory.town_after = world.tick + ticks(SECONDS_BETWEEN_TRIPS)
    if not memory.town:
        return _head_home(turn) if turn.uses("travel") else None
    for thing in filter(is_townsfolk, world.having(Usable)):
        memory.shunned.pop(thing.id, None)
    for thing in filter(is_townsfolk, turn.known(Usable)):
        if thing not in memory.called_on and not is_locked(world, thing, turn.me):
            memory.called_on.append(thing)
            if command := set_out(turn, thing, ANYWHERE):
                return command
    note_ways(turn)
    hear_news(turn)
    memory.owes_visit = False
    portal = portal_of(world, turn.me) if turn.uses("travel") else None
    is_wanted = portal is not None and portal.area not in memory.finished
    return _step_through(turn, portal.town_end if portal and is_wanted else None)


def _step_through(turn: Turn, portal: Entity | None) -> Command | None:
    is_there = portal is not None and portal in turn.known(Usable)
    return set_out(turn, portal, ANYWHERE) if portal is not None and is_there else None


def _head_home(turn: Turn) -> Command | None:
    memory, world = turn.memory, turn.world
    if memory.is_homeward:
        portal = portal_of(world, turn.me)
        command = _step_through(turn, portal.far_end if portal else None)
        memory.is_homeward = command is not None
        return command
    if world.tick < memory.town_after or not turn.me.has(Inventory) or pressing_quests(turn):
        return None
    return open_portal(turn) if _has_reason_to_go_home(turn) else None


def open_portal(turn: Turn) -> Command | None:
    """Open a portal to town, if it can, and then make for it."""
    memory, world = turn.memory, turn.world
    scrolls = [one for one in supplies(turn, PORTAL) if can_use_now(turn, one.item)]
    if not scrolls or not town_of(world) or turn.level.area.safe:
        return None
    memory.is_homeward, memory.idle_until = True, world.tick + ticks(1)
    memory.town_after = world.tick + ticks(SHORT_WHILE)
    return UseItem(turn.player, scrolls[0].item.id)


def _has_reason_to_go_home(turn: Turn) -> bool:
    content, inventory = turn.world.content, turn.me[Inventory]
    sizes = [held.item.row(content).size for held in inventory.at(BAG)]
    is_full = (
        sum(width * height for width, height in sizes)
        > FULL_BAG * inventory.bag[0] * inventory.bag[1]
    )
    can_restock = inventory.gold >= 2 * _worth_of_supply(turn, HEALING) > 0
    has_news = any(name not in turn.memory.reported for name in _ready_quests(turn))
    is_broken = any(held.item.is_broken(content) for held in turn.worn)
    return is_full or has_news or is_broken or (can_restock and not supplies(turn, HEALING))
