"""What `d2kit check` looks for, beyond what any load finds."""

from d2kit.rules.checks import access, effects, facts, maps, sprites, story

PLUGINS = tuple(module.plugin for module in (sprites, maps, access, facts, effects, story))
