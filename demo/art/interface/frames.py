"""Nine-patch frames: panels, buttons, slots and bars. Only their corners carry ornament."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from demo.art.interface import stuff
from demo.art.interface.forms import Form, ball, box, plate, shaped, symmetric, tube
from demo.art.interface.lighting import modelled
from demo.art.interface.noise import Field, noise
from demo.art.interface.ornament import fleur, jewel
from demo.art.interface.picture import Picture, grid, shadowed, tinted
from demo.art.interface.relief import Relief
from demo.art.interface.stuff import Stuff
from demo.art.palette import linear

BUTTON_FACE = Stuff(linear("#3c1815"), linear("#1c100e"), 0.7, gloss=0.2, pitting=0.25)
LIT_BUTTON_FACE = replace(BUTTON_FACE, colour=linear("#6a2014"), glow=0.1)


def band(outline: str, start: float, end: float, height: float, bevel: float = 0) -> Form:
    """A moulding between two distances in from an outline: round, or flat with a bevel."""

    def profile(inward: Field) -> Field:
        room = np.minimum(inward - start, end - inward)
        rise = (np.where(room >= 0, room, np.nan) / (bevel or (end - start) / 2)).clip(max=1)
        return height * (rise if bevel else np.sqrt(rise * (2 - rise)))

    return shaped(outline, profile)


def _edge(art: Relief, cut: float = 0) -> str:
    """The canvas's outline, with its corners cut off."""
    right, bottom = art.size[0] / 2, art.size[1]
    if not cut:
        return box(-right, 0, right, bottom)
    return symmetric(
        f"{right - cut},0! {right},{cut}! {right},{bottom - cut}! {right - cut},{bottom}!"
    )


def _corners(art: Relief) -> Iterator[None]:
    """Loop over this to work at each corner as if it were the top left."""
    width, height = art.size
    for _ in art.both_sides():
        for y, flip in ((0, 1), (height, -1)):
            with art.posed(-width / 2, y, stretch=(1, flip)):
                yield


def panel(art: Relief) -> None:
    edge = _edge(art, cut=6)
    art.add(plate(edge), stuff.DARK_STONE)
    art.add(band(edge, 0, 22, 4, bevel=3), stuff.BLACK_IRON, 8)
    art.add(band(edge, 1, 7, 3), stuff.IRON, 11)
    art.add(band(edge, 11, 15, 2), stuff.IRON, 11.5)
    art.add(band(edge, 20, 26, 3), stuff.OLD_GOLD, 10)
    for _ in _corners(art):
        bracket = "0,5! 5,0! 58,0! 70,13! 58,26! 40,27 27,40 26,58! 13,70! 0,58!"
        art.add(plate(bracket, 3, 3), stuff.BLACK_IRON, 14)
        art.add(band(bracket, 0.5, 4, 2), stuff.OLD_GOLD, 16)
        with art.posed(24, 24, 18, turn=135, scale=0.85):
            fleur(art, stuff.OLD_GOLD)
        jewel(art, 18, 18, 20, 8, stuff.RUBY)
        for x, y in ((53, 13), (13, 53)):
            art.lay(ball(x, y, 4.2), stuff.IRON)


def tooltip(art: Relief) -> None:
    edge = _edge(art, cut=4)
    art.add(plate(edge), replace(stuff.VOID, colour=linear("#110f0e")))
    art.add(band(edge, 0, 5, 2.5), stuff.BLACK_IRON, 2)
    art.add(band(edge, 4.5, 7.5, 1.5), stuff.OLD_GOLD, 2)
    for _ in _corners(art):
        art.add(plate("1,1! 19,3! 9,9! 3,19!", 4, 4), stuff.OLD_GOLD, 4)


def button(art: Relief, face: Stuff, trim: Stuff, bulge: float) -> None:
    edge = _edge(art, cut=16)
    art.add(shaped(edge, lambda inward: bulge * np.tanh((inward - 12) / 9)), face)
    art.add(band(edge, 0, 10, 4, bevel=3), stuff.BLACK_IRON, 3)
    art.add(band(edge, 9, 13.5, 2.2), trim, 4)
    for _ in _corners(art):
        with art.posed(9, 9, 7, turn=135, scale=0.56):
            fleur(art, trim)
        art.add(ball(9, 9, 4.5), trim, 8)


