"""What a client that is broken or ill-meaning can do to a host that the test has started."""

import contextlib
import gc
import json
import random
import socket
import tracemalloc

import pytest

from d2kit import Cheat, D2KitError, MoveTo, Point, digest, hero, party
from d2kit.core.plain import to_plain
from d2kit.core.schema import fields_of
from d2kit.engine.characters import character_document
from d2kit.engine.world import ScriptFailed
from d2kit.net import listener, peer
from d2kit.net.channel import PROTOCOL
from d2kit.net.messages import Order, Resync
from d2kit.testing.network import LocalNetwork
from tests.coop import cut_off

ODD = [None, True, -1, 0, 3, 2**62, 10**30, 1e308, float("nan"), "", "0.1", "9.9", "bag", "x" * 300]
ODD += [
    [],
    [1e9, -1e9],
    [[[]]],
    {},
    {"is": "x"},
    {"$": ["ndarray", {"zlib": ""}]},
    {"$": ["Session", {}]},
]


@pytest.fixture
def unlimited(monkeypatch):
    """These tests run far faster than real time, and the limits would throw most of it away."""
    for module, name in (
        (listener, "GUESSES"),
        (listener, "GUESSES_FROM_AN_ADDRESS"),
        (peer, "COMMANDS"),
        (peer, "COMMAND_BYTES"),
    ):
        monkeypatch.setattr(module, name, (10**9, 10**9))


def call(network):
    return socket.create_connection(("127.0.0.1", network.host.listener.port))


def mutated(plain, rng):
    if isinstance(plain, dict) and plain and rng.random() < 0.93:
        key = rng.choice(list(plain))
        return plain | {key: mutated(plain[key], rng)}
    if isinstance(plain, list) and plain and rng.random() < 0.9:
        nth = rng.randrange(len(plain))
        return [*plain[:nth], mutated(plain[nth], rng), *plain[nth + 1 :]]
    return rng.choice(ODD)


def assert_unharmed(network, witness):
    witness.world.send(MoveTo(witness.player, Point(5, 5)))
    network.settle()
    assert (witness.resyncs, witness.rejoins) == (0, 0)
    assert digest(witness.world) == digest(network.host.world)


def test_random_and_truncated_bytes_neither_stop_the_host_nor_raise_its_memory(unlimited, network):
    witness, rng = network.join(), random.Random(1)
    opening = PROTOCOL + b"A" + bytes(32)

    def pester(times):
        for _ in range(times):
            body = rng.choice(
                [opening, PROTOCOL + rng.randbytes(33), rng.randbytes(rng.randrange(99))]
            )
            size = rng.choice([len(body)] * 3 + [0, 2**32 - 1, rng.randrange(200)])
            data = (size.to_bytes(4) + body) * rng.choice([1, 1, 2, 500])
            with call(network) as caller:
                caller.sendall(data[: rng.choice([len(data), rng.randrange(len(data))])])
                network.step(rng.randrange(4))
        network.step(100)
        gc.collect()
        return tracemalloc.get_traced_memory()[0]

    network.step(1300)  # The digests that it keeps have reached their limit.
    tracemalloc.start()
    try:
        before, after = pester(200), pester(400)
    finally:
        tracemalloc.stop()
    assert after - before < 200_000
    assert_unharmed(network, witness)


def test_a_guest_with_the_code_harms_only_itself_by_what_it_sends(unlimited, network):
    witness, rng = network.join(), random.Random(2)
    whole = json.dumps(["Order", [to_plain(MoveTo(2, Point(1, 1)))]]).encode()
    texts = [whole[:cut] for cut in range(0, len(whole), 9)] + [rng.randbytes(40), b"[" * 4000]
    texts += [b" " * 3_000_000, b'["Welcome",[0,0,{},{}]]', b'["Resync",["x"]]', b'["Hello",[]]']
    for text in [*texts, None]:
        rogue = network.join(key="rogue")
        network.guests.remove(rogue)
        if text is None:
            rogue.wire.send(b"unsealed")
        else:
            rogue._channel.send_text(text)
        rogue.wire.flush()
        network.run_until(lambda: len(party(network.host.world)) == 2)
        rogue.wire.close()
    assert_unharmed(network, witness)


def test_commands_with_odd_values_stop_nothing(demo, unlimited):
    with contextlib.closing(LocalNetwork(demo, demo.start(1, "wilds"))) as network:
        witness, rogue, rng = network.join(), network.join(), random.Random(3)
        world = network.host.world
        failures, kinds = world.reader(ScriptFailed), list(world.plugins.commands)
        likely = [*ODD, *range(8), *(to_plain(one) for one in world.having()[:9]), *[[9, 9]] * 9]
        for _ in range(1500):
            for key in rng.sample(kinds, 4):
                fields = fields_of(world.plugins.records[key])
                values = {field.key: rng.choice(likely) for field in fields if rng.random() < 0.8}
                rogue._channel.send(Order(values | {"is": key, "player": rng.randrange(-1, 4)}))
            network.step()
        assert not failures.read() and rogue.rejoins == 0 and world.is_playing(0)
        assert_unharmed(network, witness)


def test_a_tampered_character_is_refused_or_played_but_stops_nothing(demo, unlimited):
    with contextlib.closing(LocalNetwork(demo, demo.start(1, "wilds"), cheats=True)) as network:
        witness, rng, world = network.join(), random.Random(4), network.host.world
        gifts = "(give-experience 900) (repeat 3 (give-item :rarity rare)) (teach cleave)"
        witness.world.send(Cheat(1, gifts))
        network.settle()
        document, outcomes = character_document(world, hero(world, 1)), set()
        failures = world.reader(ScriptFailed)
        for number in range(60):
            tampered = document | {"components": mutated(document["components"], rng)}
            try:
                guest = network.join(key=str(number), character=tampered)
            except D2KitError as error:
                outcomes.add("refused")
                assert "the character cannot be read" in str(error)
                continue
            outcomes.add("played")
            guest.bot = demo.new_bot(guest.player)
            network.step(30)
            cut_off(network, guest)
        assert outcomes == {"refused", "played"} and not failures.read()
        assert_unharmed(network, witness)


def test_a_flood_is_thrown_away_and_snapshots_are_rationed(network):
    witness, rogue = network.join(), network.join()
    network.host.world.history = history = []
    for _ in range(60):
        for _ in range(20):
            rogue._channel.send(Order(to_plain(MoveTo(2, Point(9, 4)))))
        rogue._channel.send(Resync(0))
        network.step()
    assert 100 < len(history) < 600 and rogue.resyncs <= 3
    assert_unharmed(network, witness)


def test_a_silent_guest_is_dropped_and_never_waited_for(network, monkeypatch):
    frozen = network.join()
    network.guests.remove(frozen)
    network.step(600)
    assert len(party(network.host.world)) == 2
    monkeypatch.setattr(peer, "SILENT_SECONDS", 0.05)
    network.run_until(lambda: len(party(network.host.world)) == 1)
    frozen.wire.close()


def test_wrong_guesses_are_slowed(network):
    answered = 0
    for _ in range(30):
        with call(network) as caller:
            opening = PROTOCOL + b"A" + bytes(32)
            caller.sendall(len(opening).to_bytes(4) + opening)
            network.step(4)
            caller.setblocking(False)
            with contextlib.suppress(BlockingIOError, ConnectionError):
                answered += bool(caller.recv(99))
    assert 8 <= answered <= 20
