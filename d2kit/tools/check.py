"""`d2kit check`: every mistake that can be known before play, in one pass."""

from d2kit.data.tables import Mistakes
from d2kit.errors import ContentError, Place
from d2kit.rules.game import GameSource
from d2kit.rules.script_errors import blame


def find_mistakes(source: GameSource) -> list[ContentError]:
    """In the order of their files and lines."""
    mistakes = Mistakes()
    with mistakes.noted():
        game, loader = source.read()
        mistakes += loader.mistakes
        # With a whole file of names missing, the checks would report little but its echoes.
        for name, check in game.content.plugins.checks.items() if loader.every_file_parsed else ():
            try:
                with mistakes.noted():
                    for mistake in check(game):
                        mistakes.append(mistake)
            except Exception as error:
                # A check may trip over a row that was left out for a mistake already listed.
                if not loader.mistakes:
                    mistakes.append(blame(error, Place(name)))
    return sorted(
        {str(mistake): mistake for mistake in mistakes}.values(), key=lambda one: one.place
    )
