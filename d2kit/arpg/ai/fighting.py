"""Behaviours for a creature that has a foe, and those that combine others."""

from d2kit.arpg.ai.brain import Behaviour, Brain, first_action
from d2kit.arpg.ai.places import is_at, places, spot_at
from d2kit.arpg.ai.senses import Senses
from d2kit.arpg.combat.factions import are_friends
from d2kit.arpg.combat.health import Corpse, is_living
from d2kit.arpg.skills.book import Skill, SkillName, plain_attack
from d2kit.arpg.skills.casting import UseSkill
from d2kit.arpg.skills.costs import ready_in, why_not_usable
from d2kit.core import TICK, Entity, Origin, Point, Position, Seconds, Tiles, ticks
from d2kit.engine.api import Condition, Context, Player, Plugin, World
from d2kit.engine.kinds import KindName, of_kind
from d2kit.spatial.api import Action, Movement, Track, Wait, Walk, current_level
from d2kit.spatial.bodies import gap_between, radius_of
from d2kit.spatial.movement.orders import can_reach

plugin = Plugin("fighting")

ESCAPE_ANGLES = (0, 35, -35, 70, -70, 100, -100)
FLANKING_DEGREES = 75
LONGEST_BREATHER = 0.4


def foe_of(me: Entity) -> Entity | None:
    """The enemy that a creature is fighting, if any."""
    foe = me[Senses].foe if me.has(Senses) else None
    return foe if is_living(foe) else None


@plugin.behaviour("when", every=0.4)
def when(me: Entity, world: World, condition: Condition, *behaviours: Behaviour) -> Action | None:
    """Follow these while the condition holds. Its source is the creature, its target the foe."""
    foe = foe_of(me)
    holds = Context.of(world, me, foe).but(target=foe).holds(condition)
    return first_action(behaviours, me, world) if holds else None


@plugin.behaviour("every", every=0.4)
def every(me: Entity, world: World, seconds: Seconds, *behaviours: Behaviour) -> Action | None:
    """Follow these at most once in so many seconds."""
    name = " ".join(map(str, behaviours))
    if me[Brain].notes.get(name, 0) > world.tick:
        return None
    if action := first_action(behaviours, me, world):
        me[Brain].note(name, world.tick + ticks(seconds))
    return action


@plugin.behaviour("attack", every=0)
def attack(me: Entity, world: World, skill: SkillName = "") -> Action | None:
    """Close in on the foe and strike, with a skill or its plain attack."""
    foe = foe_of(me)
    if foe is None:
        return None
    row = world.table(Skill)[skill or plain_attack(me)]
    if not why_not_usable(world, me, row, foe):
        return UseSkill(row.name, foe)
    if not can_reach(world, me, foe, row.range):
        return Track(foe, row.range)
    cooldown = ready_in(world, me, row.name) * TICK
    return Wait(min(cooldown or LONGEST_BREATHER, LONGEST_BREATHER), planted=True)


@plugin.behaviour("chase", every=0)
def chase(me: Entity, world: World, tiles: Tiles = 0.5) -> Action | None:
    """Keep this near to the foe, and in sight of it, without striking."""
    if (foe := foe_of(me)) is None:
        return None
    if me.has(Movement) and not can_reach(world, me, foe, tiles):
        return Track(foe, tiles)
    return Wait(LONGEST_BREATHER / 2, planted=True)


@plugin.behaviour("use", every=0.4)
def use(me: Entity, world: World, skill: SkillName) -> Action | None:
    """In a fight, use a skill whenever it is ready and the foe, or a dead friend, is in range."""
    row, target = world.table(Skill)[skill], foe_of(me)
    if target is None or why_not_usable(world, me, row, target):
        return None
    if row.aim == "corpse":
        corpses = world.within(me.position, row.range, Corpse)
        target = next((one for one in corpses if _can_raise(world, me, one, row)), None)
    return UseSkill(skill, target) if target and can_reach(world, me, target, row.range) else None


def _can_raise(world: World, me: Entity, corpse: Entity, skill: Skill) -> bool:
    is_fit = (
        are_friends(me, corpse)
        and not corpse.has(Player)
        and corpse[Origin].prefab != me[Origin].prefab
    )
    return is_fit and can_reach(world, me, corpse, skill.range)


