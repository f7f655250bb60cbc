"""What the lab notes down in one run."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from d2kit.arpg.combat.factions import are_foes, are_friends
from d2kit.arpg.combat.health import Damaged, Died
from d2kit.arpg.items.commands import DropItem
from d2kit.arpg.items.ground import Pickup
from d2kit.core.basics import Origin, Spawned
from d2kit.core.entity import Entity
from d2kit.core.records import Command
from d2kit.engine.effects import Context
from d2kit.engine.players import hero
from d2kit.engine.world import World

GOLD = "gold"


@dataclass
class Ledger:
    kill_seconds: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    """From the first wound to death, by prefab."""
    dealt: dict[str, float] = field(default_factory=lambda: defaultdict(float))
    """To foes, by skill, or by the prefab of an ally."""
    taken: dict[str, float] = field(default_factory=lambda: defaultdict(float))
    """By the hero, by the prefab that is to blame."""
    drops: Counter[str] = field(default_factory=Counter)
    rarities: Counter[str] = field(default_factory=Counter)


class Clerk:
    """Watches a world, and keeps a ledger of it."""

    def __init__(self, world: World) -> None:
        self.ledger = Ledger()
        self._world, self._hero = world, hero(world)
        self._first_wounds: dict[Entity, float] = {}
        self._commands: list[tuple[int, Command]] = []
        world.history = self._commands
        world.subscribe(Damaged, self._note_blow)
        world.subscribe(Died, self._note_death)
        world.subscribe(Spawned, self._note_drop)

    def _note_blow(self, blow: Damaged) -> None:
        striker = blow.source and Context.of(self._world, blow.source).caster
        name = striker[Origin].prefab if striker else ""
        if blow.target == self._hero:
            self.ledger.taken[name or blow.skill or blow.type] += blow.amount
        elif are_foes(self._hero, blow.target):
            self._first_wounds.setdefault(blow.target, self._world.time)
            if striker == self._hero:
                self.ledger.dealt[blow.skill or blow.type] += blow.amount
            elif are_friends(striker, self._hero):
                self.ledger.dealt[name] += blow.amount

    def _note_death(self, death: Died) -> None:
        if (began := self._first_wounds.pop(death.entity, None)) is not None:
            self.ledger.kill_seconds[death.prefab].append(self._world.time - began)

    def _note_drop(self, event: Spawned) -> None:
        pickup = event.entity.get(Pickup)
        if pickup is None or self._is_discarding():
            return
        item = pickup.item
        self.ledger.drops[(item.unique or item.base) if item else GOLD] += 1
        if item and item.rarity:
            self.ledger.rarities[item.rarity] += 1

    def _is_discarding(self) -> bool:
        """What the bot throws away is not loot."""
        if not self._commands:
            return False
        tick, latest = self._commands[-1]
        return tick == self._world.tick and isinstance(latest, DropItem)
