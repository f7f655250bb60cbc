"""The four maps. Each place is drawn just above where the tables put its marker."""

from collections.abc import Callable
from pathlib import Path
from random import uniform

import numpy as np
from PIL import Image

from demo.art.easing import ramp
from demo.art.interface.charts import buildings, nature
from demo.art.interface.charts.sheet import HEIGHT, WIDTH, Pen, Sheet, Spot
from demo.art.interface.noise import Field, blur

MEADOW, FOREST, MARSH, SAND = "#dee4c0", "#ccd8bc", "#d8e0cc", "#fae8c4"
SEA, ICE, EARTH, SNOW_SHADOW = "#96c0cc", "#c4e0f4", "#c4b0a0", "#d4dcf0"
MARKER = 13
WEBP_QUALITY = 74


def land() -> Image.Image:
    sheet = Sheet(1)
    shore = "-40,400 70,372 170,385 260,350 330,362 400,335 470,352 540,322 620,352 700,330 850,350"
    sea = sheet.inside(f"{shore} 850,520! -40,520!", 7) & ~sheet.inside(
        "575,405 600,392 630,402 610,418"
    )
    river = sheet.near("560,130 490,175 420,165 345,215 330,275 365,315 360,370", (2, 10))
    river |= sheet.near("190,30 250,90 262,160 345,215", (2, 6))
    sheet.water(sea | river, SEA)
    heights = sheet.inside("440,-20 850,-20! 850,290 700,265 580,235 500,140", 8)
    marsh = sheet.inside("290,290 400,255 520,275 560,340 300,370", 6) & ~sea
    sheet.wash(~sea * (1 - blur((heights | marsh).astype(float), 40)), MEADOW)
    sheet.wash(marsh, MARSH)
    _fields(sheet, (150, 270), 4)
    _site(sheet, (0.2, 0.44), buildings.village, 1.1)
    _site(sheet, (0.53, 0.72), buildings.stilt_village, 1.1)
    _site(sheet, (0.76, 0.42), buildings.village, 0.9, roof=buildings.SLATE)
    _view(sheet, (245, 185), buildings.chapel, 0.9)
    sheet.taken |= sheet.around((640, 130), 75, 60)
    sheet.place(nature.mountain, (640, 150), 3.2, snow="deep")
    sheet.place(lambda pen: buildings.belfry(pen.moved(0, -88, 0.8)), (640, 151))
    _strew(sheet, heights & (sheet.y > 50), 47, nature.mountain, (0.9, 1.5), snow="deep")
    foothills = (blur(heights.astype(float), 50) > 0.12) & ~heights
    _strew(sheet, foothills & (sheet.noise(70, 7) > -0.2), 11, nature.fir)
    _strew(sheet, marsh, 17, nature.reeds)
    _countryside(sheet, ~(heights | marsh | foothills))
    sheet.place(buildings.lighthouse, (603, 408), 0.8)
    sheet.place(lambda pen: buildings.chapel(pen, buildings.SEA_STONE), (520, 438), 0.7)
    sheet.place(buildings.ship, (270, 430))
    sheet.place(nature.serpent, (110, 440))
    _open_sea(sheet, sea, (735, 412))
    return sheet.finished()


