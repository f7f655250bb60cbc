"""`d2kit lsp`, through a real client."""

import json
import shutil

import pytest
from pygls.exceptions import JsonRpcException

from d2kit import Game, Health
from d2kit.core import Origin
from d2kit.engine.game import GameSource
from d2kit.engine.trust import is_trusted, trust
from d2kit.tools.check import find_mistakes
from d2kit.tools.new import create_game
from tests.editor import CURSOR, Editor

SCRIPT = '''
from pathlib import Path
from d2kit import Context, Plugin

print("Scripts may print.")
Path(__file__).with_name("ran").touch()
game = Plugin()


@game.effect("ring-bell")
def ring_bell(context: Context, times: int = 1) -> None:
    """Rings it."""
    context.world.spawn("rat", (1, 1))
'''
SCRIPTED = {"game.sexp": '(defgame :scripts ("rules.py"))', "rules.py": SCRIPT}


@pytest.fixture(scope="module")
def running_editor():
    editor = Editor()
    yield editor
    editor.close()


@pytest.fixture
def editor(running_editor):
    yield running_editor
    running_editor.discard_buffers()
    running_editor.answer = None


@pytest.fixture(scope="module")
def starter(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lsp").resolve() / "my gäme"
    create_game(folder)
    return folder


@pytest.fixture
def typing(editor, starter):
    """Type into a new table of the starter, where `|` is the cursor."""
    return lambda text: editor.type(starter / "tables" / "new.sexp", text.replace("|", CURSOR))


def test_a_mistake_in_an_unsaved_buffer_is_marked_and_then_cleared(typing):
    broken = '(defprefab pot\r\n  (label "\N{DRAGON}") (healt :max 3))'
    assert typing(broken).mistakes() == [
        (2, "healt", "unknown component 'healt'; did you mean 'health'?")
    ]
    assert typing(broken.replace("healt", "health")).mistakes() == []


def test_an_edit_marks_what_it_breaks_in_another_file(editor, starter):
    monsters, items = starter / "tables/monsters.sexp", starter / "tables/items.sexp"
    editor.type(items, editor.text_of(items).replace("scraps", "crumbs"))
    [(_, word, message)] = editor.mistakes(monsters, until=bool)
    assert (word, message[:28]) == ("scraps", "unknown row of loot 'scraps'")
    editor.discard_buffers()
    editor.mistakes(monsters, until=lambda found: not found)


def test_the_configuration_is_checked_and_completed(editor, starter):
    editor.type(starter / "game.sexp", f"(defgame :titel 1 :finder {CURSOR})")
    assert [word for _, word, _ in editor.mistakes()] == [":titel"]
    editor.type(starter / "game.sexp", f"(defgame :start {CURSOR})")
    assert "cellar" in editor.completions()


def test_a_save_brings_the_whole_check_and_a_new_file_clears_its_mistake(editor, write_game):
    game = write_game('(defprefab rat (portrait "rat.png"))').resolve()
    table = game / "tables" / "test.sexp"
    assert [word for _, word, _ in editor.point_at(table, "rat").mistakes()] == ['"rat.png"']
    (game / "assets" / "rat.png").write_bytes(b"")
    editor.mistakes(until=lambda found: not found)

    text = "(defprefab gate (usable (when (flag never) (heal 1))))"
    table.write_text(text)
    [(_, word, message)] = editor.type(table, text).mistakes(until=bool)
    assert (word, message) == ("never", "nothing does (set-flag never) or (count never)")


@pytest.mark.parametrize(
    ("text", "offered", "not_offered"),
    [
        ("(def|", "defskill", "health"),
        ("(defprefab pot (hea|", "health", "heal"),
        ("(defprefab pot (health |))", ":max", "health"),
        ("(defprefab pot (health :max 3 :|))", ":armor-class", ":max"),
        ("(defprefab pot :extends |)", "skeleton", "gnaw"),
        ("(defprefab pot :extends zombie :without (|))", "loot", "zombie"),
        ("(defprefab pot (stats :arm|))", ":armor", ":max"),
        ("(defprefab pot (body :solid |))", "nil", ":radius"),
        ("(defprefab pot (brain (when (|", "health-below", "attack"),
        ("(defprefab pot (brain (attack) (fe|)))", "feed", "heal"),
        ('(defprefab pot (sprite "sprites/creatures/zo|', "sprites/creatures/zombie.json", ":tint"),
        ("(defskill a :mana lots :aim |)", "corpse", ":range"),
        ("(defskill a :effects (nonsense) (in-radius 3 (spawn |", "gnawer", "gnaw"),
        ("(defprefab open (health\n(defskill b :effects (cast |))\n(defskill c", "gnaw", "gnawer"),
        ("(deftable |", "affixes", "defskill"),
        ("(deftable items (name |", "value", ":max"),
        ("(deftable skills (name aim)\n  (a self)\n  (b |))", "point", "a"),
        ("(defrules combat |)", ":stagger", ":max"),
        ("(remove skills |)", "gnaw", "gnawer"),
    ],
)
def test_completion_offers_what_may_stand_there(typing, text, offered, not_offered):
    offers = typing(text).completions()
    assert offered in offers
    assert not_offered not in offers


def test_nothing_is_offered_in_a_comment(typing):
    assert typing("(defprefab pot ; (hea|\n)").completions() == {}


@pytest.mark.parametrize(
    ("text", "label", "completed"),
    [
        ("(health :armor-|)", ":armor-class", "(health :armor-class)"),
        ('(sprite "zom|")', "sprites/creatures/zombie.json", '(sprite "{}")'),
        ("(sprite zom|)", "sprites/creatures/zombie.json", '(sprite "{}")'),
    ],
)
def test_a_completion_replaces_what_was_typed(typing, text, label, completed):
    around = '(defprefab pot (label "\N{DRAGON}") {})'
    editor = typing(around.format(text))
    edit = editor.completions()[label].text_edit
    assert editor.edited(editor.path, [edit]) == around.format(completed.format(label))


def test_a_name_is_offered_before_it_is_saved_and_while_its_file_is_broken(typing):
    typing("(defprefab pot)").mistakes()
    editor = typing("(defprefab pot)\n(defprefab urn :extends |")
    assert "never closed" in editor.mistakes()[0][2]
    assert "pot" in editor.completions()


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("(defprefab pot (hea|lth :max 3))", Health.__doc__.splitlines()[0]),
        ("(defprefab pot (health :m|ax 3))", Health.fields["max"].doc),
        ("(defprefab pot (health |3))", Health.fields["max"].doc),
        ("(defprefab pot (brain (fe|ed)))", "gnaw on the nearest corpse"),
        ("(defprefab pot :extends gna|wer)", ";; `feed` is in rules.py.\n(defprefab gnawer"),
        ("(deftable skills (name)\n (one)\n (two))\n(remove skills t|wo)", "```lisp\n(two)\n```"),
    ],
)
def test_hover_explains(typing, text, shown):
    assert shown in typing(text).hover()


