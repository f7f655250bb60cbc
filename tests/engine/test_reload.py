import shutil
import zipfile

import pytest

from d2kit import Health, Inventory, Movement, Notice, Origin, Point, Run, digest, hero, travel
from d2kit.engine.world import ScriptFailed
from d2kit.testing import plan_as_tmx
from tests.editing import Running
from tests.helpers import do, run_for

TABLES = """
(defprefab rat (faction monsters) (movement :speed 2) (health :max 50))
(defitem ring :kind ring)
(defprefab bat (health))
"""
LEGEND = {"r": "rat", "b": "bat", "R": ("rat", {"movement.speed": "9"})}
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


@pytest.fixture
def start():
    started = []

    def run(folder, **options):
        started.append(Running(folder, **options))
        return started[-1]

    yield run
    for running in started:
        running.live.close()


@pytest.fixture
def folder(write_game):
    files = {"game.sexp": '(defgame :scripts ("./game.py"))', "game.py": SCRIPT}
    return write_game(TABLES, "@...r.R..", LEGEND, plans={"cellar": "@.b"}, files=files)


@pytest.fixture
def running(start, folder):
    return start(folder)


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
        ("game.py", "raise SystemExit", "game.py:1: SystemExit"),
        ("game.py", SCRIPT + "game.validate(lambda content: [][0])", "game.py:15: IndexError"),
        ("game.sexp", '(defgame :mods ("nowhere"))', "no such file 'nowhere'"),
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


def test_a_field_keeps_its_values_as_a_wider_type_and_is_named_when_it_cannot(running):
    running.save("tables/test.sexp", TABLES.replace("(health", "(brain (tally)) (health"))
    run_for(running.world, 1)
    notices, counts = running.world.reader(Notice), running.world.stores["tally"].records["count"]
    running.save("game.py", SCRIPT.replace("count: int", "count: float"))
    assert list(running.world.stores["tally"].records["count"]) == list(counts) and counts.any()
    running.save("game.py", SCRIPT.replace("count: int = 0", "count: str = ''"))
    assert [one.text for one in notices.read()] == ["The game no longer has: tally.count"]


SKY = """
from dataclasses import dataclass
from enum import Enum
from d2kit import Event

class Weather(Enum):
    RAIN = 1

class Dawn(Event):
    weather: Weather

@game.state
@dataclass
class Sky:
    past: tuple[Dawn, ...] = (Dawn(Weather.RAIN),)

@game.on(Dawn)
def rise(world, event):
    world.state(Run).flags["seen"] = SEEN

@game.system("night")
def night(world):
    if world.tick == 0:
        world.after(0.1, Dawn(Weather.RAIN))
"""


def test_values_of_a_scripts_own_classes_follow_its_edits(running):
    running.save("game.py", SCRIPT + SKY)
    running.world.step()
    edited = SKY.replace("weather: Weather", "weather: Weather\n    hour: int = 6")
    seen = "event.hour * (event.weather is Weather.RAIN) * (event in world.state(Sky).past)"
    running.save("game.py", SCRIPT + edited.replace("SEEN", seen))
    run_for(running.world, 0.2)
    assert running.world.state(Run).flags["seen"] == 6


def test_an_item_whose_row_has_gone_waits_aside_until_it_returns(running):
    do(running.world, "(give-item ring)")
    for text, place in ((TABLES.replace("defitem ring", "defitem hoop"), "aside"), (TABLES, "bag")):
        running.save("tables/test.sexp", text)
        assert [held.place for held in hero(running.world)[Inventory].items] == [place]


def test_a_game_under_a_folder_that_tools_ignore_still_reloads(start, folder, tmp_path):
    running = start(shutil.copytree(folder, tmp_path / ".venv" / "node_modules" / "колокол"))
    running.save("tables/more.sexp", "(defprefab mouse)")
    assert "mouse" in running.world.content.prefabs


@pytest.mark.parametrize("swapped", ["assets/maps", "assets", "."])
def test_a_folder_that_is_swapped_for_another_counts_as_all_its_files(running, tmp_path, swapped):
    new = shutil.copytree(running.folder, tmp_path / "new")
    (new / "assets/maps/field.tmx").write_text(plan_as_tmx("@rrr", LEGEND))
    (running.folder / swapped).rename(tmp_path / "old")
    (new / swapped).rename(running.folder / swapped)
    running.until(lambda: len(running.rats) == 3)
    (running.folder / "assets/maps/field.tmx").write_text(plan_as_tmx("@rrrr", LEGEND))
    running.until(lambda: len(running.rats) == 4)


def test_a_map_from_outside_the_game_is_followed_once_a_run_begins_on_it(running, tmp_path):
    lone = shutil.copytree(running.folder / "assets/maps", tmp_path / "sketches") / "field.tmx"
    running.world = running.live.game.start(map=lone)
    running.live.poll(running.world)
    lone.write_text(plan_as_tmx("@rrr", LEGEND))
    running.until(lambda: len(running.rats) == 3)


def test_a_zipped_mod_can_be_written_again_in_play(start, folder, tmp_path):
    def write(plan):
        with zipfile.ZipFile(tmp_path / "mod.zip", "w") as mod:
            mod.writestr("assets/maps/field.tmx", plan_as_tmx(plan, LEGEND))

    write("@r")
    running = start(folder, mods=[tmp_path / "mod.zip"])
    (tmp_path / "mod.zip").write_bytes(b"PK")
    running.until(lambda: running.live.errors)
    write("@rrr")
    running.until(lambda: len(running.rats) == 3)


def test_a_mod_that_is_listed_in_play_can_be_mended_and_hides_the_games_files(running):
    (maps := running.folder / "extra/assets/maps").mkdir(parents=True)
    (maps / "field.tmx").write_text("<map")
    (running.folder / "game.sexp").write_text('(defgame :scripts ("game.py") :mods ("extra"))')
    running.until(lambda: running.live.errors)
    (maps / "field.tmx").write_text(plan_as_tmx("@rrr", LEGEND))
    running.until(lambda: len(running.rats) == 3)


def test_a_map_that_is_no_longer_named_can_be_deleted_later(running):
    base, maps = (running.folder / "tables/base.sexp").read_text(), running.folder / "assets/maps"
    running.save("assets/maps/meadow.tmx", (maps / "field.tmx").read_text())
    running.save("tables/base.sexp", base.replace("field.tmx", "meadow.tmx"))
    running.save("assets/maps/field.tmx", None)


def test_what_waits_in_another_area_returns_with_its_prefab(running):
    def bats_in(area):
        travel(running.world, area)
        running.world.step()
        return [one[Origin].prefab for one in running.world.having(Health)].count("bat")

    assert (bats_in("cellar"), bats_in("field")) == (1, 0)
    running.save("tables/test.sexp", TABLES.replace("defprefab bat", "defprefab ba"))
    running.save("tables/test.sexp", TABLES)
    assert bats_in("cellar") == 1


def test_a_handler_that_fails_in_a_reload_is_shown_and_play_goes_on(running):
    running.world.forgiving, failures = True, running.world.reader(ScriptFailed)
    handler = "from d2kit import Reloaded\ngame.on(Reloaded, 'fail')(lambda world, event: 1 / 0)"
    running.save("game.py", SCRIPT + handler)
    assert running.world.content is running.live.game.content
    assert "game.py:16: ZeroDivisionError" in str(failures.read()[0].error)
