"""A save of format 1 holds only seeds, so the generator and the demo's recipes must stay true."""

import gzip
import hashlib
from pathlib import Path

from d2kit import Game, Pickup, Placed, current_level, read_save, travel, write_save

AS_RELEASED = {
    "catacombs": ("3bcc59d23037", 199),
    "caves": ("f346699c9473", 151),
    "depths": ("ae8c346798e8", 175),
}
NEW_RECIPES = "".join(f"(defdungeon {name} :size (50 60))" for name in AS_RELEASED)


def walls_and_objects(world):
    found = {}
    for area in AS_RELEASED:
        travel(world, area)
        world.step()
        walls = hashlib.sha256(current_level(world).terrain.walkable.tobytes()).hexdigest()[:12]
        found[area] = walls, len(world.having(Placed))
    return found


def unpacked(folder):
    packed = Path(__file__).with_name("format-1.json.gz").read_bytes()
    (folder / "old.json").write_bytes(gzip.decompress(packed))
    return folder / "old.json"


def with_new_recipes(folder):
    (folder / "mod/tables").mkdir(parents=True)
    (folder / "mod/tables/dungeons.sexp").write_text(NEW_RECIPES)
    return Game.load("demo", mods=[folder / "mod"])


def test_it_opens_with_the_same_walls_and_keeps_them_from_then_on(demo, tmp_path):
    session = read_save(unpacked(tmp_path), demo)
    write_save(tmp_path / "new.json", session)
    again = read_save(tmp_path / "new.json", with_new_recipes(tmp_path))
    assert (walls_and_objects(again.world), session.notes, again.notes) == (AS_RELEASED, [], [])


def test_under_other_recipes_its_loot_is_kept_within_reach_and_the_player_is_told(tmp_path):
    session = read_save(unpacked(tmp_path), with_new_recipes(tmp_path))
    (loot,) = session.world.having(Pickup)
    assert current_level(session.world).can_walk_straight(loot.position, loot.position, 0.1)
    assert "made anew" in session.notes[0]
