"""The `spatial` plugin. Within a phase or an event, its parts run in this order."""

from d2kit.engine.plugin import join_plugins
from d2kit.spatial import actions, bodies, camera, commands, liquids, particles, rails, sprites
from d2kit.spatial.areas import (
    absence,
    arrivals,
    breakables,
    exploration,
    forms,
    hotspots,
    named_objects,
    obstacles,
    persistence,
    resets,
    spawners,
    tile_effects,
    travel,
    triggers,
    usables,
)
from d2kit.spatial.checks import access, connections, map_words, maps
from d2kit.spatial.checks import sprites as sprite_checks
from d2kit.spatial.maps import areas, exits, level, objects
from d2kit.spatial.movement import flow_fields, systems
from d2kit.spatial.sky import clock, weather
from d2kit.spatial.sky import tables as sky_tables

_VIEW = (sprites, particles, liquids, camera)
_MOVEMENT = (level, bodies, flow_fields, systems, rails, actions, hotspots, commands)
_AREAS = (areas, objects, exits, usables, obstacles, triggers, exploration, travel, persistence)
_WORDS = (sky_tables, clock, weather, tile_effects, breakables, named_objects)
_PLAYERS = (arrivals, absence, spawners, resets, forms)
_CHECKS = (sprite_checks, maps, map_words, access, connections)

PLUGINS = (
    join_plugins(
        "spatial", *_VIEW, *_MOVEMENT, *_AREAS, *_WORDS, *_PLAYERS, *_CHECKS, requires=["engine"]
    ),
)
