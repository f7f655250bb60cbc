"""Finding and reading each sound's files, for the mixer and for `d2kit check`."""

import re
import zlib
from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import PurePosixPath

from d2kit.data.content import ASSETS, Content
from d2kit.data.files import GameFile
from d2kit.data.tables import Mistakes
from d2kit.engine.sounds import Sound
from d2kit.errors import ContentError, Place, unknown
from d2kit.formats.resource import Resource
from d2kit.formats.sound import SOUND_SUFFIXES, SoundData, read_sound

FOLDERS = ("sounds", "music")
DECODERS = 2

_VARIANT = re.compile(r"(.+)-\d+")


class SoundLibrary:
    """The decoded files of every sound. Given the last library, it decodes only what changed,
    and a file that has gone bad keeps its last good recording.
    """

    def __init__(self, content: Content, old: "SoundLibrary | None" = None) -> None:
        self.sounds = content.table(Sound)
        self.mistakes = Mistakes()
        self.variants: dict[str, list[SoundData]] = {}
        self._content = content
        named = _files_by_sound(content)
        files: dict[str, list[Resource]] = {}
        for sound in self.sounds:
            files[sound.name] = []
            with self.mistakes.noted():
                files[sound.name] = self._files_of(sound, named)
        distinct = {file.name: file for group in files.values() for file in group}
        last_good = old._recordings if old else {}
        self._recordings: dict[str, SoundData] = self._read_all(distinct, last_good)
        for name, group in files.items():
            found = [self._recordings[file.name] for file in group if file.name in self._recordings]
            if variants := found or (old.variants.get(name) if old else None):
                self.variants[name] = variants

    def _files_of(self, sound: Sound, named: Mapping[str, list[GameFile]]) -> list[Resource]:
        if sound.files:
            return [self._content.asset(path) for path in sound.files]
        place = self.sounds.place(sound.name)
        if sound.name not in named:
            advice = f"save one as {ASSETS}/sounds/{sound.name}.ogg, or give :files"
            raise ContentError(place, f"{unknown('sound file', sound.name, named)} ({advice})")
        by_stem: dict[str, GameFile] = {}
        for file in named[sound.name]:
            twin = by_stem.get(_stem(file))
            if twin and twin.layer is file.layer:
                message = (
                    f"this could be '{twin.name}' or '{file.name}'; remove one, or give :files"
                )
                raise ContentError(place, message)
            by_stem[_stem(file)] = file
        return list(by_stem.values())

    def _read_all(
        self, files: Mapping[str, Resource], old: Mapping[str, SoundData]
    ) -> dict[str, SoundData]:
        recordings = {name: old[name] for name in files.keys() & old.keys()}
        with ThreadPoolExecutor(DECODERS) as threads:
            jobs = {name: threads.submit(_read, files[name], old.get(name)) for name in files}
        for name, job in jobs.items():
            with self.mistakes.noted():
                recordings[name] = job.result()
        return recordings


def _read(file: Resource, old: SoundData | None) -> SoundData:
    encoded = file.read_bytes()
    if old and old.checksum == zlib.crc32(encoded):
        return replace(old, fetch=file.read_bytes)
    return read_sound(encoded, file.name, file.read_bytes)


def sound_mistakes(content: Content) -> Iterator[ContentError]:
    """Find files that are missing or broken, and sprites that name no sound."""
    yield from SoundLibrary(content).mistakes
    yield from _unknown_cues(content)


def _unknown_cues(content: Content) -> Iterator[ContentError]:
    sounds = content.table(Sound).rows
    for path in content.mentioned("sprite"):
        try:
            sprite = content.sprite(path)
        except ContentError:
            continue  # The check of sprites reports it.
        for stance in sprite.stances.values():
            place = Place(sprite.name, part=f"stance '{stance.name}'")
            for name in sorted({name for cue in stance.sounds for name in cue.names} - set(sounds)):
                yield ContentError(place, unknown("sound", name, sounds))


def _files_by_sound(content: Content) -> dict[str, list[GameFile]]:
    """The sound files by name, the game's and then each mod's. hit-2.ogg also serves `hit`."""
    named: dict[str, list[GameFile]] = {}
    for layer in content.files.layers:
        for folder in FOLDERS:
            for file in layer.listing(f"{ASSETS}/{folder}", SOUND_SUFFIXES):
                named.setdefault(_stem(file), []).append(file)
                if variant := _VARIANT.fullmatch(_stem(file)):
                    named.setdefault(variant[1], []).append(file)
    return named


def _stem(file: GameFile) -> str:
    """A file's name as a sound's: Sword Hit_2.WAV is sword-hit-2."""
    return re.sub(r"[\s_]+", "-", PurePosixPath(file.path).stem.lower())
