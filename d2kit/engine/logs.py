"""Logging: a level for each subsystem, colour on a terminal, and an optional file."""

import logging
import os
import re
import sys
from collections.abc import Iterable, Iterator
from logging.handlers import RotatingFileHandler

import click

from d2kit.data.config import CONFIG_FILE, Config
from d2kit.engine.saves.folders import UserFolders
from d2kit.engine.script_errors import SCRIPT_MODULE_PREFIX
from d2kit.errors import ContentError, Place, unknown

SUBSYSTEMS = {
    "all": "",
    "engine": "d2kit.engine",
    "reload": "d2kit.engine.live_game",
    "saves": "d2kit.engine.saves",
    "data": "d2kit.data",
    "spatial": "d2kit.spatial",
    "net": "d2kit.net",
    "arpg": "d2kit.arpg",
    "view": "d2kit.view",
    "audio": "d2kit.view.audio",
    "input": "d2kit.view.input",
    "tools": "d2kit.tools",
    "game": SCRIPT_MODULE_PREFIX,
}
"""The start of the names of each one's loggers. The longest that fits a logger decides."""
COLORS = {logging.DEBUG: "bright_black", logging.WARNING: "yellow", logging.ERROR: "red"}
FILE_FORMAT = "%(asctime)s %(levelname)s %(name)s: %(message)s"
LARGEST_FILE = 10_000_000


class _Terminal(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        color = None if os.environ.get("NO_COLOR") else COLORS.get(record.levelno)
        # Click leaves the colour out unless standard error is a terminal.
        click.echo(click.style(self.format(record), color, reset=bool(color)), err=True)


_handlers: list[logging.Handler] = []


def configure_logs(config: Config, overrides: Iterable[tuple[str, str]] = ()) -> None:
    """Log as `config` says, in place of any earlier call. `overrides` are more `log_levels`."""
    for mistake in log_mistakes(config):
        raise mistake
    named = (("all", "warning"), *config.log_levels, *overrides)
    levels = {SUBSYSTEMS[name]: logging.getLevelName(level.upper()) for name, level in named}

    def is_wanted(record: logging.LogRecord) -> bool:
        if not record.name.startswith(("d2kit.", SCRIPT_MODULE_PREFIX)):
            return record.levelno >= logging.WARNING  # A library's.
        return record.levelno >= levels[max(filter(record.name.startswith, levels), key=len)]

    root = logging.getLogger()
    while _handlers:
        root.removeHandler(_handlers[-1])
        _handlers.pop().close()
    _handlers.append(_Terminal())
    if config.log_file:
        (folder := UserFolders.of(config).logs).mkdir(parents=True, exist_ok=True)
        _handlers.append(
            RotatingFileHandler(folder / config.log_file, "a", LARGEST_FILE, 1, "utf-8")
        )
        _handlers[-1].setFormatter(logging.Formatter(FILE_FORMAT))
    for handler in _handlers:
        handler.addFilter(is_wanted)
        root.addHandler(handler)
    for name in list(sys.modules):
        if name.startswith(("d2kit", SCRIPT_MODULE_PREFIX)) and "." not in name:
            logging.getLogger(name).setLevel(min(levels.values()))


def log_mistakes(config: Config) -> Iterator[ContentError]:
    for name, _ in config.log_levels:
        if name not in SUBSYSTEMS:
            yield ContentError(Place(CONFIG_FILE), unknown("subsystem", name, SUBSYSTEMS))
    if not re.fullmatch(r"([\w-]+\.(log|txt))?", config.log_file):
        problem = ':log-file must be a plain name that ends in .log or .txt, such as "game.log"'
        yield ContentError(Place(CONFIG_FILE), problem)
