"""Finds a model's animations, and poses it in them."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

import bpy
from mathutils import Matrix

from d2kit.errors import D2KitError

CUES = ("impact", "step")
UNNAMED_TRACK = re.compile(r"(NlaTrack|\[Action Stash\])(\.\d+)?")
SAME_VALUE = 1e-3


@dataclass
class ActionGroup:
    """Actions that play together, each on an object or on a set of shape keys."""

    name: str
    actions: dict[bpy.types.ID, bpy.types.Action] = field(default_factory=dict)

    @property
    def span(self) -> tuple[float, float]:
        ranges = [action.frame_range for action in self.actions.values()] or [(0, 0)]
        return min(first for first, _ in ranges), max(last for _, last in ranges)

    @property
    def seconds(self) -> float:
        first, last = self.span
        render = bpy.context.scene.render
        return (last - first) * render.fps_base / render.fps

    def setting(self, name: str) -> float | None:
        """Return a number from the actions' custom properties, or None."""
        for action in self.actions.values():
            if name in action:
                value = action[name]
                if not isinstance(value, int | float) or not 0 < value < math.inf:
                    raise D2KitError(f"action '{action.name}': '{name}' must be a positive number")
                return value
        return None

    def is_loop(self) -> bool:
        """Whether it ends as it began, so that the last pose need not be drawn."""
        first, last = self.span
        return all(
            abs(curve.evaluate(first) - curve.evaluate(last)) < SAME_VALUE
            for action in self.actions.values()
            for curve in action.fcurves
        )

    def picture_count(self, fps: float) -> int:
        closing = 0 if self.is_loop() else 1
        return max(1, round(self.setting("pictures") or self.seconds * fps + closing))

    def sample_frames(self, fps: float) -> tuple[list[float], float]:
        """Return the timeline's frames to render, and how many seconds each picture lasts."""
        first, last = self.span
        count = self.picture_count(fps)
        steps = max(1, count if self.is_loop() else count - 1)
        sample_frames = [first + (last - first) * step / steps for step in range(count)]
        return sample_frames, self.seconds / steps or 1 / fps

    def cues(self, sample_frames: list[float]) -> Iterator[tuple[int, str]]:
        """Yield each `impact` or `step` marker, with the index of the nearest picture."""
        for action in self.actions.values():
            for marker in action.pose_markers:
                if (cue := marker.name.lower().partition(".")[0]) in CUES:
                    gaps = [abs(frame - marker.frame) for frame in sample_frames]
                    yield gaps.index(min(gaps)), cue


class AnimationPlayer:
    """Plays one stance at a time, with nothing left over from the one before."""

    def __init__(self) -> None:
        objects = list(bpy.context.scene.objects)
        meshes = [member.data for member in objects if member.type == "MESH"]
        keys = [mesh.shape_keys for mesh in meshes if mesh.shape_keys]
        self._owners = [*objects, *keys]
        self.stances = _find_stances(self._owners) or [ActionGroup("idle")]
        self._places = {member: member.matrix_basis.copy() for member in objects}
        self._shapes = [(block, block.value) for key in keys for block in key.key_blocks]
        self._bones = {bone for stance in self.stances for bone in _animated_bones(stance)}

    def begin(self, stance: ActionGroup) -> None:
        for owner in self._owners:
            if owner.animation_data or owner in stance.actions:
                animation = owner.animation_data_create()
                animation.use_tweak_mode = animation.use_nla = False
                animation.action = stance.actions.get(owner)
                # From Blender 4.4, an action moves nothing until one of its slots is chosen.
                if getattr(animation, "action_suitable_slots", ()) and not animation.action_slot:
                    animation.action_slot = animation.action_suitable_slots[0]
        for member, place in self._places.items():
            member.matrix_basis = place
        for block, value in self._shapes:
            block.value = value
        for bone in self._bones:
            bone.matrix_basis = Matrix()

    def pose(self, frame: float) -> None:
        whole = math.floor(frame)
        bpy.context.scene.frame_set(whole, subframe=frame - whole)


def _find_stances(owners: list[bpy.types.ID]) -> list[ActionGroup]:
    stances: dict[str, ActionGroup] = {}
    for title, owner, action in _bindings(owners):
        name = re.sub(r"\W+", "_", title.rpartition("|")[2].lower()).strip("_")
        if not name:
            raise D2KitError(f"the action '{title}' needs a name with a letter in it")
        existing = stances.setdefault(name, ActionGroup(name)).actions.setdefault(owner, action)
        if existing != action:
            raise D2KitError(
                f"the actions '{existing.name}' and '{action.name}' both mean '{name}'"
            )
    return list(stances.values())


def _bindings(
    owners: list[bpy.types.ID],
) -> Iterator[tuple[str, bpy.types.ID, bpy.types.Action]]:
    """Yield each action's name, what it animates (by its track, or by best fit) and the action."""
    animated = [owner for owner in owners if owner.animation_data]
    tracked = set()
    for owner in animated:
        for track in owner.animation_data.nla_tracks:
            actions = [strip.action for strip in track.strips if strip.action]
            is_titled = len(actions) == 1 and not UNNAMED_TRACK.fullmatch(track.name)
            for action in actions:
                tracked.add(action)
                yield track.name if is_titled else action.name, owner, action
    for action in bpy.data.actions:
        if action in tracked or not action.fcurves:
            continue
        users = [owner for owner in animated if owner.animation_data.action == action]
        for owner in users or _best_fit(action, [*animated, *owners]):
            yield action.name, owner, action


def _best_fit(action: bpy.types.Action, owners: list[bpy.types.ID]) -> list[bpy.types.ID]:
    paths = {curve.data_path for curve in action.fcurves}
    scores = [sum(_has_path(owner, path) for path in paths) for owner in owners]
    return [owners[scores.index(max(scores))]] if any(scores) else []


def _has_path(owner: bpy.types.ID, path: str) -> bool:
    try:
        owner.path_resolve(path)
    except ValueError:
        return False
    return True


def _animated_bones(stance: ActionGroup) -> Iterator[bpy.types.PoseBone]:
    for owner, action in stance.actions.items():
        if pose := getattr(owner, "pose", None):
            paths = {curve.data_path.rpartition(".")[0] for curve in action.fcurves}
            yield from (bone for bone in pose.bones if bone.path_from_id() in paths)
