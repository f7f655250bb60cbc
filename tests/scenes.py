"""A small game on a stage: a green hero and red monsters on a grey field."""

from d2kit import TICK, Game, hero
from d2kit.engine.reload import reload_game
from d2kit.view.stage import Stage
from tests.drawing import BLUE, GREEN, block, read, write_figure

HERO = """
(defprefab hero
  (sprite :sheet "hero.json") (faction heroes) (movement :speed 4) (health :max 100) (experience)
  (inventory) (stats :damage-min 10 :damage-max 10))
(defprefab dummy (sprite :sheet "monster.json") (faction monsters) (body) (health :max 500))
"""
FIELD = "\n".join(["." * 40] * 20 + ["." * 20 + "@" + "." * 19] + ["." * 40] * 19)
FLOOR = (90, 90, 90)


class Scene:
    def __init__(self, window, write_game, tables="", plan=FIELD, area=None, **options):
        self.window = window
        self.folder = write_game(tables, plan, hero=HERO, **options)
        write_figure(self.folder / "assets/hero.json", GREEN)
        hat = block(20, 40, (0, 0, 0, 0))
        hat[:10] = BLUE
        write_figure(self.folder / "assets/monster.json", hat=hat)
        self.game = Game.load(self.folder)
        self.world = self.game.start(map=area)
        self.hero = hero(self.world)
        self.stage = Stage(window, self.world)

    def spawn(self, prefab="dummy", right=2, overrides=""):
        """So many tiles along x from the hero."""
        x, y = self.hero.position
        return self.world.spawn(prefab, (x + right, y), overrides=overrides)

    def play(self, ticks):
        for _ in range(ticks):
            self.world.step()
            self.stage.update(TICK)

    def reload(self, *changed):
        paths = [str(self.folder.resolve() / path) for path in changed]
        self.game = reload_game(self.game, paths, self.world)

    def draw(self, alpha=1.0):
        self.stage.draw(alpha)
        self.picture = read(self.window.ctx.screen)
        return self.picture

    def over(self, point, right=0, up=20):
        """The window point so many pixels from a point on the ground."""
        x, y = self.stage.to_screen(point)
        return x + right, y + up

    def colour(self, point, right=0, up=20):
        """In the last picture drawn."""
        x, y = self.over(point, right, up)
        return self.picture[len(self.picture) - 1 - int(y), int(x)]
