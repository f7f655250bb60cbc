import numpy as np
import pytest

from d2kit.errors import D2KitError
from d2kit.formats.atlas import pack


@pytest.mark.parametrize("seed", range(5))
def test_images_lie_whole_and_apart_on_pages_within_the_limit(seed):
    rng = np.random.default_rng(seed)
    images = [rng.integers(1, 256, (*rng.integers(1, 65, 2), 4), np.uint8) for _ in range(60)]
    pages, places = pack(images, limit=128, padding=2)
    assert len(pages) > 1
    assert max(max(page.shape[:2]) for page in pages) <= 128
    for image, (page, x, y, width, height) in zip(images, places, strict=True):
        assert np.array_equal(pages[page][y : y + height, x : x + width], image)
        surround = pages[page][max(y - 2, 0) : y + height + 2, max(x - 2, 0) : x + width + 2]
        assert np.count_nonzero(surround) == image.size


def test_an_image_may_fill_a_page_but_no_more():
    assert pack([np.ones((64, 64, 4), np.uint8)], limit=64).pages[0].shape == (64, 64, 4)
    with pytest.raises(D2KitError, match="65 x 64 does not fit a page of 64"):
        pack([np.ones((64, 65, 4), np.uint8)], limit=64)


def test_nothing_needs_no_page():
    assert pack([]).pages == []
