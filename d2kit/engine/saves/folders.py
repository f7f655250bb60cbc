"""The folders for a player's settings, saves and logs."""

import re
import zlib
from pathlib import Path
from typing import NamedTuple

import platformdirs

from d2kit.data.config import Config

LONGEST_NAME = 40


class UserFolders(NamedTuple):
    settings: Path
    saves: Path
    logs: Path

    @staticmethod
    def of(config: Config) -> "UserFolders":
        """The platform's usual places."""
        usual, name = platformdirs.PlatformDirs("d2kit", appauthor=False), _folder_name(config)
        return UserFolders(
            usual.user_config_path / "settings" / name,
            usual.user_data_path / "saves" / name,
            usual.user_log_path / name,
        )

    @staticmethod
    def under(folder: Path) -> "UserFolders":
        return UserFolders(folder / "settings", folder / "saves", folder / "logs")


def _folder_name(config: Config) -> str:
    """A folder name for a game: safe on every system, and different for every name."""
    name = config.id or config.title
    plain = "-".join(re.findall(r"[a-z0-9]+", name.lower()))[:LONGEST_NAME]
    is_device = re.fullmatch(r"con|prn|aux|nul|(com|lpt)\d|", plain)
    return plain if plain == name and not is_device else f"{plain}_{zlib.crc32(name.encode()):08x}"
