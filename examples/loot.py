"""An item, and a loot table that drops it only until the hero has one."""

from d2kit import Interact, PickedUp, Pickup
from d2kit.testing import Sandbox

TABLES = """
(defitem tooth :label "Lucky Tooth" :weight 0 :ground ring)
(defloot teeth
  (1 (drop-item tooth) :if (not (has-item tooth)))
  :otherwise (drop-gold 5))
(defprefab gnawer (loot teeth))
"""

box = Sandbox("demo", tables=TABLES)
box.do("(kill)", target=box.spawn("gnawer"))
box.send(Interact(0, box.all("pickup")[0]))
box.wait_for(PickedUp)
assert box.holds("(has-item tooth)")

box.do("(kill)", target=box.spawn("gnawer", x=5))
assert [one[Pickup].gold for one in box.all("pickup")] == [5]
