"""The sprites of scenery that the game spawns as entities."""

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np
from PIL import Image, ImageFilter

from d2kit.formats.sheet_writer import Clip, write_sheet
from demo.art.recipe import ASSETS
from demo.art.scenery.camera import Canvas, photograph
from demo.art.scenery.catalogue import built
from demo.art.scenery.finish import Finish
from demo.art.scenery.flames import Flame
from demo.art.scenery.mesh import Mesh
from demo.art.scenery.models import fittings
from demo.art.scenery.shadows import CAST_DEPTH, as_picture, shadow

CANVAS = Canvas((224, 304), (112, 240))
QUALITY, ALPHA_STEP = 80, 255 / 32
MILLISECONDS = 70
LOOP_FRAMES = 14
Stances = Mapping[str, tuple[list[float], str]]
"""The progress of the model in each frame, and the tag's user data."""

STILL: Stances = {"idle": ([0], "")}
LOOPING: Stances = {"idle": ([0] * LOOP_FRAMES, "")}
OPENS: Stances = {
    **STILL,
    "opening": ([0.08, 0.28, 0.55, 0.8, 0.95], "(:next-stance :open)"),
    "open": ([1], ""),
}
BREAKS: Stances = {**STILL, "death": ([0.1, 0.3, 0.5, 0.7, 0.88, 1], "(:last-stance t)")}
STABS: Stances = {**STILL, "attack": ([0.02, 0.1, 0.35, 0.35, 0.35, 0.75, 0.88, 0.96], "")}
STAB_IMPACT = {2: "(:impact t)"}


@dataclass(frozen=True)
class Sprite:
    name: str
    model: Callable[[float], Mesh]
    stances: Stances
    flame: Flame | None = None
    cast: float = CAST_DEPTH
    """How dark a shadow it throws. Fires throw none."""

    @property
    def path(self) -> Path:
        return ASSETS / "sprites" / "props" / f"{self.name}.json"

    def bake(self) -> None:
        steps = sorted({step for progress, _ in self.stances.values() for step in progress})
        meshes = [built(self.name, partial(self.model, step)) for step in steps]
        poses = dict(zip(steps, self._layers(meshes), strict=True))
        clips = [
            Clip(
                name,
                [self._frame(poses[step], n / len(progress)) for n, step in enumerate(progress)],
                MILLISECONDS,
                data,
                STAB_IMPACT if name == "attack" else {},
            )
            for name, (progress, data) in self.stances.items()
        ]
        write_sheet(self.path, clips, CANVAS.origin, quality=None)
        squeeze(self.path.with_suffix(".webp"))

    def _layers(self, meshes: list[Mesh]) -> Iterator[dict[str, Image.Image]]:
        for mesh, body in zip(meshes, photograph(meshes, CANVAS), strict=True):
            layers = {"shadow": as_picture(shadow(mesh, CANVAS, self.cast)), "body": body}
            if (mesh.finishes == Finish.GLOW).any():
                layers["glow"] = _glow(mesh)
            yield layers

    def _frame(self, layers: dict[str, Image.Image], phase: float) -> dict[str, np.ndarray]:
        frame = {name: np.array(picture) for name, picture in layers.items()}
        if "glow" in frame:
            frame["glow"][..., 3] = frame["glow"][..., 3] * (
                0.7 + 0.12 * math.sin(math.tau * phase)
            )
        if self.flame:
            embers = Image.fromarray(frame["glow"])
            frame["glow"] = np.array(
                Image.alpha_composite(embers, self.flame.picture(CANVAS, phase))
            )
        return frame


def _glow(mesh: Mesh) -> Image.Image:
    """Only the parts that shine, with a halo."""
    finishes = np.where(mesh.finishes == Finish.GLOW, Finish.GLOW, Finish.CUTOUT)
    (shining,) = photograph([replace(mesh, finishes=finishes)], CANVAS)
    halo = shining.convert("RGBa").filter(ImageFilter.GaussianBlur(4)).convert("RGBA")
    return Image.alpha_composite(halo, shining)


_x, _y, _z = fittings.TORCH_FIRE
SPRITES = [
    Sprite("door-x", fittings.door, OPENS, cast=0),
    Sprite("door-y", lambda progress: fittings.door(progress).swapped(), OPENS, cast=0),
    Sprite("chest", lambda progress: fittings.chest(progress).scaled(1.15), OPENS),
    Sprite("barrel", fittings.barrel, BREAKS),
    Sprite("urn", fittings.urn, BREAKS),
    Sprite(
        "brazier",
        lambda _: fittings.brazier(),
        LOOPING,
        Flame(fittings.BRAZIER_FIRE, 38, 52),
        cast=0,
    ),
    Sprite(
        "campfire",
        lambda _: fittings.campfire(),
        LOOPING,
        Flame(fittings.CAMPFIRE_FIRE, 48, 72),
        cast=0,
    ),
    Sprite("torch-x", lambda _: fittings.torch(), LOOPING, Flame((_x, _y, _z), 17, 36), cast=0),
    Sprite(
        "torch-y",
        lambda _: fittings.torch().swapped(),
        LOOPING,
        Flame((_y, _x, _z), 17, 36),
        cast=0,
    ),
    Sprite("shrine", fittings.shrine, {**LOOPING, "open": ([1], "")}),
    Sprite("waypoint", lambda _: fittings.waypoint(), LOOPING),
    Sprite("stash", lambda _: fittings.stash(), STILL),
    Sprite("spike-trap", fittings.spike_trap, STABS, cast=0.2),
]


def squeeze(picture: Path) -> None:
    """WebP stores alpha exactly, so fewer levels make a much smaller file."""
    pixels = np.array(Image.open(picture))
    pixels[..., 3] = np.rint(np.rint(pixels[..., 3] / ALPHA_STEP) * ALPHA_STEP)
    Image.fromarray(pixels).save(picture, quality=QUALITY, method=5)
