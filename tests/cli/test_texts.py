import polib

from d2kit.testing.plans import plan_files
from tests.commands import command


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
    command("texts", folder, out)
    texts = {entry.msgid: entry.msgstr for entry in polib.pofile(str(out))}
    assert texts["Rat"] == "Ratte ü"
    wanted = {"Pit", "Old Whiskers", "Day {1}", "New Game", "Not enough mana", "It is locked"}
    assert wanted <= texts.keys()


def test_a_counted_text_gets_as_many_forms_as_its_language_has(write_game, tmp_path):
    script = 'def count(n): translate_count("{count} rat", "{count} rats", n)'
    folder = write_game(files={"game.sexp": '(defgame :scripts "rules.py")', "rules.py": script})
    out = tmp_path / "pl.po"
    out.write_text('msgid ""\nmsgstr "Plural-Forms: nplurals=3; plural=n % 3;"\n', "utf-8")
    command("texts", folder, out)
    entry = polib.pofile(str(out)).find("{count} rat")
    assert (entry.msgid_plural, entry.msgstr_plural) == ("{count} rats", {0: "", 1: "", 2: ""})


def test_texts_are_found_in_every_map_that_a_table_names_and_in_tags(write_game, tmp_path):
    tables = """
    (defprefab rat (label "Rat"))
    (defitem pike :tags (pole-arm))
    (defarea cellar :map "plain.tmx" :becomes (flooded :if (flag wet) :map "wet.tmx"))
    """
    wet = plan_files("wet.tmx", "@r", {"r": ("rat", {"label.text": "Wet Rat"})})
    plans = plan_files("plain.tmx", "@.", {}) | wet
    folder = write_game(tables, files={f"assets/{name}": plans[name] for name in plans})
    command("texts", folder, out := tmp_path / "de.po", "--no-location")
    entries = polib.pofile(str(out))
    assert {"Wet Rat", "Pole arm", "{prefix} {item}"} <= {entry.msgid for entry in entries}
    assert not any(entry.occurrences for entry in entries)
