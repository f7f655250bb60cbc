"""A tiny 2D game: 16-pixel tiles, PNG sprites, and a player with no body or sprite."""

import numpy as np
import pytest
from PIL import Image

from d2kit import TICK, Context, Effects, Game, Plugin, Point, Position, heading, hero
from d2kit.core.records import Event
from d2kit.engine.reload import reload_game
from d2kit.errors import D2KitError
from d2kit.spatial.particles import show_text
from d2kit.spatial.sprites import glide
from d2kit.view.stage import Stage
from tests.drawing import BLUE, GREEN, RED, block, is_close, read
from tests.tiled_files import layer, tileset, tmx

FLOOR, SPECK, WHITE = (60, 70, 80, 255), (90, 100, 110, 255), (255, 255, 255, 255)
FIT = "(defrules camera :mode fit :pixel-art t)"
TABLES = """
(defarea board :map "board.tmx")
(defprefab marble (sprite "marble.png" :centred t :pickable t))
(defprefab arrow (sprite "arrow.png" :centred t :rotates t))
"""


class Board:
    """20 x 13 tiles, which fit 1280 x 720 three times over."""

    def __init__(self, window, folder, tables, plugins, options):
        self.window, self.folder = window, folder
        tile, arrow = block(16, 16, FLOOR), block(12, 4, RED)
        tile[0, 0], arrow[:, 8:] = SPECK, GREEN
        for name in ("assets", "tables"):
            (folder / name).mkdir()
        for name, pixels in {"tile": tile, "marble": block(8, 8, WHITE), "arrow": arrow}.items():
            Image.fromarray(pixels).save(folder / f"assets/{name}.png")
        size = {"tilewidth": 16, "tileheight": 16}
        body = tileset(image="tile.png", **size) + layer(np.ones((13, 20), int))
        board = tmx(body, orientation="orthogonal", width=20, height=13, **size)
        (folder / "assets/board.tmx").write_text(board)
        (folder / "game.sexp").write_text("(defgame :plugins (spatial))")
        (folder / "tables/game.sexp").write_text(TABLES + tables)
        self.game = Game.load(folder, plugins=plugins)
        self.world = self.game.start()
        self.stage = Stage(window, self.world, **options)

    def draw(self, alpha=1.0):
        self.stage.update(TICK)
        self.stage.draw(alpha)
        return read(self.window.ctx.screen)


@pytest.fixture
def board(window, tmp_path):
    made = []

    def build(tables=FIT, plugins=(), **options):
        made.append(Board(window, tmp_path, tables, plugins, options))
        return made[-1]

    yield build
    made[0].stage.close()


def extent(mask):
    """Left, top, right and bottom."""
    rows, columns = mask.nonzero()
    return columns.min(), rows.min(), columns.max() + 1, rows.max() + 1


def test_the_whole_map_is_centred_letterboxed_crisp_and_unlit(board, window):
    game = board()
    window.clear(color=RED)
    picture = game.draw()
    assert extent(picture.any(axis=2)) == (160, 48, 1120, 672)
    assert is_close(picture, SPECK, 1).sum() == 20 * 13 * 9
    assert is_close(picture, FLOOR, 1).sum() == 20 * 13 * 9 * 255
    assert game.stage.to_world(160, 672) == (0, 0)
    assert game.stage.to_screen((20, 13)) == (1120, 48)


def test_other_art_fills_the_window_as_far_as_it_can_and_the_rules_reload(board):
    game = board()
    file = game.folder / "tables/game.sexp"
    file.write_text(TABLES + "(defrules camera :mode fit)")
    reload_game(game.game, [str(file)], game.world)
    assert extent(game.draw().any(axis=2)) == (86, 0, 1194, 720)


def test_following_pixel_art_zooms_by_whole_numbers(board):
    game = board("(defrules camera :pixel-art t)")
    hero(game.world).position = (10, 6)
    game.world.spawn("marble", (10, 6))
    game.stage.zoom_by(0.875)
    assert is_close(game.draw(), WHITE, 0).sum() == (8 * 3) ** 2


