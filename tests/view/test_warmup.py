import subprocess
import sys

WHOLE_LAUNCH = """
import gc
from numba.core.dispatcher import Dispatcher
from d2kit.view.render.context import open_window

window = open_window((640, 360), headless=True)

from d2kit import Game
from d2kit.view.main_loop import MainLoop
from d2kit.view.launch import LaunchOptions
from d2kit.view.warmup.kernels import warm_up_kernels
from d2kit.view.warmup.simulation import warm_up_game

def compiled():
    kernels = (one for one in gc.get_objects() if isinstance(one, Dispatcher))
    return {(one.py_func.__name__, signature) for one in kernels for signature in one.signatures}

game = Game.load("demo", with_view=True)
loop = MainLoop(window, game)
app = loop.app
list(warm_up_kernels(window, warm_up_game(game.content)))
before = compiled()
play = app.play(LaunchOptions(bot=True, hero="ashcaller", map="wilds").begin(game))
for prefab in ["gnawer"] * 5 + ["skeleton-archer"]:
    play.world.spawn(prefab, play.hero.position.moved((1, 0), 3))
for _ in range(12):
    play.skip_to(play.world.tick + 100)
    loop.frame(0)
    play.stage.pick(300, 200)
print(len(before) > 20, play.session.summary()["kills"] > 0, compiled() - before)
"""


def test_no_kernel_is_compiled_or_loaded_in_play():
    printed = subprocess.check_output([sys.executable, "-c", WHOLE_LAUNCH], text=True, timeout=400)
    assert printed == "True True set()\n"
