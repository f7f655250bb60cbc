"""Two hours of the bot's play, drawn and heard, in which nothing may pile up.

It plays the first twenty minutes of one game after another, each from its own seed.
"""

import gc
from contextlib import closing
from itertools import count

import psutil

from d2kit import Game, World
from d2kit.core.clock import MAX_CATCH_UP_TICKS, TICK, ticks
from d2kit.view.audio.mixer import MOST_VOICES
from d2kit.view.launch import LaunchOptions
from d2kit.view.main_loop import MainLoop

TWO_HOURS, LONGEST_GAME = ticks(7200), ticks(1200)
SPEED = 4
SETTLING_GAMES = 2
"""These fill the caches, which have limits."""


def play_a_game(loop, seed):
    app = loop.app
    play, voices, entities = app.play(LaunchOptions(bot=True, seed=seed).begin(app.game)), 0, 0
    play.clock.speed = SPEED
    while not play.session.is_over and play.world.tick < LONGEST_GAME:
        loop.frame(MAX_CATCH_UP_TICKS * TICK)
        app.window.ctx.finish()
        voices = max(voices, len(app.mixer.playbacks))
        entities = max(entities, len(play.world.entities))
    assert not loop.errors and not app.notices.failures
    played, play = play.world.tick, None
    app.show_title()  # What is on screen has textures of its own, so each count is taken here.
    loop.frame(0)
    gc.collect()
    made_and_freed = [pair for pair in vars(app.window.ctx.stats).values() if type(pair) is tuple]
    return {
        "ticks": played,
        "most voices": voices,
        "most entities": entities,
        "gl objects": sum(made - freed for made, freed in made_and_freed),
        "worlds": sum(type(one) is World for one in gc.get_objects()),
        "python objects": len(gc.get_objects()),
        "megabytes": psutil.Process().memory_info().rss >> 20,
    }


def play_for_two_hours(loop):
    games = []
    for seed in count(1):
        games.append(play_a_game(loop, seed))
        print(games[-1])
        if sum(game["ticks"] for game in games) >= TWO_HOURS:
            return games


def test_two_hours_of_play_take_no_more_room_than_one_game(benchmark, window):
    with closing(MainLoop(window, Game.load(with_view=True), silent=False)) as loop:
        loop.load_sounds()
        games = benchmark.pedantic(play_for_two_hours, [loop], rounds=1)
    early, late = games[: SETTLING_GAMES + 1], games[-1]
    assert max(game["most voices"] for game in games) <= 2 * MOST_VOICES
    for name in ("gl objects", "worlds"):
        assert late[name] <= max(game[name] for game in early)
    assert late["most entities"] < 1.25 * max(game["most entities"] for game in early)
    for name in ("python objects", "megabytes"):
        assert late[name] < 1.05 * max(game[name] for game in early)
