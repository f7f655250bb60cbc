"""The tables that give the interface its look."""

from dataclasses import dataclass
from typing import Annotated

from d2kit.core.schema import Chance, Count, Range, setting
from d2kit.data.values import Asset, Color, Name, PictureFile, SoundName, Text

FontFile = Annotated[str, Asset("font")]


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
    play_music: SoundName = setting("What plays during a run, unless the area has music.", "")
    victory_music: SoundName = setting("What plays when a run is won.", "")
    victory_text: Text = setting("What a winner reads first.", "")


@dataclass(frozen=True)
class InterfaceArt:
    """A picture that the interface knows by name. What a game leaves out is drawn plain."""

    name: Name = setting("Its key, such as `panel`, `button`, `logo` or `cursor-point`.")
    picture: PictureFile = setting("Its file.")
    border: Count = setting("For a frame: the pixels at each edge that never stretch.", 0)
