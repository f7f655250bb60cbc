from d2kit import Interact, Origin, digest, hero
from d2kit.arpg.meetings.meetings import Meeting
from d2kit.engine.reload import reload_game
from d2kit.engine.saves.files import read_save, write_save
from d2kit.engine.session import Session
from tests.helpers import run_until

ITEMS = """
(defitem sword :label "Sword" :kind weapon :value 100 :size (1 3) :modifiers (damage-max 5))
(defitem potion :value 20 :weight 0 :on-use (heal 50))
(defitem relic :label "Relic" :value 500 :weight 0 :quest t)
"""


def send(world, command):
    world.send(command)
    world.step()


def find(world, prefab):
    return next(one for one in world.having() if one[Origin].prefab == prefab)


def meet(world, prefab):
    """Walk up to something, as a player would, until a meeting begins."""
    send(world, Interact(0, find(world, prefab)))
    run_until(world, lambda: hero(world).has(Meeting))


def edit(game, world, old, new, file="test.sexp"):
    """Change a table while the world runs, and give the reloaded game."""
    path = game.source.folder / "tables" / file
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))
    return reload_game(game, [f"tables/{file}"], world)


def saved_and_loaded(game, world, folder):
    write_save(folder / "save.json", Session(world, None))
    loaded = read_save(folder / "save.json", game).world
    assert digest(loaded) == digest(world)
    return loaded
