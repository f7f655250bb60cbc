"""Going back through the last minute, exactly."""

import random
from pathlib import Path

import pytest

from d2kit import (
    D2KitError,
    Died,
    Game,
    Health,
    JoinGame,
    MoveTo,
    Plugin,
    Point,
    Recorder,
    Recording,
    Run,
    ScoreTable,
    Session,
    digest,
    hero,
    read_save,
)
from d2kit.arpg.cheats.cheats import Cheat
from d2kit.engine.reload import reload_game
from d2kit.engine.run_options import play_out
from d2kit.engine.saves.autosave import Autosave
from d2kit.engine.saves.profiles import Profile

EXAMPLES = Path(__file__).parents[2] / "examples"
RAT = "(defprefab rat (faction monsters) (movement) (health :max 30) (brain (attack) (wander)))"


def play(session, ticks, digests=None):
    for _ in range(ticks):
        session.step()
        if digests is not None and session.world.tick % 50 == 1:
            digests[session.world.tick] = digest(session.world)


def cheat(session, effects):
    session.world.send(Cheat(0, effects))
    play(session, 2)


@pytest.fixture
def game(make_game):
    return make_game(RAT, plans={"yard": "@...\n...."})


@pytest.fixture
def saved(game, tmp_path):
    """Begins a run that is kept in a profile."""
    autosaves = []

    def begin(**options):
        session, profile = Session(game.start(**options)), Profile.new(tmp_path / "saves")
        profile.claim()
        autosaves.append(Autosave(profile, session))
        return session, session.keep_timeline(), autosaves[-1]

    yield begin
    for autosave in autosaves:
        autosave.close()


@pytest.mark.parametrize("name", ["demo", "blocks"])
def test_any_tick_comes_back_as_it_was_and_the_bot_goes_on_alike(name, demo):
    game = demo if name == "demo" else Game.load(EXAMPLES / name)
    session = Session(game.start(3, "wilds" if name == "demo" else None), game.new_bot())
    world, me, timeline, digests = session.world, hero(session.world), session.keep_timeline(), {}
    play(session, 701, digests)
    for tick in random.Random(1).sample(sorted(digests), len(digests)):
        timeline.seek(tick)
        assert (world.tick, digest(world)) == (tick, digests[tick])
    timeline.seek(100)
    timeline.repeats_past = True
    play(session, 233)
    timeline.repeats_past = False
    assert timeline.last == 701
    play(session, 701 - 333)
    assert digest(world) == digests[701] and me.alive

    unwatched = Session(game.start(3, "wilds" if name == "demo" else None), game.new_bot())
    play(unwatched, 701)
    assert digest(unwatched.world) == digests[701]


def test_it_crosses_areas_and_deaths_unheard_and_keeps_a_minute(game):
    session, digests = Session(game.start()), {}
    world, timeline = session.world, session.keep_timeline()
    for effects in ("(spawn rat 3)", "(in-radius 9 (kill))", "(travel yard)", "(travel field)"):
        cheat(session, effects)
        play(session, 100, digests)
    heard = world.reader(Died)
    for tick in [*reversed(digests), *digests]:
        timeline.seek(tick)
        assert digest(world) == digests[tick]
    assert not heard.read()
    play(session, 3600)
    timeline.seek(0)
    assert 3600 <= timeline.last - world.tick < 3800


def test_a_recording_holds_the_way_that_was_taken_in_the_end(game, tmp_path):
    session = Session(game.start())
    recorder, timeline = Recorder(game, session), session.keep_timeline()
    for effects in ("(spawn rat)", "(set-flag kept)", "(set-flag undone)"):
        play(session, 200)
        cheat(session, effects)
    timeline.seek(10)
    timeline.seek(500)
    session.world.send(MoveTo(0, Point(2.5, 2.5)))
    play(session, 200)
    assert list(session.world.state(Run).flags) == ["kept"]
    end = digest(session.world)
    timeline.seek(20)  # only looked at
    session.close()
    recorder.write(tmp_path / "run.json")

    replay = Recording(tmp_path / "run.json").play(game)
    replay.keep_timeline()
    play_out(replay, 450)
    replay.timeline.seek(200)
    play_out(replay, 10_000)
    assert replay.is_faithful and digest(replay.world) == end


def test_a_reload_and_a_new_player_begin_it_afresh(game):
    session = Session(game.start())
    timeline = session.keep_timeline()
    play(session, 50)
    timeline.seek(30)
    reload_game(game, (), session.world)
    assert (timeline.first, timeline.last) == (30, 30)
    play(session, 10)
    assert timeline.first == 30
    session.world.send(JoinGame(0, "hero"))
    play(session, 10)
    assert timeline.first == 41


def test_a_network_game_has_none(game):
    class Shared(Session):
        is_networked = True

    with pytest.raises(D2KitError, match="others play"):
        Shared(game.start()).keep_timeline()


def test_the_past_is_saved_only_once_play_goes_on_from_it_and_that_is_a_cheat(game, saved):
    session, timeline, autosave = saved()
    play(session, 100)
    session.world.send(MoveTo(0, Point(2.5, 2.5)))
    play(session, 100)
    timeline.seek(50)
    autosave.update()
    autosave.save()
    assert read_save(autosave.profile.save, game).world.tick == 200
    assert "cheats" not in session.world.state(Run).tallies

    timeline.seek(50)
    play(session, 1)
    autosave.update()
    autosave.finish()
    world = read_save(autosave.profile.save, game).world
    assert (world.tick, world.state(Run).tallies["cheats"]) == (51, 1)


@pytest.mark.parametrize(("hardcore", "effects"), [(True, "(kill)"), (False, "(win)")])
def test_a_saved_run_cannot_undo_a_hardcore_death_or_its_end(game, saved, hardcore, effects):
    session, timeline, autosave = saved(hardcore=hardcore)
    play(session, 20)
    cheat(session, effects)
    timeline.seek(0)
    assert session.is_over
    autosave.save()
    scores = ScoreTable(autosave.profile.folder.parent, game.content).best()
    assert len(scores) == (not hardcore)


def test_a_run_that_is_not_saved_can(game):
    session = Session(game.start(hardcore=True))
    session.keep_timeline()
    cheat(session, "(kill)")
    session.timeline.seek(0)
    assert not session.is_over and not hero(session.world)[Health].dead


def test_half_a_tick_that_raised_never_comes_back(make_game):
    plugin = Plugin("faulty")

    @plugin.system("faulty")
    def count_and_fail(world):
        world.state(Run).tally("ticks begun")
        assert world.tick < 20

    session = Session(make_game(plugins=[plugin]).start())
    timeline = session.keep_timeline()
    with pytest.raises(AssertionError):
        play(session, 30)
    timeline.seek(5)
    session.return_to_present()
    assert session.world.tick == session.world.state(Run).tallies["ticks begun"] == 20
