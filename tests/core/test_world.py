import gc
import json
import math
import weakref
from dataclasses import dataclass, field

import numpy as np
import pytest

from d2kit import (
    Command,
    Component,
    D2KitError,
    Despawning,
    Entity,
    Event,
    Phase,
    Plugin,
    Point,
    Spawned,
    StaleEntityError,
    derived,
    digest,
    heading,
    kernel,
)
from d2kit.core.clock import MAX_CATCH_UP_TICKS, FixedStep
from d2kit.core.restore import restore
from d2kit.core.snapshot import Snapshot
from d2kit.core.world import BaseWorld


class Fuse(Component):
    length: float = 1.0
    colour: str = "red"
    lit_by: Entity | None = None
    knots: tuple[Point, ...] = ()
    scratch: int = derived(0)


class Rang(Event):
    note: str = ""


class Light(Command):
    fuse: Entity


@dataclass
class Log:
    lines: list[str] = field(default_factory=list)


@pytest.fixture
def plugin():
    plugin = Plugin()
    plugin.component(Fuse)
    plugin.state(Log)

    @plugin.on(Rang)
    def write_down(world, event):
        world.state(Log).lines.append(f"{event.note}@{world.tick}")

    @plugin.command(Light)
    def light(world, command):
        command.fuse[Fuse].length = world.random("fuses").between(5, 6)

    return plugin


@pytest.fixture
def world(plugin):
    return BaseWorld(plugin, seed=7)


def with_fuse(world, parent=None, **values):
    return world.spawn(at=(1, 2), parent=parent, extra={Fuse: values})


def test_fields_of_every_kind_read_back(world):
    other = world.spawn()
    fuse = with_fuse(world, colour="blue", lit_by=other, knots=(Point(1, 2),))[Fuse]
    fuse.length += 2
    assert (fuse.length, fuse.colour, fuse.lit_by, fuse.knots) == (3, "blue", other, ((1, 2),))


def test_a_kernel_works_on_the_same_values_as_handles(world):
    @kernel
    def burn(fuses):
        for slot in range(len(fuses)):
            if fuses[slot].present:
                fuses[slot].length -= 0.25

    entities = [with_fuse(world, length=n) for n in range(200)]
    burn(world.columns(Fuse))
    assert [entity[Fuse].length for entity in entities] == [n - 0.25 for n in range(200)]


def test_a_stale_handle_raises_even_once_its_slot_is_reused(world):
    old = with_fuse(world)
    view, watcher = old[Fuse], with_fuse(world, lit_by=old)
    old.despawn()
    new = with_fuse(world)
    assert (new.slot, old.alive, old.has(Fuse), new == old) == (old.slot, False, False, False)
    assert watcher[Fuse].lit_by is None
    for use in (lambda: old[Fuse], lambda: view.length, lambda: old.position, old.despawn):
        with pytest.raises(StaleEntityError):
            use()


def test_a_component_view_outlives_growth_but_not_removal(world):
    entity = with_fuse(world)
    view = entity[Fuse]
    for _ in range(500):
        world.spawn()
    view.length = 9
    assert world.columns(Fuse)["length"][entity.slot] == 9
    entity.remove(Fuse)
    with pytest.raises(StaleEntityError):
        view.length = 1


def test_an_unknown_field_is_refused(world):
    with pytest.raises(TypeError, match="Fuse has no field 'lenght'"):
        world.spawn().add(Fuse, lenght=2)


def test_children_go_with_their_parent_and_not_the_reverse(world):
    parent = world.spawn()
    first, second = world.spawn(parent=parent), world.spawn(parent=parent)
    grandchild = world.spawn(parent=second)
    first.despawn()
    assert parent.children == [second]
    parent.despawn()
    assert not second.alive
    assert not grandchild.alive


def test_suspended_entities_are_hidden_and_then_return_whole(world):
    entity = with_fuse(world, length=4)
    world.suspend([entity])
    assert (entity.alive, entity.has(Fuse), world.having(Fuse)) == (True, False, [])
    world.wake([entity])
    assert entity[Fuse].length == 4


