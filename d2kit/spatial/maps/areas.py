"""The table of areas, and the map of each: drawn in Tiled, or generated."""

from dataclasses import dataclass, field, replace
from pathlib import PurePath
from typing import Annotated

from d2kit.core import Chance, Count, Seconds, setting
from d2kit.core.random import Stream
from d2kit.data.dungeons import Dungeon, Floorplan, Visit, build_map, generate_floorplan
from d2kit.data.values import MapFile, Name, PictureFile, Prerequisites, Ref, SoundName, Text
from d2kit.engine.api import Content, Plugin
from d2kit.engine.effects import HeroCondition, HeroEffects
from d2kit.engine.sounds import AmbienceName
from d2kit.engine.world import World
from d2kit.errors import D2KitError, unknown
from d2kit.formats.tiled import TileMap
from d2kit.spatial.particles import MoodName

plugin = Plugin("atlas")
plugin.table("dungeons", form="defdungeon")(Dungeon)

AreaName = Annotated[str, Ref("areas")]
RegionName = Annotated[str, Ref("regions")]
ClimateName = Annotated[str, Ref("climates")]


@plugin.table("regions", form="defregion")
@dataclass(frozen=True)
class WorldRegion:
    """A page of the travel map, which holds areas and other regions."""

    name: Name = setting("Its key.")
    label: Text = setting("Its name on screen.", "")
    region: Annotated[RegionName, Prerequisites()] = setting("The region that it lies in.", "")
    picture: PictureFile = setting("Its map.", "")
    position: tuple[Chance, Chance] | None = setting("Where that region's map shows it.", None)


@dataclass(frozen=True)
class AreaForm:
    """What an area becomes. Whatever is left out stays as the area's row has it."""

    name: Name = setting("Its key, by which saves know it.")
    if_: HeroCondition = setting("What must hold.")
    label: Text = setting("Its name on screen.", "")
    map: MapFile = setting("Its Tiled map.", "")
    level: Count = setting("The level of its monsters and loot.", 0)
    mood: MoodName = setting("Its light and colour.", "")
    music: SoundName = setting("What plays there.", "")
    ambience: AmbienceName = setting("Its background sound.", "")
    climate: ClimateName = setting("Its sky.", "")
    day_music: SoundName = setting("What plays from dawn until dusk.", "")
    day_ambience: AmbienceName = setting("Its sound from dawn until dusk.", "")


@plugin.state
@dataclass
class AreaForms:
    by_area: dict[str, str] = field(default_factory=dict)
    """The form that each transformed area has."""


@plugin.table("areas", form="defarea")
@dataclass(frozen=True)
class Area:
    """A place that keeps its state while the heroes are elsewhere."""

    name: Name = setting("Its key.")
    label: Text = setting("Its name on screen.", "")
    map: MapFile = setting("Its Tiled map.", "")
    dungeon: Annotated[str, Ref("dungeons")] = setting("How it is generated, if it has no map.", "")
    above: AreaName = setting("Where a generated area's entrance leads.", "")
    below: AreaName = setting("Where a generated area's way down leads.", "")
    level: Count = setting("The level of its monsters and loot.", 1)
    mood: MoodName = setting("Its light and colour.", "")
    music: SoundName = setting("What plays there.", "")
    ambience: AmbienceName = setting("Its background sound.", "")
    safe: bool = setting("Whether it is a town, to which the dead and their portals return.", False)
    hidden: bool = setting("Whether the travel map omits it until it is found or revealed.", False)
    goes_on: bool = setting("Whether time passes there, coarsely, while no hero is.", False)
    refills_after: Seconds | None = setting(
        "How long it must be left alone before it is reset, with its monsters and chests.", None
    )
    refills_if: HeroCondition = setting("What must hold as well for that.", None)
    stays_explored: bool = setting("Whether a reset spares what the automap shows.", False)
    one_way: bool = setting("Tells `d2kit check` that it is meant to have no exit back.", False)
    position: tuple[Chance, Chance] | None = setting(
        "Where the travel map shows it, from (0 0) at the top left to (1 1).", None
    )
    on_first_visit: HeroEffects = setting("What happens when a hero first arrives.", ())
    on_leave: HeroEffects = setting("What happens whenever heroes travel elsewhere.", ())
    on_cleared: HeroEffects = setting("What happens when its last monster dies.", ())
    climate: ClimateName = setting("Its sky. With none it is indoors.", "")
    day_music: SoundName = setting("What plays from dawn until dusk, if that differs.", "")
    day_ambience: AmbienceName = setting("Its sound from dawn until dusk, if that differs.", "")
    region: RegionName = setting("The region whose map shows it.", "")
    bonus: bool = setting("Whether the travel map marks it as optional.", False)
    joins: tuple[AreaName, ...] = setting(
        "Areas to which the travel map has a road, with no exit, once both are visited.", ()
    )
    becomes: tuple[AreaForm, ...] = setting("Its other forms. The last that holds is taken.", ())

    def __post_init__(self) -> None:
        if bool(self.map) == bool(self.dungeon):
            raise ValueError("an area needs either a :map or a :dungeon")
        if len({form.name for form in self.becomes}) < len(self.becomes):
            raise ValueError("two of the forms that it :becomes have the same name")

    def in_form(self, name: str) -> "Area":
        """The row as one of its forms has it. With no such form, it is as it was written."""
        form = next((one for one in self.becomes if one.name == name), None)
        if form is None:
            return self
        given = {key: one for key, one in vars(form).items() if one and key not in ("name", "if_")}
        return replace(self, dungeon="" if form.map else self.dungeon, **given)


def area_exists(content: Content, name: str) -> bool:
    """Whether there is such an area. A map that no row names is one too, by its path."""
    return name in content.table(Area) or name in content.loose_maps or content.has_asset(name)


def find_area(content: Content, name: str) -> Area:
    table = content.table(Area)
    if not area_exists(content, name):
        raise D2KitError(unknown("area", name, table.rows))
    return table.get(name) or Area(name, PurePath(name).stem, name)


def transformed_area(world: World, content: Content, name: str) -> Area:
    """An area's row in the form that it last took."""
    return find_area(content, name).in_form(world.state(AreaForms).by_area.get(name, ""))


def regions_around(content: Content, region: str) -> list[str]:
    """A region and those that it lies in, from the inside out."""
    table, around = content.table(WorldRegion), list[str]()
    while region in table and region not in around:
        around.append(region)
        region = table[region].region
    return around


@plugin.formula("area-settings")
def area_settings(world: World, content: Content, name: str) -> Area:
    """An area's row as this run has it. An endless dungeon's changes with its depth."""
    return transformed_area(world, content, name)


def area_map(content: Content, area: Area, seed: int, plan: Floorplan | None = None) -> TileMap:
    """An area's map. A generated one is built from `plan`, or else as a new run would find it."""
    if area.map:
        return content.map(area.map)
    row, visit = content.table(Dungeon)[area.dungeon], _visit(area, seed)

    def build() -> TileMap:
        return build_map(plan or new_floorplan(content, area, seed), row, visit, content.map)

    return content.generated_map((plan, row, visit), build)


def new_floorplan(content: Content, area: Area, seed: int) -> Floorplan:
    table = content.table(Dungeon)
    place = table.place(area.dungeon)
    return generate_floorplan(table[area.dungeon], _visit(area, seed), content.map, place)


def _visit(area: Area, seed: int) -> Visit:
    return Visit(Stream(seed, area.name).key, area.level, area.above, area.below)
