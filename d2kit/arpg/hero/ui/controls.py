"""Turning what the player presses into a hero's commands.

A press gives its order at once, and the simulation keeps it until the blow in hand is over. A
button that stays down gives it again only when the hero is ready, so one click is one blow.
"""

from dataclasses import dataclass
from typing import Literal

from d2kit.arpg.combat.health import is_living
from d2kit.arpg.hero.controls import HOTBAR_SLOTS, Attack, Cast, Hotbar, Release
from d2kit.arpg.hero.ui import aiming
from d2kit.arpg.hero.ui.aiming import Aim
from d2kit.arpg.items.inventory import Inventory
from d2kit.arpg.items.places import BELT
from d2kit.arpg.items.using import UseItem
from d2kit.arpg.skills.book import Skill, plain_attack
from d2kit.arpg.skills.costs import why_not_usable
from d2kit.arpg.skills.holding import held_skill
from d2kit.arpg.skills.impact import animation_speed
from d2kit.core import Command, Entity, Point, Position
from d2kit.data.theme import Control
from d2kit.engine.api import Plugin
from d2kit.engine.world import ANYWHERE, World
from d2kit.spatial.actions import Actor, Pause, Walking
from d2kit.spatial.api import Interact, MoveTo, Steer, Walk
from d2kit.spatial.bodies import radius_of
from d2kit.spatial.commands import Intent, Stride
from d2kit.view.input.inputs import NOWHERE, Inputs
from d2kit.view.scenes.part import Part
from d2kit.view.scenes.play import PlayScene
from d2kit.view.widgets import translate

plugin = Plugin("hero")

PRIMARY = "primary"
SKILL_ACTIONS = [f"skill-{slot}" for slot in range(HOTBAR_SLOTS)]
REPEAT_TICKS = 4
CLICK_TICKS = 10
"""A button that is down for less than this was clicked, not held."""
PATIENCE_TICKS = 30
"""For this long after an order, steering does not call it off."""
EXPLAINED = ("primary", "stand", "walk-", "skill-", "belt-", "console")
"""Controls that How to Play explains together, in words of its own, or not at all."""
NEAREST_STEP = 0.3
MELEE_RANGE = 2.0
APPROACH = 2.5
"""How far automatic targeting will walk the hero to come within range."""
MOUSE_IDLE_SECONDS = 4.0
TETHER = 0.44
"""How far from the middle of a shared screen a hero may be steered, as a share of it."""


@dataclass
class Hold:
    """A button that is down, and what it was pressed on."""

    action: str
    intent: Literal["walk", "strike"]
    began: int
    target: Entity | None = None


