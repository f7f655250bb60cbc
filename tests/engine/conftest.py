import pytest

COUNTER = """
import logging
from dataclasses import dataclass

from d2kit import Command, Event, Plugin, Run, RunStarted, end

game = Plugin("counter")


class Add(Command):
    amount: int


class Added(Event):
    amount: int


@game.on(RunStarted)
def begin(world, event):
    logging.getLogger(__name__).debug("Counting")
    world.state(Run).tally("score", 0)


@game.command(Add)
def add(world, command):
    world.emit(Added(command.amount + world.random("luck").whole(0, 1)))


@game.on(Added)
def count(world, event):
    world.state(Run).tally("score", event.amount)
    if world.state(Run).tallies["score"] > 100:
        end(world, "lost")


@game.bot
@dataclass
class Adder:
    player: int = 0

    def play(self, world):
        if world.tick % 10 == 0:
            world.send(Add(self.player, 1))
"""


@pytest.fixture
def write_counter(tmp_path):
    """Write a game with no hero and no map, and give its folder."""

    def write(options="", tables=""):
        folder = tmp_path / "counter"
        (folder / "tables").mkdir(parents=True, exist_ok=True)
        (folder / "tables" / "rules.sexp").write_text(tables)
        (folder / "rules.py").write_text(COUNTER)
        config = f'(defgame :id counter :plugins (engine) :scripts ("rules.py") {options})'
        (folder / "game.sexp").write_text(config)
        return folder

    return write
