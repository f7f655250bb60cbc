import pytest

from d2kit.formats.sheet_writer import Clip, write_sheet
from tests.drawing import BLUE, GREEN, RED, block, is_close, read
from tests.playing import write_small_game

YELLOW = (200, 200, 0, 255)
COLORS = {"idle": RED, "walk": GREEN, "attack": BLUE, "hat": YELLOW}
TABLES = """
(defitem hat :kind helm :layers (hat))
(defprefab knight :extends hero (sprite "{sheet}") (inventory :starts-with (hat)))
(defprefab ghost :extends hero :without sprite)
(deftable callings (hero label sprite) (knight "Knight" {large}) (ghost "Ghost" nil))
"""
LAYERS = '(layer body "knight.json") (layer hat "hat.json" :hidden t)'


def colors_shown(me, seconds):
    me.app.ui.seconds = seconds
    me.window.ctx.screen.scissor = None
    me.look(1)
    screen = read(me.window.ctx.screen)
    return {name for name, color in COLORS.items() if is_close(screen, color).sum() > 300}


@pytest.mark.parametrize(
    ("sheet", "large", "worn"),
    [
        ("knight.json", "nil", {"hat"}),
        ("knight.layers", "nil", {"hat"}),
        ("figure.json", '"knight.json"', set()),
    ],
)
def test_a_card_plays_its_heros_stances_in_turn(person, write_game, sheet, large, worn):
    tables = TABLES.format(sheet=sheet, large=large)
    folder = write_small_game(write_game, tables, files={"assets/knight.layers": LAYERS})
    hat = block(20, 40, (0, 0, 0, 0))
    hat[:10] = YELLOW
    clips = [
        Clip(name, [{"body": block(20, 40, COLORS[name]), "hat": hat}], 500)
        for name in ("idle", "walk", "attack")
    ]
    write_sheet(
        folder / "assets/knight.json", clips, (10, 40), {"body": "", "hat": "(:hidden t)"}, None
    )
    write_sheet(folder / "assets/hat.json", [Clip("idle", [{"hat": hat}])], (10, 40), quality=None)
    me = person(folder=folder)
    me.app.open("new-game")
    seen = [colors_shown(me, seconds) for seconds in (1, 3, 5, 7)]
    assert seen == [{name} | worn for name in ("idle", "walk", "attack", "idle")]


def test_the_cards_shrink_to_keep_the_buttons_on_a_low_screen(person):
    me = person("""
        (defprefab witch :extends hero) (deftable callings (hero label) (hero "A") (witch "B"))
        (defdifficulty easy :label "Easy") (defdifficulty hard :label "Hard")""")
    me.app.settings.interface_scale = 1.2
    me.app.open("new-game")
    me.look()
    assert me.seen["New Game"].y >= 0
    assert me.seen["Begin"].bottom <= me.app.ui.bounds.bottom
