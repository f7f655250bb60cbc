"""A component, a system with a kernel, and a handler: a curse that withers, and spreads."""

from d2kit import (
    Amount,
    Columns,
    Component,
    Died,
    Health,
    Plugin,
    World,
    is_living,
    kernel,
    setting,
)
from d2kit.testing import Sandbox

game = Plugin()


@game.component
class Curse(Component):
    rate: Amount = setting("The health lost each second, down to the last point.", 5.0)


@kernel
def wither(curses: Columns, healths: Columns) -> None:
    for slot in range(len(curses)):
        health = healths[slot]
        if curses[slot].present and health.present and not health.dead:
            health.wounds = min(health.wounds + curses[slot].rate, health.full - 1)


@game.system("curses", every=1, needs=Curse)
def wither_the_cursed(world: World) -> None:
    wither(world.columns(Curse), world.columns(Health))


@game.on(Died)
def pass_on_curse(world: World, event: Died) -> None:
    heir = world.nearest(event.at, Health, within=3, where=is_living)
    if heir and event.entity.has(Curse):
        heir.add(Curse, rate=event.entity[Curse].rate)


box = Sandbox("demo", plugins=[game])
first = box.spawn("zombie", x=15, overrides="(curse :rate 20)")
second = box.spawn("zombie", x=16)
box.do("(kill)", target=first)
box.run_for(3)
assert second[Health].current == 1
