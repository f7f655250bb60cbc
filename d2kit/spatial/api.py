"""The public names of `d2kit.spatial`, which `d2kit` hands out."""
# mypy: implicit-reexport

from d2kit.spatial.actions import Action, Busy, InTurn, Sleep, Track, Wait, Walk, order
from d2kit.spatial.areas.absence import TimePassed
from d2kit.spatial.areas.resets import AreaResetting, reset_area
from d2kit.spatial.areas.tile_effects import TilesChanged
from d2kit.spatial.areas.travel import travel
from d2kit.spatial.areas.usables import Touched, Usable
from d2kit.spatial.bodies import Body, Movement
from d2kit.spatial.commands import Interact, MoveTo, PingSpot, SpotPinged, Steer
from d2kit.spatial.maps.areas import Area, AreaName
from d2kit.spatial.maps.level import AreaEntered, Level, current_level
from d2kit.spatial.maps.objects import Placed
from d2kit.spatial.particles import ParticlesName, show_particles, show_text
from d2kit.spatial.sky.clock import current_hour, time_of_day
from d2kit.spatial.sky.weather import current_weather
from d2kit.spatial.sprites import Label, Light, Sprite, glide, play, set_idle
