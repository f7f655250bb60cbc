"""The folders for a player's settings, saves, logs and mods."""

import re
import zlib
from pathlib import Path
from typing import NamedTuple

import platformdirs

from d2kit.data.config import Config
from d2kit.engine.locations import MODS, data_folder

LONGEST_NAME = 40


class UserFolders(NamedTuple):
    settings: Path
    saves: Path
    logs: Path
    mods: Path

    @staticmethod
    def of(config: Config) -> "UserFolders":
        """The platform's usual places."""
        usual = platformdirs.PlatformDirs("d2kit", appauthor=False)
        name = safe_file_name(config.identity)
        return UserFolders(
            usual.user_config_path / "settings" / name,
            usual.user_data_path / "saves" / name,
            usual.user_log_path / name,
            mods_folder(config.identity),
        )

    @staticmethod
    def under(folder: Path) -> "UserFolders":
        return UserFolders(*(folder / name for name in UserFolders._fields))


def mods_folder(game: str) -> Path:
    return data_folder() / MODS / safe_file_name(game.lower())


def safe_file_name(name: str) -> str:
    """A name for a file or a folder: safe on every system, and different for every name."""
    plain = "-".join(re.findall(r"[a-z0-9]+", name.lower()))[:LONGEST_NAME]
    is_device = re.fullmatch(r"con|prn|aux|nul|(com|lpt)\d|", plain)
    checksum = zlib.crc32(name.encode(errors="surrogatepass"))  # A file's name may not be UTF-8.
    return plain if plain == name and not is_device else f"{plain}_{checksum:08x}"
