"""A sprite's timing is part of the rules: a blow lands on the frame that the artist marked."""

from d2kit import Attack, Damaged, SkillBegun, Sprite
from d2kit.testing import Sandbox

box = Sandbox("demo", tables="(defprefab post (body) (health :max 1000))")
swing = box.world.content.sprite(box.hero[Sprite].sheet).stances["attack"]

box.world.send(Attack(0, box.spawn("post", x=3)))
box.wait_for(SkillBegun)
assert abs(box.run_until(lambda: box.events(Damaged)) - swing.impact) < 0.05
