"""Choosing a game's plugins, and ordering them by what each `requires`."""

from collections.abc import Iterator, Sequence
from importlib import import_module
from itertools import islice

from d2kit.data.config import CONFIG_FILE, Config
from d2kit.engine.plugin import Plugin
from d2kit.errors import ContentError, Place, unknown

GROUPS = ("engine", "spatial", "arpg")
"""The packages that have built-in plugins. Each is imported only when it is wanted."""


def built_in_plugins() -> Iterator[Plugin]:
    """The built-in plugins, in the order in which they run."""
    for group in GROUPS:
        yield from import_module(f"d2kit.{group}.plugins").PLUGINS


def choose_plugins(config: Config, own: Sequence[Plugin] = ()) -> list[Plugin]:
    """The built-in plugins that a game needs, and then its own, each after those it requires."""
    chooser = _Chooser(own, config.without)
    for name in ("engine", *config.plugins):
        chooser.require(name, ())
    for plugin in own:
        chooser.add(plugin, ())
    built_in = [plugin for plugin in chooser.chosen if plugin not in own]
    # `islice` stops short of importing a group that has none of them.
    listed = (plugin for plugin in built_in_plugins() if plugin in built_in)
    return [*islice(listed, len(built_in)), *(one for one in chooser.chosen if one in own)]


class _Chooser:
    """A depth-first walk of requirements. A `chain` is the plugins that led to one."""

    def __init__(self, own: Sequence[Plugin], without: Sequence[str]) -> None:
        self.chosen: dict[Plugin, None] = {}
        self._own = own
        self._left_out = {one: name for name in without for one in _built_in(name, ":without")}

    def require(self, name: str, chain: tuple[Plugin, ...]) -> None:
        asker = f"the plugin '{chain[-1].name}'" if chain else ":plugins"
        is_own = chain and chain[-1] in self._own
        named = [one for one in self._own if is_own and one.name == name and one is not chain[-1]]
        named = named or _built_in(name, asker, [one.name for one in self._own if is_own])
        usable = [one for one in named if not self._lack_of(one)]
        if not usable:
            lack = self._lack_of(named[0])
            needs = f"'{name}'" if lack == name else f"'{name}', and so '{lack}'"
            raise _mistake(f"{asker} requires {needs}, which :without leaves out")
        for plugin in usable:
            self.add(plugin, chain)

    def add(self, plugin: Plugin, chain: tuple[Plugin, ...]) -> None:
        if plugin in chain:
            circle = " requires ".join(one.name for one in (*chain[chain.index(plugin) :], plugin))
            raise _mistake(f"these plugins require each other: {circle}")
        if plugin not in self.chosen:
            for name in plugin.requires:
                self.require(name, (*chain, plugin))
            self.chosen[plugin] = None

    def _lack_of(self, plugin: Plugin) -> str:
        """The name under `:without` that rules a built-in plugin out, if one does."""
        if plugin in self._left_out or plugin in self._own or not self._left_out:
            return self._left_out.get(plugin, "")
        required = (one for name in plugin.requires for one in _built_in(name, plugin.name))
        return next(filter(None, map(self._lack_of, required)), "")


def _built_in(name: str, asker: str, other_names: Sequence[str] = ()) -> list[Plugin]:
    """The plugins of a group, or the one of this name."""
    if name in GROUPS:
        return list(import_module(f"d2kit.{name}.plugins").PLUGINS)
    plugins = {plugin.name: plugin for plugin in built_in_plugins()}
    if name not in plugins:
        known = {*GROUPS, *plugins, *other_names}
        raise _mistake(f"{asker} names an {unknown('plugin', name, known)}")
    return [plugins[name]]


def _mistake(problem: str) -> ContentError:
    return ContentError(Place(CONFIG_FILE), problem)
