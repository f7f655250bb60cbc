"""A save and a recording each give back the very same world."""

from pathlib import Path
from tempfile import TemporaryDirectory

from d2kit import Bot, Game, Recorder, Recording, Session, digest, read_save, write_save

game = Game.load("demo")
session = Session(game.start(seed=7), Bot())
recorder = Recorder(game, session)
for _ in range(300):
    session.step()

with TemporaryDirectory() as folder:
    write_save(save := Path(folder, "save.json"), session)
    recorder.write(recording := Path(folder, "run.json"))
    loaded, replay = read_save(save, game), Recording(recording).play(game)

while not replay.is_over:
    replay.step()
assert digest(session.world) == digest(loaded.world) == digest(replay.world)