def ashmere() -> Image.Image:
    """The fields from above, and a section through what lies beneath them."""
    sheet = Sheet(2)
    below = sheet.inside(
        "-40,204! 130,208 300,196 450,186 560,182 700,186 850,196! 850,520! -40,520!", 1.5
    )
    halls = "500,218! 600,218! 600,252! 500,252!", "652,272! 786,272! 786,316! 652,316!"
    caves = (
        "505,385 530,350 580,345 630,372 615,398 540,402",
        "345,345 365,305 415,298 462,325 450,356 380,360",
        "175,405 190,355 240,325 290,352 312,405 240,414",
    )
    hollow = np.any(
        [sheet.inside(one, 0.5) for one in halls] + [sheet.inside(one) for one in caves], 0
    )
    for stair in ("560,180 545,222", "598,245 630,245! 660,280"):
        hollow |= sheet.near(stair, (10, 10), 0.5)
    for tunnel in ("700,314 675,360 620,380", "515,375 480,362 450,340", "355,340 325,362 295,380"):
        hollow |= sheet.near(tunnel, (11, 13))
    rock, depth = below & ~hollow, ramp(sheet.y, 180, 480)
    sheet.wash(~below * ramp(sheet.y, 25, 90), MEADOW)
    sheet.wash(rock * (0.75 + 0.75 * depth), EARTH)
    sheet.wash(hollow & sheet.around((242, 380), 75, 70), "#ffd8a0")
    within = sheet.outline(rock, 1.6)
    sheet.hatch(rock * ramp(within, 11, 0), 1, 3.2, 0.7)
    strata = (sheet.y + 7 * sheet.noise(170, 6) + 0.06 * sheet.x) / 21 % 1
    sheet.ink(ramp(np.abs(strata - 0.5), 0.035, 0.01) * ramp(within, 6, 16), 0.4)
    for at in sheet.strewn(within > 14, 44):
        sheet.place(_stone, at, uniform(0.6, 1.4))
    sheet.taken |= blur(below.astype(float), 4) > 0.01
    sheet.water(sheet.inside("195,170 230,158 268,166 255,182 210,184", 2), SEA)
    _road(sheet, "110,145 200,140 300,128 400,140 480,168 545,178")
    _fields(sheet, (250, 95), 3)
    _fields(sheet, (440, 118), 2)
    _site(sheet, (0.13, 0.31), buildings.village, 1.3)
    _site(sheet, (0.42, 0.23), buildings.graves, 1.3)
    _view(sheet, (555, 181), buildings.chapel, 1.7)
    for at in ((310, 78), (378, 88), (610, 178), (500, 150)):
        sheet.place(nature.dead_tree, at, 1.6)
    _strew(sheet, (sheet.y < 62) & (sheet.y > 30), 38, nature.hill, (0.9, 1.5))
    _strew(
        sheet,
        (sheet.x > 630 + 20 * sheet.noise(50, 8)) & (sheet.y > 70),
        13,
        nature.fir,
        (1.1, 1.5),
    )
    _countryside(sheet, (sheet.y > 72) & (sheet.x < 620))
    for x, y in [(516, 250), (584, 250), *((x, 314) for x in (668, 690, 748, 770))]:
        sheet.place(_niche, (x, y), 1.5 if y < 300 else 1.9)
    for x, y in ((535, 398), (605, 393), (368, 355), (438, 354), (192, 407), (295, 406)):
        sheet.place(nature.dripstone, (x, y), 1.3)
    for x, y in ((545, 347), (588, 349), (382, 301), (425, 303), (212, 339), (272, 340)):
        sheet.place(nature.dripstone, (x, y), -1.4)
    sheet.place(buildings.bell, (242, 384), 2.5)
    return sheet.finished()


def coast() -> Image.Image:
    sheet = Sheet(3)
    shore = "-40,290 60,275 140,232 215,222 290,250 380,232 470,228 560,205 610,150 690,128 850,95"
    sea = sheet.inside(f"{shore} 850,520! -40,520!", 6)
    sea &= ~sheet.inside("690,328 715,305 755,308 772,332 735,345", 3)
    inland = sheet.near("150,-10 118,50 135,105 112,160 150,240", (5, 15), 3)
    fen = sheet.inside("200,60 330,20 450,50 455,160 330,190 215,170", 8)
    inland |= fen & (sheet.noise(38, 6, roughness=0.1) > 0.9) & ~sheet.around((340, 90), 50, 36)
    sheet.water(sea | inland, SEA)
    beach = ramp(blur(sea.astype(float), 26), 0.02, 0.2) * (sheet.x > 300) * ~sea
    sheet.wash(~(sea | inland) * (1 - beach), MEADOW, 0.9)
    sheet.wash(beach, SAND)
    sheet.wash(fen, "#e0e4e0")
    sheet.wash(
        blur(sheet.inside("170,400 300,350 560,325 630,380 450,440 220,445").astype(float), 24),
        "#c4dcd4",
    )
    _road(sheet, "10,120 90,142 150,150 200,205")
    _site(sheet, (0.11, 0.3), buildings.arcade, 0.9)
    _site(sheet, (0.26, 0.5), buildings.stilt_village, 1.3)
    _site(sheet, (0.42, 0.22), buildings.house, 1.6, roof="#98a070")
    _site(sheet, (0.66, 0.2), buildings.stockade, 1.25)
    _site(sheet, (0.6, 0.46), buildings.ship, 0.85, sail="")
    _site(sheet, (0.82, 0.41), buildings.ship, 1.6, sail="")
    _site(sheet, (0.9, 0.7), buildings.lighthouse, 1.3)
    _site(sheet, (0.7, 0.77), buildings.arcade, 1.4, stone=buildings.SEA_STONE)
    _site(sheet, (0.5, 0.86), buildings.sluices, 1.3)
    _site(sheet, (0.28, 0.85), buildings.chapel, 1.4, stone=buildings.SEA_STONE)
    _strew(sheet, fen, 58, nature.dead_tree, (1.2, 1.8))
    _strew(sheet, fen | (sheet.x < 230) & (sheet.y > 150), 17, nature.reeds, (0.9, 1.3))
    _countryside(sheet, ~fen & (beach < 0.3) & ((sheet.x > 230) | (sheet.y < 150)))
    sheet.place(nature.serpent, (715, 430), 1.2)
    _open_sea(sheet, sea, (72, 392))
    return sheet.finished()


