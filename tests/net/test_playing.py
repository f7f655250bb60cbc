import shutil
import time

import pytest

from d2kit import (
    AcceptTrade,
    Chatted,
    Cheat,
    D2KitError,
    Game,
    Health,
    Interact,
    Inventory,
    JoinGame,
    MoveTo,
    OfferGoods,
    Player,
    Point,
    QuitGame,
    Recorder,
    Recording,
    SendChat,
    digest,
    hero,
    party,
)
from d2kit.arpg.trading.trading import TradePledges, partner_of
from d2kit.engine.characters import character_document
from d2kit.engine.reload import reload_game
from d2kit.engine.run_options import play_out
from d2kit.net.discovery import Announcement, LocalGame, LocalGames
from d2kit.net.edits import apply_edits
from d2kit.net.wire import split_address
from tests.coop import bases, bases_in, cut_off, play_with_bots


def say(network, guest, *commands):
    for command in commands:
        guest.world.send(command)
    network.settle()


def copy_of(game, tmp_path):
    return shutil.copytree(game.source.folder, tmp_path / "copy")


def test_everyone_runs_the_same_world_and_a_recording_replays_it(network, tmp_path):
    recorder = Recorder(network.game, network.host)
    ann, bob = network.join(name="Ann"), network.join(name="Bob")
    say(network, ann, Cheat(1, "(travel cave)"))
    say(network, bob, MoveTo(2, Point(9.12345, 2)))
    network.host.world.send(MoveTo(0, Point(9, 7)))
    network.run_for(3)
    network.settle()
    world = network.host.world
    assert hero(world, 2).position.distance_to(Point(9.12, 2)) < 1e-6
    assert (ann.world.area, bob.world.area) == ("cave", "town")
    assert digest(ann.world) == digest(bob.world) == digest(world)
    recorder.write(tmp_path / "run.json")
    replay = Recording(tmp_path / "run.json").play(network.game)
    play_out(replay, world.tick)
    assert replay.is_faithful and len(party(replay.world)) == 3


def test_the_host_decides_whose_a_command_is_and_keeps_its_own_to_itself(network):
    guest, world = network.join(), network.host.world
    start = hero(world, 0).position
    say(network, guest, MoveTo(0, Point(20, 4)), QuitGame(0), JoinGame(-1, "hero", "x", "stolen"))
    network.run_for(2)
    assert hero(world, 0).position.distance_to(start) < 1 and hero(world, 1).position.x > 8
    assert [one[Player].couch for one in party(world)] == [0, 1, 1]
    guest.close()
    network.run_until(lambda: len(party(world)) == 1)


@pytest.mark.parametrize("typed", [str.upper, " {} ".format, "-".join])
def test_a_code_is_taken_as_people_type_it(network, typed):
    assert network.join(code=typed(network.host.listener.code)).player == 1


def test_a_wrong_code_a_full_game_and_other_content_are_refused_by_name(network, tmp_path):
    with pytest.raises(D2KitError, match="the join code is wrong"):
        network.join(code="guess")
    folder = copy_of(network.game, tmp_path)
    (folder / "tables/test.sexp").write_text("(defitem bead)")
    with pytest.raises(D2KitError, match=r"differs from the host's in tables/test\.sexp$"):
        network.join(Game.load(folder))
    with pytest.raises(D2KitError, match="unknown hero 'rat'"):
        network.join(prefab="rat")
    for _ in range(7):
        network.join()
    with pytest.raises(D2KitError, match="the game is full"):
        network.join()


def test_a_guest_that_differs_is_mended_and_reports_the_component(network, tmp_path):
    guest = network.join()
    guest.reports = tmp_path
    hero(guest.world, 0)[Health].invulnerable = True
    network.run_until(lambda: guest.resyncs)
    network.run_for(2)
    network.settle()
    assert (guest.resyncs, digest(guest.world)) == (1, digest(network.host.world))
    first, _, difference = (tmp_path / "desync.txt").read_text().splitlines()
    assert first.endswith("in: health") and "health invulnerable: true / null" in difference


def test_a_guest_whose_connection_drops_rejoins_as_the_same_hero(network):
    guest = network.join()
    say(network, guest, Cheat(1, "(give-item gem) (travel cave)"))
    network.host.peers[0].channel.wire.close()
    network.run_until(lambda: guest.rejoins, pause=0.002)
    network.settle()
    assert (guest.world.area, bases(hero(guest.world, 1))) == ("cave", ["gem", "tonic"])
    assert digest(guest.world) == digest(network.host.world)


def test_the_newer_of_the_runs_hero_and_the_guests_own_copy_is_played(network):
    guest, world = network.join(key="ann"), network.host.world
    old = character_document(guest.world, hero(guest.world, 1))
    say(network, guest, Cheat(1, "(give-item gem)"))
    for character, items in ((old, ["gem", "tonic"]), (old | {"seed": 77}, ["tonic"])):
        cut_off(network, guest)
        network.run_until(lambda: len(party(world)) == 1)
        guest = network.join(key="ann", character=character)
        assert bases(hero(world, 1)) == items


