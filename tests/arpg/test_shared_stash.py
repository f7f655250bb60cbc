"""The shared stash, on real files, with a failure at every write."""

import errno
import json
import os
import random
import re
import shutil
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import partial
from itertools import count
from pathlib import Path

import pytest

from d2kit import (
    Cheat,
    D2KitError,
    Inventory,
    JoinGame,
    Player,
    Refused,
    Session,
    StoreItem,
    digest,
    hero,
    read_save,
    write_save,
)
from d2kit.arpg.items.commands import why_not_reachable
from d2kit.arpg.items.ground import keep
from d2kit.arpg.items.rolling import new_item
from d2kit.arpg.stash.tabs import NO_PROFILE, SharedTabs
from d2kit.engine.characters import character_document
from d2kit.engine.saves.document import Capture
from d2kit.engine.saves.files import write_document
from d2kit.engine.saves.folders import UserFolders
from d2kit.engine.saves.profiles import Profile
from d2kit.testing import LocalNetwork, do
from d2kit.view.scenes.runs import begin_run
from tests.playing import Person, write_small_game

PAGE = (Path(__file__).parents[2] / "docs/stash.md").read_text(encoding="utf-8")
[RECIPE] = re.findall(r"```lisp\n(.*?)```", PAGE, re.DOTALL)
COIN, SHARED = "(defitem coin)", "heirlooms"
RENAME = Path.replace


class Killed(BaseException):
    pass


class Sitting:
    """One hero's play, begun as the title screen begins it. Coins are told apart by level."""

    def __init__(self, game, profile, file=None, hardcore=False):
        self.profile = profile
        if file:
            self.session = profile.restore(file, game)
        elif profile.save.exists():
            self.session = read_save(profile.save, game)
        else:
            self.session = Session(game.start(random.getrandbits(30), hardcore=hardcore))
        self.world, self.hero = self.session.world, hero(self.session.world)
        self.hero[Player].name = profile.folder.name
        self.world.plugins.call_hooks("open-profile", profile, self.session)
        profile.bring_character_home(self.session)

    @property
    def shut_because(self):
        return self.hero[SharedTabs].shut_because

    def coins(self, is_shared):
        places, items = self.hero[SharedTabs].places, self.hero[Inventory].items
        return sorted(held.item.level for held in items if (held.place in places) == is_shared)

    def mint(self, *coins):
        with self.world.acting():
            for coin in coins:
                keep(self.world, self.hero, new_item(self.world, "coin", coin))

    def move(self, *coins):
        """From the bag to the shared tab, or back."""
        do(self.world, "(open-stash)")
        for held in self.hero[Inventory].items:
            if held.item.level in coins:
                self.world.send(
                    StoreItem(0, held.item.id, SHARED if held.place == "bag" else "bag")
                )
        self.world.step()

    def save(self):
        self.profile.write(Capture(self.session).document())

    def save_as_guest(self):
        write_document(self.profile.character, character_document(self.world, self.hero))

    def crash(self):
        write_save(self.profile.emergency, self.session)
        later = self.profile.emergency.stat().st_mtime
        os.utime(self.profile.save, (later - 1, later - 1))


class Machine:
    """A player's saves: Ann has coins 1 and 2, Bob has 3 and 4, and 5 and 6 are shared."""

    def __init__(self, game, saves):
        self.game, self.saves = game, saves

    def furnish(self):
        for name, coins in (("ann", (1, 2, 5)), ("bob", (3, 4, 6))):
            with self.playing(name) as one:
                one.mint(*coins)
                one.move(coins[-1])
                one.save()
                one.save()
        return self

    @contextmanager
    def playing(self, name, source="", **options):
        profile = Profile(self.saves / name)
        with profile.claimed():
            yield Sitting(self.game, profile, getattr(profile, source, None), **options)

    def copied(self, name):
        shutil.rmtree(self.saves.with_name(name), ignore_errors=True)
        return Machine(self.game, shutil.copytree(self.saves, self.saves.with_name(name)))

    def shared(self):
        with self.playing("newcomer") as one:
            return one.shut_because or one.coins(True)

    def census(self, choose=lambda sources: ""):
        """Every coin that playing on would find. A newcomer goes first, unless it is shut out."""
        twin, coins = self.copied("census"), []
        shared = twin.shared()
        for profile in Profile.all(twin.saves):
            with twin.playing(profile.folder.name, choose(sources_of(profile))) as one:
                coins += one.coins(False)
                one.save()
            shared = twin.shared() if isinstance(shared, str) else shared
        return sorted(coins + shared)


def sources_of(profile):
    return ["", *["backup"] * profile.backup.exists(), *["emergency"] * profile.has_crashed]


