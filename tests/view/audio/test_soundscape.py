import json

import numpy as np
import pytest

from d2kit import Game, play_sound
from d2kit.arpg.combat.blows import Blocked
from d2kit.arpg.combat.health import Damaged, hurt, kill
from d2kit.core.geometry import Point
from d2kit.engine.effects import Context, Effect
from d2kit.engine.players import hero
from d2kit.engine.reload import reload_game
from d2kit.engine.sound_files import sound_mistakes
from d2kit.formats.sheet_writer import Clip, write_sheet
from d2kit.spatial.areas.travel import enter
from d2kit.spatial.movement.orders import put, walk_to
from d2kit.spatial.sprites import Sprite, play
from d2kit.testing import do, plan_as_tmx
from d2kit.view.audio import Mixer, Soundscape
from tests.sound_files import heard, write_sound

SINGLES = """swoosh twang clang cut step-stone step-other crow
    ghoul-alert ghoul-hurt ghoul-death ogre-death ogre-critdeath"""
LOOPS = "drip wind calm grim duel"
HERO = """
(defprefab hero (faction heroes) (movement :speed 4) (health :max 100) (sprite "sprites/man.json"))
"""
TABLES = f"""
(deftable sounds (name) {" ".join(f"({name})" for name in SINGLES.split())})
(deftable sounds (name (loop t) (voices 2) reach) (drip _ _ 6) (wind) (calm) (grim) (duel))
(deftable impact-sounds (weapon-class armor-class sound) (:blade :flesh (:cut)))
(deftable footsteps (surface sound) (stone step-stone) (any step-other))
(defrules sounds :block clang)
(defambience moor (wind :volume (0.2 0.8) :every 1) (crow :every 2))
(defarea moor :map "maps/field.tmx" :music calm :ambience moor)
(defarea heath :map "maps/field.tmx" :music calm :ambience moor)
(defambience thaw (drip))
(defweather storm :ambience moor :lightning 2 :thunder clang)
(defclimate upland)
(defarea down :map "maps/field.tmx" :climate upland :music calm :day-music grim :day-ambience thaw)
(defarea hall :map "maps/hall.tmx" :music grim)
(defprefab ghoul (faction monsters) (health :max 20) (voice ghoul) (sprite "sprites/man.json"))
(defprefab ogre :extends ghoul (voice ogre))
(defprefab watcher :extends ghoul (movement) (senses))
(defprefab king :extends ghoul (theme duel :within 4))
(defprefab leak (emitter drip))
"""
HALL = plan_as_tmx(
    "@" + "." * 4 + "d" + "." * 18, {"d": ("leak", {"emitter.volume": 0.5})}
).replace(
    '<tile id="1">',
    '<tile id="0"><properties><property name="surface" value="stone"/></properties></tile>'
    '<tile id="1">',
)


def write_man(folder):
    frames = [dict.fromkeys(("body", "bow"), np.full((4, 4, 4), 255, np.uint8))] * 4
    step = "(:step t)"
    clips = [
        Clip("idle", frames, 100),
        Clip("walk", frames, 100, "(:stride 2)", {1: step, 3: step}),
        Clip("attack", frames, 100, cues={0: "(:sound :swoosh)"}),
        Clip("death", frames, 100, cues={1: "(:sound :clang)"}),
    ]
    (folder / "assets/sprites").mkdir()
    layers = {"body": "", "bow": "(:hidden t)"}
    file = folder / "assets/sprites/man.json"
    write_sheet(file, clips, feet=(2, 4), layers=layers)
    sheet = json.loads(file.read_text())
    sheet["meta"]["layers"][1]["cels"] = [{"frame": 10, "data": "(:sound :twang)"}]
    file.write_text(json.dumps(sheet))


class Session:
    """A game in play, with a note of each sound that starts."""

    def __init__(self, folder):
        self.folder = folder
        self.game = Game.load(folder)
        self.world = self.game.start(map="field")
        self.hero = hero(self.world)
        self.mixer = Mixer(silent=True)
        self.mixer.random.seed(1)
        assert self.mixer.load(self.game.content) == []
        self.soundscape = Soundscape(self.mixer, self.world)

    def run(self, seconds, ticks_a_frame=1):
        started = []
        for _ in range(round(seconds * 60 / max(ticks_a_frame, 1))):
            before = list(self.mixer.playbacks)
            self.world.step(ticks_a_frame)
            self.soundscape.update(max(ticks_a_frame, 1) / 60)
            started += [one.sound.name for one in self.mixer.playbacks if one not in before]
            self.mixer.update(max(ticks_a_frame, 1) / 60)
        return started

    def spawn(self, prefab, east=2):
        return self.world.spawn(prefab, (self.hero.position.x + east, self.hero.position.y))

    def wound(self, target, amount, weapon="blade"):
        how = ("physical", False, target.position, Point(1, 0), weapon, "flesh")
        hurt(self.world, Damaged(None, target, amount, *how))

    def playback(self, name):
        [found] = [one for one in self.mixer.playbacks if one.sound.name == name and one.playing]
        return found


