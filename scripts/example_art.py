"""Makes the art of examples/blocks, marbles and cups: `python -m scripts.example_art`.

It also lays out their first maps. One that exists is left alone, since Tiled may have edited it.
"""

import math
import random
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from pathlib import Path

import numpy as np
import soundfile
from PIL import Image, ImageDraw

EXAMPLES = Path(__file__).parents[1] / "examples"
RATE, TILE = 22_050, 16
CELL = (6, 9)
Spot = tuple[float, float]
Pen = ImageDraw.ImageDraw

DIGITS = "0123456789abcdefghijklmnopqrstuv"
GLYPHS = """
    A ehhvhhh  B uhhuhhu  C fgggggf  D sihhhis  E vgguggv  F vgguggg  G fggjhhf  H hhhvhhh
    I e44444e  J 7111hhe  K hikokih  L ggggggv  M hrllhhh  N hppljjh  O ehhhhhe  P uhhuggg
    Q ehhhlid  R uhhukih  S fgge11u  T v444444  U hhhhhhe  V hhhhaa4  W hhhllrh  X hha4ahh
    Y hha4444  Z v1248gv  0 ejjlppe  1 4c4444v  2 eh168gv  3 u11e11u  4 iiiv222  5 vgu11he
    6 egguhhe  7 v112444  8 ehhehhe  9 ehhf11e  . 00000cc  , 0000448  : 0cc0cc0  ! 4444404
    ? eh16404  ' 4480000  + 044v440  - 000e000  / 11248gg  % pp248jj  ( 2488842  ) 8422248
    \N{MULTIPLICATION SIGN} 0ha4ah0  \N{MIDDLE DOT} 000cc00  _ 000000v
"""
"""Each character, and its seven rows of five pixels, each as one of `DIGITS`."""
FONT = {" ": "0000000"} | dict(zip(GLYPHS.split()[::2], GLYPHS.split()[1::2], strict=True))


def picture(width: int, height: int, color: str | None = None) -> tuple[Image.Image, Pen]:
    image = Image.new("RGBA", (width, height), color or (0, 0, 0, 0))
    return image, ImageDraw.Draw(image)


def save(game: str, name: str, image: Image.Image) -> None:
    image.save(EXAMPLES / game / "assets" / name, optimize=True)


def draw_interface(game: str, fill: str, edge: str) -> None:
    (EXAMPLES / game / "assets" / "sounds").mkdir(parents=True, exist_ok=True)
    font, pen = picture(CELL[0] * len(FONT), CELL[1])
    for nth, rows in enumerate(FONT.values()):
        for y, digit in enumerate(rows, 1):
            pen.point([(CELL[0] * nth + x, y) for x in range(5) if DIGITS.index(digit) << x & 16])
    save(game, "font.png", font)
    frames = {"panel": (fill, edge), "button": ("#0b0d14", edge), "button-hover": (edge, "#ffd25a")}
    for name, (inside, outline) in frames.items():
        frame, pen = picture(8, 8)
        pen.rounded_rectangle((0, 0, 7, 7), 2, inside, outline)
        save(game, f"{name}.png", frame)


def write_bmfont(game: str) -> None:
    lines = [
        'info face="Example" size=9',
        f"common lineHeight={CELL[1]} base=8 scaleW={CELL[0] * len(FONT)} scaleH={CELL[1]} pages=1",
        'page id=0 file="font.png"',
        f"chars count={len(FONT)}",
    ]
    for nth, (character, rows) in enumerate(FONT.items()):
        columns = [x for x in range(5) if any(DIGITS.index(one) << x & 16 for one in rows)] or [
            0,
            3,
        ]
        left, width = CELL[0] * nth + columns[0], columns[-1] - columns[0] + 1
        box = f"x={left} y=0 width={width} height={CELL[1]} xoffset=0 yoffset=0"
        lines.append(f"char id={ord(character)} {box} xadvance={width + 1} page=0 chnl=15")
    (EXAMPLES / game / "assets" / "font.fnt").write_text("\n".join(lines) + "\n", newline="\n")


