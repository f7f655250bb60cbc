"""Dialogue, quests, vendors and ways to travel."""

from d2kit.rules.story import (
    dialogue,
    meetings,
    objectives,
    portals,
    quests,
    travel_map,
    vendors,
)

PLUGINS = tuple(
    module.plugin
    for module in (meetings, dialogue, objectives, quests, vendors, portals, travel_map)
)
