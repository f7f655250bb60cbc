"""Listing the plugins of a loaded game."""

from d2kit.engine.api import Game, Plugin
from d2kit.engine.dependencies import choose_plugins


def plugins_of(game: Game) -> tuple[list[Plugin], list[Plugin]]:
    """Return the built-in plugins that a game has, and its own, each in load order."""
    own = [*(one for scripts in game.scripts for one in scripts.plugins), *game.source.plugins]
    chosen = choose_plugins(game.config, own)
    return [one for one in chosen if one not in own], [one for one in chosen if one in own]
