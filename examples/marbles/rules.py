"""A chain of marbles rolls along a path that is drawn in Tiled. Pop it before it gets home."""

from dataclasses import dataclass
from itertools import pairwise, takewhile

import d2kit as kit
from d2kit import TICK, Context, Entity, Point, Position, Run, Sprite, World, setting

game = kit.Plugin("marbles")

LIVES, EASING = 4, 0.85
"""Each failure multiplies that level's speed and length by `EASING`."""
SHOT_SPEED, SNAP_SPEED, PARTING_SPEED, OPENING_SPEED = 28, 11, 12, 9
"""In tiles a second. A marble is one tile wide."""
TOUCHING, OPENING_TICKS, SHOT_TICKS = 0.001, 200, 100


@game.table("levels")
@dataclass(frozen=True)
class Level:
    area: kit.AreaName = setting("Where it is played.")
    marbles: kit.Count = setting("The length of its chain.")
    speed: kit.Amount = setting("Tiles a second.")
    colors: tuple[kit.Color, ...] = setting("The colours of its marbles.")


@game.table("power-ups")
@dataclass(frozen=True)
class PowerUp:
    name: kit.Name = setting("Its stance in the marble's sprite.")
    weight: kit.Amount = setting("How often a new marble has it.")
    if_: kit.Condition | None = setting("What must hold for that.", None)
    effects: kit.Effects = setting("What happens when its marble pops.", ())


@game.component
class Course(kit.Component):
    path: tuple[Point, ...] = setting("Where the chain rolls.", ())
    laid: tuple[Point, ...] = ()
    began: int = 0
    to_come: int = 0
    ease: float = 1.0
    combo: int = 0
    push: float = 1.0
    push_until: int = 0


@game.component
class Shooter(kit.Component):
    colors: tuple[int, ...] = ()


@game.component
class Gadget(kit.Component):
    radius: kit.Tiles = setting("How near a shot must come.")
    pull: float = setting("How hard it attracts the shot.", 0.0)
    bounces: bool = setting("Whether the shot bounces off.", False)
    paints: bool = setting("Whether the shot takes the tint of its sprite.", False)


@game.component
class Marble(kit.Component):
    along: float = 0.0


@game.component
class Shot(kit.Component):
    until: int = 0


class Aim(kit.Command):
    at: Point
    fire: bool = False
    swap: bool = False


def course_of(world: World) -> Course:
    return world.having(Course)[0][Course]


def chain_of(world: World) -> list[Entity]:
    """The marbles, from the rearmost to the leader."""
    return sorted(world.having(Marble), key=lambda one: one[Marble].along)


def level_of(world: World) -> Level:
    return world.table(Level)[kit.current_level(world).area.name]


@game.on(kit.AreaEntered)
def begin_level(world: World, event: kit.AreaEntered | None = None) -> None:
    course = course_of(world)
    for ball in world.having(Marble) + world.having(Shot):
        ball.despawn()
    course.began, course.push_until = world.tick, 0
    course.to_come = round(level_of(world).marbles * course.ease)


@game.system("course", needs=Course)
def run_course(world: World) -> None:
    course, run = course_of(world), world.state(Run)
    path = kit.polyline(course.path)
    if course.laid != course.path:  # It is new, or was edited in Tiled.
        course.laid = course.path
        for groove in course.entity.children:
            groove.despawn()
        for step in range(int(2 * path.length)):
            world.spawn("groove", path.point_at(step / 2), parent=course.entity)
        world.spawn("pit", course.path[-1], parent=course.entity)
    if run.outcome != "running":
        return
    add_marble(world, course, chain_of(world))
    roll(world, course, chain_of(world))
    for marble in (chain := chain_of(world)):
        kit.glide(marble, path.point_at(marble[Marble].along))
    if chain and chain[-1][Marble].along >= path.length:
        course.ease *= EASING
        run.tally("failures")
        kit.play_sound(world, "fail")
        if run.tallies["failures"] >= LIVES:
            return kit.end(world, "lost")
        world.emit(kit.Notice("The chain got home. This time it will be slower."))
        begin_level(world)
    elif not chain and not course.to_come:
        areas = list(world.table(Level).rows)
        later = areas[areas.index(level_of(world).area) + 1 :]
        run.tally("score", round(1000 * course.ease))
        if not later:
            return kit.end(world, "won")
        kit.travel(world, later[0])


def add_marble(world: World, course: Course, chain: list[Entity]) -> None:
    rear, random = chain[0][Marble].along if chain else 1, world.random("chain")
    if course.to_come and rear >= 1:
        course.to_come -= 1
        is_twin = chain and random.chance(0.25)
        color = chain[0][Sprite].tint if is_twin else random.pick(level_of(world).colors)
        power = kit.choose(Context.of(world, course.entity), world.table(PowerUp), "power-ups")
        looks = {"tint": color, "idle": power.name if power else "plain"}
        world.spawn("ball", course.path[0], extra={Sprite: looks}).add(Marble, along=(rear - 1) % 1)


