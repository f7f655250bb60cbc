"""The stage follows saved files and changes of area, and cleans up after itself."""

import gc
from contextlib import closing

import pytest
from PIL import Image

from d2kit import TICK, Game
from d2kit.spatial.areas.travel import enter
from d2kit.testing import do, plan_as_tmx
from d2kit.view.audio import Mixer, Soundscape
from d2kit.view.sprite_pictures import preload
from d2kit.view.stage import Stage
from tests.authoring import Author
from tests.drawing import BLUE, GREEN, RED, is_close, read, write_figure
from tests.scenes import FLOOR

GL_OBJECTS = ("texture", "buffer", "framebuffer", "program", "vertex_array")


def test_a_saved_picture_shows_and_a_broken_one_keeps_the_last(scene):
    play = scene()
    monster, picture = play.spawn(), play.folder / "assets/monster.webp"
    play.draw()
    Image.new("RGBA", Image.open(picture).size, BLUE).save(picture, lossless=True)
    good = picture.read_bytes()
    for content, is_broken in ((good, False), (good[:30], True), (good, False)):
        picture.write_bytes(content)
        play.reload("assets/monster.webp")
        play.draw()
        assert is_close(play.colour(monster.position), BLUE)
        assert ["monster.webp" in str(error) for error in play.stage.errors] == [True] * is_broken


def test_a_broken_picture_stays_reported_while_other_files_are_saved(scene):
    play = scene()
    (play.folder / "assets/hero.webp").write_bytes(b"half")
    for saved in ("assets/hero.webp", "tables/test.sexp"):
        play.reload(saved)
        play.draw()
        assert is_close(play.colour(play.hero.position), GREEN)
        assert len(play.stage.errors) == 1


def test_a_sprite_that_was_never_readable_is_reported_and_shows_once_mended(scene):
    play = scene()
    (play.folder / "assets/monster.webp").write_bytes(b"half")
    monster = play.spawn()
    play.draw()
    assert is_close(play.colour(monster.position), FLOOR) and len(play.stage.errors) == 1
    write_figure(play.folder / "assets/monster.json")
    play.reload("assets/monster.webp", "assets/monster.json")
    play.draw()
    assert is_close(play.colour(monster.position), RED) and not play.stage.errors


def test_a_saved_tileset_picture_shows_and_a_damaged_one_keeps_the_last(scene):
    play = scene()
    tiles = play.folder / "assets/maps/tiles.png"
    Image.new("RGBA", (192, 32), BLUE).save(tiles)
    for content, errors in ((tiles.read_bytes(), 0), (tiles.read_bytes()[:60], 1)):
        tiles.write_bytes(content)
        play.reload("assets/maps/tiles.png")
        play.draw()
        assert is_close(play.colour(play.hero.position, right=50), BLUE)
        assert len(play.stage.errors) == errors


def test_a_saved_mood_shows(scene):
    area = '(defarea dusk :map "maps/field.tmx" :mood dusk)'
    play = scene(f"{area} (defmood dusk)", area="dusk")
    (play.folder / "tables/test.sexp").write_text(f'{area} (defmood dusk :ambient "#ff8000")')
    play.reload("tables/test.sexp")
    play.draw()
    assert is_close(play.colour(play.hero.position, right=50), (90, 45, 0))


def test_another_area_has_its_own_map_and_creatures(scene):
    # A background colour leaves it with no surround, and so with one tile of floor.
    ledge = plan_as_tmx("@").replace("<map ", '<map backgroundcolor="#000040" ')
    play = scene(plans={"ledge": "@"}, files={"assets/maps/ledge.tmx": ledge})
    play.spawn()
    at_home = play.draw()
    enter(play.world, "ledge")
    away = play.draw()
    assert not is_close(away, RED).any() and is_close(away, FLOOR).sum() < 64 * 32
    enter(play.world, "field")
    assert (play.draw() == at_home).all()