@contextmanager
def failing_after(writes, error):
    """Let so many files be written, and then no more. Gives a list that has the failures."""
    left, failures = count(writes, -1), []

    def rename(new, old):
        if next(left) <= 0:
            failures.append(old)
            raise error
        return RENAME(new, old)

    with pytest.MonkeyPatch.context() as patch, suppress(Killed, D2KitError):
        patch.setattr(Path, "replace", rename)
        yield failures


@contextmanager
def killed_in(machine, name):
    with ExitStack() as after, machine.playing(name) as one:
        yield one
        after.enter_context(failing_after(0, Killed()))


@pytest.fixture
def machine(make_game, tmp_path):
    return Machine(make_game(RECIPE + COIN), tmp_path / "saves").furnish()


ALL = [1, 2, 3, 4, 5, 6]
FAILURES = [Killed(), OSError(errno.ENOSPC, "No space left on device")]


def test_what_one_hero_stores_another_takes(machine):
    with machine.playing("ann") as ann:
        assert ann.coins(True) == [5, 6]
        ann.move(1, 6)
        ann.save()
    with machine.playing("bob") as bob:
        assert (bob.coins(False), bob.coins(True)) == ([3, 4], [1, 5])


@pytest.mark.parametrize("error", FAILURES, ids=["kill", "full disk"])
def test_no_failed_write_doubles_or_loses_anything(machine, error):
    for writes in count():
        trial = machine.copied("trial")
        with failing_after(writes, error) as failures:
            with trial.playing("ann") as ann:
                ann.move(1, 5)
                ann.save()
            with trial.playing("bob") as bob:
                bob.move(1, 3)
                bob.save_as_guest()
            with trial.playing("bob") as bob:
                bob.move(6)
                bob.save()
        assert trial.census() == trial.census(lambda sources: sources[-1]) == ALL
        if not failures:
            break
    assert writes > 12


@pytest.mark.parametrize("seed", range(2))
def test_random_sittings_with_kills_crashes_and_restores(machine, seed, sittings=20):
    rng = random.Random(seed)
    for _ in range(sittings):
        name = rng.choice(["ann", "bob"])
        source = rng.choice(sources_of(Profile(machine.saves / name)))
        with (
            failing_after(rng.choice([rng.randrange(8), 99]), rng.choice(FAILURES)),
            machine.playing(name, source) as one,
        ):
            save = rng.choice([one.save, one.save, one.save_as_guest])
            for _ in range(rng.randrange(3)):
                one.move(*rng.sample(ALL, 3))
                save()
            one.move(*rng.sample(ALL, rng.randrange(3)))
            if save == one.save and rng.random() < 0.3:
                one.crash()
        assert machine.census(rng.choice) == ALL


def test_a_second_copy_of_the_game_finds_the_tabs_shut(machine):
    with machine.playing("ann") as ann, machine.playing("bob") as bob:
        refusals = bob.world.reader(Refused)
        bob.move(3, 5)
        ann.move(5)
        ann.save()
        bob.save()
        assert bob.session.notes == ["Another copy of the game is using the shared stash."]
        assert {one.reason for one in refusals.read()} == set(bob.session.notes)
        assert bob.coins(False) == [3, 4]
    assert machine.census() == ALL


def test_the_tabs_wait_for_a_hero_whose_emergency_save_disagrees(machine):
    with machine.playing("ann") as ann:
        ann.move(5)
        ann.crash()
    assert machine.shared() == "ann had the shared stash in a crash. Continue as them."
    with machine.playing("ann", "emergency"):
        pass
    assert machine.shared() == [6]


def test_the_tabs_wait_for_a_damaged_holder_until_it_is_restored_or_deleted(machine):
    with killed_in(machine, "ann") as ann:
        ann.move(1)
        ann.save()
        ann.save()
    ann.profile.save.write_text("{", encoding="utf-8")
    assert machine.shared() == "ann has the shared stash, and cannot be opened."
    twin = machine.copied("twin")
    with twin.playing("ann", "backup"):
        pass
    Profile(machine.saves / "ann").delete(machine.game.content)
    assert machine.shared() == twin.shared() == [1, 5, 6]


def test_the_items_outlast_every_profile(machine):
    with killed_in(machine, "ann") as ann:
        ann.move(1, 5)
        ann.save()
    for profile in Profile.all(machine.saves):
        profile.delete(machine.game.content)
    assert machine.shared() == [1, 6]


@pytest.mark.parametrize("text", [None, "", "[]", "{}", '{"format": 1}'])
def test_a_lost_or_damaged_file_is_rebuilt_from_the_profiles(machine, text):
    file = machine.saves / "shared-stash/stash.json"
    file.unlink() if text is None else file.write_text(text, encoding="utf-8")
    assert machine.census() == ALL


