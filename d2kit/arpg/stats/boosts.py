"""Modifiers and reactions: what equipment, statuses, skills and levels all give."""

from typing import Annotated, Literal, NamedTuple

from d2kit.core import Chance, Seconds
from d2kit.data.content import Content
from d2kit.data.values import WHITE, Among, Ref, Roles, Roll
from d2kit.engine.effects import Condition, Effects

StatName = Annotated[str, Ref("stats")]
Occasion = Literal[
    "hit", "critical", "kill", "cast", "hurt", "block", "low-health", "dying", "death"
]


def _scopes(content: Content) -> set[str]:
    return set().union(*content.plugins.call_hooks("scopes", content))


Scope = Annotated[str, Among("skill, tag or status", _scopes)]


class Modifier(NamedTuple):
    """A change to a stat: `(armor 10)`, `(armor (5 9))` or `(armor 20 percent)`."""

    stat: StatName
    amount: Roll
    mode: Literal["add", "percent"] = "add"
    for_: Scope = ""
    """The one skill, tag of skills or status that it helps, or `minions`."""
    if_: Annotated[Condition | None, Roles(target="source")] = None

    def value(self, fraction: float = 0, rank: int = 1) -> float:
        """Its amount at a roll and rank. A range of whole numbers gives whole numbers."""
        value = self.amount.at(fraction, rank)
        if self.amount.high is None:
            return value
        is_whole = all(float(bound).is_integer() for bound in self.amount.bounds(rank))
        return round(value) if is_whole else value


class Reaction(NamedTuple):
    """Effects on an occasion, from the bearer to the other party: `(hit EFFECT ...)`."""

    occasion: Occasion
    effects: Effects
    for_: Scope = ""
    """The one skill or tag of skills that sets it off."""
    chance: Chance = 1.0
    cooldown: Seconds = 0.0


class Boost(NamedTuple):
    """What one source, such as an item or a status, does for an entity."""

    modifiers: tuple[Modifier, ...] = ()
    reactions: tuple[Reaction, ...] = ()
    fraction: float = 0.0
    """Where in their ranges the modifiers fall."""
    rank: int = 1
    shade: int = WHITE
    label: str = ""
    """What the character sheet calls it, before translation."""
    item: int = 0
    """The id of the item that gives it, which becomes `Context.item`."""
