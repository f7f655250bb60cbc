"""`d2kit serve` and `d2kit join`."""

from dataclasses import fields
from functools import partial
from pathlib import Path
from typing import Any

import click

from d2kit.cli.options import (
    FILE,
    SEED,
    game_options,
    json_option,
    load_game,
    lower_case,
    report,
    start_options,
    window_size,
)
from d2kit.cli.outputs import Output, keep_apart


@click.command()
@click.argument("game")
@click.option("--bind", metavar="ADDRESS", default="", help="Listen only on this address.")
@click.option(
    "--port", type=click.IntRange(0, 65535), metavar="N", help="The TCP port.  [default: 24242]"
)
@click.option("--code", metavar="WORD", help="The join code. A random one, if left out.")
@click.option("--name", default="", help="Its name in the list of games on the local network.")
@start_options
@click.option("--map", metavar="MAP", help="Start a new run in this area.")
@click.option("--seed", type=SEED, metavar="N", help="The seed of a new run.")
@click.option(
    "--difficulty", metavar="NAME", default="", callback=lower_case, help="That of a new run."
)
@click.option(
    "--wait-for",
    type=click.IntRange(0, 8),
    default=0,
    metavar="N",
    help="Begin only when so many guests have come.",
)
@click.option("--ticks", type=click.IntRange(0), metavar="N", help="Stop after N, at 60 a second.")
@click.option("--cheats", is_flag=True, help="Let guests cheat, and use the console.")
@click.option(
    "--save",
    metavar="FOLDER",
    type=click.Path(file_okay=False, path_type=Path),
    help="Keep the run here, and go on with the one that is there.",
)
@click.option(
    "--record", metavar="FILE", type=Output(makes_folders=True), help="Write it for `d2kit replay`."
)
@click.option(
    "--reload/--no-reload", default=None, help="Send guests edits to its files. On for a folder."
)
@game_options
@json_option
def serve(as_json: bool, **options: Any) -> None:
    """Host a game with no window. Ctrl+C saves it and stops.

    Without --save, the run is kept in your own folder of saves, one for each port. With --map,
    --seed, --load, --do or --ticks, it is kept only if --save is given.
    """
    from d2kit.engine.game import GameSource
    from d2kit.net.channel import new_code
    from d2kit.tools import serving

    keep_apart([options["record"]], [options["load"]])
    options["code"] = new_code() if options["code"] is None else options["code"]
    names = (field.name for field in fields(serving.ServeOptions))
    chosen = {name: options[name] for name in names if options.get(name) is not None}
    source = GameSource.of(options["game"], options["mods"], options["trust"], options["config"])
    tell = partial(click.echo, err=True)
    report(serving.serve(load_game(source), serving.ServeOptions(**chosen), tell), as_json)


@click.command()
@click.argument("address", metavar="HOST:PORT")
@click.option("--game", metavar="GAME", default="demo", show_default=True, help="Your copy of it.")
@click.option("--code", metavar="WORD", required=True, help="The host's join code.")
@click.option("--name", default="", help="Your name in the game.")
@click.option("--hero", metavar="PREFAB", default="", callback=lower_case, help="Whom to play.")
@click.option("--character", metavar="FILE", type=FILE, help="Bring the hero in it, and save it.")
@click.option("--bot", is_flag=True, help="Let the bot play.")
@click.option("--headless", is_flag=True, help="No window: play until the host ends, and report.")
@click.option("--size", metavar="WxH", callback=window_size, help="The size of the window.")
@game_options
@json_option
def join(address: str, as_json: bool, **options: Any) -> None:
    """Play in someone else's game. To bring a profile's hero, use Join on the title screen."""
    from d2kit.engine.game import Game, GameSource
    from d2kit.net.character_file import CharacterFile
    from d2kit.net.dialling import Ticket

    has_window = not (options["headless"] or as_json)
    where = options["game"], options["mods"], options["trust"], options["config"]
    source = GameSource.of(*where, with_view=has_window)
    file = CharacterFile(options["character"])

    def make_ticket(game: Game) -> Ticket:
        brought = file.character or {}
        name = options["name"] or str(brought.get("name", ""))
        prefab = str(brought.get("prefab", options["hero"] or game.default_hero()))
        return Ticket(address, options["code"], file.key, name, prefab, file.character)

    if has_window:
        from d2kit.view.launch import LaunchOptions, join_in_window

        shown = LaunchOptions(bot=options["bot"], size=options["size"], reload=False)
        join_in_window(source, load_game, make_ticket, file.write, shown)
    else:
        from d2kit.tools.serving import play_as_guest

        game = load_game(source)
        report(play_as_guest(game, make_ticket(game), file.write, options["bot"]), as_json)
