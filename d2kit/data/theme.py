"""The tables that widgets read: the interface's colours, pictures, fonts and controls."""

import io
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from PIL import ImageFont

from d2kit.core import Chance, Count, Range, setting
from d2kit.data.content import Content
from d2kit.data.plugin import DataPlugin
from d2kit.data.tables import Mistakes
from d2kit.data.values import Asset, Color, Name, PictureFile, SoundName, Text
from d2kit.errors import ContentError, Place
from d2kit.formats.bitmap_font import BitmapFont, read_bmfont, read_grid_font

plugin = DataPlugin("theme")

PAD = "pad-"
ColorVision = Literal["usual", "protan", "deutan", "tritan"]
FontFile = Annotated[str, Asset("font")]


@plugin.rules("interface")
@dataclass(frozen=True)
class InterfaceTheme:
    """The look of menus and panels. Their pictures are in `interface-art`."""

    text: Color = setting("The colour of plain text.", 0xD8CCB0)
    heading: Color = setting("The colour of headings, and of what is chosen.", 0xD9B45C)
    faint: Color = setting("The colour of hints, and of what cannot be used.", 0xA69C86)
    warning: Color = setting("The colour of bad news.", 0xE2624E)
    font: FontFile = setting(
        "A TrueType, OpenType or BMFont file, or one of `grid-fonts`. Else Liberation Serif.", ""
    )
    bold_font: FontFile = setting("Its bold face.", "")
    italic_font: FontFile = setting("Its italic face.", "")
    seat_size: tuple[Annotated[int, Range(100, 4000)], Annotated[int, Range(100, 4000)]] = setting(
        "The least room that each player's parts need, when several share a screen.", (1040, 700)
    )
    art_scale: Annotated[float, Range(0.1, 16)] = setting(
        "How many times larger its pictures are than they show at 1280x720.", 1.0
    )
    pixel_art: bool = setting("Whether its pictures are scaled without smoothing.", False)
    cursor_tip: tuple[Count, Count] = setting("The pixel with which a cursor points.", (0, 0))
    menu_centre: Chance = setting("How far across the backdrop the menus stand.", 0.5)
    title_music: SoundName = setting("What plays under the menus.", "")
    play_music: SoundName = setting("What plays during a run, unless the area has music.", "")
    victory_music: SoundName = setting("What plays when a run is won.", "")
    victory_text: Text = setting("What a winner reads first.", "")


@plugin.table("interface-art")
@dataclass(frozen=True)
class InterfaceArt:
    """A picture that the interface knows by name. What a game leaves out is drawn plain."""

    name: Name = setting("Its key, such as `panel`, `button`, `logo` or `cursor-point`.")
    picture: PictureFile = setting("Its file.")
    border: Count = setting("For a frame: the pixels at each edge that never stretch.", 0)


@plugin.table("grid-fonts")
@dataclass(frozen=True)
class GridFont:
    """Describes a picture that holds a font's glyphs in a grid."""

    picture: FontFile = setting("Its file, which `:font` then names.")
    cell: tuple[Count, Count] = setting("The width and height of a glyph, with its spacing.")
    characters: str = setting("What the cells hold, row by row.")


def read_font(content: Content, path: str) -> BitmapFont | bytes:
    """Return a bitmap font, or the bytes of a TrueType or OpenType one."""
    file, grids = content.asset(path), content.tables.get("grid-fonts")
    if row := grids and grids.get(path):
        return read_grid_font(file, row.cell, row.characters)
    if path.lower().endswith((".fnt", ".xml")):
        return read_bmfont(file)
    try:
        ImageFont.truetype(io.BytesIO(data := file.read_bytes()))
    except OSError:
        kinds = "TrueType, OpenType, BMFont (.fnt), or a picture that has a row in grid-fonts"
        raise ContentError(Place(file.name), f"this is not a font; one is {kinds}") from None
    return data


@plugin.check
def fonts_can_be_read(game: Any) -> Mistakes:
    mistakes = Mistakes()
    for path in filter(game.content.has_asset, game.content.mentioned("font")):
        with mistakes.noted():
            read_font(game.content, path)
    return mistakes


@plugin.table("controls")
@dataclass(frozen=True)
class Control:
    """An input action, and the buttons that it has until a player rebinds it."""

    name: Name = setting("Its key, by which screens ask after it.")
    label: Text = setting("Its name in the settings. One with none cannot be rebound.", "")
    keys: tuple[Name, ...] = setting('Keys and mouse buttons: "i", "lshift", "mouse-left".', ())
    pad: tuple[Name, ...] = setting('Buttons of a gamepad: "pad-a", "pad-lefttrigger".', ())
    order: float = setting("Its place in the settings and in How to Play, lowest first.", 100.0)
    mode: Literal["press", "hold", "toggle"] = setting(
        "For an action that lasts, `hold` or `toggle`. The player may then choose the other.",
        "press",
    )


def is_pad(button: str) -> bool:
    return button.startswith(PAD)
