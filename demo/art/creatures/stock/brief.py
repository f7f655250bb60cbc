"""A biped's moves in as few pictures as will read, for creatures that come in crowds."""

from demo.art.creatures.craft.motion import Move, action
from demo.art.creatures.craft.rig import Pose
from demo.art.creatures.stock import deaths, moves
from demo.art.creatures.stock.abridge import abridged


def blow(move: Move) -> Move:
    """Of a move from `attacks`: its wind-up, its impact and its follow-through."""
    return abridged(move, 1, 3, 4, 5, 6)


def flinch(rest: Pose, amount: float = 1) -> Move:
    return action(0.26, rest, {0: moves.recoil(rest, amount)})


def topple(rest: Pose, thickness: float = 0.13) -> Move:
    return abridged(deaths.topple(rest, 0.7, thickness), 1, 3, 5, 6, 9)


def sprawl(rest: Pose, thickness: float = 0.13) -> Move:
    return abridged(deaths.sprawl(rest, 0.75, thickness), 0, 2, 4, 5, 7)
