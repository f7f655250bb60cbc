"""A world on screen, as one player sees it."""

from collections.abc import Callable

import arcade
from PIL.ImageFont import FreeTypeFont

from d2kit.arpg.skills.book import SkillLearned
from d2kit.core.basics import Configured, Position
from d2kit.core.entity import Entity
from d2kit.core.geometry import Point
from d2kit.data.terrain import CELLS_PER_TILE
from d2kit.engine.players import hero
from d2kit.engine.world import Reloaded, World
from d2kit.errors import ContentError
from d2kit.formats.projection import Projection
from d2kit.spatial.areas.edits import AreaRedrawn
from d2kit.spatial.areas.exploration import explored
from d2kit.spatial.bodies import Body, Movement
from d2kit.spatial.maps.level import current_level
from d2kit.view.render.camera import Camera
from d2kit.view.render.lens import Lens, lens_of, pixels_up
from d2kit.view.render.lighting import Lighting
from d2kit.view.render.numbers import Numbers
from d2kit.view.render.quads import Quads
from d2kit.view.render.renderer import Frame, Renderer
from d2kit.view.stage.effects import Effects
from d2kit.view.stage.figures import Figures, outline
from d2kit.view.stage.fog import Fog
from d2kit.view.stage.foresight import sprites_needed
from d2kit.view.stage.lights import grade_of
from d2kit.view.stage.markers import Markers
from d2kit.view.stage.picking import pick, rim_colour
from d2kit.view.stage.reactions import SHOWN, react
from d2kit.view.stage.see_through import SeeThrough
from d2kit.view.stage.setting import Setting
from d2kit.view.stage.shadows import cast_shadows
from d2kit.view.stage.viewpoint import Viewpoint
from d2kit.view.widgets.fonts import Fonts

LONGEST_STEP = 0.1
"""After a stall, effects go on from where they were."""
WARMING_STEPS = 20
NEAR = 4
"""In tile heights beyond the view."""


