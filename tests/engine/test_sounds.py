import tracemalloc

import pytest

from d2kit.arpg.combat.feedback import impact_sounds, voices_have_sounds
from d2kit.engine.game import Game
from d2kit.engine.sound_files import SoundLibrary, sound_mistakes
from d2kit.engine.sounds import footstep_sounds
from d2kit.errors import BrokenContentError
from d2kit.formats.sound import Playhead
from tests.sound_files import sine, sound_content, write_sound

IMPACTS = """
(deftable sounds (name)
  (mandibles-flesh-1) (mandibles-flesh-2) (fists-chitin-1) (fists-chitin-2) (thud))

(deftable impact-sounds
  (weapon-class armor-class sound :index (weapon-class armor-class))
  (:mandibles :flesh (:mandibles-flesh-1 :mandibles-flesh-2))
  (:fists :chitin (:fists-chitin-1 :fists-chitin-2)))
"""
BITES = ("mandibles-flesh-1", "mandibles-flesh-2")
PUNCHES = ("fists-chitin-1", "fists-chitin-2")


@pytest.mark.parametrize(
    ("weapon", "armor", "expected"),
    [
        ("mandibles", "flesh", BITES),
        ("fists", "chitin", PUNCHES),
        ("fists", "flesh", BITES),
        ("fists", "glass", PUNCHES),
        ("whip", "glass", ()),
    ],
)
def test_a_blow_takes_its_row_or_the_nearest(tmp_path, weapon, armor, expected):
    assert impact_sounds(sound_content(tmp_path, IMPACTS), weapon, armor) == expected


def test_any_catches_what_has_no_row(tmp_path):
    others = """(deftable impact-sounds (weapon-class armor-class sound) (any any thud))
                (deftable footsteps (surface sound) (sand fists-chitin-1) (any thud))"""
    content = sound_content(tmp_path, IMPACTS + others)
    assert impact_sounds(content, "fists", "flesh") == footstep_sounds(content, "") == ("thud",)
    assert impact_sounds(content, "fists", "chitin") == PUNCHES
    assert footstep_sounds(content, "sand") == ("fists-chitin-1",)


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("(defsound a :volume 80)", "volume is out of range; it must be from 0 to 1"),
        ("(defsound a :pitch (0 1))", "pitch is out of range"),
        ("(defsound a :bus musik)", "did you mean 'music'"),
        ("(defsound wind) (defambience a (wnid))", "did you mean 'wind'"),
        ("(defsound wind) (defambience a (wind :every 0))", "every is out of range"),
        ('(defsound a :files "sounds/b.ogg")', "no such file"),
    ],
)
def test_a_bad_row_is_refused_with_its_place(tmp_path, table, message):
    with pytest.raises(BrokenContentError, match=f"sounds.sexp:1:.*{message}"):
        sound_content(tmp_path, table)


def test_files_are_found_by_name_however_they_were_saved(tmp_path):
    for name in ("Sword Hit_1.WAV", "steel/sword-hit-02.ogg", "sword-hit-hard.wav"):
        write_sound(tmp_path, name)
    library = SoundLibrary(sound_content(tmp_path, "(defsound sword-hit) (defsound sword-hit-1)"))
    assert [len(variants) for variants in library.variants.values()] == [2, 1]


def test_a_mod_replaces_a_file_in_any_format(tmp_path):
    write_sound(tmp_path / "game", "hit.ogg")
    write_sound(tmp_path / "mod", "hit.wav", sine(seconds=2))
    library = SoundLibrary(sound_content(tmp_path / "game", "(defsound hit)", tmp_path / "mod"))
    assert [recording.seconds for recording in library.variants["hit"]] == [2]


def test_the_check_finds_each_kind_of_mistake(tmp_path):
    for name in ("ghoul-hurt.wav", "twice.wav", "twice.ogg", "splash.wav"):
        write_sound(tmp_path, name)
    write_sound(tmp_path, "broken.wav").write_text("oops")
    tables = """(deftable sounds (name) (ghoul-hurt) (twice) (broken) (spalsh))
                (defprefab ghoul (voice goul))"""
    sound_content(tmp_path, tables)
    game = Game.load(tmp_path)
    mistakes = [*sound_mistakes(game.content), *voices_have_sounds(game)]
    twice, missing, broken, voice = map(str, mistakes)
    assert "twice.ogg' or 'assets/sounds/twice.wav'" in twice
    assert broken.startswith("assets/sounds/broken.wav: this is not a readable sound")
    assert missing.startswith("tables/sounds.sexp:1:") and "did you mean 'splash'" in missing
    assert voice.startswith("tables/sounds.sexp:2:") and "did you mean 'ghoul'" in voice


def test_long_sounds_take_no_memory_until_they_play(tmp_path):
    write_sound(tmp_path, "long.wav", sine(seconds=60))
    content = sound_content(tmp_path, "(defsound long)")
    tracemalloc.start()
    library = SoundLibrary(content)
    held, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert held < peak / 10 and Playhead(library.variants["long"][0], loop=False).read(99).any()
