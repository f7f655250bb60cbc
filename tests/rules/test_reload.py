import time

import pytest

from d2kit import Game, Health, Inventory, Movement, Origin, Point, Run, digest, hero
from d2kit.rules.live import LiveGame
from d2kit.testing import plan_as_tmx
from tests.rules.helpers import do, run_for

TABLES = """
(defprefab rat (faction monsters) (movement :speed 2) (health :max 50))
(defitem ring :kind ring)
"""
LEGEND = {"r": "rat", "R": ("rat", {"movement.speed": "9"})}
SCRIPT = """
from d2kit import Component, Plugin, Run
game = Plugin()

@game.component
class Tally(Component):
    count: int = 0

@game.behaviour("tally", every=0.1)
def tally(me, world):
    (me.get(Tally) or me.add(Tally)).count += 1
    world.state(Run).flags["tally"] = me[Tally].count * SIGN

SIGN = 1
"""


class Running:
    def __init__(self, folder):
        self.folder = folder
        self.live = LiveGame(Game.load(folder))
        self.world = self.live.game.start()

    def save(self, path, text, loads=True):
        """Save as editors do, by renaming a new file over the old; None deletes."""
        file = self.folder / path
        file.parent.mkdir(exist_ok=True)
        if text is None:
            file.unlink()
        else:
            (self.folder.parent / "draft").write_text(text)
            (self.folder.parent / "draft").replace(file)
        errors, give_up = self.live.errors, time.monotonic() + 10
        while not self.live.poll(self.world) and self.live.errors is errors:
            assert time.monotonic() < give_up, "the change was never noticed"
            time.sleep(0.005)
        assert bool(self.live.errors) != loads, self.live.errors

    @property
    def rats(self):
        return [one for one in self.world.having(Health) if one[Origin].prefab == "rat"]


@pytest.fixture
def running(write_game):
    files = {"game.sexp": '(defgame :scripts ("game.py"))', "game.py": SCRIPT}
    running = Running(write_game(TABLES, "@...r.R..", LEGEND, files=files))
    yield running
    running.live.close()


def test_the_living_take_new_values_and_keep_their_state_and_overrides(running):
    plain, special = running.rats
    plain[Health].wounds = 20
    running.save("tables/test.sexp", TABLES.replace(":speed 2", ":speed 6").replace("50", "80"))
    assert (plain[Movement].pace, special[Movement].pace) == pytest.approx((0.1, 0.15))
    assert (plain[Health].current, plain.position) == (60, (4.5, 0.5))


def test_components_and_fields_come_and_go(running):
    running.save("tables/test.sexp", "(defprefab rat (health) (inventory))")
    rat = running.rats[0]
    assert (rat[Health].max, rat.has(Inventory), rat.has(Movement)) == (10, True, False)


def test_a_reload_that_changes_nothing_changes_nothing(running):
    run_for(running.world, 0.5)
    before = digest(running.world)
    running.save("tables/test.sexp", TABLES + "; a remark")
    assert digest(running.world) == before


@pytest.mark.parametrize(
    ("path", "text", "message"),
    [
        (
            "tables/test.sexp",
            TABLES.replace("2)", "fast)"),
            "tables/test.sexp:2:52: expected a number",
        ),
        ("tables/test.sexp", "", "unknown prefab 'rat'"),
        ("tables/base.sexp", None, "unknown"),
        ("assets/maps/field.tmx", "<map", "field.tmx"),
        ("game.py", "def broken(:", "game.py:1:"),
        ("game.py", "\n1 / 0", "game.py:2: ZeroDivisionError"),
    ],
)
def test_a_bad_edit_changes_nothing_until_it_is_mended(running, path, text, message):
    good, before = (running.folder / path).read_text(), digest(running.world)
    running.save(path, text, loads=False)
    assert message in str(running.live.errors[0])
    running.save("tables/more.sexp", "(defprefab mouse)", loads=False)
    assert (digest(running.world), "mouse" in running.world.content.prefabs) == (before, False)
    running.save(path, good)
    assert (digest(running.world), "mouse" in running.world.content.prefabs) == (before, True)


def test_rows_that_have_only_moved_are_reused_but_blamed_on_their_new_lines(running):
    rows = "(deftable factions (name friends)\n  (rats mice)\n  (mice)\n  (cats))"
    running.save("tables/more.sexp", rows)
    before = running.world.content.tables["factions"]["rats"]
    running.save("tables/more.sexp", "\n\n" + rows.replace("cats", "dogs"))
    factions = running.world.content.tables["factions"]
    assert (factions["rats"] is before, "dogs" in factions, "cats" in factions) == (
        True,
        True,
        False,
    )
    running.save("tables/more.sexp", "\n\n\n" + rows.replace("(mice)", ""), loads=False)
    assert str(running.live.errors[0]).startswith("tables/more.sexp:5:9: unknown row of factions")


def test_files_in_new_folders_load_and_deleted_ones_unload(running):
    running.save("tables/extra/mice.sexp", "(defprefab mouse (health))")
    mouse = running.world.spawn("mouse", (2, 0.5))
    running.save("tables/extra/mice.sexp", None)
    assert not mouse.alive


def test_a_map_edit_adds_and_removes_objects_and_walls_but_raises_no_dead(running):
    plain, special = running.rats
    plain.despawn()
    running.save("assets/maps/field.tmx", plan_as_tmx("#@..r...r", LEGEND))
    assert ([one.position for one in running.rats], special.alive) == ([(8.5, 0.5)], False)
    assert hero(running.world).position.distance_to(Point(1.4, 0.5)) < 0.3


def test_saving_only_a_map_leaves_the_tables_unread_but_deleting_it_is_noticed(running):
    tables = running.world.content.tables
    running.save("assets/maps/field.tmx", plan_as_tmx("@..r", LEGEND))
    assert (running.world.content.tables is tables, len(running.rats)) == (True, 1)
    running.save("assets/maps/field.tmx", None, loads=False)
    assert str(running.live.errors[0]).startswith("tables/base.sexp:")


def test_python_reloads_and_its_components_keep_their_values(running):
    running.save("tables/test.sexp", TABLES.replace("(health", "(brain (tally)) (health"))
    run_for(running.world, 1)
    counted = running.world.state(Run).flags["tally"]
    running.save(
        "game.py",
        SCRIPT.replace("SIGN = 1", "SIGN = -1").replace(
            "count: int", "extra: float = 0\n    count: int"
        ),
    )
    run_for(running.world, 0.3)
    assert running.world.state(Run).flags["tally"] < -counted < 0


def test_an_item_whose_row_has_gone_waits_aside_until_it_returns(running):
    do(running.world, "(give-item ring)")
    for text, place in ((TABLES.replace("defitem ring", "defitem hoop"), "aside"), (TABLES, "bag")):
        running.save("tables/test.sexp", text)
        assert [held.place for held in hero(running.world)[Inventory].items] == [place]
