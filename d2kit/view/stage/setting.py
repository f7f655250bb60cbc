"""Keeping the renderer's map and pictures in step with the area and with the files."""

from collections.abc import Collection
from dataclasses import replace

from d2kit.data.content import file_name
from d2kit.data.terrain import ground_layers
from d2kit.errors import ContentError
from d2kit.formats.tiled import TileMap
from d2kit.rules.areas.level import current_level
from d2kit.rules.areas.objects import is_entity
from d2kit.rules.visuals import Mood
from d2kit.rules.world import World
from d2kit.view.preloading import abandon_preloads, preloaded_pages
from d2kit.view.render.quads import Quads, new_quads
from d2kit.view.render.renderer import Renderer
from d2kit.view.render.scenery import Scenery
from d2kit.view.stage.foresight import sprites_needed
from d2kit.view.stage.lights import Lights
from d2kit.view.stage.wardrobe import Wardrobe

PLAIN_DAYLIGHT = Mood("")
PAGES_KEPT = 17
"""If a change of area would fill more, it drops what it does not need."""


class Setting:
    def __init__(self, world: World, renderer: Renderer, lights: Lights) -> None:
        self._world, self._renderer, self._lights = world, renderer, lights
        self.wardrobe = Wardrobe(renderer.pages, world.content)
        self.area = ""
        self._map: TileMap | None = None
        self._map_error: ContentError | None = None
        self._left: Scenery | None = None
        """The last area's, since a hero so often turns back."""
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
        self.wardrobe.preload(needed)
        if self._left and self._left.map is not level.map:
            self._drop_left()
        bare = Scenery(self._renderer.pages, replace(level.map, layers=()), ())
        kept, self._left = self._left, self._renderer.swap(bare)
        self._show(level.map, kept)
        self._renderer.ground.reset(self._stains.get(self.area, new_quads(0)))
        self._make_room(needed)
        self.load_ahead(needed)
        abandon_preloads(self._world.content)

    def load_ahead(self, paths: Collection[str]) -> None:
        for path in sorted(paths):
            self.wardrobe.prepare(path)

    def reload(self, changed: Collection[str]) -> None:
        """`changed` holds the paths of files that were saved."""
        names = set(map(file_name, changed))

        def uses_changed(files: Collection[str]) -> bool:
            return not names.isdisjoint(map(file_name, files))

        self._drop_left()
        self.wardrobe.reload(self._world.content, uses_changed)
        tile_map = current_level(self._world).map
        if tile_map is not self._map or uses_changed(tile_map.files):
            is_only_map = self._map_error is None and not uses_changed(
                tile_map.files - {tile_map.name}
            )
            self._show(tile_map, same_pictures=is_only_map)

    def _drop_left(self) -> None:
        if self._left:
            self._left.close()
        self._left = None

    def _make_room(self, needed: Collection[str]) -> None:
        pages = self._renderer.pages
        room = PAGES_KEPT - preloaded_pages(self._world.content)
        if pages.in_use > room:
            self.wardrobe.keep_only(needed)
        if pages.in_use > room:
            self._drop_left()

    def _show(
        self, tile_map: TileMap, kept: Scenery | None = None, same_pictures: bool = False
    ) -> None:
        content = self._world.content
        self._map, self._map_error = tile_map, None
        try:
            if kept:
                self._renderer.swap(kept).close()
            else:
                self._renderer.show(
                    tile_map,
                    ground_layers(tile_map),
                    lambda item: not is_entity(content, item),
                    same_pictures,
                )
            self._lights.light_tiles(tile_map)
        except ContentError as error:
            self._map_error = error
