"""The tables and components that say how blows sound and look."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from d2kit.core import Component, setting
from d2kit.data.values import Name, SoundName
from d2kit.engine.api import Content, Game, Plugin
from d2kit.engine.sounds import ANY, PITCHES, Sound
from d2kit.errors import ContentError, unknown
from d2kit.spatial.api import ParticlesName

plugin = Plugin("feedback")


CRIES = ("alert", "hurt", "death")


@plugin.table("impact-sounds", key=("weapon_class", "armor_class"))
@dataclass(frozen=True)
class ImpactSound:
    """The sound of a blow."""

    weapon_class: Name = setting("What strikes, or `any`.")
    armor_class: Name = setting("What is struck, or `any`.")
    sound: tuple[SoundName, ...] = setting("The sounds to choose among.")


@plugin.component
class Voice(Component):
    """Cries out on seeing a foe, on being hurt and on dying."""

    name: Name = setting("It uses those of NAME-alert, NAME-hurt and NAME-death that exist.")
    pitch: Annotated[float, PITCHES] = setting("Multiplies the sounds' own.", 1.0)


def impact_sounds(content: Content, weapon_class: str, armor_class: str) -> tuple[str, ...]:
    """The sounds of a blow: its pair's row; else one with `any`; else the first that half fits."""
    table = content.table(ImpactSound)
    keys = ((weapon, armor) for weapon in (weapon_class, ANY) for armor in (armor_class, ANY))
    rows = (
        [table[key] for key in keys if key in table]
        or table.where(armor_class=armor_class)
        or table.where(weapon_class=weapon_class)
    )
    return rows[0].sound if rows else ()


@plugin.component
class Blood(Component):
    """The particles that fly from it when it is hurt."""

    particles: ParticlesName = setting("The burst.")


@plugin.check
def voices_have_sounds(game: Game) -> Iterator[ContentError]:
    content = game.content
    parts = (sound.name.rpartition("-") for sound in content.table(Sound))
    voices = {voice for voice, _, cry in parts if cry in CRIES}
    for prefab in content.prefabs.values():
        name = prefab.components.get(Voice.key, {}).get("name")
        if name and name not in voices:
            advice = "a voice needs a sound called NAME-alert, NAME-hurt or NAME-death"
            yield ContentError(prefab.place, f"{unknown('voice', name, voices)} ({advice})")
