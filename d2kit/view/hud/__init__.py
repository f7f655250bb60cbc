"""The interface that lies over the world in play."""

from d2kit.rules.plugin import Plugin

plugin = Plugin("hud")
