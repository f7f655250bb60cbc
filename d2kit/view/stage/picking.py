"""What the cursor is on."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from d2kit.arpg.combat.health import Health, is_living
from d2kit.arpg.items.ground import Pickup
from d2kit.core.entity import Entity
from d2kit.spatial.areas.usables import Usable
from d2kit.view.render.quads import NOBODY, packed

if TYPE_CHECKING:
    from d2kit.view.stage.stage import Stage

FORGIVENESS = 12
"""In window points."""
FOE_RIM, THING_RIM = packed(200, 36, 20, 0), packed(170, 136, 64, 0)


def pick(
    stage: "Stage", x: float, y: float, where: Callable[[Entity], bool] | None
) -> Entity | None:
    world, camera = stage.world, stage.camera
    healths = world.columns(Health)
    wanted = healths["present"] & ~healths["dead"]
    wanted |= world.columns(Usable)["present"] | world.columns(Pickup)["present"]
    wanted[stage.hero.slot] = False
    point, forgiveness = camera.to_map(x, y), FORGIVENESS / camera.zoom
    while (slot := stage.renderer.owner_at(point, forgiveness, wanted)) != NOBODY:
        entity = stage.figures.entity_in(slot)
        if entity is not None and (where is None or where(entity)):
            return entity
        wanted[slot] = False
    return None


def rim_colour(entity: Entity) -> int:
    return FOE_RIM if is_living(entity) and not entity.has(Usable) else THING_RIM
