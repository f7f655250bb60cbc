from tests.commands import answer
from tests.tiled_files import element, tileset


def test_lost_pictures_that_a_map_never_draws_are_no_mistake(write_game):
    folder = write_game()
    lost = element("image", source="lost.png", width=64, height=32)
    unused = tileset(lost, image=None, firstgid=9) + element("imagelayer", lost, visible=0)
    file = folder / "assets/maps/field.tmx"
    file.write_text(file.read_text().replace("</map>", f"{unused}</map>"))
    assert answer("check", folder) == []
