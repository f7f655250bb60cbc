import pytest

from d2kit.data.files import DiskFile
from d2kit.data.sprites import load_sprite
from demo.art.creatures.recipes import CAST, RECIPES, TOWNSFOLK
from demo.art.recipe import Recipe, cookbooks


def test_a_digest_follows_code_and_ignores_comments_and_layout(tmp_path):
    script = tmp_path / "model.py"
    recipe = Recipe("model", print, [script], [])
    digests = []
    for text in ("size = (1, 2)\n", "size = (\r\n    1,  # wide\r\n    2,\r\n)", "size = (1, 3)\n"):
        script.write_bytes(text.encode())
        digests.append(recipe.digest())
    assert digests[0] == digests[1] != digests[2]


def test_a_creature_depends_on_the_scripts_that_it_imports_and_no_others():
    sources = {recipe.name: {path.stem for path in recipe.sources} for recipe in RECIPES}
    assert {"hero", "hero_gear", "biped", "rig", "easing", "studio"} <= sources["hero"]
    assert not {"hero", "biped"} & sources["spider"]


@pytest.mark.parametrize(
    "recipe", [one for one in RECIPES if one.name in CAST], ids=lambda recipe: recipe.name
)
def test_each_baked_creature_walks_and_fights_in_eight_directions(recipe):
    stances = load_sprite(DiskFile(recipe.outputs[0])).stances
    fighting = set() if recipe.name in TOWNSFOLK else {"attack", "hit", "death"}
    assert {"idle", "walk"} | fighting <= stances.keys()
    assert {stance.directions for stance in stances.values()} == {8}
    assert stances["walk"].stride > 0


@pytest.mark.parametrize("book", list(cookbooks()), ids=lambda book: book.name)
def test_no_baked_asset_is_older_than_its_scripts(book):
    stale = [recipe.name for recipe in book.recipes if book.is_stale(recipe)]
    assert not stale, "run `python3 dev.py art`"
