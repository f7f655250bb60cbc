import json

import pytest

from tests.commands import answer, command

SHEET = """
(deftable grid-sheets (file sheet) ("maps/tiles.png" ((16 32) ((idle 0 1) (walk 1 2)))))
"""
PLAN = """
    @..g.#.c.
    .....#...
    ..w..####
"""


def mistakes(folder, *options):
    result = command("check", folder, "--json", *options)
    assert result.exit_code == 1
    assert all(one["message"] in result.stderr for one in json.loads(result.stdout))
    return json.loads(result.stdout)


def test_a_sound_game_passes(write_game):
    folder = write_game()
    assert answer("check", folder) == []
    assert command("check", folder).stdout == "No mistakes found.\n"


def test_one_pass_finds_mistakes_in_tables_sprites_and_maps(write_game):
    tables = f"""{SHEET}
        (defprefab goblin (sprite "maps/tiles.png" :layers (hat)) (movement :speed -1))
        (defprefab mute (sprite "maps/tiles.png") (health) (brain (attack)))
        (defprefab chest (usable))
        (defitem cap :icon "Maps/Tile.png")
    """
    legend = {"g": "gobblin", "c": "chest", "w": ("mute", {"invulnerabel": "t"})}
    found = [
        (one["file"], one["line"], one["part"], one["message"])
        for one in mistakes(write_game(tables, PLAN, legend))
    ]
    expected = [
        ("field.tmx", "object 4", "did you mean 'goblin'"),
        ("field.tmx", "object 8", "cannot reach this chest"),
        ("field.tmx", "object 21", "did you mean 'invulnerable'"),
        ("test.sexp", 4, "unknown layer 'hat'"),
        ("test.sexp", 4, "out of range"),
        ("test.sexp", 5, "no 'death' animation"),
        ("test.sexp", 5, "no 'attack' animation"),
        ("test.sexp", 7, "tiles.png"),
    ]
    assert len(found) == len(expected)
    for (file, line, part, message), (name, where, words) in zip(found, expected, strict=True):
        assert file.endswith(name) and words in message
        assert where == line or part.endswith(str(where))


def test_a_spawn_inside_a_wall_is_found(write_game):
    folder = write_game("(defprefab rat (movement))", "@.r#", {"r": "rat"})
    tmx = folder / "assets/maps/field.tmx"
    tmx.write_text(tmx.read_text().replace('x="80.0"', 'x="112"'))
    (only,) = mistakes(folder)
    assert "object 3" in only["part"] and "inside a wall" in only["message"]


def test_what_lies_behind_a_door_or_a_barrel_can_be_reached_but_not_behind_a_statue(write_game):
    tables = """
        (defprefab statue (obstacle :width 1 :depth 1)) (defprefab chest (usable))
        (defprefab door :extends statue (usable (open))) (defprefab barrel :extends statue (health))
    """
    legend = {"d": "door", "b": "barrel", "s": "statue", "c": "chest"}
    (only,) = mistakes(write_game(tables, "@.d.b.c.s..c", legend))
    assert "object 12" in only["part"]


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"tables/more.sexp": "(defprefab"}, "never closed"),
        ({"game.sexp": "(defgame :heor a)"}, "did you mean 'hero'"),
        ({"game.sexp": "(defgame :hero heroine)"}, "no hero to play"),
        ({"game.sexp": '(defgame :scripts ("g.py"))', "g.py": "import nothing"}, "No module named"),
        ({"assets/maps/field.tmx": "<map"}, ""),
        ({"assets/maps/tiles.png": "not a picture"}, "picture"),
    ],
)
def test_a_file_that_cannot_be_read_is_one_mistake(write_game, files, words):
    (only,) = mistakes(write_game(files=files))
    assert only["file"].endswith(list(files)[-1]) and words in only["message"]
