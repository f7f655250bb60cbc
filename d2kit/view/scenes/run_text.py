"""Runs and their parts, in the player's words."""

from d2kit.arpg.progression.experience import Difficulty
from d2kit.core.clock import TICKS_PER_SECOND
from d2kit.data.content import Content
from d2kit.engine.saves.summary import RunSummary
from d2kit.spatial.maps.areas import Area
from d2kit.spatial.sprites import Label
from d2kit.view.widgets import translatable, translate
from d2kit.view.wording import label_of, spelt_out

TALLIES = {
    "kills": translatable("Enemies slain"),
    "deaths": translatable("Deaths"),
    "gold": translatable("Gold found"),
    "items": translatable("Items found"),
}


def play_time(ticks: int) -> str:
    minutes, seconds = divmod(ticks // TICKS_PER_SECOND, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def hero_label(content: Content, prefab: str) -> str:
    components = content.prefabs[prefab].components if prefab in content.prefabs else {}
    return translate(components.get(Label.key, {}).get("text") or spelt_out(prefab))


def difficulty_label(content: Content, name: str) -> str:
    row = content.table(Difficulty).get(name)
    return label_of(row) if row else spelt_out(name)


def area_label(content: Content, name: str) -> str:
    row = content.table(Area).get(name)
    return label_of(row) if row else spelt_out(name)


def standing(content: Content, about: RunSummary) -> str:
    hero = hero_label(content, about.hero)
    return translate("Level {level} {hero}", level=about.level, hero=hero)


def figures(about: RunSummary) -> list[tuple[str, str]]:
    """The kit's own tallies, and then any of the game's."""
    tallies = dict.fromkeys(TALLIES, 0.0) | about.tallies
    return [
        (translate("Time"), play_time(about.ticks)),
        (translate("Level"), str(about.level)),
        *(
            (translate(TALLIES.get(name) or spelt_out(name)), f"{amount:,.0f}")
            for name, amount in tallies.items()
        ),
    ]
