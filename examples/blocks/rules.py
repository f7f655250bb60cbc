"""Falling blocks, alone or against a rival. Each player's entity has a well."""

from dataclasses import dataclass, field
from typing import Annotated, NamedTuple

import d2kit as kit
from d2kit import Command, Range, Run, RunStarted, World, end, hero, heroes, setting, ticks

game = kit.Plugin("blocks")

WIDTH, HEIGHT = 10, 20
LOCK_TICKS, CLEAR_TICKS, HURRY_TICKS = 30, 20, 2
FIRST_REPEAT_TICKS, REPEAT_TICKS = 10, 3
KICKS = ((0, 0), (-1, 0), (1, 0), (0, -1), (-2, 0), (2, 0))
"""Where a piece that has no room to turn is tried, in order."""
Cell = tuple[int, int]


@game.table("pieces")
@dataclass(frozen=True)
class Piece:
    name: kit.Name = setting("Its key.")
    color: kit.Color = setting("The colour of its blocks.")
    rows: tuple[str, ...] = setting("A square of text, with `#` for each block.")


@game.rules("blocks")
@dataclass(frozen=True)
class Pace:
    lines_a_level: Annotated[int, Range(1)] = setting("The lines that each level takes.", 10)
    seconds_a_row: tuple[kit.Seconds, ...] = setting("By level. Clearing the last wins.", (1.0,))
    points: tuple[int, ...] = setting("For one line at once, two, and so on, at level 1.", (100,))
    rounds: Annotated[int, Range(1)] = setting("The rounds that win a match of two.", 2)
    rubble: kit.Color = setting("The colour of the rows that a rival sends.", 0x6A7080)


class Falling(NamedTuple):
    rows: tuple[str, ...]
    color: int
    x: int
    y: int = 0

    @property
    def cells(self) -> list[Cell]:
        marks = ((x, y, mark) for y, row in enumerate(self.rows) for x, mark in enumerate(row))
        return [(self.x + x, self.y + y) for x, y, mark in marks if mark == "#"]

    def moved(self, across: int, down: int) -> "Falling":
        return self._replace(x=self.x + across, y=self.y + down)

    def turned(self, quarters: int) -> "Falling":
        rows = self.rows
        for _ in range(quarters % 4):
            rows = tuple(map("".join, zip(*reversed(rows), strict=False)))
        return self._replace(rows=rows)


@game.component
class Well(kit.Component):
    blocks: dict[Cell, int] = field(default_factory=dict)
    queue: tuple[Falling, ...] = ()
    piece: Falling | None = None
    lines: int = 0
    rounds: int = 0
    rubble: int = 0
    waited: int = 0
    sliding: int = 0
    slides_at: int = 0
    is_hurried: bool = False

    def fits(self, piece: Falling) -> bool:
        cells = piece.cells
        is_inside = all(0 <= x < WIDTH and y < HEIGHT for x, y in cells)
        return is_inside and self.blocks.keys().isdisjoint(cells)

    def move_to(self, piece: Falling) -> bool:
        if has_room := self.fits(piece):
            self.piece = piece
        return has_room

    def landed(self, piece: Falling) -> Falling:
        while piece.cells and self.fits(piece.moved(0, 1)):
            piece = piece.moved(0, 1)
        return piece

    def full_rows(self) -> list[int]:
        return [y for y in range(HEIGHT) if all((x, y) in self.blocks for x in range(WIDTH))]


class Hold(Command):
    """The keys that are down: -1, 0 or 1 across, and whether to fall faster."""

    across: int
    down: bool = False


class Rotate(Command):
    quarters: int = 1


class Drop(Command):
    """Land the piece at once."""


def level_of(world: World, well: Well) -> int:
    return well.lines // world.rules(Pace).lines_a_level + 1


@game.on(RunStarted)
@game.on(kit.PlayerJoined)
def dig_wells(world: World, event: RunStarted | kit.PlayerJoined | None = None) -> None:
    """Begin a round, with empty wells."""
    for player in heroes(world):
        next_piece(world, player.add(Well, rounds=player[Well].rounds if player.has(Well) else 0))


def rival_of(world: World, well: Well) -> Well | None:
    return next((one[Well] for one in heroes(world) if one != well.entity), None)


