"""Map objects that are walled in, or that a hero needs and cannot get to."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain
from typing import TYPE_CHECKING

import numpy as np

from d2kit.core.geometry import Point
from d2kit.core.world import Blueprint
from d2kit.data.values import Ref
from d2kit.errors import ContentError, unknown
from d2kit.nav import line_of_sight
from d2kit.rules.areas.atlas import Area
from d2kit.rules.areas.exits import usual_start
from d2kit.rules.areas.level import terrain_of, to_cells
from d2kit.rules.areas.objects import Placement, Recipe, having_any
from d2kit.rules.areas.reach import Reach, warp_points, with_obstacles
from d2kit.rules.areas.things import Key, key_name
from d2kit.rules.areas.triggers import Trigger
from d2kit.rules.checks.creatures import foes_among, mortals_among
from d2kit.rules.checks.parties import Parties
from d2kit.rules.checks.survey import Survey, is_kits, survey_of
from d2kit.rules.movement.components import DEFAULT_RADIUS
from d2kit.rules.plugin import Plugin
from d2kit.rules.skills.book import Skill

if TYPE_CHECKING:
    from d2kit.rules.game import Game

plugin = Plugin("access-checks")

STANDS = {"movement", "start", "pack"}
IS_VISITED = {"start", "exit", "usable", "key", "pickup"}
GOES_BY_ITSELF = {"health", "lifetime", "rail", "movement", "key", "pack"}
HAS_EFFECTS = {"usable", "trigger", "pulse"}
LONGEST_SHOT = 16


@plugin.check
def objects_can_be_reached(game: "Game") -> Iterator[ContentError]:
    survey, sealed_off = survey_of(game), []
    marks = ((mention.mark, mention.value) for mention in survey.mentions)
    to_clear = {name for mark, name in marks if isinstance(mark, Ref) and mark.tests == "cleared"}
    for name in survey.placed:
        site = _Site(survey, name)
        yield from site.mistakes()
        sealed_off += (sealed := site.sealed_mortals())
        if name in to_clear or game.content.table(Area)[name].on_cleared:
            for one in sealed:
                if foes_among(survey, one.recipe):
                    yield _cannot_reach(one, ", so the area is never cleared")
    yield from _needed_by_quests(survey, sealed_off) if sealed_off and survey.is_whole else ()


def _needed_by_quests(survey: Survey, sealed_off: list[Placement]) -> Iterator[ContentError]:
    made = {prefab for prefab, _ in survey.spawned}
    for dungeon in survey.content.tables["dungeons"]:
        made |= {name for pack in dungeon.packs for name in (*pack.members, pack.leader) if name}
    endless = {prefab for name in made for prefab, _ in mortals_among(survey, (name, ""))}
    in_reach = Counter[str]()
    for one in (one for one in survey.everywhere if one not in sealed_off):
        for (prefab, _), count in mortals_among(survey, one.recipe).items():
            in_reach[prefab] += count
    for call in survey.uses("objective", "kill"):
        kin, wanted = survey.content.kin_of(call.argument("prefab")), call.argument("count") or 1
        if endless.isdisjoint(kin) and sum(in_reach[prefab] for prefab in kin) < wanted:
            for one in sealed_off:
                if any(prefab in kin for prefab, _ in mortals_among(survey, one.recipe)):
                    yield _cannot_reach(one, f", and a quest needs it dead ({call.node.place})")


class _Site:
    """One area, with every door open that can be opened."""

    def __init__(self, survey: Survey, area: str) -> None:
        self.survey, self.placed = survey, survey.placed[area]
        self.terrain = terrain_of(survey.maps[area], frozenset(survey.content.prefabs))
        boxes = self._having("obstacle")
        self.ground = self._closed_by(
            self.terrain.walkable, [one for one in boxes if not self._may_open(one)]
        )
        self.walled_in = [
            one
            for one in self._having(*STANDS)
            if not line_of_sight(self.ground, *to_cells(one.at), *to_cells(one.at))
        ]
        start = usual_start(one for one in self._having("start") if one not in self.walled_in)
        self.reach = start and self._explore(start, [one for one in boxes if self._lock(one)])

    def mistakes(self) -> Iterator[ContentError]:
        for one in self.walled_in:
            problem = f"this {one.prefab or 'object'} is inside a wall or off the ground; move it"
            yield ContentError(one.place, problem)
        keys = self._keys(self.placed)
        keyless = [one for one in self.placed if self._lock(one) not in {"", *keys}]
        for one in keyless if self.survey.is_whole else ():
            yield ContentError(
                one.place, f"its lock needs an {unknown('key', self._lock(one), keys)}"
            )
        for one in self._having(*IS_VISITED, Trigger.key):
            if self.reach and one not in self.walled_in and not self._is_reached(one, self.reach):
                yield _cannot_reach(one)

    def sealed_mortals(self) -> list[Placement]:
        """Those that can be neither walked up to nor shot."""
        return [
            one
            for one in self._having("health", "pack")
            if self.reach
            and one not in self.walled_in
            and not (
                self._is_reached(one, self.reach, by_touch=True)
                or self._can_be_shot(one.at, self.reach)
            )
        ]

    def _explore(self, start: Placement, locked: list[Placement]) -> Reach:
        """A lock whose key exists nowhere counts as open, since that is a mistake of its own."""
        heroes = (
            _radius(self.survey.parts((name, "")), DEFAULT_RADIUS) for name in self.survey.heroes
        )
        radius, origins = next(heroes, DEFAULT_RADIUS), [start.at, *warp_points(self.survey.calls)]
        keys = self._having(Key.key)
        locked = [one for one in locked if self._lock(one) in self._keys(keys) - self._keys([])]
        while True:
            reach = Reach(self._closed_by(self.ground, locked), origins, radius)
            held = self._keys([one for one in keys if self._is_reached(one, reach)])
            if not any(self._lock(one) in held for one in locked):
                return reach
            locked = [one for one in locked if self._lock(one) not in held]

    def _is_reached(self, one: Placement, reach: Reach, by_touch: bool = False) -> bool:
        parts = self.survey.parts(one)
        size, outline = _radius(parts, 0), parts.get("region", {}).get("outline", ())
        if by_touch and "obstacle" not in parts:
            return reach.touches(one.at, size + parts.get("pack", {}).get("spread", 0))
        if (trigger := parts.get(Trigger.key)) is not None and IS_VISITED.isdisjoint(parts):
            if trigger.get("who", "heroes") != "heroes" or "rail" in parts:
                return True
            radius = trigger.get("radius", Trigger.fields["radius"].default)
            size = max(map(one.at.distance_to, outline), default=radius)
        return any(reach.comes_near(spot, size) for spot in (one.at, *outline))

    def _can_be_shot(self, at: Point, reach: Reach) -> bool:
        skills = self.survey.content.table(Skill)
        longest = min(max((row.range for row in skills if row.effects), default=0), LONGEST_SHOT)
        clear, spots = ~self.terrain.opaque, reach.spots_within(at, longest)
        return any(line_of_sight(clear, *to_cells(spot), *to_cells(at)) for spot in spots)

    def _may_open(self, one: Placement) -> bool:
        survey, parts = self.survey, self.survey.parts(one)
        components = survey.content.plugins.components
        is_scripted = not all(is_kits(components[key]) for key in parts)
        if (
            is_scripted
            or survey.python_may_name(one.prefab)
            or not GOES_BY_ITSELF.isdisjoint(parts)
        ):
            return True
        openers = survey.derived(_openers)
        may_be_any = None in openers or not survey.is_whole
        return one.recipe in openers or (may_be_any and not HAS_EFFECTS.isdisjoint(parts))

    def _having(self, *components: str) -> list[Placement]:
        return having_any(self.survey.content, self.placed, *components)

    def _closed_by(self, walkable: np.ndarray, boxes: list[Placement]) -> np.ndarray:
        return with_obstacles(
            walkable, ((one.at, self.survey.parts(one)["obstacle"]) for one in boxes)
        )

    def _lock(self, one: Placement) -> str:
        return self.survey.parts(one).get("usable", {}).get("key_", "")

    def _keys(self, placed: list[Placement]) -> set[str]:
        """The names of the keys among these, and of those that may be spawned."""
        parts = chain(map(self.survey.parts, placed), map(self.survey.parts, self.survey.spawned))
        return {key_name(one) for one in parts if Key.key in one}


def _openers(survey: Survey) -> set[Recipe | None]:
    """Whatever may be the source of an effect that opens or removes it. None stands for any."""
    casts = survey.derived(Parties).casts
    calls = survey.uses("effect", "open", "vanish")
    calls += [
        one for one in survey.calls if one.kind == "effect" and not is_kits(one.word.function)
    ]
    sources = (cast.source for call in calls for cast in casts[id(call)])
    return {recipe for source in sources for recipe in ([None] if source is None else source)}


def _radius(parts: Blueprint, otherwise: float) -> float:
    return parts["body"].get("radius", DEFAULT_RADIUS) if "body" in parts else otherwise


def _cannot_reach(one: Placement, and_so: str = "") -> ContentError:
    what = one.prefab or "object"
    return ContentError(
        one.place, f"the hero cannot reach this {what} from where it starts{and_so}"
    )
