"""The schema of the `dungeons` table."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple, TypeVar

from d2kit.core import Amount, Chance, Count, Range, setting
from d2kit.core.random import Stream
from d2kit.data.values import MapFile, Name, PrefabName

LONGEST_SIDE = 256
Side = Annotated[int, Range(24, LONGEST_SIDE)]
RoomSide = Annotated[int, Range(5, 41)]
PackSize = Annotated[int, Range(0, 200)]
Density = Annotated[float, Range(0, 10)]
Few = Annotated[int, Range(0, 8)]
Names = tuple[Name, ...]
Prefabs = tuple[PrefabName, ...]
ANY_LEVEL = (0, 1_000_000_000)


@dataclass(frozen=True)
class WeightedPrefab:
    """A prefab that a dungeon may hold, with its weight in the random choice."""

    prefab: PrefabName = setting("What it is.")
    weight: Amount = setting("How often it is picked, against the others.", 1)
    levels: tuple[Count, Count] = setting("The lowest and highest level that has it.", ANY_LEVEL)


@dataclass(frozen=True)
class PackRecipe:
    """A group of monsters that spawn together."""

    members: Prefabs = setting("Each monster is one of these. Repeat one to favour it.")
    size: tuple[PackSize, PackSize] = setting("From near the entrance to the far end.", (3, 6))
    leader: PrefabName = setting("One more, who stands in the middle.", "")
    weight: Amount = setting("How often it is picked, against the others.", 1)
    levels: tuple[Count, Count] = setting("The lowest and highest level that has it.", ANY_LEVEL)

    def __post_init__(self) -> None:
        if not self.members:
            raise ValueError("a pack needs at least one prefab among its members")


@dataclass(frozen=True)
class Dungeon:
    """A recipe for generating an area."""

    name: Name = setting("Its key.")
    palette: MapFile = setting("Any map with the tilesets and the tile size to build with.")
    style: Literal["rooms", "caves", "outdoors"] = setting(
        "Built rooms, natural caves, or open country along a road.", "rooms"
    )
    size: tuple[Side, Side] = setting("Width and height, in tiles.", (64, 64))
    room_size: tuple[RoomSide, RoomSide] = setting("Shortest and longest side of a room.", (7, 13))
    loops: Chance = setting("The chance that each possible short cut is dug.", 0.7)
    set_pieces: tuple[MapFile, ...] = setting("Rooms drawn in Tiled. Each appears once.", ())
    inlays: tuple[Name, ...] = setting("Ground terrains that are laid in rooms as paving.", ())
    doors: tuple[PrefabName, PrefabName] | None = setting("For walls along x, and along y.", None)
    door_chance: Chance = setting("The share of passages that have a door.", 0.3)
    keys: tuple[Name, ...] = setting("A locked door bars the way down for each, in order.", ())
    torches: tuple[PrefabName, PrefabName] | None = setting("For walls along x, and y.", None)
    lights: tuple[WeightedPrefab, ...] = setting("Lights that stand on the floor.", ())
    breakables: tuple[WeightedPrefab, ...] = setting("What is heaped in corners.", ())
    treasures: tuple[WeightedPrefab, ...] = setting("What dead ends hold.", ())
    traps: tuple[WeightedPrefab, ...] = setting("What is walked over, more often far in.", ())
    packs: tuple[PackRecipe, ...] = setting("Its monsters.", ())
    pack_density: Density = setting("Packs to a hundred tiles of floor.", 1.2)
    champion_chance: Chance = setting("That a pack at the far end is led by a champion.", 0.25)
    at_entrance: Prefabs = setting("What stands where heroes arrive. Each is named so.", ())
    at_exit: Prefabs = setting("What stands by the way on.", ())
    walls: Name = setting("The terrain set of its walls, or the tileset that has it.", "walls")
    ground: Name = setting("The plain terrain, if not the first.", "")
    patches: Names | None = setting("The terrains that lie in patches, if not all.", None)
    water: Name = setting("The terrain of its pools and rivers.", "")
    themes: Names = setting("The themes that its rooms may draw, if not all.", ())
    without: Names = setting("Props and decals that are never strewn.", ())
    road: Name = setting("Outdoors: the terrain of its road, paths and camps.", "")
    forest_floor: Name = setting("Outdoors: the terrain under woods, and behind cliffs.", "")
    rivers: Few = setting("Outdoors: how many the road crosses.", 0)
    crossings: Names = setting("Outdoors: the tiles of its bridges and fords.", ())
    ponds: Few = setting("Outdoors: how many it tries to fit in.", 0)
    flooded: Chance = setting("Outdoors: the share of the land around that is under water.", 0)
    woods: Chance = setting("Outdoors: the share of the open ground that is wooded.", 0.35)
    trees: Names = setting("Outdoors: the tiles of its trees. Repeat one to favour it.", ())
    shore: Names = setting("Outdoors: the tiles that grow at the water's edge.", ())
    afloat: Names = setting("Outdoors: the tiles that lie on the water.", ())
    roadside: Names = setting("Outdoors: the tiles that stand by the road.", ())
    landmarks: Names = setting("Outdoors: the tiles that mark a clearing.", ())
    camp_props: Names = setting("Outdoors: the tiles that stand round a camp's fire.", ())
    at_crossings: Prefabs = setting("Outdoors: what stands before each bridge or ford.", ())
    along_road: Prefabs = setting("Outdoors: what stands at each bend of the road.", ())

    def __post_init__(self) -> None:
        shortest, longest = self.room_size
        if shortest > longest:
            raise ValueError(":room-size is written with its lower end first")
        if self.keys and not self.doors:
            raise ValueError("a dungeon with :keys needs :doors to lock")
        if self.style != "outdoors":
            return
        if self.doors:
            raise ValueError("the style outdoors has no :doors or :keys; draw them in a set piece")
        if (self.rivers or self.ponds or self.flooded) and not self.water:
            raise ValueError(":rivers, :ponds and :flooded need the name of a terrain as :water")

    @property
    def stationed_prefabs(self) -> set[str]:
        """The prefabs that stand at fixed places on the way through."""
        return {*self.at_entrance, *self.at_exit, *self.at_crossings, *self.along_road}

    @property
    def solid_prefabs(self) -> set[str]:
        """The prefabs that the generator treats as filling their tile."""
        return {choice.prefab for choice in self.lights + self.breakables + self.treasures}


class Visit(NamedTuple):
    """The parameters of one area that is made from a recipe: seed, level and neighbours."""

    seed: int
    level: int = 1
    above: str = ""
    """The area that the entrance leads back to, if any."""
    below: str = ""


Option = TypeVar("Option", WeightedPrefab, PackRecipe)


def pick_for_level(stream: Stream, options: Sequence[Option], level: int) -> Option | None:
    fit = [each for each in options if each.weight and each.levels[0] <= level <= each.levels[1]]
    return stream.pick(fit, [each.weight for each in fit]) if fit else None
