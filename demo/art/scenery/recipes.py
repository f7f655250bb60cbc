"""The scenery's recipes. Any change here reruns them all, but only changed models are rendered."""

from functools import partial
from pathlib import Path

from demo.art.recipe import STUDIO, Recipe
from demo.art.scenery import caves, crypt, wilds
from demo.art.scenery.sprites import SPRITES

SOURCES = [*STUDIO, *Path(__file__).parent.rglob("*.py")]

RECIPES = [
    *(
        Recipe(
            theme.path(part).stem,
            partial(theme.bake, part),
            SOURCES,
            [theme.path(part), theme.path(part).with_suffix(".png")],
        )
        for theme in (crypt.THEME, caves.THEME, wilds.THEME)
        for part in theme.parts
    ),
    *(Recipe(sprite.name, sprite.bake, SOURCES, [sprite.path]) for sprite in SPRITES),
]
