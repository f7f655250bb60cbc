"""A quest that ends the game."""

from d2kit.testing import Sandbox

TABLES = """
(defquest vermin
  :label "Vermin" :starts (all)
  :objective (kill gnawer 2)
  :rewards (give-gold 100) (win))
"""

box = Sandbox("demo", tables=TABLES, plan="@....gg", legend={"g": "gnawer"})
assert box.let_bot_play(seconds=30) == "won"
assert box.holds("(all (quest-done vermin) (has-gold 100))")
