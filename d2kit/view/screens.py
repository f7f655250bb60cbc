"""Every screen by name: the kit's own, and over them the game's."""

from typing import Any

from d2kit.data.content import Content
from d2kit.rules.plugin import Plugin
from d2kit.view import hud
from d2kit.view.scenes.play import PlayScene

SCENES = {
    "play": PlayScene,
}


def all_screens(content: Content) -> dict[str, Any]:
    assert isinstance(content.plugins, Plugin)
    return SCENES | hud.plugin.screens | content.plugins.screens
