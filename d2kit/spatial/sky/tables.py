"""The tables of the day, of climates and of weathers."""

from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple

from d2kit.core import Amount, Chance, Range, Seconds, Tiles, setting
from d2kit.data.values import WHITE, Color, Name, Ref, SoundName, Text
from d2kit.engine.api import Plugin, World
from d2kit.engine.sounds import AmbienceName
from d2kit.spatial.maps.level import current_level
from d2kit.spatial.particles import Gain, MoodName

plugin = Plugin("sky-tables")

HOURS = 24

Hour = Annotated[float, Range(0, HOURS)]
TimeOfDay = Literal["dawn", "day", "dusk", "night"]
WeatherName = Annotated[str, Ref("weathers")]
Speed = Annotated[float, Range(-100, 100)]


@plugin.rules("day")
@dataclass(frozen=True)
class DayRules:
    seconds: Seconds = setting("How long a day and a night last. With 0 the clock stands.", 0.0)
    starts: Hour = setting("The hour at which a run begins.", 12.0)
    dawn: Hour = setting("When dawn begins.", 5.0)
    day: Hour = setting("When day begins.", 7.0)
    dusk: Hour = setting("When dusk begins.", 18.0)
    night: Hour = setting("When night begins.", 20.0)

    def __post_init__(self) -> None:
        if not self.dawn <= self.day <= self.dusk <= self.night:
            raise ValueError(":dawn, :day, :dusk and :night must come in that order")
        if 0 < self.seconds < 1:
            raise ValueError(":seconds must be 0, or at least 1")


@dataclass(frozen=True)
class Precipitation:
    """Drops or flakes. Lengths are in tiles."""

    count: Annotated[float, Range(0, 100)] = setting("How many are in the air over a tile.")
    speed: Annotated[float, Range(0.05, 100)] = setting("Tiles a second downwards.", 12.0)
    wind: Speed = setting("Tiles a second to the right of the screen.", 0.0)
    sway: Tiles = setting("How far they wander from side to side.", 0.0)
    size: Annotated[float, Range(0.001, 1)] = setting("Their width.", 0.02)
    stretch: Annotated[float, Range(0, 1)] = setting("The seconds of flight that each shows.", 0.0)
    color: Color = setting("Their colour.", WHITE)
    opacity: Chance = setting("How solid they are.", 0.5)
    splash: Annotated[float, Range(0, 2)] = setting("The width of the rings that they make.", 0.0)


@dataclass(frozen=True)
class Mist:
    """A drifting veil, which thins round the heroes and glows round lamps."""

    opacity: Chance = setting("How much it hides where it is thickest.")
    color: Color = setting("Its colour in full light.", WHITE)
    wind: Speed = setting("Tiles a second to the right of the screen.", 0.3)


@plugin.table("weathers", form="defweather")
@dataclass(frozen=True)
class Weather:
    """How one kind of weather looks and sounds."""

    name: Name = setting("What climates, effects and conditions call it.")
    label: Text = setting("Its name on screen.", "")
    falls: tuple[Precipitation, ...] = setting("Each is `(COUNT :speed S ...)`.", ())
    mist: Mist | None = setting("`(OPACITY :color C :wind W)`.", None)
    tint: Color = setting("Multiplies the mood's ambient light.", WHITE)
    saturation: Gain = setting("Multiplies the mood's saturation.", 1.0)
    ambience: AmbienceName = setting("Heard with the area's own.", "")
    lightning: Seconds = setting("The mean time between flashes, if there are any.", 0.0)
    thunder: SoundName = setting("What follows each flash.", "")

    def __post_init__(self) -> None:
        if 0 < self.lightning < 2:
            raise ValueError(":lightning must be 0, or at least 2: quicker flashes can do harm")


class WeatherChance(NamedTuple):
    """`(WEATHER WEIGHT)`."""

    weather: WeatherName
    weight: Amount = 1.0


class HourMood(NamedTuple):
    """`(HOUR MOOD)`, or `(HOUR)` for the area's own mood."""

    hour: Hour
    mood: MoodName = ""


@plugin.table("climates", form="defclimate")
@dataclass(frozen=True)
class Climate:
    """The sky over some areas. They all have the same weather at once."""

    name: Name = setting("What areas call it.")
    moods: tuple[HourMood, ...] = setting("The light at some hours, blended between them.", ())
    weathers: tuple[WeatherChance, ...] = setting("What is drawn. A run opens with the first.", ())
    lasts: Annotated[float, Range(1, 1e6)] = setting("The seconds between draws.", 120.0)
    hour: Hour | None = setting("The hour that it always is there.", None)

    def __post_init__(self) -> None:
        if self.weathers and not any(one.weight for one in self.weathers):
            raise ValueError("one of the :weathers needs a weight above 0")


def current_climate(world: World) -> Climate | None:
    """That of the area in focus. None means that it is indoors."""
    return world.table(Climate).get(current_level(world).area.climate) if world.area else None
