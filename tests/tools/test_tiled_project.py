import json
from xml.etree import ElementTree

import pytest
from PIL import Image

from d2kit import D2KitError, Game, Health, Origin
from d2kit.data.decode import settings_of
from d2kit.data.writing import as_written
from tests.commands import command

TABLES = """
(defprefab rat (faction monsters) (sprite :sheet "rat.png" :tint "#ff0000")
  (health :max 7 :on-death (say "<Eek> & \\"farewell\\"")))
(defprefab a/b<c> (trigger))
"""


@pytest.fixture
def game(write_game):
    folder = write_game(TABLES)
    Image.new("RGBA", (20, 30), "white").save(folder / "assets/rat.png")
    command("tiled", folder)
    return folder


def project(game):
    return json.loads((game / "game.tiled-project").read_text(encoding="utf-8"))


def types(game):
    return {one["name"]: one for one in project(game)["propertyTypes"]}


def tile_ids(game):
    tiles = ElementTree.parse(game / "assets/prefabs/prefabs.tsx").iter("tile")
    return {tile.get("type"): tile.get("id") for tile in tiles}


def test_a_class_shows_its_prefabs_values_and_offers_a_tables_rows(game):
    members = {one["name"]: one for one in types(game)["rat"]["members"]}
    assert (members["health.max"]["type"], members["health.max"]["value"]) == ("float", 7)
    assert members["sprite.tint"]["value"] == "#ffff0000"
    assert members["health.on-death"]["value"] == '((say "<Eek> & \\"farewell\\""))'
    choices = types(game)[members["faction.name"]["propertyType"]]["values"]
    assert choices == ["", "heroes", "monsters"]
    assert len({one["id"] for one in types(game).values()}) == len(types(game))


def test_a_template_places_its_prefab_where_its_feet_are(game):
    placed = (
        '<object id="900" template="../prefabs/rat.tx" x="160" y="96"><properties>'
        '<property name="health.max" type="float" value="9"/></properties></object>'
        '<object id="901" template="../prefabs/a%2Fb%3Cc%3E.tx" x="32" y="32"/></objectgroup>'
    )
    field = game / "assets/maps/field.tmx"
    field.write_text(field.read_text().replace("</objectgroup>", placed))
    made = {one[Origin].prefab: one for one in Game.load(game).start().having()}
    assert (made["rat"].position, made["rat"][Health].max) == ((5, 3), 9) and "a/b<c>" in made
    assert command("check", game).exit_code == 0


def test_a_refresh_keeps_what_the_author_added_and_the_ids_of_tiles(game):
    edited = project(game)
    edited["commands"].append({"name": "Mine"})
    edited["propertyTypes"].append({"id": 3, "name": "Weather", "type": "enum"})
    (game / "game.tiled-project").write_text(json.dumps(edited | {"folders": ["art"]}))
    before = tile_ids(game)
    (game / "tables/test.sexp").write_text('(defprefab bat (sprite :sheet "rat.png"))')
    command("tiled", game, "--portable")
    assert [one.get("command") for one in project(game)["commands"]] == ["d2kit", None]
    assert project(game)["folders"] == ["art"] and types(game)["Weather"]["id"] == 3
    assert "bat" in types(game) and "rat" not in types(game)
    assert tile_ids(game) == before | {"bat": "1"}


def test_prefabs_that_look_alike_share_a_picture_which_outlasts_them(game):
    def pictures():
        command("tiled", game)
        tiles = ElementTree.parse(game / "assets/prefabs/prefabs.tsx").iter("tile")
        return {tile.get("type"): tile.find("image").get("source") for tile in tiles}

    more = game / "tables/more.sexp"
    more.write_text(
        '(defprefab vole :extends rat) (defprefab white (sprite :sheet "rat.png"))'
        "(defprefab dart :extends white (projectile))"
    )
    shared = {"rat": "pictures/rat.png", "vole": "pictures/rat.png", "white": "pictures/white.png"}
    assert pictures() == shared and not (game / "assets/prefabs/dart.tx").exists()
    more.unlink()
    assert pictures() == shared
    assert all((game / "assets/prefabs" / path).is_file() for path in shared.values())


def test_it_overwrites_neither_an_authors_template_nor_a_damaged_project(game):
    (game / "assets/prefabs/bat.tx").write_text("mine")
    (game / "tables/more.sexp").write_text("(defprefab bat (light))")
    with pytest.raises(D2KitError, match=r"bat\.tx: this would be overwritten"):
        command("tiled", game)
    (game / "game.tiled-project").write_text("{")
    with pytest.raises(D2KitError, match=r"game\.tiled-project:1"):
        command("tiled", game)
    assert (game / "assets/prefabs/bat.tx").read_text() == "mine"


def test_every_value_of_the_demos_prefabs_reads_back_as_it_is_shown(demo):
    content = demo.content
    for prefab in content.prefabs.values():
        for key, values in prefab.components.items():
            for field in settings_of(content.plugins.components[key]):
                if field.name in values:
                    text = as_written(field.hint, values[field.name])
                    assert content.read(field.hint, text) == values[field.name], text
