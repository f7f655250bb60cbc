"""A mod of the warm-up game, whose fight runs the action RPG's kernels."""

from pathlib import Path

from d2kit.engine.api import Plugin

plugin = Plugin("combat-warm-up")


@plugin.hook("warm-up")
def warm_up_mod() -> list[str]:
    return ["arpg", str(Path(__file__).parent)]
