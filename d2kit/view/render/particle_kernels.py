"""Kernels that emit, move and draw particles. Lengths are in tiles; z is height."""

import math
import random

import numpy as np
from numpy.typing import NDArray

from d2kit.jit import inline_kernel, kernel
from d2kit.view.render.light_kernels import Grid, sample
from d2kit.view.render.quads import FLOOR, FULL, STANDING, Quads, Record

Records = NDArray[np.void]


def _record(floats: str, **others: str) -> np.dtype:
    return np.dtype([*((name, "f4") for name in floats.split()), *others.items()], align=True)


STYLE = _record(
    "count life_low life_high speed_low speed_high lift_low lift_high spread gravity drag"
    " scatter height variety stretch tall spin jag",
    first_picture="i4",
    pictures="i4",
    glow="u1",
    additive="u1",
    flat="?",
    stays="?",
    held="?",
)
"""The `particles` table documents these fields. Angles are in radians."""

SOURCE = _record(
    "x y to_x to_y z heading_x heading_y radius amount", first_style="i4", styles="i4", steady="?"
)
"""Gives off `amount` times each style's count, from (x, y) to (to_x, to_y)."""

PARTICLE = _record(
    "x y z speed_x speed_y speed_z reach_x reach_y reach_z age life angle spin scale",
    style="i4",
    picture="i4",
)
"""One with a reach is drawn along it, and that much longer."""

NEARER = 0.2
"""In tile heights: sparks are drawn over the creature that they fly from."""


@inline_kernel
def _between(low: float, high: float) -> float:
    return low + (high - low) * random.random()


@kernel
def emit(sources: Records, styles: Records, pool: Records, count: int) -> int:
    """Add particles after the first `count`, while there is room. Returns the new count."""
    for index in range(len(sources)):
        source = sources[index]
        for number in range(source.first_style, source.first_style + source.styles):
            style = styles[number]
            if style.held and source.steady:
                continue
            born = min(int(style.count * source.amount + random.random()), len(pool) - count)
            for slot in range(count, count + born):
                pool[slot].style = number
                _begin(pool[slot], style, source)
            if style.jag > 0:
                _join_into_bolt(pool, count, born, source, style.jag)
            count += born
    return count


@kernel
def hold(sources: Records, styles: Records, seconds: float, pool: Records) -> int:
    """Write to a pool at rest the particles that go with their sources, and return how many."""
    count = 0
    for index in range(len(sources)):
        source = sources[index]
        for number in range(source.first_style, source.first_style + source.styles):
            style = styles[number]
            if style.held and count < len(pool):
                particle = pool[count]
                particle.x, particle.y = source.x, source.y
                particle.z = 0 if style.flat else source.z + style.height
                # Those that stand in different places are out of step.
                particle.age = (seconds + source.to_x + source.to_y / 2) % style.life_low
                particle.angle = (seconds * style.spin) % math.tau
                particle.life, particle.scale = style.life_low, source.radius if style.flat else 1
                particle.style, particle.picture = number, style.first_picture
                count += 1
    return count


@inline_kernel
def _begin(particle: Record, style: Record, source: Record) -> None:
    along, around = random.random(), random.random() * math.tau
    out = style.scatter * source.radius * math.sqrt(random.random())
    particle.x = source.x + (source.to_x - source.x) * along + out * math.cos(around)
    particle.y = source.y + (source.to_y - source.y) * along + out * math.sin(around)
    particle.z = 0 if style.flat else source.z + style.height
    heading = math.atan2(source.heading_y, source.heading_x)
    heading += (random.random() - 0.5) * style.spread
    speed = _between(style.speed_low, style.speed_high) * source.radius
    particle.speed_x, particle.speed_y = speed * math.cos(heading), speed * math.sin(heading)
    particle.speed_z = _between(style.lift_low, style.lift_high)
    particle.reach_x = particle.reach_y = particle.reach_z = particle.age = 0
    particle.life = _between(style.life_low, style.life_high)
    particle.angle = around if style.spin or style.flat else 0
    particle.spin = _between(-style.spin, style.spin)
    scale = source.radius if style.flat else 1
    particle.scale = (1 + _between(-style.variety, style.variety)) * scale
    particle.picture = style.first_picture + int(random.random() * style.pictures)


@inline_kernel
def _join_into_bolt(pool: Records, first: int, count: int, source: Record, jag: float) -> None:
    """Lay particles end to end in a zigzag from one end of the source to the other."""
    x, y, z = source.x, source.y, 0.0
    for step in range(count):
        share = (step + 1) / count
        stray = jag if share < 1 else 0.0
        next_x = source.x + (source.to_x - source.x) * share + _between(-stray, stray)
        next_y = source.y + (source.to_y - source.y) * share + _between(-stray, stray)
        next_z = _between(-stray, stray)
        particle = pool[first + step]
        particle.x, particle.y = (x + next_x) / 2, (y + next_y) / 2
        particle.z += (z + next_z) / 2
        particle.reach_x, particle.reach_y, particle.reach_z = next_x - x, next_y - y, next_z - z
        particle.life, particle.scale = pool[first].life, 1
        x, y, z = next_x, next_y, next_z


