import json
import os
import random
import subprocess
import sys
from pathlib import Path

import pytest

from d2kit import (
    ContentError,
    Experience,
    Game,
    Health,
    Inventory,
    Origin,
    current_level,
    digest,
    hero,
    travel,
)
from d2kit.arpg.hero.controls import Hotbar
from d2kit.arpg.projectiles.projectiles import Projectile
from d2kit.engine.saves.document import Capture, UnusableSaveError, resume
from d2kit.engine.saves.files import read_save, write_save
from tests.engine.saves.runs import FIELD, HERO, ROWS, write_tables

FORMAT_1 = Path(__file__).with_name("format-1.json")
MUTATIONS = int(os.environ.get("D2KIT_MUTATIONS", 150))


def prefabs(world):
    return sorted(entity[Origin].prefab for entity in world.having(Origin))


def reopened(run, game=None):
    """The run as saved before an edit to its game, and played on for a while after it."""
    document = json.loads(json.dumps(Capture(run.session).document()))
    session = resume(game or Game.load(run.folder), document, "save.json")
    session.world.step(60)
    Capture(session).document()
    return session


def without(*names):
    return {name: row for name, row in ROWS.items() if name not in names}


def test_another_process_plays_on_to_the_same_digest(run, tmp_path):
    assert run.session.world.having(Projectile)
    write_save(tmp_path / "save.json", run.session)
    run.session.world.step(200)
    command = ["simulate", run.folder, "--load", tmp_path / "save.json", "--ticks", "200", "--json"]
    printed = subprocess.check_output([sys.executable, "-m", "d2kit", *command])
    assert json.loads(printed)["digest"] == digest(run.session.world)


def test_a_capture_is_not_changed_by_later_play(run):
    capture, before = Capture(run.session), Capture(run.session).document()
    travel(run.session.world, "cellar")
    run.session.world.step(200)
    assert capture.document() == before


