"""A mod is a folder that holds only what it changes."""

from pathlib import Path
from tempfile import TemporaryDirectory

from d2kit import Game, Health, hero

with TemporaryDirectory() as folder:
    tables = Path(folder, "tables")
    tables.mkdir()
    (tables / "tough.sexp").write_text("(defprefab skeleton (health :max 500))", encoding="utf-8")

    world = Game.load("demo", mods=[folder]).start()
    assert world.spawn("skeleton", hero(world).position)[Health].max == 500
