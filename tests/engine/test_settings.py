import pytest

from d2kit.engine.settings import Settings, read_settings, write_settings


def test_settings_come_back_as_they_were(tmp_path):
    settings = Settings((800, 600), language="de", volumes={"music": 0.5}, bindings={"map": ("n",)})
    write_settings(tmp_path, settings)
    assert read_settings(tmp_path) == (settings, [])


def test_a_mistake_costs_only_its_own_setting(tmp_path):
    (tmp_path / "settings.json").write_text('{"interface-scale": 90, "vsync": false, "new": 1}')
    settings, [mistake] = read_settings(tmp_path)
    assert settings == Settings(vsync=False)
    assert "settings.json: interface-scale: expected a number from 0.6 to 2" in str(mistake)


@pytest.mark.parametrize("text", ["", "[1]", '{"volumes": {"music": "loud"}}'])
def test_damaged_settings_give_the_usual_ones(tmp_path, text):
    (tmp_path / "settings.json").write_text(text)
    settings, mistakes = read_settings(tmp_path)
    assert (settings, len(mistakes)) == (Settings(), 1)


def test_a_misspelt_name_is_pointed_out(tmp_path):
    (tmp_path / "settings.json").write_text('{"window_size": [800, 600]}')
    [mistake] = read_settings(tmp_path)[1]
    assert "did you mean 'window-size'?" in str(mistake)


def test_a_damaged_file_is_kept_when_it_is_written_over(tmp_path):
    (tmp_path / "settings.json").write_text(damaged := '{"bindings": {"map": ["n"]},}')
    for _ in range(2):
        write_settings(tmp_path, Settings())
    assert (tmp_path / "settings-damaged.json").read_text() == damaged
    assert read_settings(tmp_path) == (Settings(), [])
