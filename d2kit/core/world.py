"""The world: entities, and the tick that changes them."""

import math
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, TypeVar

import numpy as np

from d2kit.core.basics import Configured, Despawning, Moved, Origin, Position, Resident, Spawned
from d2kit.core.clock import TICK, ticks
from d2kit.core.components import Columns, Component, Row, Store, grown
from d2kit.core.entity import Entities, Entity
from d2kit.core.events import EventT, Listeners, Reader, Subscription
from d2kit.core.geometry import Point
from d2kit.core.live_areas import LiveAreas
from d2kit.core.plugin import BasePlugin
from d2kit.core.random import Stream
from d2kit.core.records import Command, Event
from d2kit.core.schedule import in_order
from d2kit.core.schema import fields_of, key_of
from d2kit.core.symbols import Symbols
from d2kit.core.timers import Timers
from d2kit.jit import kernel

Kept = TypeVar("Kept")
Blueprint = Mapping[str, Mapping[str, Any]]
"""Field values, by component key and field name."""


BASIC_COMPONENTS: tuple[type[Component], ...] = (Origin, Position, Resident)

# Whose code is running. Only that of the rules may use up the run's random numbers.
_PROGRAM, _RULES, _ONLOOKER = range(3)


class _Stores(dict[str, Store]):
    def __missing__(self, key: str) -> Store:
        raise KeyError(f"no plugin declares the component '{key}'; see Plugin.component")


