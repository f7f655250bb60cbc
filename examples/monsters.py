"""A behaviour: a monster that runs to any gold on the ground."""

from d2kit import Action, Entity, Pickup, Plugin, Tiles, Walk, World
from d2kit.testing import Sandbox

game = Plugin()


@game.behaviour("covet")
def covet(me: Entity, world: World, within: Tiles = 8) -> Action | None:
    gold = world.nearest(me.position, Pickup, within, where=lambda one: one[Pickup].gold)
    return Walk(gold.position) if gold and gold.position.distance_to(me.position) > 1 else None


TABLES = "(defprefab magpie :extends gnawer (brain (covet :within 12) (stay)))"

box = Sandbox("demo", plugins=[game], tables=TABLES)
magpie = box.spawn("magpie", x=10)
box.do("(at-target (drop-gold 10))", target=box.spawn("urn", x=4, y=4))
(gold,) = box.all("pickup")
box.run_until(lambda: magpie.position.distance_to(gold.position) < 1)
