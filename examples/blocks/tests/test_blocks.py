from contextlib import closing
from pathlib import Path

from rules import Drop, Hold, Rotate, Well

from d2kit import Game, JoinGame, Run, heroes
from d2kit.testing import LocalNetwork, Sandbox

GAME = Path(__file__).parents[1]
BARS = "(remove pieces square tee ess zed jay ell)"


def test_the_bot_clears_every_level():
    play = Sandbox(GAME, seed=1)
    assert play.let_bot_play(300) == "won"
    assert play.world.state(Run).tallies["lines"] >= 80


def test_pieces_left_to_fall_end_the_game():
    play = Sandbox(GAME)
    play.run_until(lambda: play.world.state(Run).outcome == "lost", 300)


def test_four_lines_at_once_score_most():
    play = Sandbox(GAME, tables=BARS)
    well = play.hero[Well]
    well.blocks = {(x, y): 0 for x in range(1, 10) for y in range(16, 20)}
    play.send(Rotate(0))
    play.send(Hold(0, -1))
    play.run_for(0.5)
    play.send(Drop(0))
    play.run_for(0.5)
    assert (well.lines, well.blocks) == (4, {})
    assert 800 < play.world.state(Run).tallies["score"] < 850


def test_later_levels_fall_faster():
    def rows_in_a_second(lines):
        play = Sandbox(GAME)
        play.hero[Well].lines = lines
        play.run_for(1)
        return play.hero[Well].piece.y

    assert rows_in_a_second(0) < rows_in_a_second(24) < rows_in_a_second(64)


def test_a_rival_over_the_network_can_win_the_match():
    with closing(LocalNetwork(Game.load(GAME))) as network:
        guest, world = network.join(name="Robo"), network.host.world
        guest.bot = network.game.new_bot(guest.player)
        while world.state(Run).outcome == "running":
            world.send(Drop(0))
            network.step(10)
        assert [one[Well].rounds for one in heroes(world)] == [0, 2] and not guest.resyncs


def test_two_lines_at_once_send_the_rival_a_row_of_rubble():
    play = Sandbox(GAME)
    play.send(JoinGame(0))
    own, rival = (one[Well] for one in heroes(play.world))
    own.blocks = {(x, y): 0 for x in range(10) for y in (18, 19)}
    play.send(Drop(0))
    play.run_for(0.5)
    play.send(Drop(1))
    assert sum(y == 19 for _, y in rival.blocks) == 9
