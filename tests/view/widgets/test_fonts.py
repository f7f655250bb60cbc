import numpy as np
import pytest
from PIL import Image

from d2kit import Game, Plugin
from d2kit.data import theme
from d2kit.view.widgets import Rect
from d2kit.view.widgets.canvas import Canvas
from d2kit.view.widgets.fonts import Fonts
from tests.drawing import is_close, read

GRID = """(defrules interface :font "grid.png" :pixel-art t)
(deftable grid-fonts (picture cell characters) ("grid.png" (6 8) "AE."))"""
BMFONT = """common lineHeight=8 base=8
page id=0 file="grid.png"
char id=65 x=0 y=0 width=5 height=7 xoffset=0 yoffset=0 xadvance=7
char id=32 x=0 y=0 width=0 height=0 xoffset=0 yoffset=0 xadvance=3
kerning first=65 second=65 amount=-1
"""
RED = (255, 0, 0)


def write_glyphs(folder, alpha=255):
    """'A' is a block of 5 x 7, 'E' a bar of 1 x 7, and '.' one pixel."""
    pixels = np.zeros((8, 18, 4), np.uint8)
    pixels[:7, :5] = pixels[:7, 6] = pixels[6, 12] = (255, 255, 255, alpha)
    Image.fromarray(pixels).save(folder / "assets/grid.png")


@pytest.fixture
def load(write_game):
    def load(tables, fnt=BMFONT, alpha=255):
        folder = write_game(tables, files={"assets/mine.fnt": fnt})
        write_glyphs(folder, alpha)
        plugin = Plugin()
        plugin.include(theme.plugin)
        return Game.load(folder, plugins=[plugin])

    return load


@pytest.fixture
def canvas(window, load):
    canvas = Canvas(window, load(GRID).content)
    yield canvas
    canvas.close()


def shown(canvas, text, size=16, width=0):
    canvas.window.clear()
    canvas.text(text, Rect(10, 10, width, 40), size, 0xFF0000)
    canvas.flush()
    return read(canvas.window.ctx.screen)


def inked(canvas, *arguments):
    return is_close(shown(canvas, *arguments), RED, 0).sum()


@pytest.mark.parametrize(("size", "scale"), [(3, 1), (8, 1), (17, 2), (21, 2), (24, 3)])
def test_a_pixel_font_is_tinted_and_scaled_by_whole_numbers(canvas, size, scale):
    assert set(np.unique(shown(canvas, "AE", size))) == {0, 255}
    assert inked(canvas, "AE", size) == 42 * scale**2
    assert canvas.text_width("AE", size) == 12 * scale


def test_missing_glyphs_have_stand_ins(canvas):
    assert (shown(canvas, "aé…") == shown(canvas, "AE...")).all()
    assert inked(canvas, "鐘", 8) == 20
    assert inked(canvas, "A A", 8) == 70 and canvas.text_width("A A", 8) == 18


def test_it_wraps_shrinks_and_is_cut_short(canvas):
    assert canvas.wrap("AAA AAA AA", 84, 16) == ("AAA AAA", "AA")
    assert inked(canvas, "AAAA", 16, 30) == 4 * 35
    assert inked(canvas, "A" * 20, 16, 30) == 2 * 35 + 3


def test_a_bmfont_has_kerning_and_follows_its_page_on_reload(canvas, load):
    tables = '(defrules interface :font "mine.fnt")'
    canvas.restyle(load(tables).content)
    assert canvas.text_width("AA A", 8) == 23 and inked(canvas, "AA A", 8) == 3 * 35
    canvas.restyle(load(tables, alpha=128).content)
    assert shown(canvas, "A", 8).max() == 128
    assert canvas.text_width("A", 12) == 11  # Soft edges may be scaled by any amount.


def test_floating_text_is_outlined_in_the_font(load):
    pixels = np.array(Fonts(load(GRID).content).paint_outlined("A", 24))
    assert (pixels == 255).all(axis=2).sum() == 15 * 21
    assert (pixels[..., 3] == 255).sum() == 17 * 23


def test_pixel_art_pictures_are_not_smoothed(canvas):
    canvas.window.clear()
    canvas.picture("grid.png", canvas.fitted("grid.png", Rect(0, 0, 100, 100)))
    canvas.flush()
    assert read(canvas.window.ctx.screen).sum() == 3 * 255 * 43 * 5**2


@pytest.mark.parametrize(
    ("tables", "fnt", "problem"),
    [
        ('(defrules interface :font "grid.png")', BMFONT, "a picture that has a row in grid-fonts"),
        (GRID.replace("AE.", "ABCD"), BMFONT, "3 cells of 6 x 8 for 4 characters"),
        ('(defrules interface :font "mine.fnt")', BMFONT.replace("x=0", "x=99"), "mine.fnt:3"),
        ('(defrules interface :font "mine.fnt")', BMFONT.replace("ht=8", "ht=0"), "lineHeight"),
    ],
)
def test_a_broken_font_is_reported_by_check_and_replaced_in_play(
    canvas, load, tables, fnt, problem
):
    game = load(tables, fnt)
    mistakes = game.content.plugins.hooks["check"]["theme.fonts-can-be-read"](game)
    assert [problem in str(mistake) for mistake in mistakes] == [True]
    canvas.restyle(game.content)
    assert shown(canvas, "Bell").any() and problem in str(canvas.errors[0])
