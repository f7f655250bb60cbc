"""What minds show: the cry on seeing a foe, and to an author, who is after whom and why."""

from collections.abc import Iterator

from d2kit.arpg.ai import fighting
from d2kit.arpg.ai.brain import Brain
from d2kit.arpg.ai.senses import Alerted, Senses
from d2kit.arpg.combat.ui.feedback import cry
from d2kit.core import Entity
from d2kit.engine.api import Context, Plugin
from d2kit.view.audio import Soundscape
from d2kit.view.debug.details import Detail, conditions_in, described

plugin = Plugin("ai-ui")


@plugin.hook("debug-target")
def foe_of(entity: Entity) -> Entity | None:
    return entity[Senses].foe if entity.has(Senses) else None


@plugin.hook("inspect")
def inspect_brain(entity: Entity) -> Iterator[Detail]:
    if brain := entity.get(Brain):
        foe, behaviours = fighting.foe_of(entity), brain.behaviours + brain.idle
        context = Context.of(entity.world, entity, foe).but(target=foe)
        lines = [described("foe", foe)] + [
            Detail(
                f"> {behaviour}" if number == brain.choice else str(behaviour),
                children=conditions_in(context, behaviour),
                truth=number == brain.choice or None,
                is_open=True,
            )
            for number, behaviour in enumerate(behaviours)
        ]
        yield Detail("Mind", children=lines, is_open=True)


@plugin.hook("sound-event")
def cry_alert(soundscape: Soundscape, event: Alerted) -> None:
    cry(soundscape, event.entity, "alert")
