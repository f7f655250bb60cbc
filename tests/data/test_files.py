import errno
import sys
import unicodedata
import zipfile
from pathlib import Path

import pytest

from d2kit.data.files import DiskFile, Files
from d2kit.errors import ContentError
from d2kit.formats.disk import MAX_FILE_BYTES


def write_folder(root, files):
    root.mkdir(exist_ok=True)
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    return root


def write_zip(root, files, method=zipfile.ZIP_DEFLATED):
    path = root.with_suffix(".zip")
    with zipfile.ZipFile(path, "w", method) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return path


def link(path, target):
    try:
        path.symlink_to(target)
    except OSError:
        pytest.skip("this account may not make links")


def paths(listing):
    return [file.path for file in listing]


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(params=[write_folder, write_zip])
def make(request):
    return lambda name, files: request.param(Path(name), files)


def test_a_mod_hides_single_files_and_is_named_in_messages(make):
    game = make("game", {"assets/a.png": "old", "assets/maps/town.tmx": "town"})
    mod = make("frost", {"assets/A.png": "new"})
    files = Files([game, mod])
    picture = files.get("assets/maps/town.tmx").sibling("..\\a.png")
    assert (picture.read_bytes(), picture.name) == (b"new", f"{mod}/assets/A.png")
    assert picture.sibling("maps/town.tmx").name == "assets/maps/town.tmx"
    assert [layer.name for layer in files.layers] == ["game", "frost"]


def test_listing_goes_layer_by_layer_and_leaves_out_litter(make):
    litter = [".#a.sexp", "a.sexp~", "#a.sexp#", "._a.sexp", ".old/a.sexp", "a.sexp.bak"]
    names = ["b.sexp", "C.SEXP", "a/z.sexp", "a.sexp", "notes.txt", *litter]
    game = make("game", {f"Tables/{name}": "" for name in names})
    files = Files([game, make("mod", {"tables/a.sexp": ""}), make("art", {"assets/a.png": ""})])
    expected = ["Tables/a/z.sexp", "Tables/a.sexp", "Tables/b.sexp", "Tables/C.SEXP"]
    assert paths(files.listing("tables", ".sexp")) == [*expected, "tables/a.sexp"]


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_spellings_that_other_systems_take_for_the_same(make, form):
    files = Files([make("game", {unicodedata.normalize(form, "assets/\u00c9p\u00e9e.png"): "x"})])
    for asked in (".\\ASSETS\\\u00e9p\u00e9e.PNG", "assets//e\u0301pe\u0301e.png"):
        assert files.get(asked).read_bytes() == b"x"


def test_two_files_that_differ_only_in_case_are_an_error():
    names = ["assets/a.png", "assets/A.png", "Assets/b.png"]
    files = Files([write_zip(Path("game"), dict.fromkeys(names, ""))])
    assert files.exists("assets/b.png")
    with pytest.raises(ContentError, match=r"'assets/A\.png' or 'assets/a\.png'"):
        files.get("assets/a.png")


@pytest.mark.parametrize("asked", ["assets/sprites/skelton.json", "asset/sprite/skeleton.json"])
def test_did_you_mean(make, asked):
    files = Files(
        [make("game", {"tables/a": ""}), make("mod", {"assets/sprites/skeleton.json": ""})]
    )
    assert not files.exists(asked)
    with pytest.raises(ContentError, match=r"did you mean 'assets/sprites/skeleton\.json'"):
        files.get(asked).read_bytes()


@pytest.mark.parametrize("asked", ["", "assets", "assets/a.png/b", "a\0b", "x" * 5000], ids=len)
def test_what_is_no_file_is_missing(make, asked):
    files = Files([make("game", {"assets/a.png": ""})])
    for resource in (files.get(asked), DiskFile("game/a").sibling(asked)):
        with pytest.raises(ContentError, match=r"no such file|this is a folder"):
            resource.read_bytes()


@pytest.mark.parametrize(
    "path", ["../../secret", "..\\..\\game/assets/a", "/etc/x", "C:\\x", "c:x"]
)
def test_paths_stay_inside(make, path):
    files = Files([make("game", {"assets/a": ""})])
    with pytest.raises(ContentError, match="outside the game"):
        files.get(path)
    with pytest.raises(ContentError, match=r"^assets/a: .* outside the game"):
        files.get("assets/a").sibling(path)


def test_links_stay_inside(tmp_path):
    write_folder(tmp_path / "private", {"secret.sexp": "secret"})
    game = write_folder(tmp_path / "game", {"tables/a.sexp": "a", "assets/b": "b"})
    link(game / "assets/out", tmp_path / "private")
    link(game / "assets/c", tmp_path / "private/secret.sexp")
    link(game / "tables/loop", game / "tables")
    link(game / "tables/b.sexp", game / "assets/b")
    files = Files([game])
    assert [file.read_bytes() for file in files.listing("tables", ".sexp")] == [b"a", b"b"]
    for path in ("assets/c", "assets/out/secret.sexp"):
        with pytest.raises(ContentError, match="this link leads outside"):
            files.get(path)


