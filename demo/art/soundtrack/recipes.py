"""Which function makes which file."""

from functools import partial
from pathlib import Path

from demo.art.recipe import ASSETS, Recipe, with_imports
from demo.art.sound import opus
from demo.art.sound.recipes import Synth, Take, effects, record
from demo.art.soundtrack import ashmere, coast, mountain, places

HERE = Path(__file__).parent


def _loops(path: str, bitrate: int, *synths: Synth) -> list[Take]:
    master = partial(opus.master, bitrate=bitrate)
    names = (synth.__name__.replace("_", "-") for synth in synths)
    return [
        Take(ASSETS / path.format(name), synth, master)
        for name, synth in zip(names, synths, strict=True)
    ]


_music = partial(_loops, "music/music-{}.opus", opus.MUSIC_BITRATE)
_beds = partial(_loops, "sounds/{}.opus", opus.BED_BITRATE)

TAKES = {
    "ashmere": _music(ashmere.fields, ashmere.ending),
    "coast": [
        *_music(coast.fen, coast.saltmarrow, coast.wreckers),
        *_music(coast.storm, coast.abbey, coast.abbess),
    ],
    "mountain": _music(mountain.peaks, mountain.highhearth, mountain.foundry, mountain.founder),
    "places": [
        *_beds(places.rain, places.gale, places.surf, places.frogs, places.birdsong),
        *_beds(places.flood, places.ice_air, places.workings, places.furnace),
        *effects(2, places.thunder, places.gull),
        *effects(1, places.bittern, places.far_ice, places.gong),
    ],
}
"""By script."""

RECIPES = [
    Recipe(
        f"{script}-soundtrack",
        partial(record, takes),
        [
            HERE / "recipes.py",
            *with_imports(HERE / f"{script}.py") | with_imports(Path(opus.__file__)),
        ],
        [take.path for take in takes],
    )
    for script, takes in TAKES.items()
]
