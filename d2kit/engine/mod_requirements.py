"""What mods declare of the game and of each other, and whether a stack of them meets it."""

from collections.abc import Iterator, Sequence

from d2kit.data.config import Config, ModManifest
from d2kit.data.translation import translate


def unmet_requirements(config: Config, stack: Sequence[ModManifest], nth: int) -> Iterator[str]:
    """What is wrong with one mod's place among those that are on, as sentences for a player."""
    mod, earlier, later = stack[nth], stack[:nth], stack[nth + 1 :]
    if mod.game and mod.game != config.identity.lower():
        yield translate("It is for another game: {game}.", game=mod.game)
    for name in mod.requires:
        if any(other.id == name for other in earlier):
            continue
        if needed := next((other for other in later if other.id == name), None):
            yield translate("It must come after {mod}.", mod=needed.title)
        else:
            yield translate("It needs {mod}, which is missing or off.", mod=name)
    for other in earlier:
        if other.id in mod.conflicts or mod.id in other.conflicts:
            yield translate("It cannot be used with {mod}.", mod=other.title)
