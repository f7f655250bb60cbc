"""The engine's own plugin, which every game has."""

from d2kit.engine import (
    basic_effects,
    effects,
    interface,
    joining,
    missing_content,
    numbers,
    players,
    routines,
    sounds,
    timeline,
)
from d2kit.engine.checks import assets, facts
from d2kit.engine.checks import effects as effect_checks
from d2kit.engine.plugin import join_plugins
from d2kit.engine.saves import scores

_WORDS = (effects, basic_effects, routines, numbers)
_RULES = (players, joining, missing_content, *_WORDS, sounds, interface, scores, timeline)

PLUGINS = (join_plugins("engine", *_RULES, assets, facts, effect_checks),)
