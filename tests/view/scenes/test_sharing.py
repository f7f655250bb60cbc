"""Hosting, joining and sharing a screen, as a person does them."""

import contextlib
import time
from itertools import pairwise

import pytest

from d2kit import (
    Chatted,
    Cheat,
    Game,
    Health,
    Inventory,
    MoveItem,
    Player,
    Point,
    Sprite,
    digest,
    hero,
    party,
)
from d2kit.arpg.combat.health import is_living
from d2kit.arpg.items.ground import Pickup
from d2kit.arpg.skills.casting import SkillBegun
from d2kit.engine.joining import JoinGame, QuitGame, dismiss
from d2kit.engine.kinds import is_a
from d2kit.engine.players import is_for
from d2kit.engine.recording import Recorder, Recording
from d2kit.engine.saves.profiles import Profile
from d2kit.engine.session import Session
from d2kit.engine.settings import Settings, write_settings
from d2kit.formats.sheet_writer import Clip, write_sheet
from d2kit.net.dialling import Ticket, dial, in_background
from d2kit.spatial.sprites import find_stance
from d2kit.testing.network import LocalNetwork
from tests.coop import bases
from tests.coop import join as join_in
from tests.drawing import RED, block
from tests.playing import write_small_game


@pytest.fixture
def me(person, folders, write_game):
    write_settings(folders.settings, Settings(network_address="127.0.0.1", port=0))
    folder, frame = write_small_game(write_game), {"body": block(20, 40, RED)}
    clips = [Clip("idle", [frame], 100), Clip("attack", [frame] * 6, 100)]
    write_sheet(folder / "assets/figure.json", clips, (10, 40), {"body": ""}, quality=None)
    return person(folder=folder, folders=folders)


@pytest.fixture
def network(me):
    with contextlib.closing(LocalNetwork(Game.load(me.folder), cheats=True)) as opened:
        yield opened


def together(me, network, frames=2):
    for _ in range(frames):
        network.step(2)
        me.look(1)


def go_on(me, network, label):
    """Click, and run the host for as long as there is loading."""
    me.move_mouse(*me.app.ui.to_window(*me.seen[label].centre))
    me.tap("LEFT_BUTTON")
    while me.scene == "LoadingScene":
        together(me, network, 1)
        time.sleep(0.002)
    together(me, network)


def join(me, network, code=None):
    me.app.show_title()
    me.look()
    me.click_on("Join")
    me.type(f"127.0.0.1:{network.host.listener.port}")
    me.click_on("Next")
    me.type(code or network.host.listener.code)
    me.click_on("Next")
    me.type("Bob")
    go_on(me, network, "Begin")


def test_a_guest_brings_a_new_hero_and_takes_it_home(me, network, folders):
    join(me, network)
    assert me.hero[Player].name == "Bob" and "Player 1" in me.screen
    me.app.playing.send(Cheat(1, "(give-item tonic) (give-experience 150)"))
    together(me, network, 6)
    network.host.say_goodbye()
    me.look(12)
    assert "The host has ended the game" in me.screen
    [profile] = Profile.all(folders.saves)
    assert profile.about()[0].level == 2
    me.click_on("Close", "Continue")
    assert bases(me.hero) == ["tonic", "tonic"] and not profile.character.exists()


def test_a_wrong_code_leads_back_to_the_code(me, network):
    join(me, network, code="wrong")
    assert "the join code is wrong" in me.screen
    me.click_on("Close")
    assert me.scene == "JoinCodeScene"


