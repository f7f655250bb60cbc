"""A run's summary, for menus and scores. A save begins with it, and never reads it back."""

from collections import ChainMap
from dataclasses import dataclass, field, replace

from d2kit.core import Count, Origin
from d2kit.engine.players import Player, Run, hero
from d2kit.engine.run import Win
from d2kit.engine.world import World


@dataclass(frozen=True)
class RunSummary:
    name: str = ""
    hero: str = ""
    level: Count = 1
    difficulty: str = ""
    area: str = ""
    outcome: str = "running"
    ticks: Count = 0
    tallies: dict[str, float] = field(default_factory=dict)
    hardcore: bool = False
    earlier_wins: tuple[Win, ...] = ()
    mods: tuple[str, ...] = ()
    """The ids of those that the player had on."""

    @staticmethod
    def of(world: World, player: int = 0) -> "RunSummary":
        """Summarise a run for one player. Each `about` hook gives some of the fields."""
        run, entity = world.state(Run), hero(world, player)
        about = RunSummary(
            entity[Player].name,
            entity[Origin].prefab,
            difficulty=run.difficulty,
            outcome=run.outcome,
            ticks=world.tick,
            tallies=dict(run.tallies),
            earlier_wins=tuple(run.earlier_wins),
            mods=tuple(mod.id for mod in world.content.mods[len(world.config.mods) :]),
        )
        return replace(about, **ChainMap(*world.plugins.call_hooks("about", world, entity)))

    @property
    def is_memorial(self) -> bool:
        """Whether its hero was hardcore, and has died."""
        return self.hardcore and self.outcome == "lost"
