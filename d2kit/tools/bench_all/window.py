"""The game as a player meets it: each time runs to the last pixel of the frame that shows it."""

import os
import tempfile
import time
from collections.abc import Callable, Generator, Iterator, Sequence
from functools import partial
from pathlib import Path
from statistics import median
from typing import TYPE_CHECKING, Any, cast
from unittest.mock import patch

from d2kit.arpg.combat.health import Health
from d2kit.data.files import GameFile
from d2kit.engine.api import Game, Session, hero, read_save, write_save
from d2kit.errors import D2KitError
from d2kit.spatial.api import Area, Sprite, current_level
from d2kit.spatial.areas.travel import enter
from d2kit.tools.bench_all.figures import BenchResult, seconds
from d2kit.tools.bench_all.tenfold import edit_a_row, many_rows_mod
from d2kit.view.launch import open_app_window

if TYPE_CHECKING:
    from d2kit.view.app import App

SIZE = (1280, 720)
SETTLING_FRAMES = 60
ROWS, EDITS = 10_000, 5
LONGEST_WAIT = 10

Script = Generator[BenchResult | None, None, None]
"""Yields None to let a frame be drawn."""


def unseen_window() -> Any:
    return open_app_window(SIZE, headless=True)


def travelling(window: Any, mods: Sequence[str], seed: int) -> Iterator[BenchResult]:
    return _directed(window, Game.load(mods=mods, with_view=True), seed, _travel)


def editing(window: Any, seed: int) -> Iterator[BenchResult]:
    """The edits go in a mod. The picture cache is new, or an earlier run's would be in it."""
    with (
        many_rows_mod(ROWS) as table,
        tempfile.TemporaryDirectory() as cache,
        patch.dict(os.environ, D2KIT_CACHE_DIR=cache),
    ):
        mod, world = table.parents[1], Game.load().start(seed)
        content, level = world.content, current_level(world)
        sheet = [
            content.files.get(path) for path in content.sprite(hero(world)[Sprite].sheet).files
        ]
        tileset = [tile.picture.file for tile in level.map.used_tiles.values() if tile.picture]
        hero_picture, tile_picture = (
            max(set(files), key=lambda file: len(file.read_bytes())) for files in (sheet, tileset)
        )
        tile_map = content.files.get(f"assets/{level.area.map}")

        def script(app: "App", session: Session) -> Script:
            yield from _edit(app, f"a table of {ROWS:,} rows", partial(edit_a_row, table), 0.25)
            yield from _edit(app, "the area's map", partial(_save_longer, tile_map, mod))
            for what, picture in (
                ("a tileset's picture", tile_picture),
                ("the hero's sheet", hero_picture),
            ):
                yield from _edit(
                    app, what, partial(_save_longer, cast(GameFile, picture), mod), 0.2
                )

        return _directed(window, Game.load(mods=[mod], with_view=True), seed, script)


def _save_longer(original: GameFile, mod: Path) -> None:
    """A new line at its end means nothing, but has a file read again."""
    copy = mod / original.path
    copy.parent.mkdir(parents=True, exist_ok=True)
    copy.write_bytes((copy if copy.exists() else original).read_bytes() + b"\n")


def _travel(app: "App", session: Session) -> Script:
    world = session.world
    hero(world)[Health].invulnerable = True
    for visit in ("first visit", "return"):
        times = []
        for area in app.game.content.table(Area):
            began = time.perf_counter()
            enter(world, area.name)
            yield None
            times.append(time.perf_counter() - began)
            yield None
        yield BenchResult(f"Slowest area change, {visit}", max(times), "s", 0.3)
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "save.json")
        saving = seconds(lambda: write_save(file, session), 3)
        yield BenchResult("Save, with every area visited", saving, "s", 0.3)
        app.show_title()
        yield None
        began = time.perf_counter()
        app.play(read_save(file, app.game))
        yield None
        yield BenchResult("Load, from the title", time.perf_counter() - began, "s", 0.3)


def _edit(app: "App", what: str, save: Callable[[], None], target: float | None = None) -> Script:
    times = []
    for _ in range(EDITS):
        before, began = app.game, time.perf_counter()
        save()
        while app.game is before:
            if time.perf_counter() - began > LONGEST_WAIT:
                raise D2KitError(f"An edit to {what} was never seen.")
            yield None
        times.append(time.perf_counter() - began)
        yield from [None] * (SETTLING_FRAMES // EDITS)
    yield BenchResult(f"Saving {what}, to the screen", median(times), "s", target)


def _directed(
    window: Any, game: Game, seed: int, script: Callable[["App", Session], Script]
) -> Iterator[BenchResult]:
    """Run the real loop, with a step of the script after each frame."""
    from d2kit.view.main_loop import MainLoop  # Arcade must come after the window.
    from d2kit.view.running import run

    loop = MainLoop(window, game, watch=True)
    app, session = loop.app, Session(game.start(seed))
    figures: list[BenchResult] = []

    def steps() -> Iterator[None]:
        while not app.playing:
            yield
        yield from [None] * SETTLING_FRAMES
        for figure in script(app, session):
            if figure is None:
                yield
            else:
                figures.append(figure)
        app.quit()

    def after_frame(elapsed: float) -> None:
        window.ctx.finish()
        next(remaining, None)

    remaining = steps()
    window.push_handlers(on_update=after_frame)
    run(loop, lambda: app.play(session))
    window.remove_handler("on_update", after_frame)
    return iter(figures)