def test_a_guests_hero_and_bag_answer_before_the_host_does_and_change_nothing(me, network):
    join(me, network)
    guest, start = me.app.playing.session, me.hero.position
    for _ in range(30):  # The host runs ahead, so what it answers is 30 ticks late.
        network.host.step()
    guest._lag, seen = 12, []
    me.app.playing.stage.passes.append(
        lambda stage: seen.append(
            (me.hero.position, me.hero[Sprite].stance, me.hero[Inventory].items[0].place)
        )
    )
    me.point_at(Point(start.x + 4, start.y))
    me.down("LEFT_BUTTON")
    me.up("LEFT_BUTTON")
    me.world.send(MoveItem(1, me.hero[Inventory].items[0].item.id, "bag", 3, 1))
    me.look(1)
    shown_at, stance, place = seen[0]
    assert (shown_at.x > start.x, stance, place) == (True, "walk", "bag")
    assert (me.hero.position, me.hero[Inventory].items[0].place) == (start, "belt")
    together(me, network, 90)
    while guest.world.tick < network.host.world.tick:
        network.step(network.host.world.tick % 2)
        me.look(1)
    assert (guest.resyncs, digest(me.world)) == (0, digest(network.host.world))
    assert seen[-1][0].distance_to(me.hero.position) < 0.01 < me.hero.position.x - start.x - 3


def test_a_shared_game_goes_on_under_menus_and_through_a_resync_and_carries_chat(me, network):
    join(me, network)
    heard = network.host.world.reader(Chatted)
    me.tap("ENTER")
    me.type("well met {name}")
    me.tap("ENTER", "ESCAPE")
    tick = me.world.tick
    together(me, network, 10)
    assert me.scene == "PauseScene" and me.world.tick > tick + 10
    assert [one.text for one in heard.read()] == ["well met {name}"]
    assert "Bob: well met {name}" in me.screen
    me.hero[Health].max = 5
    together(me, network, 40)
    assert (me.app.playing.session.resyncs, me.hero[Health].max) == (1, 100)


def test_hosting_is_off_until_asked_for_and_guests_do_not_stay_in_the_save(me):
    me.app.show_title()
    me.look()
    me.click_on("Host")
    code = me.app.scenes.top.code
    assert code in me.screen
    me.click_on("Next", "Begin")
    port = me.app.playing.session.listener.port
    attempt = in_background(
        lambda: dial(me.game, Ticket(f"127.0.0.1:{port}", code, "k", "Bob", "hero"))
    )
    while not attempt.done():
        me.look(1)
    me.look()
    assert "Bob has joined" in me.screen
    attempt.result().channel.wire.close()
    me.tap("ESCAPE")
    assert f"Join code {code}, at 127.0.0.1:{port}" in me.screen
    me.click_on("Quit to Title", "Continue")
    assert not me.app.playing.session.is_networked and party(me.world) == [me.hero]


def test_a_second_pad_joins_with_start_and_has_its_own_hero_panels_and_belt(me):
    me.play()
    me.tap("pad-start")
    me.look(4)
    ann, bob = party(me.world)
    was = ann.position, bob.position
    me.stick(1, 0)
    me.wait(0.5)
    me.stick(0, 0)
    assert ann.position == was[0] and bob.position.distance_to(was[1]) > 1
    me.tap("pad-dpleft")
    me.wait(0.5)
    assert (bases(ann), bases(bob)) == (["tonic"], [])
    me.tap("pad-back")
    seats = me.app.playing.couch.seats
    assert [seat.parts["inventory"].is_open for seat in seats] == [False, True]
    me.loop.gamepads.on_disconnect(me.pad)
    me.look(4)
    assert (party(me.world), me.scene) == ([ann], "PlayScene")
    me.tap("pad-start")
    me.look(4)
    assert party(me.world) == [ann, bob]


def test_a_guests_screen_takes_a_second_player_too(me, network):
    join(me, network)
    me.tap("pad-start")
    together(me, network, 12)
    assert [one[Player].couch for one in party(network.host.world)] == [0, 1, 1]
    was = hero(network.host.world, 2).position
    me.stick(1, 0)
    together(me, network, 20)
    assert hero(network.host.world, 2).position.distance_to(was) > 1


