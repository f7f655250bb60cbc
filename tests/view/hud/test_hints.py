import pytest

from d2kit import D2KitError, Health
from d2kit.engine.saves.files import read_save, write_save

HINTS = """
(defhint drink :text "{belt_1} drinks" :if (health-below 0.5) :controls (belt-1))
(defhint loot :text "Take it" :if (in-sight pickup) :until (tally items))
"""


def test_a_hint_comes_at_its_moment_with_the_players_own_button_and_stays_done(sit, tmp_path):
    player = sit(HINTS)
    player.inputs.bindings = {**player.inputs.bindings, "belt-1": ("z", "pad-y")}
    assert not player.sees("drinks")

    player.hero[Health].wounds = 70
    player.wait(0.3)
    assert player.seen["Z"].right <= player.seen[" drinks"].x
    player.press("z")
    player.wait(1.5)
    assert not player.sees("drinks")

    write_save(tmp_path / "save.json", player.app.playing.session)
    player.app.play(read_save(tmp_path / "save.json", player.game))
    player.look(10)
    assert not player.sees("drinks")


def test_what_was_done_unprompted_is_never_taught(sit):
    player = sit(HINTS)
    player.cheat("(drop-item knife) (drop-item sword)")
    player.wait(0.3)
    assert player.sees("Take it")
    player.click("Knife")
    player.wait(2)
    assert not player.sees("Take it")


def test_a_misspelt_control_is_reported(make_game):
    with pytest.raises(D2KitError, match=r"test.sexp:1:.*inventory"):
        make_game('(defhint bag :text "Press {inventroy}")')
