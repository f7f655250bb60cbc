"""Lays tiles out on one picture, and compresses it."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image
from scipy.cluster.vq import kmeans2, vq

SHEET_WIDTH = 2048
OPAQUE_COLOURS, TRANSLUCENT_COLOURS, SHADOW_LEVELS = 196, 28, 32
PALETTE_SAMPLES = 16_000
STARTERS_FAMILY = "crypt-"
BLOCK = 8
"""Lossy WebP shares colour within a block this wide, so tiles are kept as far apart."""
ALPHA_STEP = 17
"""With 16 levels, WebP packs two pixels' alpha into a byte."""
QUALITY, QUALITY_FOR_GROUND = 80, 88
"""With less, sand and snow lose their grain."""


class Layout(NamedTuple):
    columns: int
    rows: int
    spacing: int
    size: tuple[int, int]


def picture_of(tileset: Path) -> Path:
    """A new game's tiles are PNG, as some builds of Tiled need a plugin for WebP."""
    return tileset.with_suffix(".png" if tileset.name.startswith(STARTERS_FAMILY) else ".webp")


def write_picture(path: Path, tiles: Sequence[Image.Image], is_ground: bool) -> Layout:
    width, height = tiles[0].size
    columns = min(len(tiles), SHEET_WIDTH // width)
    rows = math.ceil(len(tiles) / columns)
    spacing = 0 if path.suffix == ".png" else BLOCK
    across, down = width + spacing, height + spacing
    sheet = Image.new("RGBA", (columns * across - spacing, rows * down - spacing))
    for number, tile in enumerate(tiles):
        sheet.paste(tile, (number % columns * across, number // columns * down))
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.suffix == ".png":
        _with_palette(sheet).save(path, optimize=True)
    else:
        quality = QUALITY_FOR_GROUND if is_ground else QUALITY
        _for_webp(sheet).save(path, quality=quality, method=5)
    return Layout(columns, rows, spacing, sheet.size)


def _for_webp(sheet: Image.Image) -> Image.Image:
    """Fewer levels of alpha, which is stored exactly, and no black to seep into a tile's edges."""
    alpha = sheet.getchannel("A").point(lambda level: round(level / ALPHA_STEP) * ALPHA_STEP)
    blurred = sheet.convert("RGBa").reduce(BLOCK).resize(sheet.size, Image.Resampling.BILINEAR)
    spread = blurred.convert("RGBA")
    spread.paste(sheet, mask=alpha.point(lambda level: 255 * (level > 0)))
    spread.putalpha(alpha)
    return spread


def _with_palette(sheet: Image.Image) -> Image.Image:
    """A third of the size. Solid pixels stay quite solid, and shadows keep their even steps."""
    pixels = np.asarray(sheet).reshape(-1, 4)
    alpha = pixels[:, 3]
    is_solid = alpha > 247
    is_edge = ~is_solid & (alpha > 7) & (pixels[:, :3].max(axis=1) > 6)
    step = 256 // SHADOW_LEVELS
    indices = alpha // step
    colours = [np.outer(np.arange(SHADOW_LEVELS) * step, (0, 0, 0, 1))]
    for chosen, count in ((is_solid, OPAQUE_COLOURS), (is_edge, TRANSLUCENT_COLOURS)):
        if chosen.any():
            centres, nearest = _cluster(pixels[chosen], count)
            indices[chosen] = nearest + sum(map(len, colours))
            centres[centres[:, 3] > 247, 3] = 255
            colours.append(centres)
    picture = Image.fromarray(indices.reshape(sheet.height, sheet.width))
    picture.putpalette(np.concatenate(colours).astype(np.uint8).tobytes(), "RGBA")
    return picture


def _cluster(pixels: np.ndarray, count: int) -> tuple[np.ndarray, np.ndarray]:
    """Clusters the distinct colours, however rare, so that a candle flame keeps its own."""
    packed, inverse = np.unique(pixels.view(np.uint32).ravel(), return_inverse=True)
    distinct = packed.view(np.uint8).reshape(-1, 4).astype(np.float32)
    rng = np.random.default_rng(0)
    sample = np.vstack([rng.choice(source, PALETTE_SAMPLES // 2) for source in (distinct, pixels)])
    centres, _ = kmeans2(sample, min(count, len(distinct)), minit="++", rng=rng)
    return centres.round(), vq(distinct, centres)[0][inverse]
