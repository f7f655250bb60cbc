"""The light of the hour and the look of the weather, which change smoothly."""

import math

import numpy as np

from d2kit.data.values import channels
from d2kit.engine.api import World
from d2kit.spatial.particles import Mood
from d2kit.spatial.sky.clock import current_hour
from d2kit.spatial.sky.tables import HOURS, Climate, Weather, current_climate
from d2kit.spatial.sky.weather import current_weather, last_lightning
from d2kit.view.render.lighting import Grade
from d2kit.view.render.weather import Drops, Rgba, Veil
from d2kit.view.stage.lights import grade_of

TURNING_SECONDS = 8.0
"""How long one weather takes to give way to another."""
CATCHING_UP_SECONDS = 0.5
"""How quickly the light follows an hour that an effect has set."""
FLASH_TIMES, FLASH_LEVELS = (0, 0.07, 0.13, 0.2, 0.3, 0.7), (1, 0.9, 0.25, 0.8, 0.25, 0)
FLASH = Grade((1.15, 1.2, 1.35), (1.3, 1.3, 1.3), 0.55, 0.55, 0.15)
FAINTEST_FLASH = 0.35


class Sky:
    def __init__(self, world: World) -> None:
        self._world = world
        self._amounts: dict[str, float] = {}
        """How far each weather has set in."""
        self._daylight: Grade | None = None
        self.air = ""
        """The particles that drift all over."""

    def settle(self, mood: Mood) -> None:
        """Be at once as the area is, given its own mood."""
        self._daylight = None
        self.advance(mood, math.inf)

    def advance(self, mood: Mood, seconds: float) -> None:
        world, self.air = self._world, mood.air
        if (climate := current_climate(world)) is None:
            self._amounts, self._daylight = {}, None
            return
        earlier, later, share = self._moods(climate, mood)
        wanted = _blended(grade_of(earlier), grade_of(later), share)
        catching_up = -math.expm1(-seconds / CATCHING_UP_SECONDS)
        self._daylight = _blended(self._daylight or wanted, wanted, catching_up)
        weather, step = current_weather(world), seconds / TURNING_SECONDS
        amounts = {name: amount - step for name, amount in self._amounts.items()}
        if weather:
            amounts[weather.name] = min(self._amounts.get(weather.name, 0) + step, 1)
        self._amounts = {name: amount for name, amount in amounts.items() if amount > 0}
        self.air = "" if weather and weather.falls else (later if share > 0.5 else earlier).air

    def grade(self, mood: Mood, flashes: float) -> Grade:
        """Return this frame's light. `flashes` multiplies lightning."""
        grade = self._daylight or grade_of(mood)
        for weather, amount in self._weathers():
            red, green, blue = np.multiply(grade.ambient, _rgba(weather.tint, 1)[:3]).tolist()
            dimmed = grade._replace(
                ambient=(red, green, blue),
                saturation=grade.saturation * weather.saturation,
                dark_saturation=grade.dark_saturation * weather.saturation,
            )
            grade = _blended(grade, dimmed, amount)
            if flash := self._flash(weather) * amount * flashes:
                grade = _blended(grade, FLASH, flash)
        return grade

    def layers(self) -> list[Drops | Veil]:
        layers: list[Drops | Veil] = []
        for weather, amount in self._weathers():
            if mist := weather.mist:
                layers.append(Veil(_rgba(mist.color, mist.opacity * amount), mist.wind))
            for one in weather.falls:
                motion = one.speed, one.wind, one.sway, one.size, one.stretch
                color = _rgba(one.color, one.opacity)
                layers.append(Drops(one.count * amount, *motion, color, one.splash))
        return layers

    def _weathers(self) -> list[tuple[Weather, float]]:
        table = self._world.table(Weather)
        return [(table[name], amount) for name, amount in self._amounts.items() if name in table]

    def _moods(self, climate: Climate, own: Mood) -> tuple[Mood, Mood, float]:
        """Return the moods before and after this hour, and how near it is to the second."""
        if not climate.moods:
            return own, own, 0
        now, table = current_hour(self._world), self._world.table(Mood)
        earlier, *_, later = sorted(climate.moods * 2, key=lambda one: (now - one.hour) % HOURS)
        share = (now - earlier.hour) % HOURS / ((later.hour - earlier.hour) % HOURS or HOURS)
        return table.get(earlier.mood) or own, table.get(later.mood) or own, share

    def _flash(self, weather: Weather) -> float:
        if (strike := last_lightning(self._world, weather)) is None:
            return 0
        level = float(np.interp(self._world.time - strike.time, FLASH_TIMES, FLASH_LEVELS))
        return level * (1 - (1 - FAINTEST_FLASH) * strike.distance)


def _blended(first: Grade, second: Grade, share: float) -> Grade:
    start, end = ((*one.ambient, *one.gain, *one[2:]) for one in (first, second))
    mixed = [old + (new - old) * share for old, new in zip(start, end, strict=True)]
    return Grade((mixed[0], mixed[1], mixed[2]), (mixed[3], mixed[4], mixed[5]), *mixed[6:])


def _rgba(color: int, opacity: float) -> Rgba:
    red, green, blue = (channel / 255 for channel in channels(color))
    return red, green, blue, opacity