def test_a_servers_recording_is_shown_through_whoever_is_playing(me, tmp_path):
    world = me.game.start()
    dismiss(world, everyone=True)
    session = Session(world)
    recorder = Recorder(me.game, session)
    for command in (
        JoinGame(-1, "hero", "Ann", "a"),
        JoinGame(-1, "hero", "Bob", "b"),
        QuitGame(0),
    ):
        world.step(20)
        world.send(command)
    world.step(200)
    recorder.write(tmp_path / "run.json")
    me.app.play(Recording(tmp_path / "run.json").play(me.game))
    assert me.hero[Player].name == "Ann"
    me.wait(2)
    assert me.hero[Player].name == "Bob" and not me.app.is_finished


def test_a_guests_swing_begins_at_once_and_a_held_attack_loses_no_time_to_the_lag(me, network):
    world = network.host.world
    join(me, network)
    me.world.send(Cheat(1, "(spawn rat)", me.hero.position.moved(Point(0.7, 0), 1)))
    together(me, network, 10)
    rat = me.world.nearest(me.hero.position, where=lambda one: is_a(me.world, one, "rat"))
    begun, stances, guest = world.reader(SkillBegun), [], me.app.playing.session
    me.app.playing.stage.passes.append(lambda stage: stances.append(me.hero[Sprite].stance))
    guest._pacer.speed = lambda backlog, seconds: 1.0  # So it stays as far behind as it is put.
    guest._lag = 12
    network.step(12 - guest.backlog)
    me.point_at(rat)
    together(me, network, 30)
    me.down("LEFT_BUTTON")
    together(me, network, 1)
    assert stances[-1] == "attack" and me.hero[Sprite].stance != "attack"
    ticks = []
    for _ in range(120):
        together(me, network, 1)
        ticks += [world.tick] * len(begun.read())
    swing = round(find_stance(me.world, me.hero, "attack").duration * 60)
    assert guest.lag >= 10 and len(ticks) > 3
    assert max(later - earlier for earlier, later in pairwise(ticks[1:])) <= swing + 6


def test_anothers_loot_is_not_shown_and_a_click_raises_a_fallen_friend(me):
    me.play()
    friend = join_in(me.world, "Bob")
    me.world.send(Cheat(1, "(drop-item tonic) (kill)"))
    me.wait(0.5)
    labelled = [one for one in me.app.playing.parts["labels"].places if one.has(Pickup)]
    assert len(me.world.having(Pickup)) == 2 and [is_for(one, me.hero) for one in labelled] == [
        True
    ]
    assert "Raise Bob" in me.screen
    labelled[0].despawn()
    me.point_at(friend)
    me.tap("LEFT_BUTTON")
    me.wait(3)
    assert is_living(friend)


def test_a_guest_who_may_cheat_inspects_but_neither_stops_the_game_nor_writes(me, network):
    join(me, network)
    me.tap("F8")
    began = me.world.tick
    together(me, network, 20)
    assert me.world.tick > began and "Now" not in me.seen
    me.click_on("health", "max")
    assert "the host's files are in force" in me.screen
    assert me.app.playing.session.resyncs == 0


def test_two_at_a_screen_go_back_together(me):
    me.app.is_watching = True
    me.play()
    me.tap("pad-start")
    me.look(4)
    _, bob = party(me.world)
    was = bob.position
    me.stick(1, 0)
    me.wait(0.5)
    me.stick(0, 0)
    me.tap("F8")
    me.move_mouse(790, 45)  # the start of the slider
    me.tap("LEFT_BUTTON", "F8")
    assert bob.position == was and all(seat.parts for seat in me.app.playing.couch.seats)


def test_a_pad_may_pause_while_it_is_still_choosing_a_hero(person):
    me = person('(deftable callings (hero label) (hero "Knight") (rat "Rat"))').play()
    me.tap("pad-start", "pad-start")
    assert me.scene == "PauseScene"
    me.click_on("Give up your seat")
    assert len(me.app.playing.couch.seats) == 1
