"""Where the demo is, and where a player's games and mods are installed."""

from pathlib import Path

import platformdirs

GAMES, MODS = "games", "mods"
BUNDLED_PACK = "signed.zip"
"""In a standalone program's folder for its game: the game itself, if it is signed."""


def demo_folder() -> Path:
    """The demo's folder: inside the package in a wheel, and beside it in a checkout."""
    package = Path(__file__).parents[1]
    return package / "_demo" if (package / "_demo").is_dir() else package.parent


def data_folder() -> Path:
    return platformdirs.user_data_path("d2kit", appauthor=False)


def games_folder() -> Path:
    return data_folder() / GAMES


def is_installed(root: Path) -> bool:
    """Whether it lies in the player's folder of games or of mods. A link there does not."""
    folders = (data_folder() / name for name in (GAMES, MODS))
    return any(root.resolve().is_relative_to(folder.resolve()) for folder in folders)
