"""A map object's class names a prefab, and its properties change it. Tiled writes the same."""

from d2kit import MoveTo, Notice, Point
from d2kit.testing import Sandbox

PLAN = """
    @.#....
    ..#.t..
    .......
"""
LEGEND = {"t": ("trigger", {"trigger.on-enter": '(notice "Click.") (damage 3)'})}

box = Sandbox("demo", plan=PLAN, legend=LEGEND)
box.send(MoveTo(0, Point(5.5, 0.5)))
box.wait_for(Notice, text="Click.")
assert box.holds("(health-below 1)")
