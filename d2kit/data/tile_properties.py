"""Reading the properties that make a tile a roof, raised, liquid or breakable."""

from d2kit.errors import ContentError, Place, unknown
from d2kit.formats.tiled import MapLayer, Properties, Tile, TileMap, flag_property
from d2kit.formats.tiled.model import FLIP_DIAGONAL, FLIP_X, FLIP_Y

Corners = tuple[float, ...]
"""A value for each corner of a cell: that of the least x and y first, and then clockwise."""

HIGHEST = 32
ROW_PROPERTIES = {"prefab": "prefabs", "liquid": "liquids"}
"""The properties that must name a row, each with its table."""
ORTHOGONAL_FLIPS = {FLIP_DIAGONAL: (0, 3, 2, 1), FLIP_X: (1, 0, 3, 2), FLIP_Y: (3, 2, 1, 0)}
DIAMOND_FLIPS = {FLIP_DIAGONAL: (3, 2, 1, 0), FLIP_X: (0, 3, 2, 1), FLIP_Y: (2, 1, 0, 3)}
"""For each flip, in the order in which they apply: where each corner then comes from."""


def is_roof(tile_map: TileMap, layer: MapLayer, tile: Tile) -> bool:
    own = flag_property(tile.properties, "roof", tile_map.place_of(tile))
    return bool(flag_property(layer.properties, "roof", layer.place) if own is None else own)


def layer_elevation(layer: MapLayer) -> float | None:
    heights = _numbers(layer.properties, "elevation", layer.place, HIGHEST, counts=(1,))
    return heights[0] if heights else None


def tile_elevation(tile_map: TileMap, tile: Tile, gid: int = 0) -> Corners | None:
    """Return the heights of a tile's walking surface, if it has any. `gid` supplies the flips."""
    heights = _numbers(tile.properties, "elevation", tile_map.place_of(tile), HIGHEST)
    return _flipped(tile_map, heights, gid) if heights else None


def liquid_corners(tile_map: TileMap, tile: Tile, gid: int = 0) -> Corners:
    """Return 1 for each corner that a tile's liquid covers, and 0 for the others."""
    corners = _numbers(tile.properties, "liquid-corners", tile_map.place_of(tile), 1)
    return _flipped(tile_map, corners or (1,), gid)


def named_by(tile: Tile, key: str) -> str:
    """Return the name that one of a tile's properties holds, or ""."""
    return str(tile.properties.get(key) or "").strip().lower()


def remains_of(tile_map: TileMap, tile: Tile) -> int:
    """Return the gid of what a broken tile leaves, or 0. Its own tileset is searched first."""
    if not (wanted := named_by(tile, "remains")):
        return 0
    tiles = [*tile_map.tileset_of(tile.gid).tiles.values(), *tile_map.tiles.values()]
    names = [(one, (named_by(one, "name"), one.class_name.lower())) for one in tiles]
    if (found := next((one for one, its in names if wanted in its), None)) is None:
        known = {name for _, its in names for name in its if name}
        raise ContentError(tile_map.place_of(tile), f"'remains': {unknown('tile', wanted, known)}")
    if found.mistake:
        raise found.mistake
    return found.gid


def _numbers(
    properties: Properties, name: str, place: Place, most: float, counts: tuple[int, ...] = (1, 4)
) -> Corners:
    if (written := properties.get(name)) in (None, ""):
        return ()
    try:
        numbers = tuple(map(float, str(written).replace(",", " ").split()))
    except ValueError:
        numbers = ()
    if len(numbers) not in counts or not all(0 <= one <= most for one in numbers):
        what = "one number, or four," if 4 in counts else "a number"
        problem = f"property '{name}' must be {what} from 0 to {most}, not {written!r}"
        raise ContentError(place, problem)
    return numbers


def _flipped(tile_map: TileMap, values: Corners, gid: int) -> Corners:
    corners = (values * 4)[:4]
    is_square = tile_map.projection.orientation == "orthogonal"
    for flip, sources in (ORTHOGONAL_FLIPS if is_square else DIAMOND_FLIPS).items():
        if gid & flip:
            corners = tuple(corners[source] for source in sources)
    return corners