def test_format_1_still_loads(run):
    session = read_save(FORMAT_1, run.game)
    world = session.world
    assert (world.tick, current_level(world).area.name) == (50, "field")
    assert prefabs(world) == ["bat", "dart", "hero", "rat", "rat", "rat", "rat", "start"]
    assert [held.item.base for held in hero(world)[Inventory].items] == ["tonic", "knife"]
    travel(world, "cellar")
    world.step(60)
    assert prefabs(world) == ["hero", "rat", "start"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_hand_edit_is_honoured_however_it_is_saved(run, tmp_path, encoding):
    document = Capture(run.session).document()
    document["world"]["entities"][0]["has"]["inventory"]["gold"] = 999
    text = json.dumps(document, indent=4).replace("\n", "\r\n")
    (tmp_path / "save.json").write_text(text, encoding=encoding)
    assert hero(read_save(tmp_path / "save.json", run.game).world)[Inventory].gold == 999


@pytest.mark.parametrize(
    ("component", "field", "value", "message"),
    [
        ("body", "radius", 1e9, "from 0.05 to 8"),
        ("movement", "push-x", 1e14, "from -100000 to 100000"),
        ("movement", "target", "99999.1", "never been an entity"),
    ],
)
def test_an_impossible_value_is_named(run, component, field, value, message):
    document = Capture(run.session).document()
    document["world"]["entities"][0]["has"][component][field] = value
    with pytest.raises(ContentError, match=f"f: entity 0.1: {component}.{field}: .*{message}"):
        resume(run.game, document, "f")


def test_damage_in_another_area_is_found_before_the_hero_goes_there(run):
    document = Capture(run.session).document()
    del next(one for one in document["world"]["entities"] if "suspended" in one)["has"]["position"]
    with pytest.raises(ContentError, match="has no position"):
        resume(run.game, document, "f")


def test_a_syntax_error_gives_its_line(run, tmp_path):
    write_save(file := tmp_path / "save.json", run.session)
    file.write_text(file.read_text().replace('"format": 2,', '"format": 2'))
    with pytest.raises(ContentError, match=r"save.json:3:2: this is not valid JSON"):
        read_save(file, run.game)


@pytest.mark.parametrize("data", [b"", b"[]", b"{}", b"\xff\x00\x01", b"[" * 10**5, b"9" * 10**4])
def test_what_is_no_save_is_refused(run, tmp_path, data):
    (file := tmp_path / "save.json").write_bytes(data)
    with pytest.raises(ContentError, match=r"save\.json"):
        read_save(file, run.game)


def test_saves_of_newer_versions_and_other_games_are_told_from_damage(run, demo):
    document = Capture(run.session).document()
    with pytest.raises(UnusableSaveError, match="newer"):
        resume(run.game, document | {"format": 3}, "f")
    with pytest.raises(UnusableSaveError, match="another game"):
        resume(demo, document, "f")


def test_edited_and_reordered_tables_take_effect(run, write_game):
    rows = dict(reversed(ROWS.items())) | {"rat": ROWS["rat"].replace("90)", "200) (mana)")}
    write_tables(write_game, rows)
    session = reopened(run)
    rats = [one for one in session.world.having(Health) if one[Origin].prefab == "rat"]
    assert [(rat[Health].max, rat[Health].wounds > 0) for rat in rats] == [(200, True)] * 4
    assert not session.notes


def test_entities_of_a_removed_prefab_go(run, write_game):
    write_tables(write_game, without("bat", "status"))
    session = reopened(run)
    assert "bat" not in prefabs(session.world)
    assert "bat" in session.notes[0]


def test_what_a_map_placed_returns_with_its_prefab(run, write_game):
    write_tables(write_game, without("rat"))
    session = reopened(run)
    write_tables(write_game)
    world = reopened(run._replace(session=session)).world
    travel(world, "cellar")
    world.step()
    assert prefabs(world).count("rat") == 1


def test_a_hero_whose_prefab_is_gone_becomes_the_usual_one(run, write_game):
    config = {"game.sexp": "(defgame :hero knight)"}
    write_tables(write_game, hero=HERO.replace("prefab hero", "prefab knight"), files=config)
    me = hero(reopened(run).world)
    assert (me[Origin].prefab, len(me[Inventory].items)) == ("knight", 2)


def test_a_removed_item_is_kept_aside_and_comes_back(run, write_game):
    write_tables(write_game, without("knife"), hero=HERO.replace(" knife", ""))
    session = reopened(run)
    assert [held.item.base for held in hero(session.world)[Inventory].at("aside")] == ["knife"]
    assert "knife" in " ".join(session.notes).lower()
    restored = reopened(run._replace(session=session), run.game)
    assert [held.item.base for held in hero(restored.world)[Inventory].at("bag")] == ["knife"]


def test_a_removed_skill_gives_its_points_back(run, write_game):
    me = hero(run.session.world)
    assert "shout" in me[Hotbar].skills
    write_tables(write_game, without("shout"))
    again = hero(reopened(run).world)
    assert again[Experience].skill_points == me[Experience].skill_points + 1
    assert "shout" not in again[Hotbar].skills


@pytest.mark.parametrize(("lost", "left"), [("field", "cellar"), ("cellar", "field")])
def test_a_removed_area_goes_with_all_in_it(run, lost, left):
    table = run.folder / "tables/base.sexp"
    table.write_text(table.read_text().replace(f'(defarea {lost} :map "maps/{lost}.tmx")', ""))
    session = reopened(run)
    assert current_level(session.world).area.name == left
    assert prefabs(session.world).count("rat") == {"cellar": 1, "field": 4}[left]
    assert len(session.world.entities) == len(prefabs(session.world))
    assert lost in session.notes[0]


@pytest.mark.parametrize(
    "plan",
    [FIELD.replace(".@.", "##@").replace("rr", ".r"), "..\n@."],
    ids=["walled in", "shrunk"],
)
def test_nobody_is_left_in_a_wall_of_an_edited_map(run, write_game, plan):
    write_tables(write_game, plan=plan)
    world = reopened(run).world
    for entity in world.having(Health):
        assert current_level(world).can_walk_straight(entity.position, entity.position, 0.2)


def test_a_run_on_a_lone_map_can_be_resumed(run, tmp_path):
    for name in ("field.tmx", "tiles.png"):
        (tmp_path / name).write_bytes((run.folder / "assets/maps" / name).read_bytes())
    run.session.world = run.game.start(map=tmp_path / "field.tmx")
    assert not reopened(run).notes


ODD_VALUES = [
    *(
        None,
        True,
        "",
        "x",
        "0.1",
        "3.1",
        "99999.1",
        "field",
        "(heal 1)",
        "\ud800",
        [],
        {},
        [0],
        [[]],
    ),
    *(0, 1, 2, 3, -1, 0.5, -40.5, 5000, 10**9, -(10**9), 2**62, 10**30, 1e300, float("nan")),
]


def spots(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from spots(value[key])


def mutate(document, luck):
    for _ in range(luck.randint(1, 3)):
        every = list(spots(document))
        (holder, key), (other, other_key) = luck.choice(every), luck.choice(every)
        borrowed = json.loads(json.dumps(other[other_key]))
        if luck.random() < 0.15:
            del holder[key]
        else:
            holder[key] = json.loads(json.dumps(luck.choice([*ODD_VALUES, *[borrowed] * 4])))


def test_any_mutation_plays_or_gives_a_clear_error(run):
    text, played = json.dumps(Capture(run.session).document()), 0
    for seed in range(MUTATIONS):
        mutate(document := json.loads(text), random.Random(seed))
        try:
            session = resume(run.game, document, "save.json")
            travel(session.world, "cellar")
            for _ in range(10):
                session.step()
            session.summary()
            played += 1
        except ContentError as error:
            assert str(error).startswith("save.json: ")
    assert MUTATIONS / 20 < played < MUTATIONS
