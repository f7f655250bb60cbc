"""Cups and a ball. A level's shuffle is effects, each of which adds a move to the show."""

from dataclasses import dataclass, field
from typing import Annotated, Literal, NamedTuple

import d2kit as kit
from d2kit import Context, Entity, Point, Run, Sprite, World, setting

game = kit.Plugin("cups")

MIDDLE, SPACING, ARC, LIFT = Point(10, 6.5), 3.2, 1.3, 1.9
"""In tiles: where the cups stand, how far apart, how wide they swing and how high they rise."""
LevelName = Annotated[str, kit.Ref("levels")]


@game.table("levels", form="deflevel")
@dataclass(frozen=True)
class Level:
    name: kit.Name = setting("Its key, which its stall on the overworld names.")
    label: kit.Text = setting("Its name on screen.")
    shuffle: kit.Effects = setting("The moves of each round.")
    cups: Annotated[int, kit.Range(2, 6)] = setting("How many there are.", 3)
    rounds: Annotated[int, kit.Range(1, 9)] = setting("How many must be won running.", 3)
    after: tuple[LevelName, ...] = setting("The levels to win first.", ())
    on_won: kit.Effects = setting("What happens when it is won.", ())


@game.component
class Stall(kit.Component):
    level: LevelName = setting("The level that is played there.", "")


@game.component
class Cup(kit.Component):
    place: int = 0


class Move(NamedTuple):
    """Cups slide or rise, or the ball rolls. `paths` has the places that they go from and to."""

    kind: Literal["slide", "feint", "lift", "pass"]
    seconds: float
    paths: tuple[tuple[int, int], ...] = ()


@game.state
@dataclass
class Show:
    won: list[str] = field(default_factory=list)
    level: str = ""
    streak: int = 0
    moves: list[Move] = field(default_factory=list)
    age: int = 0
    """The ticks for which the first move has run."""
    ball: Entity | None = None
    ball_at: int = 0
    guess: int | None = None


class Visit(kit.Command):
    level: str


class Guess(kit.Command):
    place: int


def is_open(world: World, name: str) -> bool:
    level = world.table(Level).get(name)
    return level is not None and set(level.after) <= set(world.state(Show).won)


def can_guess(world: World) -> bool:
    show = world.state(Show)
    return bool(world.having(Cup)) and not show.moves and show.guess is None


def spot(world: World, place: float) -> Point:
    return MIDDLE.moved(Point(SPACING, 0), place - (len(world.having(Cup)) - 1) / 2)


@game.system("stalls", needs=Stall)
def show_progress(world: World) -> None:
    for stall in world.having(Stall):
        name = stall[Stall].level
        look = "open" if is_open(world, name) else "shut"
        kit.set_idle(world, stall, "won" if name in world.state(Show).won else look)


@game.command(Visit)
def visit(world: World, command: Visit) -> None:
    if not is_open(world, command.level):
        kit.refuse(world, kit.hero(world, command.player), "The road there is not open yet.")
    elif world.having(Stall):
        world.state(Show).level, world.state(Show).streak = command.level, 0
        kit.travel(world, "table")


@game.on(kit.AreaEntered)
def set_table(world: World, event: kit.AreaEntered) -> None:
    show = world.state(Show)
    if event.area == "table":
        level = world.table(Level).get(show.level) or next(iter(world.table(Level)))
        show.level, show.ball = level.name, world.spawn("ball", MIDDLE)
        cups = [world.spawn("cup", MIDDLE, extra={Cup: {"place": n}}) for n in range(level.cups)]
        for cup in cups:
            cup.position = spot(world, cup[Cup].place)
        show.ball_at = world.random("shuffle").whole(0, level.cups - 1)
        begin_round(world, show, level)


def begin_round(world: World, show: Show, level: Level) -> None:
    show.moves, show.guess = [Move("lift", 1.5, ((show.ball_at, show.ball_at),))], None
    Context.of(world, kit.hero(world)).run(level.shuffle)


@game.system("show", needs=Cup)
def run_show(world: World) -> None:
    show = world.state(Show)
    if show.moves:
        show.age += 1
        move = show.moves[0]
        animate(world, show, move, min(show.age * kit.TICK / max(move.seconds, kit.TICK), 1))
    elif show.guess is not None and world.state(Run).outcome == "running":
        end_round(world, show)