def test_a_newer_version_s_file_is_left_alone(machine):
    file = machine.saves / "shared-stash/stash.json"
    file.write_text('{"format": 2}', encoding="utf-8")
    assert "A newer version" in machine.shared()
    assert json.loads(file.read_text(encoding="utf-8")) == {"format": 2}


@pytest.mark.parametrize(
    "edited",
    [RECIPE, COIN, RECIPE.replace(" t)", " nil)") + COIN, RECIPE.replace("(10 8)", "(1 1)") + COIN],
    ids=["no item", "no tabs", "no sharing", "small tabs"],
)
def test_an_edit_neither_loses_shared_items_nor_gives_them_to_a_hero(machine, make_game, edited):
    meanwhile = Machine(make_game(edited), machine.saves)
    for name in ("ann", "bob"):
        with meanwhile.playing(name) as one:
            assert one.coins(True) == [5, 6]
            one.save()
    assert machine.census() == ALL
    with machine.playing("ann") as ann:
        assert len(ann.hero[Inventory].at(SHARED)) == 2


def test_hardcore_heroes_have_a_stash_of_their_own(machine):
    with machine.playing("cy", hardcore=True) as cy:
        cy.mint(7)
        cy.move(7)
        cy.save()
    with machine.playing("di", hardcore=True) as di:
        assert di.coins(True) == [7]
    assert machine.shared() == [5, 6]


def test_a_save_with_the_tabs_open_loads_to_the_same_digest(machine):
    with machine.playing("ann") as ann:
        ann.move(1)
        ann.save()
        assert digest(read_save(ann.profile.save, machine.game).world) == digest(ann.world)


def test_a_guest_uses_its_own_stash_and_a_second_player_none(machine):
    with machine.playing("ann") as ann, closing(LocalNetwork(machine.game, cheats=True)) as network:
        guest = network.join(character=character_document(ann.world, ann.hero))
        guest.keep, world = partial(write_document, ann.profile.character), network.host.world
        visitor = hero(world, guest.player)
        guest.world.send(Cheat(guest.player, "(open-stash)"))
        guest.world.send(StoreItem(guest.player, visitor[Inventory].at("bag")[0].item.id, SHARED))
        world.send(JoinGame(0, "hero"))
        network.settle()
        assert digest(guest.world) == digest(world)
        do(world, "(open-stash)", source=hero(world, 2))
        assert why_not_reachable(world, hero(world, 2), SHARED) == NO_PROFILE
    assert machine.shared() == [1, 5, 6]
    assert machine.census() == ALL


def test_a_host_s_newer_copy_of_a_guest_counts_only_until_another_hero_has_the_stash(machine):
    def stays_abroad():
        with (profile := Profile(machine.saves / "ann")).claimed():
            session = read_save(profile.save, machine.game)
            session.world.plugins.call_hooks("open-profile", profile, session)
        return profile.character.exists()

    with machine.playing("ann") as ann:
        ann.save_as_guest()
    assert stays_abroad()
    assert machine.shared() == [5, 6]
    assert not stays_abroad()


def test_heroes_begun_at_the_title_screen_share_a_tab(window, write_game, tmp_path):
    folders = UserFolders.under(tmp_path / "user")
    person = Person(window, write_small_game(write_game, RECIPE), folders)
    with ExitStack() as stack:
        stack.callback(person.leave)
        for name, found in (("Ann", 0), ("Bob", 1)):
            begin_run(person.app, name, "hero", "")
            person.look()
            person.finish_loading()
            assert len(person.hero[Inventory].at(SHARED)) == found
            do(person.world, "(open-stash)")
            person.world.send(StoreItem(0, person.hero[Inventory].at("belt")[0].item.id, SHARED))
            person.wait(0.1)
            person.app.playing.leave(person.app.show_title)
            person.look()
    assert len(Machine(person.game, folders.saves).shared()) == 2


@pytest.mark.parametrize("goes_on", [False, True])
def test_rewinding_past_a_deposit_neither_copies_nor_loses_it(
    window, write_game, tmp_path, goes_on
):
    folders = UserFolders.under(tmp_path / "user")
    person = Person(window, write_small_game(write_game, RECIPE), folders, watch=True)
    begin_run(person.app, "Ann", "hero", "")
    person.look()
    person.finish_loading()
    play = person.app.playing
    do(person.world, "(open-stash)")
    person.world.send(StoreItem(0, person.hero[Inventory].at("belt")[0].item.id, SHARED))
    person.wait(0.5)
    play.save_now()
    play.session.timeline.seek(0)
    if goes_on:
        play.session.step()
    person.leave()
    [profile] = Profile.all(folders.saves)
    on_belt = hero(read_save(profile.save, person.game).world)[Inventory].at("belt")
    shared = Machine(person.game, folders.saves).shared()
    assert (len(on_belt), len(shared)) == ((1, 0) if goes_on else (0, 1))
