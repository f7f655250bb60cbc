"""The plugins that only a window needs."""

from collections.abc import Iterator
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from d2kit.data.content import Content
from d2kit.engine.api import Plugin
from d2kit.engine.plugin import join_plugins


def view_plugins(content: Content) -> Plugin:
    """Return the built-in scenes, each feature's `ui`, and over those the game's declarations."""
    return content.derived(_joined)


def call_view_hooks(content: Content, point: str, *arguments: Any) -> list[Any]:
    return view_plugins(content).call_hooks(point, *arguments)


def _joined(content: Content) -> Plugin:
    assert isinstance(content.plugins, Plugin)
    packages = f"{__package__}.scenes", *filter(None, content.plugins.included.values())
    parts = (plugin for package in packages for plugin in _plugins_in(package))
    return join_plugins("view", *parts, content.plugins)


def _plugins_in(package: str) -> Iterator[Plugin]:
    """The `plugin` of each of its modules that has one, by the modules' names."""
    for found in iter_modules(import_module(package).__path__, f"{package}."):
        if plugin := getattr(import_module(found.name), "plugin", None):
            yield plugin
