"""Whatever is done to a game's files in play, it goes on, can be saved, and follows the repair."""

import json
import os
import random
import time

from d2kit import Session, digest
from d2kit.engine.saves.document import Capture, resume
from d2kit.testing import plan_as_tmx
from tests.editing import Running, meddle
from tests.engine.saves.runs import FIELD, write_tables

ROUNDS = int(os.environ.get("D2KIT_MEDDLINGS", 14))
FILES = {"game.sexp": '(defgame :scripts ("game.py"))', "game.py": "SPEED = 1\n"}


def play(running, luck):
    for _ in range(luck.randint(1, 8)):
        running.world.step(luck.randint(1, 9))
        time.sleep(0.015)
        running.live.poll(running.world)


def test_random_meddling(write_game, tmp_path):
    folder = write_tables(write_game, files=FILES)
    files = sorted(file for file in folder.rglob("*") if file.is_file())
    running = Running(folder)
    for seed in range(ROUNDS):
        luck = random.Random(seed)
        undo = meddle(luck.choice(files), luck, tmp_path)
        play(running, luck)
        saved = json.loads(json.dumps(Capture(Session(running.world)).document()))
        assert digest(resume(running.live.game, saved, "save").world) == digest(running.world)
        undo()
        plan = FIELD.replace(".\n", "." * (2 + seed) + "\n")
        (folder / "assets/maps/field.tmx").write_text(plan_as_tmx(plan, {"r": "rat"}))
        running.until(lambda wide=17 + seed: columns(running) == wide and not running.live.errors)
        assert len(running.rats) == 4
    running.live.close()


def columns(running):
    return running.world.content.map("maps/field.tmx").projection.columns
