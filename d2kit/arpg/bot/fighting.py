"""How a bot fights, dodges and drinks."""

from itertools import islice

from d2kit.arpg.ai.senses import Senses
from d2kit.arpg.bot.builds import build_of
from d2kit.arpg.bot.memory import Turn
from d2kit.arpg.combat.factions import are_foes
from d2kit.arpg.combat.health import Health, is_living
from d2kit.arpg.combat.resources import Mana
from d2kit.arpg.hero.controls import Attack, Cast
from d2kit.arpg.items.catalogue import BaseItem
from d2kit.arpg.items.inventory import Held, Inventory
from d2kit.arpg.items.item import Item
from d2kit.arpg.items.places import BAG, BELT
from d2kit.arpg.items.using import UseItem, use_shortfall
from d2kit.arpg.skills.book import Skill, known_skills, plain_attack, rank_of
from d2kit.arpg.skills.casting import cast
from d2kit.arpg.skills.costs import why_not_usable
from d2kit.arpg.skills.holding import held_skill
from d2kit.arpg.summons.spawning import Lifetime
from d2kit.arpg.telegraphs.telegraphs import Telegraph, distance_outside
from d2kit.core import Command, Entity, Point, heading, ticks
from d2kit.data.values import calls_in
from d2kit.engine.api import Content, Effects
from d2kit.engine.effects import Context
from d2kit.spatial.api import MoveTo
from d2kit.spatial.bodies import gap_between, radius_of
from d2kit.spatial.movement.orders import can_reach

SIGHT, MOST_WATCHED = 8.0, 24
LOW_HEALTH, LOW_MANA = 0.45, 0.15
SECONDS_BETWEEN_DRINKS = 2.5
DANGER, SAFETY = 1.6, 2.6
"""How near a marked or burning spot is too near, and how far to step from it."""
TELEGRAPH_MARGIN = 0.2
CROWD_RADIUS = 2.5
FRUITLESS_SECONDS = 12
TOUGH = 3.0
"""A foe with this many times the hero's health counts as a crowd."""


def words_in(effects: Effects) -> set[str]:
    return {call.word.name for call in calls_in(effects)}


def words_of_use(turn: Turn, item: str) -> set[str]:
    """The names of the effects that using an item has."""
    return turn.world.content.derived(_words_of_use, item)


def _words_of_use(content: Content, item: str) -> set[str]:
    row = content.table(BaseItem).get(item)
    effects = row.on_use if row else ()
    casts = (call.argument("skill") for call in calls_in(effects) if call.word.function is cast)
    return words_in(effects).union(*(words_in(content.table(Skill)[one].effects) for one in casts))


def supplies(turn: Turn, word: str) -> list[Held]:
    """The carried items whose use has an effect of this name, and can be paid for."""
    items = turn.me[Inventory].items if turn.me.has(Inventory) else ()
    at_hand = (held for held in items if held.place in (BELT, BAG))
    suited = (held for held in at_hand if word in words_of_use(turn, held.item.base))
    return [held for held in suited if not use_shortfall(turn.world, turn.me, held.item)]


def can_use_now(turn: Turn, item: Item) -> bool:
    return Context.of(turn.world, turn.me).holds(item.row(turn.world.content).if_)


def drink(turn: Turn) -> Command | None:
    me, tick = turn.me, turn.world.tick
    if tick < turn.memory.next_drink:
        return None
    wanted = []
    if me.has(Health) and me[Health].share < LOW_HEALTH:
        wanted = supplies(turn, "heal")
    if (
        not wanted
        and turn.memory.victim
        and me.has(Mana)
        and me[Mana].current < LOW_MANA * me[Mana].full
    ):
        wanted = [one for one in supplies(turn, "restore-mana") if can_use_now(turn, one.item)]
    if not wanted:
        return None
    turn.memory.next_drink = tick + ticks(SECONDS_BETWEEN_DRINKS)
    return UseItem(turn.player, wanted[0].item.id)


def dodge(turn: Turn) -> Command | None:
    """Step off whatever an enemy has laid on the ground."""
    near = (*turn.known(Lifetime, 2 * SAFETY), *turn.known(Telegraph, 2 * SIGHT))
    hazards, radius = [one for one in near if _is_hazard(turn, one)], radius_of(turn.me)

    def margin(spot: Point) -> float:
        return min(_margin(hazard, spot) for hazard in hazards) - radius

    if not hazards or margin(turn.here) > 0:
        return None
    spots = (turn.here.moved(heading(degrees), SAFETY) for degrees in range(0, 360, 30))
    open_spots = [
        one for one in spots if turn.level.can_walk_straight(turn.here, one, 0.9 * radius)
    ]
    safest = max(open_spots, key=margin, default=None)
    if safest is None:
        return None
    tactics = (turn.world.table(Skill)[one.skill] for one in build_of(turn).uses)
    if escape := next((one for one in tactics if one.cancels and _can_use(turn, one)), None):
        return Cast(turn.player, escape.name, None, safest)
    return MoveTo(turn.player, safest)


