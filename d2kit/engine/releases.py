"""The signed manifest that tells players of a game's newest version: writing and fetching it."""

import json
import ssl
import time
from contextlib import suppress
from dataclasses import dataclass
from http.client import HTTPException
from pathlib import Path
from urllib.request import Request, urlopen

import truststore
from nacl.signing import SigningKey

from d2kit.core.plain import to_plain
from d2kit.core.plain_reader import from_plain
from d2kit.data.config import CONFIG_FILE, Config, version_numbers
from d2kit.data.signatures import public_key, sign, verify
from d2kit.errors import ContentError, D2KitError, Place
from d2kit.formats.disk import is_file, read_file, write_atomically
from d2kit.formats.json_text import parse_json

PURPOSE = "release"
NEWEST_FILE = "newest-release.json"
LARGEST_MANIFEST = 16 * 1024
LONGEST_NOTE = 200
TIMEOUT_SECONDS = 10


@dataclass(frozen=True)
class Release:
    game: str
    version: str
    note: str = ""


def write_manifest(config: Config, key: SigningKey, note: str, out: Path) -> None:
    if not config.update_url:
        advice = f':version "1.0" :update-url "https://..." :update-key "{public_key(key)}"'
        raise ContentError(Place(CONFIG_FILE), f"the game looks for no updates; add {advice}")
    if config.update_key != public_key(key):
        problem = f":update-key is not this key's, which is {public_key(key)}"
        raise ContentError(Place(CONFIG_FILE), problem)
    if len(note) > LONGEST_NOTE:
        raise D2KitError(f"the note has {len(note)} characters; the limit is {LONGEST_NOTE}")
    release = Release(config.identity, config.version, note)
    write_atomically(out, [sign(key, PURPOSE, json.dumps(to_plain(release)))])


def find_update(config: Config, settings: Path) -> Release | None:
    """Fetch the manifest, and return its release if that is newer. It blocks, so use a thread.

    Raises `D2KitError` for one that is forged, is another game's, or is older than one seen before.
    """
    data, kept = _download(config.update_url), settings / NEWEST_FILE
    release = _read_manifest(config, data, config.update_url)
    newest = config.version
    if is_file(kept):
        with suppress(D2KitError):  # The author may have changed the key since.
            seen = _read_manifest(config, read_file(kept, str(kept)), str(kept))
            newest = max(newest, seen.version, key=version_numbers)
    if version_numbers(release.version) < version_numbers(newest):
        problem = f"it tells of version {release.version:.40}, which is older than {newest:.40}"
        raise ContentError(Place(config.update_url), problem)
    if version_numbers(release.version) == version_numbers(config.version):
        return None
    write_atomically(kept, [data])
    return release


def _read_manifest(config: Config, data: bytes, name: str) -> Release:
    signed = verify(data, PURPOSE, name)
    if signed.signer != config.update_key:
        raise ContentError(Place(name), "it is not signed with the game's key")
    release = from_plain(None, Release, parse_json(signed.message.encode(), name), name)
    if release.game != config.identity:
        raise ContentError(Place(name), f"it is for another game: {release.game!r:.60}")
    return release


def _download(url: str) -> bytes:
    data, deadline = b"", time.monotonic() + TIMEOUT_SECONDS
    try:
        request = Request(url, headers={"User-Agent": "d2kit"})  # Some hosts turn Python's away.
        # A standalone program's OpenSSL looks for certificates where its builder's system has them.
        context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        with urlopen(request, timeout=TIMEOUT_SECONDS, context=context) as reply:
            while piece := reply.read1(LARGEST_MANIFEST):
                data += piece
                if len(data) > LARGEST_MANIFEST or time.monotonic() > deadline:
                    raise ContentError(Place(url), "it is too long, or too slow, for a manifest")
    except (HTTPException, OSError, ValueError) as error:
        raise ContentError(Place(url), f"it cannot be fetched: {error}") from None
    return data
