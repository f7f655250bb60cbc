"""The demo's one palette, as linear RGB albedo: earth, bone and iron, with few strong accents."""

Colour = tuple[float, float, float]


def linear(code: str) -> Colour:
    """The linear colour of an sRGB code such as "#8a1c14"."""
    red, green, blue = (
        value / 12.92 if value <= 0.04045 else ((value + 0.055) / 1.055) ** 2.4
        for value in (byte / 255 for byte in bytes.fromhex(code.removeprefix("#")))
    )
    return red, green, blue


def mix(first: Colour, second: Colour, amount: float) -> Colour:
    red, green, blue = (a + (b - a) * amount for a, b in zip(first, second, strict=True))
    return red, green, blue


SOOT = linear("#171413")
GRIME = linear("#30261c")
EARTH = linear("#54422f")
STONE = linear("#77746c")
DARK_STONE = linear("#484a4e")
SANDSTONE = linear("#93846a")
SLATE = linear("#434c58")
MOSS = linear("#48522a")
GRASS = linear("#555c30")
STRAW = linear("#9c844c")
WOOD = linear("#6b4c30")
DARK_WOOD = linear("#3e2c1e")

IRON = linear("#62646a")
STEEL = linear("#b0b4bc")
RUST = linear("#743e20")
BRONZE = linear("#a87a40")
VERDIGRIS = linear("#47806e")
GOLD = linear("#dcac4c")

BONE = linear("#cdbf9c")
SKIN = linear("#bd8c6c")
DEAD_SKIN = linear("#858c6c")
BLOOD = linear("#64100e")
LEATHER = linear("#70472a")
DARK_LEATHER = linear("#3a281d")
LINEN = linear("#b0a284")
CRIMSON = linear("#8c1c18")
WOAD = linear("#34486a")

EMBER = linear("#ff6a1c")
FLAME = linear("#ffc060")
GHOST_LIGHT = linear("#6cf0d0")
ARCANE = linear("#6c9cff")
