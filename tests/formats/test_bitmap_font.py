import struct

import numpy as np
import pytest
from PIL import Image

from d2kit.errors import ContentError
from d2kit.formats.bitmap_font import Glyph, read_bmfont, read_grid_font
from d2kit.formats.disk import DiskFile

TEXT = """info face="Old Print" size=8 padding=0,0,0,0
common lineHeight=10 base=8 scaleW=16 scaleH=8 pages=2 packed=0
page id=0 file="my font_0.png"
page id=1 file="my font_1.png"
chars count=3
char id=65   x=0 y=1 width=5 height=7 xoffset=-1 yoffset=2 xadvance=6 page=0 chnl=15
char id=1046 x=8 y=0 width=8 height=8 xoffset=0  yoffset=1 xadvance=9 page=1 chnl=15
char id=-1   x=5 y=0 width=3 height=3 xoffset=0  yoffset=0 xadvance=4 page=0 chnl=15

kernings count=1
kerning first=65 second=1046 amount=-2
"""
XML = """<?xml version="1.0"?>
<font>
 <common lineHeight="10" base="8"/>
 <pages><page id="0" file="my font_0.png"/><page id="1" file="my font_1.png"/></pages>
 <chars>
  <char id="65" x="0" y="1" width="5" height="7" xoffset="-1" yoffset="2" xadvance="6"/>
  <char id="1046" x="8" y="0" width="8" height="8" xoffset="0" yoffset="1" xadvance="9" page="1"/>
  <char id="-1" x="5" y="0" width="3" height="3" xoffset="0" yoffset="0" xadvance="4.0"/>
 </chars>
 <kernings><kerning first="65" second="1046" amount="-2"/></kernings>
</font>
"""
CHARS = [
    (65, 0, 1, 5, 7, -1, 2, 6, 0, 15),
    (1046, 8, 0, 8, 8, 0, 1, 9, 1, 15),
    (2**32 - 1, 5, 0, 3, 3, 0, 0, 4, 0, 15),
]
BLOCKS = [
    bytes(14) + b"Old Print\0",
    struct.pack("<5H5B", 10, 8, 16, 8, 2, 0, 0, 0, 0, 0),
    b"my font_0.png\0my font_1.png\0",
    b"".join(struct.pack("<I4H3h2B", *char) for char in CHARS),
    struct.pack("<2Ih", 65, 1046, -2),
]
BINARY = b"BMF\3" + b"".join(struct.pack("<BI", n, len(b)) + b for n, b in enumerate(BLOCKS, 1))
COLORS = [(200, 10, 20, 128), (30, 40, 50, 60)]


@pytest.fixture
def read(tmp_path):
    for number, color in enumerate(COLORS):
        Image.new("RGBA", (16, 8), color).save(tmp_path / f"my font_{number}.png")

    def read(content):
        path = tmp_path / "font.fnt"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_bmfont(DiskFile(path))

    return read


@pytest.mark.parametrize(
    "content",
    [TEXT, XML, BINARY, "\ufeff" + TEXT.replace("\n", "\r\n"), "\ufeff" + XML],
    ids=["text", "xml", "binary", "windows-text", "windows-xml"],
)
def test_every_format_gives_the_same_font(read, content):
    font = read(content)
    assert (font.line_height, font.baseline) == (10, 8)
    assert [tuple(page[0, 0]) for page in font.pages] == COLORS
    assert font.glyphs == {
        "A": Glyph(0, 0, 1, 5, 7, -1, 2, 6),
        "Ж": Glyph(1, 8, 0, 8, 8, 0, 1, 9),
        "\ufffd": Glyph(0, 5, 0, 3, 3, 0, 0, 4),
    }
    assert font.kerning == {("A", "Ж"): -2}


def test_glyphs_packed_into_channels_get_a_white_page_each(read):
    font = read(TEXT.replace("6 page=0 chnl=15", "6 page=0 chnl=4").replace("=15", "=1"))
    alphas = {key: tuple(font.pages[glyph.page][0, 0]) for key, glyph in font.glyphs.items()}
    white = (255, 255, 255)
    assert alphas == {"A": (*white, 200), "Ж": (*white, 50), "\ufffd": (*white, 20)}


def test_an_opaque_grey_page_is_coverage(read, tmp_path):
    Image.new("L", (16, 8), 77).save(tmp_path / "my font_0.png")
    assert tuple(read(TEXT).pages[0][0, 0]) == (255, 255, 255, 77)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "font.fnt: a BMFont file needs a 'common'"),
        (TEXT.replace("base=8", "base=low"), "font.fnt:2: this entry needs a number for 'base'"),
        (TEXT.replace("xadvance=6", ""), "font.fnt:6: this entry needs a number for 'xadvance'"),
        (TEXT.replace("font_1", "font_9"), "font.fnt:4: .*no such file 'my font_9.png'"),
        (TEXT.replace("page=1", "page=2"), "font.fnt:7: character 1046 is on page 2"),
        (TEXT.replace("x=8", "x=9"), "font.fnt:7: character 1046 is outside its 16 x 8 page"),
        (TEXT.replace("first=65", "first=9999999"), "font.fnt:11: 9999999 is not a Unicode"),
        (XML.replace("</chars>", "</char>"), "font.fnt:9: not valid XML"),
        (b"BMF\2" + BINARY[4:], "font.fnt: only version 3"),
        (BINARY[:-3], "font.fnt: block at byte 151: it is cut off"),
    ],
    ids=range(10),
)
def test_a_mistake_is_reported_with_its_place(read, content, message):
    with pytest.raises(ContentError, match=message):
        read(content)


def test_a_grid_is_cut_row_by_row(tmp_path):
    pixels = np.random.default_rng(0).integers(0, 256, (12, 13, 4), np.uint8)
    Image.fromarray(pixels).save(tmp_path / "grid.png")
    image = DiskFile(tmp_path / "grid.png")
    font = read_grid_font(image, (4, 6), " ABCD")
    assert np.array_equal(font.pages[0], pixels)
    assert (font.line_height, len(font.glyphs)) == (6, 5)
    assert font.glyphs["D"] == Glyph(0, 4, 6, 4, 6, 0, 0, 4)
    with pytest.raises(ContentError, match=r"grid\.png: it has 6 cells of 4 x 6 for 7 characters"):
        read_grid_font(image, (4, 6), "ABCDEFG")
    with pytest.raises(ContentError, match="0 cells of 0 x 6"):
        read_grid_font(image, (0, 6), "A")