def test_an_edit_reaches_guests_at_one_tick_and_leaves_their_files_alone(network, tmp_path):
    own = Game.load(copy_of(network.game, tmp_path))
    early, host = network.join(own), network.host
    table, extra = (network.game.source.folder / f"tables/{name}.sexp" for name in ("base", "new"))
    table.write_text(
        table.read_text().replace("(health :max 100) (experience)", "(health :max 70) (experience)")
    )
    extra.write_text("(defitem bead)")
    host.reloaded(reload_game(host.game, [str(table), str(extra)], host.world))
    late = network.join(own)
    say(network, late, Cheat(2, "(give-item bead)"))
    network.run_for(1)
    network.settle()
    for guest in (early, late):
        assert (guest.resyncs, digest(guest.world)) == (0, digest(host.world))
        assert hero(guest.world, 1)[Health].full == 70 and "bead" in bases(hero(guest.world, 2))
    assert not (own.source.folder / "tables/new.sexp").exists()


def test_python_is_never_sent(network):
    folder, host = network.game.source.folder, network.host
    (folder / "rules.py").write_text("from d2kit import Plugin\ngame = Plugin()")
    (folder / "game.sexp").write_text('(defgame :scripts ("rules.py"))')
    with pytest.raises(D2KitError, match="guests are sent only tables and assets"):
        reload_game(host.game, [str(folder / "game.sexp")], host.world)
    for path in (
        "rules.py",
        "assets/rules.PY",
        "game.sexp",
        "assets/../game.sexp",
        "/tables/a.sexp",
    ):
        with pytest.raises(D2KitError, match="neither table nor asset"):
            apply_edits(network.game, {path: [""]})


def test_names_and_chat_stay_one_line_of_text(network):
    guest, heard = network.join(name="{x}\n\x1b[31m" + "n" * 99), network.host.world.reader(Chatted)
    say(network, guest, SendChat(1, "(win) {name}\r\n\ud800" + "!" * 999))
    [said] = heard.read()
    assert said.hero[Player].name == "{x}  [31m" + "n" * 15
    assert said.text == "(win) {name}   " + "!" * 145


@pytest.mark.parametrize("ticks_heard", range(8))
@pytest.mark.parametrize("ticks_unheard", [0, 3, 8])
def test_a_trade_doubles_and_loses_nothing_whenever_a_guest_is_cut_off(
    network, ticks_heard, ticks_unheard
):
    ann, world, saved = network.join(key="ann"), network.host.world, []
    ann.keep = saved.append
    say(network, ann, Cheat(1, "(give-item gem)"), Interact(1, hero(ann.world, 0)))
    world.send(Interact(0, hero(world, 1)))
    network.run_until(lambda: partner_of(hero(world, 0)))
    saved.append(character_document(world, hero(world, 1)))
    gem = hero(world, 1)[Inventory].items[-1].item.id
    world.send(OfferGoods(0, (), 20))
    say(network, ann, OfferGoods(1, (gem,)))
    world.send(AcceptTrade(0, (gem,)))
    ann.world.send(AcceptTrade(1, (), 20))
    network.step(ticks_heard)
    for _ in range(ticks_unheard):
        network.host.step()
    cut_off(network, ann)
    network.run_until(lambda: len(party(world)) == 1)
    ann._worker.shutdown()
    host_items, host_gold = bases(hero(world, 0)), hero(world, 0)[Inventory].gold
    assert (host_items + bases_in(saved[-1])).count("gem") <= 1
    network.join(key="ann", character=saved[-1] | {"seed": 77})  # It has been played at home since.
    back = hero(world, 1)
    assert (host_items + bases(back)).count("gem") == 1 and not back.get(TradePledges)
    assert host_gold + back[Inventory].gold == 100
    assert ("gem" in host_items) == (host_gold == 30)


def test_a_guest_that_cannot_save_cannot_trade(network):
    def fail(character):
        raise D2KitError("the disk is full")

    ann, world = network.join(), network.host.world
    ann.keep = fail
    say(network, ann, Interact(1, hero(ann.world, 0)))
    world.send(Interact(0, hero(world, 1)))
    network.run_until(lambda: partner_of(hero(world, 0)))
    say(network, ann, OfferGoods(1, (), 5), AcceptTrade(1))
    world.send(AcceptTrade(0, (), 5))
    network.run_for(1)
    assert hero(world, 0)[Inventory].gold == 50 and "the disk is full" in ann.notes[0]


def test_bots_play_the_demo_through_stalls_and_kills(demo):
    figures = play_with_bots(demo, ["wanderer", "hunter", "ashcaller"], 3, 5000, 700)
    assert figures["resyncs"] == 0 and figures["rejoins"] and figures["kills"] > 5
    assert figures["most areas"] > 1


def test_a_host_is_listed_until_it_closes(shared_game):
    def wait_for(wanted):
        deadline = time.monotonic() + 10
        while games.found() != wanted and time.monotonic() < deadline:
            time.sleep(0.05)
        assert games.found() == wanted

    games = LocalGames(shared_game.config, "127.0.0.1")
    announcement = Announcement(shared_game.config, "Änn", "127.0.0.1", 4321)
    try:
        wait_for([LocalGame("Änn", "127.0.0.1:4321")])
        announcement.close()
        wait_for([])
    finally:
        games.close()


def test_addresses_are_read_as_people_type_them():
    assert split_address(" host.lan : 80 ") == ("host.lan", 80)
    assert split_address("[::1]:80") == ("::1", 80)
    assert [split_address(one)[1] for one in ("host", "::1", "[::1]")] == [24242] * 3
    for wrong in ("", ":80", "host:", "host:x", "host:99999"):
        with pytest.raises(D2KitError, match="expected an address"):
            split_address(wrong)
