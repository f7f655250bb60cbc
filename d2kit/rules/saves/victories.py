"""The runs that a player has won. Each is a file, so two copies of the game cannot clash."""

import fnmatch
import logging
from pathlib import Path

from d2kit.core.plain import to_plain
from d2kit.data.content import Content
from d2kit.errors import ContentError
from d2kit.formats.disk import exists, names_in
from d2kit.rules.combat.progression import Difficulty
from d2kit.rules.saves.about import About
from d2kit.rules.saves.document import SAVE_FORMAT, read_about
from d2kit.rules.saves.files import read_document, write_document

log = logging.getLogger(__name__)

VICTORIES = "victories"


def record_victory(saves: Path, profile: str, about: About) -> None:
    """Only a profile's first counts. It outlasts the profile."""
    file = saves / VICTORIES / f"{profile}.json"
    if not exists(file):
        write_document(file, {"format": SAVE_FORMAT, "about": to_plain(about)})


def victories(saves: Path) -> list[About]:
    """The quickest first."""
    found = []
    for name in fnmatch.filter(names_in(saves / VICTORIES), "[!.]*.json"):
        file = saves / VICTORIES / name
        try:
            found.append(read_about(read_document(file), str(file)))
        except ContentError as error:
            log.warning("%s", error)
    return sorted(found, key=lambda about: about.ticks)


def open_difficulties(content: Content, won: list[About]) -> list[Difficulty]:
    beaten = {"", *(about.difficulty for about in won)}
    return [row for row in content.table(Difficulty) if row.after in beaten]
