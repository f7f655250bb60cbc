import json

import pytest
from PIL import Image

from d2kit import D2KitError
from d2kit.view.render.picture_sets import LARGEST_PICTURE
from tests.commands import answer, command
from tests.tiled_files import chunked_layer, element, layer, tileset, tmx

TILES = tileset(image="tiles.png")
TOO_LARGE = {
    "1,025 x 1,024": tmx(TILES + layer([[1]]), width=1025, height=1024),
    "2,049 x 2": tmx(TILES + layer([[1]]), width=2049, height=2),
    "1,025 x 1,025": tmx(
        TILES + chunked_layer({(-512, -512): [[1]], (512, 512): [[1]]}), infinite=1
    ),
    "1,026 x 1,025": tmx(TILES + layer([[1]]), orientation="staggered", width=684, height=684),
}


def test_lost_pictures_that_a_map_never_draws_are_no_mistake(write_game):
    folder = write_game()
    lost = element("image", source="lost.png", width=64, height=32)
    unused = tileset(lost, image=None, firstgid=9) + element("imagelayer", lost, visible=0)
    file = folder / "assets/maps/field.tmx"
    file.write_text(file.read_text().replace("</map>", f"{unused}</map>"))
    assert answer("check", folder) == []


@pytest.mark.parametrize("span", TOO_LARGE)
def test_a_map_too_large_to_play_is_named_with_its_size_and_the_limit(write_game, span):
    folder = write_game(files={"assets/maps/field.tmx": TOO_LARGE[span]})
    with pytest.raises(D2KitError, match=rf"field\.tmx: the map spans {span} tiles; .*1,048,576"):
        command("simulate", folder, "--ticks", 1)
    (mistake,) = json.loads(command("check", folder, "--json").stdout)
    assert mistake["file"].endswith("field.tmx") and span in mistake["message"]


def test_a_map_at_both_limits_plays(write_game):
    longest = tmx(TILES + layer([[1, 1], [1, 1]]), width=2048, height=512)
    folder = write_game(files={"assets/maps/field.tmx": longest})
    assert answer("simulate", folder, "--ticks", 1)["ticks"] == 1


@pytest.mark.parametrize(("width", "mistakes"), [(LARGEST_PICTURE, 0), (LARGEST_PICTURE + 1, 1)])
def test_a_frame_too_large_to_draw_is_found(write_game, width, mistakes):
    folder = write_game('(defprefab banner (sprite "banner.png"))')
    Image.new("RGBA", (width, 1), "red").crop((0, 0, 3000, 1)).save(folder / "assets/banner.png")
    found = json.loads(command("check", folder, "--json").stdout)
    assert [mistake["file"] for mistake in found] == ["assets/banner.png"] * mistakes
