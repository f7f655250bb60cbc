"""The clock, paused events and the score table, in a game of no genre."""

import pytest

from d2kit import (
    D2KitError,
    Event,
    Game,
    Notice,
    Run,
    RunSummary,
    ScoreTable,
    Session,
    digest,
    read_save,
    write_save,
)
from d2kit.engine.saves.autosave import Autosave
from d2kit.engine.saves.profiles import Profile


@pytest.fixture
def game(write_counter):
    return Game.load(write_counter(tables="(defrules scores :tally score)"))


def played(game, seed=0):
    return Session(game.start(seed), game.new_bot())


def test_a_time_scale_changes_the_pace_and_no_outcome(game):
    digests = set()
    for scale in (0.25, 1, 8):
        session = played(game)
        session.time_scale = scale
        for _ in range(round(256 / scale)):
            session.advance(1 / 64)
        assert session.world.tick == 240
        digests.add(digest(session.world))
    assert len(digests) == 1


@pytest.mark.parametrize("scale", [-1, float("nan"), float("inf")])
def test_a_time_scale_has_limits(game, scale):
    with pytest.raises(D2KitError, match="from 0 to 1000"):
        played(game).time_scale = scale


def test_a_clock_stops_with_its_run(game):
    session = played(game)
    session.time_scale = 1000
    session.advance(0.1)
    assert session.is_over and session.world.tick < 1100


def test_paused_events_wait_through_a_save_and_arrive_in_order(game, tmp_path):
    session, added = played(game), game.content.plugins.records["added"]
    session.world.pause(added)
    session.world.pause(Notice)
    heard = session.world.reader(added)
    for text in "ab":
        session.world.emit(Notice(text))
    for _ in range(30):
        session.step()
    assert heard.read() == [] and session.world.state(Run).tallies["score"] == 0
    write_save(tmp_path / "save.json", session)
    loaded = read_save(tmp_path / "save.json", game).world
    assert digest(loaded) == digest(session.world)
    notices = loaded.reader(Notice)
    for world in (session.world, loaded):
        world.resume(added)
        world.resume(Notice)
    amounts = [event.amount for event in heard.read()]
    assert len(amounts) == 3 and loaded.state(Run).tallies["score"] == sum(amounts)
    assert [notice.text for notice in notices.read()] == ["a", "b"]
    assert digest(loaded) == digest(session.world)


def test_an_event_that_no_save_could_hold_cannot_be_paused(game):
    class Whisper(Event):
        pass

    with pytest.raises(TypeError, match=r"Plugin\.record"):
        game.start().pause(Whisper)


def test_a_reader_takes_at_most_so_many(game):
    world = game.start()
    reader = world.reader(Notice)
    for text in "abcde":
        world.emit(Notice(text))
    batches = [reader.read(2), reader.read(0), reader.read(9), reader.read()]
    assert ["".join(one.text for one in batch) for batch in batches] == ["ab", "", "cde", ""]


def test_a_finished_run_enters_the_score_table_once(game, tmp_path):
    session, profile = played(game), Profile.new(tmp_path)
    profile.claim()
    autosave, scores = Autosave(profile, session, at_once=True), ScoreTable(tmp_path, game.content)
    autosave.save()
    assert scores.best() == []
    while not session.is_over:
        session.step()
    final = RunSummary.of(session.world)
    for _ in range(2):
        autosave.save()
        for _ in range(20):
            session.step()
    autosave.close()
    assert Profile.all(tmp_path) == []
    assert scores.best() == [final]


@pytest.mark.parametrize(
    ("rules", "order"),
    [(":tally score", "cadb"), (":tally score :lowest-first t", "bad"), ("", "abd")],
)
def test_scores_are_ranked_as_the_game_says(write_counter, tmp_path, rules, order):
    game = Game.load(write_counter(tables=f"(defrules scores {rules})"))
    scores = ScoreTable(tmp_path, game.content)
    runs = ("a", "won", 5), ("b", "won", 1), ("c", "lost", 9), ("d", "won", 5), ("e", "running", 99)
    for ticks, (name, outcome, score) in enumerate(runs):
        scores.record(
            name, RunSummary(name, outcome=outcome, ticks=ticks, tallies={"score": score})
        )
    assert "".join(run.name for run in scores.best()) == order
