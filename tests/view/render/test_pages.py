import numpy as np
import pytest

from d2kit.errors import ContentError
from d2kit.view.render.batch import Shading
from d2kit.view.render.camera import Box
from d2kit.view.render.order import hit_test
from d2kit.view.render.pages import USUAL_PAGES
from d2kit.view.render.picture_sets import LARGEST_PICTURE
from d2kit.view.render.quads import FULL, NOBODY, joined, picture_quads
from tests.drawing import read

CORNER = 8
"""Only this much of each picture is drawn."""


def marked(rng, width, height):
    """Opaque noise in its corner, and a clear column beside that."""
    pixels = np.full((height, width, 4), 255, np.uint8)
    pixels[:CORNER, :CORNER, :3] = rng.integers(0, 256, (CORNER, CORNER, 3))
    pixels[:, CORNER] = 0
    return pixels


def check_frame(studio, shown):
    """Draw the corners of some (quad, picture) pairs in a row, and see that each is its own."""
    renderer = studio.renderer
    quads = joined([quad for quad, _ in shown])
    quads["x"], quads["owner"] = np.arange(len(quads)) * (CORNER + 1), np.arange(len(quads))
    quads["width"] = quads["across_x"] = CORNER + 1
    quads["height"] = quads["down_y"] = CORNER
    quads["glow"] = FULL
    renderer.atlas.begin_frame()
    with studio.target.activate():
        studio.target.clear()
        renderer.batch.draw(quads, Box(0, 0, *studio.target.size), Shading())
    drawn, everyone = read(studio.target), np.ones(len(quads), bool)
    for nth, (_, picture) in enumerate(shown):
        left = nth * (CORNER + 1)
        assert (drawn[:CORNER, left : left + CORNER, :3] == picture[:CORNER, :CORNER, :3]).all()
        for across, owner in ((CORNER - 0.5, nth), (CORNER + 0.5, NOBODY)):
            assert hit_test(quads, renderer.atlas.bits, left + across, 0.5, everyone) == owner


def entry_of(pages, pictures):
    entry = pages.add(pictures)
    quads = picture_quads(entry.places)
    return entry, [(quads[nth : nth + 1], picture) for nth, picture in enumerate(pictures)]


def test_far_more_art_than_the_pages_hold_is_drawn_right_as_pictures_come_and_go(studio):
    rng, pages = np.random.default_rng(0), studio.renderer.atlas

    def new_picture_set():
        sizes = rng.integers(CORNER + 1, (1400, 500), (rng.integers(0, 12), 2))
        return entry_of(pages, [marked(rng, *size) for size in sizes])

    picture_sets = [new_picture_set() for _ in range(16)]
    pages.evict_all()
    for frame in range(90):
        if frame % 6 == 0:
            pages.release(picture_sets.pop(rng.integers(len(picture_sets)))[0])
            picture_sets.append(new_picture_set())
        pairs = [pair for _, picture_set in picture_sets for pair in picture_set]
        check_frame(studio, [pairs[nth] for nth in rng.integers(len(pairs), size=5)])
    assert pages.count == USUAL_PAGES


def test_pages_are_added_for_a_frame_that_needs_them(studio):
    rng, pages = np.random.default_rng(0), studio.renderer.atlas
    _, pairs = entry_of(pages, [marked(rng, 1100, 1100) for _ in range(4)])
    check_frame(studio, pairs)
    assert pages.count == 4


def test_a_picture_may_fill_a_page_but_no_more(studio):
    rng, pages = np.random.default_rng(0), studio.renderer.atlas
    check_frame(studio, entry_of(pages, [marked(rng, LARGEST_PICTURE, LARGEST_PICTURE)])[1])
    with pytest.raises(ContentError, match="does not fit a page"):
        pages.add([marked(rng, LARGEST_PICTURE + 1, 10)])
