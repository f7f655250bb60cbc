"""Finding where a value is written, and writing a new one there."""

import codecs
import shutil
from pathlib import Path

import pytest

from d2kit import D2KitError, Game, Health, Origin
from d2kit.data.decode import record_fields
from d2kit.data.definitions import (
    Address,
    Setting,
    component_definitions,
    row_definitions,
    rules_definitions,
)
from d2kit.engine import write_back as writing
from d2kit.engine.reload import reload_game
from d2kit.engine.write_back import write_back
from d2kit.spatial.maps.object_definitions import object_definition

TABLES = """;;; Vermin, größer als Mäuse.
(defprefab vermin (faction monsters) (health :max 5) (stats :armor 1))  ; the base

(defprefab rat :extends vermin
  (movement 2)  ; quick
  (brain (attack)  ; first
         #| never flees |# (wander)))

(deftable items
  (name  (value 7)  label)
  (bone  1)  ; cheap
  (skull _          "Skull"))
(defrules combat :stagger 0.1)
"""
FILE = "tables/test.sexp"


def setting_of(game, path):
    """`prefab component field [key]`, `table row field`, or `rules field`."""
    content, (owner, name, *rest) = game.content, path.split()
    if owner in content.prefabs:
        fields = content.plugins.components[name].fields.values()
        field = next(one for one in fields if one.key == rest[0])
        return Setting(Address(field, name, *rest[1:]), component_definitions(content, owner, name))
    if rest:
        kind, found = content.plugins.tables[owner].row, row_definitions(content, owner, name)
    else:
        kind, found = content.plugins.rule_sets[owner], rules_definitions(content, owner)
    key = rest[0] if rest else name
    return Setting(Address(next(one for one in record_fields(kind) if one.key == key)), found)


def write(game, path, text, choice=0):
    setting = setting_of(game, path)
    write_back(game, setting, setting.choices[choice], text)


def files_of(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    ("path", "text", "label", "line"),
    [
        ("rat movement speed", "2", "rat", 5),
        ("rat health max", "5", "vermin", 2),
        ("rat stats base armor", "1", "vermin", 2),
        ("rat brain behaviours", "(attack) (wander)", "rat", 6),
        ("items skull value", "7", "skull", 10),
        ("combat stagger", "0.1", "combat", 13),
    ],
)
def test_a_value_knows_its_line(make_game, path, text, label, line):
    setting = setting_of(make_game(TABLES), path)
    definition, node = setting.origin
    assert (setting.text(), definition.label, node.place[:2]) == (text, label, (FILE, line))


@pytest.mark.parametrize(
    ("path", "text", "choice", "old", "new"),
    [
        ("rat movement speed", "3.5", 0, "(movement 2)", "(movement 3.5)"),
        ("rat movement flies", "t", 0, "(movement 2)", "(movement 2 :flies t)"),
        ("rat health max", "9", 0, "(wander)))", "(wander)) (health :max 9))"),
        ("rat health max", "9 ; more", 1, ":max 5", ":max 9"),
        ("vermin stats base accuracy", "80", 0, ":armor 1", ":armor 1 :accuracy 80"),
        ("vermin stats base", ":accuracy 80", 0, ":armor 1", ":armor 1 :accuracy 80"),
        ("rat brain behaviours", "(attack) (wander 9)", 0, "(wander)", "(wander 9)"),
        ("rat brain behaviours", "(stay) (attack) (wander)", 0, "(attack)", "(stay) (attack)"),
        ("rat brain behaviours", "(attack)", 0, "|# (wander)", "|#"),
        ("items bone label", '"Knöchel \\"x\\""', 0, "(bone  1)", '(bone  1 "Knöchel \\"x\\"")'),
        ("items skull value", "8", 0, "_", "8"),
        ("combat low-health", "0.5", 0, "0.1)", "0.1 :low-health 0.5)"),
    ],
)
@pytest.mark.parametrize(("mark", "ending"), [(b"", "\n"), (codecs.BOM_UTF8, "\r\n")])
def test_only_the_value_changes(write_game, path, text, choice, old, new, mark, ending):
    def saved(tables):
        return mark + tables.replace("\n", ending).encode()

    folder = write_game(files={FILE: saved(TABLES)})
    write(Game.load(folder), path, text, choice)
    assert (folder / FILE).read_bytes() == saved(TABLES.replace(old, new))


def test_a_row_gains_a_column_and_the_others_keep_their_defaults(make_game):
    write(game := make_game(TABLES), "items bone size", "2 3")
    items = reload_game(game).content.tables["items"]
    assert (items["bone"].size, items["bone"].label, items["skull"].size) == ((2, 3), "", (1, 1))


