"""Which function makes which file. Every take has its own seed, taken from its name."""

import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from demo.art.recipe import ASSETS, Recipe
from demo.art.sound import (
    ambience,
    coast_voices,
    combat,
    creatures,
    feats,
    mountain_voices,
    music,
    opus,
    spells,
    things,
)
from demo.art.sound.creatures import Creature
from demo.art.sound.dsp import Signal
from demo.art.sound.studio import master_effect, master_loop

HERE = Path(__file__).parent
WORKSHOP = ("dsp", "studio", "matter", "throat", "instruments", "recipes")

Synth = Callable[[Generator], Signal]


class Take(NamedTuple):
    path: Path
    synth: Synth
    encode: Callable[[Signal], bytes]


def effect(synth: Synth, variants: int = 1, name: str = "") -> list[Take]:
    """The takes of one effect, in files named after the function unless it is given a `name`."""
    name = name or synth.__name__.replace("_", "-")
    stems = [name] if variants == 1 else [f"{name}-{nth + 1}" for nth in range(variants)]
    return [Take(ASSETS / "sounds" / f"{stem}.ogg", synth, master_effect) for stem in stems]


def effects(variants: int, *synths: Synth) -> list[Take]:
    return [take for synth in synths for take in effect(synth, variants)]


def loops(*synths: Synth) -> list[Take]:
    stems = (synth.__name__.replace("_", "-") for synth in synths)
    return [
        Take(ASSETS / "sounds" / f"{stem}.ogg", synth, master_loop)
        for stem, synth in zip(stems, synths, strict=True)
    ]


def combat_takes() -> Iterator[Take]:
    yield from effects(3, combat.swing_light, combat.swing_heavy, combat.bow_release, combat.block)
    for weapon in combat.WEAPONS:
        for armour in combat.ARMOURS:
            blow = partial(combat.impact, weapon_class=weapon, armor_class=armour)
            yield from effect(blow, 2, f"{weapon}-{armour}")
    for surface in combat.SURFACES:
        yield from effect(partial(combat.footstep, surface=surface), 4, f"step-{surface}")


def creature_takes() -> Iterator[Take]:
    for name, creature in creatures.CREATURES.items():
        for cry, variants in ((creatures.alert, 2), (creatures.hurt, 3), (creatures.death, 2)):
            yield from effect(partial(cry, creature=creature), variants, f"{name}-{cry.__name__}")


def act_takes(cast: Mapping[str, Creature], noises: Iterable[Synth], hurts: int) -> Iterator[Take]:
    """A later act's voices, in fewer variants than the first's, and its other noises."""
    for name, creature in cast.items():
        for cry, variants in ((creatures.alert, 1), (creatures.hurt, hurts), (creatures.death, 1)):
            yield from effect(partial(cry, creature=creature), variants, f"{name}-{cry.__name__}")
    yield from effects(1, *noises)


def coast_takes() -> Iterator[Take]:
    return act_takes(coast_voices.CREATURES, coast_voices.NOISES, hurts=2)


def mountain_takes() -> Iterator[Take]:
    return act_takes(mountain_voices.CREATURES, mountain_voices.NOISES, hurts=1)


def spell_takes() -> Iterator[Take]:
    yield from effects(2, spells.fire_cast, spells.explosion, spells.frost, spells.lightning)
    yield from effects(2, spells.poison_spit)
    yield from effects(1, spells.teleport, spells.summon, spells.raise_dead, spells.war_cry)
    yield from effects(1, spells.whirlwind, spells.portal, spells.bell_toll)


def thing_takes() -> Iterator[Take]:
    yield from effects(3, things.gold)
    yield from effects(2, things.item_drop, things.door, things.barrel_break, things.urn_break)
    yield from effects(1, things.potion, things.item_pick_up, things.equip, things.locked)
    yield from effects(1, things.chest, things.trap, things.shrine, things.level_up)
    yield from effects(1, things.quest_done, things.click, things.refusal)


def feat_takes() -> Iterator[Take]:
    yield from effects(1, feats.dash, feats.leap_land, feats.chain_hook, feats.charge_up)
    yield from effects(1, feats.ward, feats.ward_break, feats.beam_hum, feats.rare_drop)
    yield from effects(1, feats.socket, feats.anvil, feats.identify, feats.achievement)


def ambience_takes() -> Iterator[Take]:
    yield from loops(ambience.fire_loop, ambience.drip_loop, ambience.portal_hum)
    yield from loops(ambience.wind, ambience.crickets)
    yield from loops(ambience.crypt_air, ambience.cave_air)
    yield from effects(2, ambience.gust, ambience.crow, ambience.moan, ambience.rockfall)
    yield from effects(1, ambience.owl, ambience.timber, ambience.chains)


def music_takes() -> list[Take]:
    """Opus, in files named `.ogg` because other games borrow them by those names."""
    pieces = (music.title, music.village, music.crypt, music.caves, music.boss)
    master = partial(opus.master, bitrate=opus.MUSIC_BITRATE)
    return [Take(ASSETS / f"music/music-{piece.__name__}.ogg", piece, master) for piece in pieces]


def record(takes: list[Take]) -> None:
    for path, synth, encode in takes:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(encode(synth(np.random.default_rng(zlib.crc32(path.stem.encode())))))


def recipe(name: str, takes: list[Take], *modules: str) -> Recipe:
    sources = [HERE / f"{module}.py" for module in (*WORKSHOP, *modules)]
    return Recipe(name, partial(record, takes), sources, [take.path for take in takes])


RECIPES = [
    recipe("combat-sounds", list(combat_takes()), "combat"),
    recipe("voices", list(creature_takes()), "creatures"),
    recipe("coast-voices", list(coast_takes()), "coast_voices", "creatures"),
    recipe("mountain-voices", list(mountain_takes()), "mountain_voices", "creatures"),
    recipe("spell-sounds", list(spell_takes()), "spells"),
    recipe("thing-sounds", list(thing_takes()), "things", "spells"),
    recipe("feat-sounds", list(feat_takes()), "feats", "spells"),
    recipe("ambience", list(ambience_takes()), "ambience"),
    recipe("music", music_takes(), "music", "opus"),
]
