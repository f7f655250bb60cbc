from itertools import combinations

from d2kit import Attack, Cast, Interact, MoveTo


def places(player):
    return player.app.playing.parts["labels"].places


def test_a_heap_of_loot_is_labelled_without_overlap_while_fresh_and_again_with_alt(sit):
    player = sit("(defrules hud :fresh-seconds 1)")
    player.cheat("(repeat 40 (drop-item))")
    player.wait(0.2)
    assert len(places(player)) == 40
    assert not any(one.overlaps(other) for one, other in combinations(places(player).values(), 2))

    player.wait(1)
    assert not places(player)
    player.inputs.press("lalt")
    player.look(1)
    assert len(places(player)) == 40


def test_clicking_a_label_takes_its_item_and_leaves_the_others_where_they_are(sit):
    player = sit()
    player.cheat("(drop-item knife) (drop-item sword) (drop-item maul)")
    player.wait(0.2)
    before = player.seen["Maul"]
    player.click("Knife")
    assert "knife" in player.holdings()
    assert player.seen["Maul"] == before
    assert not player.sent(MoveTo)


def test_a_label_takes_neither_a_blow_at_a_foe_nor_the_right_button(sit):
    player = sit()
    player.cheat("(drop-item sword)")
    player.wait(0.2)
    label = player.seen["Sword"]
    player.click(label, "mouse-right")
    assert player.sent(Cast)

    x, y = player.ui.to_window(*label.centre)
    rat = player.world.spawn("rat", player.app.playing.stage.to_world(x, y - 20))
    player.show_world()
    player.click(label)
    assert [attack.target for attack in player.sent(Attack)] == [rat]
    assert not player.sent(Interact)


def test_an_exit_is_named_when_near_and_marked_once_seen(sit):
    plan = "@..>..................#>"
    legend = {">": ("exit", {"exit.to": "cellar"})}
    player = sit(plan=plan, legend=legend, plans={"cellar": "@.."})
    assert player.sees("Cellar")
    assert [one.position.x for one, _ in player.app.playing.parts["maps"].marks] == [3.5]


def test_a_key_can_be_clicked_where_it_lies(sit):
    player = sit('(defprefab key (sprite :sheet "figure.json"))')
    key = player.spawn("key", 2)
    player.show_world()
    x, y = player.app.playing.stage.to_screen(key.position)
    player.inputs.point_at(x, y + 10)
    player.press("mouse-left")
    player.wait(1)
    assert not key.alive
