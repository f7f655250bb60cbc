import polib
from click.testing import CliRunner

from d2kit.cli import d2kit


def test_a_catalogue_gains_every_text_and_keeps_its_translations(write_game):
    files = {
        "game.sexp": '(defgame :title "Pit" :scripts ("rules.py"))',
        "rules.py": "from .days import greet",
        "days.py": 'def greet(world): world.emit(Notice(f"Day {world.tick}"))',
        "assets/locale/de.po": 'msgid "Rat"\nmsgstr "Ratte ü"\n',
    }
    legend = {"r": ("rat", {"label.text": "Old Whiskers"})}
    folder = write_game('(defprefab rat (label "Rat"))', "@r", legend, files=files)
    out = folder / "assets/locale/de.po"
    assert CliRunner().invoke(d2kit, ["texts", str(folder), str(out)]).exit_code == 0
    texts = {entry.msgid: entry.msgstr for entry in polib.pofile(str(out))}
    assert texts["Rat"] == "Ratte ü"
    wanted = {"Pit", "Old Whiskers", "Day {1}", "New Game", "Not enough mana", "It is locked"}
    assert wanted <= texts.keys()
