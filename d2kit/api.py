"""The public names, which `d2kit` hands out."""

from d2kit.core.basics import Configured, Despawning, Origin, Position, Spawned
from d2kit.core.clock import TICK, ticks
from d2kit.core.components import Columns, Component
from d2kit.core.entity import Entity, StaleEntityError
from d2kit.core.geometry import Point, heading
from d2kit.core.records import Command, Event
from d2kit.core.schedule import Phase
from d2kit.core.schema import Amount, Chance, Count, Range, Seconds, Tiles, derived, setting
from d2kit.core.snapshot import digest
from d2kit.data.config import Config
from d2kit.data.values import Color, Name, PrefabName, Ref, Roll, Text
from d2kit.errors import ContentError, D2KitError, Place
from d2kit.jit import kernel
from d2kit.rules.actions import Action, Busy, InTurn, Sleep, Track, Wait, Walk, order
from d2kit.rules.ai.fighting import foe_of
from d2kit.rules.ai.senses import Alerted, Senses
from d2kit.rules.appearance import Label, Light, Sprite, play
from d2kit.rules.areas.level import AreaEntered, current_level
from d2kit.rules.areas.things import Touched
from d2kit.rules.areas.travel import travel
from d2kit.rules.combat.factions import Faction, are_foes, are_friends
from d2kit.rules.combat.health import Corpse, Damaged, Died, Healed, Health, Mana, is_living
from d2kit.rules.combat.progression import Experience, LevelGained
from d2kit.rules.controls import Attack, Cast, Interact, MoveTo, Respawn, Steer
from d2kit.rules.game import Game
from d2kit.rules.items.ground import PickedUp, Pickup
from d2kit.rules.items.handling import DropItem, Equip, MoveItem, UseItem
from d2kit.rules.items.inventory import Inventory
from d2kit.rules.language import Condition, Context, Effect, Effects, is_a
from d2kit.rules.movement.components import Body, Movement
from d2kit.rules.players import Notice, Player, Refused, Run, hero, heroes
from d2kit.rules.plugin import Plugin
from d2kit.rules.skills.book import Learn
from d2kit.rules.skills.casting import UseSkill
from d2kit.rules.skills.selectors import select
from d2kit.rules.stats import Boost, Modifier, refresh, stats
from d2kit.rules.story.dialogue import Choose, Spoken, conversation
from d2kit.rules.story.meetings import Leave
from d2kit.rules.story.objectives import Goal
from d2kit.rules.story.quests import QuestChanged, quest_log
from d2kit.rules.story.travel_map import TravelTo, travel_map
from d2kit.rules.story.vendors import Buy, Sell, Traded, shop
from d2kit.rules.world import World

__all__ = [
    "TICK",
    "Action",
    "Alerted",
    "Amount",
    "AreaEntered",
    "Attack",
    "Body",
    "Boost",
    "Busy",
    "Buy",
    "Cast",
    "Chance",
    "Choose",
    "Color",
    "Columns",
    "Command",
    "Component",
    "Condition",
    "Config",
    "Configured",
    "ContentError",
    "Context",
    "Corpse",
    "Count",
    "D2KitError",
    "Damaged",
    "Despawning",
    "Died",
    "DropItem",
    "Effect",
    "Effects",
    "Entity",
    "Equip",
    "Event",
    "Experience",
    "Faction",
    "Game",
    "Goal",
    "Healed",
    "Health",
    "InTurn",
    "Interact",
    "Inventory",
    "Label",
    "Learn",
    "Leave",
    "LevelGained",
    "Light",
    "Mana",
    "Modifier",
    "MoveItem",
    "MoveTo",
    "Movement",
    "Name",
    "Notice",
    "Origin",
    "Phase",
    "PickedUp",
    "Pickup",
    "Place",
    "Player",
    "Plugin",
    "Point",
    "Position",
    "PrefabName",
    "QuestChanged",
    "Range",
    "Ref",
    "Refused",
    "Respawn",
    "Roll",
    "Run",
    "Seconds",
    "Sell",
    "Senses",
    "Sleep",
    "Spawned",
    "Spoken",
    "Sprite",
    "StaleEntityError",
    "Steer",
    "Text",
    "Tiles",
    "Touched",
    "Track",
    "Traded",
    "TravelTo",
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
    "foe_of",
    "heading",
    "hero",
    "heroes",
    "is_a",
    "is_living",
    "kernel",
    "order",
    "play",
    "quest_log",
    "refresh",
    "select",
    "setting",
    "shop",
    "stats",
    "ticks",
    "travel",
    "travel_map",
]
