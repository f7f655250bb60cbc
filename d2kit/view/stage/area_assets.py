"""Loads an area's map and sprites into the renderer, and reloads them when files change."""

from collections.abc import Collection
from dataclasses import replace

from d2kit.data.content import file_name
from d2kit.data.terrain import ground_layers
from d2kit.engine.world import World
from d2kit.errors import ContentError
from d2kit.formats.tiled import MapObject, TileMap
from d2kit.spatial.maps.level import current_level
from d2kit.spatial.maps.objects import is_entity
from d2kit.spatial.particles import Mood
from d2kit.view.render.quads import Quads, new_quads
from d2kit.view.render.renderer import Renderer
from d2kit.view.sprite_pictures import abandon_preloads
from d2kit.view.stage.lights import Lights
from d2kit.view.stage.prefetch import sprites_needed
from d2kit.view.stage.sprite_cache import SpriteCache

PLAIN_DAYLIGHT = Mood("")


class AreaAssets:
    def __init__(self, world: World, renderer: Renderer, lights: Lights) -> None:
        self._world, self._renderer, self._lights = world, renderer, lights
        self.sprite_cache = SpriteCache(renderer.atlas, world.content)
        self.area = ""
        self.wants_surround = True
        self._shown: tuple[TileMap | None, bool] = None, True
        self._map_error: ContentError | None = None
        self._needed: set[str] = set()
        self._stains: dict[str, Quads] = {}

    @property
    def errors(self) -> list[ContentError]:
        errors = filter(None, [self._map_error, *self.sprite_cache.errors.values()])
        return list({str(error): error for error in errors}.values())

    @property
    def mood(self) -> Mood:
        return self._world.table(Mood).get(current_level(self._world).area.mood) or PLAIN_DAYLIGHT

    def enter(self) -> None:
        """Show the world's current area, with the blood that was left there."""
        self._stains[self.area] = self._renderer.ground.stains
        level = current_level(self._world)
        self.area = level.area.name
        needed = sprites_needed(self._world)
        # The last area's sprites stay, since a hero so often turns back.
        self.sprite_cache.keep_only(needed | self._needed)
        self._needed = needed
        self.sprite_cache.preload(needed)
        self._renderer.show(replace(level.map, layers=()), ())  # In case the map cannot be shown.
        self._show(level.map)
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
        tile_map = current_level(self._world).map
        is_same = tile_map is self._shown[0] and self.wants_surround == self._shown[1]
        if not is_same or uses_changed(tile_map.files):
            self._show(tile_map)

    def _show(self, tile_map: TileMap) -> None:
        opaque = current_level(self._world).terrain.opaque if self.wants_surround else None
        self._shown, self._map_error = (tile_map, self.wants_surround), None
        try:
            self._renderer.show(tile_map, ground_layers(tile_map), self._is_scenery, opaque)
            self._lights.light_tiles(tile_map)
        except ContentError as error:
            self._map_error = error

    def _is_scenery(self, item: MapObject) -> bool:
        return not is_entity(self._world.content, item)
