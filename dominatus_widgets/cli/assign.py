"""`dominatus assign`: a week's assignment, as a code and as printouts."""

from datetime import datetime
from pathlib import Path

import click
from msgspec.structs import replace

from dominatus_widgets.course.assignments import Assignment, drafting, students_code
from dominatus_widgets.course.assignments.ready_weeks import ready_week
from dominatus_widgets.course.assignments.sending import record_of
from dominatus_widgets.course.assignments.wishes import read_wish
from dominatus_widgets.errors import InputError
from dominatus_widgets.morphology.loading import glossary
from dominatus_widgets.paper.request import PAPER_NAMES
from dominatus_widgets.paper.week_kit import WEEK_ITEMS, week_printout
from dominatus_widgets.paths import write_whole
from dominatus_widgets.records.files import to_json
from dominatus_widgets.records.record import new_id


@click.command()
@click.argument("text", nargs=-1)
@click.option("--week", type=int, help="One of the 30 ready weeks, in place of TEXT.")
@click.option("--title", help="Default: the parts, or the ready week's title.")
@click.option("--due", type=click.DateTime(["%Y-%m-%d"]), help="The day that it is due.")
@click.option("--seed", default=0, show_default=True, help="Another number picks other words.")
@click.option(
    "--paper", type=click.Choice(list(PAPER_NAMES), False), default="letter", show_default=True
)
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default="assignment",
    show_default=True,
    help="The folder for the PDFs, and for the file that the teacher's page opens.",
)
def command(
    text: tuple[str, ...],
    week: int | None,
    title: str | None,
    due: datetime | None,
    seed: int,
    paper: str,
    out: Path,
) -> None:
    """Make a week from TEXT: word parts, words or a passage, like "bene mal dict".

    It prints the code that students paste, and writes the printouts with their keys.
    """
    if bool(text) == (week is not None):
        raise InputError('Give either word parts, like "bene mal dict", or --week and a number.')
    known, ready = glossary(), None if week is None else ready_week(week)
    wish = ready.wish() if ready else read_wish(" ".join(text), known)
    if wish.missing:
        advice = "To add a part or a word of your own, use Assignments on the teacher’s pages."
        raise InputError("\n".join([*map(str, wish.missing), advice]))
    title = title or (ready.title if ready else drafting.title_for(wish.parts))
    work = drafting.week_for(wish, known, seed)
    assignment = Assignment(new_id(), " ".join(title.split()), work, due.date() if due else None)
    work, report = drafting.with_deck(work, known)
    record = record_of(replace(assignment, work=work))
    # Everything is made first, so that a refusal leaves no half of a week.
    code = students_code(record)
    files = [week_printout(name, assignment.title, work, paper) for name in WEEK_ITEMS]
    for file, content in [*files, ("assignment.json", to_json(record))]:
        write_whole(out / file, content)
        click.echo(out / file, err=True)
    for said in (*wish.remarks(), report.lines[0], *report.advice):
        click.echo(said, err=True)
    click.echo(code)