@pytest.mark.parametrize(
    ("path", "text", "message"),
    [
        ("rat health max", "0", "at least 1"),
        ("rat health max", "", "type a value"),
        ("rat health max", "5) (kill", "closes nothing"),
        ("rat health max", "5 :poise 2", "expected a number"),
        ("rat faction name", "monstres", "did you mean 'monsters'"),
        ("stats armor from", "(armor 1)", "depend on itself"),
    ],
)
def test_a_value_that_would_not_load_is_not_written(make_game, path, text, message):
    game = make_game(TABLES)
    before = files_of(game.source.folder)
    with pytest.raises(D2KitError, match=message):
        write(game, path, text)
    assert files_of(game.source.folder) == before
    write(game, "rat health max", "6")  # The failure has not left the places stale.


def test_a_file_that_was_edited_meanwhile_is_left_alone(make_game):
    game = make_game(TABLES)
    (file := game.source.folder / FILE).write_bytes(edited := b"; more\n" + file.read_bytes())
    with pytest.raises(D2KitError, match="has changed since"):
        write(game, "rat movement speed", "3")
    assert file.read_bytes() == edited
    write(reload_game(game), "rat movement speed", "3")
    assert file.read_bytes() == edited.replace(b"(movement 2)", b"(movement 3)")


def test_what_the_kit_defines_is_changed_from_the_games_own_tables(make_game):
    game, kit = make_game(), Path(writing.KIT)
    before = {path: path.read_bytes() for path in kit.rglob("*.sexp")}
    for path, text in [
        ("exit exit radius", "2"),
        ("combat stagger", "0.5"),
        ("exit exit radius", "3"),
    ]:
        write(game, path, text)
        game = reload_game(game)
    tuning = (game.source.folder / "tables/tuning.sexp").read_text(encoding="utf-8")
    assert tuning == "(defprefab exit (exit :radius 3))\n(defrules combat :stagger 0.5)\n"
    with pytest.raises(D2KitError, match="not one of the game's own"):
        write(make_game(), "stats armor label", '"Hide"', choice=-1)
    assert {path: path.read_bytes() for path in before} == before


def test_a_mod_is_written_to_unless_it_is_a_zip_or_installed_with_the_kit(
    write_game, tmp_path, monkeypatch
):
    folder, mod = write_game(TABLES), tmp_path / "big rats"
    (mod / "tables").mkdir(parents=True)
    (mod / FILE).write_bytes(b"(defprefab rat (health :max 50))")
    zipped = shutil.make_archive(tmp_path / "zipped", "zip", mod)
    with pytest.raises(D2KitError, match="in a zip"):
        write(Game.load(folder, mods=[zipped]), "rat health max", "60")
    write(Game.load(folder, mods=[mod]), "rat health max", "60")
    assert (mod / FILE).read_bytes() == b"(defprefab rat (health :max 60))"
    monkeypatch.setattr(writing, "KIT", tmp_path.resolve())
    with pytest.raises(D2KitError, match="installed with d2kit"):
        write(Game.load(folder), "rat health max", "60")
    assert (folder / FILE).read_text(encoding="utf-8") == TABLES


@pytest.mark.parametrize(
    ("properties", "path", "text", "written"),
    [
        ({}, "health max", "9.5", 'name="health.max" type="float" value="9.5"'),
        ({"max": 7}, "health max", "9.5", 'value="9.5"'),
        ({"health.max": 7}, "health invulnerable", "t", 'type="bool" value="true"'),
        ({"health": ":max 7 :poise 1"}, "health max", "9", 'value=":max 9 :poise 1"'),
        ({"object": "((health :max 7) ; tough\n)"}, "health max", "9", "9) ; tough&#10;)"),
        ({"label": "Old"}, "label text", '"<A> & \\"B\\""', "&lt;A&gt; &amp; &quot;B&quot;"),
        ({}, "stats base armor", "4", 'name="stats" value=":armor 4"'),
        ({"stats": ":accuracy 5"}, "stats base armor", "4", 'value=":accuracy 5 :armor 4"'),
    ],
)
def test_a_map_object_is_given_a_property(make_game, properties, path, text, written):
    game = make_game(TABLES, plan="@.r.s", legend={"r": ("rat", properties), "s": "rat"})
    world, file = game.start(), game.source.folder / "assets/maps/field.tmx"
    rat, other = (one for one in world.having(Health) if one[Origin].prefab == "rat")

    def setting():
        address = setting_of(game, f"{'hero' if 'label' in path else 'rat'} {path}").address
        return Setting(address, [object_definition(rat)])

    with pytest.raises(D2KitError):
        write_back(game, setting(), setting().choices[0], "(nonsense)")
    stale = setting()
    write_back(game, stale, stale.choices[0], text)
    assert written in file.read_text(encoding="utf-8")
    with pytest.raises(D2KitError, match="has changed since"):
        write_back(game, stale, stale.choices[0], text)
    game = reload_game(game, [str(file.resolve())], world)
    assert setting().text() == text and not other[Origin].overrides