def mountain() -> Image.Image:
    sheet = Sheet(4)
    sheet.wash(ramp(sheet.y + 12 * sheet.noise(90, 6), 190, 10), "#c8cce0")
    sheet.wash(ramp(sheet.y, 330, 470), "#dce4cc")
    sheet.wash(ramp(sheet.noise(70, 7), 0, 1.2), SNOW_SHADOW, 0.7)
    sheet.water(sheet.inside("385,400 420,366 490,358 555,385 535,425 450,438", 4), ICE)
    glacier = sheet.near("610,195 575,235 590,285 560,335", (34, 62), 3)
    sheet.wash(glacier, ICE, 1.2)
    cracks = (sheet.y - 0.012 * (sheet.x - 580) ** 2 + 2 * sheet.noise(14, 8)) / 9 % 1
    sheet.ink(ramp(np.abs(cracks - 0.5), 0.09, 0.02) * ramp(sheet.outline(glacier), 2, 8), 0.45)
    chasm = sheet.near("150,130 182,190 172,250 140,300", (14, 40), 4)
    sheet.wash(chasm, "#a4a4b4")
    sheet.hatch(chasm * ramp(sheet.outline(chasm, 1.5), 12, 0), 1, 3.2, 0.7)
    sheet.taken |= blur((glacier | chasm).astype(float), 14) > 0.03
    _road(sheet, "10,440 90,398 170,402 255,372")
    _site(sheet, (0.11, 0.84), buildings.tower, 1)
    _site(sheet, (0.32, 0.78), buildings.village, 1.25, roof=buildings.SLATE)
    _site(sheet, (0.58, 0.86), _armies, 1.2)
    _site(sheet, (0.86, 0.82), _grove, 1.5)
    _site(sheet, (0.72, 0.58), buildings.adit, 1.1, rock="#e8f4ff")
    _site(sheet, (0.47, 0.6), buildings.mine, 1.3)
    _site(sheet, (0.22, 0.5), buildings.chain_bridge, 1.2)
    _site(sheet, (0.38, 0.34), buildings.foundry, 1.2)
    _site(sheet, (0.7, 0.33), buildings.crucible, 1.3)
    sheet.taken |= sheet.around((444, 120), 105, 85)
    sheet.place(nature.mountain, (444, 146), 3.5, snow="deep")
    sheet.place(lambda pen: buildings.belfry(pen.moved(0, -86, 1.3)), (444, 147))
    sheet.taken |= sheet.around((752, 75), 62, 62)
    high = (sheet.y > 55 + 0.12 * np.abs(sheet.x - 444)) & (sheet.y < 320)
    _strew(sheet, high, 52, nature.mountain, (0.95, 1.6), snow="deep")
    _strew(
        sheet,
        (sheet.y > 325) & (sheet.noise(60, 9) > -0.4),
        13,
        nature.fir,
        (1, 1.4),
        colour="#a4bcac",
    )
    sheet.place(buildings.compass, (752, 52))
    return sheet.finished()


CHARTS = {"land": land, "ashmere": ashmere, "coast": coast, "mountain": mountain}


