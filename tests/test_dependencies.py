"""What pyproject.toml, dev.py and the README promise, beside what the code does."""

import ast
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import dev
from scripts.uv import uv_variables

PYPROJECT = tomllib.loads((dev.ROOT / "pyproject.toml").read_text(encoding="utf-8"))
REQUIRED = [Requirement(text) for text in PYPROJECT["project"]["dependencies"]]
EXTRAS = PYPROJECT["project"]["optional-dependencies"]
INSTALLED = packages_distributions()
FROM_BLENDER = {"bpy", "mathutils"}
OPTIONAL_IN_PLAY = {"pypresence in view/presence.py"}
"""A feature that is not offered unless its library is there."""


def distribution_of(module):
    package = module.partition(".")[0]
    return canonicalize_name(INSTALLED.get(package, [package])[0])


def imported_by(file: Path):
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module.partition(".")[0]


def test_all_that_the_kit_imports_is_declared_and_only_tools_use_extras():
    required = {canonicalize_name(one.name) for one in REQUIRED}
    for_users = [texts for extra, texts in EXTRAS.items() if extra != "dev"]
    optional = {canonicalize_name(Requirement(text).name) for texts in for_users for text in texts}
    kit, undeclared = dev.ROOT / "d2kit", set()
    for file in kit.rglob("*.py"):
        is_tool = file.is_relative_to(kit / "tools")
        allowed = required | optional | FROM_BLENDER if is_tool else required
        for module in set(imported_by(file)) - sys.stdlib_module_names - {"d2kit"}:
            if distribution_of(module) not in allowed:
                undeclared.add(f"{module} in {file.relative_to(kit)}")
    assert undeclared == OPTIONAL_IN_PLAY


@pytest.mark.parametrize(
    "internal", PYPROJECT["tool"]["ruff"]["lint"]["flake8-tidy-imports"]["banned-api"]
)
def test_a_library_whose_internals_are_used_has_an_upper_bound(internal):
    name = distribution_of(internal)
    [everywhere] = [one for one in REQUIRED if one.name == name and not one.marker]
    assert "<" in {limit.operator for limit in everywhere.specifier}


def test_the_readme_promises_what_the_wheels_task_checks():
    readme = " ".join((dev.ROOT / "README.md").read_text(encoding="utf-8").split())
    first, *_, last = dev.supported_pythons()
    assert f"Python {first} to {last}" in readme
    assert [system for system in dev.SYSTEMS if system not in readme] == []


@pytest.mark.parametrize(
    ("version", "on_path", "cure"),
    [((3, 14), "python3.12", "Run `python3.12 dev.py`"), ((3, 9), None, "Install Python 3.13")],
)
def test_an_unsupported_python_is_told_what_to_do(monkeypatch, version, on_path, cure):
    with monkeypatch.context() as patch, pytest.raises(SystemExit, match=cure):
        patch.setattr(sys, "version_info", version)
        patch.setattr(dev.shutil, "which", lambda command: command == on_path)
        dev.require_supported_python()


@pytest.mark.parametrize(
    ("platform", "built"), [("macosx-10.13-x86_64", ""), ("linux-aarch64", "--no-binary pymunk ")]
)
def test_setting_up_takes_wheels_wherever_there_can_be_any(monkeypatch, platform, built):
    commands = []
    monkeypatch.setattr(dev.sysconfig, "get_platform", lambda: platform)
    monkeypatch.setattr(dev, "run", lambda *words: commands.append(" ".join(words)))
    dev.install()
    assert commands == [f"pip install --quiet --only-binary :all: {built}-e .[dev]"]


def test_uv_is_given_the_index_that_pip_would_use():
    config = [
        ":env:.index-url='https://near.example/simple?a=b'",
        "global.index-url='https://far.example/simple'",
        r"global.find-links='\n/one\n/two'",
        "global.timeout='60'",
    ]
    assert uv_variables("\n".join(config)) == {
        "UV_DEFAULT_INDEX": "https://near.example/simple?a=b",
        "UV_FIND_LINKS": "/one,/two",
    }
