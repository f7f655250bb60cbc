"""The sprites of the coast's scenery that the game spawns as entities."""

from demo.art.scenery.flames import Flame
from demo.art.scenery.models.coast import sealife, workings
from demo.art.scenery.sprites import LOOPING, STILL, Sprite, Stances

BREAKS: Stances = {**STILL, "death": ([0.15, 0.45, 0.75, 1], "(:last-stance t)")}
OPENS: Stances = {
    **STILL,
    "opening": ([0.25, 0.25, 0.5, 0.5, 0.75, 0.75], "(:next-stance :open)"),
    "open": ([1], ""),
}
SWINGS: Stances = {
    **STILL,
    "attack": ([-0.3, -0.6, -0.6, -0.3, 0, 0.3, 0.6, 0.6, 0.3, 0, -0.3, -0.3, 0, 0.3], ""),
}
RECOILS: Stances = {**STILL, "attack": ([0, 0, 1, 1, 1, 0.5, 0.5, 0], "")}

SPRITES = [
    Sprite("gong", workings.gong, SWINGS),
    Sprite("weapon-rack", lambda _: workings.weapon_rack(), STILL),
    Sprite("cannon-x", lambda recoil: workings.cannon(recoil).swapped(), RECOILS),
    Sprite("cannon-y", workings.cannon, RECOILS),
    Sprite("keg", workings.keg, BREAKS),
    Sprite("amphora", workings.amphora, BREAKS),
    Sprite("sluice-wheel", workings.sluice_wheel, OPENS),
    Sprite("dark-lamp", lambda _: workings.great_lamp(lit=False), STILL),
    Sprite(
        "great-lamp",
        lambda _: workings.great_lamp(lit=True),
        LOOPING,
        Flame(workings.LAMP_FIRE, 46, 66),
        cast=0,
    ),
    Sprite("drowned-bell", workings.drowned_bell, {**SWINGS, "open": ([1], "")}),
    Sprite("grille-x", workings.grille, OPENS, cast=0),
    Sprite("grille-y", lambda progress: workings.grille(progress).swapped(), OPENS, cast=0),
    Sprite("clam", lambda _: sealife.giant_clam(), STILL),
]
