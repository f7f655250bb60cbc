"""The public names, which `d2kit` hands out."""

from d2kit.core.basics import Configured, Despawning, Moved, Origin, Position, Spawned
from d2kit.core.clock import TICK, ticks
from d2kit.core.components import Columns, Component
from d2kit.core.entity import Entity, StaleEntityError
from d2kit.core.geometry import Point, heading
from d2kit.core.random import Stream
from d2kit.core.records import Command, Event, Record
from d2kit.core.schedule import Phase
from d2kit.core.schema import Amount, Chance, Count, Range, Seconds, Tiles, derived, setting
from d2kit.core.snapshot import digest
from d2kit.data.config import Config
from d2kit.data.content import Content
from d2kit.data.tables import Table
from d2kit.data.values import (
    Color,
    Name,
    Need,
    PictureFile,
    PrefabName,
    Ref,
    Roll,
    SoundFile,
    SpriteFile,
    Text,
)
from d2kit.errors import ContentError, D2KitError, Place
from d2kit.jit import kernel
from d2kit.rules.actions import Action, Busy, InTurn, Sleep, Track, Wait, Walk, order
from d2kit.rules.ai.fighting import foe_of
from d2kit.rules.ai.senses import Alerted, Senses
from d2kit.rules.appearance import Label, Light, Sprite, play
from d2kit.rules.areas.atlas import AreaName
from d2kit.rules.areas.clearing import AreaCleared
from d2kit.rules.areas.level import AreaEntered, Level, current_level
from d2kit.rules.areas.objects import Placed
from d2kit.rules.areas.things import Touched, Usable
from d2kit.rules.areas.travel import travel
from d2kit.rules.bot import Bot
from d2kit.rules.bot.memory import Turn
from d2kit.rules.cheats import Cheat
from d2kit.rules.combat.blows import Blocked, DamageType, Missed
from d2kit.rules.combat.factions import Faction, are_foes, are_friends
from d2kit.rules.combat.health import (
    Corpse,
    Damaged,
    DeathSettled,
    Died,
    Healed,
    Health,
    Mana,
    Revived,
    is_living,
)
from d2kit.rules.combat.progression import Experience, LevelGained, RaiseAttribute
from d2kit.rules.combat.statuses import StatusName
from d2kit.rules.controls import Attack, Bind, Cast, Interact, MoveTo, Respawn, Steer
from d2kit.rules.game import Game
from d2kit.rules.hints import FinishHint
from d2kit.rules.items.catalogue import BaseItem, Item, ItemName
from d2kit.rules.items.ground import PickedUp, Pickup
from d2kit.rules.items.handling import ClearCursor, DropItem, Equip, MoveItem, StoreItem, UseItem
from d2kit.rules.items.inventory import Held, Inventory
from d2kit.rules.language import Condition, Context, Cost, Effect, Effects, is_a
from d2kit.rules.movement.components import Body, Movement
from d2kit.rules.players import Ended, Notice, Player, Run, end, hero, heroes, refuse
from d2kit.rules.plugin import Plugin
from d2kit.rules.recording import Recorder, Recording
from d2kit.rules.saves.files import read_save, write_save
from d2kit.rules.session import Session
from d2kit.rules.skills.book import Learn, Skill, SkillName
from d2kit.rules.skills.casting import SkillBegun, UseSkill, why_not_usable
from d2kit.rules.skills.selectors import select
from d2kit.rules.sounds import SoundAsked, SoundName, play_sound
from d2kit.rules.stats import Boost, Modifier, Reaction, refresh, stats
from d2kit.rules.story.dialogue import Choose, Conversation, Spoken, conversation
from d2kit.rules.story.meetings import Leave
from d2kit.rules.story.objectives import Goal
from d2kit.rules.story.quests import LogEntry, QuestChanged, quest_log
from d2kit.rules.story.travel_map import TravelMap, TravelTo, travel_map
from d2kit.rules.story.vendors import Buy, Sell, Shop, Traded, shop
from d2kit.rules.visuals import ParticlesName, show_particles
from d2kit.rules.world import Refused, Reloaded, World

__all__ = [
    "TICK",
    "Action",
    "Alerted",
    "Amount",
    "AreaCleared",
    "AreaEntered",
    "AreaName",
    "Attack",
    "BaseItem",
    "Bind",
    "Blocked",
    "Body",
    "Boost",
    "Bot",
    "Busy",
    "Buy",
    "Cast",
    "Chance",
    "Cheat",
    "Choose",
    "ClearCursor",
    "Color",
    "Columns",
    "Command",
    "Component",
    "Condition",
    "Config",
    "Configured",
    "Content",
    "ContentError",
    "Context",
    "Conversation",
    "Corpse",
    "Cost",
    "Count",
    "D2KitError",
    "DamageType",
    "Damaged",
    "DeathSettled",
    "Despawning",
    "Died",
    "DropItem",
    "Effect",
    "Effects",
    "Ended",
    "Entity",
    "Equip",
    "Event",
    "Experience",
    "Faction",
    "FinishHint",
    "Game",
    "Goal",
    "Healed",
    "Health",
    "Held",
    "InTurn",
    "Interact",
    "Inventory",
    "Item",
    "ItemName",
    "Label",
    "Learn",
    "Leave",
    "Level",
    "LevelGained",
    "Light",
    "LogEntry",
    "Mana",
    "Missed",
    "Modifier",
    "MoveItem",
    "MoveTo",
    "Moved",
    "Movement",
    "Name",
    "Need",
    "Notice",
    "Origin",
    "ParticlesName",
    "Phase",
    "PickedUp",
    "Pickup",
    "PictureFile",
    "Place",
    "Placed",
    "Player",
    "Plugin",
    "Point",
    "Position",
    "PrefabName",
    "QuestChanged",
    "RaiseAttribute",
    "Range",
    "Reaction",
    "Record",
    "Recorder",
    "Recording",
    "Ref",
    "Refused",
    "Reloaded",
    "Respawn",
    "Revived",
    "Roll",
    "Run",
    "Seconds",
    "Sell",
    "Senses",
    "Session",
    "Shop",
    "Skill",
    "SkillBegun",
    "SkillName",
    "Sleep",
    "SoundAsked",
    "SoundFile",
    "SoundName",
    "Spawned",
    "Spoken",
    "Sprite",
    "SpriteFile",
    "StaleEntityError",
    "StatusName",
    "Steer",
    "StoreItem",
    "Stream",
    "Table",
    "Text",
    "Tiles",
    "Touched",
    "Track",
    "Traded",
    "TravelMap",
    "TravelTo",
    "Turn",
    "Usable",
    "UseItem",
    "UseSkill",
    "Wait",
    "Walk",
    "World",
    "are_foes",
    "are_friends",
    "conversation",
    "current_level",
    "derived",
    "digest",
    "end",
    "foe_of",
    "heading",
    "hero",
    "heroes",
    "is_a",
    "is_living",
    "kernel",
    "order",
    "play",
    "play_sound",
    "quest_log",
    "read_save",
    "refresh",
    "refuse",
    "select",
    "setting",
    "shop",
    "show_particles",
    "stats",
    "ticks",
    "travel",
    "travel_map",
    "why_not_usable",
    "write_save",
]
