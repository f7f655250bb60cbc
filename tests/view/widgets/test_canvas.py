import numpy as np
import pytest
from PIL import Image

from d2kit import Game
from d2kit.view.widgets import Rect
from d2kit.view.widgets.canvas import Canvas
from tests.drawing import read

FRAME_ART = '(deftable interface-art (name picture border) (frame "frame.png" 2))'


@pytest.fixture
def canvas(window, write_game):
    files = {"assets/bad.png": "not a picture", "assets/bad.ttf": "not a font"}
    folder = write_game(FRAME_ART + '(defrules interface :italic-font "bad.ttf")', files=files)
    frame = Image.new("RGBA", (8, 8), "red")
    frame.paste("blue", (2, 2, 6, 6))
    frame.save(folder / "assets/frame.png")
    canvas = Canvas(window, Game.load(folder).content)
    window.clear()
    yield canvas
    canvas.close()


def shown(canvas):
    canvas.flush()
    return read(canvas.window.ctx.screen)


def extent(pixels):
    rows, columns = pixels.any(axis=2).nonzero()
    return columns.min(), rows.min(), columns.max() + 1, rows.max() + 1


def test_a_nine_patch_keeps_its_border(canvas):
    canvas.picture("frame", Rect(10, 20, 300, 100))
    pixels = shown(canvas)
    assert extent(pixels) == (10, 20, 310, 120)
    assert pixels[70, 10].tolist() == pixels[20, 160].tolist() == [255, 0, 0]
    assert pixels[70, 160].tolist() == [0, 0, 255]
    assert pixels[70, 12, 2] > pixels[70, 12, 0]


def test_a_part_and_a_clip_cut_without_moving(canvas):
    with canvas.clipped(Rect(0, 0, 200, 720)):
        canvas.picture("frame", Rect(10, 20, 300, 100), part=Rect(0, 0.75, 1, 0.25))
    assert extent(shown(canvas)) == (10, 95, 200, 120)


def test_text_is_the_same_pixels_wherever_it_falls(canvas):
    canvas.text("Bell", Rect(10, 10, 0, 30), color=0xFFFFFF)
    canvas.text("Bell", Rect(110.3, 10.4, 0, 30), color=0xFFFFFF)
    pixels = shown(canvas)
    assert np.array_equal(pixels[:, :100], pixels[:, 100:200])
    assert pixels.max() > 240
    assert len(np.unique(pixels)) > 20


@pytest.mark.parametrize("text", ["word " * 40, "鐘" * 300, "a\nb\x00" * 5000])
def test_text_keeps_to_its_room(canvas, text):
    canvas.text(text, Rect(100, 10, 200, 30), align="center")
    left, _, right, _ = extent(shown(canvas))
    assert left >= 98 and right <= 303
    lines = canvas.wrap(text[:500], 200)
    assert all(canvas.text_width(line) <= 200 for line in lines)
    assert "".join("".join(lines).split()) == "".join(text[:500].split())


def test_ever_changing_text_uses_a_bounded_number_of_textures(canvas):
    def alive():
        made, freed = canvas.window.ctx.stats.texture
        return made - freed

    before = alive()
    for number in range(60):
        canvas.start_frame(1.0)
        canvas.image(number, Rect(0, 0, 400, 400), lambda size: Image.new("RGBA", size, "lime"))
    assert alive() - before <= 2
    assert shown(canvas)[200, 200].tolist() == [0, 255, 0]


def test_a_picture_in_use_is_painted_once_however_many_come_and_go(canvas):
    painted = []

    def paint(size):
        painted.append(size)
        return Image.new("RGBA", size, "red")

    for number in range(30):
        canvas.start_frame(1.0)
        canvas.image("steady", Rect(500, 0, 30, 30), paint)
        canvas.image(number, Rect(0, 0, 400, 400), lambda size: Image.new("RGBA", size, "lime"))
        canvas.image("steady", Rect(600, 0, 30, 30), paint)
        assert shown(canvas)[29, [399, 529, 629]].tolist() == [[0, 255, 0], *[[255, 0, 0]] * 2]
    assert len(painted) == 1


def test_a_reload_shows_a_changed_picture_or_painter_and_keeps_the_rest(canvas, tmp_path):
    def colours_after_reload(painted):
        canvas.restyle(Game.load(tmp_path / "game").content)
        canvas.picture("frame", Rect(0, 0, 100, 100))
        canvas.image("own", Rect(100, 0, 100, 100), lambda size: Image.new("RGBA", size, painted))
        return shown(canvas)[50, [50, 150]].tolist()

    art = canvas.art
    assert colours_after_reload("red") == [[0, 0, 255], [255, 0, 0]]
    assert colours_after_reload("lime") == [[0, 0, 255], [0, 255, 0]]
    assert canvas.art is art
    Image.new("RGBA", (8, 8), "white").save(tmp_path / "game/assets/frame.png")
    assert colours_after_reload("lime")[0] == [255, 255, 255]


def test_broken_art_is_reported_and_the_rest_is_drawn(canvas):
    canvas.picture("bad.png", Rect(0, 0, 50, 50))
    canvas.text("Bell", Rect(100, 10, 0, 30), face="italic")
    assert extent(shown(canvas))[0] >= 98
    assert [error.place.file for error in canvas.errors] == ["assets/bad.png", "assets/bad.ttf"]
