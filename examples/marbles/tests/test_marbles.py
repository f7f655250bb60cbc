from pathlib import Path

from rules import Aim, Marble, Shooter, Shot, chain_of, course_of

from d2kit import AreaEntered, Point, Position, Run, Sprite, polyline
from d2kit.testing import Sandbox

GAME = Path(__file__).parents[1]
RED, BLUE = 0xF0584E, 0x4F9CF5


def with_chain(colors, map="lawn", power="plain"):
    """A chain that stands still, from the 20th tile of its path."""
    play = Sandbox(GAME, map=map)
    course = course_of(play.world)
    course.to_come, course.push, course.push_until = 0, 0, 10**6
    for along, color in enumerate(colors, 20):
        looks = {Sprite: {"tint": color, "idle": power}, Marble: {"along": along}}
        play.world.spawn("ball", polyline(course.path).point_at(along), extra=looks)
    play.run_for(0.1)
    return play


def shoot(play, color, at):
    (gun,) = play.world.having(Shooter)
    gun[Shooter].colors = (color, color)
    play.send(Aim(0, at, fire=True))
    return play.world.having(Shot)[-1]


def test_the_bot_pops_the_first_level():
    play = Sandbox(GAME, map="lawn", seed=1)
    play.let_bot_play(100)
    assert play.events(AreaEntered, area="hedges")
    assert play.world.state(Run).tallies["score"] > 1500


def test_a_shot_that_matches_nothing_joins_the_chain():
    play = with_chain([RED, BLUE, BLUE, RED])
    shoot(play, RED, chain_of(play.world)[1].position.moved(Point(1, 0), 0.4))
    play.run_for(1)
    chain = chain_of(play.world)
    assert [one[Sprite].tint for one in chain] == [RED, BLUE, RED, BLUE, RED]
    assert round(chain[-1][Marble].along - chain[0][Marble].along, 2) == 4


def test_a_gap_closes_into_a_combo():
    play = with_chain([BLUE, RED, RED, BLUE, BLUE, RED, BLUE])
    shoot(play, BLUE, chain_of(play.world)[3].position)
    play.run_until(lambda: len(chain_of(play.world)) == 2, 2)
    assert play.world.state(Run).tallies["score"] == 30 + 2 * 30


def test_a_power_up_works_when_its_marble_pops():
    play = with_chain([RED, BLUE, BLUE, RED], power="reverse")
    shoot(play, BLUE, chain_of(play.world)[1].position)
    play.run_until(lambda: course_of(play.world).push < 0, 1)


def test_objects_paint_bounce_and_attract_shots():
    play = with_chain([BLUE], map="hedges")
    shot = shoot(play, BLUE, play.all("ring")[0].position)
    play.run_until(lambda: shot[Sprite].tint == RED, 1)
    shot = shoot(play, BLUE, play.all("bumper")[0].position)
    play.run_until(lambda: shot[Position].facing.x < 0, 1)
    play = with_chain([BLUE], map="orchard")
    shot = shoot(play, BLUE, Point(40, 11.5))
    play.run_until(lambda: shot[Position].facing.y > 0.2, 1)


def test_each_failure_eases_the_level_until_the_last():
    play, lengths = Sandbox(GAME, map="lawn"), []
    while play.world.state(Run).outcome == "running":
        lengths.append(course_of(play.world).to_come)
        play.world.spawn("ball", (0, 0), extra={Marble: {"along": 999}})
        play.world.step()
    assert lengths == [60, 51, 43, 37]
