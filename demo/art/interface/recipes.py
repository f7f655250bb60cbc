"""What `invoke art` bakes for the interface."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from demo.art.interface import mountain_effects, mountain_statuses
from demo.art.interface.backdrop import backdrop
from demo.art.interface.charts.lands import CHARTS, bake_charts
from demo.art.interface.coast_effects import COAST_FILES, bake_coast_effects
from demo.art.interface.cursors import CURSORS
from demo.art.interface.effects import EFFECTS, bake_effects
from demo.art.interface.emblems.catalogue import SKILLS, STATUSES, bake_emblems, file_name
from demo.art.interface.frames import FRAMES
from demo.art.interface.hud import HUD
from demo.art.interface.items import ITEMS, bake_icons, bake_loot
from demo.art.interface.logo import logo
from demo.art.interface.picture import Picture, save
from demo.art.recipe import ASSETS, COMMON, Recipe

HERE = Path(__file__).parent
UI, ICONS = ASSETS / "ui", ASSETS / "icons"
LOOT, SPELLS = ASSETS / "sprites/loot/loot.json", ASSETS / "sprites/effects"


def _sources(modules: str) -> list[Path]:
    patterns = f"forms lighting noise ornament picture relief stuff {modules}".split()
    return [*COMMON, *(path for name in patterns for path in HERE.glob(f"{name}.py"))]


def _pictures(name: str, pictures: Mapping[str, Callable[[], Picture]], modules: str) -> Recipe:
    def bake() -> None:
        for file, draw in pictures.items():
            save(draw(), UI / file)

    return Recipe(name, bake, _sources(modules), [UI / file for file in pictures])


RECIPES = [
    _pictures("frames", FRAMES, "frames"),
    _pictures("hud", HUD, "frames hud"),
    _pictures("cursors", CURSORS, "cursors gear/armour gear/weapons"),
    _pictures("logo", {"logo.webp": logo}, "logo"),
    _pictures("backdrop", {"backdrop.webp": backdrop}, "backdrop magic"),
    Recipe(
        "charts",
        partial(bake_charts, UI / "charts"),
        _sources("charts/*"),
        [UI / "charts" / f"{name}.webp" for name in CHARTS],
    ),
    Recipe(
        "item-icons",
        partial(bake_icons, ICONS / "items"),
        _sources("gear/* items motifs"),
        [ICONS / "items" / f"{name}.png" for name in ITEMS],
    ),
    Recipe("loot", partial(bake_loot, LOOT), _sources("gear/* items motifs"), [LOOT]),
    Recipe(
        "emblems",
        partial(bake_emblems, ICONS),
        _sources("bursts devices emblems/* gear/* magic motifs"),
        [ICONS / "skills" / file_name(skill) for skill in SKILLS]
        + [ICONS / "statuses" / file_name(status) for status in STATUSES],
    ),
    Recipe(
        "coast-effects",
        partial(bake_coast_effects, ASSETS),
        _sources("bursts coast_effects emblems/canvas magic"),
        [ASSETS / file for file in COAST_FILES],
    ),
    Recipe(
        "spell-effects",
        partial(bake_effects, SPELLS, EFFECTS),
        _sources("bursts devices effects gear/bows gear/weapons magic missiles motifs"),
        [SPELLS / f"{name}.json" for name in EFFECTS],
    ),
    Recipe(
        "mountain-effects",
        partial(bake_effects, SPELLS, mountain_effects.EFFECTS),
        _sources("bursts devices effects magic mountain_effects"),
        [SPELLS / f"{name}.json" for name in mountain_effects.EFFECTS],
    ),
    Recipe(
        "mountain-statuses",
        partial(mountain_statuses.bake_statuses, ICONS / "statuses"),
        _sources("emblems/canvas magic motifs mountain_statuses"),
        [ICONS / "statuses" / file_name(status) for status in mountain_statuses.STATUSES],
    ),
]