@pytest.fixture
def session(write_game):
    folder = write_game(TABLES, hero=HERO, files={"assets/maps/hall.tmx": HALL})
    write_man(folder)
    for name in f"{SINGLES} {LOOPS}".split():
        write_sound(folder, f"{name}.wav")
    return Session(folder)


def test_a_blow_gives_its_impact_and_a_cry_and_a_fatal_one_the_last_cry_alone(session):
    ghoul = session.spawn("ghoul")
    session.wound(ghoul, 1)
    assert sorted(session.run(1)) == ["cut", "ghoul-hurt"]
    session.wound(ghoul, 99)
    ghoul.despawn()
    assert sorted(session.run(1)) == ["cut", "ghoul-death"]


@pytest.mark.parametrize(("last_blow", "cry"), [(1, "ogre-death"), (99, "ogre-critdeath")])
def test_a_violent_death_may_have_a_cry_of_its_own(session, last_blow, cry):
    ogre = session.spawn("ogre")
    session.wound(ogre, 19.5, weapon="")
    session.wound(ogre, last_blow, weapon="")
    ogre.despawn()
    assert session.run(1) == [cry]


def test_poison_has_no_impact_and_few_cries(session):
    ghoul, started = session.spawn("ghoul"), []
    for _ in range(20):
        session.wound(ghoul, 0.1, weapon="")
        started += session.run(0.1)
    assert started == ["ghoul-hurt"] * 2


def test_a_monster_that_sees_the_hero_calls_out(session):
    session.spawn("watcher")
    assert session.run(1) == ["ghoul-alert"]


def test_a_block_and_an_effect_are_heard_where_they_happen(session):
    ghoul = session.spawn("ghoul")
    session.world.emit(Blocked(session.hero, ghoul, ghoul.position))
    effects = session.game.content.read(
        tuple[Effect, ...], "(sound twang) (sound wind :everywhere t)"
    )
    Context.of(session.world, session.hero, ghoul).run(effects)
    session.run(0.1)
    assert session.playback("clang").at == session.playback("twang").at == ghoul.position
    assert session.playback("wind").at is None
    session.run(1)
    assert heard(session.mixer) == []


@pytest.mark.parametrize("ticks_a_frame", [1, 4])
@pytest.mark.parametrize(("area", "step"), [("field", "step-other"), ("hall", "step-stone")])
def test_each_footfall_sounds_once_as_the_ground_does(session, area, step, ticks_a_frame):
    enter(session.world, area)
    walk_to(session.world, session.hero, session.hero.position.moved((1, 0), 8))
    started = session.run(3, ticks_a_frame)
    assert [name for name in started if name.startswith("step")] == [step] * 8


def test_a_frames_sound_plays_each_time_that_the_stance_does(session):
    for seconds in (0.3, 1, 1):
        play(session.world, session.hero, "attack")
        assert session.run(seconds) == ["swoosh"]


def test_a_layers_sound_plays_while_that_layer_is_worn(session):
    session.hero[Sprite].worn = ("bow",)
    play(session.world, session.hero, "attack")
    assert session.run(1) == ["swoosh", "twang"]


def test_a_corpse_that_is_found_again_is_silent(session):
    kill(session.world, session.spawn("ghoul"))
    assert session.run(1) == ["ghoul-death", "clang"]
    enter(session.world, "hall")
    session.run(0.1)
    enter(session.world, "field")
    assert session.run(1) == []


def test_an_emitter_from_the_map_sounds_within_its_reach(session):
    enter(session.world, "hall")
    session.run(0.5)
    drip = session.playback("drip")
    assert drip.volume == 0.5
    assert session.mixer.listener.pan(drip.at) > 0
    put(session.world, session.hero, Point(20.5, 0.5))
    session.run(1)
    assert heard(session.mixer) == ["grim"]


def test_only_the_nearest_emitters_take_voices_and_each_ends_with_its_owner(session):
    leaks = [session.spawn("leak", east) for east in (4, 1, 3, 2)]

    def places():
        session.run(1)
        return {playback.at for playback in session.mixer.playbacks}

    assert places() == {leaks[1].position, leaks[3].position}
    leaks[1].despawn()
    assert places() == {leaks[3].position, leaks[2].position}


def test_a_loop_follows_its_owner_and_dies_with_it(session):
    ghoul = session.spawn("ghoul")
    loop = session.soundscape.play("wind", owner=ghoul)
    put(session.world, ghoul, Point(9, 9))
    session.run(0.1)
    assert loop.playing and loop.at == ghoul.position
    kill(session.world, ghoul)
    session.run(0.1)
    assert not loop.playing


