"""The tables of endless dungeons, and the floor that a seed and a depth draw from them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Annotated, NamedTuple, TypeVar

from d2kit.arpg.combat.health import Health
from d2kit.arpg.progression.difficulties import is_monster
from d2kit.arpg.stats.boosts import Boost, Modifier, Reaction
from d2kit.core import Amount, Count, Entity, Range, setting
from d2kit.core.random import Stream
from d2kit.data.content import Content
from d2kit.data.tables import Mistakes
from d2kit.data.translation import translatable
from d2kit.data.values import Name, Ref, SoundName, Text
from d2kit.engine.checks.survey import survey_of
from d2kit.engine.effects import Context
from d2kit.engine.game import Game
from d2kit.engine.plugin import Plugin
from d2kit.engine.run import Player
from d2kit.engine.sounds import AmbienceName
from d2kit.engine.world import World
from d2kit.errors import ContentError
from d2kit.spatial.maps.areas import Area, AreaName, area_map, find_area, transformed_area
from d2kit.spatial.maps.level import layout_seed, variant_of
from d2kit.spatial.maps.objects import placements
from d2kit.spatial.particles import MoodName

plugin = Plugin("endless")

Depth = Annotated[int, Range(1, 1_000_000)]


class FloorStyle(NamedTuple):
    """A look for a floor: `(DUNGEON :mood M :music S :ambience A :weight 1 :from-depth 1)`."""

    dungeon: Annotated[str, Ref("dungeons")]
    mood: MoodName = ""
    music: SoundName = ""
    ambience: AmbienceName = ""
    weight: Amount = 1.0
    from_depth: Depth = 1


class GuardianChoice(NamedTuple):
    """A monster that may guard the way down: `(PREFAB :weight 1 :from-depth 1)`."""

    prefab: Annotated[str, Ref("prefabs", having=Health.key)]
    weight: Amount = 1.0
    from_depth: Depth = 1


@plugin.table("endless-dungeons", form="defendless")
@dataclass(frozen=True)
class EndlessDungeon:
    """Gives a generated area stairs that lead ever deeper. Modifiers have the depth as rank."""

    area: AreaName = setting("The area. It is the top floor.")
    styles: tuple[FloorStyle, ...] = setting("The looks that floors take, if not the area's.", ())
    levels_a_floor: Amount = setting("Added to the area's level with each floor.", 1.0)
    monsters: tuple[Modifier, ...] = setting("Modifiers for the monsters of every floor.", ())
    heroes: tuple[Modifier, ...] = setting("The same for the heroes.", ())
    modifier_every: Depth = setting("A floor has a floor modifier for each so much of depth.", 3)
    most_modifiers: Count = setting("The most that it has.", 4)
    guardians: tuple[GuardianChoice, ...] = setting("One must die before the stairs open.", ())
    guardian_every: Depth = setting("Only depths that are multiples of this have one.", 1)
    setback: Count = setting("The floors lost when the last living hero there rises in town.", 0)


@plugin.table("floor-modifiers", form="deffloor-modifier")
@dataclass(frozen=True)
class FloorModifier:
    """A rule that a floor of an endless dungeon may have. The depth is its rank."""

    name: Name = setting("Its key.")
    label: Text = setting("Its name on screen.", "")
    description: Text = setting("A few words on what it does.", "")
    weight: Amount = setting("How often it is drawn.", 1.0)
    from_depth: Depth = setting("The first depth that may have it.", 1)
    monsters: tuple[Modifier, ...] = setting("Modifiers for the monsters.", ())
    reactions: tuple[Reaction, ...] = setting("What they do on a hit, kill, hurt or death.", ())
    heroes: tuple[Modifier, ...] = setting("Modifiers for the heroes.", ())


class EndlessFloor(NamedTuple):
    dungeon: EndlessDungeon
    depth: int
    style: FloorStyle | None
    modifiers: list[FloorModifier]
    guardian: GuardianChoice | None


Drawn = TypeVar("Drawn", FloorStyle, GuardianChoice, FloorModifier)


def floor_of(world: World, content: Content, area: str) -> EndlessFloor | None:
    """The floor that an endless area is on. Its layout's variant is all the state that it has."""
    if (dungeon := content.table(EndlessDungeon).get(area)) is None:
        return None
    depth, seed = variant_of(world, area) + 1, layout_seed(world, area)

    def draw(options: Iterable[Drawn], purpose: str) -> Drawn | None:
        allowed = [one for one in options if one.weight and one.from_depth <= depth]
        stream = Stream(seed, f"{area} {purpose}")
        return stream.pick(allowed, [one.weight for one in allowed]) if allowed else None

    modifiers: list[FloorModifier] = []
    for nth in range(min(depth // dungeon.modifier_every, dungeon.most_modifiers)):
        unused = (row for row in content.table(FloorModifier) if row not in modifiers)
        modifiers += filter(None, [draw(unused, f"modifier {nth}")])
    guardian = None if depth % dungeon.guardian_every else draw(dungeon.guardians, "guardian")
    return EndlessFloor(dungeon, depth, draw(dungeon.styles, "style"), modifiers, guardian)


def current_floor(world: World) -> EndlessFloor | None:
    """The floor in focus, or None outside an endless dungeon."""
    return world.cache(_floor_in_focus)


def _floor_in_focus(world: World) -> EndlessFloor | None:
    return floor_of(world, world.content, world.area)


@plugin.formula("area-settings")
def settings_of_floor(world: World, content: Content, name: str) -> Area:
    """An area's row as this run has it. An endless dungeon's changes with its depth."""
    area = transformed_area(world, content, name)
    if (floor := floor_of(world, content, name)) is None:
        return area
    level = area.level + int((floor.depth - 1) * floor.dungeon.levels_a_floor)
    return replace(_styled(area, floor.style), level=level, below=name)


def _styled(area: Area, style: FloorStyle | None) -> Area:
    if style is None:
        return area
    return replace(
        area,
        dungeon=style.dungeon,
        mood=style.mood or area.mood,
        music=style.music or area.music,
        ambience=style.ambience or area.ambience,
    )


@plugin.boosts("endless")
def floor_boosts(world: World, entity: Entity) -> Iterator[Boost]:
    if (floor := current_floor(world)) is None:
        return
    if entity.has(Player):
        yield Boost(floor.dungeon.heroes, rank=floor.depth, label=translatable("Depth"))
        yield from (Boost(row.heroes, rank=floor.depth, label=row.label) for row in floor.modifiers)
    elif is_monster(entity):
        yield Boost(floor.dungeon.monsters, rank=floor.depth, label=translatable("Depth"))
        for row in floor.modifiers:
            yield Boost(row.monsters, row.reactions, rank=floor.depth, label=row.label)


@plugin.number("depth")
def depth_here(context: Context) -> float:
    """The depth of this floor of an endless dungeon, or 0 anywhere else."""
    return floor.depth if (floor := current_floor(context.world)) else 0


@plugin.validate
def endless_areas_are_generated(content: Content) -> Iterator[ContentError]:
    table = content.table(EndlessDungeon)
    for row in table:
        if (area := content.table(Area).get(row.area)) and (area.map or area.below):
            problem = f"to be endless, the area '{area.name}' needs a :dungeon, and no :below"
            yield ContentError(table.place(row.area), problem)


@plugin.check
def styles_can_be_built(game: Game) -> Mistakes:
    content, mistakes = game.content, Mistakes()
    for row in content.table(EndlessDungeon) if survey_of(game).is_whole else ():
        for style in row.styles:
            with mistakes.noted():
                area = replace(_styled(find_area(content, row.area), style), below=row.area)
                placements(content, area_map(content, area, seed=0))
    return mistakes
