"""A skill with a new effect, and one of the kit's formulas replaced."""

from d2kit import Cast, Chance, Context, Damaged, Entity, Health, Plugin, World
from d2kit.testing import Sandbox

game = Plugin()


@game.effect("crush")
def crush(context: Context, share: Chance) -> None:
    """Take a share of the target's health."""
    if context.target and context.target.has(Health):
        context.do(f"(damage {share * context.target[Health].current})")


@game.formula("spell-damage")
def without_bonuses(world: World, caster: Entity, rolled: float) -> float:
    return rolled


TABLES = """
(defskill gravity :range 6 :stance cast :mana 5 :effects (crush 0.5) (inflict stun))
(defprefab dummy (faction monsters) (body) (health :max 80))
"""

box = Sandbox("demo", plugins=[game], tables=TABLES)
box.do("(teach gravity)")
box.send(Cast(0, "gravity", box.spawn("dummy", x=5)))
assert box.wait_for(Damaged, skill="gravity").amount == 40
