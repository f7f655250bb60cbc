"""Every item's icon, and the same model lying on the ground."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from d2kit.formats.sheet_writer import Clip, write_sheet
from demo.art.interface.gear import (
    armour,
    blades,
    bows,
    foci,
    garments,
    goods,
    hafted,
    headgear,
    jewels,
    off_hand,
    pairs,
    stones,
    uniques,
    weapons,
)
from demo.art.interface.lighting import modelled
from demo.art.interface.picture import Picture, save, save_indexed, shadowed, shrunk, to_pixels
from demo.art.interface.relief import Model, Relief

CELL = 80
LOOT_SIZE = 112, 72
LOOT_SAMPLES = 2
# The ground is seen from 30 degrees up, which halves it; loot lies a little propped, to be legible.
FORESHORTENING = 0.62
LOOT_BRIGHTNESS = np.array([1.35, 1.35, 1.35, 1])


class Item(NamedTuple):
    model: Model
    cells: tuple[int, int]
    loot_scale: float
    lying_at: float | None = None
    """How far it is turned as it lies on the ground; None if it stands."""


# These icons are stored in full colour, and all the others with a palette.
FULL_COLOR = {
    "dagger": Item(weapons.dagger, (1, 2), 0.3, 58),
    "short-sword": Item(weapons.short_sword, (1, 3), 0.3, -56),
    "long-sword": Item(weapons.long_sword, (1, 3), 0.32, 60),
    "great-sword": Item(weapons.great_sword, (2, 4), 0.29, -60),
    "axe": Item(weapons.axe, (2, 3), 0.28, -58),
    "mace": Item(weapons.mace, (1, 3), 0.28, 60),
    "short-bow": Item(weapons.short_bow, (2, 3), 0.29, -68),
    "long-bow": Item(weapons.long_bow, (2, 4), 0.28, -112),
    "war-bow": Item(weapons.war_bow, (2, 4), 0.27, -68),
    "wand": Item(weapons.wand, (1, 2), 0.32, -56),
    "staff": Item(weapons.staff, (1, 4), 0.31, 62),
    "bone-staff": Item(weapons.bone_staff, (1, 4), 0.31, -62),
    "buckler": Item(armour.buckler, (2, 2), 0.26, 10),
    "kite-shield": Item(armour.kite_shield, (2, 3), 0.26, 48),
    "tower-shield": Item(armour.tower_shield, (2, 4), 0.23, -48),
    "tunic": Item(armour.tunic, (2, 3), 0.25, 40),
    "leather-armour": Item(armour.leather_armour, (2, 3), 0.25, -40),
    "chain-mail": Item(armour.chain_mail, (2, 3), 0.25, 40),
    "plate-armour": Item(armour.plate_armour, (2, 3), 0.25, -40),
    "cap": Item(armour.cap, (2, 2), 0.19),
    "helm": Item(armour.helm, (2, 2), 0.2),
    "gloves": Item(armour.gloves, (2, 2), 0.23, 35),
    "boots": Item(armour.boots, (2, 2), 0.2),
    "ring": Item(armour.ring, (1, 1), 0.26, 25),
    "amulet": Item(armour.amulet, (1, 1), 0.38, -20),
    "health-potion": Item(goods.health_potion, (1, 1), 0.36),
    "mana-potion": Item(goods.mana_potion, (1, 1), 0.36),
    "portal-scroll": Item(goods.portal_scroll, (1, 1), 0.42, 10),
    "key": Item(goods.key, (1, 1), 0.38, -15),
    "gold": Item(goods.gold, (1, 1), 0.42),
    "bell-clapper": Item(goods.bell_clapper, (1, 2), 0.34, 55),
}
BASES = FULL_COLOR | {
    "hatchet": Item(hafted.hatchet, (1, 2), 0.28, 60),
    "club": Item(hafted.club, (1, 3), 0.28, -60),
    "flail": Item(hafted.flail, (2, 3), 0.28, 60),
    "war-hammer": Item(hafted.war_hammer, (2, 3), 0.28, -60),
    "morning-star": Item(hafted.morning_star, (1, 3), 0.28, 60),
    "maul": Item(hafted.maul, (2, 4), 0.28, -60),
    "great-axe": Item(hafted.great_axe, (2, 4), 0.28, 60),
    "halberd": Item(hafted.halberd, (2, 4), 0.28, -60),
    "sickle": Item(blades.sickle, (1, 2), 0.3, 58),
    "kris": Item(blades.kris, (1, 2), 0.3, -58),
    "falchion": Item(blades.falchion, (1, 3), 0.3, 58),
    "sabre": Item(blades.sabre, (1, 3), 0.3, -58),
    "broad-sword": Item(blades.broad_sword, (1, 3), 0.3, 58),
    "cleaver": Item(blades.cleaver, (1, 3), 0.3, -58),
    "scythe": Item(blades.scythe, (2, 4), 0.26, 58),
    "flamberge": Item(blades.flamberge, (1, 4), 0.3, -58),
    "hunting-bow": Item(bows.hunting_bow, (2, 3), 0.27, 66),
    "recurve-bow": Item(bows.recurve_bow, (2, 3), 0.27, -66),
    "horn-bow": Item(bows.horn_bow, (2, 3), 0.27, 66),
    "crossbow": Item(bows.crossbow, (2, 3), 0.27, -66),
    "arbalest": Item(bows.arbalest, (2, 3), 0.27, 66),
    "crook": Item(foci.crook, (1, 4), 0.3, 60),
    "sceptre": Item(foci.sceptre, (1, 3), 0.3, -60),
    "censer": Item(foci.censer, (1, 3), 0.3, 60),
    "ember-rod": Item(foci.ember_rod, (1, 2), 0.3, -60),
    "crystal-staff": Item(foci.crystal_staff, (1, 4), 0.3, 60),
    "bell-staff": Item(foci.bell_staff, (2, 4), 0.3, -60),
    "round-shield": Item(off_hand.round_shield, (2, 2), 0.24, 45),
    "spiked-shield": Item(off_hand.spiked_shield, (2, 2), 0.24, -45),
    "bone-shield": Item(off_hand.bone_shield, (2, 3), 0.24, 45),
    "coffin-lid": Item(off_hand.coffin_lid, (2, 4), 0.24, -45),
    "tome": Item(off_hand.tome, (2, 2), 0.24, 45),
    "skull": Item(off_hand.held_skull, (2, 2), 0.2),
    "lantern": Item(off_hand.lantern, (1, 2), 0.2),
    "robe": Item(garments.robe, (2, 3), 0.25, 40),
    "hide-coat": Item(garments.hide_coat, (2, 3), 0.25, -40),
    "scale-mail": Item(garments.scale_mail, (2, 3), 0.25, 40),
    "brigandine": Item(garments.brigandine, (2, 3), 0.25, -40),
    "vestment": Item(garments.vestment, (2, 3), 0.25, 40),
    "bell-plate": Item(garments.bell_plate, (2, 3), 0.25, -40),
    "hood": Item(headgear.hood, (2, 2), 0.2),
    "circlet": Item(headgear.circlet, (2, 2), 0.2),
    "mask": Item(headgear.mask, (2, 2), 0.2),
    "coif": Item(headgear.coif, (2, 2), 0.2),
    "great-helm": Item(headgear.great_helm, (2, 2), 0.2),
    "horned-helm": Item(headgear.horned_helm, (2, 2), 0.2),
    "crown": Item(headgear.crown, (2, 2), 0.2),
    "wraps": Item(pairs.wraps, (2, 2), 0.22, 30),
    "bracers": Item(pairs.bracers, (2, 2), 0.22, -30),
    "mail-gloves": Item(pairs.mail_gloves, (2, 2), 0.22, 30),
    "gauntlets": Item(pairs.gauntlets, (2, 2), 0.22, -30),
    "sandals": Item(pairs.sandals, (2, 2), 0.22, 30),
    "riding-boots": Item(pairs.riding_boots, (2, 2), 0.2),
    "mail-boots": Item(pairs.mail_boots, (2, 2), 0.2),
    "greaves": Item(pairs.greaves, (2, 2), 0.2),
    "bone-ring": Item(jewels.bone_ring, (1, 1), 0.3, 20),
    "signet": Item(jewels.signet, (1, 1), 0.3, -20),
    "coil": Item(jewels.coil, (1, 1), 0.3, 20),
    "talisman": Item(jewels.talisman, (1, 1), 0.3, -20),
    "locket": Item(jewels.locket, (1, 1), 0.3, 20),
    "reliquary": Item(jewels.reliquary, (1, 1), 0.3, -20),
    "scrap-iron": Item(goods.scrap_iron, (1, 1), 0.38),
    "grave-dust": Item(goods.grave_dust, (1, 1), 0.38),
    "bell-shard": Item(goods.bell_shard, (1, 1), 0.38),
    "identify-scroll": Item(goods.identify_scroll, (1, 1), 0.38),
    "whetstone": Item(goods.whetstone, (1, 1), 0.38),
    "pilgrims-flask": Item(goods.pilgrims_flask, (1, 1), 0.38),
}
GEMS = {
    prefix + name: Item(partial(stones.cut_gem, name=name, chipped=bool(prefix)), (1, 1), 0.3)
    for name in stones.GEMS
    for prefix in ("", "chipped-")
}
RUNES = {
    f"{name}-rune": Item(partial(stones.rune, name=name), (1, 1), 0.36, 12) for name in stones.RUNES
}


def _varied(variant: uniques.Variant) -> Item:
    base = BASES[variant.base]

    def model(art: Relief) -> None:
        with art.recast(variant.swaps):
            (variant.model or base.model)(art)
        for ornament in variant.ornaments:
            ornament(art)

    return base._replace(model=model)


VARIANTS = {name: _varied(variant) for name, variant in uniques.VARIANTS.items()}
ITEMS = BASES | GEMS | RUNES | VARIANTS


def bake_icons(folder: Path) -> None:
    for name, item in ITEMS.items():
        picture = modelled(item.model, item.cells[0] * CELL, item.cells[1] * CELL)
        write = save if name in FULL_COLOR else save_indexed
        write(shadowed(picture, 1.5, 1.2), folder / f"{name}.png")


def bake_loot(path: Path) -> None:
    clips = [Clip(name, [{"body": to_pixels(_loot(item))}], 1000) for name, item in ITEMS.items()]
    write_sheet(path, clips, (LOOT_SIZE[0] // 2, LOOT_SIZE[1] // 2))


def _loot(item: Item) -> Picture:
    size = LOOT_SIZE[0] * LOOT_SAMPLES, LOOT_SIZE[1] * LOOT_SAMPLES
    picture = modelled(partial(_drop, item), *size) * LOOT_BRIGHTNESS
    return shadowed(shrunk(picture, LOOT_SAMPLES), 1.2, 0.9)


def _drop(item: Item, art: Relief) -> None:
    stands = item.lying_at is None
    stretch = 1, 1 if stands else FORESHORTENING
    with (
        art.posed(y=art.size[1] / 2, scale=item.loot_scale * LOOT_SAMPLES, stretch=stretch),
        art.posed(turn=item.lying_at or 0),
        art.posed(y=-item.cells[1] * CELL * (0.75 if stands else 0.5)),
    ):
        item.model(art)
