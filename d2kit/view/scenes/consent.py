"""Asking whether a game's or a mod's Python may run, or whether a new signer will do."""

from collections.abc import Callable

from d2kit.engine.packages import Package
from d2kit.errors import D2KitError
from d2kit.view.app import App
from d2kit.view.scenes.package_text import TextSheet, name_and_version, signature_line
from d2kit.view.scenes.sheet import Choice
from d2kit.view.widgets import Line, translatable, translate


class ConsentScene(TextSheet):
    """It has no name as a screen, so that no game replaces it. `back` declines."""

    def __init__(self, app: App, package: Package, on_consent: Callable[[], object]) -> None:
        theme, signature = app.ui.theme, [signature_line(app.ui, package), Line()]
        self._package, self._on_consent = package, on_consent
        warning = translate(
            "It holds Python. That can do anything that you can on this computer, such as read or"
            " delete your files. Allow it only if you trust whoever you had it from."
        )
        python = [Line(warning), Line()] if package.python else []
        paragraphs = [
            Line(name_and_version(package.about), theme.heading, face="bold"),
            *(signature + python if package.has_another_signer else python + signature),
            Line(str(package.root.absolute()), theme.faint),
        ]
        if package.is_mod:
            title, refusal = translatable("Allow this mod?"), translate("Leave it off")
        else:
            title, refusal = translatable("Allow this game?"), translate("Do not play")
        answers = Choice(translate("Allow"), self._allow), Choice(refusal, lambda: None, True)
        super().__init__(app, title, paragraphs, *answers)

    def _allow(self) -> None:
        try:
            self._package.accept()
        except D2KitError as error:
            self.app.notify(str(error))
        else:
            self._on_consent()
