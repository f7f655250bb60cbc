"""The tables of the interface: its menus and its controls."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from d2kit.core import setting
from d2kit.data import theme
from d2kit.data.content import Content
from d2kit.data.theme import Control
from d2kit.data.values import Name, PictureFile, PrefabName, Ref, SpriteFile, Text
from d2kit.engine.plugin import Plugin

plugin = Plugin("interface")
plugin.defaults(Path(__file__).with_name("controls.sexp"))
plugin.include(theme.plugin)


def listed_controls(content: Content) -> list[Control]:
    """Return the controls that a player sees and can rebind, in their order."""
    return sorted((row for row in content.table(Control) if row.label), key=lambda row: row.order)


@plugin.table("callings")
@dataclass(frozen=True)
class Calling:
    """A hero that a new profile may be. With no rows, it is the game's `:hero`."""

    hero: PrefabName = setting("The prefab.")
    label: Text = setting("Its name in the menu.")
    description: Text = setting("A line about it.", "")
    icon: PictureFile = setting("Its emblem.", "")
    sprite: SpriteFile = setting("What its card plays, if not the hero in its starting gear.", "")
    stances: tuple[Name, ...] = setting("Those that it goes through.", ("idle", "walk", "attack"))


@plugin.table("title-entries")
@dataclass(frozen=True)
class TitleEntry:
    """One more button on the title screen. A run that it starts is never saved."""

    name: Name = setting("Its key.")
    label: Text = setting("Its name in the menu.")
    area: Annotated[str, Ref("areas")] = setting("Where its run begins.", "")
    screen: Name = setting("The scene that it opens instead.", "")

    def __post_init__(self) -> None:
        if bool(self.area) == bool(self.screen):
            raise ValueError("an entry needs either an area or a screen")


@plugin.table("credits")
@dataclass(frozen=True)
class Credit:
    heading: Text = setting("What was done.")
    names: tuple[Text, ...] = setting("Who did it, a line each.")


@plugin.table("tips")
@dataclass(frozen=True)
class Tip:
    """Advice, shown under How to Play and while the game loads."""

    name: Name = setting("Its key.")
    text: Text = setting("A sentence or two.")
