"""However much a game has, all of it can be reached, at a size that can be read."""

from d2kit import Interact, stats
from d2kit.arpg.hero.controls import Hotbar
from d2kit.arpg.skills.book import points_in


def scroll_to(player, where, target):
    player.point(where)
    for _ in range(20):
        if target in player.regions or target in player.seen:
            return
        player.inputs.wheel = -3
        player.look(1)
    raise AssertionError(player.screen)


def test_a_wide_and_deep_tree_is_paged_and_scrolled(sit):
    wide = "".join(f'(defskill w{n} :tree "Arms")' for n in range(30))
    deep = "".join(f'(defskill d{n} :tree "Arms" :requires (d{n - 1}))' for n in range(1, 20))
    player = sit(f'{wide} (defskill d0 :tree "Arms") {deep}')
    player.cheat("(give-points :skill 1) (teach d18)")
    player.press("k")
    assert player.sees("Arms 6") and ("learn", "w0") not in player.regions
    scroll_to(player, ("learn", "d0"), ("learn", "d19"))
    assert player.regions["learn", "d19"].width > 25
    player.click(("learn", "d19"))
    assert points_in(player.hero, "d19") == 1
    player.click("Arms 6")
    assert ("learn", "w0") in player.regions


def test_the_last_of_many_skills_can_be_put_on_the_bar(sit):
    player = sit("".join(f"(defskill s{n} :effects (heal 1))" for n in range(120)))
    player.cheat("".join(f"(teach s{n})" for n in range(120)))
    player.click(("skill", 1))
    assert all(player.ui.bounds.contains(rect.centre) for rect in player.regions.values())
    scroll_to(player, ("choice", "s0"), ("choice", "s119"))
    player.click(("choice", "s119"))
    assert player.hero[Hotbar].skills[1] == "s119"


def test_the_last_of_many_attributes_can_be_raised(sit):
    player = sit("".join(f'(defstat a{n} :label "A{n}" :attribute t)' for n in range(31)))
    player.cheat("(give-points :attribute 1)")
    player.press("c")
    scroll_to(player, "Might", "A30")
    player.click(player.seen["A30"].moved(110, 0))
    assert stats(player.world, player.hero)["a30"] == 1


def test_every_ware_of_a_large_stock_has_a_place_on_some_page(sit):
    player = sit("(defprefab pedlar (usable (trade pedlar))) (defvendor pedlar :stock (maul 100))")
    player.world.send(Interact(0, player.spawn("pedlar", 0.5)))
    player.look(3)
    chooser, wares = player.seen["Wares"], set()
    for _ in range(7):
        wares |= {key for key in player.regions if key and key[0] == "ware"}
        player.click(chooser)
    assert len(wares) == 100 and player.sees("Buy back")


def test_each_long_speech_is_shown_from_its_beginning(sit):
    words = "and so on " * 150
    player = sit(f"""(defprefab bore (usable (talk bore)))
      (defdialogue bore
        :topics (one "First {words}" :choices ("Go on." two)) (two "Second {words}"))""")
    player.world.send(Interact(0, player.spawn("bore", 0.5)))
    player.look(3)
    player.point(next(text for text in player.seen if text.startswith("First")))
    player.inputs.wheel = -5
    player.look()
    assert not player.sees("First")
    player.press("1")
    assert player.sees("Second")
