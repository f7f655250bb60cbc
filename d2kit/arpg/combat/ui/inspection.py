"""What the inspector shows of a creature's stats."""

from collections.abc import Iterator

from d2kit.arpg.combat.health import Health
from d2kit.arpg.stats.stats import StatSheet, stats
from d2kit.core import Entity
from d2kit.engine.api import Plugin
from d2kit.view.debug.details import Detail, brief

plugin = Plugin("combat-ui")


@plugin.hook("inspect")
def inspect_stats(entity: Entity) -> Iterator[Detail]:
    if health := entity.get(Health):
        left = f"health {health.current:.0f} of {health.full:.0f}"
        yield Detail("Stats", left, _stats(stats(entity.world, entity)))


def _stats(sheet: StatSheet) -> Iterator[Detail]:
    terms = list(sheet.terms())
    for row in sheet.table:
        parts = [Detail("base", brief(sheet.base.get(row.name, row.base)))]
        parts += [Detail(name, f"{sheet.as_source(name) * share:+g}") for name, share in row.from_]
        parts += [
            Detail(boost.label or "a boost", f"{amount:+g}" + "%" * (modifier.mode == "percent"))
            for boost, modifier, amount in terms
            if modifier.stat == row.name
        ]
        if sheet[row.name] or parts[1:]:
            yield Detail(row.name, brief(sheet[row.name]), parts)
