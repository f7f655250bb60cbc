"""Keeping the renderer's map and pictures in step with the area and with the files."""

from collections.abc import Collection
from dataclasses import replace

from d2kit.data.content import file_name
from d2kit.data.terrain import ground_layers
from d2kit.engine.world import World
from d2kit.errors import ContentError
from d2kit.formats.tiled import TileMap
from d2kit.spatial.maps.level import current_level
from d2kit.spatial.maps.objects import is_entity
from d2kit.spatial.particles import Mood
from d2kit.view.render.quads import Quads, new_quads
from d2kit.view.render.renderer import Renderer
from d2kit.view.sprite_pictures import abandon_preloads
from d2kit.view.stage.foresight import sprites_needed
from d2kit.view.stage.lights import Lights
from d2kit.view.stage.wardrobe import Wardrobe

PLAIN_DAYLIGHT = Mood("")


class Setting:
    def __init__(self, world: World, renderer: Renderer, lights: Lights) -> None:
        self._world, self._renderer, self._lights = world, renderer, lights
        self.wardrobe = Wardrobe(renderer.pages, world.content)
        self.area = ""
        self._map: TileMap | None = None
        self._map_error: ContentError | None = None
        self._needed: set[str] = set()
        self._stains: dict[str, Quads] = {}

    @property
    def errors(self) -> list[ContentError]:
        errors = filter(None, [self._map_error, *self.wardrobe.errors.values()])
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
        self.wardrobe.keep_only(needed | self._needed)
        self._needed = needed
        self.wardrobe.preload(needed)
        self._renderer.show(replace(level.map, layers=()), ())  # In case the map cannot be shown.
        self._show(level.map)
        self._renderer.ground.reset(self._stains.get(self.area, new_quads(0)))
        self.load_ahead(needed)
        abandon_preloads(self._world.content)
        self._renderer.pages.start_afresh()

    def load_ahead(self, paths: Collection[str]) -> None:
        for path in sorted(paths):
            self.wardrobe.prepare(path)

    def reload(self, changed: Collection[str]) -> None:
        """`changed` holds the paths of files that were saved."""
        names = set(map(file_name, changed))

        def uses_changed(files: Collection[str]) -> bool:
            return not names.isdisjoint(map(file_name, files))

        self.wardrobe.reload(self._world.content, uses_changed)
        tile_map = current_level(self._world).map
        if tile_map is not self._map or uses_changed(tile_map.files):
            self._show(tile_map)

    def _show(self, tile_map: TileMap) -> None:
        content, opaque = self._world.content, current_level(self._world).terrain.opaque
        self._map, self._map_error = tile_map, None
        try:
            self._renderer.show(
                tile_map, ground_layers(tile_map), lambda item: not is_entity(content, item), opaque
            )
            self._lights.light_tiles(tile_map)
        except ContentError as error:
            self._map_error = error
