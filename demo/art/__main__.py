"""`python -m demo.art [NAME ...]` bakes the assets whose sources have changed."""

import time

import click

from d2kit.errors import D2KitError, unknown
from demo.art.recipe import cookbooks


@click.command()
@click.argument("names", nargs=-1)
@click.option("--force", is_flag=True, help="Bake even what has not changed.")
@click.option("--list", "only_list", is_flag=True, help="Say what would be baked, and stop.")
def main(names: tuple[str, ...], force: bool, only_list: bool) -> None:
    """Bake the recipes or packages of recipes in NAMES, or all of them."""
    entries = [(book, recipe) for book in cookbooks() for recipe in book.recipes]
    known = {name for book, recipe in entries for name in (book.name, recipe.name)}
    if missing := sorted(set(names) - known):
        raise click.ClickException(unknown("recipe", missing[0], known))
    for book, recipe in entries:
        is_chosen = not names or book.name in names or recipe.name in names
        if not is_chosen or not (force or book.is_stale(recipe)):
            continue
        click.echo(f"{book.name}: {recipe.name}")
        if only_list:
            continue
        started = time.monotonic()
        try:
            book.bake(recipe)
        except D2KitError as error:
            raise click.ClickException(str(error)) from error
        click.echo(f"  baked in {time.monotonic() - started:.0f} s")


if __name__ == "__main__":
    main()