class BaseWorld:
    """A simulation with no content. `d2kit.World` adds tables, prefabs and maps."""

    def __init__(self, plugins: BasePlugin, seed: int = 0) -> None:
        self.seed = seed
        self.tick = 0
        self.symbols = Symbols()
        self.entities = Entities(self)
        self.stores: dict[str, Store] = _Stores()
        self.states: dict[str, Any] = {}
        self.streams: dict[str, Stream] = {}
        self.timers = Timers()
        self.commands: list[Command] = []
        self.paused: dict[str, None] = {}
        self.held_events: dict[str, list[Event]] = {}
        """For each paused kind of event, those that wait to be delivered."""
        self.suspended = np.zeros(0, np.bool_)
        self.sleeps: Any = self.suspended.data
        """`suspended` as a memoryview, which is quicker for one slot at a time."""
        self.timings: dict[str, float] | None = None
        """Set this to a dict, and each tick leaves in it the seconds that each system took."""
        self.history: list[tuple[int, Command]] | None = None
        """Set this to a list, and each command is added with its tick."""
        self.viewer: Entity | None = None
        """Whose screen this is. Between ticks its area is in focus, and listeners hear only it."""
        self.areas = LiveAreas(self)
        self._listeners: Listeners = {}
        self._going: set[int] = set()
        self._caller = _PROGRAM
        self._side_streams: dict[str, Stream] = {}
        self.install(plugins)
        self.positions = self.stores[Position.key]
        self._residents = self.stores[Resident.key]

    def install(self, plugins: BasePlugin) -> None:
        """Use these plugins from now on. A class that is declared anew keeps its fields' values."""
        self.schedule = in_order(plugins.systems.values())
        self.plugins = plugins
        for component in (*BASIC_COMPONENTS, *plugins.components.values()):
            old = self.stores.get(component.key)
            if old is None or old.component is not component:
                self.stores[component.key] = Store(self, component)
                if old is not None:
                    self.stores[component.key].take_over(old)
        self._rows: dict[tuple[str, str], list[tuple[Store, Row]]] = {}
        self._rows_by_id: dict[tuple[str, int], tuple[Row, object]] = {}
        """Each with what it was made from, so that nothing else comes to have that id."""
        self._handlers: dict[str, list[tuple[Callable[[Any, Any], None], str]]] = {}
        for handler in plugins.handlers.values():
            self._handlers.setdefault(handler.event, []).append((handler.run, handler.needs))
        for key, record in plugins.states.items():
            if type(old_state := self.states.get(key)) is not record:
                kept = (field.name for field in fields_of(record) if hasattr(old_state, field.name))
                self.states[key] = record(**{name: getattr(old_state, name) for name in kept})

    # Time

    @property
    def time(self) -> float:
        """Seconds of play."""
        return self.tick * TICK

    def send(self, command: Command) -> None:
        """Queue a command for the next tick."""
        if command.key not in self.plugins.commands:
            raise TypeError(f"nothing carries out {type(command).__name__}; see Plugin.command")
        self.commands.append(command)

    def step(self, count: int = 1) -> None:
        """Run so many ticks."""
        for _ in range(count):
            with self.acting():
                self._run_commands()
                self._run_areas()
            self.tick += 1
            self._side_streams.clear()
            self.focus_on(self.viewer)

    def _run_commands(self) -> None:
        # One at a time, so that the rest stay queued if one raises.
        for _ in range(len(self.commands)):
            command = self.commands.pop(0)
            if self.history is not None:
                self.history.append((self.tick, command))
            self._carry_out(command)

    def _carry_out(self, command: Command) -> None:
        self.plugins.commands[command.key](self, command)

    def _run_areas(self) -> None:
        for timer in self.timers.pop_due(self.tick):
            self.focus_on(timer.owner or timer.area)
            self.emit(timer.event)
        if self.timings:
            self.timings.update(dict.fromkeys(self.timings, 0.0))
        for nth, name in enumerate(self.areas.names):
            if name in self.areas.caches:  # Its last player may have just left.
                self.areas.focus(name)
                self._run_systems(is_first=not nth)

    def _run_systems(self, is_first: bool) -> None:
        for system in self.schedule:
            if self.tick % system.period or system.name in self.paused:
                continue
            if system.once and not is_first:
                continue
            if system.needs and not self.stores[system.needs].count:
                continue
            if self.timings is None:
                system.run(self)
            else:
                began = time.perf_counter()
                system.run(self)
                spent = time.perf_counter() - began
                self.timings[system.name] = self.timings.get(system.name, 0.0) + spent

    def pause(self, system: str | type[Event]) -> None:
        """Stop a system, by its name, or hold back the events of a kind, until `resume`."""
        if isinstance(system, str):
            self.paused[self.plugins.check_system(system)] = None
        elif system.key in self.plugins.records:
            self.held_events.setdefault(system.key, [])
        else:
            raise TypeError(f"a save could not hold a {system.__name__}; see Plugin.record")

    def resume(self, system: str | type[Event]) -> None:
        """Undo `pause`. Events that were held back are delivered now, in order."""
        if isinstance(system, str):
            self.paused.pop(self.plugins.check_system(system), None)
        else:
            for event in self.held_events.pop(system.key, ()):
                self.emit(event)

    def after(
        self, seconds: float, event: Event, *, repeat: bool = False, owner: Entity | None = None
    ) -> int:
        """Emit an event later. Gives the number that `world.timers.cancel` takes."""
        if event.key not in self.plugins.records:
            raise TypeError(f"nothing handles {type(event).__name__}; see Plugin.on")
        delay = max(1, ticks(seconds))
        return self.timers.start(self.tick + delay, event, delay * repeat, owner, self.area)

    def random(self, name: str) -> Stream:
        """The random stream of this name. Draws from one never change what another gives.

        Systems, handlers, commands and effects get the run's own. Any other caller, such as the
        interface, gets a side stream, which leaves the run as it was.
        """
        streams = self.streams
        if self._caller != _RULES:
            streams, name = self._side_streams, f"{name}, beside tick {self.tick}"
        if name not in streams:
            streams[name] = Stream(self.seed, name)
        return streams[name]

    @property
    def is_acting(self) -> bool:
        """Whether the caller is a system, a handler, a command or an effect."""
        return self._caller == _RULES

    @contextmanager
    def acting(self) -> Iterator[None]:
        """Count the caller as one of the rules, unless it is within `undisturbed`."""
        caller = self._caller
        if caller == _PROGRAM:
            self._caller = _RULES
        try:
            yield
        finally:
            self._caller = caller

    @contextmanager
    def undisturbed(self) -> Iterator[None]:
        """A context in which random draws come from side streams, and leave the run as it was."""
        outer = self._caller, self._side_streams
        self._caller, self._side_streams = _ONLOOKER, {}
        try:
            yield
        finally:
            self._caller, self._side_streams = outer

    # Areas

    @property
    def area(self) -> str:
        """The name of the area in focus: the one that systems and queries see just now."""
        return self.areas.current

    def focus_on(self, where: Entity | str | None) -> None:
        """Focus on an area, or on an entity's. If that is not live, focus on the first that is."""
        areas = self.areas
        if len(areas.names) > 1:
            if isinstance(where, Entity):
                where = areas.of(where) if self.positions.is_held[where.slot] else None
            areas.focus(where if where is not None and where in areas.caches else areas.names[0])

    @contextmanager
    def visiting(self, where: Entity | str | None) -> Iterator[None]:
        """A context in which a live area, or the one that an entity is in, is in focus."""
        before = self.area
        self.focus_on(where)
        try:
            yield
        finally:
            if before in self.areas.caches:
                self.areas.focus(before)

    def each_area(self) -> Iterator[str]:
        """Put each live area in focus in turn."""
        with self.visiting(None):
            for name in self.areas.names:
                if name in self.areas.caches:
                    self.areas.focus(name)
                    yield name

    def is_here(self, entity: Entity) -> bool:
        """Whether it is awake, and in the area in focus or in none."""
        return not (self._residents.is_held[entity.slot] or self.sleeps[entity.slot])

    def is_live(self, entity: Entity) -> bool:
        """Whether it is awake, and in an area that runs or in none."""
        return not self.is_suspended(entity) and self.areas.of(entity) in self.areas.caches

    # Events

    def emit(self, event: Event) -> None:
        """Deliver an event at once: to its subscribers, and then to its handlers."""
        key, caller = event.key, self._caller
        if key in self.held_events:
            self.held_events[key].append(event)
            return
        try:
            if key in self._listeners:
                self._tell_listeners(event)
            self._caller = _RULES if caller == _PROGRAM else caller  # As `acting` does, but faster.
            entity: Any = getattr(event, "entity", None)
            for run, needs in self._handlers.get(key, ()):
                if not needs or (
                    entity and needs in entity.stores and not self.sleeps[entity.slot]
                ):
                    run(self, event)
        finally:
            self._caller = caller

    def _tell_listeners(self, event: Event) -> None:
        """They are onlookers, as within `undisturbed`."""
        if self.viewer is None or event.is_global or self.is_here(self.viewer):
            streams, self._side_streams, self._caller = self._side_streams, {}, _ONLOOKER
            try:
                for listener in self._listeners[event.key]:
                    listener(event)
            finally:
                self._side_streams = streams

    @contextmanager
    def unheard(self) -> Iterator[None]:
        """A context in which events reach their handlers, but no subscriber."""
        listeners, self._listeners = self._listeners, {}
        try:
            yield
        finally:
            self._listeners = listeners

    def subscribe(self, kind: type[EventT], listener: Callable[[EventT], None]) -> Subscription:
        """Call `listener` with each event. It must not change the world: rules use `Plugin.on`."""
        return Subscription(self._listeners, (kind,), listener)

    def reader(self, *kinds: type[EventT], limit: int = 1024) -> Reader[EventT]:
        """Make a queue of events to read later, by when their entities may be gone."""
        return Reader(self._listeners, kinds, limit)

    # Singletons

    def state(self, record: type[Kept]) -> Kept:
        """The world's one instance of a dataclass declared with `Plugin.state`."""
        return self.states[key_of(record.__name__)]

    def cache(self, build: Callable[[Any], Kept]) -> Kept:
        """`build(world)`, kept for each live area until a reload. It must follow from state."""
        caches = self.areas.caches[self.areas.current]
        if build not in caches:
            caches[build] = build(self)
        return caches[build]

    def clear_caches(self) -> None:
        """Forget what `cache` keeps for the area in focus."""
        self.areas.caches[self.area].clear()

    def reconfigure(self) -> None:
        """Forget every cache, and have each live entity work out its derived fields again."""
        for _ in self.each_area():
            self.clear_caches()
            for entity in self.having():
                self.emit(Configured(entity))

    # Entities

    def blueprint(self, prefab: str, overrides: str) -> Blueprint:
        """A prefab's components and their values. A world with no content has none."""
        return {}

    def read_written(self, hint: Any, text: str) -> Any:
        """The `Written` value that a save holds as `text`."""
        raise ValueError(f"cannot read {text!r} without content")

    def spawn(
        self,
        prefab: str = "",
        at: Point | tuple[float, float] | None = None,
        *,
        parent: Entity | None = None,
        overrides: str = "",
        extra: Mapping[type[Component], Mapping[str, Any]] | None = None,
    ) -> Entity:
        """Create an entity. It is despawned when its `parent` is.

        `overrides` is components as a table would give them. `extra` is values from Python.
        """
        rows = self._rows.get((prefab, overrides)) or self._prepare_rows(prefab, overrides)
        entity = self.entities.create()
        slot = entity.slot
        try:
            if parent is not None:
                self.entities.adopt(entity, parent)
            for store, row in rows:
                store.fill(slot, row)
            for component, values in extra.items() if extra else ():
                store = self.stores[component.key]
                store.check_names(values, is_whole=not store.is_held[slot])
                if not store.is_held[slot]:
                    store.fill(slot, store.blank)
                store.update(slot, values)
            if at is not None:
                self._place_new(slot, *at)
        except Exception:
            self._erase(entity)  # Play may go on, and must not meet half an entity.
            raise
        self.emit(Configured(entity))
        self.emit(Spawned(entity))
        return entity

    def _prepare_rows(self, prefab: str, overrides: str) -> list[tuple[Store, Row]]:
        origins, blueprint = self.stores[Origin.key], self.blueprint(prefab, overrides)
        rows = [(origins, origins.row({"prefab": prefab, "overrides": overrides}))]
        rows += ((self.stores[key], self.row_for(key, given)) for key, given in blueprint.items())
        self._rows[prefab, overrides] = rows
        return rows

    def row_for(self, key: str, given: Mapping[str, Any]) -> Row:
        """The row for a part of a blueprint, which all the variants of a prefab may share."""
        if (key, id(given)) not in self._rows_by_id:
            self._rows_by_id[key, id(given)] = self.stores[key].row(given), given
        return self._rows_by_id[key, id(given)][0]

    def _place_new(self, slot: int, x: float, y: float) -> None:
        if not (math.isfinite(x) and math.isfinite(y)):
            raise ValueError(f"nothing can be spawned at ({x}, {y})")
        positions, cells = self.positions, self.positions.cells
        if not positions.is_held[slot]:
            positions.fill(slot, positions.blank)
        cells["x"][slot] = cells["last_x"][slot] = x
        cells["y"][slot] = cells["last_y"][slot] = y

    def move(self, entity: Entity, point: Point | tuple[float, float]) -> None:
        """Put an entity somewhere at once. `entity.position = point` does the same."""
        x, y = point
        if not (math.isfinite(x) and math.isfinite(y)):
            raise ValueError(f"nothing can be moved to ({x}, {y})")
        (entity.get(Position) or entity.add(Position)).place(Point(x, y))
        self.emit(Moved(entity))

    def despawn(self, entity: Entity) -> None:
        """Remove an entity and its children."""
        if entity.id in self._going:
            return  # A handler of its own `Despawning` has asked again.
        entity.check()
        if self._residents.is_held[entity.slot] and self.is_live(entity):
            with self.visiting(self.areas.of(entity)):
                return self.despawn(entity)
        self._going.add(entity.id)
        try:
            self._despawn_children(entity)
            self.emit(Despawning(entity))
            self._despawn_children(entity)  # Any that those handlers gave it.
            self._erase(entity)
        finally:
            self._going.remove(entity.id)

    def _despawn_children(self, entity: Entity) -> None:
        for child in entity.children if entity in self.entities.children else ():
            if child.alive:
                self.despawn(child)

    def _erase(self, entity: Entity) -> None:
        slot = entity.slot
        for store in entity.stores.values():
            store.remove(slot)
        self._residents.remove(slot)  # Areas give it to many at once, unknown to their handles.
        self.sleeps[slot] = False
        self.entities.release(entity)

    def having(self, *components: type[Component]) -> list[Entity]:
        """The entities with all these components, in slot order."""
        try:
            first, *others = (self.stores[component.key] for component in components or [Origin])
        except KeyError:  # Its plugin is left out.
            return []
        if not first.count:
            return []
        slots = first.present.nonzero()[0]
        for store in others:
            slots = slots[store.present[slots]]
        return self.in_slots(slots)

    def due(self, component: type[Component], field: str) -> list[Entity]:
        """The entities whose `field` holds this tick or an earlier one."""
        store = self.stores[component.key]
        slots = np.empty(len(store.held), np.int64)
        found = _find_due(store.columns[field], store.present, self.tick, slots)
        return self.in_slots(slots[:found]) if found else []

    def in_slots(self, slots: np.ndarray) -> list[Entity]:
        """Handles for the slots that a kernel reported."""
        handles = self.entities.handles
        return [handles[slot] for slot in slots.tolist()]

    def columns(self, component: type[Component]) -> Columns:
        """A component's records, for kernels. Any spawn may replace the array."""
        return self.stores[component.key].records

    def clear(self) -> None:
        """Remove every entity unannounced, so that a snapshot can be restored in their place."""
        self.entities.clear()
        self.suspended[:] = False
        self.held_events = {}
        for store in self.stores.values():
            store.held[:] = store.present[:] = False
            store.count = 0

    def grow(self, capacity: int) -> None:
        self.entities.ids = grown(self.entities.ids, capacity)
        self.suspended = grown(self.suspended, capacity)
        self.sleeps = self.suspended.data
        for store in self.stores.values():
            store.grow(capacity)

    def suspend(self, entities: Iterable[Entity]) -> None:
        """Hide entities from every system and query. They keep their state and their handles."""
        self._set_suspended(list(entities), True)

    def wake(self, entities: Iterable[Entity]) -> None:
        """Undo `suspend`."""
        woken = list(entities)
        self._set_suspended(woken, False)
        self.timers.release()
        for entity in woken:
            self.emit(Configured(entity))

    def is_suspended(self, entity: Entity) -> bool:
        return self.sleeps[entity.slot]

    def _set_suspended(self, entities: list[Entity], suspended: bool) -> None:
        for entity in entities:
            entity.check()
            entity.detach_views()
        slots = np.array([entity.slot for entity in entities], np.intp)
        self.suspended[slots] = suspended
        is_hidden = suspended | self._residents.held[slots]
        shown, hidden = slots[~is_hidden], slots[is_hidden]
        for store in self.stores.values():
            store.show(shown, hidden)


@kernel
def _find_due(ticks: np.ndarray, present: np.ndarray, now: int, slots: np.ndarray) -> int:
    found = 0
    for slot in range(len(present)):
        if present[slot] and ticks[slot] <= now:
            slots[found] = slot
            found += 1
    return found
