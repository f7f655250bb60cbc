"""The public names of `d2kit.engine`, which `d2kit` hands out."""
# mypy: implicit-reexport

from d2kit.core.basics import Configured, Despawning, Moved, Origin, Position, Spawned
from d2kit.core.clock import TICK, ticks
from d2kit.core.components import Columns, Component
from d2kit.core.entity import Entity, StaleEntityError
from d2kit.core.geometry import Point, Polyline, heading, polyline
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
    Number,
    PictureFile,
    PrefabName,
    Ref,
    Roll,
    SoundFile,
    SoundName,
    SpriteFile,
    Text,
)
from d2kit.engine.effects import Condition, Context, Cost, Effect, Effects, choose
from d2kit.engine.game import Game
from d2kit.engine.joining import Chatted, JoinGame, PlayerJoined, PlayerLeft, QuitGame, SendChat
from d2kit.engine.kinds import is_a
from d2kit.engine.players import (
    Ended,
    Notice,
    RunRestarted,
    RunStarted,
    end,
    hero,
    heroes,
    party,
    refuse,
)
from d2kit.engine.plugin import Plugin
from d2kit.engine.recording import Recorder, Recording
from d2kit.engine.run import Player, Run
from d2kit.engine.saves.files import read_save, write_save
from d2kit.engine.saves.scores import ScoreTable
from d2kit.engine.saves.summary import RunSummary
from d2kit.engine.session import Session
from d2kit.engine.sounds import SoundAsked, play_sound
from d2kit.engine.timeline import GoOnFromPast
from d2kit.engine.world import Refused, Reloaded, World
from d2kit.errors import ContentError, D2KitError, Place
from d2kit.jit import kernel
