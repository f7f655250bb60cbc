"""Random edits, to a saved run or a running one, strand nothing and lose nothing in silence."""

import os
import random
from typing import NamedTuple

import numpy as np
import pytest
from scipy import ndimage

from d2kit import (
    Bot,
    Experience,
    Faction,
    Inventory,
    Learn,
    Origin,
    Pickup,
    RaiseAttribute,
    Session,
    are_foes,
    current_level,
    digest,
    is_living,
)
from d2kit.arpg.skills.book import Skills
from d2kit.spatial.areas.exploration import explored
from d2kit.spatial.maps.exits import Exit, Start
from d2kit.spatial.maps.level import current_visit
from d2kit.testing import do
from tests.authoring import ROWS, Author
from tests.spatial import test_edits

SEEDS = range(int(os.environ.get("D2KIT_EDIT_SEEDS", "12")))
AREAS = ("field", "yard", "vaults")
ROUNDS = 3


def floor_cells(rows):
    return [(x, y) for y, row in enumerate(rows) for x, tile in enumerate(row) if tile == "."]


def build_walls(author, luck):
    area = luck.choice(["field", "yard"])
    floor = floor_cells(author.plans[area])
    author.draw(luck.choice("#~"), *luck.sample(floor, len(floor) // 3), area=area)


def cut_in_two(author, luck):
    column = luck.randrange(len(author.plans["field"][0]))
    author.draw("#", *(cell for cell in floor_cells(author.plans["field"]) if cell[0] == column))


def grow(author, luck):
    rows, left, top = author.plans["field"], luck.randrange(3), luck.randrange(3)
    added = [["."] * len(rows[0]) for _ in range(top + 1)]
    rows[:] = [["."] * left + row for row in added[1:] + rows + added[:1]]


def crop(author, luck):
    rows = author.plans["field"]
    start = max(row.index("@") for row in rows if "@" in row)
    width = max(start + 2, len(rows[0]) - luck.randint(1, 6))
    rows[:] = [row[:width] for row in rows]


def move_or_remove_object(author, luck):
    letter, rows = luck.choice("rstuS"), author.plans["field"]
    rows[:] = [["." if tile == letter else tile for tile in row] for row in rows]
    if luck.random() < 0.5 and floor_cells(rows):
        author.draw(letter, luck.choice(floor_cells(rows)))


def toggle_row(author, luck):
    name = luck.choice(["knife", "gem", "relic", "shout", "might", "hunt", "portal"])
    if not author.rows.pop(name, None):
        author.rows[name] = ROWS[name]


def change_hero(author, luck):
    inventory = f"(inventory :gold {luck.randrange(50)} :bag ({luck.randint(1, 4)} 1) :stash (2 2))"
    body = f"(body :radius {luck.choice([0.2, 0.28, 0.35])})"
    parts = [part for part in (inventory, "(experience)", body) if luck.random() < 0.7]
    author.rows["hero"] = (
        f"(defprefab hero (faction heroes) (movement) (health :max 99) {' '.join(parts)})"
    )


def change_dungeon(author, luck):
    pieces = luck.choice(["", "", ':set-pieces ("kit/shrine.tmx")'])
    size, style = luck.randint(28, 40), luck.choice(["rooms", "caves"])
    options = f":size ({size} {size}) :style {style} :room-size (5 7) {pieces}"
    author.rows["dungeon"] = ROWS["dungeon"].replace(":size (32 32) :room-size (5 7)", options)


def change_stairs(author, luck):
    above, below = luck.choices(["nil", "field", "yard"], k=2)
    author.rows["vaults"] = f"(defarea vaults :dungeon vaults :above {above} :below {below})"


EDITS = [
    build_walls,
    cut_in_two,
    grow,
    crop,
    move_or_remove_object,
    toggle_row,
    change_hero,
    change_dungeon,
    change_stairs,
]


class Seen(NamedTuple):
    """An area, as a player would remember it."""

    walls: np.ndarray
    explored: int
    loot: dict
    """Where each item lies, from the start."""
    has_foes: bool


def joined_ground(world):
    """By a flood of its own, over all the ground that is joined to a way in."""
    walkable = current_level(world).terrain.walkable.copy()
    for statue in test_edits.made_from(world, "statue"):
        x, y = (4 * int(coordinate) for coordinate in statue.position)
        walkable[y : y + 4, x : x + 4] = False
    labels, _ = ndimage.label(walkable)
    ways = [labels[cell_of(one.position)] for one in world.having(Start) + world.having(Exit)]
    return np.isin(labels, ways) & walkable


def cell_of(point):
    return int(4 * point.y), int(4 * point.x)


def look(author):
    world = author.world
    start = min(world.having(Start), key=lambda one: one.id).position
    origin = start if current_level(world).area.map else (0, 0)
    loot = {
        one[Pickup].item.id: tuple(np.round(np.subtract(one.position, origin), 3))
        for one in author.ground_items
    }
    has_foes = any(is_living(one) and are_foes(author.hero, one) for one in world.having(Faction))
    return Seen(current_level(world).terrain.walkable, explored(world).sum(), loot, has_foes)


def belongings(me):
    points, learned = me[Experience], me[Skills].learned if me.has(Skills) else {}
    return (
        me[Inventory].gold,
        sorted(held.item.id for held in me[Inventory].items),
        points.points,
        points.skill_points + sum(learned.values()),
        points.attribute_points + sum(points.attributes.values()),
    )


def play_a_while(author, luck):
    """Gives each area as it was left."""
    seen = {}
    for area in luck.sample(AREAS, 3):
        author.go(area)
        session = Session(author.world, Bot(careless=True))
        for _ in range(luck.randrange(120)):
            session.step()
        author.go(area)
        rows, columns = joined_ground(author.world).nonzero()
        for name in filter(author.rows.get, ("gem", "knife", "relic")):
            spot = luck.randrange(len(rows))
            author.hero.position = (columns[spot] + 0.5) / 4, (rows[spot] + 0.5) / 4
            do(author.world, f"({luck.choice(['drop', 'drop', 'give'])}-item {name})")
        do(author.world, "(give-gold 7) (give-points :skill 1 :attribute 1)")
        author.world.send(Learn(0, "shout"))
        author.world.send(RaiseAttribute(0, "might"))
        author.world.step()
        seen[area] = look(author)
    return seen


def assert_whole(author, before, was_cropped):
    world, now, told = author.world, look(author), " ".join(author.told)
    is_anew, ground = "made anew" in told, joined_ground(world)
    assert now.loot.keys() == before.loot.keys()
    assert now.loot == before.loot or is_anew or "walled in" in told
    for entity in (author.hero, *author.ground_items):
        assert ground[cell_of(entity.position)], f"{entity[Origin].prefab} is stranded"
    assert now.explored >= before.explored or is_anew or was_cropped
    assert current_level(world).area.map or is_anew or np.array_equal(now.walls, before.walls)
    assert now.has_foes or not before.has_foes or current_visit(world).cleared


@pytest.mark.parametrize("way", ["save", "reload"])
@pytest.mark.parametrize("seed", SEEDS)
def test_random_edits(tmp_path, way, seed):
    luck, author = random.Random(f"{way} {seed}"), Author(tmp_path / "game", way, seed)
    for _ in range(ROUNDS):
        seen, had = play_a_while(author, luck), belongings(author.hero)
        places = {held.item.id: held.place for held in author.hero[Inventory].items}
        edits = luck.sample(EDITS, 3)
        for edit in edits:
            edit(author, luck)
        author.apply()
        assert belongings(author.hero) == had
        assert author.told or places == {
            one.item.id: one.place for one in author.hero[Inventory].items
        }
        for area in reversed(seen):
            if area != current_level(author.world).area.name:
                author.told.clear()
                author.go(area)
            assert_whole(author, seen[area], crop in edits)
        settled = digest(author.world)
        author.apply()
        assert digest(author.world) == settled
