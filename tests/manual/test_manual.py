"""The manual's steps, code and links are carried out here."""

import re
import runpy
import shlex
from pathlib import Path

import pytest
from PIL import Image

import d2kit
from d2kit import D2KitError, Ended, Game, Health
from d2kit.testing import Sandbox
from tests.commands import answer, command, in_new_process

ROOT = Path(__file__).parents[2]
STEP = re.compile(
    r"(?:Create|Add to) `(?P<file>[^`]+)`:\s+```\w+\n(?P<text>.*?)```"
    r"|In `(?P<edited>[^`]+)`, change\s+`(?P<old>[^`]+)` to\s+`(?P<new>[^`]+)`"
    r"|```sh\n(?P<commands>.*?)```",
    re.DOTALL,
)


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def run_python_of(name):
    names = {"__name__": __name__}
    for block in re.findall(r"```python\n(.*?)```", page(name), re.DOTALL):
        exec(compile(block, name, "exec"), names)
    return names


def run_tests_among(names):
    tests = [test for name, test in names.items() if name.startswith("test_")]
    assert tests
    for test in tests:
        test()


def carry_out(line, monkeypatch):
    match shlex.split(line):
        case ["cd", folder]:
            monkeypatch.chdir(folder)
        case ["pytest"]:
            assert "2 passed" in in_new_process("-m", "pytest", "-q")
        case ["d2kit", "run", "."]:  # Drawing is slow, and the packed game is drawn at the end.
            assert answer("simulate", ".", "--ticks", 60)["outcome"] == "running"
        case ["d2kit", "run", game]:
            in_new_process("-m", "d2kit", "run", game, "--size", "320x180", "--screenshot", "a.png")
        case ["d2kit", *arguments]:
            assert (result := command(*arguments)).exit_code == 0, result.output
        case _:
            pytest.fail(f"cannot carry out: {line}")


def test_the_tutorial(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for step in STEP.finditer(page("tutorial.md")):
        if step["file"]:
            with Path(step["file"]).open("a", encoding="utf-8") as file:
                file.write(f"\n{step['text']}")
        elif step["edited"]:
            text = Path(step["edited"]).read_text(encoding="utf-8")
            assert text.count(step["old"]) == 1
            Path(step["edited"]).write_text(text.replace(step["old"], step["new"]), "utf-8")
        else:
            for line in step["commands"].splitlines():
                carry_out(line, monkeypatch)
    vault = Sandbox("../crypt-keeper.zip", map="vault")
    for foe in vault.world.having(Health):
        if foe != vault.hero:
            vault.do("(kill)", target=foe)
    vault.run_for(2)
    (keeper,) = vault.all("keeper")
    vault.do("(kill)", target=keeper)
    assert vault.events(Ended, outcome="won")


def test_the_api_page(capsys):
    run_python_of("api.md")
    assert capsys.readouterr().out.startswith("2 ")


def test_the_plugins_page():
    names = run_python_of("plugins.md")
    game = Game.load("demo", plugins=[names["game"]])
    session = d2kit.Session(game.start(seed=1), game.new_bot())
    while not session.is_over and session.world.tick < 10_000:
        session.step()
    assert session.summary()["outcome"] == "lost"


def test_the_grids_of_the_sprites_page(write_game, monkeypatch):
    (table,) = re.findall(r"```lisp\n(.*?)```", page("sprites.md"), re.DOTALL)
    folder = write_game(table, files={"assets/sprites/goblin.png": ""})
    monkeypatch.chdir(folder / "assets/sprites")
    Image.new("RGBA", (1536, 1024), "green").save("goblin.png")
    assert answer("check", folder) == []
    goblin = Game.load(folder).content.sprite("sprites/goblin.png")
    walk, attack = goblin.stances["walk"], goblin.stances["attack"]
    assert (goblin.feet, walk.directions, walk.stride, attack.impact) == ((64, 100), 8, 1.2, 0.16)
    assert run_python_of("sprites.md")["goblin"].stances["attack"].impact == 0.2


def test_the_testing_page():
    run_tests_among(run_python_of("testing.md"))


@pytest.mark.parametrize("script", sorted(ROOT.glob("examples/*.py")), ids=lambda path: path.stem)
def test_an_example(script):
    runpy.run_path(str(script), run_name="__main__")


def test_the_reference_is_current(tmp_path):
    command("reference", tmp_path)
    written = {file.name: file.read_text(encoding="utf-8") for file in tmp_path.iterdir()}
    kept = {file.name: page(f"reference/{file.name}") for file in ROOT.glob("docs/reference/*")}
    stale = [name for name in written | kept if written.get(name) != kept.get(name)]
    assert not stale, "run: d2kit reference docs/reference"


def test_the_reference_leaves_other_pages_alone(tmp_path):
    (tmp_path / "README.md").write_text("mine")
    with pytest.raises(D2KitError, match="would be overwritten"):
        command("reference", tmp_path)


def test_every_link_leads_to_a_file():
    pages = [ROOT / "README.md", ROOT / "examples/README.md", *ROOT.glob("docs/**/*.md")]
    broken = [
        f"{file.name}: {target}"
        for file in pages
        for target in re.findall(r"\]\(([^)#:]+)[)#]", file.read_text(encoding="utf-8"))
        if not (file.parent / target).exists()
    ]
    assert not broken


def test_the_wave_defence_game(monkeypatch):
    monkeypatch.syspath_prepend(game := ROOT / "examples/wave-defence")
    assert answer("check", game) == []
    assert "siege" in Game.load(game, with_view=True).content.plugins.screens
    run_tests_among(runpy.run_path(str(game / "tests/test_siege.py")))


def test_the_examples_repeat_none_of_the_demos_art():
    def art(folder):
        files = (file for file in folder.rglob("*") if file.suffix in (".png", ".webp", ".ogg"))
        return {file.read_bytes(): file for file in files if "prefabs" not in file.parts}

    demos = art(ROOT / "assets")
    assert [file for data, file in art(ROOT / "examples").items() if data in demos] == []


def test_the_examples_use_only_public_names():
    public = {"d2kit", "d2kit.ui", "d2kit.testing", "d2kit.tools.lab"}
    for script in ROOT.glob("examples/**/*.py"):
        used = re.findall(r"(?:from|import) (d2kit[\w.]*)", script.read_text(encoding="utf-8"))
        assert public.issuperset(used), script


def test_every_command_that_the_kit_carries_out_is_public(demo):
    commands = (demo.content.plugins.records[key] for key in demo.content.plugins.commands)
    assert {command.__name__ for command in commands} <= set(d2kit.__all__)
