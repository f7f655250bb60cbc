"""The scenery's recipes. A theme is baked again when a script that it imports changes."""

from collections.abc import Iterator
from functools import partial
from importlib import import_module
from pathlib import Path

from demo.art.recipe import STUDIO, Recipe, with_imports
from demo.art.scenery.sheets import picture_of

HERE = Path(__file__).parent


def recipes_in(script: Path) -> Iterator[Recipe]:
    """One for each tileset of a script's `THEME`, and for each of its `SPRITES`."""
    module = import_module(f"{__package__}.{script.stem}")
    sources = list({*STUDIO, *with_imports(HERE / "stage.py"), *with_imports(script)})
    if theme := getattr(module, "THEME", None):
        for part in theme.parts:
            tileset = theme.path(part)
            outputs = [tileset, picture_of(tileset)]
            yield Recipe(tileset.stem, partial(theme.bake, part), sources, outputs)
    for sprite in getattr(module, "SPRITES", ()):
        yield Recipe(sprite.name, sprite.bake, sources, [sprite.path])


RECIPES = [
    recipe
    for script in sorted(HERE.glob("*.py"))
    if any(name in script.read_bytes() for name in (b"\nTHEME = ", b"\nSPRITES = "))
    for recipe in recipes_in(script)
]
