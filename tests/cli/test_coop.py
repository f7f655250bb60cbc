import json
import re
import signal
import subprocess
import sys
import time

import pytest

from d2kit import D2KitError
from tests.commands import answer, command
from tests.coop import write_shared_game


def start(*arguments):
    words = [sys.executable, "-m", "d2kit", *map(str, arguments), "--json"]
    return subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


def serve(folder, *options):
    server = start("serve", folder, "--bind", "127.0.0.1", "--port", 0, *options)
    address, code = re.match(r"Hosting at (\S+)\. .* is (\w+)", server.stderr.readline()).groups()
    return server, ["join", address, "--game", folder, "--code", code, "--headless"]


def result(process):
    out, errors = process.communicate(timeout=60)
    assert process.returncode == 0, errors
    return json.loads(out)


def test_a_server_waits_for_its_guest_and_both_end_alike_as_does_its_recording(
    write_game, tmp_path
):
    folder, recording = write_shared_game(write_game), tmp_path / "run.json"
    server, joining = serve(folder, "--wait-for", 1, "--ticks", 90, "--record", recording)
    stranger = start(*joining[:-2], "wrong", "--headless")
    assert stranger.communicate(timeout=60)[1].strip() == "the join code is wrong"
    guest, served = result(start(*joining, "--bot")), result(server)
    assert (served["ticks"], served["players"], guest["resyncs"]) == (90, 1, 0)
    assert guest["digest"] == served["digest"] == answer("replay", recording)["digest"]


@pytest.mark.skipif(sys.platform == "win32", reason="There, SIGTERM cannot be caught.")
def test_a_signal_saves_the_run_and_the_guests_character_for_next_time(write_game, tmp_path):
    folder, kept, character = write_shared_game(write_game), tmp_path / "kept", tmp_path / "me.json"
    server, joining = serve(folder, "--save", kept, "--wait-for", 1, "--log-level", "net=info")
    guest = start(*joining, "--name", "Ann", "--character", character)
    assert "Ann has joined" in server.stderr.readline()
    time.sleep(0.3)
    server.send_signal(signal.SIGTERM)
    first = result(server)
    assert result(guest)["digest"] == first["digest"]
    assert json.loads(character.read_text())["character"]["name"] == "Ann"
    server, joining = serve(folder, "--save", kept, "--wait-for", 1, "--ticks", 5)
    result(start(*joining, "--character", character))
    assert result(server)["ticks"] == first["ticks"] + 5
    saved = json.loads((kept / "run/save.json").read_text())
    assert len(saved["world"]["states"]["run"]["heroes"]) == 1


def test_a_bad_address_is_named(write_game):
    with pytest.raises(D2KitError, match="expected an address such as"):
        command("join", "here:there", "--code", "x", "--game", write_game(), "--headless")
