"""What `d2kit check` looks for in sprites and maps, beyond what any load finds."""

from d2kit.rules.checks import maps, sprites

PLUGINS = (sprites.plugin, maps.plugin)
