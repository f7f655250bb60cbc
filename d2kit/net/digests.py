"""Noticing that two machines' worlds differ, a little at a time, and telling how."""

import json
import zlib
from collections import deque
from collections.abc import Iterator
from itertools import islice
from typing import Any, cast

import numpy as np

from d2kit.core.basics import Resident
from d2kit.core.components import Store
from d2kit.core.plain import PlainWriter
from d2kit.core.schema import Role, fields_of
from d2kit.core.snapshot import Snapshot, saved_fields
from d2kit.engine.world import World

TICKS_APART = 10
TICKS_KEPT = 1200
ENTITIES_A_CHECK, FEWEST_SHARES = 32, 8
MOST_DIFFERENCES = 40

Parts = dict[str, int]
"""A checksum for each component or state that a check covered."""

_writer = PlainWriter(lambda data: zlib.crc32(data).to_bytes(4))
_encode = json.JSONEncoder(sort_keys=True, check_circular=False).encode


class RollingDigest:
    """A whole digest would stall a frame. So checks take turns, and each covers one thing.

    They are the numbers of all that is awake, the Python values of a share of it, and a state.
    Of a state's dictionaries, too, a check covers a share.
    """

    def __init__(self, world: World) -> None:
        self._world = world
        self._symbols = np.zeros(0, np.uint32)
        """A checksum of each symbol's name, since its number differs between machines."""
        self._recent: deque[tuple[int, Parts]] = deque(maxlen=TICKS_KEPT // TICKS_APART)

    def check(self) -> int | None:
        """This tick's digest, if one is due. Call it after each tick."""
        turn, ticks_since = divmod(self._world.tick, TICKS_APART)
        if ticks_since:
            return None
        parts = self.parts(turn)
        self._recent.append((self._world.tick, parts))
        return _checksum(parts)

    def parts(self, turn: int) -> Parts:
        lap, kind = divmod(turn, 3)
        return dict((self._numbers, self._objects, self._state)[kind](lap))

    def parts_at(self, tick: int) -> Parts:
        return dict(self._recent).get(tick, {})

    def _holders(self, among: np.ndarray) -> Iterator[tuple[str, Store, np.ndarray]]:
        for key, store in self._world.stores.items():
            # Who is a resident depends on the area in focus, which each machine chooses.
            if key != Resident.key and len(slots := (store.held & among).nonzero()[0]):
                yield key, store, slots

    def _numbers(self, lap: int) -> Iterator[tuple[str, int]]:
        new = self._world.symbols.names[len(self._symbols) :]
        sums = [zlib.crc32(name.encode(errors="replace")) for name in new]
        self._symbols = np.concatenate([self._symbols, np.array(sums, np.uint32)])
        for key, store, slots in self._holders(~self._world.suspended):
            checksum = zlib.crc32(self._world.entities.ids[slots].tobytes())
            for field in saved_fields(store.component):
                if (kind := store.kinds[field.name]) is object:
                    continue
                values = store.columns[field.name][slots]
                if kind is str:
                    values = self._symbols[values]
                elif kind is float:
                    values += 0.0  # A save turns -0.0 into 0.0.
                checksum = zlib.crc32(values, checksum)
            yield key, checksum

    def _objects(self, lap: int) -> Iterator[tuple[str, int]]:
        world = self._world
        (awake,) = ((world.entities.ids != 0) & ~world.suspended).nonzero()
        shares = max(len(awake) // ENTITIES_A_CHECK, FEWEST_SHARES)
        chosen = np.zeros_like(world.suspended)
        chosen[awake[lap % shares :: shares]] = True
        for key, store, slots in self._holders(chosen):
            values = [
                _writer.field(store.component, field, value)
                for field in saved_fields(store.component)
                if store.kinds[field.name] is object and field.role is Role.STATE
                for value in store.columns[field.name][slots]
            ]
            yield key, _checksum(values)

    def _state(self, lap: int) -> Iterator[tuple[str, int]]:
        world, keys = self._world, sorted(self._world.states)
        yield (
            "random",
            _checksum({name: one.draws for name, one in world.streams.items() if one.draws}),
        )
        yield "timers", world.timers.started
        turn, nth = divmod(lap, len(keys))
        state = world.states[keys[nth]]
        for field in fields_of(cast(Any, type(state))):
            if type(value := getattr(state, field.name)) is dict:
                value = dict(islice(value.items(), turn % FEWEST_SHARES, None, FEWEST_SHARES))
            yield f"{keys[nth]}.{field.key}", _checksum(_writer.field(type(state), field, value))


def _checksum(plain: Any) -> int:
    return zlib.crc32(_encode(plain).encode())


def desync_report(tick: int, own: Parts, hosts: Parts, world: World, saved: dict[str, Any]) -> str:
    """Name what first differed, and list how a world now differs from the host's snapshot."""
    first = [key for key in own | hosts if own.get(key) != hosts.get(key)] if hosts else []
    lines = [
        f"At tick {tick} this machine first differed from the host in: {', '.join(first) or '?'}",
        f"At tick {world.tick}, here and then on the host:",
        *islice(_differences("", _by_id(Snapshot(world).plain()), _by_id(saved)), MOST_DIFFERENCES),
    ]
    return "\n".join(lines) + "\n"


def _by_id(snapshot: dict[str, Any]) -> dict[str, Any]:
    entities = {f"entity {one['id']}": one for one in snapshot["entities"]}
    return entities | snapshot | {"entities": None}


def _differences(where: str, own: Any, hosts: Any) -> Iterator[str]:
    if isinstance(own, dict) and isinstance(hosts, dict):
        for key in own | hosts:
            yield from _differences(f"{where} {key}", own.get(key), hosts.get(key))
    elif own != hosts:
        yield f"{where}: {_encode(own):.100} / {_encode(hosts):.100}"
