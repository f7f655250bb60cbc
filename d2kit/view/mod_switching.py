"""Loading a game afresh with other mods, behind its title screen."""

from collections.abc import Callable
from functools import partial

from d2kit.engine.game import Game, GameSource
from d2kit.engine.mod_list import Load, ModList
from d2kit.errors import D2KitError
from d2kit.view.app import App
from d2kit.view.scenes.loading import LoadingScene, Steps
from d2kit.view.widgets import translate


def load_mods(app: App, mods: ModList) -> None:
    """Load the game with those that are on, and show its title."""
    app.scenes.push(LoadingScene(app, _switch(app, mods.load)))


def _switch(app: App, load: Callable[[Load], Game]) -> Steps:
    yield 0.3
    try:
        app.next_game = load(_reloading(app))
    except D2KitError as error:
        app.notify(str(error))
    yield 0.9
    app.show_title()


def unload_mods(app: App, mods: ModList) -> None:
    try:
        if mods.loaded:
            app.next_game = mods.load_with([], _reloading(app))
    except D2KitError as error:
        app.notify(str(error))


def judge_mods(app: App, mods: ModList) -> None:
    """Call it after a frame of the title. If their Python has broken that, do without them."""
    if app.notices.failures and mods.loaded:
        give_up = partial(mods.give_up, fault="\n".join(app.notices.failures))
        app.scenes.push(LoadingScene(app, _switch(app, give_up)))
        return
    mods.end_trial()
    if names := ", ".join(mod.root.name for mod in mods.left_out):
        app.notify(translate("Some mods were left out: {mods}. See Mods for why.", mods=names))


def _reloading(app: App) -> Load:
    return partial(GameSource.load, last=app.game)