@plugin.behaviour("surround", every=0)
def surround(me: Entity, world: World, distance: Tiles = 1.5) -> Action | None:
    """On coming near a foe, first work round to its flank."""
    foe = foe_of(me)
    if foe is None or me[Brain].notes.get("surround") == foe.id:
        return None
    if gap_between(me, foe) > 3 * distance:
        return Track(foe, 2.5 * distance)
    me[Brain].note("surround", foe.id)
    angle = world.random("minds").pick((-1, 1)) * FLANKING_DEGREES
    spot = foe.position.moved(foe.position.direction_to(me.position).turned(angle), distance)
    return (
        Walk(spot)
        if current_level(world).can_walk_straight(me.position, spot, radius_of(me))
        else None
    )


def escape(me: Entity, world: World, threat: Point, distance: float) -> Action | None:
    """A walk away from a point, or None for one who is cornered."""
    level, here = current_level(world), me.position
    away = threat.direction_to(here)
    for length in (distance, distance / 2):
        for angle in ESCAPE_ANGLES:
            spot = here.moved(away.turned(angle), length)
            if level.can_walk_straight(here, spot, 0.9 * radius_of(me)):
                return Walk(spot)
    return None


@plugin.behaviour("keep-distance", every=0.3)
def keep_distance(me: Entity, world: World, tiles: Tiles = 3, rest: Seconds = 2.5) -> Action | None:
    """Back away from a foe that is nearer than this, then stand and fight for `:rest` seconds."""
    foe = foe_of(me)
    if (
        foe is None
        or gap_between(me, foe) >= tiles
        or me[Brain].notes.get("keep-distance", 0) > world.tick
    ):
        return None
    me[Brain].note("keep-distance", world.tick + ticks(rest))
    return escape(me, world, foe.position, tiles)


@plugin.behaviour("flee", every=0.4)
def flee(me: Entity, world: World, tiles: Tiles = 7) -> Action | None:
    """Run until the foe is this far off, and cower there. One who is cornered declines."""
    foe = foe_of(me)
    if foe is None:
        return None
    return escape(me, world, foe.position, 3) if gap_between(me, foe) < tiles else Wait(1)


@plugin.behaviour("retreat", every=0.4)
def retreat(me: Entity, world: World, to: KindName = "") -> Action | None:
    """Go to the nearest `:to` or, with none, back to where it started, foe or no foe."""
    if refuge := next(places(world, to, me.position), None) if to else None:
        return None if is_at(me, refuge) else Walk(spot_at(world, me, refuge))
    home = me[Brain].home
    return Walk(home) if me.position.distance_to(home) > 1 + radius_of(me) else None


@plugin.behaviour("skirmish", every=0.4)
def skirmish(
    me: Entity, world: World, *behaviours: Behaviour, skill: SkillName = "", pause: Seconds = 1.5
) -> Action | None:
    """Follow these, such as `(retreat)`, and fight on the way.

    After each `:pause` seconds on the move, it turns to strike as soon as the foe is in range.
    """
    action, foe, brain = first_action(behaviours, me, world), foe_of(me), me[Brain]
    if action is None or foe is None:
        return action
    if not (strikes_at := brain.notes.get("skirmish", 0)):
        brain.note("skirmish", strikes_at := world.tick + ticks(pause))
    row = world.table(Skill)[skill or plain_attack(me)]
    is_ready = strikes_at <= world.tick and not why_not_usable(world, me, row, foe)
    if is_ready and can_reach(world, me, foe, row.range):
        brain.note("skirmish", 0)
        return UseSkill(row.name, foe)
    brain.review_by(max(strikes_at, world.tick + ticks(LONGEST_BREATHER)))
    return action


@plugin.behaviour("avoid", every=0.3)
def avoid(me: Entity, world: World, prefab: KindName, tiles: Tiles = 2) -> Action | None:
    """Step away from anything of a kind, such as a pool of fire."""
    kin = of_kind(world, world.slots_within(me.position, tiles), prefab)
    near = next((one for one in kin if one != me), None)
    return escape(me, world, near.position, tiles) if near else None


@plugin.condition("has-foe")
def has_foe(context: Context) -> bool:
    """The source has a foe."""
    return context.source is not None and foe_of(context.source) is not None


@plugin.condition("target-within")
def target_within(context: Context, tiles: Tiles) -> bool:
    """The gap between the source and the target is this small."""
    source, target = context.source, context.target
    if not (source and target and source.has(Position) and target.has(Position)):
        return False
    return context.world.note("gap", gap_between(source, target)) <= tiles
