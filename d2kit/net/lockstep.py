"""One tick of a shared world, run from the same plain commands on every machine."""

import dataclasses
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from d2kit.core import Command, Point
from d2kit.core.plain import UnreadableStateError, to_plain
from d2kit.core.plain_reader import PlainReader
from d2kit.engine.world import World

DECIMALS = 2
"""A command's points are rounded to so many, which halves its size on the wire."""


class Lockstep:
    def __init__(self, world: World) -> None:
        self._world, self._plugins = world, world.plugins
        self._reader = PlainReader(world, bounded=True)
        world.forgiving = True

    @staticmethod
    def encode(command: Command) -> Any:
        points: dict[str, Any] = {
            name: Point(round(value.x, DECIMALS), round(value.y, DECIMALS))
            for name, value in vars(command).items()
            if isinstance(value, Point)
        }
        return to_plain(dataclasses.replace(command, **points))

    def decode(self, plain: Any) -> Command:
        """Raises `UnreadableStateError` for anything but a command of this game."""
        world = self._world
        if world.plugins is not self._plugins:
            self._plugins, self._reader = world.plugins, PlainReader(world, bounded=True)
        try:
            command = self._reader.for_hint(Command)(plain, "command")
        except UnreadableStateError:
            raise
        except Exception as error:  # A game's own class may raise anything at odd values.
            raise UnreadableStateError("command", repr(error)) from None
        if command.key not in world.plugins.commands:
            raise UnreadableStateError("command", "nothing carries it out")
        return command

    def run_tick(self, commands: Iterable[Any]) -> None:
        for plain in commands:
            with suppress(UnreadableStateError):  # Then it is so on every machine.
                self._world.commands.append(self.decode(plain))
        self._world.step()
