"""One sheet for each script in `cast`, baked as an author's own model would be."""

from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from PIL import Image

from d2kit.tools.bake.blender import run_in_blender
from d2kit.tools.bake.sprite import BakeSettings, bake_sprite
from demo.art.recipe import ASSETS, BAKER, STUDIO, Recipe, with_imports

HERE = Path(__file__).parent
SHEETS = ASSETS / "sprites" / "creatures"
CAST = sorted(
    script.stem.replace("_", "-")
    for script in (HERE / "cast").glob("*.py")
    if b"\ndef build(" in script.read_bytes()
)
FINISH = (BAKER / "sprite.py", BAKER / "inside" / "shadow.py")
ALPHA_STEP = 255 / 8
# Grain and compression show less on a large body, which has many more pixels to pay for.
SAMPLES, SAMPLES_FOR_GIANTS = 12, 8
QUALITY, QUALITY_FOR_GIANTS = 62, 35
GIANTS = ("brute", "bell-warden", "snow-troll", "white-hart", "crucible-golem", "founder")


def bake(name: str) -> None:
    settings = BakeSettings(samples=SAMPLES_FOR_GIANTS if name in GIANTS else SAMPLES)
    with TemporaryDirectory() as folder:
        model = Path(folder, f"{name}.blend")
        run_in_blender(f"{__package__}.craft.figure:save", script=_script(name).stem, path=model)
        bake_sprite(model, SHEETS / f"{name}.json", settings, quality=100)
    squeeze(name)


def squeeze(name: str) -> None:
    """Compress harder than the baker would, so that the whole demo stays a small download."""
    picture = SHEETS / f"{name}.webp"
    pixels = np.array(Image.open(picture))
    pixels[..., 3] = np.rint(np.rint(pixels[..., 3] / ALPHA_STEP) * ALPHA_STEP)
    Image.fromarray(pixels).save(picture, quality=QUALITY_FOR_GIANTS if name in GIANTS else QUALITY)


def _script(name: str) -> Path:
    return HERE / "cast" / f"{name.replace('-', '_')}.py"


RECIPES = [
    Recipe(
        name,
        partial(bake, name),
        sources=list({*STUDIO, *FINISH, *with_imports(_script(name))}),
        outputs=[SHEETS / f"{name}.json", SHEETS / f"{name}.webp"],
    )
    for name in CAST
]
