"""Loot tables, and the creatures that drop from them."""

from dataclasses import dataclass
from typing import Annotated

from d2kit.arpg.combat.health import Died, Health
from d2kit.arpg.stats.stats import stats
from d2kit.core import Component, setting
from d2kit.data.values import Name, Ref, Roll
from d2kit.engine.api import Context, Effects, Plugin, World, choose
from d2kit.engine.effects import Times, Weighted

plugin = Plugin("loot")


def _sure_effects(row: "LootTable") -> list[tuple[float, Effects]]:
    """The effects that a loot table is sure to run. An entry is sure if it is the only one."""
    entries = [entry for entry in row.entries if entry.weight]
    is_sure = len(entries) == 1 and entries[0].if_ is None
    return [(1, row.always), (row.picks.low, entries[0].effects if is_sure else ())]


LootName = Annotated[str, Ref("loot", lends_source=True, runs=_sure_effects)]


@plugin.table("loot", form="defloot")
@dataclass(frozen=True)
class LootTable:
    """A loot table: weighted entries of effects. One that names another table nests it."""

    name: Name = setting("Its key.")
    entries: tuple[Weighted, ...] = setting("Each is `(WEIGHT EFFECT ... :if CONDITION)`.", ())
    picks: Times = setting("How many entries are drawn.", Roll(1))
    always: Effects = setting("What it gives besides.", ())
    otherwise: Effects = setting("What a pick gives when no entry's condition holds.", ())
    lucky: bool = setting("Whether `magic-find` adds so many percent to its picks.", False)


@plugin.component
class Loot(Component):
    """Drops something when it first dies."""

    depends_on = (Health,)

    table: LootName = setting("What it drops.")
    dropped: bool = False


@plugin.on(Died)
def drop_loot(world: World, event: Died) -> None:
    if event.entity.has(Loot) and (carried := event.entity[Loot]).table and not carried.dropped:
        carried.dropped = True
        loot(Context.of(world, event.entity, event.killer), carried.table)


@plugin.effect("loot")
def loot(context: Context, table: LootName) -> None:
    """Draw from a loot table."""
    row = context.world.table(LootTable)[table]
    if row.always:
        context.run(row.always)
    picks = round(context.roll(row.picks, "loot"))
    if row.lucky and (luck := stats(context.world, context.hero)["magic-find"]):
        picks = int(picks * (1 + luck / 100) + context.world.random("loot").fraction())
    for _ in range(picks):
        entry = choose(context, row.entries, "loot")
        context.run(entry.effects if entry else row.otherwise)
