"""What killed a hero, and what its death cost."""

from typing import NamedTuple

from d2kit.arpg.combat.blows import DamageType
from d2kit.arpg.combat.health import Damaged, Died
from d2kit.arpg.items.inventory import Inventory
from d2kit.arpg.progression.experience import Experience
from d2kit.core.basics import Origin
from d2kit.core.entity import Entity
from d2kit.engine.world import World
from d2kit.view.widgets import translate, translate_count
from d2kit.view.wording import label_of, name_of, spelt_out


class Belongings(NamedTuple):
    gold: int
    experience: float
    items: frozenset[int]

    @classmethod
    def of(cls, hero: Entity) -> "Belongings":
        inventory, experience = hero.get(Inventory), hero.get(Experience)
        return cls(
            inventory.gold if inventory else 0,
            experience.points if experience else 0.0,
            frozenset(held.item.id for held in inventory.items) if inventory else frozenset(),
        )


class Obituary:
    """It compares before with after, so it is right whatever a game's `death` rules take."""

    def __init__(self, world: World, hero: Entity) -> None:
        self._world, self._hero = world, hero
        self._last_blow: tuple[int, str] = (-1, "")
        """Its tick, and its type of damage."""
        self._cause, self._before = "", Belongings.of(hero)
        self._has_died = False
        # Listeners hear of a death before the rules do.
        self._subscriptions = (
            world.subscribe(Damaged, self._note_blow),
            world.subscribe(Died, self._note_death),
        )

    def lines(self) -> list[str]:
        """For the latest death. There are none for one that a save was loaded after."""
        if not self._has_died:
            return []
        before, after = self._before, Belongings.of(self._hero)
        lost = []
        if (gold := before.gold - after.gold) > 0:
            lost.append(translate("{gold} gold", gold=gold))
        if (points := round(before.experience - after.experience)) > 0:
            lost.append(translate("{points} experience", points=points))
        if items := len(before.items - after.items):
            lost.append(translate_count("{count} item", "{count} items", items))
        loss = (
            translate("You lost {things}", things=", ".join(lost))
            if lost
            else translate("You lost nothing")
        )
        return [translate("Slain by {killer}", killer=self._cause), loss] if self._cause else [loss]

    def close(self) -> None:
        for subscription in self._subscriptions:
            subscription.close()

    def _note_blow(self, blow: Damaged) -> None:
        if blow.target == self._hero:
            self._last_blow = self._world.tick, blow.type

    def _note_death(self, death: Died) -> None:
        if death.entity == self._hero:
            self._cause, self._before = self._cause_of(death), Belongings.of(self._hero)
            self._has_died = True

    def _cause_of(self, death: Died) -> str:
        """A poisoner may be long gone, and then the poison is to blame."""
        world, killer = self._world, death.killer
        if killer is not None and killer != self._hero and killer.has(Origin):
            return name_of(world, killer) or spelt_out(killer[Origin].prefab)
        tick, kind = self._last_blow
        row = world.table(DamageType).get(kind) if tick == world.tick else None
        return translate("{type} damage", type=label_of(row)) if row else ""