def test_a_folder_that_many_links_reach_is_listed_once(tmp_path):
    game = write_folder(tmp_path / "game", {f"tables/{number}/a.sexp": "" for number in range(30)})
    for number in range(29):
        for name in ("left", "right"):
            link(game / f"tables/{number}/{name}", game / f"tables/{number + 1}")
    assert len(Files([game]).listing("tables", ".sexp")) == 30


@pytest.mark.parametrize(
    "names",
    [
        ["Frost 1.0/tables/a.sexp", "__MACOSX/Frost 1.0/tables/._a.sexp", ".DS_Store"],
        ["Frost/Frost/tables/a.sexp", "README.txt"],
        ["tables/a.sexp"],
        ["Frost\\", "Frost\\tables\\a.sexp"],
    ],
)
def test_zips_as_people_make_them(names):
    files = Files([write_zip(Path("mod"), dict.fromkeys(names, ""))])
    assert paths(files.listing("tables")) == ["tables/a.sexp"]


@pytest.mark.skipif(sys.platform == "win32", reason="there, a zip is not held open")
def test_a_zip_that_is_packed_again_in_play_is_still_read_as_it_was():
    files = Files([path := write_zip(Path("game"), {"assets/a": "old"})])
    write_zip(Path("newer"), {"assets/first": "longer", "assets/a": "new"}).replace(path)
    assert files.get("assets/a").read_bytes() == b"old"


def test_a_zip_from_macos_has_unmarked_utf8_names():
    path = write_zip(Path("mod"), {"assets/XX.png": "x"})
    path.write_bytes(path.read_bytes().replace(b"XX", "\u00e9".encode()))
    assert Files([path]).exists("assets/\u00e9.png")


@pytest.mark.parametrize(
    ("names", "message"),
    [
        (["../evil.sexp"], "leads outside the zip"),
        (["/etc/evil"], "leads outside the zip"),
        (["C:\\evil"], "leads outside the zip"),
        (["one/tables/a", "two/tables/a"], "holds both 'one' and 'two'"),
        (["a/" * 100 + "a"], "nest more than 64 deep"),
    ],
)
def test_zips_that_are_refused(names, message):
    with pytest.raises(ContentError, match=message):
        Files([write_zip(Path("mod"), dict.fromkeys(names, ""))])


@pytest.mark.parametrize(("size", "message"), [(2**31, "the limit is 256 MB"), (9, "damaged")])
def test_a_zip_entry_is_never_inflated_past_the_limit_or_its_declared_size(size, message):
    with zipfile.ZipFile("bomb.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("assets/a", bytes(10**6))
        archive.getinfo("assets/a").file_size = size
    with pytest.raises(ContentError, match=message):
        Files(["bomb.zip"]).get("assets/a").read_bytes()


def test_methods_that_cannot_be_inflated_in_steps_are_refused():
    files = Files([write_zip(Path("mod"), {"assets/a": "a"}, zipfile.ZIP_BZIP2)])
    with pytest.raises(ContentError, match="zip it again with Deflate"):
        files.get("assets/a").read_bytes()


def test_a_huge_file_is_refused_unread():
    with Path("huge").open("wb") as file:
        file.truncate(MAX_FILE_BYTES + 1)
    with pytest.raises(ContentError, match="the limit is 256 MB"):
        DiskFile("huge").read_bytes()


def test_a_root_that_is_neither_folder_nor_zip():
    write_folder(Path("game"), {"notes.txt": "hello"})
    with pytest.raises(ContentError, match="did you mean 'game'"):
        Files(["gmae"])
    with pytest.raises(ContentError, match="neither a folder nor a whole zip"):
        Files(["game/notes.txt"])


def test_changes_are_seen_after_forgetting(make):
    files = Files([make("game", {"tables/a.sexp": "old"})])
    assert not files.exists("tables/b.sexp")
    make("game", {"tables/a.sexp": "new", "tables/b.sexp": ""})
    files.forget()
    assert [file.read_bytes() for file in files.listing("tables")] == [b"new", b""]


def test_a_folder_that_cannot_be_read_is_not_taken_for_an_empty_one(monkeypatch):
    def refuse(folder):
        raise PermissionError(errno.EACCES, "Permission denied")

    files = Files([write_folder(Path("game"), {"tables/a.sexp": ""})])
    monkeypatch.setattr("os.scandir", refuse)  # No folder is closed to an administrator.
    with pytest.raises(ContentError, match="cannot be read: Permission denied"):
        files.listing("tables")


def test_a_lone_file_may_look_above_itself():
    write_folder(Path("art"), {"maps/town.tmx": "", "Tiles/Grass.png": "grass"})
    town = DiskFile("art/maps/town.tmx")
    assert town.sibling("..\\tiles\\grass.PNG").read_bytes() == b"grass"
    assert town.sibling("../Tiles/Grass.png").name == "art/Tiles/Grass.png"
    with pytest.raises(ContentError, match="on another computer"):
        town.sibling("\\\\studio\\art\\grass.png")
