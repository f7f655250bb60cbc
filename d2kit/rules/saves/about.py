"""A run in a few figures, for menus. A save begins with them, and never reads them back."""

from dataclasses import dataclass, field

from d2kit.core.basics import Origin
from d2kit.core.schema import Count
from d2kit.rules.areas.level import Areas
from d2kit.rules.combat.progression import level_of
from d2kit.rules.players import Player, Run, hero
from d2kit.rules.world import World


@dataclass(frozen=True)
class About:
    name: str = ""
    hero: str = ""
    level: Count = 1
    difficulty: str = ""
    area: str = ""
    outcome: str = "running"
    ticks: Count = 0
    tallies: dict[str, float] = field(default_factory=dict)

    @staticmethod
    def of(world: World) -> "About":
        run, first = world.state(Run), hero(world)
        return About(
            first[Player].name,
            first[Origin].prefab,
            level_of(first),
            run.difficulty,
            world.state(Areas).current,
            run.outcome,
            world.tick,
            dict(run.tallies),
        )
