"""Which weather there is, and when its lightning strikes."""

from dataclasses import dataclass, field
from typing import Annotated, NamedTuple

from d2kit.core import NEVER, Seconds, ticks
from d2kit.core.random import Stream
from d2kit.data.values import Ref
from d2kit.engine.api import Context, Plugin, World
from d2kit.spatial.sky.tables import Climate, Weather, WeatherName, current_climate

plugin = Plugin("weather")

ClimateName = Annotated[str, Ref("climates")]
STRIKING_SHARE = 0.7
"""Of each period, the part in which its flash may come. The rest keeps flashes apart."""


class ForcedWeather(NamedTuple):
    weather: str
    until: int


@plugin.state
@dataclass
class Forecast:
    forced: dict[str, ForcedWeather] = field(default_factory=dict)
    """What effects have set, by climate."""


class Lightning(NamedTuple):
    time: float
    """As `world.time`."""
    distance: float
    """From 0, overhead, to 1."""


def current_weather(world: World) -> Weather | None:
    """That of the area in focus. None if it is indoors, or its climate lists no weathers."""
    if (climate := current_climate(world)) is None:
        return None
    table, forced = world.table(Weather), world.state(Forecast).forced.get(climate.name)
    if forced and world.tick < forced.until and forced.weather in table:
        return table[forced.weather]
    return table.get(_drawn(world, climate)) if climate.weathers else None


def _drawn(world: World, climate: Climate) -> str:
    """Each period has its own draw, so nothing need be saved, and a look changes nothing."""
    names, weights = zip(*climate.weathers, strict=True)
    period = world.tick // ticks(climate.lasts)
    return Stream(world.seed, "weather", period).pick(names, weights) if period else names[0]


def last_lightning(world: World, weather: Weather) -> Lightning | None:
    """The latest flash of a weather that has them. Picture and sound both go by this."""
    if not weather.lightning:
        return None
    now = int(world.time / weather.lightning)
    for period in range(now, max(now - 2, -1), -1):
        random = Stream(world.seed, "lightning", 2 * period)
        time = (period + STRIKING_SHARE * random.fraction()) * weather.lightning
        if time <= world.time:
            return Lightning(time, random.fraction())
    return None


@plugin.effect("set-weather")
def set_weather(
    context: Context,
    weather: WeatherName | None,
    seconds: Seconds | None = None,
    climate: ClimateName = "",
) -> None:
    """Hold this area's climate, or another, to a weather: for a time, or until `nil` frees it."""
    world, here = context.world, current_climate(context.world)
    forced, climate = world.state(Forecast).forced, climate or (here.name if here else "")
    if not weather:
        forced.pop(climate, None)
    elif climate:
        until = NEVER if seconds is None else world.tick + ticks(seconds)
        forced[climate] = ForcedWeather(weather, until)


@plugin.condition("weather")
def is_weather(context: Context, *weathers: WeatherName) -> bool:
    """This area has one of these weathers. Indoors there is none."""
    weather = current_weather(context.world)
    return weather is not None and weather.name in weathers
