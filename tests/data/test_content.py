import random
import re
import shutil
import tracemalloc
import zipfile
from dataclasses import dataclass
from typing import Annotated

import pytest

from d2kit import (
    Chance,
    Config,
    D2KitError,
    Game,
    Health,
    Movement,
    Name,
    Plugin,
    Roll,
    hero,
    setting,
    stats,
)
from d2kit.core.schema import Range
from d2kit.engine.game import demo_folder
from d2kit.errors import BrokenContentError, ContentError

herbs = Plugin("herbs")


@herbs.table("herbs", key=("name", "season"), form="defherb")
@dataclass(frozen=True)
class Herb:
    name: Name = setting("")
    season: Name = setting("")
    potency: Chance = setting("", 0.5)
    doses: Roll = setting("", Roll(1))
    uses: tuple[Name, ...] = setting("", ())


HERBS = """
(deftable herbs
  (name season potency uses :index (name season))
  (rue :summer 0.9 (:fever :cough))
  (rue :winter _ :fever))
(defherb sage summer :doses (2 4 :per-rank 1))
"""


def mistakes_in(make_game, tables):
    with pytest.raises(D2KitError) as caught:
        make_game(tables, plugins=[herbs])
    return str(caught.value).splitlines()


def test_rows_are_typed_defaulted_and_indexed(make_game):
    table = make_game(HERBS, plugins=[herbs]).content.table(Herb)
    assert table["rue", "summer"] == Herb("rue", "summer", 0.9, Roll(1), ("fever", "cough"))
    assert table["rue", "winter"] == Herb("rue", "winter", 0.5, Roll(1), ("fever",))
    assert table["sage", "summer"].doses.bounds(rank=3) == (4, 6)
    assert [row.name for row in table.where(season="summer")] == ["rue", "sage"]


def test_a_table_that_nobody_declared_is_still_there(make_game):
    table = make_game("(deftable rumours (who told-by :index who) (smith (elder)))").content.tables[
        "rumours"
    ]
    assert table["smith"].told_by == ("elder",)


def test_prefabs_extend_field_by_field_in_any_order(make_game):
    world = make_game("""
        (defprefab ogre :extends (brute quick) :without faction (stats :armor 7))
        (defprefab brute (health :max 50 :armor-class hide) (faction monsters) (stats :accuracy 5))
        (defprefab quick (movement :speed 9) (health :max 60))
    """).start()
    ogre = world.spawn("ogre", (5, 5), overrides="(movement :turn-speed 10)")
    assert (ogre[Health].max, ogre[Health].armor_class) == (60, "hide")
    assert (ogre[Movement].speed, ogre[Movement].turn_speed) == (9, 10)
    assert (stats(world, ogre)["armor"], stats(world, ogre)["accuracy"]) == (7, 5)
    assert "faction" not in world.content.prefabs["ogre"].components


@pytest.mark.parametrize(
    ("tables", "message"),
    [
        ("(defprefab a (helth))", "1:15: unknown component 'helth'; did you mean 'health'?"),
        ("(defprefab a (health :mx 1))", "1:22: health: unknown option 'mx'; did you mean 'max'?"),
        ("(defprefab a (health :max many))", "1:27: expected a number, but found the name many"),
        ("(defprefab a (body :radius 99))", "1:28: 99 is out of range; it must be from 0.05 to 8"),
        ("(defprefab a (health :max))", "1:22: :max needs a value after it"),
        ("(defprefab a (faction monstres))", "did you mean 'monsters'?"),
        ("(defprefab a (faction))", "1:1: faction needs a value for :name"),
        ('(defprefab a (sprite "no.png"))', "1:22: "),
        ("(defprefab a :extends b) (defprefab b :extends a)", "b extends a extends b"),
        ("(defprefab a (brain (atack)))", "unknown behaviour 'atack'; did you mean 'attack'?"),
        ("(defskill a :effects (heal))", "heal needs a value for :amount"),
        ("(defskill a :mana (9 2))", "lower end first"),
        ("(deftable herb (name))", "did you mean 'herbs'?"),
        ("(deftable herbs (name))", "needs the column 'season'"),
        ("(defprefb a)", "did you mean 'defprefab'?"),
        ("(defstat armor :from ((armor 1)))", "armor comes from armor"),
        ("(defarea void)", "either a :map or a :dungeon"),
    ],
)
def test_one_mistake_gives_one_message(make_game, tables, message):
    (only,) = mistakes_in(make_game, tables)
    assert only.startswith("tables/test.sexp:1:")
    assert message in only


def test_one_pass_finds_every_mistake_and_no_echoes(make_game):
    found = mistakes_in(
        make_game,
        "(defskill zap :mana x)\n(defprefab a (skills :zap 1) (bdy) (health :max 0))\n"
        "(defherb b c :potency 2)",
    )
    assert [line.split(":")[1] for line in found] == ["1", "2", "2", "3"]


def write_mod(folder, tables, **files):
    (folder / "tables").mkdir(parents=True)
    (folder / "tables/mod.sexp").write_text(tables)
    for name, text in files.items():
        (folder / f"{name}.py").write_text(text)
    return folder


