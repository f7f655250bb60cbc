"""Act II's story: what comes of each choice, and that no failure shuts the way on."""

from d2kit import Choose, Interact, Point, current_level
from d2kit.arpg.api import SkipCutscene, conversation
from d2kit.testing import Sandbox


def arrive(demo, area):
    box = Sandbox(demo, map=area)
    box.do("(set-invulnerable)")
    box.world.pause("brains")
    wait(box)
    return box


def wait(box):
    """Until quests and spawners have caught up, and any cutscene is over."""
    for _ in range(2):
        box.run_for(0.6)
        box.send(SkipCutscene(0))


def go_to(box, x, y):
    box.hero.position = Point(x, y)
    wait(box)


def use(box, thing):
    go_to(box, *thing.position.moved(Point(0, 1), 1.3))
    box.send(Interact(0, thing))
    wait(box)


def replies(box):
    return [reply.text for reply in conversation(box.world, box.hero).replies]


def test_tib_reaches_town_without_her_pack_if_she_falls(demo):
    box = arrive(demo, "causeway")
    box.do("(kill)", target=box.all("tib-afoot")[0])
    wait(box)
    assert box.holds("(all (quest-failed safe-passage) (quest-active drowned-bell))")
    box.do("(travel saltmarrow)")
    wait(box)
    use(box, *box.all("tib-ashore"))
    assert "Take me back to Ashmere." in replies(box)
    assert "What is in the pack?" not in replies(box)


def test_burning_the_stores_sends_the_boys_home(demo):
    box = arrive(demo, "stockade")
    box.do("(kill)", target=box.all("purser")[0])
    use(box, *box.all("wreckers-stores"))
    box.send(Choose(0, [text[:4] for text in replies(box)].index("Burn")))
    box.do("(travel saltmarrow)")
    wait(box)
    assert box.holds("(all (flag stores-settled) (not (flag stores-shared)))")
    assert len(box.all("prodigal")) == 3


def test_high_water_covers_the_flats_but_not_the_gully(demo):
    box = arrive(demo, "strand")
    level, flats = current_level(box.world), (Point(42, 29.5), Point(47, 29.5), 0.3)
    assert level.can_walk_straight(*flats)
    box.do("(set-flag tide 5) (run flood-tide)")
    assert not level.can_walk_straight(*flats)
    assert level.grid.find_path((14, 68), (344, 100))  # From the stockade to the jetty, in cells.


def test_the_tide_strands_nobody(demo):
    box = arrive(demo, "strand")
    beach = tuple(int(4 * one) for one in box.hero.position)
    go_to(box, 62.5, 42)  # At the cave's mouth.
    for layer in ("half-tide", "high-water"):
        box.do(f"(copy-tiles {layer} ground)")
        here = tuple(int(4 * one) for one in box.hero.position)
        assert current_level(box.world).grid.find_path(here, beach)


def test_a_broken_lamp_can_be_lit_again(demo):
    box = arrive(demo, "lighthouse")
    for _ in range(2):
        use(box, *box.all("dark-lamp"))
        box.do("(kill)", target=box.all("great-lamp")[0])
        wait(box)
        assert box.holds("(all (quest-active keep-the-light) (not (flag lamp-lit)))")


def test_the_sluices_can_be_tried_again_when_time_runs_out(demo):
    box = arrive(demo, "sluices")
    go_to(box, 26.5, 35.5)
    use(box, box.all("sluice-wheel")[0])
    box.do("(fail-quest slack-water)")
    wait(box)
    assert box.holds("(not (any (quest-started slack-water) (flag sluices-open)))")
    go_to(box, 26.5, 35.5)
    for wheel in box.all("sluice-wheel"):
        use(box, wheel)
    go_to(box, 26.5, 32.5)
    box.send(Interact(0, next(one for one in box.all("exit") if one.position.y < 30)))
    box.run_until(lambda: box.holds("(in-area choir)"), seconds=5)


def test_the_choirs_grille_shuts_nobody_out(demo):
    box = arrive(demo, "choir")
    (grille,) = box.all("choir-grille")
    use(box, grille)
    go_to(box, 13.5, 18.5)
    assert not box.holds("(is-open)", grille)
    use(box, grille)
    assert box.holds("(is-open)", grille)


def test_the_bell_can_be_broken_once_the_abbess_has_fallen(demo):
    box = arrive(demo, "choir")
    box.do("(start-quest drowned-bell)")
    go_to(box, 13.5, 18.5)
    use(box, *box.all("drowned-bell"))
    assert box.holds("(quest-active drowned-bell)")
    box.do("(kill)", target=box.all("drowned-abbess")[0])
    use(box, *box.all("drowned-bell"))
    assert box.holds("(all (quest-done drowned-bell) (object grille (is-open)))")
