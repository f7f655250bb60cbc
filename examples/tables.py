"""A table of your own, with types, defaults and messages."""

from dataclasses import dataclass

from d2kit import Chance, D2KitError, ItemName, Name, Plugin, setting
from d2kit.testing import Sandbox

game = Plugin()


@game.table("recipes", form="defrecipe")
@dataclass(frozen=True)
class Recipe:
    name: Name = setting("Its key.")
    needs: tuple[ItemName, ...] = setting("What goes in.")
    success: Chance = setting("How often it works.", 1.0)


box = Sandbox("demo", plugins=[game], tables="(defrecipe brew :needs (mana-potion ring))")
assert box.world.table(Recipe)["brew"] == Recipe("brew", ("mana-potion", "ring"), 1.0)

try:
    Sandbox("demo", plugins=[game], tables="(defrecipe brew :needs (mana-potoin))")
except D2KitError as error:
    assert "did you mean 'mana-potion'?" in str(error)
else:
    raise AssertionError("a misspelt item was accepted")
