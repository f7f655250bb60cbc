"""Finding games on the local network, by multicast DNS. A join code is never announced."""

import logging
import secrets
import socket
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple

import ifaddr
from zeroconf import (
    Error,
    InterfaceChoice,
    ServiceBrowser,
    ServiceInfo,
    ServiceStateChange,
    Zeroconf,
)

from d2kit.data.config import Config
from d2kit.engine.joining import LONGEST_NAME, one_line

log = logging.getLogger(__name__)

SERVICE = "_d2kit._tcp.local."
EVERY_ADDRESS = ("", "0.0.0.0", "::")
ASKING_MS = 1500
MOST_LISTED = 100


class LocalGame(NamedTuple):
    name: str
    address: str


def own_addresses(address: str = "") -> list[str]:
    """Where others may reach a host that is bound to `address`, the likeliest first."""
    if address not in EVERY_ADDRESS:
        return [address]
    found = [one.ip for adapter in ifaddr.get_adapters() for one in adapter.ips if one.is_IPv4]
    usable = [str(ip) for ip in found if not str(ip).startswith(("127.", "169.254."))]
    return sorted(usable, key=lambda ip: not ip.startswith("192.168.")) or ["127.0.0.1"]


class _Multicast:
    """A thread starts and stops it, which takes a second. It is only a convenience."""

    def __init__(self, config: Config, address: str) -> None:
        self._game, self._address = one_line(config.id or config.title, 60), address
        self._zeroconf: Zeroconf | None = None
        self._worker = ThreadPoolExecutor(1, "discovery")
        self._worker.submit(self._open)

    def close(self) -> None:
        self._worker.submit(self._close)
        self._worker.shutdown(wait=False)

    def _close(self) -> None:
        if self._zeroconf is not None:
            self._zeroconf.close()

    def _open(self) -> None:
        is_any = self._address in EVERY_ADDRESS
        try:
            self._zeroconf = Zeroconf(InterfaceChoice.All if is_any else [self._address])
            self._begin(self._zeroconf)
        except (Error, OSError, RuntimeError, ValueError) as error:
            log.warning("Games on the local network cannot be listed: %r", error)

    def _begin(self, zeroconf: Zeroconf) -> None:
        raise NotImplementedError


class Announcement(_Multicast):
    """Lists a game on the local network until it is closed."""

    def __init__(self, config: Config, name: str, address: str, port: int) -> None:
        self._name, self._port = one_line(name, LONGEST_NAME), port
        super().__init__(config, address)

    def _begin(self, zeroconf: Zeroconf) -> None:
        label = f"d2kit-{secrets.token_hex(4)}"
        service = ServiceInfo(
            SERVICE,
            f"{label}.{SERVICE}",
            port=self._port,
            properties={"game": self._game, "name": self._name},
            server=f"{label}.local.",
            parsed_addresses=own_addresses(self._address),
        )
        zeroconf.register_service(service, cooperating_responders=True)


class LocalGames(_Multicast):
    """The announced hosts of this game."""

    def __init__(self, config: Config, address: str = "") -> None:
        self._found: dict[str, LocalGame] = {}
        super().__init__(config, address)

    def found(self) -> list[LocalGame]:
        return sorted(self._found.copy().values())

    def _begin(self, zeroconf: Zeroconf) -> None:
        ServiceBrowser(zeroconf, SERVICE, [self._on_change])

    def _on_change(self, zeroconf: Zeroconf, name: str, state_change: Any, **_: Any) -> None:
        self._found.pop(name, None)
        if state_change is ServiceStateChange.Removed or len(self._found) >= MOST_LISTED:
            return
        info = zeroconf.get_service_info(SERVICE, name, ASKING_MS)
        told = info.decoded_properties if info else {}
        if info and info.addresses and told.get("game") == self._game:
            address = f"{self._nearest(info.addresses)}:{info.port}"
            self._found[name] = LocalGame(one_line(told.get("name") or "", LONGEST_NAME), address)

    def _nearest(self, addresses: list[bytes]) -> str:
        """Of a host's addresses, the one that is most like one of this machine's."""
        own = [socket.inet_aton(one) for one in own_addresses(self._address) if ":" not in one]

        def distance(address: bytes) -> int:
            return min((int.from_bytes(address) ^ int.from_bytes(one) for one in own), default=0)

        return socket.inet_ntoa(min(addresses, key=distance))
