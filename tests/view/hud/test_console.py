import pytest

from d2kit import Health, Inventory, digest
from d2kit.arpg.cheats.cheats import Cheat
from d2kit.spatial.commands import Steer


@pytest.fixture
def author(sit):
    player = sit(watch=True)
    player.press("grave")
    return player


def test_players_have_no_console(sit):
    player = sit()
    player.press("grave")
    assert not player.sees("spawn")


def test_what_it_changes_is_repeated_exactly_by_its_commands(author):
    for line in (
        "spawn rat 3 2",
        "give sword",
        "teleport 9.5 4.5",
        "(in-radius 30 (damage (1 9)))",
    ):
        author.enter(line)
    assert len(author.world.having(Health)) == 4
    assert "sword" in author.holdings()
    assert author.hero.position == (9.5, 4.5)

    again = author.game.start()
    while again.tick < author.world.tick:
        for tick, command in author.world.history:
            if tick == again.tick:
                again.send(command)
        again.step()
    assert digest(again) == digest(author.world)


def test_it_pauses_steps_and_inspects(author):
    author.enter("pause")
    tick = author.world.tick
    author.enter("step 5")
    assert author.world.tick == tick + 5
    author.enter("inspect hero")
    assert author.scene == "InspectorScene" and author.sees(":max 100")


def test_it_says_why_a_condition_is_false(author):
    author.enter("why (all (has-gold 50) (has-gold 500))")
    assert author.sees("(has-gold 50)  true") and author.sees("(has-gold 500)  false: gold is 100")


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("spawn rta", "rat"),
        ("(heal", "clos"),
        ("step -1", "from 1 to"),
        ("inspect yak", "no 'yak'"),
    ],
)
def test_a_mistake_is_explained_and_changes_nothing(author, line, answer):
    author.enter(line)
    assert answer in author.app.playing.parts["console"].log[-1][0]
    assert not author.sent(Cheat)


def test_tab_completes_and_letters_open_no_panel(author):
    author.inputs.type("give sw")
    author.press("i", "tab")
    assert author.sees("> give sword ")
    assert not author.sees("Inventory")


def test_enter_and_the_arrows_do_not_reach_a_panel_that_is_open_beneath_it(author):
    author.enter("give sword")
    author.app.playing.parts["inventory"].show()
    author.look()
    author.press("right", "down")
    author.enter("gold 5")
    assert (author.hero[Inventory].gold, author.holdings()["sword"][0]) == (105, "bag")
    assert not author.sent(Steer)
    author.press("escape")
    assert author.sees("Inventory") and not author.sees("gold 5")
