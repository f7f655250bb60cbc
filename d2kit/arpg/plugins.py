"""The action RPG's features. Within a phase or an event, they run in this order."""

from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from d2kit.engine.api import Plugin
from d2kit.engine.plugin import join_plugins


def _feature(name: str, modules: str, requires: str) -> Plugin:
    """The plugin of the folder `name`, joined from its modules', with its `controls.sexp`."""
    package = name.replace("-", "_")
    folder = f"{__package__}.{package}"
    parts = (import_module(f"{folder}.{module}") for module in modules.split())
    ui = f"{folder}.ui" if find_spec(f"{folder}.ui") else ""
    plugin = join_plugins(name, *parts, requires=requires.split(), ui=ui)
    if (controls := Path(__file__).with_name(package) / "controls.sexp").exists():
        plugin.defaults(controls)
    return plugin


PLUGINS = (
    _feature("stats", "stats reactions", requires="spatial"),
    _feature(
        "combat",
        "factions health resources blows impacts targeting clearing feedback checks warmup",
        requires="stats",
    ),
    _feature("hud", "tables", requires="combat"),
    _feature("statuses", "forms attachments statuses", requires="combat"),
    _feature("progression", "classes difficulties experience", requires="combat"),
    _feature("skills", "book learning costs impact holding casting", requires="combat"),
    _feature("summons", "spawning", requires="combat"),
    _feature("dashes", "dashes", requires="combat"),
    _feature("telegraphs", "telegraphs", requires="summons"),
    _feature("projectiles", "projectiles", requires="summons"),
    _feature(
        "items",
        "catalogue places rolling inventory equipment ground commands using arranging upkeep "
        "effects changes guests checks",
        requires="combat",
    ),
    _feature("bonuses", "tables sockets", requires="items"),
    _feature("loot", "tables", requires="items"),
    _feature("filters", "rules picking_up", requires="items"),
    _feature("ai", "senses brain fighting roaming spying working absence", requires="skills"),
    _feature("planning", "tables planner steps checks", requires="ai"),
    _feature("stash", "tabs leasing", requires="items"),
    _feature("hirelings", "hiring equipment checks", requires="items summons progression"),
    _feature("elites", "elites", requires="combat"),
    _feature("hero", "controls death", requires="skills"),
    _feature("hardcore", "hardcore", requires="combat"),
    _feature("meetings", "meetings", requires="combat"),
    _feature(
        "story",
        "cast dialogue books cutscenes performances barks objectives wards quests checks",
        requires="meetings",
    ),
    _feature("vendors", "vendors", requires="meetings items"),
    _feature("crafting", "recipes jobs", requires="meetings items"),
    _feature("trading", "trading", requires="meetings items"),
    _feature("travel", "portals travel_map", requires="meetings"),
    _feature("hints", "hints", requires="hud hero"),
    _feature("new-game-plus", "restart", requires="progression"),
    _feature("endless", "floors descent", requires="progression"),
    _feature("easing", "easing", requires="hero"),
    _feature("achievements", "achievements", requires="combat"),
    _feature("cheats", "cheats", requires="combat"),
    _feature("bot", "builds player", requires="hero"),
)