@pytest.mark.parametrize(
    ("text", "file"),
    [
        ("(defprefab pot :extends zom|bie)", "monsters.sexp"),
        ("(defprefab urn :extends p|ot (health\n(defprefab pot)", "new.sexp"),
        ('(defprefab pot (sprite "Sprites\\creatures/zom|bie.json"))', "zombie.json"),
        ("(defprefab pot (brain (fe|ed)))", "rules.py"),
        ("(defskill a :if (flag l|it))\n(defskill b :effects (set-flag lit))", "new.sexp"),
    ],
)
def test_go_to_definition(typing, text, file):
    assert [name for name, _ in typing(text).definitions()] == [file]


def test_references_tell_a_prefab_from_a_skill_of_the_same_name(typing):
    editor = typing(
        "(defprefab zom|bie-king :extends zombie) ; zombie-king\n"
        '(defskill zombie-king :label "zombie-king"\n'
        "  :effects (spawn ZOMBIE-KING)\n"
        "           (cast zombie-king))"
    )
    assert editor.references() == [("new.sexp", 3)]


def test_a_prefab_is_renamed_in_tables_templates_and_buffers(editor, starter, tmp_path):
    game = shutil.copytree(starter, tmp_path.resolve() / "copy")
    trust(game)
    editor.type(game / "tables/new.sexp", "(defprefab mummy :extends :Zombie (voice zombie))")
    editor.point_at(game / "tables/monsters.sexp", "zombie :extends").rename("ghoul")

    assert (game / "tables/new.sexp").read_text().endswith(":extends :ghoul (voice zombie))")
    assert find_mistakes(GameSource.of(game)) == []
    world = Game.load(game).start()
    assert sum(one[Origin].prefab == "ghoul" for one in world.having(Health)) == 2


