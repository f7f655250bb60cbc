"""The tables of sounds and ambiences. The rules only ask for a sound; the view plays it."""

from dataclasses import dataclass
from typing import Annotated, Literal

from d2kit.core import Chance, Component, Event, Point, Range, Tiles, setting
from d2kit.data.content import Content
from d2kit.data.values import Name, Ref, Roll, SoundFile, SoundName, Text
from d2kit.engine.effects import Context
from d2kit.engine.plugin import Plugin
from d2kit.engine.world import World

plugin = Plugin("sounds")

AmbienceName = Annotated[str, Ref("ambiences")]
Bus = Literal["effects", "ambience", "music", "interface"]

ANY = "any"
VOLUMES = Range(0, 1)
PITCHES = Range(0.25, 2)
INTERVALS = Range(0.05, 100_000)


def _require(name: str, roll: Roll, bounds: Range) -> None:
    if not all(bounds.low <= end <= bounds.high for end in roll.bounds()):
        raise ValueError(f"{name} is out of range; it must be {bounds}")


@plugin.table("sounds", form="defsound")
@dataclass(frozen=True)
class Sound:
    """A sound, and how it is played."""

    name: Name = setting("What other tables, sprites and code call it.")
    files: tuple[SoundFile, ...] = setting(
        "Its variants. If none, the files NAME, or NAME-1, NAME-2... in sounds/ or music/.", ()
    )
    volume: Roll = setting("From 0 to 1, or a range to draw from.", Roll(1))
    pitch: Roll = setting("Its speed, from 0.25 to 2, or a range to draw from.", Roll(1))
    voices: Annotated[int, Range(1, 32)] = setting("How many may play at once.", 4)
    bus: Bus = setting("Which of the player's volumes applies.", "effects")
    reach: Annotated[float, Range(1, 10_000)] = setting("Tiles at which it is silent.", 16.0)
    loop: bool = setting("Whether it repeats until it is stopped.", False)
    caption: Text = setting("What subtitles say when an effect plays it.", "")

    def __post_init__(self) -> None:
        _require("volume", self.volume, VOLUMES)
        _require("pitch", self.pitch, PITCHES)


@plugin.table("footsteps")
@dataclass(frozen=True)
class Footstep:
    """The sound of a sprite's `:step` frames."""

    surface: Name = setting("A tile's `surface` property, or `any` for all other ground.")
    sound: tuple[SoundName, ...] = setting("The sounds to choose among.")


@dataclass(frozen=True)
class Strand:
    """One sound of an ambience. A loop drifts in volume, and any other plays now and then."""

    sound: SoundName = setting("The sound.")
    volume: Roll = setting("Multiplies the sound's own; a range to draw from.", Roll(1))
    every: Roll = setting("Seconds between changes, or between plays.", Roll(8, 20))

    def __post_init__(self) -> None:
        _require("volume", self.volume, VOLUMES)
        _require("every", self.every, INTERVALS)


@plugin.table("ambiences", form="defambience")
@dataclass(frozen=True)
class Ambience:
    """What is heard everywhere in an area."""

    name: Name = setting("What areas call it.")
    strands: tuple[Strand, ...] = setting("Each is `(SOUND :volume V :every SECONDS)`.")


@plugin.rules("sounds")
@dataclass(frozen=True)
class SoundRules:
    block: SoundName = setting("The sound of a blocked blow.", "")
    other_footsteps: Chance = setting("The volume of others' steps beside the hero's.", 0.45)


@plugin.component
class Emitter(Component):
    """Sounds from wherever the entity is, until it dies or goes."""

    sound: SoundName = setting("A loop plays steadily; any other sound plays now and then.")
    volume: Chance = setting("Multiplies the sound's own.", 1.0)
    every: Annotated[float, INTERVALS] = setting("The mean seconds between plays.", 8.0)


@plugin.component
class Theme(Component):
    """Plays its music in place of the area's, while it is alive and near."""

    music: SoundName = setting("The music.")
    within: Tiles = setting("How near the hero must come.", 12.0)


class SoundAsked(Event):
    """A sound is to be played. One with no place is heard alike everywhere."""

    name: str
    at: Point | None = None


def play_sound(world: World, name: str, at: Point | None = None) -> None:
    """Ask the view for a sound, once. An empty name asks for nothing."""
    if name:
        world.emit(SoundAsked(name, at))


@plugin.effect("sound")
def sound(context: Context, name: SoundName, everywhere: bool = False) -> None:
    """Play a sound once at the point, or with `:everywhere t` in the player's ears."""
    play_sound(context.world, name, None if everywhere else context.point)


def footstep_sounds(content: Content, surface: str) -> tuple[str, ...]:
    table = content.table(Footstep)
    row = table.get(surface) or table.get(ANY)
    return row.sound if row else ()
