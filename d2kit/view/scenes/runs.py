"""Starting a new run, or continuing a profile's."""

import secrets
from collections.abc import Callable
from pathlib import Path
from typing import Any, cast

from d2kit.engine.api import Player, RunSummary, ScoreTable, Session, heroes, read_save
from d2kit.engine.joining import dismiss
from d2kit.engine.saves.autosave import Autosave
from d2kit.engine.saves.document import UnusableSaveError
from d2kit.engine.saves.profiles import Profile
from d2kit.errors import ContentError, D2KitError
from d2kit.view.app import App
from d2kit.view.scenes.loading import Steps
from d2kit.view.scenes.sheet import Choice
from d2kit.view.widgets import translatable, translate


def begin_run(
    app: App, name: str, prefab: str, difficulty: str, area: str = "", hardcore: bool = False
) -> None:
    """Start a run. One that begins in a given area is not saved."""

    def start() -> Session:
        seed = secrets.randbits(31) if app.seed is None else app.seed
        world = app.game.start(
            seed, area or None, difficulty=difficulty, heroes=[prefab], hardcore=hardcore
        )
        [player] = heroes(world)
        player[Player].name = name
        return Session(world)

    profile = Profile.new(app.folders.saves) if app.folders and not area else None
    if app.playing:
        app.show_title()  # or two worlds' pictures would be held at once
    app.open("loading", _enter(app, start, profile, is_new=True, first_area=area))


def best_runs(app: App) -> list[RunSummary]:
    return ScoreTable(app.folders.saves, app.game.content).best() if app.folders else []


def continue_run(app: App, profile: Profile) -> None:
    """Ask first if it was saved with a mod that is now off: the next autosave would lose things."""
    loaded = {mod.id for mod in app.game.content.mods}
    if not (missing := [name for name in profile.about()[0].mods if name not in loaded]):
        _choose_save(app, profile)
        return
    text = translate(
        "It was saved with mods that are now off: {mods}. If you go on, what they added to it is"
        " lost for good.",
        mods=", ".join(missing),
    )
    app.open(
        "question",
        translatable("Mods are missing"),
        text,
        Choice(translate("Go on without them"), lambda: _choose_save(app, profile)),
        Choice(translate("Cancel"), lambda: None, default=True),
    )


def _choose_save(app: App, profile: Profile) -> None:
    if not profile.has_crashed:
        _load(app, profile, profile.save)
        return
    app.open(
        "question",
        translatable("After a crash"),
        translate("The game crashed last time, and saved what it could as it did."),
        Choice(translate("Use that"), lambda: _load(app, profile, profile.emergency), default=True),
        Choice(translate("Use the last autosave"), lambda: _load(app, profile, profile.save)),
    )


def _load(app: App, profile: Profile, file: Path) -> None:
    def read() -> Session:
        is_usual = file == profile.save
        return read_save(file, app.game) if is_usual else profile.restore(file, app.game)

    def explain(error: D2KitError) -> None:
        text, answers = str(error), []
        if isinstance(error, UnusableSaveError):
            text += "\n\n" + translate("The file has been left as it is.")
        elif isinstance(error, ContentError) and file == profile.save and profile.backup.exists():
            text += "\n\n" + translate("You can go on from the save before it. Both will be kept.")
            answers = [
                Choice(translate("Use the backup"), lambda: _load(app, profile, profile.backup)),
                Choice(translate("Cancel"), lambda: None),
            ]
        app.open("question", translatable("This profile cannot be opened"), text, *answers)

    app.open("loading", _enter(app, read, profile), explain)


def _enter(
    app: App,
    make: Callable[[], Session],
    profile: Profile | None,
    is_new: bool = False,
    first_area: str = "",
) -> Steps:
    yield from app.until_prepared()
    yield 0.1
    sharing, session = app.sharing, None
    if profile and not _claim(app, profile, is_new):
        profile = None
    try:
        session = make()
        dismiss(session.world)
        if profile:
            session.world.plugins.call_hooks("open-profile", profile, session)
        yield 0.5
        if sharing:
            session = yield from sharing(session, profile)
        elif profile:
            profile.bring_character_home(session)
        seat = (cast(Any, session).player,) if session.is_guest else ()
        play = app.scene("play", session, *seat)
    except BaseException:
        if session:
            session.close()
        if profile:
            profile.release()
        raise
    play.first_area = first_area
    app.sharing = None
    if profile and session.is_guest:
        session.resources.callback(profile.release)
    elif profile:
        play.autosave = Autosave(profile, session, at_once=is_new)
        if session.is_networked:
            cast(Any, session).save = play.save_now
    app.scenes.reset(play)


def _claim(app: App, profile: Profile, is_new: bool) -> bool:
    """Lock the profile. If that fails, a new run can still be played unsaved."""
    try:
        profile.claim()
    except D2KitError as error:
        if not is_new:
            raise
        app.notify(translate("This run cannot be saved. {cause}", cause=error))
        return False
    return True
