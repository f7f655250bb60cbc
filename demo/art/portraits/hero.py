"""The Wanderer, with a face that bears a closer look than his sprite's."""

from dataclasses import replace

from demo.art.creatures.cast import hero
from demo.art.creatures.cast.hero import BUILD
from demo.art.creatures.craft.figure import Figure
from demo.art.creatures.craft.paint import SKIN
from demo.art.creatures.craft.part import join
from demo.art.creatures.stock import faces, hair
from demo.art.palette import linear

BROWN = hair.tresses("#54381f")
FACE = faces.Face(
    faces.complexion("#bd8c6c"),
    BROWN,
    linear("#587080"),
    jaw=1.1,
    cheeks=0.9,
    brows=1.25,
    lids=0.85,
    age=0.42,
    frown=0.6,
)


def build(grain: float = faces.FAR) -> Figure:
    locks = hair.parted(BROWN, grain, 0.1, 0.007)
    whiskers = hair.beard(BROWN, grain, 0.012) + hair.moustache(BROWN, grain, 0.028)
    head = join([FACE.sculpted(grain), locks, whiskers]).placed(BUILD.skull, size=1.1).on("head")
    body = hero.clothed(BUILD.flesh(SKIN).fired())
    return replace(hero.build(), body=join([body, head, hero.cloak()]))
