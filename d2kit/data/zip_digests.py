"""The digest of all that a zip holds, and the signature on it."""

import hashlib
import json
import zipfile
import zlib
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple, cast

from d2kit.errors import ContentError, Place

SIGNATURE_FILE, SIGNED_PACK = ".d2kit-signature", "pack"
LONGEST_SIGNATURE = 4096
ZIP_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, OSError, EOFError, ValueError, RuntimeError)


class ZipContents(NamedTuple):
    digest: str
    """Of the name and the bytes of every entry but the signature, in order."""
    signer: str
    """A public key, or "" if it is not signed."""


def is_signed(entries: Iterable[zipfile.ZipInfo]) -> bool:
    return any(map(_is_signature, entries))


def verify_zip(path: Path) -> ZipContents:
    """Read a whole zip, once for each version of it. Refuses one that was altered after signing."""
    status = path.stat()
    version = status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
    return _verify(path, version)


@lru_cache(256)
def _verify(path: Path, version: tuple[int, ...]) -> ZipContents:
    place = Place(path.as_posix())
    try:
        with zipfile.ZipFile(path) as archive:
            if any(entry.compress_type not in ZIP_METHODS for entry in archive.infolist()):
                raise ContentError(place, "is packed by an unusual method; zip it with Deflate")
            digest = digest_of(archive)
            signatures = list(filter(_is_signature, archive.infolist()))
            if not signatures:
                return ZipContents(digest, "")
            with archive.open(signatures[0]) as stream:
                document = stream.read(LONGEST_SIGNATURE)
    except ZIP_FAULTS as error:
        raise ContentError(place, f"the zip is damaged: {error}") from None

    from d2kit.data.signatures import verify  # Most launches need no cryptography.

    signed = verify(document, SIGNED_PACK, place.file)
    if signed.message != digest or [entry.filename for entry in signatures] != [SIGNATURE_FILE]:
        raise ContentError(place, "it has been altered since it was signed; get a fresh copy")
    return ZipContents(digest, signed.signer)


def digest_of(archive: zipfile.ZipFile) -> str:
    listing = []
    for entry in archive.infolist():
        if not _is_signature(entry):
            with archive.open(entry) as stream:
                digest = hashlib.file_digest(cast(Any, stream), "sha256")
            listing.append((entry.filename, digest.hexdigest()))
    return hashlib.sha256(json.dumps(listing).encode()).hexdigest()


def _is_signature(entry: zipfile.ZipInfo) -> bool:
    """At any depth, so that a pack which is zipped again within a folder is refused."""
    return entry.filename.rpartition("/")[2] == SIGNATURE_FILE