def test_a_tileset_saved_in_one_area_shows_in_the_one_just_left(scene):
    play = scene(plans={"ledge": "@"})
    play.draw()
    enter(play.world, "ledge")
    play.draw()
    Image.new("RGBA", (192, 32), BLUE).save(play.folder / "assets/maps/tiles.png")
    play.reload("assets/maps/tiles.png")
    play.draw()
    enter(play.world, "field")
    assert not is_close(play.draw(), FLOOR).any() and is_close(play.picture, BLUE).any()


def test_going_round_the_areas_takes_no_more_room(scene):
    play = scene(plans={"ledge": "@", "path": "@.."})
    used = []
    for area in ["ledge", "path", "field", "path", "field"] * 3:
        enter(play.world, area)
        play.draw()
        used.append(play.stage.renderer.atlas.stored_bytes)
    assert used[5:10] == used[10:]


def test_a_picture_saved_after_it_was_preloaded_shows(scene):
    play = scene()
    preload(play.world.content, ["monster.json"])
    picture = play.folder / "assets/monster.webp"
    Image.new("RGBA", Image.open(picture).size, BLUE).save(picture, lossless=True)
    play.reload("assets/monster.webp")
    monster = play.spawn()
    play.draw()
    assert is_close(play.colour(monster.position), BLUE)


def test_a_picture_that_breaks_on_another_thread_is_reported(scene):
    play = scene(plans={"den": "@.d"}, legend={"d": "dummy"})
    (play.folder / "assets/monster.webp").write_bytes(b"half")
    enter(play.world, "den")
    play.draw()
    assert ["monster.webp" in str(error) for error in play.stage.errors] == [True]


def test_sprites_that_an_area_can_summon_are_loaded_before_they_appear(scene):
    tables = "(defprefab nest (health :on-death (spawn dummy)))"
    play = scene(tables, plan="@.n....", legend={"n": "nest"})
    (play.folder / "assets/monster.webp").unlink()
    monster = play.spawn(right=4)
    play.draw()
    assert is_close(play.colour(monster.position), RED)


def test_a_games_own_pass_draws_over_the_world(scene):
    play = scene()
    play.stage.passes.append(lambda stage: stage.window.clear(BLUE, viewport=(0, 0, 10, 10)))
    picture = play.draw()
    assert is_close(picture[-10:, :10], BLUE).all() and is_close(picture, GREEN).any()


def test_closing_frees_every_gl_object(scene, window):
    def alive():
        gc.collect()
        window.ctx.gc()
        counts = (getattr(window.ctx.stats, kind) for kind in GL_OBJECTS)
        return [created - freed for created, freed in counts]

    play = scene()
    play.draw()
    before = alive()
    stage = Stage(window, play.world)
    stage.draw()
    assert alive() != before
    stage.close()
    assert alive() == before


def test_a_dungeon_that_is_made_anew_is_drawn_anew(window, tmp_path):
    author = Author(tmp_path / "game", "reload")
    author.go("vaults")
    stage = Stage(window, author.world)
    author.replace("dungeon", "(32 32)", "(50 40)")
    author.apply()
    stage.update(0)
    do(author.world, "(regenerate-area)")
    pictures = []
    for one in (stage, Stage(window, author.world)):
        one.update(0)
        one.draw()
        pictures.append(read(window.ctx.screen))
        one.close()
    assert pictures[0].any() and (pictures[0] == pictures[1]).all()


@pytest.mark.parametrize("feature", ["statuses", "skills", "items", "ai", "combat"])
def test_a_game_is_seen_and_heard_without_a_feature(window, write_game, feature):
    files = {"game.sexp": f"(defgame :without ({feature}))"}
    folder = write_game(hero='(defprefab hero (sprite "hero.json") (movement))', files=files)
    write_figure(folder / "assets/hero.json", GREEN)
    world = Game.load(folder).start()
    with closing(Stage(window, world)) as stage:
        soundscape = Soundscape(Mixer(silent=True), world)
        world.step()
        stage.update(TICK)
        soundscape.update(TICK)
        stage.hovered = stage.hero
        stage.draw()
        assert is_close(read(window.ctx.screen), (24, 222, 20)).sum() == 20 * 40
        assert stage.pick(640, 360) is None
