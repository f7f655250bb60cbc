"""A person at a small game, with a mouse, keys and a gamepad, who can read the screen."""

import arcade
from pyglet.math import Vec2
from pyglet.window import key

from d2kit import Game
from d2kit.engine.session import Session
from d2kit.engine.settings import read_settings
from d2kit.view.main_loop import MainLoop
from tests.drawing import write_figure

FRAME = 1 / 30
MOUSE = {"LEFT_BUTTON": arcade.MOUSE_BUTTON_LEFT, "RIGHT_BUTTON": arcade.MOUSE_BUTTON_RIGHT}
CAST = """
(defprefab figure (sprite :sheet "figure.json"))
(defprefab hero :extends figure
  (label "Knight") (faction heroes) (movement :speed 4) (health :max 100) (mana :max 50)
  (experience)
  (inventory :starts-with (tonic)) (skills :dart 1 :shout 1)
  (stats :damage-min 10 :damage-max 10))
(defprefab rat :extends figure (faction monsters) (body) (health :max 1000))
(defprefab mouse :extends rat (health :max 1))
(defprefab lever :extends figure (usable :effects (give-gold 7)))
(defprefab dart (projectile :speed 20 :on-hit (damage 1)))
(defskill dart :aim point :range 9 :mana 20 :effects (shoot dart))
(defskill shout :aim self :effects (heal 1))
(defitem tonic :on-use (heal 30))
"""


def write_small_game(write_game, tables="", **options):
    folder = write_game(tables, hero=CAST, **options)
    write_figure(folder / "assets/figure.json")
    return folder


class Pad:
    name = "a pad"

    def __init__(self):
        self.rumbles = []

    def rumble_play_strong(self, strength, duration):
        self.rumbles.append(strength)

    def rumble_play_weak(self, strength, duration):
        pass

    def remove_handlers(self, handlers):
        pass


class Person:
    """All input goes in as the events that pyglet would send."""

    def __init__(self, window, folder, folders=None, watch=False):
        self.window, self.folder, self.pad = window, folder, Pad()
        self.game = folder if isinstance(folder, Game) else Game.load(folder, with_view=True)
        settings = read_settings(folders.settings)[0] if folders else None
        self.loop = MainLoop(window, self.game, settings=settings, folders=folders, watch=watch)
        self.app = self.loop.app
        self.seen, self.has_left = {}, False
        self._at = (0, 0)
        window.ctx.screen.scissor = 0, 0, 1, 1  # Nobody looks at the pixels, which are slow.
        draw_text = self.app.ui.text

        def read(words, rect, *arguments, **options):
            self.seen[words] = rect
            draw_text(words, rect, *arguments, **options)

        self.app.ui.text = read

    def leave(self):
        if not self.has_left:
            self.has_left = True
            self.loop.close()
            self.window.ctx.screen.scissor = None

    def play(self):
        self.app.play(Session(self.game.start()))
        self.look()
        return self

    @property
    def world(self):
        return self.app.playing.world

    @property
    def hero(self):
        return self.app.playing.hero

    @property
    def scene(self):
        return type(self.app.scenes.top).__name__

    @property
    def screen(self):
        return " ".join(self.seen)

    def look(self, frames=2):
        for _ in range(frames):
            self.seen = {}
            self.loop.frame(FRAME)

    def wait(self, seconds):
        """Only the last two frames are drawn."""
        self.app.desktop.is_minimised = True
        self.look(round(seconds / FRAME))
        self.app.desktop.is_minimised = False
        self.look()

    def send(self, event, *arguments):
        self.window.dispatch_event(event, *arguments)
        self.window.dispatch_events()

    def down(self, name):
        if name in MOUSE:
            self.send("on_mouse_press", *self._at, MOUSE[name], 0)
        elif name.startswith("pad-"):
            self.loop.gamepads.on_button_press(self.pad, name[4:])
        else:
            self.send("on_key_press", getattr(key, name), 0)

    def up(self, name):
        if name in MOUSE:
            self.send("on_mouse_release", *self._at, MOUSE[name], 0)
        elif name.startswith("pad-"):
            self.loop.gamepads.on_button_release(self.pad, name[4:])
        else:
            self.send("on_key_release", getattr(key, name), 0)

    def tap(self, *names):
        for name in names:
            self.down(name)
            self.up(name)
            self.look()

    def type(self, text):
        self.send("on_text", text)
        self.look()

    def stick(self, x, y, which="leftstick"):
        self.loop.gamepads.on_stick_motion(self.pad, which, Vec2(x, y))

    def move_mouse(self, x, y):
        self._at = x, y
        self.send("on_mouse_motion", x, y, 0, 0)

    def point_at(self, target):
        """At an entity's middle, or at a point on the ground."""
        x, y = self.app.playing.stage.to_screen(getattr(target, "position", target))
        self.move_mouse(x, y + 20 * hasattr(target, "position"))

    def click_on(self, *labels):
        for label in labels:
            assert label in self.seen, self.screen
            self.move_mouse(*self.app.ui.to_window(*self.seen[label].centre))
            self.tap("LEFT_BUTTON")
            self.finish_loading()

    def finish_loading(self):
        while self.scene == "LoadingScene":
            self.look()
