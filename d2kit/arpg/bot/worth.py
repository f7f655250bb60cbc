"""How a bot values what it wears."""

from collections import defaultdict

from d2kit.arpg.bot.memory import Turn
from d2kit.arpg.items.catalogue import ItemField
from d2kit.arpg.items.equipment import Outfit, outfit_boosts
from d2kit.arpg.skills.book import known_skills, points_in
from d2kit.arpg.stats.boosts import Boost, Modifier
from d2kit.arpg.stats.stats import Stat, scopes_of
from d2kit.data.content import Content

# What a point of each of the kit's stats is worth. A game's own stats are worth what they feed.
WORTH = {
    "max-health": 0.35,
    "health-regen": 3,
    "armor": 0.3,
    "block-chance": 0.5,
    "move-speed": 0.3,
    "max-mana": 0.1,
    "mana-regen": 3,
    "skill-ranks": 12,
    "magic-find": 0.05,
    "pierce": 3,
    "extra-projectiles": 10,
    "damage-taken": -1,
    "mana-shield": 0.2,
    "skill-cost": -0.2,
    "skill-cooldown": -0.2,
    "skill-area": 0.2,
}
WORTH_TO_FIGHTERS = {
    "damage-min": 3,
    "damage-max": 3,
    "weapon-power": 0.4,
    "attack-speed": 0.5,
    "accuracy": 0.02,
    "critical-chance": 0.5,
    "critical-damage": 0.1,
    "life-steal": 1.5,
}
WORTH_TO_CASTERS = {"spell-power": 0.5, "cast-speed": 0.5, "mana-regen": 6, "max-mana": 0.2}
WORTH_OF_OTHERS, WORTH_OF_A_REACTION, TYPICAL_STAT = 0.1, 6, 60
SOMETIMES = 0.5
"""The share of the time for which an `:if` is taken to hold."""
TYPICAL_TIMES = 5


def worth_of_outfit(turn: Turn, outfit: Outfit) -> float:
    """The worth of items that are worn together, with their sets and dual wielding."""
    world = turn.world
    worths, shares = turn.once(_worths_to_hero), turn.once(_shares_of_points)
    wear = [row.reactions for row in world.table(ItemField)]
    worth = 0.0
    for boost in outfit_boosts(world.content, outfit):
        if not any(boost.reactions is reactions for reactions in wear):
            worth += WORTH_OF_A_REACTION * sum(shares[one.for_] for one in boost.reactions)
        for modifier in boost.modifiers:
            points = _points(modifier, boost) * shares[modifier.for_]
            worth += points * worths.get(modifier.stat, WORTH_OF_OTHERS)
    return worth


def _points(modifier: Modifier, boost: Boost) -> float:
    """About how many points of its stat a modifier adds."""
    points = modifier.value(boost.fraction)
    if modifier.mode == "percent":
        points *= TYPICAL_STAT / 100
    if modifier.amount.times:  # A number that changes in a fight would have it dress for ever.
        points *= TYPICAL_TIMES
    return points * SOMETIMES if modifier.if_ else points


def _shares_of_points(turn: Turn) -> defaultdict[str, float]:
    """For each word of a `:for`, the share of the hero's skill points that it reaches."""
    active = (row for row in known_skills(turn.world, turn.me) if row.effects or row.pulse)
    points = {row.name: points_in(turn.me, row.name) for row in active}
    shares = defaultdict(float, {"": 1.0})
    for skill, spent in points.items():
        for scope in scopes_of(turn.world, skill):
            shares[scope] += spent / (sum(points.values()) or 1)
    return shares


def _worths_to_hero(turn: Turn) -> dict[str, float]:
    first = known_skills(turn.world, turn.me)[:1]
    return turn.world.content.derived(_worths, any(one.haste == "cast-speed" for one in first))


def _worths(content: Content, is_caster: bool) -> dict[str, float]:
    """The worth of a point of each stat."""
    own = WORTH_TO_CASTERS if is_caster else WORTH_TO_FIGHTERS
    direct = {**dict.fromkeys([*WORTH_TO_FIGHTERS, *WORTH_TO_CASTERS], 0.0), **WORTH, **own}
    fed: defaultdict[str, float] = defaultdict(float)
    for row in content.table(Stat):
        for other, share in row.from_:
            fed[other] += share * direct.get(row.name, 0)
    return direct | {name: worth for name, worth in fed.items() if worth}
