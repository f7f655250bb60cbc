import pytest

from d2kit import MoveTo, Point
from d2kit.view.debug.overlays import DIAGRAMS, Overlays
from tests.drawing import read
from tests.scenes import Scene

CHASER = (
    "(defprefab chaser :extends dummy (movement :speed 0.5) (senses :sight 30) (brain (attack)))"
)
PLAN = "\n".join(["........#..."] * 3 + ["c.c.c.c.#..."] + ["........#..."] * 4 + ["...@....#..."])


@pytest.fixture
def play(window, write_game):
    scene = Scene(window, write_game, CHASER, PLAN, legend={"c": "chaser"})
    scene.play(40)
    scene.world.send(MoveTo(0, Point(7.5, 7.5)))
    scene.play(2)
    yield scene
    scene.stage.close()


def test_each_diagram_is_a_picture_of_its_own(play):
    overlays, pictures = Overlays(play.stage), [play.draw()[60:]]
    for name in DIAGRAMS:
        overlays.toggle(name)
        play.stage.draw()
        overlays.draw((0, 0))
        picture = read(play.window.ctx.screen)[60:]  # below the legend
        assert all((picture != other).any() for other in pictures), overlays.shown
        pictures.append(picture)
        overlays.toggle(name)
    assert not overlays.shown


def test_systems_are_timed_only_while_their_times_are_shown(play):
    overlays = Overlays(play.stage)
    overlays.toggle("timings")
    play.play(1)
    overlays.draw((0, 0))
    assert "animation" in overlays.report((0, 0))
    overlays.toggle("timings")
    assert play.world.timings is None


def test_a_function_key_shows_its_overlay_unless_the_player_has_bound_it(person):
    me = person('(deftable controls (name keys) (skill-1 ("f1")))').play()
    me.tap("F1", "F2")
    assert me.app.playing.overlays.shown == {"collision"}
