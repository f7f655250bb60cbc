"""Loads an area's map, prefetches its sprites, and reloads them when their files change."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import Any

from d2kit.core import Origin
from d2kit.data.content import Content, file_name
from d2kit.data.live_map import ChangeTracker
from d2kit.data.values import channels, strings_in
from d2kit.engine.api import World
from d2kit.errors import ContentError
from d2kit.formats.tiled import MapObject, TileMap
from d2kit.spatial.liquids import Liquid
from d2kit.spatial.maps.level import current_level
from d2kit.spatial.maps.objects import is_entity
from d2kit.spatial.particles import Mood
from d2kit.spatial.sprites import Sprite
from d2kit.view.plugins import view_plugins
from d2kit.view.render.liquids import LiquidLook
from d2kit.view.render.quads import Quads, new_quads
from d2kit.view.render.renderer import Renderer
from d2kit.view.sprite_pictures import abandon_preloads
from d2kit.view.stage.lights import Lights
from d2kit.view.stage.sprite_cache import SpriteCache

PLAIN_DAYLIGHT = Mood("")
SKIPPED_TABLES = ("areas", "dungeons")
"""An exit names an area, and what lives there can wait."""
SPAWNING_KINDS = ("effect", "behaviour")
"""Conditions and objectives name monsters too, but never bring one."""


class AreaAssets:
    def __init__(self, world: World, renderer: Renderer, lights: Lights) -> None:
        self._world, self._renderer, self._lights = world, renderer, lights
        self.sprite_cache = SpriteCache(renderer.atlas, world.content)
        self.area = "", 0
        """The `Level.key` of the area that is shown."""
        self.wants_surround = True
        self._shown: tuple[TileMap | None, bool] = None, True
        self._tile_changes = ChangeTracker()
        self._is_drawn = False
        """If not, the map could not be shown, and the renderer has another."""
        self._map_error: ContentError | None = None
        self._needed: set[str] = set()
        self._stains: dict[tuple[str, int], Quads] = {}

    @property
    def errors(self) -> list[ContentError]:
        errors = filter(None, [self._map_error, *self.sprite_cache.errors.values()])
        return list({str(error): error for error in errors}.values())

    @property
    def mood(self) -> Mood:
        return self._world.table(Mood).get(current_level(self._world).area.mood) or PLAIN_DAYLIGHT

    def enter(self) -> None:
        """Show the world's current area, with the blood that was left there."""
        level = current_level(self._world)
        self._stains[self.area] = self._renderer.ground.stains
        self.area = level.key
        for key in [key for key in self._stains if key[0] == level.area.name and key != level.key]:
            del self._stains[key]  # The area has been reset since.
        needed = sprites_needed(self._world)
        # The last area's sprites stay, since a hero so often turns back.
        self.sprite_cache.keep_only(needed | self._needed)
        self._needed = needed
        self.sprite_cache.preload(needed)
        self._renderer.show(replace(level.map, layers=()), ())  # In case the map cannot be shown.
        self._show(level.map)
        self._style_liquids()
        self._renderer.ground.reset(self._stains.get(self.area, new_quads(0)))
        self.sprite_cache.load(needed)
        abandon_preloads(self._world.content)
        self._renderer.atlas.evict_all()

    def prefetch(self) -> None:
        self.sprite_cache.load(sprites_needed(self._world))

    def reload(self, changed: Collection[str]) -> None:
        """Reload whatever uses the files at these paths."""
        names = set(map(file_name, changed))

        def uses_changed(files: Collection[str]) -> bool:
            return not names.isdisjoint(map(file_name, files))

        self.sprite_cache.reload(self._world.content, uses_changed)
        self._style_liquids()
        tile_map = current_level(self._world).map
        is_same = tile_map is self._shown[0] and self.wants_surround == self._shown[1]
        if not is_same or uses_changed(tile_map.files):
            self._show(tile_map)

    def follow_tiles(self) -> None:
        """Show the tiles that effects have changed."""
        live = current_level(self._world).tiles
        if live.drawn is not self._shown[0]:
            self._show(live.drawn)
        if self._is_drawn and (changes := self._tile_changes.poll(live)):
            try:
                for layer, tiles in changes.items():
                    self._renderer.put_tiles(layer, tiles)
                self._lights.follow_tiles(live, changes)
                self._renderer.heights.glide_over(live.terrain.walkable)
            except ContentError as error:
                self._map_error = error

    def _show(self, tile_map: TileMap) -> None:
        drawn = current_level(self._world).tiles.drawn_terrain
        opaque = drawn.opaque if self.wants_surround else None
        self._shown, self._map_error = (tile_map, self.wants_surround), None
        self._is_drawn = False
        try:
            self._renderer.show(tile_map, drawn.basis.ground, self._is_scenery, opaque)
            self._tile_changes, self._is_drawn = ChangeTracker(), True
            self._lights.light_tiles(tile_map)
            self._renderer.heights.glide_over(drawn.walkable)
        except ContentError as error:
            self._map_error = error

    def _style_liquids(self) -> None:
        self._renderer.ground.liquid_looks = {
            row.name: _look(row) for row in self._world.table(Liquid)
        }

    def _is_scenery(self, item: MapObject) -> bool:
        return not is_entity(self._world.content, item)


def _look(liquid: Liquid) -> LiquidLook:
    red, green, blue = (channel / 255 for channel in channels(liquid.color))
    look = LiquidLook._make(getattr(liquid, field) for field in LiquidLook._fields)
    return look._replace(color=(red, green, blue))


def sprites_needed(world: World) -> set[str]:
    """Return the sprites of the entities here and of all they refer to: missiles, summons, loot."""
    content = world.content
    origins = {(each[Origin].prefab, each[Origin].overrides) for each in world.having(Origin)}
    roots: list[Any] = [content.blueprint(*one) for one in origins if one[0] in content.prefabs]
    roots += map(tuple, view_plugins(content).call_hooks("prefetch", world))
    return sprites_reached(content, roots) | {each[Sprite].sheet for each in world.having(Sprite)}


def sprites_reached(content: Content, roots: Iterable[Any]) -> set[str]:
    """Return the sprites that some rows or blueprints lead to, and those that any area may show."""
    loot = content.plugins.tags["collectible"].keys()
    dropped = [name for name, one in content.prefabs.items() if not loot.isdisjoint(one.components)]
    names = _names_reached(content, [*roots, *dropped, *content.rule_sets.values()])
    return names.intersection(content.mentioned("sprite"))


def _names_reached(content: Content, roots: Iterable[Any]) -> set[str]:
    """Follow names into every table that has such a row: one too many does no harm."""
    reached = set(strings_in(tuple(roots), SPAWNING_KINDS))
    unread = list(reached)
    while unread:
        new = content.derived(_references, unread.pop()) - reached
        reached |= new
        unread += new
    return reached


def _references(content: Content, name: str) -> set[str]:
    """The names that the rows and the prefab of this name mention."""
    tables = (table for key, table in content.tables.items() if key not in SKIPPED_TABLES)
    holders = [table[name] for table in tables if name in table]
    if name in content.prefabs:
        holders.append(content.prefabs[name].components)
    return set(strings_in(holders, SPAWNING_KINDS))