class Stage:
    """Screen points are Arcade's window coordinates. The stage never changes the world."""

    def __init__(self, window: arcade.Window, world: World, player: int = 0) -> None:
        self.window, self.world, self.player = window, world, player
        self.hovered: Entity | None = None
        """Gets an outline."""
        self.target: Entity | None = None
        """Gets a ring at its feet."""
        self.shake = 1.0
        """Multiplies every shake of the screen."""
        self.top_margin = 0.0
        """The window points at the top that the interface covers. Damage numbers stay below."""
        self.passes: list[Callable[[Stage], None]] = []
        """Each is called when the world has been drawn, to draw over it."""
        self.seconds = 0.0
        self.alpha = 1.0
        """How far into the tick the last frame was drawn."""

        self.renderer = Renderer(window.ctx)
        self.viewpoint = Viewpoint(window, world.config.art_tile_width)
        self.effects = Effects(world, self.renderer.pages)
        self._setting = Setting(world, self.renderer, self.effects.lights)
        self.figures = Figures(world, self._setting.wardrobe)
        self.numbers = Numbers(self.renderer.pages, self._bold_font())
        self._markers = Markers(self.effects.pool.pictures)
        self._see_through = SeeThrough(self.renderer)
        self._events = world.reader(*SHOWN)
        self._reloads = world.reader(Reloaded, AreaRedrawn)
        self._lessons = world.reader(SkillLearned)
        self._changes = world.subscribe(Configured, self._note_change)
        self._enter_area()

    @property
    def hero(self) -> Entity:
        return hero(self.world, self.player)

    @property
    def camera(self) -> Camera:
        return self.viewpoint.camera

    @property
    def projection(self) -> Projection:
        return current_level(self.world).map.projection

    @property
    def errors(self) -> list[ContentError]:
        """Pictures that cannot be read just now. Each keeps its last good version, if any."""
        return self._setting.errors

    def update(self, seconds: float) -> None:
        """Show what has happened in the world, and move effects on. Leave it out to pause them."""
        self._follow_world(self.alpha)
        for event in self._events.read():
            react(self, event)
        self._advance(float(min(seconds, LONGEST_STEP)))

    def draw(self, alpha: float = 1.0) -> None:
        """Fill the window, with everything `alpha` of the way from the last tick to this one."""
        self.renderer.draw(self.prepare(alpha))
        for draw_pass in self.passes:
            draw_pass(self)

    def prepare(self, alpha: float = 1.0) -> Frame:
        """The first half of `draw`: finding and sorting what is in view."""
        self._follow_world(alpha)
        grade, lights = grade_of(self._setting.mood), self.effects.lights.rows(alpha)
        clear = current_level(self.world).clear
        lighting = Lighting(grade, lights, clear, CELLS_PER_TILE, self._fog.shown)
        opening = self._see_through.opening(*self._hero_on_map())
        moving = self._moving_quads(lighting)
        return self.renderer.prepare(self.camera, self.seconds, moving, lighting, opening)

    def pick(
        self, x: float, y: float, where: Callable[[Entity], bool] | None = None
    ) -> Entity | None:
        """The front-most creature, item or usable thing drawn at or near a screen point."""
        return pick(self, x, y, where)

    def to_world(self, x: float, y: float) -> Point:
        return Point(*self.projection.to_world(*self.camera.to_map(x, y)))

    def to_screen(self, point: tuple[float, float], height: float = 0.0) -> tuple[float, float]:
        """`height` is in tiles above the ground."""
        x, y = self.projection.to_pixels(*point)
        return self.camera.to_window(x, y - height * pixels_up(self.projection))

    def position_of(self, entity: Entity) -> Point:
        """Where it is drawn, between two ticks."""
        at, alpha = entity[Position], self.alpha
        return Point(at.last_x + (at.x - at.last_x) * alpha, at.last_y + (at.y - at.last_y) * alpha)

    def height_of(self, entity: Entity) -> float:
        """How tall its picture stands, in tiles: where a label over it goes."""
        return self.figures.stature(entity) / pixels_up(self.projection)

    def is_near(self, point: Point) -> bool:
        """Whether a point is in view, or nearly."""
        x, y = self.projection.to_pixels(*point)
        left, top, right, bottom = self._near
        return left < x < right and top < y < bottom

    def mark(self, point: tuple[float, float]) -> None:
        """Show briefly where the hero has been sent."""
        self._markers.mark(Point(*point), self.seconds)

    def zoom_by(self, factor: float) -> None:
        self.viewpoint.zoom_by(factor)

    def close(self) -> None:
        for subscription in (self._events, self._reloads, self._lessons, self._changes):
            subscription.close()
        self.renderer.close()

    def _note_change(self, event: Configured) -> None:
        self.figures.forget(event.entity)
        self.effects.trails.forget()

    def _follow_world(self, alpha: float) -> None:
        if reloads := self._reloads.read():
            saved = (event.changed for event in reloads if isinstance(event, Reloaded))
            self._setting.reload([path for paths in saved for path in paths])
            self.figures.forget_all()
            self.effects.restyle()
            self.numbers.restyle(self._bold_font())
            self._fog = Fog(explored(self.world), self._setting.mood.unexplored)
        if current_level(self.world).area.name != self._setting.area:
            self._enter_area()
        if self._lessons.read():
            self._setting.load_ahead(sprites_needed(self.world))
        self.figures.dress()
        self._aim(alpha)

    def _aim(self, alpha: float) -> None:
        self.alpha = alpha
        if self.hero.has(Position):
            self.viewpoint.focus = self.position_of(self.hero)
        self.viewpoint.aim(self.projection, self.seconds, self.shake)
        self._near = self.camera.view.grown(NEAR * self.projection.tile_height)

    def _enter_area(self) -> None:
        self._setting.enter()
        self.figures.forget_all()
        self.figures.dress()
        self._fog = Fog(explored(self.world), self._setting.mood.unexplored)
        self._events.read()
        self.effects.clear()
        self.effects.trails.forget()
        self.numbers.clear()
        self._markers.clear()
        self._aim(1.0)
        for _ in range(WARMING_STEPS):  # fires are burning before anyone comes
            self._advance(LONGEST_STEP)

    def _advance(self, seconds: float) -> None:
        self.seconds += seconds
        projection, view = self.projection, self.camera.view
        self.viewpoint.advance(seconds)
        self.numbers.advance(seconds)
        self._see_through.advance(*self._hero_on_map(), view, seconds)
        self._fog.update(explored(self.world), projection, view, seconds)
        self.effects.fill_air(self._setting.mood.air, projection, self._near, seconds)
        self.renderer.ground.stain(self.effects.advance(seconds, self._lens(), self._fog.shown))

    def _moving_quads(self, lighting: Lighting) -> list[Quads]:
        lens = self._lens()
        moment = lens, self._fog.shown, self.alpha, self.seconds
        figures = self.figures.quads(*moment)
        shadows = cast_shadows(figures, self.world.columns(Movement), lighting, lens)
        parts = [figures, shadows, *self.effects.quads(*moment), self.numbers.quads()]
        if self.hovered and self.hovered.has(Position):
            parts.insert(0, outline(figures, self.hovered, rim_colour(self.hovered)))
        ringed = None
        if self.target and self.target.has(Position) and self.target.has(Body):
            ringed = self.position_of(self.target), self.target[Body].radius
        return [*parts, *self._markers.quads(self.projection, ringed, self.seconds)]

    def _bold_font(self) -> Callable[[int], FreeTypeFont]:
        fonts = Fonts(self.world.content)
        return lambda size: fonts.font(size, "bold")

    def _lens(self) -> Lens:
        return lens_of(self.projection, self.camera.view, self.camera.scale)

    def _hero_on_map(self) -> tuple[tuple[float, float], float]:
        """The hero's feet and stature, in map pixels."""
        return self.projection.to_pixels(*self.viewpoint.focus), self.figures.stature(self.hero)
