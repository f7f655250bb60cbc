"""A running game, and what people and their tools do to its files."""

import shutil
import time

from d2kit import Game, Health, Origin
from d2kit.engine.live_game import LiveGame


class Running:
    def __init__(self, folder, **options):
        self.folder = folder
        self.live = LiveGame(Game.load(folder, **options))
        self.world = self.live.game.start()

    def until(self, is_so):
        give_up = time.monotonic() + 20
        while not is_so():
            assert time.monotonic() < give_up, f"it never came about; {self.live.errors}"
            time.sleep(0.005)
            self.live.poll(self.world)

    def save(self, path, text, loads=True):
        """Save as editors do, by renaming a new file over the old; None deletes."""
        file = self.folder / path
        file.parent.mkdir(exist_ok=True)
        if text is None:
            file.unlink()
        else:
            (self.folder.parent / "draft").write_text(text)
            (self.folder.parent / "draft").replace(file)
        errors = self.live.errors  # Each attempt at a reload makes a new list.
        self.until(lambda: self.live.errors is not errors)
        assert bool(self.live.errors) != loads, self.live.errors

    @property
    def rats(self):
        return [one for one in self.world.having(Health) if one[Origin].prefab == "rat"]


def meddle(file, luck, attic):
    """Do something to a file or to a folder around it. Gives the function that undoes it."""
    data = file.read_bytes()

    def write(content):
        file.write_bytes(content)
        return lambda: file.write_bytes(data)

    def move(path, to):
        path.rename(to)
        return lambda: to.rename(path)

    def litter(name):
        file.with_name(name).write_bytes(data[: len(data) // 2])
        return file.with_name(name).unlink

    def delete_folder():
        shutil.rmtree(attic / "copy", ignore_errors=True)
        shutil.copytree(file.parent, attic / "copy")
        shutil.rmtree(file.parent)
        return lambda: shutil.copytree(attic / "copy", file.parent)

    def replace_by_folder():
        file.unlink()
        file.mkdir()
        return lambda: (file.rmdir(), file.write_bytes(data))

    name, cut = file.name, luck.randrange(len(data) + 1)
    leavings = [f"{name}~", f".{name}.swp", f"#{name}#", f"{name}.bak", f"{name}.aB3xYz", "4913"]
    return luck.choice(
        [
            lambda: write(b""),
            lambda: write(data[:cut]),
            lambda: write(data[:cut].ljust(len(data), b"\0")),
            lambda: write(data[:cut] + b"\n<<<<<<< HEAD\n" + data[cut:]),
            lambda: move(file, file.with_name(f"{name}~")),
            lambda: move(file, file.with_name(name.upper())),
            lambda: move(file.parent, attic / "moved"),
            lambda: litter(luck.choice([*leavings, f"Copy of {name}"])),
            delete_folder,
            replace_by_folder,
        ]
    )()
