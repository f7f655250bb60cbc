"""An area is cleared when its last monster dies, or when an edit takes that monster away."""

from d2kit.core.components import Columns
from d2kit.core.records import Event
from d2kit.core.schedule import Phase
from d2kit.jit import lean_kernel
from d2kit.rules.areas.level import Areas, current_level, current_visit
from d2kit.rules.combat.factions import Faction
from d2kit.rules.combat.health import DeathSettled, Health
from d2kit.rules.language import Context
from d2kit.rules.players import Notice, hero
from d2kit.rules.plugin import Plugin
from d2kit.rules.world import World

plugin = Plugin("clearing")


class AreaCleared(Event):
    """An area's last monster has died."""

    area: str


@plugin.on(DeathSettled, "travel.notice-area-cleared")
def clear_after_death(world: World, event: DeathSettled) -> None:
    """Not on `Died`: a monster that splits as it dies is not the last."""
    if not current_visit(world).cleared and event.side & _foes(world) and not _has_foes(world):
        _clear(world)


@plugin.system("clearing", Phase.RESOLVE)
def note_foes(world: World) -> None:
    """Notes whether any monster is left in the area."""
    current_visit(world).has_foes = _has_foes(world)


def clear_after_edit(world: World) -> None:
    visit = current_visit(world)
    had_foes, visit.has_foes = visit.has_foes, _has_foes(world)
    if had_foes and not visit.has_foes and not visit.cleared:
        world.emit(Notice("The last monsters here are no longer in the game"))
        _clear(world)


def _clear(world: World) -> None:
    current_visit(world).cleared = True
    world.emit(AreaCleared(world.state(Areas).current))
    Context.of(world, hero(world)).run(current_level(world).area.on_cleared)


def _foes(world: World) -> int:
    """The bits of the factions that fight the heroes."""
    faction = hero(world).get(Faction)
    return faction.foes if faction else 0


def _has_foes(world: World) -> bool:
    return _any_living(world.columns(Faction), world.columns(Health), _foes(world))


@lean_kernel
def _any_living(factions: Columns, healths: Columns, sides: int) -> bool:
    for slot in range(len(factions)):
        faction, health = factions[slot], healths[slot]
        if faction.present and faction.bit & sides and health.present and not health.dead:
            return True
    return False
