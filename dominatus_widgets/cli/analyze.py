"""`dominatus analyze`: the class report."""

import json
import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from dominatus_widgets.errors import InputError

if TYPE_CHECKING:
    from dominatus_widgets.classroom.report import Report
    from dominatus_widgets.records.assignment import Assignment

_ENDINGS = (".html", ".htm", ".xlsx")
_MOST_PROBLEMS = 30


@click.command()
@click.argument("files", nargs=-1, metavar="FILE...", type=click.Path(path_type=Path))
@click.option("--json", "as_json", is_flag=True, help="Print the whole report as JSON.")
@click.option(
    "--report",
    "out",
    metavar="OUT",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Also save it, as OUT.html to print or as OUT.xlsx.",
)
@click.option("--sample", is_flag=True, help="Use the simulated sample class.")
@click.option(
    "--aliases", default="", help="The class’s aliases, with commas: says who is missing."
)
@click.option(
    "--merge",
    nargs=2,
    multiple=True,
    metavar="TYPED MEANT",
    help="Count two aliases as one student: --merge Oter Otter.",
)
@click.option(
    "--assignment",
    "assigned",
    multiple=True,
    metavar="FILE",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="An assignment’s file, which gives its title, questions and key.",
)
@click.option(
    "--seconds",
    type=click.FloatRange(0, 600),
    help="The longest to spend solving one game of Domineering. 0 solves none. Default: 3.",
)
def command(
    files: tuple[Path, ...],
    as_json: bool,
    out: Path | None,
    sample: bool,
    aliases: str,
    merge: tuple[tuple[str, str], ...],
    assigned: tuple[Path, ...],
    seconds: float | None,
) -> None:
    """Report on a class’s work: save codes, saved games, score sheets, zips or folders."""
    if bool(files) == sample:
        raise click.UsageError("Name the class’s files, or else try --sample.")
    if out:
        _check(out, (*files, *assigned))
    from tqdm import tqdm

    from dominatus_widgets.classroom.intake.spellings import Spellings
    from dominatus_widgets.classroom.report import Report, sample_class
    from dominatus_widgets.classroom.tables.loader import Loader
    from dominatus_widgets.paths import write_whole

    loader = Loader(Spellings(dict(merge)), assignments=_assignments(assigned))
    report = Report(sample_class() if sample else loader.work(files))
    for section in report.sections.values() if seconds != 0 else ():
        solving = f"Solving {section.kind.title}"
        for game in tqdm(section.waiting, solving, unit=" games", leave=False, disable=None):
            section.solve(game, seconds)
    report.catch_up()
    missing = report.work.missing(aliases)
    if as_json:
        click.echo(json.dumps(report.to_dict() | {"missing": missing}, indent=1))
    else:
        click.echo("\n".join(_lines(report, missing)))
    if report.empty:
        raise InputError("No game or answer could be read.")
    if out:
        workbook = out.suffix.lower() == ".xlsx"
        write_whole(out, report.to_xlsx() if workbook else report.to_html().encode("utf-8"))
        click.echo(f"Saved the report as {out}.", err=True)


def _check(out: Path, files: tuple[Path, ...]) -> None:
    if out.suffix.lower() not in _ENDINGS:
        raise InputError("The report’s name must end in .html or .xlsx.")
    if not out.parent.is_dir():
        raise InputError(f"There is no folder {out.parent} to save the report in.")
    if out.exists() and any(file.exists() and out.samefile(file) for file in files):
        raise InputError(f"The report would replace {out}, which it reads. Give it another name.")


def _assignments(files: tuple[Path, ...]) -> "list[Assignment]":
    """The latest version of each comes first, as the key needs."""
    from dominatus_widgets.course.assignments.sending import assignment_in
    from dominatus_widgets.records.opening import codes_in_file, open_codes
    from dominatus_widgets.sheets import Upload

    records = []
    for file in files:
        try:
            found, troubles = open_codes(codes_in_file(*Upload.open(file)), set())
        except InputError as error:
            found, troubles = [], [str(error)]
        if not (sent := [record for record in found if record.kind == "assignment"]):
            raise InputError(" ".join([f"{file} holds no assignment.", *troubles]))
        records += sent
    return [assignment_in(one) for one in sorted(records, key=lambda one: -one.revision)]


def _lines(report: "Report", missing: list[str]) -> Iterator[str]:
    from dominatus_widgets.classroom.report.markup import rows_of
    from dominatus_widgets.classroom.report.sections import verdict as test_verdict
    from dominatus_widgets.classroom.report.tomorrow import ANYONE

    yield f"Class report: {report.summary}."
    if missing:
        yield f"Nothing from: {', '.join(missing)}."
    if report.unnamed:
        yield textwrap.fill(report.unnamed, 96)
    yield from (textwrap.fill(note, 96) for note in report.wording.notes)
    for number, step in enumerate(report.tomorrow, 1):
        if number == 1:
            yield "\nWhat to do tomorrow"
        yield f"{number}. {step.do}"
        yield _indented(f"{step.why} For: {', '.join(step.for_whom) or ANYONE}.")
    if best := rows_of(report.best_roots.dropna(subset="rank").head(5)):
        luck = "" if any(row.stands_out == "high" for row in best) else " (this order may be luck)"
        yield f"\nBest roots, in points per play{luck}"
        yield from (f"   {r.label}: {r.points_per_play:.1f} in {r.n} plays" for r in best)
        yield "   A root with few plays is moved toward the middle of the list."
    changes = {"Score on the pre-test, then the post-test, where guessing gives 25%": report.gain}
    for section in report.sections.values():
        changes |= section.changes()
    for title, change in changes.items():
        if change:
            verdict = change.verdict("That is a real rise.", "That is a real fall.")
            verdict = test_verdict(change) if change is report.gain else verdict
            yield f"\n{title} (students: {change.students})"
            yield _indented(f"{change.before:.0%}, then {change.after:.0%}. {verdict}")
    problems = report.work.problems.astype(object).fillna({"row": ""})
    if len(problems):
        yield f"\nProblems: {len(problems)}"
    for row in rows_of(problems.head(_MOST_PROBLEMS)):
        place = f"{row.file}, row {row.row}" if row.row else row.file
        yield _indented(f"{place} ({row.outcome}): {row.cause} {row.fix}")
    if len(problems) > _MOST_PROBLEMS:
        yield "   The rest are in --json and --report."


def _indented(text: str) -> str:
    return textwrap.fill(text, 96, initial_indent="   ", subsequent_indent="   ")
