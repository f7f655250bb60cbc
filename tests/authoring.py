"""A game that is edited while a run of it is saved, or is running."""

import json
import re
import shutil

from d2kit import Game, Notice, Pickup, Session, hero, travel
from d2kit.engine.reload import reload_game
from d2kit.engine.saves.document import Capture, resume
from d2kit.testing import plan_files
from tests.dungeon_files import write_palette
from tests.tiled_files import Folder

ROWS = {
    "hero": """(defprefab hero (faction heroes) (movement :speed 4) (health :max 500) (experience)
               (inventory :gold 5 :bag (4 2)) (stats :damage-min 30 :damage-max 30))""",
    "field": '(defarea field :map "maps/field.tmx" :on-cleared (count field-cleared))',
    "yard": '(defarea yard :map "maps/yard.tmx" :safe t)',
    "vaults": "(defarea vaults :dungeon vaults :above field)",
    "dungeon": """(defdungeon vaults :palette "kit/palette.tmx" :size (32 32) :room-size (5 7)
                  :doors (door door) :keys (iron) :packs (:members (ghoul) :size (1 1)))""",
    "rat": "(defprefab rat (faction monsters) (movement) (health :max 20) (brain (retreat)))",
    "ghoul": "(defprefab ghoul (faction monsters) (body) (health :max 20))",
    "door": "(defprefab door (obstacle :width 1 :depth 1) (usable (open) :once t))",
    "statue": "(defprefab statue (obstacle :width 1 :depth 1))",
    "portal": "(defprefab portal (usable (enter-portal)))",
    "knife": "(defitem knife :kind weapon :size (1 2))",
    "gem": "(defitem gem)",
    "relic": "(defitem relic :quest t)",
    "shout": '(defskill shout :aim self :tree "Voice" :effects (heal 1))',
    "might": "(defstat might :attribute t)",
    "hunt": '(defquest hunt :label "Hunt" :starts (all) :objective (kill ghoul 99))',
}
FIELD = """
    ..............
    .@............
    ..........r...
    ..............
    ...s..........
    ..............
"""
YARD = """
    ......
    .@....
    ......
"""
LEGEND = {
    **dict.fromkeys("rstu", "rat"),
    "S": "statue",
    "k": ("key", {"key.name": "iron"}),
    "D": ("door", {"usable.key": "iron"}),
}


def tiles_of(plan):
    return [list(row) for row in plan.split()]


class Author:
    """Edit `rows`, `plans`, `legend` or the files, and then `apply`."""

    def __init__(self, folder, way, seed=0, field=FIELD, **rows):
        self.folder, self.way, self.told = folder, way, []
        self.rows, self.legend = ROWS | rows, dict(LEGEND)
        self.plans = {"field": tiles_of(field), "yard": tiles_of(YARD)}
        for name in ("tables", "assets/maps", "assets/kit"):
            (folder / name).mkdir(parents=True)
        write_palette(Folder(folder / "assets/kit"))
        self._write()
        self.game = Game.load(folder)
        self._follow(self.game.start(seed))
        self.world.step()

    @property
    def hero(self):
        return hero(self.world)

    @property
    def ground_items(self):
        return [one for one in self.world.having(Pickup) if one[Pickup].item]

    def draw(self, letter, *cells, area="field"):
        for x, y in cells:
            self.plans[area][y][x] = letter

    def replace(self, row, old, new):
        assert old in self.rows[row]
        self.rows[row] = self.rows[row].replace(old, new)

    def edit_file(self, path, old, new):
        text = (file := self.folder / "assets" / path).read_text()
        assert old in text
        file.write_text(text.replace(old, new))

    def go(self, area):
        travel(self.world, area)
        self.world.step()

    def apply(self):
        """`told` then holds all that the player has been told since."""
        document = json.loads(json.dumps(Capture(Session(self.world)).document()))
        self._write()
        self.told.clear()
        if self.way == "reload":
            changed = [str(file) for file in self.folder.rglob("*.*")]
            self.game = reload_game(self.game, changed, self.world)
        else:
            self.game = Game.load(self.folder)
            session = resume(self.game, document, "save.json")
            self.told += session.notes
            self._follow(session.world)

    def _follow(self, world):
        self.world = world
        world.subscribe(Notice, lambda notice: self.told.append(notice.text))

    def _write(self):
        (self.folder / "tables/all.sexp").write_text("\n".join(self.rows.values()))
        shutil.rmtree(maps := self.folder / "assets/maps")
        maps.mkdir()
        legend = {letter: self._named(letter) for letter in "@" + "".join(self.legend)}
        for area, rows in self.plans.items():
            plan = "\n".join(map("".join, rows))
            for name, data in plan_files(f"{area}.tmx", plan, legend).items():
                if name.endswith(".tmx"):  # As in Tiled, an object keeps its id wherever it goes.
                    data = re.sub(rb'id="\d+" name="n(\d+)"', rb'id="\1"', data)
                (maps / name).write_bytes(data)

    def _named(self, letter):
        entry = self.legend.get(letter, "start")
        prefab, properties = (entry, {}) if isinstance(entry, str) else entry
        return prefab, properties, f"n{ord(letter)}"
