"""The cry of a creature that sees a foe."""

from d2kit.arpg.ai.senses import Alerted
from d2kit.arpg.combat.ui.sounds import cry
from d2kit.engine.api import Plugin
from d2kit.view.audio import Soundscape

plugin = Plugin("ai-sounds")


@plugin.hook("sound-event")
def cry_alert(soundscape: Soundscape, event: Alerted) -> None:
    cry(soundscape, event.entity, "alert")
