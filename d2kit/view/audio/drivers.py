"""Telling when the sound device has gone, and opening another. pyglet looks only at launch."""

import ctypes
import logging
import sys
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from typing import Any

import pyglet
from pyglet.media import drivers
from pyglet.media.drivers.silent.adaptation import SilentDriver

log = logging.getLogger(__name__)

ALC_CONNECTED = 0x313
"""Of the extension ALC_EXT_disconnect, which OpenAL Soft has and Apple's OpenAL has not."""


def is_xaudio2(driver: Any) -> bool:
    return type(driver).__name__ == "XAudio2Driver"


def is_connected(driver: Any) -> bool:
    """Whether a driver has a device, as far as it can tell. The others raise when they have not."""
    if is_xaudio2(driver):
        engine = driver._xa2_driver
        return not engine._dead and engine._xaudio2 is not None
    if type(driver).__name__ == "OpenALDriver" and driver.have_extension("ALC_EXT_disconnect"):
        from pyglet.media.drivers.openal import lib_alc

        answer = lib_alc.ALCint()
        lib_alc.alcGetIntegerv(driver.device._al_device, ALC_CONNECTED, 1, answer)
        return bool(answer.value)
    return not isinstance(driver, SilentDriver)


def look_for_device() -> Future[None]:
    """Give pyglet a driver that has a device, if one can be had. Close all players first."""
    if sys.platform != "win32":
        thread = ThreadPoolExecutor(1, "d2kit-sound-device")  # Opening a device may take a while.
        looking = thread.submit(_replace_driver)
        thread.shutdown(wait=False)
        return looking
    # Its drivers are COM objects, which belong to this thread.
    from pyglet.media.devices import get_audio_device_manager

    looking = Future()
    with suppress(Exception):
        # XAudio2 restarts itself when a device comes back.
        restarts = is_xaudio2(drivers.get_audio_driver())
        if not restarts and get_audio_device_manager().get_default_output():
            _replace_driver()
    looking.set_result(None)
    return looking


def _replace_driver() -> None:
    old, drivers._audio_driver = drivers.get_audio_driver(), SilentDriver()
    with suppress(Exception):  # A device that has gone may refuse even to be closed.
        old.delete()
    _hush_alsa()
    for name in pyglet.options.audio:
        # One whose library could not be loaded at launch was not imported, and is not tried again.
        if name != "silent" and (module := sys.modules.get(f"{drivers.__name__}.{name}")):
            try:
                drivers._audio_driver = module.create_audio_driver()
            except Exception as error:  # pyglet's drivers have no common class for their failures
                log.debug("%s has no sound device: %s", name, error)
            else:
                return


@cache
def _hush_alsa() -> object:
    """Keep ALSA from writing a page of errors at each try. What this returns must be kept."""
    ignore = ctypes.CFUNCTYPE(None)(lambda: None)
    with suppress(OSError):
        ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(ignore)
    return ignore