def notes(semitones: Iterable[float | None], seconds: float, decay: float = 5) -> np.ndarray:
    """A soft square wave, a note at a time, counted from A at 440 Hz. None is a rest."""
    time = np.arange(round(seconds * RATE)) / RATE
    envelope = np.minimum(time * 300, 1) * np.exp(-decay * time / seconds) * (1 - time / seconds)
    phases = (
        0 * time if one is None else 440 * 2 ** (one / 12) * math.tau * time for one in semitones
    )
    return np.hstack([0.4 * envelope * (np.sin(one) + np.sin(3 * one) / 4) for one in phases])


def save_sounds(game: str, **sounds: np.ndarray) -> None:
    for name, samples in sounds.items():
        soundfile.write(EXAMPLES / game / "assets" / "sounds" / f"{name}.ogg", samples, RATE)


def draw_blocks() -> None:
    draw_interface("blocks", "#1c2238", "#46507a")
    write_bmfont("blocks")
    block, pen = picture(14, 14, "#707070")
    pen.rectangle((0, 0, 12, 12), "white")
    pen.rectangle((1, 1, 12, 12), "#d4d4d4")
    pen.rectangle((3, 3, 10, 10), outline="#bcbcbc")
    save("blocks", "block.png", block)
    roots = (0, 0, -4, -4, 3, 3, -2, -2, 0, 0, -4, -4, -7, -7, -5, -5)
    figures = ((0, 7, 12, 7, None, 7, 14, 12), (0, None, 7, 12, 14, None, 12, 7))
    bars = enumerate(roots)
    melody = [
        step if step is None else root + step - 12 for n, root in bars for step in figures[n % 2]
    ]
    bass = notes([root - 24 for root in roots for _ in range(2)], 0.8, 1.5)
    save_sounds(
        "blocks",
        turn=notes([10], 0.05),
        land=notes([-19, -24], 0.05),
        clear=notes([3, 7, 10, 15], 0.07),
        level=notes([3, 10, 15, 19, 22], 0.1, 2),
        tune=0.6 * notes(melody, 0.2, 2) + bass,
    )


def draw_tiles(game: str, colors: Sequence[tuple[str, str]], more: Callable[[Pen], None]) -> None:
    """A row of speckled tiles, each a ground colour and a fleck's, with `more` drawn over them."""
    tiles, pen = picture(TILE * len(colors), TILE)
    luck = random.Random(1)
    for nth, (ground, fleck) in enumerate(colors):
        pen.rectangle((nth * TILE, 0, (nth + 1) * TILE, TILE), ground)
        for _ in range(6):
            x, y = nth * TILE + luck.randrange(TILE - 1), luck.randrange(TILE)
            pen.line((x, y, x + 1, y), fleck)
    more(pen)
    save(game, "tiles.png", tiles)


def write_map(game: str, name: str, rows: Sequence[Sequence[int]], objects: Iterable[str]) -> None:
    file, size = (
        EXAMPLES / game / "assets" / f"{name}.tmx",
        f'width="{len(rows[0])}" height="{len(rows)}"',
    )
    width = Image.open(file.with_name("tiles.png")).width
    counts = f'tilecount="{width // TILE}" columns="{width // TILE}"'
    cells = ",\n".join(",".join(map(str, row)) for row in rows)
    things = [f'  <object id="{id}" {one}</object>' for id, one in enumerate(objects, 1)]
    tile = f'tilewidth="{TILE}" tileheight="{TILE}"'
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        f'<map version="1.8" orientation="orthogonal" {size} {tile}>',
        f' <tileset firstgid="1" name="tiles" {tile} {counts}>',
        f'  <image source="tiles.png" width="{width}" height="{TILE}"/>',
        " </tileset>",
        f' <layer name="ground" {size}><data encoding="csv">\n{cells}\n</data></layer>',
        ' <objectgroup name="things">',
        *things,
        " </objectgroup>",
        "</map>",
    ]
    if not file.exists():
        file.write_text("\n".join(lines) + "\n", newline="\n")


def thing(kind: str, at: Spot, **properties: str) -> str:
    listed = "".join(f'<property name="{key}" value="{one}"/>' for key, one in properties.items())
    place = f'type="{kind}" x="{at[0] * TILE:g}" y="{at[1] * TILE:g}">'
    return place + (f"<properties>{listed}</properties>" if listed else "") + "<point/>"


