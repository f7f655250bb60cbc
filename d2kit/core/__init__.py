"""An entity-component system with a fixed timestep. These are the names that every rule uses."""
# mypy: implicit-reexport

from d2kit.core.basics import Configured, Despawning, Moved, Origin, Position, Spawned
from d2kit.core.clock import NEVER, TICK, ticks
from d2kit.core.components import Columns, Component
from d2kit.core.entity import Entity
from d2kit.core.geometry import Point, heading
from d2kit.core.records import Command, Event, Record
from d2kit.core.schedule import Phase
from d2kit.core.schema import Amount, Chance, Count, Range, Seconds, Tiles, derived, setting
