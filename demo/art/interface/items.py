"""Every item's icon, and the same model lying on the ground."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from d2kit.formats.sheet_writer import Clip, write_sheet
from demo.art.interface import armour, goods, weapons
from demo.art.interface.lighting import modelled
from demo.art.interface.picture import Picture, save, shadowed, shrunk, to_pixels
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


ITEMS = {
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


def bake_icons(folder: Path) -> None:
    for name, item in ITEMS.items():
        picture = modelled(item.model, item.cells[0] * CELL, item.cells[1] * CELL)
        save(shadowed(picture, 1.5, 1.2), folder / f"{name}.png")


def bake_loot(path: Path) -> None:
    clips = [Clip(name, [{"body": to_pixels(_loot(item))}], 1000) for name, item in ITEMS.items()]
    write_sheet(path, clips, (LOOT_SIZE[0] // 2, LOOT_SIZE[1] // 2), quality=None)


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
