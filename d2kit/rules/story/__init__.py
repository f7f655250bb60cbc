"""Dialogue, quests, vendors and ways to travel."""

from d2kit.rules.plugin import Plugin

PLUGINS: tuple[Plugin, ...] = ()
