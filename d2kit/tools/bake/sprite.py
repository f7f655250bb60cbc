"""Turns an animated model into a directional sprite sheet."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import numpy as np
from PIL import Image, ImageFilter

from d2kit.errors import ContentError, D2KitError, Place
from d2kit.formats.sheet_writer import Clip, write_sheet
from d2kit.tools.bake.blender import run_in_blender
from d2kit.tools.bake.layers import BODY, GLOW, SHADOW

MODEL_SUFFIXES = (".blend", ".glb", ".gltf")
# Gives back the crispness that the pixel filter takes.
SHARPEN_RADIUS, SHARPEN_AMOUNT = 0.9, 0.3
# WebP stores alpha exactly, so fewer levels make a much smaller file.
ALPHA_STEP = 15
BLOOM_RADIUS, BLOOM_AMOUNT, FAINTEST_GLOW = 1.5, 1.2, 12


@dataclass(frozen=True)
class BakeSettings:
    directions: int = 8
    fps: float = 12
    height: float | None = None
    tile_width: int = 128
    samples: int = 16
    stances: Sequence[str] = ()


class RenderedFile(NamedTuple):
    """One rendered picture, and its left, top, right and bottom measured from the feet."""

    layer: str
    direction: int
    step: int
    file: str
    box: list[int]


class FrameBounds(NamedTuple):
    size: tuple[int, int]
    feet: tuple[int, int]


def bake_sprite(
    model: Path, sheet: Path, settings: BakeSettings, quality: int | None = 90
) -> list[str]:
    """Write `sheet` (JSON) and its WebP picture, and return the names of the stances."""
    if model.suffix.lower() not in MODEL_SUFFIXES:
        raise ContentError(Place(str(model)), f"a model must be {', '.join(MODEL_SUFFIXES)}")
    if sheet.suffix.lower() != ".json":
        raise ContentError(Place(str(sheet)), "the sheet's name must end in .json")
    with TemporaryDirectory() as folder:
        try:
            rendered = run_in_blender(
                "d2kit.tools.bake.inside.render_model:render_model",
                model=model.resolve(),
                folder=folder,
                **asdict(settings),
            )
        except D2KitError as error:
            raise ContentError(Place(str(model)), str(error)) from error
        stances = rendered["stances"]
        bounds = _frame_bounds(stances)
        clips = [clip for stance in stances for clip in _clips(stance, settings.directions, bounds)]
        write_sheet(sheet, clips, feet=bounds.feet, layers=rendered["layers"], quality=quality)
    return [stance["name"] for stance in stances]


def _frame_bounds(stances: list[dict[str, Any]]) -> FrameBounds:
    renders = (RenderedFile(*render) for stance in stances for render in stance["pictures"])
    boxes = np.array([[0, 0, 1, 1], *(render.box for render in renders)])
    left, top = boxes[:, :2].min(axis=0).tolist()
    right, bottom = boxes[:, 2:].max(axis=0).tolist()
    return FrameBounds((right - left, bottom - top), (-left, -top))


def _clips(stance: dict[str, Any], directions: int, bounds: FrameBounds) -> Iterator[Clip]:
    renders = defaultdict(list)
    for render in map(RenderedFile._make, stance["pictures"]):
        renders[render.direction, render.step].append(render)
    cues = defaultdict(set)
    for step, cue in stance["cues"]:
        cues[step].add(f":{cue} t")
    for direction in range(directions):
        frames = [renders[direction, step] for step in range(stance["steps"])]
        yield Clip(
            f"{stance['name']}-{direction}" if directions > 1 else stance["name"],
            frames=(_composite(frame, bounds) for frame in frames),
            milliseconds=max(1, round(stance["seconds"] * 1000)),
            data=f"(:stride {stance['stride']:.3f})" if stance["stride"] else "",
            cues={step: f"({' '.join(sorted(keys))})" for step, keys in cues.items()},
        )


def _composite(renders: list[RenderedFile], bounds: FrameBounds) -> dict[str, np.ndarray]:
    """Composite one frame's layers at full size, with the shadow under the body."""
    layers: dict[str, Image.Image] = defaultdict(lambda: Image.new("RGBA", bounds.size))
    for render in renders:
        picture = Image.fromarray(np.load(render.file))
        corner = (bounds.feet[0] + render.box[0], bounds.feet[1] + render.box[1])
        if render.layer == SHADOW:
            layers[BODY].paste(picture, corner)
        elif render.layer == GLOW:
            layers[GLOW].alpha_composite(_bloomed(picture), corner)
        else:
            layers[render.layer].alpha_composite(_sharpened(picture), corner)
    return {name: _with_coarse_alpha(picture) for name, picture in layers.items()}


def _with_coarse_alpha(picture: Image.Image) -> np.ndarray:
    pixels = np.array(picture)
    pixels[..., 3] = np.rint(pixels[..., 3] / ALPHA_STEP) * ALPHA_STEP
    return pixels


def _bloomed(emission: Image.Image) -> Image.Image:
    """Convert emission on black to colour and alpha, with a small halo."""
    light = emission.convert("RGB")
    halo = np.asarray(light.filter(ImageFilter.GaussianBlur(BLOOM_RADIUS))) * BLOOM_AMOUNT
    color = np.minimum(np.maximum(np.asarray(light), halo), 255)
    alpha = color.max(axis=2, keepdims=True)
    pixels = np.dstack([color * 255 / np.maximum(alpha, 1), alpha]) * (alpha >= FAINTEST_GLOW)
    return Image.fromarray(pixels.astype(np.uint8))


def _sharpened(picture: Image.Image) -> Image.Image:
    """Sharpen colour only, weighing each neighbour by its alpha so that edges get no halo."""
    pixels = np.array(picture)
    blurred = picture.convert("RGBa").filter(ImageFilter.GaussianBlur(SHARPEN_RADIUS))
    color = pixels[..., :3].astype(np.float32)
    detail = color - np.asarray(blurred.convert("RGBA"))[..., :3]
    pixels[..., :3] = np.clip(color + SHARPEN_AMOUNT * detail, 0, 255)
    return Image.fromarray(pixels)
