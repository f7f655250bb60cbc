"""The kit's own plugins. Within a phase or an event, they run in this order."""

from d2kit.rules import (
    actions,
    appearance,
    basic_words,
    bot,
    cheats,
    controls,
    hints,
    hud,
    language,
    losses,
    players,
    sounds,
    stats,
    visuals,
)
from d2kit.rules.ai import brain, elites, fighting, roaming, senses
from d2kit.rules.areas import (
    atlas,
    clearing,
    exits,
    exploration,
    level,
    objects,
    obstacles,
    things,
    travel,
    triggers,
)
from d2kit.rules.checks import PLUGINS as CHECKS
from d2kit.rules.combat import blows, factions, health, progression, statuses
from d2kit.rules.interface import plugin as interface
from d2kit.rules.items import catalogue, ground, handling, inventory, loot, rolling
from d2kit.rules.movement import components, systems, trails
from d2kit.rules.skills import book, casting, conjuring, projectiles, selectors
from d2kit.rules.story import PLUGINS as STORY

_FOUNDATIONS = (
    stats,
    players,
    losses,
    language,
    basic_words,
    appearance,
    sounds,
    visuals,
)
_MOVEMENT = (level, components, trails, systems, actions)
_COMBAT = (factions, health, blows, statuses, progression)
_SKILLS = (book, casting, selectors, conjuring, projectiles)
_ITEMS = (catalogue, rolling, inventory, ground, handling, loot)
_MINDS = (senses, brain, fighting, roaming, elites)
_AREAS = (atlas, objects, exits, things, obstacles, triggers, exploration, controls)

BUILT_IN = (
    *(
        module.plugin
        for module in _FOUNDATIONS + _MOVEMENT + _COMBAT + _SKILLS + _ITEMS + _MINDS + _AREAS
    ),
    *STORY,
    clearing.plugin,
    travel.plugin,
    *CHECKS,
    interface,
    hud.plugin,
    hints.plugin,
    cheats.plugin,
    bot.plugin,
)
