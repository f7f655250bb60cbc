from itertools import pairwise

import pytest

from d2kit.view.audio import Group, Mixer
from tests.sound_files import heard, run, sine, sound_content, write_sound

TABLES = """
(deftable sounds (name voices loop bus)
  (hit 3) (hum 2 t) (click 1 _ interface) (day) (night))
"""


@pytest.fixture
def mixer(tmp_path):
    for name in ("hum", "click", "day", "night"):
        write_sound(tmp_path, f"{name}.wav")
    for nth in (1, 2, 3):
        write_sound(tmp_path, f"hit-{nth}.wav", sine(200 * nth, 1))
    mixer = Mixer(silent=True)
    mixer.random.seed(1)
    assert mixer.load(sound_content(tmp_path, TABLES)) == []
    return mixer


def play_apart(mixer, name, times, **options):
    handles = []
    for _ in range(times):
        handles.append(mixer.play(name, **options))
        run(mixer, 0.1)
    return handles


def test_a_sound_ends_by_itself(mixer):
    hit = mixer.play("hit")
    run(mixer, 0.9)
    assert hit.playing
    run(mixer, 0.5)
    assert not hit.playing and not mixer.playbacks


def test_music_that_is_asked_for_while_the_sounds_load_begins_when_they_have(mixer, tmp_path):
    early = Mixer(silent=True)
    early.begin_loading(sound_content(tmp_path, TABLES))
    early.play_music("day")
    assert not early.play("hit").playing
    while not early.sound("day"):
        early.update(0)
    assert [playback.sound.name for playback in early.playbacks] == ["day"]


def test_a_long_frame_before_a_sound_does_not_cut_it_short(mixer):
    hit = mixer.play("hit")
    mixer.update(3)
    assert hit.playing


def test_every_variant_is_used_and_none_twice_running(mixer):
    recordings = []
    for _ in range(30):
        recordings.append(mixer.play("hit").recording)
        run(mixer, 1.5)
    assert len(set(recordings)) == 3
    assert all(one != other for one, other in pairwise(recordings))


def test_volume_and_pitch_are_drawn_from_their_ranges(mixer, tmp_path):
    mixer.load(sound_content(tmp_path, "(defsound hum :volume (0.2 0.4) :pitch (1 2) :loop t)"))
    loops = [mixer.play("hum") for _ in range(4)]
    volumes, speeds = {one.loudness(mixer.listener) for one in loops}, {one.speed for one in loops}
    assert len(volumes) == len(speeds) == 4
    assert 0.2 <= min(volumes) < max(volumes) <= 0.4
    assert 1 <= min(speeds) < max(speeds) <= 2


def test_a_thousand_at_once_are_heard_as_one(mixer):
    assert sum(mixer.play("hit").playing for _ in range(1000)) == 1


def test_a_near_sound_takes_the_voice_of_a_far_one_but_not_the_other_way(mixer):
    far = play_apart(mixer, "hit", 3, at=(10, 0))
    assert mixer.play("hit", (1, 0)).playing
    assert [one.playing for one in far] == [False, True, True]
    run(mixer, 0.1)
    assert not mixer.play("hit", (12, 0)).playing


def test_a_full_mixer_still_plays_the_interface_and_the_music(mixer, tmp_path):
    rows = "".join(f'(defsound loop{nth} :files "sounds/hum.wav" :loop t)' for nth in range(40))
    mixer.load(sound_content(tmp_path, TABLES + rows))
    assert sum(mixer.play(f"loop{nth}").playing for nth in range(40)) == 32
    assert not mixer.play("hit").playing
    assert mixer.play("click").playing
    mixer.play_music("day")
    assert "day" in heard(mixer)


@pytest.mark.parametrize(("name", "at"), [("hit", (16, 1)), ("nothing", None)])
def test_what_cannot_be_heard_takes_no_voice(mixer, name, at):
    handle = mixer.play(name, at)
    assert not handle.playing and not mixer.playbacks
    handle.stop()


def test_a_group_pauses_and_stops_together(mixer):
    scene = Group()
    hit = mixer.play("hit", group=scene)
    mixer.play("hum", group=scene)
    outsider = mixer.play("hum")
    click = mixer.play("click", group=scene)
    scene.paused = True
    run(mixer, 5)
    assert hit.playing and not click.playing
    mixer.stop(scene)
    run(mixer, 0.3)
    assert mixer.playbacks == [outsider]


def test_music_that_is_playing_is_not_restarted_and_passes_to_its_new_scene(mixer):
    old, new = Group(), Group()
    mixer.play_music("day", group=old)
    [day] = mixer.playbacks
    mixer.play_music("day", group=new)
    mixer.stop(old)
    run(mixer, 5)
    assert mixer.playbacks == [day]
    mixer.stop(new)
    run(mixer, 3)
    assert not mixer.playbacks


def test_music_that_changes_on_every_frame_does_not_pile_up(mixer):
    for nth in range(600):
        mixer.play_music(("day", "night")[nth % 2])
        mixer.update(1 / 60)
    assert len(mixer.playbacks) < 15


def test_a_playing_loop_takes_a_new_row_and_a_new_file_under_the_same_handle(mixer, tmp_path):
    hum = mixer.play("hum")
    write_sound(tmp_path, "hum.wav", sine(seconds=2))
    assert mixer.load(sound_content(tmp_path, "(defsound hum :loop t :volume 0.5)")) == []
    run(mixer, 0.5)
    assert mixer.playbacks == [hum]
    assert (hum.recording.seconds, hum.loudness(mixer.listener)) == (2, 0.5)


def test_a_reload_leaves_unchanged_music_playing_and_stops_a_removed_loop(mixer, tmp_path):
    mixer.play("hum")
    mixer.play_music("day")
    recording = mixer.playbacks[1].recording
    mixer.load(sound_content(tmp_path, "(defsound day)"))
    run(mixer, 1)
    [day] = mixer.playbacks
    assert day.recording is recording


@pytest.mark.parametrize("spoil", [lambda path: path.write_bytes(b"RIFF"), lambda p: p.unlink()])
def test_a_broken_or_lost_file_keeps_the_old_sound_and_is_reported(mixer, tmp_path, spoil):
    spoil(tmp_path / "assets/sounds/click.wav")
    for _ in range(2):
        [error] = mixer.load(sound_content(tmp_path))
        assert "click" in str(error)
    assert mixer.play("click").recording.seconds == 0.5
    write_sound(tmp_path, "click.wav")
    assert mixer.load(sound_content(tmp_path)) == []


def test_music_that_was_missing_starts_once_it_is_there(mixer, tmp_path):
    mixer.play_music("dusk")
    write_sound(tmp_path, "dusk.wav")
    mixer.load(sound_content(tmp_path, "(defsound dusk)"))
    assert heard(mixer) == ["dusk"]
