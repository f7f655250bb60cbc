"""One sheet for each script in `cast`, baked as an author's own model would be."""

from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from PIL import Image

from d2kit.tools.bake.blender import run_in_blender
from d2kit.tools.bake.sprite import BakeSettings, bake_sprite
from demo.art.creatures.wardrobe import split
from demo.art.recipe import ASSETS, BAKER, STUDIO, Recipe, with_imports

HERE = Path(__file__).parent
SHEETS = ASSETS / "sprites" / "creatures"
EFFECTS = ASSETS / "sprites" / "effects"
CAST = sorted(
    script.stem.replace("_", "-")
    for script in (HERE / "cast").glob("*.py")
    if b"\ndef build(" in script.read_bytes()
)
TOWNSFOLK = {"elder", "healer", "smith", "pedlar", "harbourwife", "netmender", "keeper", "fisher"}
TOWNSFOLK |= {"fishwife", "reeve", "tinker", "hermit", "miner"}
QUALITY_FOR_TOWNSFOLK = 50
FINISH = (BAKER / "sprite.py", BAKER / "inside" / "shadow.py")
ALPHA_STEP = 255 / 8
# Grain and compression show less on a large body, which has many more pixels to pay for.
SAMPLES, SAMPLES_FOR_GIANTS = 12, 8
QUALITY, QUALITY_FOR_GIANTS = 62, 35
GIANTS = (
    *("brute", "bell-warden"),
    *("shield-crab", "wreck-captain", "drowned-abbess"),
    *("snow-troll", "white-hart", "crucible-golem", "founder"),
)
# Gear has no soft shadow, so it needs few levels of alpha.
ALPHA_STEP_FOR_GEAR, QUALITY_FOR_GEAR = 255 / 3, 45
WORN = ("boots", "tunic", "leather", "mail", "plate", "gloves", "amulet", "cap", "helm")
ARMS = ("dagger", "sword", "great-sword", "mace", "axe", "bow", "wand", "staff", "bone-staff")
SHIELDS = ("buckler", "shield", "tower-shield")
WARDROBES = {
    "hunter": [*(f"hunter/{one}" for one in WORN), *(f"arms/{one}" for one in ARMS + SHIELDS)],
    "ashcaller": [f"ashcaller/{one}" for one in WORN],
}
"""The layers that become sheets of their own, for the `.layers` files to share."""


def bake(name: str) -> None:
    is_costly = name in GIANTS or name in WARDROBES
    settings = BakeSettings(samples=SAMPLES_FOR_GIANTS if is_costly else SAMPLES)
    with TemporaryDirectory() as folder:
        model = Path(folder, f"{name}.blend")
        run_in_blender(f"{__package__}.craft.figure:save", script=_script(name).stem, path=model)
        bake_sprite(model, SHEETS / f"{name}.json", settings, quality=100)
    if name in WARDROBES:
        layers = {Path(sheet).name: SHEETS / f"{sheet}.json" for sheet in WARDROBES[name]}
        split(SHEETS / f"{name}.json", {**layers, "body": SHEETS / f"{name}.json"})
    for sheet in _sheets(name):
        squeeze(sheet)


def bake_conjured(name: str, directions: int) -> None:
    with TemporaryDirectory() as folder:
        model = Path(folder, f"{name}.blend")
        run_in_blender(f"{__package__}.conjured:save", name=name, path=model)
        bake_sprite(model, EFFECTS / f"{name}.json", BakeSettings(directions), quality=QUALITY)


def squeeze(name: str) -> None:
    """Compress harder than the baker would, so that the whole demo stays a small download."""
    picture = SHEETS / f"{name}.webp"
    pixels = np.array(Image.open(picture))
    step, quality = ALPHA_STEP, QUALITY
    if name in GIANTS:
        quality = QUALITY_FOR_GIANTS
    elif name in TOWNSFOLK:
        quality = QUALITY_FOR_TOWNSFOLK
    elif any(name in sheets for sheets in WARDROBES.values()):
        step, quality = ALPHA_STEP_FOR_GEAR, QUALITY_FOR_GEAR
    pixels[..., 3] = np.rint(np.rint(pixels[..., 3] / step) * step)
    Image.fromarray(pixels).save(picture, quality=quality, method=5)


def _sheets(name: str) -> list[str]:
    return [name, *WARDROBES.get(name, ())]


def _script(name: str) -> Path:
    return HERE / "cast" / f"{name.replace('-', '_')}.py"


RECIPES = [
    Recipe(
        name,
        partial(bake, name),
        sources=list({*STUDIO, *FINISH, *with_imports(_script(name))}),
        outputs=[SHEETS / f"{one}.{kind}" for one in _sheets(name) for kind in ("json", "webp")],
    )
    for name in CAST
]
RECIPES += [
    Recipe(
        name,
        partial(bake_conjured, name, directions),
        sources=list({*STUDIO, *FINISH, *with_imports(HERE / "conjured.py")}),
        outputs=[EFFECTS / f"{name}.json", EFFECTS / f"{name}.webp"],
    )
    for name, directions in (("effigy", 1), ("breaker", 16))
]
