import numpy as np
import pytest

from d2kit.formats.projection import Projection

GRIDS = [
    Projection("isometric", 64, 32, 5, 3),
    Projection("isometric", 63, 31, 4, 7, first_cell=(-16, -32), declared_rows=10),
    Projection("orthogonal", 16, 24, 5, 3, first_cell=(-16, 0)),
    *(
        Projection("staggered", 65, 32, columns, rows, axis, index, first_cell=first)
        for axis in "xy"
        for index in ("odd", "even")
        for columns, rows, first in [(5, 8, (0, 0)), (1, 1, (0, 0)), (6, 3, (-3, -5))]
    ),
]


@pytest.mark.parametrize("grid", GRIDS)
def test_each_cell_is_one_square_of_a_lattice_that_just_holds_them(grid):
    row, column = np.indices((grid.rows, grid.columns)).reshape(2, -1)
    x, y = grid.cell_to_world(column, row)
    assert len(set(zip(x, y, strict=True))) == grid.rows * grid.columns
    assert (x.min(), y.min()) == (0, 0)
    assert (x.max() + 1, y.max() + 1) == grid.world_size
    assert np.allclose(grid.to_pixels(x + 0.5, y + 0.5), grid.cell_to_pixels(column, row))


@pytest.mark.parametrize("grid", GRIDS)
def test_conversions_invert_and_match_the_matrix(grid):
    pixel = grid.to_pixels(1.25, 7.5)
    assert grid.to_world(*pixel) == pytest.approx((1.25, 7.5))
    assert grid.matrix @ (1.25, 7.5, 1) == pytest.approx(pixel)
    assert grid.object_to_pixels(*grid.pixels_to_object(*pixel)) == pytest.approx(pixel)


def test_a_diamond_lies_where_tiled_draws_it():
    grid = Projection("isometric", 64, 32, 5, 3)
    assert grid.to_pixels(0, 0) == (96, 0)
    assert grid.to_pixels(1, 0) == (128, 16)
    assert grid.to_pixels(0, 1) == (64, 16)
    assert grid.pixel_bounds == (0, 0, 256, 128)
    assert grid.to_world(*grid.object_to_pixels(64, 16)) == (2, 0.5)


@pytest.mark.parametrize(
    ("axis", "index", "centres"),
    [
        ("y", "odd", [(32, 16), (96, 16), (64, 32), (128, 32)]),
        ("y", "even", [(64, 16), (128, 16), (32, 32), (96, 32)]),
        ("x", "odd", [(32, 16), (64, 32), (32, 48), (64, 64)]),
        ("x", "even", [(32, 32), (64, 16), (32, 64), (64, 48)]),
    ],
)
def test_staggered_cells_lie_where_tiled_draws_them(axis, index, centres):
    grid = Projection("staggered", 64, 32, 2, 2, axis, index)
    x, y = grid.cell_to_pixels(np.array([0, 1, 0, 1]), np.array([0, 0, 1, 1]))
    assert list(zip(x, y, strict=True)) == centres
