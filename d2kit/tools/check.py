"""`d2kit check`: every mistake that can be known before play, in one pass."""

from collections.abc import Iterator
from dataclasses import replace

from d2kit.data.config import CONFIG_FILE
from d2kit.data.tables import Mistakes
from d2kit.data.theme import Control
from d2kit.engine.api import Game
from d2kit.engine.checks.survey import survey_of
from d2kit.engine.game import GameSource
from d2kit.engine.interface import TitleEntry
from d2kit.engine.script_errors import blame
from d2kit.errors import ContentError, Place, unknown
from d2kit.formats.disk import DiskFile
from d2kit.view.plugins import view_plugins

TRIAL_TICKS = 60


def find_mistakes(source: GameSource) -> list[ContentError]:
    """In the order of their files and lines."""
    mistakes = Mistakes()
    with mistakes.noted():
        game, loader = source.read()
        mistakes += loader.mistakes
        # With a whole file of names missing, the checks would report little but its echoes.
        checks = game.content.plugins.checks if loader.every_file_parsed else {}
        for name, check in checks.items():
            try:
                with mistakes.noted():
                    for mistake in check(game):
                        mistakes.append(mistake)
            except Exception as error:
                # A check may trip over a row that was left out for a mistake already listed.
                if not loader.mistakes:
                    mistakes.append(blame(error, Place(name)))
        if not mistakes:
            mistakes.extend(_try_to_play(game))
        mistakes.extend(_try_the_view(game))
    return sorted(
        {str(mistake): mistake for mistake in mistakes}.values(), key=lambda one: one.place
    )


def _try_to_play(game: Game) -> Iterator[ContentError]:
    """What only running shows, such as an error in a system."""
    for hero in survey_of(game).heroes or [""]:
        try:
            game.start(heroes=[hero]).step(TRIAL_TICKS)
        except Exception as error:
            yield blame(error, game.content.prefabs[hero].place if hero else Place(CONFIG_FILE))


def _try_the_view(game: Game) -> Iterator[ContentError]:
    """Import the view scripts, with no window, and look up the screens and buttons in tables."""
    entries, controls = game.content.table(TitleEntry), game.content.table(Control)
    kits = {DiskFile(file).name for file in game.content.plugins.default_tables.values()}
    own_controls = any(controls.place(row.name).file not in kits for row in controls)
    if not (game.config.view_scripts or own_controls or any(entry.screen for entry in entries)):
        return  # Arcade takes a while to import.
    from d2kit.view.render.context import import_arcade

    import_arcade(headless=True)
    from d2kit.view.input.buttons import unknown_buttons

    yield from unknown_buttons(game.content)
    with_view, loader = replace(game.source, with_view=True).read()
    yield from loader.mistakes
    screens = view_plugins(with_view.content).screens
    for entry in entries:
        if entry.screen and entry.screen not in screens:
            yield ContentError(entries.place(entry.name), unknown("screen", entry.screen, screens))
