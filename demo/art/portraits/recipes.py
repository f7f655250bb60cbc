"""Who sits for a portrait and against what backdrop, and the heroes of the class screen."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from PIL import Image, ImageColor, ImageFilter

from d2kit.tools.bake.blender import run_in_blender
from d2kit.tools.bake.sprite import BakeSettings, bake_sprite
from demo.art.recipe import ART, ASSETS, STUDIO, Recipe, with_imports

HERE = Path(__file__).parent
PORTRAITS, SHOWCASES = ASSETS / "ui" / "portraits", ASSETS / "sprites" / "showcases"
SIZE, OVERSAMPLING = 192, 2


@dataclass(frozen=True)
class Sitter:
    """The picture spans `span` metres about `aim`, which is measured from the head of `bone`."""

    backdrop: str
    span: float = 0.42
    aim: tuple[float, float, float] = (0, 0.06, 0.07)
    bearing: float = 22
    bone: str = "head"


ASHMERE, COAST, PEAKS = "#5c4830", "#30565c", "#465470"
SITTERS = {
    "elder": Sitter(ASHMERE, aim=(0, 0.06, 0.05)),
    "healer": Sitter(ASHMERE, 0.4),
    "smith": Sitter(ASHMERE, 0.44, (0, 0.06, 0.05)),
    "pedlar": Sitter(COAST),
    "harbourwife": Sitter(COAST, 0.46, (0, 0.06, 0.085)),
    "netmender": Sitter(COAST),
    "keeper": Sitter(COAST, 0.38),
    "reeve": Sitter(PEAKS, 0.5),
    "tinker": Sitter(PEAKS, 0.44),
    "hermit": Sitter(PEAKS, 0.4),
    "hero": Sitter(ASHMERE),
    "hunter": Sitter(ASHMERE),
    "ashcaller": Sitter(ASHMERE, 0.52),
    "bell-warden": Sitter("#285048", 0.72),
    "wreck-captain": Sitter(COAST, 0.54, (0, 0.06, 0.1)),
    "drowned-abbess": Sitter("#284c58", 0.58, (0, 0.06, 0.1)),
    "white-hart": Sitter(PEAKS, 1.15, (0, 0.18, 0.2), bearing=38),
    "crucible-golem": Sitter("#6c3418", 1.45, (0, 0.3, 0.45), bearing=14, bone="chest"),
    "founder": Sitter("#6c5044", 0.56, (0, 0.08, 0.05)),
}
OUTFITS = {
    "hero": (["tunic", "sword", "buckler"], "attack"),
    "hunter": (["tunic", "bow"], "shoot"),
    "ashcaller": (["tunic", "staff"], "cast"),
}
"""What each class starts with, and how it attacks."""
LARGE = BakeSettings(directions=1, tile_width=288, samples=16)


def paint(name: str, output: Path) -> None:
    sitter = SITTERS[name]
    with TemporaryDirectory() as folder:
        render = Path(folder, "render.png")
        run_in_blender(
            f"{__package__}.sitting:render",
            script=_module(name),
            path=render,
            pixels=SIZE * OVERSAMPLING,
            span=sitter.span,
            aim=sitter.aim,
            bearing=sitter.bearing,
            bone=sitter.bone,
        )
        with Image.open(render) as figure:
            picture = _framed(figure, sitter.backdrop)
    output.parent.mkdir(parents=True, exist_ok=True)
    picture.save(output, quality=90, method=6)


def pose(name: str, sheet: Path) -> None:
    worn, attack = OUTFITS[name]
    with TemporaryDirectory() as folder:
        model = Path(folder, "model.blend")
        run_in_blender(
            f"{__package__}.posing:save", script=_module(name), worn=worn, attack=attack, path=model
        )
        bake_sprite(model, sheet, LARGE, quality=70)


def _framed(figure: Image.Image, backdrop: str) -> Image.Image:
    """Set a figure before a pool of colour, and let the corners fall into shadow."""
    y, x = np.mgrid[-1 : 1 : figure.height * 1j, -1 : 1 : figure.width * 1j][..., None]
    pool = np.multiply(ImageColor.getrgb(backdrop), 0.25 + np.exp(-1.3 * ((x - 0.3) ** 2 + y**2)))
    pixels = np.asarray(figure)
    cover = pixels[..., 3:] / 255
    shade = 1 - 0.3 * np.clip(x**2 + y**2 - 0.5, 0, 1.5)
    mixed = (pixels[..., :3] * cover + pool * (1 - cover)) * shade
    picture = Image.fromarray(mixed.clip(0, 255).astype(np.uint8))
    small = picture.resize((SIZE, SIZE), Image.Resampling.LANCZOS)
    return small.filter(ImageFilter.UnsharpMask(1, 30, 0))


def _script(name: str) -> Path:
    """The sitter's model: a script in this folder, or else the creature's own."""
    file = f"{name.replace('-', '_')}.py"
    return HERE / file if (HERE / file).exists() else ART / "creatures" / "cast" / file


def _module(name: str) -> str:
    return ".".join(_script(name).relative_to(ART.parents[1]).with_suffix("").parts)


def _sources(name: str, stager: str) -> list[Path]:
    return list({*STUDIO, *with_imports(HERE / stager), *with_imports(_script(name))})


RECIPES = [
    Recipe(
        f"portrait-{name}",
        partial(paint, name, PORTRAITS / f"{name}.webp"),
        sources=_sources(name, "sitting.py"),
        outputs=[PORTRAITS / f"{name}.webp"],
    )
    for name in SITTERS
] + [
    Recipe(
        f"showcase-{name}",
        partial(pose, name, SHOWCASES / f"{name}.json"),
        sources=_sources(name, "posing.py"),
        outputs=[SHOWCASES / f"{name}.json", SHOWCASES / f"{name}.webp"],
    )
    for name in OUTFITS
]
