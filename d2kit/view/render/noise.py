"""The texture of smooth noise from which waves and mist are made."""

import numpy as np
from arcade.gl import Context, Texture2D

SIDE = 256
WAVES = 16
"""About so many lie across it."""
DEVIATION = 0.14


def noise_texture(ctx: Context) -> Texture2D:
    """Return noise that repeats: its slope across in red, that down in green, itself in blue."""
    across, down = np.meshgrid(*[np.fft.fftfreq(SIDE, 1 / SIDE)] * 2)
    pitch = np.hypot(across, down) / WAVES
    white = np.fft.fft2(np.random.default_rng(0).standard_normal((SIDE, SIDE)))
    spectrum = white * pitch / (0.25 + pitch**2) ** 2 * np.exp(-((pitch / 2.5) ** 2))
    fields = np.fft.ifft2([spectrum * 1j * across, spectrum * 1j * down, spectrum]).real
    fields *= DEVIATION / fields.std(axis=(1, 2), keepdims=True)
    texels = np.dstack([*fields + 0.5, np.ones((SIDE, SIDE))]).clip(0, 1) * 255
    return ctx.texture((SIDE, SIDE), data=texels.round().astype(np.uint8).tobytes())