XML_OBJECTS = """
<object id="90" class=" Rat " name="rat" x="64" y="64"><point/></object>
<object id="91" template="hole.tx" x="64" y="96"><properties>
  <property name="note" value="rat"/>
  <property name="prefab" value="rat"/>
  <property name="usable" value="(say &quot;é rat&quot;) (spawn &quot;rat&quot;)&#10;(spawn rat)"/>
  <property name="trigger.on-enter">(when (chance 1) ; a rat &amp; more
(spawn rat))</property>
  <property name="health" type="class"><properties>
    <property name="on-death" value="(spawn rat)"/>
  </properties></property>
</properties></object>
<object id="92" x="96" y="64"><properties>
  <property name="object" value="((spawner rat (chance 1)) (label &quot;rat&quot;))"/>
</properties></object>
"""


def with_objects(game, objects):
    field = game / "assets/maps/field.tmx"
    text = field.read_text(encoding="utf-8")
    text = text.replace("</map>", f'<objectgroup name="more">{objects}</objectgroup></map>')
    field.write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    return field


def test_a_rename_changes_only_the_references_in_a_map(editor, write_game):
    template = '<template><object type="hole"/></template>'
    tables = "(defprefab rat (health 1))\n(defprefab hole (spawner hero (chance 1)))"
    game = write_game(tables, files={"assets/maps/hole.tx": template}).resolve()
    field = with_objects(game, XML_OBJECTS)
    editor.point_at(game / "tables/test.sexp", "rat").rename("vole")

    expected = XML_OBJECTS.replace("Rat", "vole").replace("rat", "vole")
    for text in ('name="vole"', '"note" value="vole"', "é vole", "a vole", "label &quot;vole"):
        expected = expected.replace(text, text.replace("vole", "rat"))
    assert expected in field.read_text(encoding="utf-8")
    Game.load(game).start()


def test_an_area_is_renamed_in_a_json_map_with_the_starts_named_after_it(editor, write_game):
    def cave(area):
        usable = f'(notice "\N{DRAGON} field")\n(travel {area} :at from-{area})'
        properties = [{"name": "exit.to", "value": area}, {"name": "usable", "value": usable}]
        things = [{"type": "start", "name": f"from-{area}"}, {"properties": properties}]
        return json.dumps({"tilewidth": 64, "layers": [{"type": "objectgroup", "objects": things}]})

    files = {"assets/maps/cave.json": cave("field"), "game.sexp": "(defgame :start field)"}
    game = write_game(files=files).resolve()
    editor.point_at(game / "tables/base.sexp", "field :map").rename("meadow")
    assert (game / "assets/maps/cave.json").read_text() == cave("meadow")
    assert (game / "game.sexp").read_text() == "(defgame :start meadow)"


def test_a_word_that_may_be_a_kind_is_renamed_only_where_it_means_the_item(editor, write_game):
    tables = """
    (defitem bow :kind bow) (defitem yew :kind bow)
    (defaffix keen :on (bow yew))"""
    table = write_game(tables).resolve() / "tables/test.sexp"
    editor.point_at(table, "bow :kind").rename("ash")
    editor.discard_buffers()
    editor.point_at(table, "yew :kind").rename("elm")
    assert "(defitem ash :kind bow)" in table.read_text()
    assert ":on (bow elm)" in table.read_text()


