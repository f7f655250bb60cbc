"""A sheet of parchment, with a pen and washes. Places on it are in units of the interface."""

import random
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

import numpy as np
from PIL import Image, ImageColor, ImageDraw
from scipy import ndimage

from demo.art.easing import ramp
from demo.art.interface.forms import curve
from demo.art.interface.noise import Field, blur, noise

Spot = tuple[float, float]
Line = str | Sequence[Spot] | np.ndarray
"""Points, or a `curve`."""

WIDTH, HEIGHT = 808, 472
PIXELS = 2
"""To a unit, in the file. The pen works at twice that."""
FINE = 2 * PIXELS
INK, PAPER = "#35271c", "#eee0bc"
BORDER = 9


class Sheet:
    """Lay all the washes first. Figures are then drawn from the back to the front."""

    def __init__(self, seed: int) -> None:
        random.seed(seed)
        self.seed = seed
        self.y, self.x = np.mgrid[: HEIGHT * PIXELS, : WIDTH * PIXELS].astype(np.float32) / PIXELS
        self._tint = np.ones((*self.x.shape, 3), np.float32)
        self._drawing = Image.new("RGBA", (WIDTH * FINE, HEIGHT * FINE))
        self._pen = ImageDraw.Draw(self._drawing)
        self._figures: list[tuple[float, Callable[[], None]]] = []
        self._wobble = self.noise(34, 1), self.noise(34, 2)
        self._pigment = self.noise(30, 3, roughness=0.6)
        self.taken = np.zeros(self.x.shape, bool)
        """Where nothing is strewn."""

    def noise(self, size: float, seed: int, roughness: float = 0.32) -> Field:
        return blur(noise(self.x / size, self.y / size, self.seed + seed, roughness), 2)

    def inside(self, outline: Line, ragged: float = 3) -> Field:
        """A mask of a smooth shape, with its edge made uneven."""
        mask = Image.new("L", self.x.shape[::-1])
        ImageDraw.Draw(mask).polygon((points(outline, closed=True) * PIXELS).ravel().tolist(), 255)
        return self._warped(np.asarray(mask), ragged) > 127

    def near(self, line: Line, widths: Spot, ragged: float = 2) -> Field:
        """A mask along a line, whose width changes from one end to the other."""
        mask, spots = Image.new("L", self.x.shape[::-1]), spaced(line, 0.5) * PIXELS
        for spot, width in zip(spots, np.linspace(*widths, len(spots)), strict=True):
            ImageDraw.Draw(mask).circle(tuple(spot), width * PIXELS / 2, 255)
        return self._warped(np.asarray(mask), ragged) > 127

    def around(self, at: Spot, across: float, down: float) -> Field:
        return np.hypot((self.x - at[0]) / across, (self.y - at[1]) / down) < 1

    def wash(self, cover: Field, colour: str, strength: float = 1) -> None:
        """Watercolour, which pools at its edges."""
        cover = blur(cover.astype(np.float32), 0.8)
        pooled = cover * (1 + 0.1 * self._pigment + 0.7 * (cover - blur(cover, 5)).clip(0))
        self._tint *= _rgb(colour) ** (strength * pooled)[..., None]

    def ink(self, cover: Field, strength: float = 1) -> None:
        self._tint *= 1 - strength * cover[..., None] * (1 - _rgb(INK))

    def outline(self, mask: Field, width: float = 1.1) -> Field:
        """Ink a mask's edge. Returns the distance from it, which is negative outside."""
        distance = ndimage.distance_transform_edt(mask) - ndimage.distance_transform_edt(~mask)
        distance = blur(distance.astype(np.float32) / PIXELS, 1.2)
        self.ink(
            ramp(np.abs(distance) - 0.08 * self._wobble[0], width / 2 + 0.3, width / 2 - 0.2), 0.8
        )
        return distance

    def water(self, mask: Field, colour: str) -> None:
        """A shore, with the engraver's ripples that follow it."""
        depth = self.outline(mask, 1.3)
        self.wash(mask * (0.55 + 0.5 * ramp(depth, 30, 0)), colour)
        for ring, distance in enumerate((3, 6.5, 11, 17, 25)):
            broken = ramp(self._wobble[ring % 2], 0.5 * ring - 2.2, 0.5 * ring - 1.6)
            self.ink(ramp(np.abs(depth - distance), 0.55, 0.1) * broken, 0.55 - 0.08 * ring)
        self.taken |= depth > -4

    def hatch(self, cover: Field, slope: float, gap: float, strength: float) -> None:
        """Parallel lines, which thicken with `cover`."""
        phase = (self.y + slope * self.x + 0.5 * self._wobble[1]) / gap % 1
        self.ink(
            ramp(np.abs(phase - 0.5) - 0.25 * cover, 0.08, -0.06) * ramp(cover, 0, 0.3), strength
        )

    def stroke(self, line: Line, width: float = 1, colour: str = INK, taper: float = 0) -> None:
        spots = points(line) * FINE
        widths = np.linspace(1, 1 - taper, len(spots)) * width * FINE
        for (start, end), thick in zip(pairwise(spots.tolist()), widths, strict=False):
            self._pen.line([*start, *end], colour, max(round(thick), 1))
            self._pen.circle(start, max(thick / 2 - 0.5, 0), colour)

    def shape(self, outline: Line, colour: str, width: float = 0.9) -> None:
        spots = points(outline, closed=True)
        self._pen.polygon((spots * FINE).ravel().tolist(), colour)
        if width:
            self.stroke(np.vstack([spots, spots[:1]]), width)

    def place(self, figure: Callable[..., None], at: Spot, size: float = 1, **options: str) -> None:
        """Queue `figure(pen)`, with its foot at a spot."""
        self._figures.append((at[1], lambda: figure(Pen(self, at, size), **options)))

    def strewn(self, where: Field, spacing: float) -> Iterator[Spot]:
        """Spots on a jittered lattice, within a mask and off what is taken."""
        for row, y in enumerate(np.arange(BORDER + 8, HEIGHT, spacing * 0.62)):
            for x in np.arange(row % 2 * spacing / 2, WIDTH, spacing):
                at = (
                    x + spacing * random.uniform(-0.3, 0.3),
                    y + spacing * random.uniform(-0.2, 0.2),
                )
                pixel = int(min(at[1], HEIGHT - 1) * PIXELS), int(min(at[0], WIDTH - 1) * PIXELS)
                if where[pixel] and not self.taken[pixel]:
                    yield at

    def finished(self) -> Image.Image:
        for _, draw in sorted(self._figures, key=lambda figure: figure[0]):
            draw()
        self._border()
        drawn = np.asarray(self._drawing.convert("RGBa").reduce(FINE // PIXELS), np.float32) / 255
        drawn = np.dstack([self._warped(drawn[..., channel], 0.3) for channel in range(4)])
        colour = self._tint * (1 - drawn[..., 3:]) + drawn[..., :3]
        return Image.fromarray((colour * self._paper() * 255).clip(0, 255).astype(np.uint8))

    def _border(self) -> None:
        def frame(inset: float) -> list[float]:
            return [side * FINE for side in (inset, inset, WIDTH - inset, HEIGHT - inset)]

        self._pen.rectangle(frame(0), outline="white", width=BORDER * FINE)
        for inset, width in ((BORDER - 4, FINE), (BORDER - 1, FINE)):
            self._pen.rectangle(frame(inset), outline=INK, width=width)
        for along in range(BORDER, WIDTH - 2 * BORDER, 32):
            for across in (BORDER - 2, HEIGHT - BORDER + 2):
                self.stroke([(along, across), (along + 16, across)], 2.6, "#9a4630")
            for across in (BORDER - 2, WIDTH - BORDER + 2) if along < HEIGHT - 24 else ():
                self.stroke([(across, along), (across, along + 16)], 2.6, "#9a4630")

    def _paper(self) -> Field:
        edge = np.minimum(np.minimum(self.x, WIDTH - self.x), np.minimum(self.y, HEIGHT - self.y))
        age = 0.85 * ramp(edge + 9 * self._pigment, 70, -20) ** 2 + 0.1 * self.noise(110, 4)
        for fold in (self.x - WIDTH / 3, self.x - 2 * WIDTH / 3, self.y - HEIGHT / 2):
            age += 0.2 * np.exp(-np.abs(fold + 0.3 * self._wobble[0]) / 1.5)
        return _rgb(PAPER) * _rgb("#c8a473") ** (age + 0.04 * self._pigment)[..., None]

    def _warped(self, field: Field, by: float) -> Field:
        rows, columns = (
            (along + by * wobble) * PIXELS
            for along, wobble in zip((self.y, self.x), self._wobble, strict=True)
        )
        return ndimage.map_coordinates(field, [rows, columns], order=1, mode="nearest")


class Pen:
    """Draws on a sheet in a figure's own units, from its foot. Up is negative."""

    def __init__(self, sheet: Sheet, at: Spot, size: float) -> None:
        self.sheet, self.at, self.size = sheet, at, size

    def moved(self, across: float, down: float, size: float = 1) -> "Pen":
        return Pen(self.sheet, tuple(self._placed([(across, down)])[0]), self.size * size)

    def stroke(self, line: Line, width: float = 0.8, colour: str = INK, taper: float = 0) -> None:
        self.sheet.stroke(self._placed(line), width, colour, taper)

    def shape(self, outline: Line, colour: str, width: float = 0.9) -> None:
        self.sheet.shape(self._placed(outline, closed=True), colour, width)

    def box(self, left: float, top: float, right: float, bottom: float, colour: str) -> None:
        self.shape([(left, top), (right, top), (right, bottom), (left, bottom)], colour, 0.8)

    def _placed(self, line: Line, closed: bool = False) -> np.ndarray:
        return points(line, closed) * self.size + self.at


def points(line: Line, closed: bool = False) -> np.ndarray:
    return curve(line, closed)[:, :2] if isinstance(line, str) else np.array(line, float)


def spaced(line: Line, step: float) -> np.ndarray:
    """Points at even steps along a line."""
    spots = points(line)
    lengths = np.cumsum([0, *np.linalg.norm(np.diff(spots, axis=0), axis=1)])
    steps = np.arange(0, lengths[-1], step)
    return np.column_stack([np.interp(steps, lengths, along) for along in spots.T])


def _rgb(colour: str) -> np.ndarray:
    return np.array(ImageColor.getrgb(colour), np.float32) / 255
