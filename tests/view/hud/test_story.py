from d2kit import Interact, Inventory, current_level
from d2kit.arpg.cheats.cheats import Cheat
from d2kit.arpg.meetings.meetings import Meeting
from d2kit.engine.reload import reload_game

TOWN = """
(defprefab widow (label "Widow") (sprite :sheet "figure.json") (usable (talk widow)))
(defdialogue widow
  :topics (hello "Rats, everywhere." :choices ("I will see to it." thanks))
          (thanks "Bless you." :do (start-quest rats)))
(defquest rats :label "Vermin" :description "Her cellar is full of them."
  :objective (kill rat 2 :text "Kill rats"))
(defprefab pedlar (usable (trade pedlar)))
(defvendor pedlar :stock (sword) (knife))
(defprefab stone (usable (use-waypoint)))
"""


def meet(player, prefab):
    player.world.send(Interact(0, player.spawn(prefab, 0.5)))
    player.look(3)


def test_a_reply_starts_a_quest_that_the_tracker_and_the_log_follow(sit):
    player = sit(TOWN)
    meet(player, "widow")
    assert player.sees("Rats, everywhere.")
    player.click("I will see to it.")
    assert player.sees("New quest: Vermin")
    player.press("1")
    assert not player.hero.has(Meeting)
    assert not player.sees("Bless you.")

    player.spawn("rat")
    player.cheat("(in-radius 3 (kill))")
    player.wait(0.6)
    assert player.sees("Kill rats (1/2)")
    player.press("j")
    assert player.sees("Her cellar is full of them.")


def test_a_pad_answers_and_walks_away(sit):
    player = sit(TOWN)
    player.press("pad-dpup")
    meet(player, "widow")
    player.press("pad-a")
    assert player.sees("Bless you.")
    player.press("pad-b")
    assert not player.hero.has(Meeting)


def test_wares_are_bought_sold_by_dragging_and_bought_back(sit):
    player = sit(TOWN)
    meet(player, "pedlar")
    sword = player.seen["80"]
    player.click(sword)
    player.click(sword)
    assert (list(player.holdings()), player.hero[Inventory].gold) == (["sword"], 20)

    player.drag(("bag", (0, 0)), sword)
    assert (player.holdings(), player.hero[Inventory].gold) == ({}, 40)

    player.click("Buy back")
    player.click("20")
    assert (list(player.holdings()), player.hero[Inventory].gold) == (["sword"], 20)


def test_a_waypoint_opens_the_map_and_a_click_travels(sit):
    player = sit(TOWN, plans={"moor": "@...."})
    meet(player, "stone")
    player.cheat("(travel moor)")
    assert not player.sees("Waypoint")

    meet(player, "stone")
    player.click(("area", "field"))
    assert current_level(player.world).area.name == "field"
    assert not player.sees("You are here")


def test_news_of_what_a_reload_has_just_removed_is_passed_over(sit):
    player = sit(TOWN + "(defitem cheese)")
    player.world.send(Cheat(0, "(start-quest rats) (give-item cheese)"))
    player.world.step()
    (player.folder / "tables/test.sexp").write_text("", encoding="utf-8")
    reload_game(player.game, world=player.world)
    player.look()
    assert not player.sees("Vermin") and not player.sees("Cheese")


def test_the_travel_map_goes_up_and_down_by_mouse_and_by_pad(sit):
    regions = """
    (defregion realm) (defregion vale :region realm) (defregion isles :region realm)
    (defarea hamlet :map "maps/field.tmx" :safe t :region vale)
    (defarea port :map "maps/field.tmx" :safe t :region isles)
    """
    player = sit(regions)
    player.cheat("(travel port)")
    player.cheat("(travel hamlet)")
    player.press("m")
    assert player.sees("Travel: Vale") and not player.sees("Port")
    player.click("\N{UPWARDS ARROW} Realm")
    player.click(("region", "isles"))
    assert player.sees("Travel: Isles") and player.sees("Port")
    player.press("m", "m", "pad-x")
    assert player.sees("Travel: Realm")
    player.press("pad-dpright", "pad-a", "pad-a")
    assert current_level(player.world).area.name == "port"
