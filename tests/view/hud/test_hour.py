from d2kit.arpg.hud.ui.layout import minimap_rect
from d2kit.testing import do

TABLES = """
(defrules day :seconds 6000 :starts 19)
(defweather rain :label "Rain")
(defclimate wet :weathers ((rain 1)))
(defarea moor :map "maps/field.tmx" :climate wet)
"""


def test_the_dial_tells_the_hour_and_the_weather(person):
    one = person(TABLES).play()
    corner = minimap_rect(one.app.ui)
    one.move_mouse(*one.app.ui.to_window(corner.x - 30, corner.y + 20))
    one.look()
    assert "Dusk · 19:00" in one.seen
    do(one.world, "(set-hour 0.5) (travel moor)")
    one.wait(1)
    assert "Night · 00:30 · Rain" in one.seen
