"""A reload that reuses what it read before gives just what a fresh load gives."""

import os
import random

from d2kit.data.values import calls_in
from d2kit.engine.game import GameSource

ROUNDS = int(os.environ.get("D2KIT_MUTATIONS", 50))
TABLES = """
(deftable items (name (value 3) on-use)
  (tonic 5 (heal 20))  ; a remark
  (bomb _
    (damage 4))
  (stone))
(deftable notes (text) ("a") ("a") ("b"))
(defitem salve
  :on-use (heal 1))
(defitem
  charm :value 2)
(defprefab rat (health :max 5)
  (brain (attack)))
(defprefab king :extends rat (inventory :starts-with (tonic charm)))
"""
SLIPS = ["", "\n", "  ", "(", ")", '"', ";", "x", "7", "#|", "|#"]


def edited(text, luck):
    lines = text.splitlines(keepends=True)
    line, other = luck.randrange(len(lines)), luck.randrange(len(lines))
    at = luck.randrange(len(lines[line]))
    lines[line] = luck.choice(
        [
            lines[line][:at] + luck.choice(SLIPS) + lines[line][at + luck.randint(0, 1) :],
            "\n " + lines[line],
            lines[other] + lines[line],
        ]
    )
    return "".join(lines)


def summary(game, loader):
    content = game.content
    rows = {name: content.tables[name].rows for name in {"items", "notes"} & content.tables.keys()}
    return (
        list(map(str, loader.mistakes)),
        rows,
        content.prefabs,
        [(call, call.node.place) for call in calls_in((rows, content.prefabs))],
        [(mention.value, mention.node.place) for mention in content.mentions],
    )


def test_random_edits(write_game):
    folder = write_game(TABLES)
    source, luck, text, refused = GameSource.of(folder), random.Random(1), TABLES, 0
    game = source.load()
    for _ in range(ROUNDS):
        text = luck.choice([TABLES, edited(TABLES, luck), edited(text, luck)])
        (folder / "tables/test.sexp").write_text(text)
        reloaded = summary(*source.read(game))
        assert reloaded == summary(*source.read()), text
        refused += bool(reloaded[0])
    assert ROUNDS / 10 < refused < ROUNDS
