"""The debug overlay that shows who is after whom."""

from d2kit.arpg.ai.senses import Senses
from d2kit.core import Entity
from d2kit.engine.api import Plugin

plugin = Plugin("ai-stage")


@plugin.hook("debug-target")
def foe_of(entity: Entity) -> Entity | None:
    return entity[Senses].foe if entity.has(Senses) else None
