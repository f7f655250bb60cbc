import pytest

from d2kit import Attack, Context, Damaged, Effects, Game, Point, Position, digest, hero
from d2kit.arpg.combat.blows import Missed
from d2kit.data.translation import Catalogue, use_catalogue
from d2kit.errors import D2KitError
from d2kit.formats.sheet_writer import Clip, write_sheet
from tests.drawing import GREEN, RED, block, is_close
from tests.scenes import FLOOR

TABLES = """
(defparticles puff (dot :count 8 :life 0.5 :size 0.5 :color "#0000ff" :opacity 1 :blend lit))
(defparticles gore (dot :life 0.1 :size 2 :color "#0000ff" :opacity 1 :blend lit :flat t :stays t))
(defparticles bolt (streak :count 2 :size 0.5 :color "#0000ff" :opacity 1 :jag 0.01))
(defparticles halo (dot :held t :size 0.5 :color "#0000ff" :opacity 1 :blend lit))
(defstatus fizzing :particles halo :seconds 0.2)
(defmood night :ambient "#000000")
(defmood unknown :unexplored 0)
(defarea dark :map "maps/field.tmx" :mood night)
(defarea foggy :map "maps/field.tmx" :mood unknown)
"""
PURE_BLUE = (0, 0, 255)


def run(play, effects, at):
    context = Context.of(play.world, play.hero).but(point=Point(*at))
    context.run(play.world.content.read(Effects, effects))


def beside(play, x, y=0):
    return play.hero.position.x + x, play.hero.position.y + y


def test_a_burst_shows_and_dies(scene):
    play = scene(TABLES)
    run(play, "(particles puff)", beside(play, 3))
    play.play(2)
    play.draw()
    assert is_close(play.colour(beside(play, 3), up=0), PURE_BLUE)
    play.play(32)
    assert not is_close(play.draw(), PURE_BLUE).any()


def test_a_beam_is_unbroken_from_end_to_end(scene):
    play = scene(TABLES)
    run(play, "(beam bolt)", beside(play, 4, -4))
    play.play(1)
    play.draw()
    for step in range(5, 38):
        assert play.colour(beside(play, step / 10, -step / 10), up=29)[2] > 240


def test_a_held_particle_goes_with_its_bearer_and_a_status_shows_while_it_lasts(scene):
    play = scene(TABLES)
    wisp = play.spawn("", overrides="(trail halo)")
    wisp[Position].place(Point(*beside(play, 5)))
    run(play, "(inflict fizzing)", beside(play, 0))
    play.draw()
    assert is_close(play.colour(wisp.position, up=0), PURE_BLUE)
    assert is_close(play.colour(play.hero.position, up=0), PURE_BLUE)
    play.play(15)
    play.draw()
    assert is_close(play.colour(play.hero.position, up=-2), FLOOR)


def test_a_blow_flashes_shows_a_number_and_leaves_blood(scene):
    play = scene(TABLES)
    monster = play.spawn(right=0.8, overrides="(blood gore)")
    play.world.send(Attack(0, monster))
    with_blow = play.world.reader(Damaged)
    while not with_blow.read() and play.world.tick < 120:
        play.play(1)
    picture = play.draw()
    assert play.colour(monster.position)[1] > 60
    assert is_close(picture, (244, 236, 216), tolerance=10).sum() > 20
    play.play(90)
    picture = play.draw()
    assert is_close(play.colour(monster.position), RED)
    assert not is_close(picture, (244, 236, 216), tolerance=10).any()
    assert is_close(play.colour(monster.position, up=-3), PURE_BLUE)


def test_a_number_has_the_colour_of_its_type_of_damage(scene):
    play = scene('(deftable damage-types (name color) (physical "#0000ff"))')
    play.world.send(Attack(0, play.spawn(right=0.8)))
    with_blow = play.world.reader(Damaged)
    while not with_blow.read() and play.world.tick < 120:
        play.play(1)
    assert is_close(play.draw(), PURE_BLUE).sum() > 20


def test_a_miss_is_said_in_the_players_language(scene, request):
    def width_of_miss():
        play = scene()
        monster = play.spawn()
        play.world.emit(Missed(play.hero, monster, monster.position))
        play.play(1)
        return len(set(is_close(play.draw(), (168, 172, 184), tolerance=10).nonzero()[1]))

    in_english = width_of_miss()
    request.addfinalizer(lambda: use_catalogue(Catalogue({})))
    use_catalogue(Catalogue({"miss": "δεν πέτυχε τίποτα"}))
    assert width_of_miss() > 2 * in_english > 20


def test_numbers_that_come_together_do_not_cover_each_other(scene):
    play = scene(TABLES)
    inked = []
    for _ in range(3):
        play.stage.numbers.show("88", play.stage.camera.centre, 0xFFFF0000)
        inked.append(is_close(play.draw(), PURE_BLUE).sum())
    assert inked == [inked[0], 2 * inked[0], 3 * inked[0]] and inked[0] > 20


