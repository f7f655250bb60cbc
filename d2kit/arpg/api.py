"""The public names of `d2kit.arpg`, which `d2kit` hands out."""
# mypy: implicit-reexport

from d2kit.arpg.achievements.achievements import AchievementEarned
from d2kit.arpg.ai.fighting import foe_of
from d2kit.arpg.ai.senses import Alerted, Senses
from d2kit.arpg.bot.memory import Turn
from d2kit.arpg.bot.player import Bot
from d2kit.arpg.cheats.cheats import Cheat
from d2kit.arpg.combat.blows import Blocked, DamageType, Missed
from d2kit.arpg.combat.clearing import AreaCleared
from d2kit.arpg.combat.factions import Faction, are_foes, are_friends
from d2kit.arpg.combat.health import (
    Corpse,
    Damaged,
    DeathSettled,
    Died,
    Healed,
    Health,
    Revived,
    is_living,
)
from d2kit.arpg.combat.resources import Mana
from d2kit.arpg.combat.targeting import select
from d2kit.arpg.crafting.jobs import Craft, Crafted
from d2kit.arpg.easing.easing import AcceptEasing, GiveUpEasing
from d2kit.arpg.filters.rules import EditFilter, FilterRule, ResetFilter
from d2kit.arpg.hero.controls import Attack, Bind, Cast, Release
from d2kit.arpg.hero.death import Respawn
from d2kit.arpg.hints.hints import FinishHint
from d2kit.arpg.hirelings.hiring import Hired, Hireling, HirelingFell, hireling_of
from d2kit.arpg.items.arranging import SortItems, SplitStack, SwapWeapons
from d2kit.arpg.items.catalogue import BaseItem, ItemName
from d2kit.arpg.items.commands import ClearCursor, DropItem, Equip, MoveItem, StoreItem
from d2kit.arpg.items.ground import PickedUp, Pickup
from d2kit.arpg.items.inventory import Held, Inventory
from d2kit.arpg.items.item import Item
from d2kit.arpg.items.using import ApplyItem, UseItem
from d2kit.arpg.meetings.meetings import Leave
from d2kit.arpg.new_game_plus.restart import BeginNextDifficulty
from d2kit.arpg.progression.experience import Experience, LevelGained, RaiseAttribute
from d2kit.arpg.skills.book import Skill, SkillName
from d2kit.arpg.skills.casting import SkillBegun, UseSkill
from d2kit.arpg.skills.costs import why_not_usable
from d2kit.arpg.skills.learning import Learn
from d2kit.arpg.stats.boosts import Boost, Modifier, Reaction
from d2kit.arpg.stats.stats import refresh, stats
from d2kit.arpg.statuses.statuses import StatusName
from d2kit.arpg.story.books import PressButton
from d2kit.arpg.story.dialogue import Choose, Conversation, Spoken, conversation
from d2kit.arpg.story.objectives import Goal
from d2kit.arpg.story.performances import SkipCutscene
from d2kit.arpg.story.quest_log import LogEntry, quest_log
from d2kit.arpg.story.quests import QuestChanged
from d2kit.arpg.trading.trading import AcceptTrade, ConfirmPledge, OfferGoods, TradeMade
from d2kit.arpg.travel.travel_map import TravelMap, TravelTo, travel_map
from d2kit.arpg.vendors.vendors import Buy, Sell, Shop, Traded, shop
