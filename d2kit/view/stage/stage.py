"""A world on screen, as one player sees it."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import chain

import arcade

from d2kit.core import Configured, Entity, Point, Position
from d2kit.data.terrain import CELLS_PER_TILE
from d2kit.data.translation import translate
from d2kit.data.values import WHITE, channels
from d2kit.engine.api import Reloaded, World, hero
from d2kit.engine.settings import Settings
from d2kit.engine.world import Rewound
from d2kit.errors import ContentError
from d2kit.formats.projection import Projection
from d2kit.spatial.areas.edits import AreaRedrawn
from d2kit.spatial.areas.exploration import explored
from d2kit.spatial.bodies import Body, Movement
from d2kit.spatial.camera import CameraMode, CameraRules
from d2kit.spatial.maps.level import current_level
from d2kit.spatial.maps.stand_ins import StandIn
from d2kit.spatial.particles import BeamShown, Flashed, ParticlesShown, Shaken, TextShown
from d2kit.view.palette import Palette
from d2kit.view.plugins import EventHooks, view_plugins
from d2kit.view.render.camera import Camera
from d2kit.view.render.lighting import Lighting
from d2kit.view.render.quads import NOBODY, Quads, packed
from d2kit.view.render.renderer import Frame, Renderer
from d2kit.view.render.view_params import ViewParams, pixels_up, view_params
from d2kit.view.stage.area_assets import AreaAssets
from d2kit.view.stage.entity_sprites import EntitySprites, outline
from d2kit.view.stage.floating_text import CLIMB, FloatingText
from d2kit.view.stage.fog import Fog
from d2kit.view.stage.lights import cast_shadows
from d2kit.view.stage.markers import Figure, Markers, SeeThrough
from d2kit.view.stage.particles import ParticleEffects
from d2kit.view.stage.sky import Sky
from d2kit.view.stage.spotlight import Spotlight
from d2kit.view.stage.stand_ins import StandInTiles
from d2kit.view.stage.viewpoint import Viewpoint, Viewport
from d2kit.view.widgets.canvas import ROOMY_SCALE

LONGEST_STEP = 0.1
"""After a stall, effects go on from where they were."""
WARMING_STEPS = 20
NEAR = 4
"""In tile heights beyond the view."""
MOST_EVENTS = 1024
PICK_TOLERANCE = 12
"""In window points."""
OUTLINE_COLOR = 0xAA8840
FAINTEST_GLOW = 0.5
"""Particles that add light are never dimmed below this, since they show where harm is."""


class Stage:
    """Draws a world, and never changes it. Screen points are Arcade's window coordinates."""

    def __init__(
        self,
        window: arcade.Window,
        world: World,
        player: int = 0,
        viewport: Viewport | None = None,
        mode: CameraMode | None = None,
    ) -> None:
        self.window, self.world, self.player = window, world, player
        self.viewport = viewport
        """The left, bottom, width and height of where it draws, if not the whole window."""
        self.followed: list[Entity] = []
        """The heroes that the camera keeps in view, if there are more than its player's."""
        self.outlined: dict[int, Entity | None] = {}
        self._ringed: dict[int, Entity | None] = {}
        """Both by player."""
        self.shake = 1.0
        """Multiplies every shake of the screen and, up to 1, every flash of lightning."""
        self.flashing = 1.0
        """Multiplies every flash and flicker."""
        self.palette = Palette()
        self.top_margin = 0.0
        """The window points at the top that the interface covers. Floating text stays below."""
        self.passes: list[Callable[[Stage], None]] = []
        """Each is called when the world has been drawn, to draw over it."""
        self.seconds = 0.0
        self.alpha = 1.0
        """How far into the tick the last frame was drawn."""

        self.renderer = Renderer(window.ctx)
        self.viewpoint = Viewpoint(window, world.config.art_tile_width)
        self.effects = ParticleEffects(world, self.renderer.atlas)
        self._assets = AreaAssets(world, self.renderer, self.effects.lights)
        self.figures = EntitySprites(world, self._assets.sprite_cache, self.hero)
        self.numbers = FloatingText(self.renderer.atlas, world.content)
        self.markers = Markers(self.effects.shapes)
        self._spotlight = Spotlight(self.effects.shapes)
        self._see_through = SeeThrough(self.renderer)
        self._sky, self._tiles = Sky(world), StandInTiles(world, self.renderer)
        self._mode = mode
        self._surveyed_at: int | None = None
        """The tick for which hidden entities, and those that stand for tiles, were looked for."""
        self._followed_at: int | None = None
        """The tick of the last frame, if there has been no update since."""
        self._pending: deque[Callable[[], None]] = deque(maxlen=MOST_EVENTS)
        self._hooks = EventHooks(
            world, "stage-event", _show, lambda f, one: self._pending.append(partial(f, self, one))
        )
        self._reloads = world.reader(Reloaded, AreaRedrawn, Rewound)
        self._changes = world.subscribe(Configured, self._note_change)
        self._read_camera_rules()
        self._enter_area()

    @property
    def hero(self) -> Entity:
        return hero(self.world, self.player)

    @property
    def hovered(self) -> Entity | None:
        """What its player points at, which gets an outline."""
        return self.outlined.get(self.player)

    @hovered.setter
    def hovered(self, entity: Entity | None) -> None:
        self.outlined[self.player] = entity

    @property
    def target(self) -> Entity | None:
        """What its player aims at, which gets a ring at its feet."""
        return self._ringed.get(self.player)

    @target.setter
    def target(self, entity: Entity | None) -> None:
        self._ringed[self.player] = entity

    @property
    def camera(self) -> Camera:
        return self.viewpoint.camera

    @property
    def projection(self) -> Projection:
        return current_level(self.world).map.projection

    @property
    def errors(self) -> list[ContentError]:
        """Pictures that cannot be read just now. Each keeps its last good version, if any."""
        return self._assets.errors

    def follow_settings(self, settings: Settings, palette: Palette) -> None:
        self.shake, self.palette = settings.screen_shake, palette
        self.flashing = self.figures.flashing = self.effects.lights.flashing = settings.flashing
        self.numbers.enlargement = max(settings.interface_scale / ROOMY_SCALE, 1)

    def update(self, seconds: float) -> None:
        """Show what has happened in the world, and move effects on. Leave it out to pause them."""
        if self._follow_area() or self._followed_at != self.world.tick or self._pending:
            self._follow_figures(self.alpha)
        self._followed_at = None
        while self._pending:
            self._pending.popleft()()
        self._advance(float(min(seconds, LONGEST_STEP)))

    def draw(self, alpha: float = 1.0) -> None:
        """Fill the viewport, with everything `alpha` of the way from the last tick to this one."""
        frame = self.prepare(alpha)
        with self.viewpoint.letterboxed():
            self.renderer.draw(frame)
        for draw_pass in self.passes:
            draw_pass(self)

    def prepare(self, alpha: float = 1.0) -> Frame:
        """The first half of `draw`: finding and sorting what is in view."""
        self._follow_area()
        self._follow_figures(alpha)
        self._followed_at = self.world.tick
        grade = self._sky.grade(self._assets.mood, min(self.shake, self.flashing))
        lights = self.effects.lights.rows(alpha, self.effects.hidden)
        clear = current_level(self.world).clear
        lighting = Lighting(grade, lights, clear, CELLS_PER_TILE, self._fog.shown)
        cutout = self._see_through.cutout(self._first_figure())
        moving = self._moving_quads(lighting)
        frame = self.renderer.prepare(self.camera, self.seconds, moving, lighting, cutout)
        weather = self._sky.layers()
        return frame._replace(weather=weather, focus=self.viewpoint.focus) if weather else frame

    def pick(
        self, x: float, y: float, where: Callable[[Entity], bool] | None = None
    ) -> Entity | None:
        """The front-most creature, or clickable or pickable thing, at or near a screen point."""
        point, tolerance = self.camera.to_map(x, y), PICK_TOLERANCE / self.camera.zoom
        wanted = self.figures.pickable() & self.camera.view.contains(*point)
        wanted[self.hero.slot] = False
        while (slot := self.renderer.owner_at(point, tolerance, wanted)) != NOBODY:
            entity = self.figures.entity_in(slot)
            if entity is not None and (where is None or where(entity)):
                return entity
            wanted[slot] = False
        return None

    def to_world(self, x: float, y: float) -> Point:
        """Return the world point of the ground, raised or not, that is seen at a screen point."""
        return Point(*self.renderer.heights.ground_at(*self.camera.to_map(x, y)))

    def to_screen(self, point: tuple[float, float], height: float = 0.0) -> tuple[float, float]:
        """Return the screen point of a world point that is `height` tiles above the ground."""
        x, y = self.renderer.heights.to_pixels(point)
        return self.camera.to_window(x, y - height * pixels_up(self.projection))

    def position_of(self, entity: Entity) -> Point:
        """Return where an entity is drawn, between two ticks."""
        at, alpha = entity[Position], self.alpha
        return Point(at.last_x + (at.x - at.last_x) * alpha, at.last_y + (at.y - at.last_y) * alpha)

    def height_of(self, entity: Entity) -> float:
        """Return how tall an entity's picture stands, in tiles: where a label over it goes."""
        return self.figures.pixel_height(entity) / pixels_up(self.projection)

    def is_near(self, point: Point) -> bool:
        """Whether a point is in view, or nearly."""
        return self._near.contains(*self.renderer.heights.to_pixels(point))

    def show_text(
        self,
        text: str,
        at: Point,
        color: int = WHITE,
        over: Entity | None = None,
        large: bool = False,
        merges: bool = False,
    ) -> None:
        """Float text up from a point, or from the head of an entity there.

        A number that `merges` is added to one of its colour that has just appeared nearby.
        """
        camera, scale = self.camera, self.viewpoint.text_scale
        x, y = self.renderer.heights.to_pixels(at)
        highest = camera.view.top + self.top_margin / camera.zoom + CLIMB * scale
        lift = (self.figures.pixel_height(over) or pixels_up(self.projection)) if over else 0
        start = min(max(y - lift, highest), y) if over else max(y, highest)
        color = packed(*channels(self.palette.shown(color)))
        self.numbers.show(text, (x, start), color, large=large, merges=merges)

    def prefetch(self) -> None:
        """Load the sprites that the area may now need."""
        self._assets.prefetch()

    def mark(self, point: tuple[float, float]) -> None:
        """Show briefly where the hero has been sent."""
        self.markers.mark(Point(*point), self.seconds)

    def zoom_by(self, factor: float) -> None:
        self.viewpoint.zoom_by(factor)

    def close(self) -> None:
        for subscription in (self._hooks, self._reloads, self._changes):
            subscription.close()
        self.renderer.close()

    def _note_change(self, event: Configured) -> None:
        self._surveyed_at = None
        self.figures.forget(event.entity)
        self.effects.forget_trails()

    def _read_camera_rules(self) -> None:
        rules = self.world.rules(CameraRules)
        self.viewpoint.rules = replace(rules, mode=self._mode or rules.mode)
        self._assets.wants_surround = self.viewpoint.rules.mode == "follow"

    def _follow_area(self) -> bool:
        """Return whether there has been a reload."""
        if reloads := self._reloads.read():
            self._read_camera_rules()
            self._surveyed_at = None
            saved = (event.changed for event in reloads if isinstance(event, Reloaded))
            self._assets.reload([path for paths in saved for path in paths])
            self.figures.forget_all()
            self.effects.restyle()
            self.numbers.restyle(self.world.content)
            if any(isinstance(event, Rewound) for event in reloads):
                self._forget_effects()
            self._fog = Fog(explored(self.world, self.hero), self._assets.mood.unexplored)
        if current_level(self.world).key != self._assets.area:
            self._enter_area()
        self._assets.follow_tiles()
        return bool(reloads)

    def _follow_figures(self, alpha: float) -> None:
        if self.figures.update() or self._surveyed_at != self.world.tick:
            self._surveyed_at, self.effects.hidden = self.world.tick, self.figures.hidden_slots()
            self._tiles.update()
        self._aim(alpha)

    def _aim(self, alpha: float) -> None:
        self.alpha, self.viewpoint.viewport = alpha, self.viewport
        shown = [one for one in self.followed or [self.hero] if one.has(Position)]
        points = list(map(self.position_of, shown))
        self.viewpoint.frame(points, self.projection, self.renderer.heights)
        self._heroes = dict(zip(shown, map(self._figure, shown, points), strict=True))
        self.numbers.heroes = [figure.body for figure in self._heroes.values()]
        self.viewpoint.aim(self.projection, self.seconds, self.shake)
        self.numbers.scale = self.viewpoint.text_scale
        self._near = self.camera.view.grown(NEAR * self.projection.tile_height)

    def _enter_area(self) -> None:
        self._assets.enter()
        self._surveyed_at = None
        self.figures.forget_all()
        self.figures.update()
        self._fog = Fog(explored(self.world, self.hero), self._assets.mood.unexplored)
        self._forget_effects()
        self._sky.settle(self._assets.mood)
        self._aim(1.0)
        for _ in range(WARMING_STEPS):  # fires are burning before anyone comes
            self._advance(LONGEST_STEP)

    def _forget_effects(self) -> None:
        self._pending.clear()
        self.effects.clear()
        self.numbers.clear()
        self.markers.clear()

    def _advance(self, seconds: float) -> None:
        self.seconds += seconds
        projection, view = self.projection, self.camera.view
        self.viewpoint.advance(seconds)
        self.numbers.advance(seconds)
        self._sky.advance(self._assets.mood, seconds)
        self.renderer.open_roofs(self.viewpoint.framed, seconds)
        self._see_through.advance(self._first_figure(), view, seconds)
        self._fog.update(explored(self.world, self.hero), projection, view, seconds)
        self.effects.fill_air(self._sky.air, projection, self._near, seconds)
        stains = self.effects.advance(seconds, self._params(), self._fog.shown)
        self.renderer.ground.stain(self.renderer.heights.lift(stains))

    def _moving_quads(self, lighting: Lighting) -> list[Quads]:
        world, params, shown = self.world, self._params(), self._fog.shown
        sprites, heights = self.figures.quads(params, shown), self.renderer.heights
        shadows = cast_shadows(sprites, world.columns(Movement), lighting, params)
        particles = [heights.lift(one, flies=True) for one in self.effects.quads(params, shown)]
        for one in particles if self.flashing < 1 else ():
            _dim_glows(one, FAINTEST_GLOW + (1 - FAINTEST_GLOW) * self.flashing)
        if heights.highest:
            heights.lift(sprites, flies=self.figures.airborne()[sprites["owner"]])
        buried = self._spotlight.quads(self._heroes, sprites, particles, self.seconds)
        parts = [sprites, heights.lift(shadows), *particles, *buried, self.numbers.quads()]
        for hovered in {one for one in self.outlined.values() if one and one.has(Position)}:
            colors = view_plugins(world.content).call_hooks("outline-color", hovered)
            color = next((one for one in reversed(colors) if one is not None), OUTLINE_COLOR)
            width = 1 if self.viewpoint.rules.pixel_art else 2
            color = packed(*channels(self.palette.shown(color)), 0)
            parts.insert(0, outline(sprites, hovered, color, width))
            if hovered.has(StandIn):
                parts.append(self._tiles.outline(hovered, self.camera.view, color, width))
        marks = list(chain(*view_plugins(world.content).call_hooks("floor-quads", self)))
        targets = (one for one in self._ringed.values() if one and one.has(Position))
        rings = [(self.position_of(one), one[Body].radius) for one in targets if one.has(Body)]
        marks += self.markers.quads(self.projection, rings, self.seconds, self.palette)
        return [*parts, *map(heights.lift, marks)]

    def _figure(self, entity: Entity, point: Point) -> Figure:
        feet, depth = self.renderer.heights.to_pixels(point), self.projection.to_pixels(*point)[1]
        return Figure(*feet, depth, self.figures.pixel_height(entity))

    def _first_figure(self) -> Figure:
        return next(iter(self._heroes.values()), Figure(0, 0, 0, 0))

    def _params(self) -> ViewParams:
        params = view_params(self.projection, self.camera, self.alpha, self.seconds)
        if highest := self.renderer.heights.highest:
            params["bottom"] += highest  # What is below the view may be lifted into it.
        return params


def _dim_glows(quads: Quads, brightness: float) -> None:
    tints = quads["tint"][glows := quads["additive"] > 0]
    quads["tint"][glows] = tints & 0xFFFFFF | ((tints >> 24) * brightness).astype(tints.dtype) << 24


def _show(stage: Stage, event: ParticlesShown | BeamShown | Flashed | Shaken | TextShown) -> None:
    match event:
        case ParticlesShown(name, at, direction, radius, height) if stage.is_near(at):
            stage.effects.burst(name, at, direction, radius=radius, height=height)
        case BeamShown(name, start, end):
            stage.effects.beam(name, start, end)
        case Flashed(flash, at) if stage.is_near(at):
            stage.effects.lights.flash(flash, at)
        case Shaken(strength, at):
            stage.viewpoint.add_shake(strength, at)
        case TextShown(text, at, color, large) if text and stage.is_near(at):
            stage.show_text(translate(text), at, color, large=large)