def _margin(hazard: Entity, spot: Point) -> float:
    if hazard.has(Telegraph):
        return distance_outside(hazard, spot) - TELEGRAPH_MARGIN
    return spot.distance_to(hazard.position) - DANGER


def _is_hazard(turn: Turn, thing: Entity) -> bool:
    return are_foes(turn.me, thing) and not thing.has(Health)


def fight(turn: Turn) -> Command | None:
    living = filter(is_living, turn.each_known(Senses, SIGHT))
    foes = list(islice((one for one in living if are_foes(turn.me, one)), MOST_WATCHED))
    # The way to a victim may first lead out of sight of it, as round a pond.
    chased = turn.memory.victim
    is_chased = chased and is_living(chased) and chased not in foes and are_foes(turn.me, chased)
    if chased and is_chased and turn.here.distance_to(chased.position) < 2 * SIGHT:
        foes.append(chased)
    victim = _choose_victim(turn, foes)
    if victim is None:
        return None
    turn.memory.errand = turn.memory.lookout = None
    skill, held = _choose_skill(turn, victim, foes), held_skill(turn.me)
    if held and (row := turn.world.table(Skill).get(held.skill)) and row.effects:
        return Cast(turn.player, held.skill, victim)  # A charged skill is seen through.
    if skill and skill.cancels:
        away = turn.here.moved(victim.position.direction_to(turn.here), skill.range)
        return Cast(turn.player, skill.name, None, away)
    return Cast(turn.player, skill.name, victim) if skill else Attack(turn.player, victim)


def _choose_victim(turn: Turn, foes: list[Entity]) -> Entity | None:
    """Choose a target: the current one, unless another is much nearer or it cannot be hurt."""
    memory, tick = turn.memory, turn.world.tick
    victim = memory.victim if memory.victim in foes else None
    if victim is not None and victim[Health].current < memory.victim_health:
        memory.victim_deadline = tick + ticks(FRUITLESS_SECONDS)
    if victim is not None and tick > memory.victim_deadline:
        turn.shun(victim, FRUITLESS_SECONDS)
        foes.remove(victim)
        victim = None
    for foe in foes:
        if victim is not None and gap_between(turn.me, foe) > gap_between(turn.me, victim) - 1:
            break
        if _can_be_fought(turn, foe):
            victim, memory.victim_deadline = foe, tick + ticks(FRUITLESS_SECONDS)
            break
    memory.victim, memory.victim_health = victim, victim[Health].current if victim else 0.0
    return victim


def _can_be_fought(turn: Turn, foe: Entity) -> bool:
    if not turn.level.sees(turn.here, foe.position):
        return False
    reach = turn.world.table(Skill)[plain_attack(turn.me)].range
    if can_reach(turn.world, turn.me, foe, reach):
        return True
    length = turn.walk_length(foe.position, radius_of(foe) + radius_of(turn.me))
    return length is not None and length < 2 * SIGHT


def _can_use(turn: Turn, skill: Skill, victim: Entity | None = None) -> bool:
    world, me = turn.world, turn.me
    return bool(rank_of(world, me, skill.name)) and not why_not_usable(world, me, skill, victim)


def _choose_skill(turn: Turn, victim: Entity, foes: list[Entity]) -> Skill | None:
    """Choose a skill that its build does not know of, such as an item's, or else by the build."""
    tactics, table = build_of(turn).uses, turn.world.table(Skill)
    listed = {tactic.skill for tactic in tactics}
    others = [one for one in known_skills(turn.world, turn.me) if one.name not in listed]
    if skill := _guess_skill(turn, others, victim, foes):
        return skill
    context = Context.of(turn.world, turn.me, victim)
    ready = (one for one in tactics if _can_use(turn, table[one.skill], victim))
    return next((table[one.skill] for one in ready if context.holds(one.if_)), None)


def _guess_skill(
    turn: Turn, skills: list[Skill], victim: Entity, foes: list[Entity]
) -> Skill | None:
    """Choose the most advanced skill that is ready and suits the moment."""
    me = turn.me
    near = sum(gap_between(me, foe) < CROWD_RADIUS for foe in foes)
    is_tough = me.has(Health) and victim[Health].current > TOUGH * me[Health].full
    is_pressed = near >= 2 or (is_tough and gap_between(me, victim) < CROWD_RADIUS)
    for skill in sorted(skills, key=lambda skill: -skill.level):
        words = words_in(skill.effects + skill.pulse)
        if not words or "teleport" in words or skill.cancels or skill.aim == "corpse":
            continue
        if "summon" in words and any(map(is_living, me.children)):
            continue
        if skill.aim == "self" and not is_pressed:
            continue
        if (
            skill.cooldown
            and skill.aim == "point"
            and "spawn" in words
            and len(foes) < 2
            and not is_tough
        ):
            continue
        if not why_not_usable(turn.world, me, skill, victim):
            return skill
    return None