def test_a_flash_lights_the_dark_for_a_moment(scene):
    play = scene(TABLES, area="dark")
    run(play, "(flash :seconds 0.2)", beside(play, 3))
    play.play(1)
    play.draw()
    assert play.colour(beside(play, 3))[0] > 80
    play.play(13)
    play.draw()
    assert play.colour(beside(play, 3))[0] == 0


def test_a_tile_gives_light(scene):
    play = scene(TABLES, plan="@...#....", area="dark")
    tmx = play.folder / "assets/maps/field.tmx"
    lamp = '<property name="light" value=":color &quot;#0000ff&quot; :radius 4"/>'
    tmx.write_text(tmx.read_text().replace("<properties>", f"<properties>{lamp}", 1))
    play.reload("assets/maps/field.tmx")
    play.draw()
    red, _, blue = play.colour((5.5, 0.5), up=0)
    assert red == 0 and blue > 50


@pytest.mark.parametrize(("setting", "moves"), [(1, True), (0, False)])
def test_the_screen_shakes_unless_the_player_would_rather_not(scene, setting, moves):
    play = scene(TABLES)
    play.stage.shake, still = setting, play.stage.to_screen((0, 0))
    run(play, "(shake 1)", beside(play, 0))
    play.play(3)
    assert (play.stage.to_screen((0, 0)) != still) == moves
    play.play(60)
    assert play.stage.to_screen((0, 0)) == still


def test_a_mark_shows_briefly(scene):
    play = scene()
    plain = play.draw()
    play.stage.mark(beside(play, 3))
    assert (play.draw() != plain).any()
    play.play(30)
    assert (play.draw() == plain).all()


def test_an_unexplored_room_and_what_is_in_it_stay_dark_until_seen(scene):
    plan = "\n".join(["......##........"] * 4 + ["..@...##........"] + ["......##........"] * 4)
    play = scene(TABLES, plan=plan, area="foggy")
    monster = play.spawn(right=9)
    play.draw()
    assert is_close(play.colour(play.hero.position), GREEN)
    assert not play.colour(monster.position).any()
    assert play.stage.pick(*play.over(monster.position)) is None
    play.hero[Position].place(Point(9.5, 4.5))
    play.play(90)
    play.draw()
    assert is_close(play.colour(monster.position), RED)


def test_watching_changes_nothing(scene):
    play = scene(TABLES)
    unwatched = Game.load(play.folder).start()
    for world in (play.world, unwatched):
        x, y = hero(world).position
        world.send(Attack(0, world.spawn("dummy", (x + 2, y), overrides="(blood gore)")))
    play.play(90)
    play.draw()
    unwatched.step(90)
    assert digest(play.world) == digest(unwatched)


def test_a_stain_must_lie_flat(make_game):
    with pytest.raises(D2KitError, match=r"test\.sexp:1:.*add :flat t"):
        make_game("(defparticles mess (splat :stays t))")


def test_the_hero_shows_through_a_crowd_and_under_effects(scene):
    play = scene(
        TABLES + "(defparticles pall (dot :count 12 :life 9 :size 3 :opacity 1 :blend lit))"
    )
    play.spawn(right=0.1, overrides="(body :solid nil)")
    play.draw()
    red, green, _ = play.colour(play.hero.position)
    assert red > 50 and green > 50
    run(play, "(particles pall :height 0.5)", play.hero.position)
    for _ in range(3):
        play.play(4)
        play.draw()
    assert is_close(play.colour(play.hero.position), GREEN)
    assert play.colour(play.hero.position, right=16).sum() < 500


def test_numbers_merge_and_keep_off_the_hero(scene):
    play = scene(TABLES)
    numbers, below = play.stage.numbers, Point(*beside(play, 0.5, 0.5))
    for _ in range(3):
        play.stage.show_text("4", below, 0x0000FF, merges=True)
    assert len(numbers.quads()) == len("12")
    play.stage.show_text("4", below, 0xFF0000, merges=True)
    play.stage.show_text("4", below, 0x0000FF)
    assert len(numbers.quads()) == 4
    for _ in range(6):
        play.play(8)
        play.draw()
        body = [play.colour(play.hero.position, x, y) for x in (-6, 0, 6) for y in range(10, 36)]
        assert is_close(body, GREEN).all()


def test_a_corpse_darkens_and_loses_its_colour(scene):
    play = scene(TABLES)
    clips = [Clip(name, [{"body": block(20, 40, RED)}], 100) for name in ("idle", "death")]
    write_sheet(play.folder / "assets/monster.json", clips, (10, 40), {"body": ""}, quality=None)
    play.reload("assets/monster.json", "assets/monster.png")
    dummy = play.spawn()
    play.draw()
    Context.of(play.world, play.hero, dummy).do("(kill)")
    play.play(70)
    play.draw()
    red, green, _ = play.colour(dummy.position)
    assert red < RED[0] / 2 and green > 10