def test_systems_run_by_phase_then_as_declared_and_can_be_placed_replaced_and_paused(plugin):
    def system(plugin, name, label=None, **options):
        plugin.system(name, **options)(lambda world: world.state(Log).lines.append(label or name))

    system(plugin, "late", phase=Phase.RESOLVE)
    system(plugin, "early", phase=Phase.SENSE)
    system(plugin, "slow", phase=Phase.RESOLVE, every=2 / 60)
    system(plugin, "unneeded", needs=Fuse)
    game = Plugin()
    system(game, "wedged", before="late")
    system(game, "early", "mine", phase=Phase.SENSE)
    plugin.include(game)
    world = BaseWorld(plugin)
    world.step()
    world.pause("late")
    world.step()
    assert world.state(Log).lines == ["mine", "wedged", "late", "slow", "mine", "wedged"]
    with pytest.raises(D2KitError, match="did you mean 'late'"):
        world.pause("lat")


def test_readers_each_get_every_event_up_to_their_limit(world):
    roomy, cramped, heard = world.reader(Rang), world.reader(Rang, limit=2), []
    subscription = world.subscribe(Rang, heard.append)
    for note in "abc":
        world.emit(Rang(note))
    assert [event.note for event in roomy.read()] == ["a", "b", "c"]
    assert ([event.note for event in cramped.read()], cramped.missed) == (["b", "c"], 1)
    subscription.close()
    roomy.close()
    world.emit(Rang("d"))
    assert (len(heard), roomy.read()) == (3, [])


def test_timers_fire_repeat_cancel_and_end_with_their_owner(world):
    owner = world.spawn()
    world.after(0.1, Rang("once"))
    world.after(0.05, Rang("beat"), repeat=True, owner=owner)
    world.timers.cancel(world.after(0.05, Rang("never")))
    world.step(7)
    owner.despawn()
    world.step(20)
    assert world.state(Log).lines == ["beat@3", "once@6", "beat@6"]


def test_a_timer_waits_for_a_suspended_owner_through_a_save(world, plugin):
    sleeper, doomed = world.spawn(), world.spawn()
    for owner, note in ((sleeper, "kept"), (doomed, "lost")):
        world.after(0.05, Rang(note), owner=owner)
    cancelled = world.after(0.05, Rang("cancelled"), owner=sleeper)
    world.suspend([sleeper, doomed])
    world.step(9)
    world.timers.cancel(cancelled)
    doomed.despawn()
    copy = BaseWorld(plugin)
    restore(copy, Snapshot(world).plain())
    for each in (world, copy):
        each.step()
        each.wake([each.entities.find(sleeper.id)])
        each.step(5)
        assert each.state(Log).lines == ["kept@10"]
    assert digest(copy) == digest(world)


@pytest.mark.parametrize(
    "mistake",
    [{"extra": {Fuse: {"size": 1}}}, {"extra": {Fuse: {"length": "long"}}}, {"at": (math.nan, 0)}],
)
def test_a_spawn_that_fails_leaves_nothing_behind(world, mistake):
    parent = world.spawn()
    with pytest.raises((TypeError, ValueError)):
        world.spawn(parent=parent, **mistake)
    assert (world.having(), world.having(Fuse), parent.children) == ([parent], [], [])


def test_handlers_of_a_despawning_may_despawn_its_family_and_add_to_it(plugin):
    gone = []

    @plugin.on(Despawning)
    def meddle(world, event):
        gone.append(event.entity)
        event.entity.despawn()
        if event.entity.has(Fuse):
            event.entity.parent.despawn()
            world.spawn(parent=event.entity)

    world = BaseWorld(plugin)
    with_fuse(world, world.spawn()).despawn()
    assert (len(gone), len(set(gone)), len(world.entities)) == (3, 3, 0)


def test_closing_a_subscription_leaves_another_with_the_same_listener(world):
    heard = []
    listener = heard.append
    world.subscribe(Rang, listener)
    world.subscribe(Rang, listener).close()
    world.emit(Rang())
    assert len(heard) == 1