@plugin.screen("controls")
class HeroControls(Part):
    order = -1000  # It has whatever input the other parts leave.
    least_size = None

    def __init__(self, play: PlayScene) -> None:
        super().__init__(play)
        self._stage, self._ui, self._inputs = play.stage, play.app.ui, play.inputs
        self._world, self._hero, self._player = play.world, play.hero, play.player
        self.aim = Aim(Point(0.0, 0.0))
        self.is_automatic = False
        """Whether targets are chosen for the player, who is not using the mouse."""
        self._holds: list[Hold] = []
        self._sustained: Hold | None = None
        self._pushed: Point | None = None
        self._steering: Point | None = None
        self._sent_at = self._ordered_at = -PATIENCE_TICKS
        self._pointed_at = self._ui.seconds
        self._was_navigating = False

    @property
    def lock(self) -> Entity | None:
        return self._holds[-1].target if self._holds else None

    def take_input(self) -> None:
        if not is_living(self._hero):
            self.release_input()
            return
        if self._ui.is_navigating and not self._was_navigating:
            self.release_input()
        self._was_navigating = self._ui.is_navigating
        self._holds = [hold for hold in self._holds if self._lasts(hold)]
        self._let_go()
        self._end_toggles()
        self._steer()
        self._take_aim()
        self._use_belt()
        for action in (PRIMARY, *SKILL_ACTIONS):
            if self._inputs.pressed(action):
                self._press(action)
        self._show_aim()

    def before_tick(self) -> None:
        """Repeat the command of whichever button is still held."""
        tick = self._world.tick
        is_waiting = any(not isinstance(one, Steer | MoveTo) for one in self.play.pending)
        if is_waiting or tick - self._sent_at < REPEAT_TICKS:
            return
        self._holds = [hold for hold in self._holds if self._lasts(hold)]
        hold = self._holds[-1] if self._holds else None
        if hold and hold is self._sustained and held_skill(self._hero):
            self._strike(hold)
        elif hold and hold.intent == "strike" and self._is_usable(hold):
            if tick - hold.began >= CLICK_TICKS and self._is_ready():
                self._strike(hold)
        elif self._steering:
            if self._is_ready() or tick - self._ordered_at > PATIENCE_TICKS:
                self._send(Steer(self._player, self._steering))
        elif hold and hold.intent == "walk" and tick - hold.began >= CLICK_TICKS:
            self._follow_cursor()

    def release_input(self) -> None:
        """Forget every lock. A button that is still down does nothing until it is pressed anew."""
        if (self.lock or self._steering) and is_living(self._hero):
            self._send(Steer(self._player, Point(0.0, 0.0)))
        self._holds, self._steering, self.aim = [], None, Aim(self.aim.point)
        self._stage.hovered = self._stage.target = None
        self._let_go()
        self._end_toggles()

    def _end_toggles(self) -> None:
        """A button that is toggled on goes off by itself, once it has nothing to keep doing."""
        if self._inputs.toggled:
            self._inputs.toggled -= {PRIMARY, *SKILL_ACTIONS} - {one.action for one in self._holds}

    def _let_go(self) -> None:
        """Release a channelled or charged skill whose button is up, as it is after a load."""
        release = Release(self._player)
        is_held = self._sustained or (held_skill(self._hero) and release not in self.play.pending)
        if is_held and self._sustained not in self._holds and self.play.is_played:
            self._sustained = None
            self._world.send(release)

    def _lasts(self, hold: Hold) -> bool:
        is_target_left = hold.target is None or is_living(hold.target)
        return is_target_left and self._inputs.held(hold.action)

    def _send(self, command: Command) -> None:
        self._world.send(command)
        self._sent_at = self._world.tick
        if not isinstance(command, Steer | MoveTo):
            self._ordered_at = self._world.tick

    def _steer(self) -> None:
        inputs, was_steering = self._inputs, self._steering
        right = inputs.held("walk-right") - inputs.held("walk-left")
        up = inputs.held("walk-up") - inputs.held("walk-down")
        # Two keys together go along the map's walls, which rise only half as far as they run.
        keys = right * self._stage.projection.tile_width, up * self._stage.projection.tile_height
        stick = (0.0, 0.0) if self._ui.is_navigating else inputs.sticks["leftstick"]
        self._pushed = aiming.on_ground(self._stage, *(keys if any(keys) else stick))
        self._steering = None if inputs.held("stand") else self._held_back(self._pushed)
        if self._steering and not was_steering and self._is_ready():
            self._send(Steer(self._player, self._steering))
        elif was_steering and not self._steering and self._is_walking():
            self._send(Steer(self._player, Point(0.0, 0.0)))

    def _take_aim(self) -> None:
        inputs, ui, stage = self._inputs, self._ui, self._stage
        if inputs.has_pointed or inputs.is_down("mouse-left") or inputs.is_down("mouse-right"):
            self.is_automatic, self._pointed_at = False, ui.seconds
        elif inputs.device == "pad" or inputs.pressed(PRIMARY) or inputs.pointer == NOWHERE:
            self.is_automatic = inputs.device != "mouse"
        elif self._steering and ui.seconds - self._pointed_at > MOUSE_IDLE_SECONDS:
            self.is_automatic = True
        if self.is_automatic and ui.is_resting:
            return  # Nobody has moved since the last choice.
        if self.is_automatic:
            aimed = aiming.on_ground(stage, *inputs.sticks["rightstick"])
            direction = aimed or self._pushed or self._hero[Position].facing
            self.aim = aiming.aim_automatically(stage, direction, self.aim)
        elif ui.covers_pointer or inputs.pointer == NOWHERE:
            self.aim = Aim(stage.to_world(*inputs.pointer))
        else:
            self.aim = aiming.aim_with_cursor(stage, *inputs.pointer)

    def _show_aim(self) -> None:
        aim, stage = self.aim, self._stage
        is_walking = bool(self._holds) and self._holds[-1].intent == "walk"
        if self.lock or is_walking:
            aim = Aim(aim.point, self.lock)
        stage.hovered = aim.thing or aim.foe
        stage.target = aim.foe if self.lock or self.is_automatic else None
        if self._ui.cursor == "point" and not self.is_automatic:
            self._ui.cursor = aiming.cursor_for(self.world, aim)

    def _use_belt(self) -> None:
        belt = self._hero[Inventory].at(BELT) if self._hero.has(Inventory) else []
        for held in belt:
            if self._inputs.take(f"belt-{held.x + 1}"):
                self._send(UseItem(self._player, held.item.id))

    def _press(self, action: str) -> None:
        aim, tick = self.aim, self._world.tick
        self._holds = [hold for hold in self._holds if hold.action != action]
        is_choosing = action == PRIMARY and not self._inputs.held("stand")
        if is_choosing and aim.thing:
            self._send(Interact(self._player, aim.thing))
        elif is_choosing and not (aim.foe or self.is_automatic or self._steering):
            self._holds.append(Hold(action, "walk", tick))
            self._send(MoveTo(self._player, aim.point))
            self._stage.mark(aim.point)
        elif skill := self._skill(action):
            locks = not self.is_automatic and (action == PRIMARY or skill.aim == "enemy")
            target = aim.foe if locks and not self._inputs.held("stand") else None
            self._holds.append(Hold(action, "strike", tick, target))
            self._strike(self._holds[-1])

    def _follow_cursor(self) -> None:
        is_away = self._hero.position.distance_to(self.aim.point) > NEAREST_STEP
        if is_away and self._is_ready():
            self._send(MoveTo(self._player, self.aim.point))

    def _is_walking(self) -> bool:
        if pending := self.play.pending:
            return isinstance(pending[-1], Steer | MoveTo)
        stack = self._hero[Actor].stack if self._hero.has(Actor) else ()
        return bool(stack) and isinstance(stack[-1], Walk | Walking | Stride)

    def _is_ready(self) -> bool:
        """Whether an order would displace only a walk, and be taken up with no gap or delay."""
        stack = self._hero[Actor].stack if self._hero.has(Actor) else ()
        arrives = self._world.tick + self.play.session.lag
        over = [
            nth for nth, one in enumerate(stack) if isinstance(one, Pause) and one.until <= arrives
        ]
        waiting = stack[over[-1] + 1 :] if over else stack
        return all(isinstance(action, Walk | Walking | Stride) for action in waiting)

    def _held_back(self, direction: Point | None) -> Point | None:
        """Stop a hero at the edge of a screen that it shares, when that can widen no more."""
        stage = self._stage
        if direction is None or len(stage.followed) < 2:
            return direction
        (x, y), (width, height) = stage.to_screen(self._hero.position), stage.window.size
        next_x, next_y = stage.to_screen(self._hero.position.moved(direction, 1))
        is_leaving = any(
            abs(after / side - 0.5) > max(TETHER, abs(now / side - 0.5))
            for now, after, side in ((x, next_x, width), (y, next_y, height))
        )
        return None if is_leaving else direction

    def _skill(self, action: str) -> Skill | None:
        """Return a button's skill. With none on the main skill's, that is the plain attack."""
        name = "" if action == PRIMARY else self._hero[Hotbar].skills[SKILL_ACTIONS.index(action)]
        if not name and action in (PRIMARY, SKILL_ACTIONS[0]):
            name = plain_attack(self._hero)
        return self._world.table(Skill).get(name)

    def _is_usable(self, hold: Hold) -> bool:
        """Whether a held skill can be used now. If not, it waits with no refusal."""
        skill = self._skill(hold.action)
        return skill is not None and not why_not_usable(self._world, self._hero, skill, hold.target)

    def _strike(self, hold: Hold) -> None:
        """Send the attack or cast. With a point it happens in place; without, the hero walks up."""
        skill = self._skill(hold.action)
        assert skill is not None
        target, point = hold.target or self.aim.foe, self.aim.point
        self._sustained = hold if skill.hold else self._sustained
        if skill.aim == "ground":
            target, point = None, self._ground_aim(skill)
        elif skill.aim == "corpse":
            target = aiming.corpse_at(self._stage, point)
        elif skill.aim == "self" or (target is not None and not is_living(target)):
            target = None
        if target is not None:
            point = target.position
        place = None if target is not None and self._approaches(hold, skill, point) else point
        if hold.action == PRIMARY:
            self._send(Attack(self._player, target, place))
        else:
            self._send(Cast(self._player, skill.name, target, place))

    def _ground_aim(self, skill: Skill) -> Point:
        """Under the cursor or, for one who steers, the way that they are going."""
        if self._steering and (self.is_automatic or skill.moves):
            return self._hero.position.moved(self._steering, skill.range)
        return self.aim.point

    def _approaches(self, hold: Hold, skill: Skill, point: Point) -> bool:
        if self._inputs.held("stand"):
            return False
        if self.is_automatic:
            return self._hero.position.distance_to(point) < skill.range + APPROACH
        is_fresh = hold.began == self._world.tick
        return hold.target is not None or (is_fresh and skill.range < MELEE_RANGE)


