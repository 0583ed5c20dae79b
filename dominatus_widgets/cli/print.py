"""`dominatus print`: the paper kit."""

from pathlib import Path

import click

from dominatus_widgets import decks
from dominatus_widgets.paper import ITEMS, Request, make
from dominatus_widgets.paper.request import PAPER_NAMES
from dominatus_widgets.paths import write_whole

_LISTED = "\n".join(f"{name:22}{item.about}" for name, item in ITEMS.items())


@click.command(epilog=f"\b\nITEMS:\n{_LISTED}")
@click.argument("items", nargs=-1, type=click.Choice(list(ITEMS), False), metavar="[ITEMS]...")
@click.option(
    "--paper", type=click.Choice(list(PAPER_NAMES), False), default="letter", show_default=True
)
@click.option("--deck", default="classic", show_default=True, help="A deck's name, or its file.")
@click.option("--large", is_flag=True, help="A bigger board, and tiles to match.")
@click.option("--side", default=8, show_default=True, help="Squares a side, for Domineering.")
@click.option("--seed", default=1, show_default=True, help="Which version of the worksheets.")
@click.option("--roots", default="", help="Keep worksheets to these parts, like 'bio, graph'.")
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default="paper-kit",
    show_default=True,
    help="The folder to save in.",
)
def command(
    items: tuple[str, ...],
    paper: str,
    deck: str,
    large: bool,
    side: int,
    seed: int,
    roots: str,
    out: Path,
) -> None:
    """Make the paper kit as PDF files: the ITEMS named, or all of them."""
    from dominatus_widgets.sheets import ENDINGS

    is_file = Path(deck).suffix.lower() in ENDINGS
    chosen = decks.read_deck(deck) if is_file else decks.load_deck(deck)
    request = Request(paper, chosen, large, side, seed, roots)
    # Everything is made first, so that a refusal leaves no half of a kit.
    for file, content in [make(name, request) for name in dict.fromkeys(items or ITEMS)]:
        write_whole(out / file, content)
        click.echo(out / file)
