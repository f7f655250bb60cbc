"""What a game says about its sounds. The rules only ask for a sound; the view plays it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Literal

from d2kit.core.components import Component
from d2kit.core.geometry import Point
from d2kit.core.records import Event
from d2kit.core.schema import Chance, Range, Tiles, setting
from d2kit.data.content import Content
from d2kit.data.values import Name, Ref, Roll, SoundFile
from d2kit.errors import ContentError
from d2kit.rules.language import Context
from d2kit.rules.plugin import Plugin
from d2kit.rules.world import World

if TYPE_CHECKING:
    from d2kit.rules.game import Game

plugin = Plugin("sounds")

SoundName = Annotated[str, Ref("sounds")]
AmbienceName = Annotated[str, Ref("ambiences")]
Bus = Literal["effects", "ambience", "music", "interface"]

ANY = "any"
CRIES = ("alert", "hurt", "death")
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

    def __post_init__(self) -> None:
        _require("volume", self.volume, VOLUMES)
        _require("pitch", self.pitch, PITCHES)


@plugin.table("impact-sounds", key=("weapon_class", "armor_class"))
@dataclass(frozen=True)
class ImpactSound:
    """The sound of a blow."""

    weapon_class: Name = setting("What strikes, or `any`.")
    armor_class: Name = setting("What is struck, or `any`.")
    sound: tuple[SoundName, ...] = setting("The sounds to choose among.")


@plugin.table("footsteps")
@dataclass(frozen=True)
class Footstep:
    """The sound of a sprite's `:step` frames."""

    surface: Name = setting("A tile's `surface` property, or `any` for all other ground.")
    sound: tuple[SoundName, ...] = setting("The sounds to choose among.")


@dataclass(frozen=True)
class Strand:
    """A loop drifts to a new volume every so often. Any other sound plays every so often."""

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
class Voice(Component):
    """Cries out on seeing a foe, on being hurt and on dying."""

    name: Name = setting("It uses those of NAME-alert, NAME-hurt and NAME-death that exist.")
    pitch: Annotated[float, PITCHES] = setting("Multiplies the sounds' own.", 1.0)


@plugin.component
class Theme(Component):
    """Its music replaces the area's while it is alive and near."""

    music: SoundName = setting("The music.")
    within: Tiles = setting("How near the hero must come.", 12.0)


class SoundAsked(Event):
    """A sound with no place is heard alike everywhere."""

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


@plugin.check
def sounds_can_be_played(game: "Game") -> Iterator[ContentError]:
    # Imported here so that a simulation never loads the decoder.
    from d2kit.rules.sound_files import sound_mistakes

    yield from sound_mistakes(game.content)


def impact_sounds(content: Content, weapon_class: str, armor_class: str) -> tuple[str, ...]:
    """The pair's row; else a row with `any`; else the first for that armour, or that weapon."""
    table = content.table(ImpactSound)
    keys = ((weapon, armor) for weapon in (weapon_class, ANY) for armor in (armor_class, ANY))
    rows = (
        [table[key] for key in keys if key in table]
        or table.where(armor_class=armor_class)
        or table.where(weapon_class=weapon_class)
    )
    return rows[0].sound if rows else ()


def footstep_sounds(content: Content, surface: str) -> tuple[str, ...]:
    table = content.table(Footstep)
    row = table.get(surface) or table.get(ANY)
    return row.sound if row else ()