def test_a_system_may_go_before_one_that_is_declared_later_and_goes_before_another():
    plugin = Plugin()
    for name, before in (("first", "second"), ("second", "third"), ("third", None)):
        plugin.system(name, before=before)(print)
    assert [system.name for system in BaseWorld(plugin).schedule] == ["first", "second", "third"]
    plugin.system("third", before="first")(print)
    with pytest.raises(D2KitError, match="before another of them: first, second, third"):
        BaseWorld(plugin)


def test_a_world_whose_columns_and_snapshots_hold_its_own_handles_is_freed(plugin):
    world = BaseWorld(plugin)
    with_fuse(world, knots=(world.spawn(),))
    world.kept_by_a_listener = Snapshot(world)
    kept = weakref.ref(world)
    del world
    gc.collect()
    assert kept() is None


def test_a_column_of_python_values_is_read_by_slot_by_slots_and_by_mask(world):
    knots = [(Point(1, 2),), (Point(3, 4),)]
    slots = np.array([with_fuse(world, knots=each).slot for each in knots])
    store = world.stores[Fuse.key]
    column = store.columns["knots"]
    assert [column[slots[0]], column[int(slots[1])]] == knots
    assert list(column[slots]) == list(column[store.held]) == knots


def test_streams_depend_on_seed_and_name_alone(plugin):
    one, same, other = BaseWorld(plugin, 1), BaseWorld(plugin, 1), BaseWorld(plugin, 2)
    same.random("noise").fraction()
    with same.undisturbed():
        same.random("loot").fraction()
    draws = [[world.random("loot").whole(1, 6) for _ in range(600)] for world in (one, same, other)]
    assert draws[0] == draws[1] != draws[2]
    assert all(70 < count < 130 for count in np.bincount(draws[0])[1:])


def test_a_snapshot_through_json_goes_on_exactly_as_the_original(world, plugin):
    gone, parent = world.spawn(), with_fuse(world, colour="gold", knots=(Point(0.1, 2),))
    child = with_fuse(world, parent, lit_by=gone, scratch=5)
    gone.despawn()
    world.suspend([with_fuse(world)])
    world.after(0.1, Rang("later"), owner=child)
    world.step(2)
    world.send(Light(0, child))
    copy = BaseWorld(plugin)
    assert restore(copy, json.loads(json.dumps(Snapshot(world).plain()))) == []
    before = digest(copy)
    for each in (world, copy):
        each.step(10)
        with_fuse(each)
    assert digest(copy) == digest(world) != before
    assert copy.state(Log).lines == ["later@6"]


def test_catching_up_is_bounded_and_leaves_a_fraction_to_interpolate():
    clock = FixedStep()
    assert (clock.advance(2.5 / 60), clock.alpha) == (2, pytest.approx(0.5))
    assert clock.advance(3600) == MAX_CATCH_UP_TICKS


@pytest.mark.parametrize("degrees", [-700, -180, -31.5, 0, 45, 90, 179.9, 1000])
def test_headings_agree_with_the_maths_library(degrees):
    radians = math.radians(degrees)
    assert heading(degrees) == pytest.approx((math.cos(radians), math.sin(radians)), abs=1e-12)


def test_a_handler_that_needs_a_component_hears_only_of_those_who_have_it_by_then(plugin):
    heard = []

    @plugin.on(Spawned)
    def arm_children(world, event):
        if event.entity.parent:
            event.entity.add(Fuse)

    @plugin.on(Spawned, needs=Fuse)
    def hear(world, event):
        heard.append(event.entity)

    world = BaseWorld(plugin)
    plain, bomb = world.spawn(), with_fuse(world)
    child = world.spawn(parent=plain)
    assert heard == [bomb, child]
    bomb.remove(Fuse)
    world.suspend([child])
    for entity in (bomb, child):
        world.emit(Spawned(entity))
    assert heard == [bomb, child]
    with pytest.raises(TypeError, match="has no `entity`"):
        plugin.on(Event, needs=Fuse)
