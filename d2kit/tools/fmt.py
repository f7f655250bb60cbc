"""`d2kit fmt`: laying out table files where they lie."""

from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator
from pathlib import Path

from d2kit.data.sexp import decode_text
from d2kit.data.tables import Mistakes
from d2kit.formats.disk import is_junk, read_file, write_atomically
from d2kit.tools.layout import laid_out


def format_files(paths: Iterable[Path], mistakes: Mistakes, write: bool) -> Iterator[Path]:
    """Yield each table file, at these paths or under them, whose layout changes."""
    for file in dict.fromkeys(file for path in paths for file in _table_files(path)):
        with mistakes.noted():
            old = read_file(file, str(file))
            if (new := _formatted(old, str(file))) != old:
                if write:
                    write_atomically(file, [new])
                yield file


def _table_files(path: Path) -> Iterator[Path]:
    if not path.is_dir():
        yield path
        return
    for entry in sorted(path.iterdir()):
        is_wanted = entry.is_dir() or entry.suffix.lower() == ".sexp"
        is_environment = (entry / "pyvenv.cfg").exists()  # The kit's own tables are in it.
        if is_wanted and not (is_junk(entry.name) or entry.is_symlink() or is_environment):
            yield from _table_files(entry)


def _formatted(data: bytes, file: str) -> bytes:
    """Lay out a file, keeping its byte-order mark and its kind of line ending."""
    text = laid_out(decode_text(data, file), file)
    if b"\r\n" in data:
        text = text.replace("\n", "\r\n")
    return text.encode("utf-8-sig" if data.startswith(BOM_UTF8) else "utf-8")
