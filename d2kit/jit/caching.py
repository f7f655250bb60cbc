"""The disk cache of the kit's kernels."""

import pickle
import zlib
from contextlib import suppress
from pathlib import Path
from typing import Any

import numba
from numba.core.caching import FunctionCache
from numba.core.serialize import dumps

CHECKSUM_BYTES = 4


class KernelCache(FunctionCache):
    """One file for each signature, behind a checksum of itself and of what it was made from.

    Numba's own keeps an index apart from the code, which a second process or a sudden exit can
    leave pointing at the wrong code.
    """

    def file_for(self, signature: Any, codegen: Any) -> Path:
        variant = zlib.crc32(repr(self._index_key(tuple(signature), codegen)).encode())
        return Path(self.cache_path, f"{self._impl.filename_base}.{variant:08x}.nbc")

    def signature_in(self, file: Path) -> Any:
        entry = self._read(file)
        return entry and entry[0]

    def load_overload(self, signature: Any, context: Any) -> Any:
        """Without starting Numba's whole compiler, and SciPy, which takes 0.2 s and 25 MB."""
        entry = self._read(self.file_for(signature, context.codegen()))
        if entry is None or entry[0] != tuple(signature):
            return None
        return self._impl.rebuild(context, pickle.loads(entry[1]))

    def save_overload(self, signature: Any, result: Any) -> None:
        if self._impl.check_cachable(result):
            body = dumps((tuple(signature), dumps(self._impl.reduce(result))))
            with suppress(OSError):  # It is only compiled again.
                self._impl.locator.ensure_cache_path()
                path = self.file_for(signature, result.codegen)
                with self._cache_file._open_for_write(str(path)) as file:
                    file.write(self._checksum(body) + body)

    def _read(self, file: Path) -> Any:
        with suppress(OSError):
            data = file.read_bytes()
            if data[:CHECKSUM_BYTES] == self._checksum(body := data[CHECKSUM_BYTES:]):
                return pickle.loads(body)
        return None

    def _checksum(self, body: bytes) -> bytes:
        origin = repr((numba.__version__, self._cache_file._source_stamp)).encode()
        return zlib.crc32(body, zlib.crc32(origin)).to_bytes(CHECKSUM_BYTES)
