import pytest
from arcade import key

from d2kit import MoveTo, Point
from d2kit.view.debug import Overlays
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


def test_each_key_toggles_a_diagram_of_its_own(play):
    overlays, pictures = Overlays(play.stage), [play.draw()[60:]]
    for symbol in range(key.F1, key.F8):
        assert overlays.on_key(symbol)
        play.stage.draw()
        overlays.draw((0, 0))
        picture = read(play.window.ctx.screen)[60:]  # below the legend
        assert all((picture != other).any() for other in pictures), overlays.shown
        pictures.append(picture)
        overlays.on_key(symbol)
    assert not overlays.shown and not overlays.on_key(key.A)


def test_the_inspector_describes_what_is_under_the_cursor(play):
    overlays = Overlays(play.stage)
    overlays.on_key(key.F8)
    monster = play.spawn(overrides="(health :max 77)")
    play.draw()
    report = overlays.report(play.over(monster.position))
    assert "prefab=dummy" in report and "health: max=77" in report
    monster.despawn()
    assert "prefab=hero" in overlays.report((0, 0))


def test_systems_are_timed_only_while_their_times_are_shown(play):
    overlays = Overlays(play.stage)
    overlays.on_key(key.F9)
    play.play(1)
    overlays.draw((0, 0))
    assert "animation" in overlays.report((0, 0))
    overlays.on_key(key.F9)
    assert play.world.timings is None