@pytest.mark.parametrize(
    ("text", "new_name", "reason"),
    [
        ("(defprefab p|ot)", "zombie", "taken already, at tables/monsters.sexp:"),
        ("(defprefab p|ot)", "two words", "cannot be a name"),
        ("(defprefab p|ot)", "12", "cannot be a name"),
        ("(defprefab p|ot)", "nil", "cannot be a name"),
        ("(defprefab pot (hea|lth 3))", "life", "Only a prefab, a row or a flag"),
        ("(defskill a :effects (cast att|ack))", "hit", "not this folder's own"),
        ("(defskill a :effects (sound bl|ock))", "parry", "found by its name"),
        ("(defprefab p|ot)\n(defskill a :efects (spawn pot))", "urn", "Mend this first"),
        ("(defprefab p|ot)\n(defskill a :effects (spawn pot)", "urn", "never closed"),
    ],
)
def test_a_rename_that_could_break_the_game_is_refused(typing, text, new_name, reason):
    with pytest.raises(JsonRpcException, match=reason):
        typing(text).renaming(new_name)


def test_a_rename_tells_of_the_python_that_it_leaves(editor, write_game):
    game = write_game("(defprefab rat)", files=SCRIPTED).resolve()
    trust(game)
    editor.point_at(game / "tables/test.sexp", "rat").renaming("vole")
    assert editor.messages == ["Python is not renamed. It may name 'rat' at rules.py:13."]


def test_a_strangers_python_does_not_run_unasked(editor, write_game):
    game = write_game(files=SCRIPTED).resolve()
    editor.type(
        game / "tables/test.sexp", "(defskill a :effects (ring-bell))\n(defskill b :mama 1)"
    )
    assert [word for _, word, _ in editor.mistakes()] == [":mama"]
    editor.wait_until(lambda: editor.questions)
    editor.completions()
    assert not (game / "ran").exists()
    assert not is_trusted(game)


@pytest.mark.parametrize(
    ("saved", "typed"),
    [('(defgame :view-scripts ("rules.py"))', None), (SCRIPTED["game.sexp"], "(defgame")],
)
def test_nor_does_it_run_through_the_check(editor, write_game, saved, typed):
    game = write_game(files=SCRIPTED | {"game.sexp": saved}).resolve()
    editor.type(game / "game.sexp", typed or saved)
    editor.wait_until(lambda: editor.questions)
    assert not (game / "ran").exists()


def test_once_the_author_agrees_its_words_are_known(editor, write_game):
    game = write_game(files=SCRIPTED).resolve()
    editor.answer = "Run its Python"
    editor.type(game / "tables/test.sexp", f"(defskill a :effects (ring-bell {CURSOR}:tims 2))")
    assert [word for _, word, _ in editor.mistakes(until=bool)] == [":tims"]
    assert ":times" in editor.completions()
    assert is_trusted(game)


def test_a_mod_is_read_over_the_game_that_is_named(starter, tmp_path):
    editor = Editor("--game", str(starter), "--stdio")
    table = tmp_path.resolve() / "giants" / "tables" / "giants.sexp"
    table.parent.mkdir(parents=True)
    try:
        editor.type(table, f"(defprefab giant :extends zom{CURSOR}bie (helth 9))")
        assert [word for _, word, _ in editor.mistakes()] == ["helth"]
        assert [name for name, _ in editor.definitions()] == ["monsters.sexp"]
        assert (
            ":requires"
            in editor.type(table.parents[1] / "mod.sexp", f"(defmod {CURSOR}").completions()
        )
        editor.type(table, f"(defprefab giant :extends zom{CURSOR}bie)")
        with pytest.raises(JsonRpcException, match="not this folder's own"):
            editor.renaming("ghoul")
    finally:
        editor.close()


def test_a_file_of_no_game_is_parsed_and_laid_out(editor, tmp_path):
    file = tmp_path.resolve() / "loose.sexp"
    assert editor.type(file, "(a  (b").mistakes() == [
        (1, "(b", "this '(' is never closed; add a ')'")
    ]
    assert editor.completions() == {}
    assert editor.type(file, "(a   b) ; é\n\n\n(c )").formatted() == "(a b)  ; é\n\n(c)\n"