def test_a_centred_sprite_is_tinted_picked_and_interpolated(board):
    rules = Plugin()
    rules.system("roll")(lambda world: glide(marble, (marble.position.x + 1, 5)))
    game = board(plugins=[rules])
    marble = game.world.spawn("marble", (4, 5), overrides='(sprite :tint "#0000c8")')
    game.world.step()
    assert extent(is_close(game.draw(0.25), BLUE)) == (352, 276, 376, 300)
    assert game.stage.pick(*game.stage.to_screen((4.25, 5))) == marble
    assert game.stage.pick(*game.stage.to_screen((6, 5))) is None
    assert game.stage.height_of(marble) * 16 * np.cos(np.pi / 6) == pytest.approx(4)


def test_a_sprite_rotates_about_its_centre(board):
    game = board()
    arrow = game.world.spawn("arrow", (10, 6))
    for degrees in (0, 37, 90, 180, 300):
        arrow[Position].face(heading(degrees))
        rows, columns = is_close(game.draw(), GREEN).nonzero()
        tip = game.stage.to_world(columns.mean() + 0.5, 720 - rows.mean() - 0.5)
        assert tip == pytest.approx(arrow.position.moved(heading(degrees), 0.25), abs=0.02)


@pytest.mark.parametrize(("z_index", "top"), [(0, WHITE), (1, BLUE), (-1, WHITE)])
def test_sprites_are_ordered_by_z_index_and_then_by_y(board, z_index, top):
    game = board()
    game.world.spawn("marble", (5, 5.2))
    game.world.spawn("marble", (5, 5), overrides=f'(sprite :tint "#0000c8" :z-index {z_index})')
    picture = game.draw()
    assert is_close(picture[48 + 5 * 48 + 5, 160 + 5 * 48], top) and is_close(picture, BLUE).any()


def test_text_floats_at_its_usual_size_and_stays_on_the_map(board):
    game = board()
    show_text(game.world, "+120", Point(5, 0.5), 0x00C800)
    effects = game.world.content.read(Effects, '(float-text "Combo" :color "#c80000" :large t)')
    Context.of(game.world, hero(game.world)).but(point=Point(10, 8)).run(effects)
    picture = game.draw()
    left, top, right, bottom = extent(is_close(picture, GREEN))
    assert 12 < bottom - top < 20 and top > 48 + 55 and abs(left + right - 800) < 12
    left, _, right, bottom = extent(is_close(picture, RED))
    assert abs(left + right - 1280) < 12 and 410 < bottom < 432
    for _ in range(60):
        game.stage.update(TICK)
    assert not is_close(game.draw(), GREEN).any()


def test_two_stages_share_a_window_each_with_its_own_camera(board, window):
    game = board("(defrules camera :pixel-art t)", viewport=(0, 0, 640, 720))
    hero(game.world).position = (10, 6)
    marble = game.world.spawn("marble", (10, 6))
    overview = Stage(window, game.world, viewport=(800, 400, 400, 300), mode="fit")
    window.clear(color=RED)
    overview.draw()
    picture = game.draw()
    assert is_close(picture[:, 640:800], RED).all() and is_close(picture[320:, 640:], RED).all()
    assert extent(is_close(picture[:, 640:], FLOOR)) == (200, 66, 520, 274)
    assert is_close(picture, WHITE).sum() == 32**2 + 8**2
    point = overview.to_screen(marble.position)
    assert (overview.pick(*point), game.stage.pick(*point)) == (marble, None)
    overview.close()


class MarblePopped(Event):
    at: Point


def test_a_game_shows_its_own_events_through_a_hook(board):
    view = Plugin()

    @view.hook("stage-event")
    def pop(stage, event: MarblePopped):
        stage.show_text("Pop", event.at, 0x00C800)

    game = board(plugins=[view])
    game.world.emit(MarblePopped(Point(5, 5)))
    assert is_close(game.draw(), GREEN).any()
    view.hook("stage-event", "vague")(lambda stage, event: None)
    with pytest.raises(D2KitError, match="annotated with a class of event"):
        Stage(game.window, Game.load(game.folder, plugins=[view]).start())
