"""The sounds of blows, blocks and cries."""

from d2kit.arpg.combat.blows import Blocked
from d2kit.arpg.combat.feedback import Voice, impact_sounds
from d2kit.arpg.combat.health import Damaged, Died
from d2kit.core import Entity
from d2kit.engine.api import Plugin
from d2kit.engine.sounds import SoundRules
from d2kit.view.audio import Soundscape

plugin = Plugin("combat-sounds")

HURT_CRY_COOLDOWN = 1.3
"""In seconds. Poison hurts on every tick, but no one cries out so often."""


@plugin.hook("sound-event")
def play_blow(soundscape: Soundscape, event: Blocked | Damaged | Died) -> None:
    content = soundscape.world.content
    match event:
        case Blocked(at=at) if name := content.rules(SoundRules).block:
            soundscape.queue([name], at)
        case Damaged(weapon_class=weapon, armor_class=armor):
            if weapon:
                soundscape.queue(impact_sounds(content, weapon, armor), event.at)
            if event.amount > 0:
                cry(soundscape, event.target, "hurt", HURT_CRY_COOLDOWN)
        case Died(entity=entity):
            cry(soundscape, entity, "death")


def cry(soundscape: Soundscape, entity: Entity, kind: str, cooldown: float = 0) -> None:
    """Play one of a creature's cries. One that is killed outright gives only its last."""
    if entity.has(Voice):
        name, pitch = f"{entity[Voice].name}-{kind}", entity[Voice].pitch
        soundscape.speak(entity, name, pitch, cooldown, interrupts=kind == "death")
