"""A player at a small game with no interface art, who reads the screen and presses things."""

from d2kit import Inventory
from d2kit.arpg.cheats.cheats import Cheat
from d2kit.engine.session import Session
from tests.drawing import read
from tests.playing import Person

HERO = """
(defprefab hero
  (sprite :sheet "figure.json") (faction heroes) (movement :speed 4) (health :max 100)
  (mana :max 50) (experience) (inventory :gold 100) (stats :damage-min 10 :damage-max 20))
(defprefab rat
  (label "Rat") (sprite :sheet "figure.json") (faction monsters) (body) (health :max 500))
(defstat might :label "Might" :base 10 :attribute t)
(defitem knife :label "Knife" :kind weapon :size (1 2) :value 40 :modifiers (damage-max 2))
(defitem sword :label "Sword" :kind weapon :size (1 3) :value 80
  :modifiers (damage-max 7) (armor -3))
(defitem maul :label "Maul" :kind weapon :size (2 3) :requires ((might 30)))
(defitem tonic :label "Tonic" :value 8 :on-use (heal 30))
"""


class Sitting(Person):
    def __init__(self, window, folder, watch=False):
        super().__init__(window, folder, watch=watch)
        self.ui, self.inputs, self.regions = self.app.ui, self.app.inputs, {}
        region = self.ui.region

        def note(rect, key=None, **options):
            self.regions[key] = rect
            return region(rect, key, **options)

        self.ui.region = note
        self.app.play(Session(self.game.start()))
        self.world.history = []
        self.app.playing.stage.draw = lambda alpha: window.clear()
        self.look()

    def show_world(self):
        """It is left out at first, since drawing it would take most of the tests' time."""
        del self.app.playing.stage.draw
        self.look(1)

    def pixels(self):
        self.window.ctx.screen.scissor = None
        self.look(1)
        return read(self.window.ctx.screen)

    def look(self, frames=2):
        self.regions = {}
        super().look(frames)
        assert not self.app.notices.failures

    def sees(self, words):
        return words in self.screen

    def press(self, *buttons):
        for button in buttons:
            self.inputs.press(button)
            self.look(1)
            self.inputs.release(button)
            self.look(1)

    def point(self, where):
        """At a region's key, some words, or a rectangle."""
        rect = self.regions.get(where) or self.seen.get(where) or where
        self.inputs.point_at(*self.ui.to_window(*rect.centre))
        self.look(1)

    def click(self, where, button="mouse-left"):
        self.point(where)
        self.press(button)
        self.look()

    def drag(self, start, end):
        self.point(start)
        self.inputs.press("mouse-left")
        self.look()
        self.point(end)
        self.inputs.release("mouse-left")
        self.look()

    def enter(self, line):
        self.inputs.type(line)
        self.look(1)
        self.press("enter")

    def cheat(self, effects):
        self.world.send(Cheat(0, effects))
        self.look()

    def spawn(self, prefab, right=1.0, down=0.0):
        x, y = self.hero.position
        return self.world.spawn(prefab, (x + right, y + down))

    def holdings(self):
        return {one.item.base: (one.place, one.x, one.y) for one in self.hero[Inventory].items}

    def sent(self, kind):
        return [command for _, command in self.world.history if isinstance(command, kind)]