def slot(art: Relief, trim: Stuff = stuff.BLACK_IRON, floor: Stuff | None = stuff.WELL) -> None:
    edge = _edge(art)
    if floor:
        art.add(plate(edge), floor)
    art.add(band(edge, 0, 5.5, 2.5, bevel=2), trim, 6)
    for _ in _corners(art):
        art.add(plate("0,0! 12,0! 12,4! 4,12! 0,12!"), trim, 7.5)
        art.lay(ball(4.5, 4.5, 2), stuff.OLD_GOLD)


def bar_frame(art: Relief) -> None:
    edge = _edge(art, cut=6)
    art.add(band(edge, 0, 8, 3, bevel=2.5), stuff.BLACK_IRON)
    art.add(band(edge, 6.5, 10.5, 2), stuff.OLD_GOLD, 1.5)
    for _ in _corners(art):
        art.add(plate("2,2! 16,4! 11,11! 4,16!", 4, 4), stuff.OLD_GOLD, 3)


def bar_fill() -> Picture:
    """Grey, to be tinted."""
    x, y = grid(256, 20)
    roundness = 0.22 + 0.5 * np.exp(-(((y + 2) / 7) ** 2)) + 0.35 * np.exp(-(((y + 5) / 2) ** 2))
    grey = roundness * (1 + 0.1 * noise(x / 32, y / 8))
    return tinted(grey[..., None].repeat(3, axis=-1), np.ones_like(grey))


def divider(art: Relief) -> None:
    for _ in art.both_sides():
        art.add(tube("30,12,2.4 250,12,0.5"), stuff.OLD_GOLD)
        with art.posed(8, 12, 1, turn=90, scale=0.8, stretch=(0.65, 1)):
            fleur(art, stuff.OLD_GOLD)
    jewel(art, 0, 12, 4, 6, stuff.RUBY)


def close_button(art: Relief) -> None:
    edge = _edge(art, cut=9)
    art.add(plate(edge), LIT_BUTTON_FACE)
    art.add(band(edge, 0, 7, 3, bevel=2.5), stuff.IRON, 3)
    for turn in (45, 135, 225, 315):
        with art.posed(0, 28, 3, turn=turn):
            art.add(plate(symmetric("0,-19! 5.5,-15! 2.5,0!"), 4, 4), stuff.GOLD)


FRAMES: dict[str, Callable[[], Picture]] = {
    "panel.webp": partial(modelled, panel, 768, 768),
    "tooltip.png": partial(modelled, tooltip, 128, 128),
    "button.png": lambda: _button(BUTTON_FACE, stuff.OLD_GOLD, bulge=4),
    "button-hover.png": lambda: _button(LIT_BUTTON_FACE, stuff.GOLD, bulge=4),
    "button-pressed.png": lambda: _button(BUTTON_FACE, stuff.BRONZE, bulge=-5),
    "slot.png": partial(modelled, slot, 96, 96),
    "slot-hover.png": lambda: _slot(stuff.OLD_GOLD, replace(stuff.WELL, colour=linear("#30261a"))),
    "slot-frame.png": lambda: _slot(stuff.IRON, None),
    "bar-frame.png": partial(modelled, bar_frame, 256, 40),
    "bar-fill.png": bar_fill,
    "divider.png": lambda: shadowed(modelled(divider, 512, 24), 1, 1),
    "close.png": partial(modelled, close_button, 56, 56),
}


def _button(face: Stuff, trim: Stuff, bulge: float) -> Picture:
    return modelled(partial(button, face=face, trim=trim, bulge=bulge), 400, 88)


def _slot(trim: Stuff, floor: Stuff | None) -> Picture:
    return modelled(partial(slot, trim=trim, floor=floor), 96, 96)
