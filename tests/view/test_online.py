"""The check for updates and Discord presence, against stand-ins that these tests run."""

import json
import queue
import socketserver
import struct
import sys
import tempfile
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest

from d2kit import D2KitError
from d2kit.data.config import Config
from d2kit.data.signatures import public_key, sign, write_new_key
from d2kit.engine import releases
from d2kit.engine.releases import Release, find_update
from d2kit.view import presence
from tests.commands import command
from tests.mod_files import write_folder

PATIENCE = 20


def serve(server):
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    yield server
    server.shutdown()
    server.server_close()


def finish_threads(name):
    for thread in threading.enumerate():
        if thread.name == name:
            thread.join(PATIENCE)
            assert not thread.is_alive()


class Site(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests += 1
        self.server.is_answering.wait(PATIENCE)
        self.send_response(200 if self.server.page else 404)
        self.end_headers()
        with suppress(ConnectionError):  # The game hangs up on a page that is too long.
            self.wfile.write(self.server.page)

    def log_message(self, *arguments):
        pass


@pytest.fixture
def site(monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    server = HTTPServer(("127.0.0.1", 0), Site)
    server.url, server.page, server.requests = f"http://127.0.0.1:{server.server_port}/", b"", 0
    server.is_answering = threading.Event()
    server.is_answering.set()
    yield from serve(server)


@pytest.fixture
def key(tmp_path):
    return write_new_key(tmp_path / "author.key")


def manifest(key, version, game="rats", purpose="release"):
    return sign(key, purpose, json.dumps({"game": game, "version": version}))


def game_file(site, key, version):
    online = f':update-url "{site.url}" :update-key "{public_key(key)}"'
    return {"game.sexp": f'(defgame :id rats :version "{version}" {online})'}


def test_only_a_newer_manifest_of_this_game_and_this_key_is_believed(site, key, tmp_path):
    config = Config(id="rats", version="1.9", update_url=site.url, update_key=public_key(key))

    def check(page):
        site.page = page
        return find_update(config, tmp_path)

    assert check(manifest(key, "1.9.0")) is None
    assert check(manifest(key, "1.11")) == Release("rats", "1.11")
    refused = {
        "forged": manifest(key, "1.12").replace(b"1.12", b"9.99"),
        "forged or damaged": manifest(key, "2", purpose="pack"),
        "damaged": b"<html>",
        "not signed with the game's key": manifest(write_new_key(tmp_path / "other.key"), "2"),
        "another game": manifest(key, "2", game="mice"),
        "1.8, which is older": manifest(key, "1.8"),
        "1.10, which is older than 1.11": manifest(key, "1.10"),
        "too long": b" " * 20_000 + manifest(key, "2"),
        "404": b"",
    }
    for problem, page in refused.items():
        with pytest.raises(D2KitError, match=problem):
            check(page)


def test_a_silent_server_is_given_up_on(site, key, tmp_path, monkeypatch):
    monkeypatch.setattr(releases, "TIMEOUT_SECONDS", 0.05)
    site.is_answering.clear()
    with pytest.raises(D2KitError, match="timed out"):
        find_update(Config(update_url=site.url), tmp_path)
    site.is_answering.set()


@pytest.mark.parametrize(
    ("options", "problem"),
    [
        (':update-url "file:news.json"', "begins with"),
        (':update-url "https://127.0.0.1/" :update-key "abc"', ":update-key"),
        (f':update-url "https://127.0.0.1/" :update-key "{"a" * 64}"', ":version"),
        (':discord-id "my game"', "Application ID"),
    ],
)
def test_half_a_configuration_is_a_mistake(tmp_path, options, problem):
    folder = write_folder(tmp_path, {"game.sexp": f"(defgame {options})"})
    assert problem in command("check", folder).stderr


def test_the_title_tells_of_an_announced_version_once_the_player_opts_in(
    person, folders, site, key, tmp_path
):
    newer, out = write_folder(tmp_path / "newer", game_file(site, key, "2.0")), tmp_path / "a.json"
    write_new_key(tmp_path / "other.key")
    with pytest.raises(D2KitError, match=":update-key is not this key's"):
        command("announce", newer, out, "--sign", tmp_path / "other.key")
    command("announce", newer, out, "--sign", tmp_path / "author.key", "--note", "More rats.")
    site.page = out.read_bytes()
    site.is_answering.clear()
    me = person(folders=folders, files=game_file(site, key, "1.0"))
    me.app.show_title()
    me.look()
    me.click_on("Settings")
    finish_threads("updates")
    assert site.requests == 0 and "Check for updates" in me.seen and "Discord" not in me.screen
    me.app.settings.check_for_updates = True
    me.click_on("Back")
    assert "New Game" in me.seen and "is out" not in me.screen  # It draws while the site waits.
    site.is_answering.set()
    finish_threads("updates")
    me.look()
    assert "Version 2.0 is out. More rats." in me.seen and site.requests == 1


class Discord(socketserver.StreamRequestHandler):
    def handle(self):
        while header := self.rfile.read(8):
            kind, length = struct.unpack("<II", header)
            self.server.heard.put((kind, json.loads(self.rfile.read(length))))
            reply = json.dumps({"evt": None, "data": {}}).encode()
            self.wfile.write(struct.pack("<II", 1, len(reply)) + reply)

    def finish(self):
        self.server.heard.put(("hung up", None))


@pytest.fixture
def discord_socket(monkeypatch):
    """pypresence looks in this folder and in the one above it, so both are the test's own."""
    if sys.platform == "win32":
        pytest.skip("there it opens a pipe that a real Discord would own")
    monkeypatch.setattr(presence, "SECONDS_BETWEEN_UPDATES", 0.02)
    with tempfile.TemporaryDirectory() as short:  # A socket's path has about 100 bytes.
        (folder := Path(short, "run")).mkdir()
        monkeypatch.setenv("XDG_RUNTIME_DIR", str(folder))
        yield folder / "discord-ipc-0"


@pytest.fixture
def discord(discord_socket):
    server = socketserver.UnixStreamServer(str(discord_socket), Discord)
    server.heard = queue.Queue()
    yield from serve(server)


def test_discord_hears_where_the_player_is_only_while_they_allow_it(discord, person, folders):
    def hear(is_wanted):
        while not is_wanted(*(message := discord.heard.get(timeout=PATIENCE))):
            pass
        return message[1]

    me = person(folders=folders, files={"game.sexp": '(defgame :discord-id "1234")'}).play()
    assert discord.heard.empty() and "presence" not in [one.name for one in threading.enumerate()]
    me.app.settings.discord_presence = True
    me.look()
    assert hear(lambda kind, _: kind == 0)["client_id"] == "1234"
    activity = hear(lambda kind, _: kind == 1)["args"]["activity"]
    assert (activity["details"], activity["state"]) == ("Playing", "Field")
    me.app.settings.discord_presence = False
    me.look()
    hear(lambda kind, _: kind == "hung up")
    finish_threads("presence")


def test_play_goes_on_with_no_discord(discord_socket, person, folders):
    me = person(folders=folders, files={"game.sexp": '(defgame :discord-id "1234")'})
    me.app.settings.discord_presence = True
    me.play().wait(0.2)
    assert me.world.tick and not me.app.notices.failures
    me.leave()
    finish_threads("presence")


def test_a_game_that_turns_neither_on_has_no_switches_and_no_threads(
    discord_socket, person, folders
):
    me = person(folders=folders)
    me.app.settings.discord_presence = me.app.settings.check_for_updates = True
    me.app.open("settings")
    me.look()
    assert "Discord" not in me.screen and "updates" not in me.screen
    assert not {"presence", "updates"} & {one.name for one in threading.enumerate()}
