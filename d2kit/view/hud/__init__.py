"""The interface that lies over the world in play. A game replaces any part by its name."""

from d2kit.engine.plugin import Plugin
from d2kit.view.hud.bar import Bar, Orbs
from d2kit.view.hud.base import HudPart
from d2kit.view.hud.belt import Belt
from d2kit.view.hud.buffs import Buffs
from d2kit.view.hud.buttons import PanelButtons, PointButtons
from d2kit.view.hud.character import CharacterSheet
from d2kit.view.hud.console import Console
from d2kit.view.hud.dialogue import DialoguePanel, News
from d2kit.view.hud.hand import Hand
from d2kit.view.hud.hints import Hints
from d2kit.view.hud.inventory import InventoryPanel, StashPanel
from d2kit.view.hud.labels import Labels
from d2kit.view.hud.maps import Maps
from d2kit.view.hud.messages import AreaBanner, Notices, Speech, Takings
from d2kit.view.hud.panels import Panel, PanelKeys
from d2kit.view.hud.quests import QuestLog, QuestTracker
from d2kit.view.hud.skill_bar import SkillBar
from d2kit.view.hud.skill_tree import SkillTree
from d2kit.view.hud.target import TargetBar
from d2kit.view.hud.travel import TravelPanel
from d2kit.view.hud.vendor import VendorPanel

__all__ = ["HudPart", "Panel", "plugin"]

PARTS: dict[str, type[HudPart]] = {
    "maps": Maps,
    "quest-tracker": QuestTracker,
    "news": News,
    "labels": Labels,
    "speech": Speech,
    "target": TargetBar,
    "takings": Takings,
    "area-banner": AreaBanner,
    "bar": Bar,
    "orbs": Orbs,
    "panel-buttons": PanelButtons,
    "point-buttons": PointButtons,
    "buffs": Buffs,
    "panel-keys": PanelKeys,
    "inventory": InventoryPanel,
    "character": CharacterSheet,
    "skills": SkillTree,
    "quests": QuestLog,
    "travel": TravelPanel,
    "stash": StashPanel,
    "dialogue": DialoguePanel,
    "vendor": VendorPanel,
    "belt": Belt,
    "skill-bar": SkillBar,
    "notices": Notices,
    "hand": Hand,
    "hints": Hints,
    "console": Console,
}

plugin = Plugin("hud")
plugin.screens.update(PARTS)
