import base64
import json
import os
import random
import re
import tracemalloc
from pathlib import Path

import pytest

from d2kit.data.terrain import build_terrain
from d2kit.errors import ContentError
from d2kit.formats.tiled import read_map
from tests.tiled_files import (
    COMPRESSORS,
    JSON_MAP,
    JSON_TILESET,
    chunked_layer,
    element,
    layer,
    objects,
    properties,
    tileset,
    tmx,
)

FULL = [[1, 2, 3], [4, 5, 6]]


def raw_layer(text, **form):
    return tileset() + element("layer", element("data", text, **form), name="g", width=3, height=2)


def lone_property(**attributes):
    return element("properties", element("property", name="hp", **attributes))


MISTAKES = {
    "'hexagonal' maps are not supported": tmx("", orientation="hexagonal"),
    "blend mode 'multiply' is not supported": tmx(objects(mode="multiply")),
    "'tilewidth' must be a whole number": tmx("", tilewidth="6.4"),
    "layer 'g': 3 x 2 needs 6 cells, but its data has only 2": tmx(raw_layer("1,2")),
    "'gid' must be a whole number from 0 to 4,294,967,295, not '-1'": tmx(
        raw_layer("1," * 5 + "-1")
    ),
    "the cell at 2, 1 holds tile 9, of no tileset": tmx(raw_layer("1,1,1,1,1,9")),
    "its data is damaged": tmx(raw_layer("AAAA", encoding="base64", compression="zlib")),
    "did you mean 'zlib'": tmx(raw_layer("AAAA", encoding="base64", compression="zlb")),
    "tileset 'gone.tsx': no such file": tmx(element("tileset", source="gone.tsx") + layer([[1]])),
    "image 'shet.png': no such file": tmx(tileset(image="shet.png") + layer([[1]])),
    "not a Tiled tileset: it holds a <map>": tmx(
        element("tileset", source="map.tmx") + layer([[1]])
    ),
    "layer 'o', object 7: 'x' must be": tmx(objects(element("object", id=7, x="nan"), name="o")),
    "it shows tile 4, of no tileset": tmx(objects(element("object", gid=4))),
    "property 'hp' must be a whole number": tmx(lone_property(type="int", value="many")),
    "two properties are called 'hp'": tmx(properties(HP=1, hp=2)),
    "cut off inside <map>": tmx("").replace("</map>", ""),
    "the file is empty": "",
    "entities": '<!DOCTYPE map [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;">]>' + tmx("&b;"),
    "nested more than 64 deep": tmx("<group>" * 5000),
    "the limit is 4,194,304": tmx("", width=100_000, height=100_000),
    "the map spans 2,501 x 2,500": tmx("", orientation="staggered", width=1, height=5000),
    "spans 90,001 x 90,001": tmx(chunked_layer({(0, 0): [[0]], (90000, 90000): [[0]]})),
    "the limit is 33,554,432": tmx(layer([[0]]) * 9, width=2048, height=2048),
    "262,144 tiles in all": tmx(
        tileset(element("image", source="vast.png", width=10**8, height=10**8), image=None)
        + layer([[1]])
    ),
}


@pytest.mark.parametrize("message", MISTAKES)
def test_a_mistake_is_explained_with_its_place(folder, message):
    with pytest.raises(ContentError, match=re.escape(message)) as caught:
        read_map(folder.write("map.tmx", MISTAKES[message]))
    assert caught.value.place.file.endswith("map.tmx")
    assert caught.value.place.line


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"width": 2,\n}', "map.tmj:(2:1|1:12): this is not valid JSON"),
        ("[]", "a Tiled map must be a JSON object"),
        ('{"layers": 4}', "'layers' must be a list"),
        ('{"type": "tileset"}', "not a Tiled map"),
        pytest.param("[" * 200_000, "nests too deeply", id="deep"),
    ],
)
def test_a_mistake_in_json(folder, text, message):
    with pytest.raises(ContentError, match=message):
        read_map(folder.write("map.tmj", text))


