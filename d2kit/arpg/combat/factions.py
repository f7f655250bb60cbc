"""Factions: which creatures are friends, and which are enemies."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from d2kit.core import Component, Configured, Entity, derived, setting
from d2kit.data.values import Name, Ref
from d2kit.engine.api import Content, ContentError, Plugin, World
from d2kit.spatial.api import Body

plugin = Plugin("factions")
plugin.defaults(Path(__file__).with_name("combat.sexp"), needed=("damage-types",))

FactionName = Annotated[str, Ref("factions")]
MAX_FACTIONS = 62
NO_SIDE = 0, 0


@plugin.table("factions")
@dataclass(frozen=True)
class FactionRow:
    """A faction. Two are enemies unless either calls the other a friend."""

    name: Name = setting("Its key.")
    friends: tuple[FactionName, ...] = setting("Those that it leaves in peace.", ())


@plugin.component
class Faction(Component):
    """Puts an entity in a faction. Anyone can strike what has none, but nobody hunts it."""

    name: FactionName = setting("Its faction.")
    serves: FactionName = setting("Another that it fights for, as one who is charmed does.", "")
    hidden: bool = setting("Whether its enemies cannot notice it. Their blows still hurt.", False)
    own_bit: int = derived(0)
    """That of its own faction, whichever it serves."""
    bit: int = derived(0)
    foes: int = derived(0)
    stealth: float = derived(0.0)
    """The share of their sight and hearing that its enemies lose."""


def bits_and_foes(content: Content) -> dict[str, tuple[int, int]]:
    rows = list(content.table(FactionRow))
    bits = {row.name: 1 << number for number, row in enumerate(rows)}

    def foes(row: FactionRow) -> int:
        others = (one for one in rows if one is not row and row.name not in one.friends)
        return sum(bits[one.name] for one in others if one.name not in row.friends)

    return {row.name: (bits[row.name], foes(row)) for row in rows}


def are_friends(one: Entity | None, other: Entity) -> bool:
    """Whether their factions are at peace. What has no faction is a friend only to itself."""
    if one is None or not (one.has(Faction) and other.has(Faction)):
        return one == other
    return not one[Faction].foes & other[Faction].bit


def are_foes(one: Entity, other: Entity) -> bool:
    """Whether both take sides, and those sides fight."""
    return one.has(Faction) and other.has(Faction) and not are_friends(one, other)


@plugin.on(Configured, needs=Faction)
def take_sides(world: World, event: Configured) -> None:
    faction = event.entity[Faction]
    sides = world.content.derived(bits_and_foes)
    own = sides.get(faction.name, NO_SIDE)
    bit, foes = sides.get(served, NO_SIDE) if (served := faction.serves) else own
    faction.own_bit, faction.bit, faction.foes = own[0], bit, foes
    if body := event.entity.get(Body):
        body.team = bit.bit_length()


@plugin.validate
def factions_fit_in_a_mask(content: Content) -> Iterator[ContentError]:
    table = content.table(FactionRow)
    for name in list(table.rows)[MAX_FACTIONS : MAX_FACTIONS + 1]:
        yield ContentError(table.place(name), f"a game may have {MAX_FACTIONS} factions at most")