def bake_charts(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, draw in CHARTS.items():
        draw().save(folder / f"{name}.webp", quality=WEBP_QUALITY)


def _site(sheet: Sheet, position: Spot, figure: Callable, size: float, **options: str) -> None:
    """Draw a place above its marker, and keep the ground clear for that and its label."""
    x, y = position[0] * WIDTH, position[1] * HEIGHT
    _view(sheet, (x, y - MARKER), figure, size, **options)
    sheet.taken |= sheet.around((x, y + 12), 52, 42)


def _view(sheet: Sheet, at: Spot, figure: Callable, size: float, **options: str) -> None:
    sheet.taken |= sheet.around((at[0], at[1] - 6 * size), 44 * size, 25 * size)
    sheet.place(figure, at, size, **options)


def _strew(
    sheet: Sheet,
    where: Field,
    spacing: float,
    figure: Callable,
    sizes: Spot = (0.85, 1.15),
    **options: str,
) -> None:
    for at in sheet.strewn(where, spacing):
        sheet.place(figure, at, uniform(*sizes), **options)


def _countryside(sheet: Sheet, where: Field) -> None:
    growth = blur(sheet.noise(75, 9), 6)
    sheet.wash(blur((where & (growth > 0.35) & ~sheet.taken).astype(float), 8), FOREST, 0.8)
    _strew(sheet, where & (growth > 0.35), 10.5, nature.tree, (0.9, 1.25))
    _strew(sheet, where & (growth < -0.7), 36, nature.hill)
    _strew(sheet, where & (np.abs(growth + 0.1) < 0.4), 21, nature.grass)


def _fields(sheet: Sheet, at: Spot, columns: int) -> None:
    across, down = (
        sheet.x - at[0] + 0.9 * (sheet.y - at[1]),
        sheet.y - at[1] + 0.1 * (sheet.x - at[0]),
    )
    for number in range(2 * columns):
        row, column = divmod(number, columns)
        field = (np.abs(across - 29 * (column - columns / 2) - 9 * row) < 13) & (
            np.abs(down - 17 * row) < 7
        )
        sheet.wash(field, ("#f4dc90", "#e4c8a4", "#d8e4a4")[(row + column) % 3])
        sheet.hatch(0.4 * field, (0.1, 1.2)[number % 2], 3.2, 0.45)
        sheet.taken |= (np.abs(across - 29 * (column - columns / 2)) < 24) & (
            np.abs(down - 17 * row - 3) < 16
        )


def _road(sheet: Sheet, line: str) -> None:
    sheet.wash(sheet.near(line, (5, 5), 1), "#e4c8a0")
    sheet.taken |= sheet.near(line, (16, 16), 1)


def _open_sea(sheet: Sheet, sea: Field, compass: Spot) -> None:
    """Waves, and a compass whose rhumb lines run over the water."""
    across, down = sheet.x - compass[0], sheet.y - compass[1]
    for angle in np.linspace(0, np.pi, 8, endpoint=False):
        sheet.ink(ramp(np.abs(across * np.sin(angle) - down * np.cos(angle)), 0.5, 0.1) * sea, 0.18)
    sheet.taken = (blur(sea.astype(float), 50) < 0.92) | sheet.around(compass, 44, 44)
    _strew(sheet, sea, 62, nature.waves)
    sheet.place(buildings.compass, compass, 1.15)


def _stone(pen: Pen) -> None:
    pen.shape("-4,0 -2,-2.5 3,-2 4,1 0,2", "#b8a48c", 0.6)


def _niche(pen: Pen) -> None:
    pen.shape(buildings.ARCH, "#8c7c70")
    pen.shape("-2,-5 0,-7.5 2,-5 1.2,-2! -1.2,-2!", buildings.PLASTER, 0.5)
    for x in (-0.9, 0.9):
        pen.stroke([(x, -5), (x, -4.6)], 1.2)


def _armies(pen: Pen) -> None:
    for way, colour in ((-1, buildings.TILE), (1, "#7090c0")):
        for rank in range(4):
            spear = pen.moved(way * (10 + 7 * rank), rank % 2 * 4)
            spear.stroke([(0, 0), (-3 * way, -20)])
            spear.shape([(-3 * way, -20), (4 * way, -18), (-2.3 * way, -15)], colour, 0.6)


def _grove(pen: Pen) -> None:
    for x, y in ((-8, -9), (8, -10), (-20, -5), (20, -4), (-27, 4), (27, 5)):
        nature.tree(pen.moved(x, y, 1.25), "#ffffff")
    nature.tree(pen.moved(0, -1, 2), "#ffffff")