def roll(world: World, course: Course, chain: list[Entity]) -> None:
    """The rearmost is pushed, and pushes those that it touches. Like colours snap together."""
    is_opening = world.tick < course.began + OPENING_TICKS
    speed = OPENING_SPEED if is_opening else level_of(world).speed * course.ease
    speed *= course.push if world.tick < course.push_until else 1
    marbles = [one[Marble] for one in chain]
    gaps = [ahead.along - behind.along - 1 for behind, ahead in pairwise(marbles)]
    step, snapped = speed * TICK, None
    for nth, (marble, gap) in enumerate(zip(marbles, [0, *gaps], strict=False)):
        if gap < TOUCHING:  # It goes with the one behind, and makes room for a newcomer.
            step += min(-gap, PARTING_SPEED * TICK)
        elif chain[nth][Sprite].tint == chain[nth - 1][Sprite].tint:
            step = max(-SNAP_SPEED * TICK, step - gap)
            snapped = chain[nth] if step > -SNAP_SPEED * TICK else snapped
        else:
            step = max(step - gap, 0)
        marble.along += step
    if snapped:
        pop_match(world, snapped, course.combo + 1)


def pop_match(world: World, marble: Entity, combo: int) -> None:
    """Pop the marbles of one colour that touch this one, if there are three."""
    chain, matched = chain_of(world), [marble]
    nth = chain.index(marble)
    for side in (chain[nth:], chain[nth::-1]):
        matched += [last for _, last in takewhile(is_match, pairwise(side))]
    if len(matched) >= 3:
        pop(world, matched, combo)


def is_match(pair: tuple[Entity, Entity]) -> bool:
    first, second = pair
    is_near = abs(first[Marble].along - second[Marble].along) < 1.5
    return is_near and first[Sprite].tint == second[Sprite].tint


def pop(world: World, marbles: list[Entity], combo: int) -> None:
    at, points = marbles[0].position, 10 * len(marbles) * combo
    powers = [(one.position, world.table(PowerUp).get(one[Sprite].idle)) for one in marbles]
    for marble in marbles:
        kit.show_particles(world, "pop", marble.position)
        marble.despawn()
    course_of(world).combo = combo
    world.state(Run).tally("score", points)
    kit.show_text(world, f"+{points}" + f" x{combo}" * (combo > 1), at, large=combo > 1)
    kit.play_sound(world, "pop")
    for point, power in powers:
        Context(world, None, None, point, point).run(power.effects if power else ())


@game.command(Aim)
def aim(world: World, command: Aim) -> None:
    for gun in world.having(Shooter):
        gun[Position].face(facing := gun.position.direction_to(command.at))
        shooter = gun[Shooter]
        shooter.colors = shooter.colors[:: -1 if command.swap else 1]
        if command.fire and shooter.colors:
            color, shooter.colors = shooter.colors[0], shooter.colors[1:]
            parts = {Shot: {"until": world.tick + SHOT_TICKS}, Sprite: {"tint": color}}
            world.spawn("ball", gun.position.moved(facing, 1), extra=parts)[Position].face(facing)
            kit.play_sound(world, "shoot")


@game.system("shots", before="course")
def fly_shots(world: World) -> None:
    colors = sorted({one[Sprite].tint for one in world.having(Marble)})
    for gun in world.having(Shooter) if colors else ():  # It holds only colours that are in play.
        held = [color for color in gun[Shooter].colors if color in colors]
        drawn = [world.random("gun").pick(colors) for _ in range(2 - len(held))]
        gun[Shooter].colors = (*held, *drawn)
    for shot in world.having(Shot):
        at, velocity = shot.position, Point(0, 0).moved(shot[Position].facing, SHOT_SPEED)
        for thing in world.having(Gadget):
            gadget, inward = thing[Gadget], at.direction_to(thing.position)
            if at.distance_to(thing.position) < gadget.radius:
                bounce = -2 * max(velocity.dot(inward), 0) * gadget.bounces
                velocity = velocity.moved(inward, gadget.pull * TICK + bounce)
                shot[Sprite].tint = thing[Sprite].tint if gadget.paints else shot[Sprite].tint
        shot[Position].face(Point(0, 0).direction_to(velocity))
        kit.glide(shot, at.moved(velocity, TICK))
        if struck := world.nearest(shot.position, Marble, within=0.9):
            place, path = struck[Marble].along, kit.polyline(course_of(world).path)
            is_ahead = struck.position.direction_to(at).dot(path.direction_at(place)) > 0
            shot.remove(Shot)
            shot.add(Marble, along=place - 0.5 + is_ahead)
            kit.play_sound(world, "click")
            pop_match(world, shot, 1)
        elif world.tick >= shot[Shot].until:
            shot.despawn()


@game.effect("push")
def push(context: Context, factor: float, seconds: kit.Seconds = 5) -> None:
    """Multiply the chain's speed for a while. Below 0, it rolls back."""
    course = course_of(context.world)
    course.push, course.push_until = factor, context.world.tick + kit.ticks(seconds)


@game.effect("blast")
def blast(context: Context, radius: kit.Tiles) -> None:
    """Pop every marble near the point."""
    if near := context.world.within(context.point, radius, Marble):
        pop(context.world, near, course_of(context.world).combo)


@game.condition("danger")
def is_in_danger(context: Context, share: kit.Chance) -> bool:
    """The chain has come this share of the way."""
    limit = share * kit.polyline(course_of(context.world).path).length
    return any(one[Marble].along > limit for one in context.world.having(Marble))


@game.bot
@dataclass
class Marksman:
    """Shoots at the nearest pair of its colour, or else at the nearest one."""

    player: int = 0

    def play(self, world: World) -> None:
        for gun in world.having(Shooter) if world.tick % 40 == 0 else ():
            alike = [one for one in chain_of(world) if one[Sprite].tint in gun[Shooter].colors[:1]]
            pairs = [pair[1] for pair in pairwise(alike) if is_match(pair)]
            targets = [one.position for one in pairs or alike]
            if targets:
                world.send(Aim(self.player, min(targets, key=gun.position.distance_to), True))