@kernel
def advance(
    pool: Records, count: int, styles: Records, seconds: float, settled: Records
) -> tuple[int, int]:
    """Move the particles. Returns how many are alive, and how many stains are in `settled`."""
    flying = landed = 0
    for slot in range(count):
        particle = pool[slot]
        style = styles[particle.style]
        particle.age += seconds
        if particle.age >= particle.life:
            if style.stays and landed < len(settled):
                settled[landed] = particle
                landed += 1
            continue
        has_landed = particle.z <= 0 and particle.speed_z <= 0 and style.gravity > 0
        kept = 0.0 if has_landed else 1 / (1 + style.drag * seconds)
        particle.speed_x *= kept
        particle.speed_y *= kept
        particle.speed_z = (particle.speed_z - style.gravity * seconds) * kept
        particle.x += particle.speed_x * seconds
        particle.y += particle.speed_y * seconds
        particle.z = max(particle.z + particle.speed_z * seconds, 0)
        particle.angle += particle.spin * (0 if has_landed else seconds)
        pool[flying] = particle
        flying += 1
    return flying, landed


@kernel
def to_quads(
    particles: Records,
    styles: Records,
    ramps: Records,
    pictures: Quads,
    shown: Grid,
    params: Records,
    quads: Quads,
) -> int:
    """Write a quad for each particle in view, dimmed by `shown`, and return how many."""
    view, count = params[0], 0
    for slot in range(len(particles)):
        particle = particles[slot]
        style = styles[particle.style]
        stage = min(particle.age / particle.life, 1) * (ramps.shape[1] - 1)
        early, late = ramps[particle.style, int(stage)], ramps[particle.style, math.ceil(stage)]
        size = (early.size + (late.size - early.size) * (stage - int(stage))) * particle.scale
        x = view.xx * particle.x + view.xy * particle.y + view.x
        floor_y = view.yx * particle.x + view.yy * particle.y + view.y
        y = floor_y - particle.z * view.up

        quads[count] = pictures[particle.picture]
        quad = quads[count]
        _shape(quad, particle, style, view, size)
        half_width = (abs(quad.across_x) + abs(quad.down_x)) / 2
        half_height = (abs(quad.across_y) + abs(quad.down_y)) / 2
        in_columns = view.left - half_width < x < view.right + half_width
        if not (in_columns and view.top - half_height < y < view.bottom + half_height):
            continue
        quad.x = x - (quad.across_x + quad.down_x) / 2
        quad.y = y - (quad.across_y + quad.down_y) / 2
        quad.left_x = quad.right_x = x
        quad.left_y = quad.right_y = floor_y
        quad.depth = floor_y + NEARER * view.tile_height
        visibility = sample(shown, np.float64(particle.x), np.float64(particle.y))
        opacity = int((early.tint >> 24) * visibility)
        quad.tint = early.tint & 0xFFFFFF | opacity << 24
        quad.glow, quad.additive = style.glow, style.additive
        quad.tier = FLOOR if style.flat else STANDING
        if style.flat:  # blood lies under everything, and a ring of light over everything
            quad.depth = view.bottom + view.up if style.glow == FULL else view.top - view.up
        count += opacity > 0
    return count


@inline_kernel
def _shape(quad: Record, particle: Record, style: Record, view: Record, size: float) -> None:
    """Set a quad's two edges: lying on the floor, along its flight, or facing the viewer."""
    cosine, sine = size * math.cos(particle.angle), size * math.sin(particle.angle)
    if style.flat:
        quad.across_x = view.xx * cosine + view.xy * sine
        quad.across_y = view.yx * cosine + view.yy * sine
        quad.down_x = view.xy * cosine - view.xx * sine
        quad.down_y = view.yy * cosine - view.yx * sine
        return
    reach_x = particle.reach_x + particle.speed_x * style.stretch
    reach_y = particle.reach_y + particle.speed_y * style.stretch
    reach_z = particle.reach_z + particle.speed_z * style.stretch
    along_x = view.xx * reach_x + view.xy * reach_y
    along_y = view.yx * reach_x + view.yy * reach_y - reach_z * view.up
    length = math.hypot(along_x, along_y)
    if length > 0:
        width = size * view.across / length
        lengthened = 1 if style.jag > 0 else 1 + width
        quad.across_x, quad.across_y = along_x * lengthened, along_y * lengthened
        quad.down_x, quad.down_y = -along_y * width, along_x * width
    else:
        quad.across_x, quad.across_y = cosine * view.across, sine * view.across * style.tall
        quad.down_x, quad.down_y = -sine * view.across, cosine * view.across * style.tall
