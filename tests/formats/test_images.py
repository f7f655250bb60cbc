import numpy as np
import pytest
from PIL import Image

from d2kit.errors import ContentError
from d2kit.formats.disk import DiskFile
from d2kit.formats.images import image_size, read_image


@pytest.mark.parametrize(
    ("image", "options", "expected"),
    [
        (Image.new("RGB", (3, 2), (1, 2, 3)), {}, [1, 2, 3, 255]),
        (Image.new("LA", (3, 2), (7, 9)), {}, [7, 7, 7, 9]),
        (Image.new("P", (3, 2), (4, 5, 6)), {"transparency": 0}, [4, 5, 6, 0]),
        (Image.fromarray(np.full((2, 3), 0x8080, np.uint16)), {}, [128, 128, 128, 255]),
    ],
)
def test_every_kind_of_png_becomes_rgba(tmp_path, image, options, expected):
    image.save(tmp_path / "a.png", **options)
    assert image_size(DiskFile(tmp_path / "a.png")) == (3, 2)
    assert read_image(DiskFile(tmp_path / "a.png"))[1, 2].tolist() == expected


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("side", [8200, 10_000, 14_000])
def test_a_huge_picture_is_refused_before_it_is_decoded(tmp_path, side):
    Image.new("1", (1, 1)).save(tmp_path / "a.bmp")
    data = bytearray((tmp_path / "a.bmp").read_bytes())
    data[18:26] = side.to_bytes(4, "little") * 2
    (tmp_path / "a.bmp").write_bytes(data)
    with pytest.raises(ContentError, match="67,108,864 pixels"):
        read_image(DiskFile(tmp_path / "a.bmp"))


@pytest.mark.parametrize("mode", ["RGB", "RGBA"])
@pytest.mark.parametrize("lossless", [False, True])
def test_a_webp_reads_as_pillow_loads_it(tmp_path, mode, lossless):
    noise = np.random.default_rng(0).integers(0, 256, (5, 7, len(mode)), np.uint8)
    Image.fromarray(noise).save(tmp_path / "a.webp", lossless=lossless)
    with Image.open(tmp_path / "a.webp") as image:
        assert np.array_equal(read_image(DiskFile(tmp_path / "a.webp")), image.convert("RGBA"))
