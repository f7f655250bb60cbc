"""The local score table. Each run is a file, so two copies of the game cannot clash."""

import fnmatch
import logging
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from d2kit.core import setting
from d2kit.core.plain import to_plain
from d2kit.data.content import Content
from d2kit.data.values import Fact
from d2kit.engine.players import Run, RunStarted
from d2kit.engine.plugin import Plugin
from d2kit.engine.saves.document import SAVE_FORMAT, read_about
from d2kit.engine.saves.files import read_document, write_document
from d2kit.engine.saves.summary import RunSummary
from d2kit.engine.world import World
from d2kit.errors import ContentError
from d2kit.formats.disk import exists, names_in

log = logging.getLogger(__name__)

plugin = Plugin("scores")

FOLDER = "victories"


@plugin.rules("scores")
@dataclass(frozen=True)
class ScoreRules:
    tally: Annotated[str, Fact(tests="tally")] = setting(
        "The tally that ranks finished runs. With none, won runs are ranked by their time.", ""
    )
    lowest_first: bool = setting("Whether less of it is better. Then only won runs count.", False)


@plugin.on(RunStarted)
def start_score(world: World, event: RunStarted) -> None:
    if name := world.rules(ScoreRules).tally:
        world.state(Run).tally(name, 0)


class ScoreTable:
    """The local high scores, kept beside the profiles in the folder `saves`."""

    def __init__(self, saves: Path, content: Content) -> None:
        self._folder, self._rules = saves / FOLDER, content.rules(ScoreRules)

    def record(self, run: str, about: RunSummary) -> None:
        """Add a run, if it has finished and is not there. It outlasts the run's profile."""
        file = self._folder / f"{run}.json"
        if self._counts(about) and not exists(file):
            write_document(file, {"format": SAVE_FORMAT, "about": to_plain(about)})

    def best(self) -> list[RunSummary]:
        """The finished runs, best first. Of two that are level, the quicker leads."""
        found = []
        for name in sorted(fnmatch.filter(names_in(self._folder), "[!.]*.json")):
            try:
                found.append(
                    read_about(read_document(self._folder / name), str(self._folder / name))
                )
            except ContentError as error:
                log.warning("%s", error)
        return sorted(filter(self._counts, found), key=self.rank)

    def rank(self, about: RunSummary) -> tuple[float, int]:
        """A key for sorting, which is lower for a better run."""
        score = about.tallies.get(self._rules.tally, 0)
        return score if self._rules.lowest_first else -score, about.ticks

    def _counts(self, about: RunSummary) -> bool:
        losses_count = self._rules.tally and not self._rules.lowest_first
        return about.outcome == "won" or (about.outcome == "lost" and bool(losses_count))