def test_the_wind_changes_smoothly_and_crows_call(session):
    enter(session.world, "moor")
    started, volumes = [], []
    for _ in range(90):
        started += session.run(0.1)
        volumes.append(session.playback("wind").volume)
    assert sorted(started) == ["calm"] + ["crow"] * 4 + ["wind"]
    assert 0.2 <= min(volumes) < max(volumes) - 0.2 <= 0.6
    assert np.abs(np.diff(volumes)).max() < 0.1


def test_an_areas_loops_end_with_it_but_shared_music_and_ambience_go_on(session):
    enter(session.world, "moor")
    session.run(0.1)
    own = session.soundscape.play("drip")
    enter(session.world, "heath")
    assert session.run(1) == [] and not own.playing
    enter(session.world, "hall")
    session.run(3)
    assert sorted(one.sound.name for one in session.mixer.playbacks) == ["drip", "grim"]


def test_a_theme_plays_while_its_bearer_is_near_and_alive(session):
    enter(session.world, "hall")
    king = session.spawn("king", 5)

    def music():
        session.run(0.1)
        return set(heard(session.mixer)) & {"grim", "duel"}

    assert music() == {"grim"}
    for east in (3, 5):
        put(session.world, king, session.hero.position.moved((1, 0), east))
        assert music() == {"duel"}
    kill(session.world, king)
    assert music() == {"grim"}


def test_a_pause_holds_all_but_the_music_and_closing_ends_everything(session):
    enter(session.world, "moor")
    session.run(0.5)
    session.soundscape.pause()
    assert session.run(5, ticks_a_frame=0) == []
    assert session.playback("wind").age < 1 < session.playback("calm").age
    session.soundscape.resume()
    session.run(1)
    assert session.playback("wind").age > 1
    session.soundscape.close()
    for _ in range(30):
        session.mixer.update(0.1)
    assert session.mixer.playbacks == []


def test_a_reload_changes_what_is_playing(session):
    enter(session.world, "moor")
    session.spawn("leak")
    session.run(0.5)
    edited = TABLES.replace(":music calm", ":music grim").replace("emitter drip", "emitter duel")
    (session.folder / "tables/test.sexp").write_text(edited.replace("(wind :vol", "(calm :vol"))
    game = reload_game(session.game, ["tables/test.sexp"], session.world)
    assert session.mixer.load(game.content) == []
    session.run(0.5)
    assert heard(session.mixer) == ["calm", "duel", "grim"]


def test_the_nearest_of_a_massacre_is_heard(session):
    ghouls = [session.spawn("ghoul", east) for east in np.linspace(15, 1, 300)]
    for ghoul in ghouls:
        session.wound(ghoul, 99)
    assert sorted(session.run(1 / 60)) == ["cut", "ghoul-death"]
    assert session.playback("cut").at == ghouls[-1].position


def test_the_check_finds_a_frame_that_names_no_sound(session):
    (session.folder / "tables/test.sexp").write_text(TABLES.replace("(swoosh)", ""))
    [error] = sound_mistakes(Game.load(session.folder).content)
    assert str(error).startswith("assets/sprites/man.json: stance 'attack': unknown sound 'swoosh'")


def test_a_game_without_areas_has_its_sounds_and_music(tmp_path):
    (tmp_path / "tables").mkdir()
    (tmp_path / "game.sexp").write_text("(defgame :plugins (engine))")
    (tmp_path / "tables/sounds.sexp").write_text(
        "(deftable sounds (name) (cut) (clang) (calm)) (defrules interface :play-music calm)"
    )
    for name in ("cut", "clang", "calm"):
        write_sound(tmp_path, f"{name}.wav")
    world, mixer = Game.load(tmp_path).start(), Mixer(silent=True)
    mixer.load(world.content)
    soundscape = Soundscape(mixer, world)
    play_sound(world, "cut", Point(300, 300))
    Context.of(world, hero(world)).run([world.content.read(Effect, "(sound clang)")])
    world.step()
    soundscape.update(0.2)
    assert {one.sound.name for one in mixer.playbacks} == {"cut", "clang", "calm"}
    soundscape.close()
    assert not any(one.playing for one in mixer.playbacks)


def test_the_hour_and_the_weather_are_heard(session):
    def playing():
        session.run(3)
        return {one.sound.name for one in session.mixer.playbacks if one.playing}

    enter(session.world, "down")
    assert {"grim", "drip"} <= playing()
    do(session.world, "(set-hour 23) (set-weather storm)")
    assert "clang" in session.run(5)
    now = playing()
    assert {"calm", "wind"} <= now and not {"grim", "drip"} & now