@pytest.mark.parametrize(
    ("piece", "count", "message"),
    [(b"<a/>", 2**21, "2,000,000 elements"), (b" ", 2**26 + 1, "64 MB")],
)
def test_a_vast_file_is_refused_before_it_is_parsed(folder, piece, count, message):
    with pytest.raises(ContentError, match=message):
        read_map(folder.write("map.tmx", piece * count))


def test_closing_tags_do_not_count_as_elements(folder):
    with pytest.raises(ContentError, match="not valid XML"):
        read_map(folder.write("map.tmx", b"<a></b>" * 2_000_000))


@pytest.mark.parametrize("compression", ["zlib", "gzip", "zstd"])
def test_a_decompression_bomb_is_never_unpacked(folder, compression):
    bomb = base64.b64encode(COMPRESSORS[compression](bytes(2**24))).decode()
    path = folder.write("map.tmx", tmx(raw_layer(bomb, encoding="base64", compression=compression)))
    read_map(folder.write("warm.tmx", tmx(tileset())))
    tracemalloc.start()
    try:
        with pytest.raises(ContentError, match="its data has more"):
            read_map(path)
        assert tracemalloc.get_traced_memory()[1] < 2**21
    finally:
        tracemalloc.stop()


def sample_files():
    fence = element("object", element("polygon", points="0,0 40,9 9,20"), x=1, y=2, rotation=30)
    wall = properties(collides=True, cost=2.0, surface="wood") + objects(fence)
    terrain = element("wangcolor") + element("wangtile", tileid=1, wangid="0,1,0,1,0,1,0,1")
    tiles = element("tile", wall, id=1) + element("wangsets", element("wangset", terrain))
    source = element("tileset", firstgid=1, source="tiles.tsx")
    things = objects(properties(collides=True), fence, element("object", template="post.tx", x=9))
    group = element("group", layer(FULL, form="zstd") + things, offsetx=4, tintcolor="#ff8000")
    return {
        "map.tmx": tmx(source + layer(FULL) + group + chunked_layer({(-2, 0): FULL}, "gzip")),
        "tiles.tsx": tileset(tiles + element("grid", orientation="isometric", width=64, height=32)),
        "post.tx": element("template", source + element("object", gid=2, width=30, height=9)),
        "map.tmj": json.dumps(JSON_MAP),
        "tiles.tsj": json.dumps(JSON_TILESET),
    }


ODD_VALUES = ["", "0", "-1", "1.5", "1e-320", "99999999", "1e999", "nan", "x", "[]", "{}", "null"]


def mutated(text, rng):
    """Mostly whole values and names, since most changes to single characters only break syntax."""
    tokens = re.split(r"([\w.#-]+)", text)
    for _ in range(rng.randint(1, 2)):
        index = rng.randrange(1, len(tokens), 2)
        tokens[index] = rng.choice(ODD_VALUES if rng.random() < 0.7 else tokens[1::2])
    text = "".join(tokens)
    cut = rng.randrange(len(text))
    return text if rng.random() < 0.9 else text[:cut] + text[cut + rng.randint(1, 30) :]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("victim", sample_files())
def test_mutated_files_give_a_map_or_a_content_error(folder, victim):
    files, rng, outcomes = sample_files(), random.Random(victim), set()
    for name, text in files.items():
        folder.write(name, text)
    for _ in range(int(os.environ.get("D2KIT_MUTATIONS", "200"))):
        folder.write(victim, mutated(files[victim], rng))
        try:
            build_terrain(read_map(folder.path / ("map.tmj" if victim[-1] == "j" else "map.tmx")))
            outcomes.add("read")
        except ContentError:
            outcomes.add("refused")
    assert outcomes == {"read", "refused"}


@pytest.mark.skipif("D2KIT_CORPUS" not in os.environ, reason="needs D2KIT_CORPUS")
def test_real_maps_can_be_walked_and_broken_ones_are_refused():
    paths = sorted(Path(os.environ["D2KIT_CORPUS"], "maps").rglob("*.tmx"))
    assert paths
    for path in paths:
        if path.parent.name == "broken":
            with pytest.raises(ContentError, match=path.name):
                read_map(path)
        else:
            assert build_terrain(read_map(path)).walkable.any(), path
