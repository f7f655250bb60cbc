"""A tileset's terrain (Wang) sets, in the three forms that Tiled has written."""

from collections.abc import Container, Iterator

from d2kit.formats.tiled.model import TerrainColour, TerrainSet
from d2kit.formats.tiled.node import Node, Range, quoted
from d2kit.formats.tiled.properties import read_properties

SIDES = 8
# Where the top left, top right, bottom left and bottom right of an old terrain lie in a Wang id.
OLD_CORNER_SIDES = (7, 1, 5, 3)

Sides = tuple[int, ...]


def read_terrain_sets(tileset: Node, first_gid: int, gids: Container[int]) -> Iterator[TerrainSet]:
    """Entries for tiles that are gone, which Tiled keeps, are left out."""
    for node in tileset.all("wangsets", "wangset"):
        edge_colours = node.all("wangedgecolor")
        colours = node.all("wangcolor") + edge_colours + node.all("wangcornercolor")
        sides = {
            gid: _wang_sides(tile, len(colours), len(edge_colours))
            for tile in node.all("wangtile")
            if (gid := first_gid + tile.integer("tileid")) in gids
        }
        kind = node.get("type") or _kind(list(sides.values()))
        yield TerrainSet(node.get("name"), kind, _colours(colours), sides, read_properties(node))
    if terrains := tileset.all("terraintypes", "terrain"):
        sides = {
            first_gid + tile.integer("id"): _old_sides(tile, len(terrains))
            for tile in tileset.all("tile")
            if tile.get("terrain")
        }
        yield TerrainSet("Terrains", "corner", _colours(terrains), sides)


def _colours(nodes: list[Node]) -> tuple[TerrainColour, ...]:
    return tuple(
        TerrainColour(node.get("name"), node.number("probability", 1), read_properties(node))
        for node in nodes
    )


def _kind(tiles: list[Sides]) -> str:
    has_edges, has_corners = (any(any(sides[start::2]) for sides in tiles) for start in (0, 1))
    return "mixed" if has_edges and has_corners else "edge" if has_edges else "corner"


def _wang_sides(tile: Node, colours: int, edge_colours: int) -> Sides:
    text = tile.get("wangid")
    if text.startswith("0x"):  # Before Tiled 1.5: a digit a side, corners numbered apart.
        digits = text.removeprefix("0x").rjust(SIDES, "0")[::-1].lower()
        sides = ["0123456789abcdef".find(digit) for digit in digits]
    else:
        known = Range(0, colours, whole=True)
        sides = [int(tile.checked("wangid", part, known)) for part in text.split(",")]
    sides[1::2] = [colour + edge_colours if colour > 0 else colour for colour in sides[1::2]]
    if len(sides) != SIDES or not 0 <= min(sides) <= max(sides) <= colours:
        raise tile.error(f"a wangid lists {SIDES} of its set's colours, not {quoted(text)}")
    return tuple(sides)


def _old_sides(tile: Node, terrains: int) -> Sides:
    sides = [0] * SIDES
    known = Range(-1, terrains - 1, whole=True)
    for side, text in zip(OLD_CORNER_SIDES, tile.get("terrain").split(","), strict=False):
        sides[side] = int(tile.checked("terrain", text or "-1", known)) + 1
    return tuple(sides)
