import pytest

from d2kit import Inventory, Respawn

TOLL = "(defrules death :on-death (give-gold -25 :percent t) (lose-item tonic))"
BITERS = """
(deftable damage-types (name label) (venom "Venom"))
(defstatus bitten :seconds 9 :pulse (damage 999 :type venom))
(defprefab fang (projectile :speed 20 :on-hit (damage 999)))
(defprefab viper :extends rat (label "Viper") (trigger :radius 3 :once t :on-enter (damage 999)))
(defprefab archer :extends viper (label "Archer") (trigger :on-enter (shoot fang)))
(defprefab asp :extends viper (trigger :on-enter (inflict bitten) (vanish)))
(defprefab spike-pit (trigger :radius 3 :once t :on-enter (kill)))
"""


def die_of(me, prefab):
    me.world.spawn(prefab, me.hero.position.moved((1, 0), 2))
    me.wait(3)
    assert me.scene == "DeathScene"


@pytest.mark.parametrize(
    ("prefab", "killer"),
    [("viper", "Viper"), ("archer", "Archer"), ("asp", "Venom damage"), ("spike-pit", "Spike pit")],
)
def test_the_death_screen_names_the_killer(person, prefab, killer):
    me = person(BITERS).play()
    die_of(me, prefab)
    assert {f"Slain by {killer}", "You lost nothing"} <= me.seen.keys()


def test_it_tells_what_each_death_cost(person):
    me = person(BITERS + TOLL).play()
    me.hero[Inventory].gold = 400
    die_of(me, "viper")
    assert "You lost 100 gold, 1 item" in me.seen
    me.world.send(Respawn(0))
    me.look()
    die_of(me, "archer")
    assert {"Slain by Archer", "You lost 75 gold"} <= me.seen.keys()
