"""Reading a tileset's terrain (Wang) sets, in the three forms that Tiled has written."""

from collections.abc import Container, Iterator

from d2kit.formats.tiled.elements import NumberRule, TmxElement, quoted
from d2kit.formats.tiled.model import TerrainColor, TerrainSet
from d2kit.formats.tiled.properties import read_properties

SIDES = 8
# Where the top left, top right, bottom left and bottom right of an old terrain lie in a Wang id.
OLD_CORNER_SIDES = (7, 1, 5, 3)

Sides = tuple[int, ...]


def read_terrain_sets(
    tileset: TmxElement, first_gid: int, gids: Container[int]
) -> Iterator[TerrainSet]:
    """Yield the sets, without the entries that Tiled keeps for deleted tiles."""
    for each in tileset.all("wangsets", "wangset"):
        edge_colors = each.all("wangedgecolor")
        colors = each.all("wangcolor") + edge_colors + each.all("wangcornercolor")
        sides = {
            gid: _wang_sides(tile, len(colors), len(edge_colors))
            for tile in each.all("wangtile")
            if (gid := first_gid + tile.number("tileid")) in gids
        }
        kind = each.get("type") or _kind(list(sides.values()))
        yield TerrainSet(each.get("name"), kind, _colors(colors), sides, read_properties(each))
    if terrains := tileset.all("terraintypes", "terrain"):
        sides = {
            first_gid + tile.number("id"): _old_sides(tile, len(terrains))
            for tile in tileset.all("tile")
            if tile.get("terrain")
        }
        yield TerrainSet("Terrains", "corner", _colors(terrains), sides)


def _colors(elements: list[TmxElement]) -> tuple[TerrainColor, ...]:
    return tuple(
        TerrainColor(each.get("name"), each.number("probability", 1), read_properties(each))
        for each in elements
    )


def _kind(tiles: list[Sides]) -> str:
    has_edges, has_corners = (any(any(sides[start::2]) for sides in tiles) for start in (0, 1))
    return "mixed" if has_edges and has_corners else "edge" if has_edges else "corner"


def _wang_sides(tile: TmxElement, colors: int, edge_colors: int) -> Sides:
    text = tile.get("wangid")
    if text.startswith("0x"):  # Before Tiled 1.5: a digit a side, corners numbered apart.
        digits = text.removeprefix("0x").rjust(SIDES, "0")[::-1].lower()
        sides = ["0123456789abcdef".find(digit) for digit in digits]
    else:
        known = NumberRule(0, colors, whole=True)
        sides = [tile.parse_number("wangid", part, known) for part in text.split(",")]
    sides[1::2] = [color + edge_colors if color > 0 else color for color in sides[1::2]]
    if len(sides) != SIDES or not 0 <= min(sides) <= max(sides) <= colors:
        raise tile.error(f"a wangid lists {SIDES} of its set's colours, not {quoted(text)}")
    return tuple(sides)


def _old_sides(tile: TmxElement, terrains: int) -> Sides:
    sides = [0] * SIDES
    known = NumberRule(-1, terrains - 1, whole=True)
    for side, text in zip(OLD_CORNER_SIDES, tile.get("terrain").split(","), strict=False):
        sides[side] = tile.parse_number("terrain", text or "-1", known) + 1
    return tuple(sides)
