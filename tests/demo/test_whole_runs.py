from d2kit import (
    Run,
)
from d2kit.arpg.bot.player import Bot
from d2kit.engine.session import Session
from tests.commands import answer


def test_the_demo_has_no_mistakes():
    assert answer("check", "demo") == []


def test_the_bot_wins_the_whole_game():
    summary = answer("simulate", "demo", "--bot", "--seed", 1)
    assert summary["outcome"] == "won"
    assert summary["deaths"] <= 3


def test_careless_play_dies(demo):
    session = Session(demo.start(1), Bot(careless=True))
    while not session.world.state(Run).tallies.get("deaths"):
        assert session.world.time < 15 * 60
        session.step()
