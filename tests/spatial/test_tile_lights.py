from click.testing import CliRunner

from d2kit.cli import d2kit


def test_check_names_the_tile_whose_light_is_miswritten(write_game):
    folder = write_game()
    tmx = folder / "assets/maps/field.tmx"
    lamp = '<properties><property name="light" value=":radios 4"/>'
    tmx.write_text(tmx.read_text().replace("<properties>", lamp, 1))
    result = CliRunner().invoke(d2kit, ["check", str(folder)])
    said = f"{result.output}{result.exception}"
    assert result.exit_code and "tile 1, 'light'" in said and "did you mean 'radius'" in said
