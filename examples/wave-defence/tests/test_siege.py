from pathlib import Path

from rules import CallWave, Raider, raiders_left

from d2kit import Cast, Damaged, Ended
from d2kit.testing import Sandbox

GAME = Path(__file__).parents[1]


def test_raiders_put_out_an_unguarded_beacon():
    box = Sandbox(GAME, map="crossroads", tables="(defprefab beacon (health :max 5))")
    box.do("(toggle-invulnerable) (warp 0 0)")
    box.send(CallWave(0))
    assert raiders_left(box.world) == 8
    assert box.wait_for(Ended, seconds=40).outcome == "lost"
    assert box.world.having(Raider)


def test_a_flare_strikes_only_those_near_the_beacon():
    box = Sandbox(GAME)
    box.spawn("beacon", x=9)
    near = box.spawn("zombie", x=12)
    box.spawn("zombie", x=1, y=5)
    box.send(Cast(0, "flare", point=box.hero.position))
    box.run_for(1)
    assert [blow.target for blow in box.events(Damaged, skill="flare")] == [near]


def test_the_bot_holds_out():
    assert Sandbox(GAME, map="crossroads").let_bot_play(seconds=400) == "won"
