"""Ed25519 keys, and messages that are signed with them. A public key is written in hexadecimal."""

import json
import os
from pathlib import Path
from typing import NamedTuple

from nacl.exceptions import CryptoError
from nacl.signing import SigningKey, VerifyKey

from d2kit.errors import ContentError, D2KitError, Place
from d2kit.formats.disk import DiskFile

PRIVATE_KEY_HEADER = b"d2kit private key. Keep it secret, and keep a copy."
OWNER_ONLY = 0o600


class Signed(NamedTuple):
    message: str
    signer: str
    """The public key. Anyone can sign, so compare it with the one that is expected."""


def write_new_key(path: Path) -> SigningKey:
    key = SigningKey.generate()
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        descriptor = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, OWNER_ONLY)
    except FileExistsError:
        raise D2KitError(f"{path}: this exists already, and a key replaces nothing") from None
    with os.fdopen(descriptor, "w", encoding="ascii") as file:
        file.write(f"{PRIVATE_KEY_HEADER.decode()}\n{bytes(key).hex()}\n")
    return key


def read_key(path: Path) -> SigningKey:
    _, _, seed = DiskFile(path).read_bytes().partition(PRIVATE_KEY_HEADER)
    try:
        return SigningKey(bytes.fromhex(seed.decode()))
    except ValueError:
        problem = "this is not a private key; `d2kit keygen` makes one"
        raise ContentError(Place(path.as_posix()), problem) from None


def public_key(key: SigningKey) -> str:
    return bytes(key.verify_key).hex()


def sign(key: SigningKey, purpose: str, message: str) -> bytes:
    """A JSON document. `purpose` is signed too, so that one kind cannot pass for another."""
    signature = key.sign(_signed_bytes(purpose, message)).signature
    document = {"message": message, "key": public_key(key), "signature": signature.hex()}
    return f"{json.dumps(document, indent=1)}\n".encode()


def verify(data: bytes, purpose: str, name: str) -> Signed:
    """Read what `sign` wrote. Raises `ContentError`, naming `name`, if it has been changed."""
    try:
        document = json.loads(data)
        message, key = document["message"], VerifyKey(bytes.fromhex(document["key"]))
        key.verify(_signed_bytes(purpose, message), bytes.fromhex(document["signature"]))
    except (CryptoError, KeyError, RecursionError, TypeError, ValueError):
        raise ContentError(Place(name), "its signature is forged or damaged") from None
    return Signed(message, bytes(key).hex())


def _signed_bytes(purpose: str, message: str) -> bytes:
    return "\n".join(["d2kit", purpose, message]).encode()
