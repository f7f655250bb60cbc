"""What minds show: the cry on seeing a foe, and the overlays of who is after whom and why."""

from collections.abc import Iterator

from d2kit.arpg.ai.brain import Brain
from d2kit.arpg.ai.senses import Alerted, Senses
from d2kit.arpg.combat.ui.feedback import cry
from d2kit.core import Entity
from d2kit.engine.api import Plugin
from d2kit.view.audio import Soundscape

plugin = Plugin("ai-ui")


@plugin.hook("debug-target")
def foe_of(entity: Entity) -> Entity | None:
    return entity[Senses].foe if entity.has(Senses) else None


@plugin.hook("debug-mind")
def list_behaviours(entity: Entity) -> Iterator[str]:
    if brain := entity.get(Brain):
        for number, behaviour in enumerate(brain.behaviours + brain.idle):
            yield f"{'>' if number == brain.choice else ' '} {behaviour}"


@plugin.hook("sound-event")
def cry_alert(soundscape: Soundscape, event: Alerted) -> None:
    cry(soundscape, event.entity, "alert")
