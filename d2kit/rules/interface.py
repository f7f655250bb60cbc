"""The tables behind the interface: its look, its menus and its controls."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from d2kit.core.schema import Chance, Count, Range, setting
from d2kit.data.values import Asset, Color, Name, PictureFile, PrefabName, Text
from d2kit.rules.areas.atlas import AreaName
from d2kit.rules.plugin import Plugin
from d2kit.rules.sounds import SoundName

plugin = Plugin("interface")
plugin.defaults(Path(__file__).with_name("controls.sexp"))

PAD = "pad-"
FontFile = Annotated[str, Asset("font")]


@plugin.rules("interface")
@dataclass(frozen=True)
class InterfaceTheme:
    """The look of menus and panels. Their pictures are in `interface-art`."""

    text: Color = setting("The colour of plain text.", 0xD8CCB0)
    heading: Color = setting("The colour of headings, and of what is chosen.", 0xD9B45C)
    faint: Color = setting("The colour of hints, and of what cannot be used.", 0xA69C86)
    warning: Color = setting("The colour of bad news.", 0xE2624E)
    font: FontFile = setting("A TrueType or OpenType file. Liberation Serif, if left out.", "")
    bold_font: FontFile = setting("Its bold face.", "")
    italic_font: FontFile = setting("Its italic face.", "")
    art_scale: Annotated[float, Range(0.1, 16)] = setting(
        "How many times larger its pictures are than they show at 1280x720.", 1.0
    )
    cursor_tip: tuple[Count, Count] = setting("The pixel with which a cursor points.", (0, 0))
    menu_centre: Chance = setting("How far across the backdrop the menus stand.", 0.5)
    title_music: SoundName = setting("What plays under the menus.", "")
    victory_music: SoundName = setting("What plays when a run is won.", "")
    victory_text: Text = setting("What a winner reads first.", "")


@plugin.table("interface-art")
@dataclass(frozen=True)
class InterfaceArt:
    """A picture that the interface knows by name. What a game leaves out is drawn plain."""

    name: Name = setting("Its key, such as `panel`, `button`, `logo` or `cursor-point`.")
    picture: PictureFile = setting("Its file.")
    border: Count = setting("For a frame: the pixels at each edge that never stretch.", 0)


@plugin.table("controls")
@dataclass(frozen=True)
class Control:
    """Something that a player can ask for, and what asks for it until they choose otherwise."""

    name: Name = setting("Its key, by which screens ask after it.")
    label: Text = setting("Its name in the settings. One with none cannot be rebound.", "")
    keys: tuple[Name, ...] = setting('Keys and mouse buttons: "i", "lshift", "mouse-left".', ())
    pad: tuple[Name, ...] = setting('Buttons of a gamepad: "pad-a", "pad-lefttrigger".', ())


def is_pad(button: str) -> bool:
    return button.startswith(PAD)


@plugin.table("callings")
@dataclass(frozen=True)
class Calling:
    """A hero that a new profile may be. With no rows, it is the game's `:hero`."""

    hero: PrefabName = setting("The prefab.")
    label: Text = setting("Its name in the menu.")
    description: Text = setting("A line about it.", "")
    icon: PictureFile = setting("Its emblem.", "")


@plugin.table("title-entries")
@dataclass(frozen=True)
class TitleEntry:
    """One more button on the title screen. A run that it starts is never saved."""

    name: Name = setting("Its key.")
    label: Text = setting("Its name in the menu.")
    area: AreaName = setting("Where its run begins.", "")
    screen: Name = setting("The scene that it opens instead.", "")

    def __post_init__(self) -> None:
        if bool(self.area) == bool(self.screen):
            raise ValueError("an entry needs either an area or a screen")


@plugin.table("credits")
@dataclass(frozen=True)
class Credit:
    heading: Text = setting("What was done.")
    names: tuple[str, ...] = setting("Who did it, a line each.")


@plugin.table("tips")
@dataclass(frozen=True)
class Tip:
    """Advice, shown under How to Play and while the game loads."""

    name: Name = setting("Its key.")
    text: Text = setting("A sentence or two.")
