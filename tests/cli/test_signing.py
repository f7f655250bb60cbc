import stat
import sys
import zipfile

import pytest

from d2kit import D2KitError, Game
from d2kit.data.zip_digests import SIGNATURE_FILE
from d2kit.engine.packages import Package
from d2kit.engine.trust import trust
from tests.commands import command
from tests.mod_files import entries_of, write_folder, write_zip

pytestmark = pytest.mark.usefixtures("home")

GAME = {
    "game.sexp": '(defgame :title "Rats" :id rats :plugins (engine))',
    "tables/rats.sexp": "(defprefab rat)",
    "assets/names.txt": "Gnasher",
}


@pytest.fixture
def keygen(tmp_path):
    """Gives a key's file, and its public key."""
    return lambda name: (tmp_path / name, command("keygen", tmp_path / name).stdout.strip())


@pytest.fixture
def signed(tmp_path, keygen):
    key, public = keygen("author.key")
    command("pack", write_folder(tmp_path / "rats", GAME), tmp_path / "rats.zip", "--sign", key)
    return tmp_path / "rats.zip", public


def test_a_key_is_private_and_is_never_replaced_or_packed(tmp_path, keygen):
    game = write_folder(tmp_path / "rats", GAME)
    key, public = keygen("rats/assets/clé.txt")
    assert sys.platform == "win32" or stat.S_IMODE(key.stat().st_mode) == 0o600
    with pytest.raises(D2KitError, match="exists already"):
        command("keygen", key)
    with pytest.raises(D2KitError, match="never packed"):
        command("pack", game, tmp_path / "out.zip")
    key.write_bytes(b"\xef\xbb\xbf" + key.read_bytes().replace(b"\n", b"\r\n"))
    assert command("keygen", "--show", key).stdout.strip() == public
    with pytest.raises(D2KitError, match="not a private key"):
        command("pack", game, tmp_path / "out.zip", "--sign", game / "game.sexp")
    assert not (tmp_path / "out.zip").exists()


def test_a_signed_pack_verifies_loads_and_is_reproducible(tmp_path, signed, keygen):
    pack, public = signed
    assert "expected key" in command("verify", pack, "--key", public.upper()).stdout
    assert "Anyone can sign" in command("verify", pack).stdout
    assert "rat" in Game.load(pack).content.prefabs
    for wrong in (keygen("other.key")[1], ""):
        with pytest.raises(D2KitError, match="and not by"):
            command("verify", pack, "--key", wrong)
    command("pack", tmp_path / "rats", tmp_path / "again.zip", "--sign", tmp_path / "author.key")
    assert (tmp_path / "again.zip").read_bytes() == pack.read_bytes()


ALTERATIONS = {
    "changed": lambda old: [(name, data.replace(b"Gnash", b"Smash")) for name, data in old],
    "renamed": lambda old: [(name.replace("names", "Names"), data) for name, data in old],
    "added": lambda old: [*old, ("tables/more.sexp", b"")],
    "hidden": lambda old: [*old, (".hidden", b"")],
    "removed": lambda old: old[1:],
    "duplicated": lambda old: [old[0], *old],
    "signed twice": lambda old: [*old, old[-1]],
    "wrapped": lambda old: [(f"rats/{name}", data) for name, data in old],
    "unreadable signature": lambda old: [*old[:-1], (SIGNATURE_FILE, b"[" * 4000)],
}


@pytest.mark.filterwarnings("ignore:Duplicate name")
@pytest.mark.parametrize("how", ALTERATIONS)
def test_an_altered_pack_is_refused_wherever_it_is_opened(tmp_path, signed, how):
    pack, _ = signed
    Game.load(pack)
    write_zip(pack, ALTERATIONS[how](entries_of(pack)))
    as_mod = "check", tmp_path / "rats", "--mod", pack
    assert "sign" in command(*as_mod).stderr
    for name, *rest in (["verify"], ["install"], ["trust"], ["simulate", "--trust", "rats"]):
        with pytest.raises(D2KitError, match=r"altered since it was signed|forged or damaged"):
            command(name, pack, *rest)


def test_a_changed_byte_is_found_though_play_never_reads_it(tmp_path, signed):
    pack = write_zip(tmp_path / "stored.zip", entries_of(signed[0]))
    pack.write_bytes(pack.read_bytes().replace(b"Gnasher", b"Smasher"))
    with pytest.raises(D2KitError, match="damaged"):
        Game.load(pack)


def test_neither_no_signature_nor_another_passes_for_the_known_author(tmp_path, signed, keygen):
    pack, public = signed
    command("install", pack)
    assert public in command("verify", pack).stdout
    stripped = write_zip(tmp_path / "stripped.zip", entries_of(pack)[:-1])
    command("pack", pack, forged := tmp_path / "forged.zip", "--sign", keygen("other.key")[0])
    for other in (stripped, forged):
        assert Package.at(other).needs_consent
        Package.at(other).note_signer()
        with pytest.raises(D2KitError, match=r"not signed|and not by"):
            command("verify", other)
        with pytest.raises(D2KitError, match=f"not signed by {public}"):
            command("install", other)
    trust(pack)  # The forgery has the same contents, but that does not make its key the author's.
    command("install", forged)
    assert Package.at(pack).known_signer == public
    command("trust", forged)
    assert not Package.at(forged).has_another_signer


def test_installing_replaces_the_earlier_version_and_nothing_else(tmp_path, home):
    first = write_zip(tmp_path / "rats-1.zip", GAME)
    second = write_zip(tmp_path / "rats-2.zip", GAME | {"assets/new.txt": ""})
    other = write_zip(tmp_path / "x/rats-1.zip", {"game.sexp": "(defgame :id mice)"})
    command("install", first)
    command("install", second)
    with pytest.raises(D2KitError, match="in the way"):
        command("install", other)
    assert [file.read_bytes() for file in (home / "games").iterdir()] == [second.read_bytes()]


def test_a_mod_is_packed_checked_and_installed_for_its_game(tmp_path, home, keygen):
    game, out = write_folder(tmp_path / "rats", GAME), tmp_path / "fat.zip"
    files = {"mod/__init__.py": "", "notes.txt": "", "tables/a.sexp": "(defprefab a :extends rot)"}
    mod = write_folder(tmp_path / "fat", files | {"mod.sexp": "(defmod :game rats)"})
    with pytest.raises(D2KitError, match="--game"):
        command("pack", mod, out)
    with pytest.raises(D2KitError, match="unknown prefab 'rot'"):
        command("pack", mod, out, "--game", game)
    (mod / "tables/a.sexp").unlink()
    command("pack", mod, out, "--game", game, "--sign", keygen("author.key")[0])
    assert zipfile.ZipFile(out).namelist() == ["mod.sexp", "mod/__init__.py", SIGNATURE_FILE]
    command("install", out)
    assert (home / "mods/rats/fat.zip").read_bytes() == out.read_bytes()
