"""Commands on packs and keys: keygen, verify, announce, install and trust."""

from pathlib import Path

import click

from d2kit.cli.options import FILE
from d2kit.cli.outputs import Output, keep_apart
from d2kit.errors import D2KitError

mod_game_option = click.option(
    "--game", metavar="GAME", help="It is a mod for this game: a folder, a zip, `demo` or an id."
)


@click.command()
@click.argument("file", type=Output(makes_folders=True))
@click.option("--show", is_flag=True, help="Print the public key of a FILE that exists.")
def keygen(file: Path, show: bool) -> None:
    """Write a private key for `pack --sign`, and print its public key.

    Keep FILE outside the game, and keep a copy: players will expect this key from now on.
    """
    from d2kit.data.signatures import public_key, read_key, write_new_key

    click.echo(public_key(read_key(file) if show else write_new_key(file)))


@click.command()
@click.argument("pack", type=FILE)
@click.option(
    "--key", metavar="PUBLIC-KEY", help="The author's. Else the one that you know for it."
)
@mod_game_option
def verify(pack: Path, key: str | None, game: str | None) -> None:
    """Check that a zip is signed, by the right key, and has not been altered since."""
    from d2kit.data.files import Files
    from d2kit.engine.packages import Package

    if not (signer := Files([pack]).layers[0].signer):
        raise D2KitError(f"{pack}: it is not signed")
    expected = (
        Package.at(pack, _identity(game)).known_signer if key is None else key.strip().lower()
    )
    if key is None and not expected:
        click.echo(f"Intact, and signed by {signer}")
        click.echo("Anyone can sign a pack. To know who did, give the author's key with --key.")
    elif signer == expected:
        click.echo(f"Intact, and signed by the expected key, {signer}")
    else:
        raise D2KitError(f"{pack}: it is signed by {signer}, and not by '{expected}'")


@click.command()
@click.argument("game")
@click.argument("out", metavar="OUT.json", type=Output(".json", makes_folders=True))
@click.option("--sign", "key", metavar="KEY", type=FILE, required=True, help="The private key.")
@click.option("--note", default="", help="A line for players, such as where to get it.")
def announce(game: str, out: Path, key: Path, note: str) -> None:
    """Write the manifest that tells players of this version, to publish at :update-url."""
    from d2kit.data.signatures import read_key
    from d2kit.engine.game import GameSource
    from d2kit.engine.releases import write_manifest

    source = GameSource.of(game)
    keep_apart([out], [source.folder, key])
    write_manifest(config := source.read_config(), read_key(key), note, out)
    click.echo(f"Wrote {out}. Publish it at {config.update_url}")


@click.command()
@click.argument("pack", type=click.Path(path_type=Path))
@mod_game_option
def install(pack: Path, game: str | None) -> None:
    """Copy a game's zip to those that `d2kit` offers, or a mod's to its game's Mods screen."""
    from d2kit.engine import installed

    click.echo(f"Installed {installed.install(pack, _identity(game))}")


@click.command()
@click.argument("place", metavar="GAME-OR-MOD")
@click.option("--forget", is_flag=True, help="Take the agreement back.")
@mod_game_option
def trust(place: str, forget: bool, game: str | None) -> None:
    """Agree to run the Python of a folder or a zip. It can do anything that you can."""
    from d2kit.engine.packages import Package
    from d2kit.engine.trust import distrust

    package = Package.at(place, _identity(game))
    if forget:
        for root in (package.root, *package.python):
            distrust(root)
        click.echo(f"You will be asked again about {place}")
        return
    package.accept()
    signature = f"signed by {package.signer}" if package.signer else "which is not signed"
    click.echo(f"You have agreed to {place}, {signature}")


def _identity(game: str | None) -> str:
    from d2kit.engine.game import DEMO, GameSource

    is_place = game and (game == DEMO or Path(game).exists())
    return GameSource.of(game).read_config().identity if game and is_place else game or ""
