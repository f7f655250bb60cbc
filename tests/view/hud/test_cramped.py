"""The interface at 200%, where the screen is 640 by 360."""

import pytest

SCREENS = """
from d2kit import Plugin
from d2kit.ui import Panel, Part, Sheet, button

plugin = Plugin()

def draw_buttons(app, ui, room):
    for number, row in zip(range(9), room.rows(40)):
        if button(ui, row, f"Button {number}"):
            app.notify(f"Pressed {number}")

@plugin.screen("tall")
class Tall(Sheet):
    size = (800, 560)

    def fill(self, ui, room):
        draw_buttons(self.app, ui, self.footer(ui, room, self.back()))

@plugin.screen("bestiary")
class Bestiary(Panel):
    title, action = "Bestiary", "bestiary"

    def draw_inside(self, ui, room):
        draw_buttons(self.play.app, ui, room)

@plugin.screen("board")
class Board(Part):
    def draw(self, ui):
        ui.text(f"{ui.bounds.height:.0f} high", ui.bounds)
"""


@pytest.fixture
def player(sit):
    files = {"game.sexp": '(defgame :view-scripts ("screens.py"))', "screens.py": SCREENS}
    tables = """(deftable controls (name keys) (bestiary ("b")))
                (defbook diary :size (480 382) :texts ("Dear diary" 40 30 400))"""
    player = sit(tables, files=files)
    player.app.settings.interface_scale = 2
    player.look()
    return player


@pytest.mark.parametrize("is_panel", [True, False])
def test_a_games_own_screen_scrolls_after_the_focus(player, is_panel):
    if is_panel:
        player.press("b")
    else:
        player.app.open("tall")
        player.look()
    player.press(*["pad-dpdown"] * 9, "pad-a")  # The first only shows where the focus is.
    assert list(player.app.notices.news) == ["Pressed 8"]


def test_a_click_hits_what_has_been_scrolled_under_it_and_never_what_is_hidden(player):
    player.app.open("tall")
    player.look()
    player.point("Button 2")
    player.inputs.scroll(-1)
    player.look()
    player.press("mouse-left")
    player.click("Back")
    assert (list(player.app.notices.news), player.scene) == (["Pressed 3"], "PlayScene")


def test_a_games_own_part_keeps_the_room_that_it_had_at_120_percent(player):
    assert player.sees("600 high")


def test_an_item_is_carried_between_two_panels_that_take_turns(player):
    player.cheat("(give-item knife) (open-stash)")
    assert player.sees("move between bag and stash") and not player.sees("100 gold")
    player.press("pad-rightshoulder")
    player.click(("bag", (0, 0)))
    player.click("Stash")
    player.click(("stash", (3, 1)))
    assert player.holdings()["knife"][:2] == ("stash", 3)


def test_a_comparison_is_on_screen_and_clear_of_its_item(player):
    player.cheat("(give-item knife) (give-item sword)")
    player.press("i")
    player.click(("bag", (0, 0)), "mouse-right")
    player.point(("bag", (1, 0)))
    for words in ("Sword", "Equipped", "Knife", "If you wear it instead"):
        x, y = player.seen[words].centre
        assert player.ui.bounds.contains((x, y)) and abs(x - player.ui.pointer[0]) > 40


@pytest.mark.parametrize("scale", [1, 2])
def test_notices_take_turns_below_a_book(player, scale):
    player.app.settings.interface_scale = scale
    player.cheat('(read diary) (notice "A bell tolls") (notice "And another")')
    for words in ("A bell tolls", "And another"):
        assert player.seen[words].y > 0.79 * player.ui.bounds.height
        player.wait(4)