def rounded(points: str) -> list[Spot]:
    """Cut the corners of a path in tiles, by Chaikin's method. Gives it in pixels."""
    path = np.array([point.split(",") for point in points.split()], float)
    for _ in range(3):
        cuts = [share * a + (1 - share) * b for a, b in pairwise(path) for share in (0.75, 0.25)]
        path = np.array([path[0], *cuts, path[-1]])
    return [(round(x * TILE, 1), round(y * TILE, 1)) for x, y in path.tolist()]


def draw_marbles() -> None:
    draw_interface("marbles", "#1d2b22", "#5c7a50")
    marbles, pen = picture(4 * TILE, TILE)
    for left in range(0, 4 * TILE, TILE):
        pen.ellipse((left, 0, left + 15, 15), "#a0a0a0", "#383838")
        pen.ellipse((left + 1, 1, left + 12, 12), "#dcdcdc")
        pen.ellipse((left + 3, 3, left + 6, 6), "white")
    save("marbles", "loaded.png", marbles.crop((0, 0, TILE, TILE)))
    for left in (21, 25):
        pen.rectangle((left, 4, left + 1, 11), "black")
    for line in ((36, 4, 43, 11), (36, 11, 43, 4), (35, 7, 44, 7), (39, 3, 39, 12)):
        pen.line(line, "black")
    pen.polygon([(51, 7), (55, 3), (55, 6), (59, 6), (59, 9), (55, 9), (55, 12)], "black")
    save("marbles", "marble.png", marbles)
    discs: dict[str, tuple[int, list[str | None]]] = {
        "groove": (20, ["#6b5a40"]),
        "pit": (30, ["#8d8878", "#55513f", "#14110d", "black"]),
        "bumper": (30, ["#3a2a1a", "#e8d8b0", "#d0563c", "#e8d8b0", "#d0563c"]),
        "magnet": (26, ["#23303f", "#7fb2d8", "#23303f", "#7fb2d8", "white"]),
        "shooter": (44, [None, None, "#2b2418", "#c9a24c", "#8a6a2c", "#4a3c20"]),
        "ring": (30, ["#383838", "white", None]),
    }
    for name, (side, colors) in discs.items():
        disc, pen = picture(side, side)
        if name == "shooter":
            pen.rectangle((22, 13, 41, 30), "#8a6a2c", "#2b2418")
        for nth, color in enumerate(colors):
            if color or name == "ring":
                pen.ellipse(
                    (2 * nth, 2 * nth, side - 1 - 2 * nth, side - 1 - 2 * nth),
                    color or (0, 0, 0, 0),
                )
        save("marbles", f"{name}.png", disc)
    grass = [("#35583a", "#406a44"), ("#35583a", "#2d4c33"), ("#35583a", "#406a44")]
    draw_tiles(
        "marbles", grass, lambda pen: pen.point([(39, 7), (41, 7), (40, 6), (40, 8)], "#8fae7a")
    )
    red, blue = {"tint": "&quot;#f0584e&quot;"}, {"tint": "&quot;#4f9cf5&quot;"}
    levels: dict[str, tuple[str, list[str]]] = {
        "lawn": (
            "-1,3.5 30,3 38,5 38,18 30,20.5 8,20.5 3,17 3,9 9,7 13,8",
            [thing("shooter", (21, 12))],
        ),
        "hedges": (
            "-1,3 32,2.5 38,3 38,8 30,7 8,6 2,8 2,14 12,11.5 30,11 37,14",
            [thing("shooter", (20, 19)), thing("bumper", (38, 18)), thing("ring", (13, 17), **red)],
        ),
        "orchard": (
            "41,3 26,2.5 20,6 13,2 2,3 2,20 13,21 20,17 27,21 38,20 38,8 31,7",
            [thing("shooter", (20, 11.5)), thing("magnet", (9, 12)), thing("magnet", (31, 14))],
        ),
        "maze": (
            "-1,3 30,2.4 38,3 38,20 30,20.7 8,20.7 2,20 2,7 10,6 28,6 34,8 34,16 27,17 22,17",
            [
                thing("shooter", (18, 12)),
                thing("bumper", (9, 15)),
                thing("magnet", (28, 12)),
                thing("ring", (12, 10), **blue),
            ],
        ),
    }
    luck = random.Random(2)
    for name, (points, things) in levels.items():
        rows = [luck.choices((1, 2, 3), (8, 8, 1), k=40) for _ in range(22)]
        path = " ".join(f"{x:g},{y:g}" for x, y in rounded(points))
        course = f'name="path" x="0" y="0"><polyline points="{path}"/>'
        write_map("marbles", name, rows, [course, thing("course", (1, 1), path="@path"), *things])
    save_sounds(
        "marbles",
        shoot=notes([-5, -12], 0.04),
        click=notes([19], 0.04, 9),
        pop=notes([7, 12, 19], 0.045),
        power=notes([0, 7, 12, 16, 19], 0.06, 2),
        fail=notes([-7, -10, -13, -19], 0.18, 2),
    )