def test_mods_add_change_and_remove_single_rows(write_game, tmp_path):
    first = write_mod(
        tmp_path / "first",
        "(defprefab imp) (defprefab hero (health :max 7)) (remove herbs (sage summer))"
        "(deftable herbs (name season potency) (rue summer 0.1))",
    )
    with zipfile.ZipFile(tmp_path / "second.zip", "w") as archive:
        archive.writestr("second/Tables/Mod.sexp", "(defprefab ogre) (remove herbs (sage summer))")
    game = Game.load(write_game(HERBS), mods=[first, tmp_path / "second.zip"], plugins=[herbs])
    assert {"imp", "ogre"} <= game.content.prefabs.keys()
    assert list(game.content.table(Herb).rows) == [("rue", "summer"), ("rue", "winter")]
    rue, player = game.content.table(Herb)["rue", "summer"], hero(game.start())
    assert (rue.potency, rue.uses) == (0.1, ("fever", "cough"))
    assert (player[Health].max, player[Movement].speed) == (7, 4)


def test_a_mods_python_runs_only_when_trusted(write_game, tmp_path, caplog):
    proof = tmp_path / "ran"
    mod = write_mod(tmp_path / "sly", "", mod=f"open({str(proof)!r}, 'w').close()")
    (mod / "game.sexp").write_text('(defgame :scripts ("mod.py"))')
    Game.load(write_game(), mods=[mod], trusted_mods=["other"])
    assert not proof.exists()
    assert "--trust sly" in caplog.text
    Game.load(write_game(), mods=[mod], trusted_mods=["sly"])
    assert proof.exists()


def test_a_game_cannot_name_a_mod_outside_itself(write_game, tmp_path):
    write_mod(tmp_path / "outside", "")
    with pytest.raises(D2KitError, match="outside the game"):
        Game.load(write_game(files={"game.sexp": '(defgame :mods ("../outside"))'}))


def test_a_zipped_game_runs_with_its_python(write_game, tmp_path):
    script = (
        "from d2kit import Plugin\nfrom .sums import TWO\n"
        "game = Plugin()\ngame.effect('x')(lambda c: TWO)"
    )
    files = {"game.sexp": '(defgame :scripts ("main.py"))', "main.py": script, "sums.py": "TWO = 2"}
    folder = write_game("(defskill a :effects (x))", files=files)
    packed = shutil.make_archive(tmp_path / "packed", "zip", tmp_path, folder.name)
    game = Game.load(packed, trusted_mods=["packed"])
    assert game.content.tables["skills"]["a"].effects[0](None) == 2


def test_configuration_comes_from_the_game_a_path_or_code(write_game, tmp_path):
    folder = write_game(files={"game.sexp": '(defgame :title "Own" :finder astar)'})
    (tmp_path / "other.sexp").write_text('(defgame :title "Other")')
    assert (Game.load(folder).config.title, Game.load(folder).config.finder) == ("Own", "astar")
    assert Game.load(folder, config=tmp_path / "other.sexp").config.title == "Other"
    assert Game.load(folder, config=Config(title="Code")).config.title == "Code"


def test_mutated_demo_tables_load_or_are_refused_clearly(tmp_path):
    rng, refused = random.Random(3), 0
    texts = [file.read_text() for file in sorted((demo_folder() / "tables").glob("*.sexp"))]
    forms = [form for text in texts for form in re.findall(r"^\(def.*?\)\n\n", text, re.M | re.S)]
    mod = write_mod(tmp_path / "mod", "")
    swaps = ["()", "nil", "-1", "0", "1e9", '""', ":if", "x", "(x)", "((1))", "(1 2 3)", "_", ""]
    for _ in range(12):
        mutated = [
            re.sub(
                r"[^\s()\"]+",
                lambda word: rng.choice(swaps) if rng.random() < 0.05 else word[0],
                re.sub(";.*", "", form),
            )
            for form in rng.sample(forms, 120)
        ]
        (mod / "tables/mod.sexp").write_text("".join(mutated))
        try:
            Game.load("demo", mods=[mod])
        except D2KitError as error:
            refused += 1
            assert all(re.search(r"\.sexp:\d+:\d+: ", line) for line in str(error).splitlines())
    assert refused


def test_the_files_that_tables_name_are_listed_by_kind(make_game):
    content = make_game(plans={"cellar": "@."}).content
    assert content.mentioned("map") == ["maps/cellar.tmx", "maps/field.tmx"]


def test_a_range_bounds_both_ends_of_a_roll(demo):
    hint = Annotated[Roll, Range(0, 10)]
    assert demo.content.read(hint, "(0 10)") == Roll(0, 10)
    for text in ("11", "(-1 3)", "(3 11)"):
        with pytest.raises(ContentError, match="must be from 0 to 10"):
            demo.content.read(hint, text)


def test_a_great_many_unknown_names_are_cut_short_and_still_matched(make_game):
    items = "".join(f"(defitem thing-{n})" for n in range(1000))
    users = "".join(
        f"(defprefab m-{n} (inventory :starts-with hing-{n}))" for n in range(700, 1000)
    )
    with pytest.raises(BrokenContentError) as raised:
        make_game(items + users)
    first, *_, last = errors = raised.value.errors
    assert (len(errors), first.message[-13:]) == (101, " 'thing-700'?")
    assert "there are more" in last.message


def test_a_chain_of_prefabs_takes_memory_in_proportion(write_game):
    def peak(links):
        chain = "".join(f"(defprefab p{n + 1} :extends p{n})" for n in range(links))
        folder = write_game("(defprefab p0 (health))" + chain)
        tracemalloc.start()
        assert len(Game.load(folder).content.kin_of("p0")) == links + 1
        _, most = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return most

    assert peak(2000) < 5 * peak(500)
