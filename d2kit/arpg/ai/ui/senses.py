"""What perception shows: the cry on seeing a foe, and the overlay of who is after whom."""

from d2kit.arpg.ai.senses import Alerted, Senses
from d2kit.arpg.combat.ui.feedback import cry
from d2kit.core import Entity
from d2kit.engine.api import Plugin
from d2kit.view.audio import Soundscape

plugin = Plugin("ai-ui")


@plugin.hook("debug-target")
def foe_of(entity: Entity) -> Entity | None:
    return entity[Senses].foe if entity.has(Senses) else None


@plugin.hook("sound-event")
def cry_alert(soundscape: Soundscape, event: Alerted) -> None:
    cry(soundscape, event.entity, "alert")
