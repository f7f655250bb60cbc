"""Filling the picture cache ahead of need: the first area at launch, and then the next ones."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from pathlib import Path
from typing import Any

from d2kit.data.content import Content
from d2kit.data.dungeons import Dungeon
from d2kit.data.sprites import SpriteAsset
from d2kit.data.values import strings_in
from d2kit.engine.api import Game, World, heroes
from d2kit.errors import D2KitError
from d2kit.spatial.maps.areas import Area
from d2kit.spatial.maps.exits import Exit, roads_from
from d2kit.spatial.maps.objects import placements
from d2kit.spatial.sprites import Sprite
from d2kit.view.render.picture_cache import entry_path, write_entry
from d2kit.view.render.tile_pictures import cut_ahead
from d2kit.view.scenes.run_text import callings
from d2kit.view.sprite_pictures import decode, is_always_layered
from d2kit.view.stage.area_assets import sprites_reached

POLL_SECONDS = 0.005


class Prefetch:
    """Reads maps and sprites' timing a file a step, and decodes their pictures on other threads.

    Only the caller's thread touches the content. A mistake is left for whoever needs the file.
    """

    def __init__(self, content: Content, threads: int = 1) -> None:
        self.content = content
        self._threads = ThreadPoolExecutor(threads, "d2kit-prefetch")
        self._jobs: list[Future[None]] = []
        self._done: set[Hashable] = set()
        self._can_keep = _can_keep_pictures()

    def beginning(self, game: Game) -> Iterator[None]:
        """Prepare the class screen and the first area."""
        if "spatial" in self.content.plugins.included:
            with suppress(D2KitError):
                yield from self.sprites(sprites_reached(self.content, [game.default_hero()]))
                yield from self.area(game.first_area())
                yield from self.sprites(calling.sprite for calling in callings(game))

    def around(self, world: World) -> Iterator[None]:
        """Prepare the areas that lie one exit away, and all that the heroes might put on."""
        area = self.content.table(Area).get(world.area)
        ends = [one[Exit].to for one in world.having(Exit)]
        ends += [road.end for road in roads_from(self.content, area)] if area else []
        sheets = [hero[Sprite].sheet for hero in heroes(world) if hero.has(Sprite)]
        for name in dict.fromkeys(ends):
            yield from self.area(name)
        for path in sheets:
            with suppress(D2KitError):
                yield from self.sprites(layer.file for layer in self.content.sprite(path).layers)

    def area(self, name: str) -> Iterator[None]:
        content, area = self.content, self.content.table(Area).get(name)
        if area is None or not self._is_new(("area", name)):
            return
        roots: list[Any] = [content.table(Dungeon)[area.dungeon]] if area.dungeon else []
        for path in sorted({area.map, *strings_in(roots)} & {*content.mentioned("map")}):
            with suppress(D2KitError):
                tile_map = content.map(path)
                yield
                roots += [content.blueprint(*one.recipe) for one in placements(content, tile_map)]
                self._submit(cut_ahead, tile_map, self._done)
            yield
        yield from self.sprites(sorted(sprites_reached(content, roots)))

    def sprites(self, paths: Iterable[str]) -> Iterator[None]:
        for path in paths:
            if path and self._is_new(("sprite", path)):
                with suppress(D2KitError):
                    sprite = self.content.sprite(path)
                    for part in sprite.parts(sprite.visible_layers):
                        self._submit(_decode, part)
                yield

    def finishing(self) -> Iterator[None]:
        """Wait for the threads, yielding many times a frame."""
        while wait(self._jobs, POLL_SECONDS).not_done:
            yield

    def finishing_first_launch(self) -> Iterator[None]:
        yield from self.finishing()
        with suppress(D2KitError):
            write_entry(_launch_marker(self.content), [])

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)

    def _is_new(self, key: Hashable) -> bool:
        is_new = key not in self._done
        self._done.add(key)
        return is_new

    def _submit(self, work: Callable[..., None], *arguments: Any) -> None:
        if self._can_keep:
            self._jobs = [job for job in self._jobs if not job.done()]
            self._jobs.append(self._threads.submit(work, *arguments))


def is_first_launch(content: Content) -> bool:
    """Whether `Prefetch.beginning` has yet to be done for this game, and would be of use."""
    return not _launch_marker(content).exists() and _can_keep_pictures()


def _launch_marker(content: Content) -> Path:
    return entry_path([repr((content.mentioned("sprite"), content.mentioned("map"))).encode()])


def _can_keep_pictures() -> bool:
    try:
        write_entry(entry_path([]), [])
    except (OSError, D2KitError):
        return False
    return True


def _decode(sprite: SpriteAsset) -> None:
    decode(sprite, is_always_layered(sprite))
