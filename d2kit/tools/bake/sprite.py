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
class Settings:
    directions: int = 8
    fps: float = 12
    height: float | None = None
    tile_width: int = 128
    samples: int = 16
    stances: Sequence[str] = ()


class Shot(NamedTuple):
    """One rendered picture, and its left, top, right and bottom measured from the feet."""

    layer: str
    direction: int
    step: int
    file: str
    box: list[int]


class Canvas(NamedTuple):
    size: tuple[int, int]
    feet: tuple[int, int]


def bake_sprite(
    model: Path, sheet: Path, settings: Settings, quality: int | None = 90
) -> list[str]:
    """Write `sheet` (JSON) and its WebP picture, and return the names of the stances."""
    if model.suffix.lower() not in MODEL_SUFFIXES:
        raise ContentError(Place(str(model)), f"a model must be {', '.join(MODEL_SUFFIXES)}")
    if sheet.suffix.lower() != ".json":
        raise ContentError(Place(str(sheet)), "the sheet's name must end in .json")
    with TemporaryDirectory() as folder:
        try:
            film = run_in_blender(
                "d2kit.tools.bake.inside.shoot:shoot",
                model=model.resolve(),
                folder=folder,
                **asdict(settings),
            )
        except D2KitError as error:
            raise ContentError(Place(str(model)), str(error)) from error
        stances = film["stances"]
        canvas = _canvas([Shot(*shot) for stance in stances for shot in stance["pictures"]])
        clips = [clip for stance in stances for clip in _clips(stance, settings.directions, canvas)]
        write_sheet(sheet, clips, feet=canvas.feet, layers=film["layers"], quality=quality)
    return [stance["name"] for stance in stances]


def _canvas(shots: list[Shot]) -> Canvas:
    boxes = np.array([[0, 0, 1, 1], *(shot.box for shot in shots)])
    left, top = boxes[:, :2].min(axis=0).tolist()
    right, bottom = boxes[:, 2:].max(axis=0).tolist()
    return Canvas((right - left, bottom - top), (-left, -top))


def _clips(stance: dict[str, Any], directions: int, canvas: Canvas) -> Iterator[Clip]:
    shots = defaultdict(list)
    for shot in map(Shot._make, stance["pictures"]):
        shots[shot.direction, shot.step].append(shot)
    cues = defaultdict(set)
    for step, cue in stance["cues"]:
        cues[step].add(f":{cue} t")
    for direction in range(directions):
        frames = [shots[direction, step] for step in range(stance["steps"])]
        yield Clip(
            f"{stance['name']}-{direction}" if directions > 1 else stance["name"],
            frames=(_develop(frame, canvas) for frame in frames),
            milliseconds=max(1, round(stance["seconds"] * 1000)),
            data=f"(:stride {stance['stride']:.3f})" if stance["stride"] else "",
            cues={step: f"({' '.join(sorted(keys))})" for step, keys in cues.items()},
        )


def _develop(shots: list[Shot], canvas: Canvas) -> dict[str, np.ndarray]:
    """One frame's layers at the size of the canvas, with the shadow under the body."""
    layers: dict[str, Image.Image] = defaultdict(lambda: Image.new("RGBA", canvas.size))
    for shot in shots:
        picture = Image.fromarray(np.load(shot.file))
        corner = (canvas.feet[0] + shot.box[0], canvas.feet[1] + shot.box[1])
        if shot.layer == SHADOW:
            layers[BODY].paste(picture, corner)
        elif shot.layer == GLOW:
            layers[GLOW].alpha_composite(_bloomed(picture), corner)
        else:
            layers[shot.layer].alpha_composite(_sharpened(picture), corner)
    return {name: _with_coarse_alpha(picture) for name, picture in layers.items()}


def _with_coarse_alpha(picture: Image.Image) -> np.ndarray:
    pixels = np.array(picture)
    pixels[..., 3] = np.rint(pixels[..., 3] / ALPHA_STEP) * ALPHA_STEP
    return pixels


def _bloomed(emission: Image.Image) -> Image.Image:
    """Light on black becomes colour and alpha, with a small halo."""
    light = emission.convert("RGB")
    halo = np.asarray(light.filter(ImageFilter.GaussianBlur(BLOOM_RADIUS))) * BLOOM_AMOUNT
    colour = np.minimum(np.maximum(np.asarray(light), halo), 255)
    alpha = colour.max(axis=2, keepdims=True)
    pixels = np.dstack([colour * 255 / np.maximum(alpha, 1), alpha]) * (alpha >= FAINTEST_GLOW)
    return Image.fromarray(pixels.astype(np.uint8))


def _sharpened(picture: Image.Image) -> Image.Image:
    """Sharpens colour only, weighing each neighbour by its alpha so that edges get no halo."""
    pixels = np.array(picture)
    blurred = picture.convert("RGBa").filter(ImageFilter.GaussianBlur(SHARPEN_RADIUS))
    colour = pixels[..., :3].astype(np.float32)
    detail = colour - np.asarray(blurred.convert("RGBA"))[..., :3]
    pixels[..., :3] = np.clip(colour + SHARPEN_AMOUNT * detail, 0, 255)
    return Image.fromarray(pixels)