def draw_scenery(pen: Pen) -> None:
    pen.rectangle((55, 11, 56, 15), "#5a3d22")
    pen.polygon([(55, 0), (56, 0), (62, 12), (49, 12)], "#2c6a3c", "#1e4a2c")
    pen.line((80, 15, 95, 15), "#4a2f1a")


def draw_cups() -> None:
    draw_interface("cups", "#2a1c22", "#8a5a44")
    cup, pen = picture(36, 52)
    pen.ellipse((1, 35, 34, 44), "#d9a441", "#3a1414")
    pen.polygon([(9, 5), (26, 5), (32, 39), (3, 39)], "#c8423a", "#3a1414")
    pen.ellipse((4, 35, 31, 41), "#c8423a")
    pen.polygon([(22, 6), (25, 6), (31, 38), (26, 40)], "#9a2e2c")
    pen.line((12, 9, 9, 34), "#f08a72", 2)
    pen.ellipse((9, 2, 26, 8), "#e0604e", "#3a1414")
    save("cups", "cup.png", cup)
    ball, pen = picture(14, 14)
    pen.ellipse((0, 0, 13, 13), "#d8d0b8", "#3a3428")
    pen.ellipse((2, 2, 9, 9), "white")
    save("cups", "ball.png", ball)
    stalls, pen = picture(96, 24)
    for nth, color in enumerate(("#6a6a72", "#d8483c", "#f06a4c", "#e8b838")):
        left = 24 * nth
        pen.polygon(
            [(left + 11, 6), (left + 21, 14), (left + 21, 22), (left + 2, 22), (left + 2, 14)],
            color,
            "#241818",
        )
        pen.line((left + 3, 14, left + 20, 14), "#f4ecd8" if nth else "#8a8a92", 2)
        pen.rectangle((left + 10, 17, left + 13, 22), "#241818")
        pen.line((left + 11, 0, left + 11, 6), "#241818")
        if nth:
            pen.polygon([(left + 12, 0), (left + 17, 1 + nth % 2), (left + 12, 3)], "white")
    save("cups", "stall.png", stalls)
    grounds = [
        ("#5a9450", "#68a65a"),
        ("#c8a86a", "#b4945a"),
        ("#3f78b4", "#6aa0d4"),
        ("#5a9450", "#5a9450"),
    ]
    draw_tiles("cups", [*grounds, ("#24604a", "#276850"), ("#6a4428", "#7a5232")], draw_scenery)
    overworld = """
        TTTT.T..T.~..TT.TTTT
        TT.....T..~......TTT
        T.........~.........
        ....#############...
        .T..#.....~.....#.T.
        ....#..T..~~....#...
        #####......~.T..###.
        ....#.T....~....#...
        T...#############..T
        TT.........~......TT
        TTT..T.T...~..T.TTTT
    """
    places = {
        "meadow": (2, 6),
        "mill": (6, 3),
        "ferry": (8, 8),
        "market": (13, 3),
        "cellar": (14, 8),
        "tower": (18, 6),
    }
    write_map(
        "cups",
        "overworld",
        [[".#~T".index(mark) + 1 for mark in row] for row in overworld.split()],
        [thing("stall", (x + 0.5, y + 0.5), level=name) for name, (x, y) in places.items()],
    )
    felt = [[5 if 1 <= x < 19 and 2 <= y < 10 else 6 for x in range(20)] for y in range(11)]
    write_map("cups", "table", felt, [])
    save_sounds(
        "cups",
        slide=notes([-17, -14], 0.04, 2),
        right=notes([3, 7, 10, 15], 0.09, 2),
        wrong=notes([-9, -14], 0.22, 2),
    )


if __name__ == "__main__":
    draw_blocks()
    draw_marbles()
    draw_cups()