@plugin.hook("intent")
def skill_intent(world: World, hero: Entity, command: Command) -> Intent | None:
    if not isinstance(command, Attack | Cast):
        return None
    target, name = (
        command.target,
        command.skill if isinstance(command, Cast) else plain_attack(hero),
    )
    skill = world.table(Skill).get(name)
    if skill and skill.hold and held_skill(hero):
        return None
    if skill is None or why_not_usable(world, hero, skill, target):
        return Intent()
    speed = animation_speed(world, hero, skill)
    if command.point is None and target and target.has(Position) and skill.aim != "self":
        reach = skill.range + radius_of(hero) + radius_of(target)
        return Intent(target.position, None, reach, skill.stance, speed)
    return Intent(command.point, None, ANYWHERE, skill.stance, speed)


@plugin.hook("help-lines")
def explain_controls(inputs: Inputs, controls: list[Control]) -> list[tuple[str, str]]:
    controls[:] = [row for row in controls if not row.name.startswith(EXPLAINED)]
    label, primary = inputs.label, inputs.label(PRIMARY)

    def labels(*actions: str) -> str:
        return " ".join(map(label, actions))

    if inputs.device == "pad":
        moving = [
            (translate("Left stick"), translate("Walk")),
            (translate("Right stick"), translate("Choose a target")),
            (primary, translate("Attack, talk, pick up")),
        ]
    else:
        moving = [
            (primary, translate("Walk, attack, talk, pick up")),
            (translate("Hold {key}", key=primary), translate("Keep walking or attacking")),
            (labels("walk-up", "walk-left", "walk-down", "walk-right"), translate("Walk")),
            (translate("Wheel"), translate("Zoom")),
        ]
    belt = (action for action in inputs.bindings if action.startswith("belt-"))
    return [
        *moving,
        (f"{label('stand')} + {primary}", translate("Attack without moving")),
        (label("skill-0"), translate("Main skill")),
        (labels(*SKILL_ACTIONS[1:]), translate("Other skills")),
        (labels(*belt), translate("Use from the belt")),
    ]
