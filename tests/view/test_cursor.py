import io

from PIL import Image

from tests.drawing import read

ART = """
(deftable interface-art (name picture) (cursor-point "cursor.png"))
(defrules interface :cursor-tip (2 3))
"""


def test_the_games_cursor_is_drawn_in_colour_with_its_tip_on_the_pointer(person, window):
    Image.new("RGBA", (11, 11), (255, 0, 255)).save(picture := io.BytesIO(), "png")
    me = person(ART, files={"assets/cursor.png": picture.getvalue()})
    me.app.show_title()
    window.ctx.screen.scissor = None

    def cursor_pixels():
        me.look(1)
        return (read(window.ctx.screen) == (255, 0, 255)).all(axis=2).nonzero()

    me.move_mouse(100, window.height - 50)
    rows, columns = cursor_pixels()
    assert (columns.min(), rows.min(), len(rows)) == (98, 47, 121)
    me.send("on_mouse_leave", -1, 0)
    assert not len(cursor_pixels()[0])
