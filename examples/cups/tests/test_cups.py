from pathlib import Path

from rules import Cup, Guess, Show, Visit, can_guess

from d2kit import AreaEntered, Refused, Run
from d2kit.testing import Sandbox

GAME = Path(__file__).parents[1]


def at_the_meadow(shuffle):
    level = f'(deflevel meadow :label "Test" :shuffle {shuffle})'
    play = Sandbox(GAME, map="overworld", tables=level)
    play.send(Visit(0, "meadow"))
    show = play.world.state(Show)
    cup = next(one for one in play.world.having(Cup) if one[Cup].place == show.ball_at)
    play.run_until(lambda: can_guess(play.world))
    return play, show, cup


def test_the_bot_beats_the_conjuror():
    play = Sandbox(GAME, map="overworld")
    assert play.let_bot_play(300) == "won"
    assert len(play.world.state(Show).won) == 6


def test_the_ball_stays_under_its_cup():
    play, show, cup = at_the_meadow("(repeat 3 (swap) (feint) (rotate :by 2) (mirror))")
    assert cup[Cup].place == show.ball_at and cup.position == show.ball.position
    assert sorted(one[Cup].place for one in play.world.having(Cup)) == [0, 1, 2]


def test_a_passed_ball_goes_next_door():
    _, show, cup = at_the_meadow("(pass-ball)")
    assert abs(cup[Cup].place - show.ball_at) == 1


def test_a_miss_leads_back_to_the_overworld_and_opens_nothing():
    play, show, _ = at_the_meadow("(swap)")
    play.send(Guess(0, (show.ball_at + 1) % 3))
    play.wait_for(AreaEntered, area="overworld")
    play.send(Visit(0, "mill"))
    assert play.events(Refused) and play.world.state(Run).tallies["misses"] == 1