def next_piece(world: World, well: Well) -> None:
    """Pieces come in shuffled sets of one each, so that none is ever long in coming."""
    if len(well.queue) < 2:
        shuffled = sorted(world.table(Piece), key=lambda _: world.random("pieces").fraction())
        well.queue += tuple(Falling(p.rows, p.color, (WIDTH - len(p.rows)) // 2) for p in shuffled)
    piece, well.queue, well.waited = well.queue[0], well.queue[1:], 0
    for _ in range(well.rubble):
        gap, color = world.random("rubble").whole(0, WIDTH - 1), world.rules(Pace).rubble
        well.blocks = {(x, y - 1): block for (x, y), block in well.blocks.items()}
        well.blocks |= {(x, HEIGHT - 1): color for x in range(WIDTH) if x != gap}
    well.rubble = 0
    if not well.move_to(piece):
        overflow(world, well)


def overflow(world: World, well: Well) -> None:
    if (rival := rival_of(world, well)) is None:
        end(world, "lost")
        return
    rival.rounds += 1
    world.emit(kit.Notice(f"{rival.entity[kit.Player].name or 'Player 1'} takes the round"))
    if rival.rounds >= world.rules(Pace).rounds:
        end(world, "won")
    else:
        dig_wells(world)


@game.command(Hold)
def hold(world: World, command: Hold) -> None:
    well, across = hero(world, command.player)[Well], max(-1, min(command.across, 1))
    if across != well.sliding and well.piece:
        well.move_to(well.piece.moved(across, 0))
        well.slides_at = world.tick + FIRST_REPEAT_TICKS
    well.sliding, well.is_hurried = across, command.down


@game.command(Rotate)
def rotate(world: World, command: Rotate) -> None:
    well = hero(world, command.player)[Well]
    turned = well.piece and well.piece.turned(command.quarters)
    if turned and any(well.move_to(turned.moved(*kick)) for kick in KICKS):
        kit.play_sound(world, "turn")


@game.command(Drop)
def drop(world: World, command: Drop) -> None:
    well = hero(world, command.player)[Well]
    if well.piece and world.state(Run).outcome == "running":
        landed = well.landed(well.piece)
        world.state(Run).tally("score", 2 * (landed.y - well.piece.y))
        lock(world, well, landed)


@game.system("gravity")
def fall(world: World) -> None:
    for player in heroes(world) if world.state(Run).outcome == "running" else ():
        well, speeds = player[Well], world.rules(Pace).seconds_a_row
        well.waited += 1
        if well.piece is None:
            if well.waited >= CLEAR_TICKS:
                clear_rows(world, well)
            continue
        if well.sliding and world.tick >= well.slides_at:
            well.move_to(well.piece.moved(well.sliding, 0))
            well.slides_at = world.tick + REPEAT_TICKS
        delay = ticks(speeds[min(level_of(world, well), len(speeds)) - 1])
        if not well.fits(lower := well.piece.moved(0, 1)):
            if well.waited >= LOCK_TICKS:
                lock(world, well, well.piece)
        elif well.waited >= (HURRY_TICKS if well.is_hurried else delay):
            well.piece, well.waited = lower, 0


def lock(world: World, well: Well, piece: Falling) -> None:
    well.blocks |= dict.fromkeys(piece.cells, piece.color)
    well.piece, well.waited = None, 0
    kit.play_sound(world, "clear" if well.full_rows() else "land")
    if not well.full_rows():
        next_piece(world, well)


def clear_rows(world: World, well: Well) -> None:
    full, pace, level = well.full_rows(), world.rules(Pace), level_of(world, well)
    kept = ((x, y, color) for (x, y), color in well.blocks.items() if y not in full)
    well.blocks = {(x, y + sum(row > y for row in full)): color for x, y, color in kept}
    well.lines += len(full)
    if rival := rival_of(world, well):
        rival.rubble += len(full) - 1
    world.state(Run).tally("lines", len(full))
    world.state(Run).tally("score", level * pace.points[min(len(full), len(pace.points)) - 1])
    if level_of(world, well) > level:
        kit.play_sound(world, "level")
    if level_of(world, well) > len(pace.seconds_a_row):
        end(world, "won")
    else:
        next_piece(world, well)


@game.bot
@dataclass
class Stacker:
    """Makes one move at a time, towards the landing that is lowest and covers fewest gaps."""

    player: int = 0

    def play(self, world: World) -> None:
        well = hero(world, self.player)[Well]
        if well.sliding:
            world.send(Hold(self.player, 0))
        elif (piece := well.piece) and world.tick % 6 == 0:
            moves = [(turns, across) for turns in range(4) for across in range(-WIDTH, WIDTH)]
            ends = {move: piece.turned(move[0]).moved(move[1], 0) for move in moves}
            worths = {move: worth(well, one) for move, one in ends.items() if well.fits(one)}
            turns, across = max(worths, key=worths.__getitem__, default=(0, 0))
            last = Hold(self.player, across) if across else Drop(self.player)
            world.send(Rotate(self.player) if turns else last)


def worth(well: Well, piece: Falling) -> float:
    cells = well.landed(piece).cells
    gaps = [(x, y + 1) for x, y in cells if y + 1 < HEIGHT and (x, y + 1) not in cells]
    sides = [(x + step, y) for x, y in cells for step in (-1, 1)]
    touching = sum(cell in well.blocks or cell[0] in (-1, WIDTH) for cell in sides)
    return (
        sum(y for _, y in cells) + 2 * touching - 12 * sum(one not in well.blocks for one in gaps)
    )
