"""`dominatus copy`: gives the user a copy of the lessons that is theirs to edit."""

from pathlib import Path

import click

from dominatus_widgets import paths
from dominatus_widgets.errors import InputError
from dominatus_widgets.paths import write_whole


def copy_lessons(folder: Path) -> list[Path]:
    """Copy the lessons that `folder` lacks. Returns those that it has in another version."""
    differing = []
    for shipped in sorted(paths.LESSONS.rglob("*")):
        name = shipped.relative_to(paths.LESSONS)
        if shipped.is_dir() or any(part.startswith((".", "__")) for part in name.parts):
            continue
        own, whole = folder / name, shipped.read_bytes()
        has = own.read_bytes() if own.exists() else b""
        # An earlier version could leave just the start of a notebook, which nothing can open.
        cut_off = own.suffix == ".ipynb" and whole.rstrip()[:-1].startswith(has)
        if cut_off or not own.exists():
            write_whole(own, whole)
        elif has != whole:
            differing.append(name)
    return differing


def report_copy(folder: Path) -> None:
    try:
        differing = copy_lessons(folder)
    except OSError as error:
        raise InputError(f"Cannot copy the lessons to {folder}: {error.strerror}.") from error
    click.echo(f"Your copy of the lessons is in {folder}")
    if differing:
        click.echo(
            f"{len(differing)} of them differ from this version's, and stay as they are. "
            "Rename or delete a lesson to get a fresh copy."
        )


@click.command()
def command() -> None:
    """Copy the lessons to your Dominatus folder. Nothing there is ever overwritten."""
    report_copy(paths.home() / "lessons")