def animate(world: World, show: Show, move: Move, time: float) -> None:
    goals, bulge = dict(move.paths), 4 * time * (1 - time)
    progress = bulge / 2.2 if move.kind == "feint" else time * time * (3 - 2 * time)
    if show.age == 1 and move.kind != "lift":
        kit.play_sound(world, "slide")
    for cup in world.having(Cup):
        start = cup[Cup].place
        end = goals.get(start, start) if move.kind in ("slide", "feint") else start
        side = Point(0, ARC * ((end > start) - (end < start)))
        kit.glide(cup, spot(world, start + (end - start) * progress).moved(side, bulge))
        cup[Sprite].height = LIFT * min(2 * bulge, 1) * (move.kind == "lift" and start in goals)
        if time == 1 and move.kind == "slide":
            cup[Cup].place = end
    end = goals.get(show.ball_at, show.ball_at)
    if move.kind == "pass":  # Its path is a step, which turns back at either end of the row.
        step = move.paths[0][1]
        end = show.ball_at + (step if 0 <= show.ball_at + step < len(world.having(Cup)) else -step)
    show.ball.position = spot(world, show.ball_at + (end - show.ball_at) * progress)
    show.ball[Sprite].opacity = float(move.kind in ("lift", "pass"))
    if time == 1:
        show.ball_at = show.ball_at if move.kind == "feint" else end
        show.moves, show.age = show.moves[1:], 0


@game.command(Guess)
def guess(world: World, command: Guess) -> None:
    show = world.state(Show)
    if can_guess(world) and 0 <= command.place < len(world.having(Cup)):
        show.guess, is_right = command.place, command.place == show.ball_at
        lifted = dict.fromkeys([command.place, show.ball_at])
        show.moves = [Move("lift", 1.1, ((place, place),)) for place in lifted]
        show.streak += is_right
        world.state(Run).tally("misses", not is_right)
        kit.play_sound(world, "right" if is_right else "wrong")
        kit.show_particles(world, "confetti" * is_right, spot(world, command.place))


def end_round(world: World, show: Show) -> None:
    level = world.table(Level).get(show.level)
    is_right = level is not None and show.guess == show.ball_at
    if is_right and show.streak < level.rounds:
        return begin_round(world, show, level)
    for thing in (show.ball, *world.having(Cup)):
        thing.despawn()
    show.ball, show.guess = None, None
    kit.travel(world, "overworld")
    if is_right and level.name not in show.won:
        show.won.append(level.name)
        Context.of(world, kit.hero(world)).run(level.on_won)


def add_move(context: Context, kind: str, seconds: float, paths: dict[int, int]) -> None:
    context.world.state(Show).moves.append(Move(kind, seconds, tuple(paths.items())))


def random_pairs(world: World, pairs: int) -> dict[int, int]:
    places = sorted(range(len(world.having(Cup))), key=lambda _: world.random("shuffle").fraction())
    chosen = list(zip(places[::2], places[1::2], strict=False))[:pairs]
    return dict(chosen) | {second: first for first, second in chosen}


@game.effect("swap")
def swap(context: Context, seconds: kit.Seconds = 0.5, pairs: kit.Count = 1) -> None:
    """So many pairs of cups change places at once."""
    add_move(context, "slide", seconds, random_pairs(context.world, pairs))


@game.effect("feint")
def feint(context: Context, seconds: kit.Seconds = 0.5) -> None:
    """Two cups set off to change places, and turn back."""
    add_move(context, "feint", seconds, random_pairs(context.world, 1))


@game.effect("rotate")
def rotate(context: Context, seconds: kit.Seconds = 0.5, by: int = 1) -> None:
    """Every cup moves so many places to the right, or from the end round to the start."""
    count = len(context.world.having(Cup))
    add_move(context, "slide", seconds, {place: (place + by) % count for place in range(count)})


@game.effect("mirror")
def mirror(context: Context, seconds: kit.Seconds = 0.5) -> None:
    """The row of cups turns end for end."""
    count = len(context.world.having(Cup))
    add_move(context, "slide", seconds, {place: count - 1 - place for place in range(count)})


@game.effect("pass-ball")
def pass_ball(context: Context, seconds: kit.Seconds = 0.5) -> None:
    """The ball rolls, in plain sight, to a neighbouring cup."""
    add_move(context, "pass", seconds, {0: context.world.random("shuffle").pick((-1, 1))})


@game.bot
@dataclass
class Watcher:
    """Never loses sight of the ball."""

    player: int = 0

    def play(self, world: World) -> None:
        show, stalls = world.state(Show), [one[Stall].level for one in world.having(Stall)]
        to_win = [name for name in stalls if is_open(world, name) and name not in show.won]
        if world.tick % 60 == 59 and (can_guess(world) or to_win):
            world.send(
                Visit(self.player, to_win[0]) if to_win else Guess(self.player, show.ball_at)
            )
