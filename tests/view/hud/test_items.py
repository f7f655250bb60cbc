from d2kit import Health, Interact, MoveTo, Pickup, Session
from d2kit.arpg.bot.player import Bot
from d2kit.arpg.cheats.cheats import Cheat
from d2kit.view.widgets import Rect

GROUND = Rect(400, 300, 0, 0)
STASH = "(defprefab coffer (usable (open-stash)))"


def with_bag_open(sit, *items, tables=""):
    player = sit(tables)
    player.cheat("".join(f"(give-item {item})" for item in items))
    player.press("i")
    return player


def test_an_item_is_dragged_to_a_slot_and_clicked_back_into_the_bag(sit):
    player = with_bag_open(sit, "sword")
    player.drag(("bag", (0, 0)), "main-hand")
    assert player.holdings() == {"sword": ("main-hand", 0, 0)}

    player.click("main-hand")
    assert player.holdings() == {"sword": ("cursor", 0, 0)}
    player.click(("bag", (4, 2)))
    assert player.holdings() == {"sword": ("bag", 4, 1)}


def test_an_item_set_down_at_the_edge_is_kept_within_the_bag(sit):
    player = with_bag_open(sit, "maul")
    player.drag(("bag", (0, 0)), ("bag", (9, 3)))
    assert player.holdings() == {"maul": ("bag", 8, 1)}


def test_setting_one_on_another_changes_them_over_and_closing_loses_neither(sit):
    player = with_bag_open(sit, "sword", "knife")
    player.drag(("bag", (1, 0)), ("bag", (0, 1)))
    assert player.holdings()["sword"][0] == "cursor"

    player.press("escape")
    assert {place for place, *_ in player.holdings().values()} == {"bag"}
    assert player.app.playing.is_on_top, "the Escape that closed the bag must not pause as well"


def test_an_item_let_go_over_the_world_is_dropped_and_the_hero_stays(sit):
    player = with_bag_open(sit, "sword", "knife")
    player.drag(("bag", (0, 0)), GROUND)
    player.click(("bag", (1, 0)))
    player.click(GROUND)
    assert player.holdings() == {}
    assert len(player.world.having(Pickup)) == 2
    assert not player.sent(MoveTo)


def test_the_right_button_wears_takes_off_and_drinks(sit):
    player = with_bag_open(sit, "sword", "tonic")
    player.click(("bag", (0, 0)), "mouse-right")
    assert player.holdings()["sword"][0] == "main-hand"
    player.click("main-hand", "mouse-right")
    assert player.holdings()["sword"][0] == "bag"

    player.hero[Health].wounds = 50
    player.click(("belt", 0), "mouse-right")
    assert player.hero[Health].current == 80


def test_a_tooltip_compares_with_what_is_worn(sit):
    player = with_bag_open(sit, "knife", "sword")
    player.click(("bag", (0, 0)), "mouse-right")
    player.point(("bag", (1, 0)))
    assert {"Sword", "Equipped", "Knife", "+5 Maximum damage", "\N{MINUS SIGN}3 Armour"} <= set(
        player.seen
    )


def test_a_refusal_is_shown(sit):
    player = with_bag_open(sit, "maul")
    player.click(("bag", (0, 0)), "mouse-right")
    player.point(GROUND)
    assert player.sees("Requires 30 Might")


def test_the_stash_opens_with_the_bag_and_closes_when_left(sit):
    player = sit(STASH)
    player.cheat("(give-item sword)")
    player.world.send(Interact(0, player.spawn("coffer", 0.5)))
    player.look(3)
    player.click(("bag", (0, 0)), "mouse-right")
    assert player.holdings() == {"sword": ("stash", 0, 0)}

    player.cheat("(warp 20 20)")
    assert not player.sees("Stash")
    assert not player.sees("Inventory")


def test_a_pad_moves_wears_and_drops_items(sit):
    player = sit()
    player.cheat("(give-item knife)")
    player.press("pad-back", "pad-a", "pad-dpright", "pad-dpright", "pad-a")
    assert player.holdings()["knife"][:2] == ("bag", 2)

    player.press("pad-x")
    assert player.holdings()["knife"][0] == "main-hand"

    player.ui.focus_on("main-hand")
    player.press("pad-a", "pad-x")
    assert player.holdings() == {}


def test_watching_a_bot_change_its_weapon_does_not_change_its_run(sit):
    player = sit()
    watched, alone = sessions = [Session(player.game.start(), Bot()) for _ in range(2)]
    for session in sessions:
        session.world.send(Cheat(0, "(give-item knife) (after 1 (give-item sword))"))
        session.world.history = []
    player.app.play(watched).skip_to(180)
    while alone.world.tick < 180:
        alone.step()
    assert player.holdings()["sword"][0] == "main-hand"
    assert repr(watched.world.history) == repr(alone.world.history)
