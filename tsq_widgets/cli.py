"""The `tsq` command."""

import contextlib
import datetime
import functools
import io
import os
import re
import shutil
import sys
import warnings
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import click

import tsq_widgets as tsq
from tsq_widgets.activities.core import environment
from tsq_widgets.classroom.classroom import Classroom
from tsq_widgets.classroom.printing.print_job import PAPERS
from tsq_widgets.classroom.roster.class_list import ListedName, tables_in
from tsq_widgets.course import catalogue
from tsq_widgets.language.languages import ENGLISH, Language, language_of, languages
from tsq_widgets.maths.checking.verdict import Verdict
from tsq_widgets.maths.reading.highlight import highlighted
from tsq_widgets.progress.analysis.diary import Dates
from tsq_widgets.storage.errors import SettingError

LESSONS = "times-square-lessons"
FIRST_LESSON = "00-start-here.ipynb"


def _numbers(context: click.Context, option: click.Parameter, text: str | None) -> list[int] | None:
    if text is None:
        return None
    parts = re.split(r"[,;\s]+", text.strip(" ,;"))
    if not all(re.fullmatch(r"\d{1,9}", part) for part in parts):
        raise click.BadParameter(f"give whole numbers, such as 8,2,2,6, not {text!r}")
    return [int(part) for part in parts]


@contextlib.contextmanager
def _as_usage() -> Iterator[None]:
    try:
        yield
    except SettingError as error:
        raise click.UsageError(str(error)) from error
    except tsq.FileError as error:
        raise click.ClickException(str(error)) from error


def _tables(context: click.Context, option: click.Parameter, text: str | None) -> list[int] | None:
    try:
        return None if text is None else sorted(tables_in(text))
    except ValueError as error:
        raise click.BadParameter(str(error)) from error


_A_FILE = click.Path(dir_okay=False, path_type=Path)
_A_DAY = click.DateTime(["%Y-%m-%d"])


class _Commands(click.Group):
    def main(self, *given: Any, **options: Any) -> Any:
        # On Windows, click would expand the answer 2*6 as a pattern of file names.
        options["windows_expand_args"] = False
        return super().main(*given, **options)


@click.group(cls=_Commands)
@click.version_option(tsq.__version__)
def main() -> None:
    """Times Square Widgets: times tables and squares, with Zombies."""
    # A Windows pipe may have no − or √.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


# An answer may start with a minus sign.
@main.command(context_settings={"ignore_unknown_options": True})
@click.argument("answer")
@click.option("--dice", callback=_numbers, help="Such as 8,2,2,6. Without it, any numbers may be used.")
@click.option("--target", type=int, help="The Zombie's Strength.")
def check(answer: str, dice: list[int] | None, target: int | None) -> None:
    """Judge an ANSWER. Exits with 0 on a hit, and 1 otherwise."""
    with _as_usage():
        verdict = tsq.check(answer, dice, target)
    click.echo("\n".join(_report(verdict)))
    sys.exit(verdict.status != "hit")


def _report(verdict: Verdict) -> Iterator[str]:
    yield verdict.message
    if parts := highlighted(verdict.text, verdict.span):
        before, trouble, after = parts
        yield f"  {before}{trouble}{after}"
        yield "  " + " " * len(before) + "^" * max(len(trouble), 1)
    if verdict.reading:
        yield f"Read as: {verdict.reading}"
    yield from (f"  {step}" for step in verdict.steps)
    if verdict.picture:
        yield "Look:"
        yield from (f"  {fact}" for fact in verdict.picture.facts)
    yield f"Verdict: {verdict.status}" + (f" ({verdict.reason})" if verdict.reason else "")


@main.command()
@click.option("--dice", required=True, callback=_numbers, help="Such as 8,2,2,6.")
@click.option("--target", required=True, type=int, help="The Zombie's Strength.")
@click.option("--use-all", is_flag=True, help="Use every die.")
def solve(dice: list[int], target: int, use_all: bool) -> None:
    """Find a way to hit a target. Exits with 1 if it finds none."""
    with _as_usage():
        solution = tsq.solve(dice, target, use_all=use_all)
    click.echo(f"{solution} = {target}" if solution else f"I found no way to make {target} with these dice.")
    sys.exit(solution is None)


@contextlib.contextmanager
def _showing_warnings() -> Iterator[None]:
    with warnings.catch_warnings(record=True, action="always", category=UserWarning) as noticed:
        yield
    for each in noticed:
        click.echo(each.message, err=True)


def _class_list_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds the class list options to a command, which then receives `pupils` or None."""

    @click.option("--class-list", type=_A_FILE, help="The class, as CSV or xlsx.")
    @click.option("--encoding", help="Of the class list, such as cp1250. It is guessed unless given.")
    @click.option("--names-column", multiple=True, help="Its heading or number. Give two for two names.")
    @click.option("--tables-column", help="Its heading or number.")
    @functools.wraps(command)
    def reading(
        class_list: Path | None,
        encoding: str | None,
        names_column: tuple[str, ...],
        tables_column: str | None,
        **given: Any,
    ) -> None:
        names, tables = [*map(_column, names_column)] or None, tables_column and _column(tables_column)
        with _as_usage(), _showing_warnings():
            pupils = (
                tsq.read_class_list(class_list, encoding, names=names, tables=tables) if class_list else None
            )
        command(pupils=pupils, **given)

    return reading


def _column(given: str) -> str | int:
    return int(given) if given.isdecimal() else given


@main.command()
@click.argument("folder", type=click.Path(path_type=Path))
@click.option("--out", required=True, type=_A_FILE, help="An .html page, or a .csv or .xlsx gradebook.")
@click.option("--hide-names", is_flag=True)
@click.option("--since", type=_A_DAY, help="The first day to report on, such as 2026-09-01.")
@click.option("--until", type=_A_DAY, help="The last day to report on.")
@click.option("--group", help="One of the class's groups.")
@_class_list_options
def report(
    folder: Path,
    out: Path,
    pupils: list[ListedName] | None,
    hide_names: bool,
    since: datetime.datetime | None,
    until: datetime.datetime | None,
    group: str | None,
) -> None:
    """Report on the class in FOLDER. A bad file is named, and the rest are reported."""
    with _as_usage():
        dates = Dates(since and since.date(), until and until.date()).checked()
        if not folder.is_dir():  # Opening a class would make it.
            raise SettingError(f"There is no folder {folder}.")
        room = Classroom.to_read(folder)
        if group is not None and group not in room.roster.groups:
            raise SettingError(
                f"The class has no group {group!r}. It has: {', '.join(room.roster.groups) or 'none'}."
            )
        made = room.report(pupils, dates, group or "")
        (made.without_names() if hide_names else made).write(out)
    for problem in made.problems:
        click.echo(problem, err=True)
    count = len(made.pupils)
    click.echo(f"Wrote {out}, on {count} pupil{'s' * (count != 1)}.")


@main.command()
@click.option("--out", required=True, type=_A_FILE, help="A .pdf file.")
@click.option("--tables", callback=_tables, help="Such as 6,7,8 or 2-5. All twelve unless given.")
@click.option("--seed", type=int, help="The same seed gives the same sheets.")
@click.option("--paper", type=click.Choice(list(PAPERS), case_sensitive=False), default="a4")
@click.option(
    "--facts", is_flag=True, help="Products, divisions and missing numbers, in place of dice puzzles."
)
@click.option("--cards", is_flag=True, help="A deck of Zombie cards to cut out, in place of puzzles.")
@_class_list_options
def worksheet(out: Path, pupils: list[ListedName] | None, **given: Any) -> None:
    """Write printable puzzles, with an answer key. With a class list, each pupil has a sheet."""
    with _as_usage(), _showing_warnings():
        tsq.worksheet(out, class_list=pupils, **given)
    click.echo(f"Wrote {out}.")


@main.command(context_settings={"ignore_unknown_options": True})
@click.argument("words", nargs=-1, type=click.UNPROCESSED, metavar="[FOLDER] [JUPYTERLAB OPTIONS]")
def lab(words: tuple[str, ...]) -> None:
    """Copy the lessons to FOLDER, keeping any edits, and open JupyterLab.

    FOLDER is times-square-lessons unless given. Options after it, such as --no-browser, go to JupyterLab.
    """
    named = bool(words) and not words[0].startswith("-")
    folder = Path(words[0] if named else LESSONS).expanduser().resolve()
    try:
        from jupyterlab.labapp import main as start_lab
    except ImportError as error:
        raise click.ClickException("JupyterLab is not installed. Run: pip install jupyterlab") from error
    _install_lessons(folder)
    options = [f"--ServerApp.root_dir={folder}", f"--LabApp.default_url=/lab/tree/{FIRST_LESSON}"]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options.append("--allow-root")
    start_lab(argv=[*options, *words[named:]])


@main.command("class")
@click.argument("folder", default="records", type=click.Path(file_okay=False, path_type=Path))
@click.option("--ip", help="The address that pupils reach. This computer's on its network, unless given.")
@click.option("--port", type=click.IntRange(0, 65535), default=8642, show_default=True, help="For pupils.")
@click.option("--no-browser", is_flag=True, help="Print the teacher's link, and do not open it.")
def class_(folder: Path, ip: str | None, port: int, no_browser: bool) -> None:
    """Open a live class, whose work is kept in FOLDER. That is records unless given."""
    try:
        from tsq_widgets.live import own_computer
    except ImportError as error:
        raise click.ClickException("Jupyter Server is not installed. Run: pip install jupyterlab") from error
    try:
        with _as_usage():
            own_computer.serve(
                folder.expanduser().absolute(),
                environment.lessons(),
                ip,
                port,
                browser=not no_browser,
                echo=click.echo,
            )
    except OSError as error:
        raise click.ClickException(
            f"Can't listen on port {port} of {ip or 'this computer'}: {error.strerror}."
        ) from error


@main.command()
@click.argument("folder", default=LESSONS, type=click.Path(file_okay=False, path_type=Path))
@click.option("--language", default=ENGLISH.code, metavar="CODE", help="Such as es. English unless given.")
def lessons(folder: Path, language: str) -> None:
    """Copy the lessons to FOLDER, keeping any edits. FOLDER is times-square-lessons unless given."""
    if language not in languages():
        raise click.BadParameter(
            f"give one of {', '.join(languages())}, not {language!r}", param_hint="--language"
        )
    _install_lessons(folder.expanduser(), language_of(language))
    click.echo(f"The lessons are in {folder}.")


def _install_lessons(folder: Path, language: Language = ENGLISH) -> None:
    try:
        if copies := copy_lessons(folder, language):
            # If Jupyter is not installed, there is nothing to trust the lessons in.
            with contextlib.suppress(ImportError):
                _trust(copies)
    except OSError as error:
        raise click.ClickException(f"Can't copy the lessons to {folder}: {error.strerror}.") from error


def copy_lessons(folder: Path, language: Language = ENGLISH) -> list[Path]:
    """Copies the lessons to a folder, and returns the new copies. A lesson that is there already is kept."""
    source = catalogue.SHIPPED
    names = [each.relative_to(source) for kind in ("*.ipynb", "*/*.md") for each in source.glob(kind)]
    missing = [name for name in names if not (folder / name).exists()]
    for name in missing:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        if language is ENGLISH:
            shutil.copyfile(source / name, folder / name)
        else:
            from tsq_widgets.widgets.translated_notebooks import translated  # It loads every activity.

            (folder / name).write_text(translated(source / name, language), encoding="utf-8")
    return [folder / name for name in missing]


def _trust(copies: list[Path]) -> None:
    """Signs the copies as `jupyter trust` does, so that a play button does not ask a child to trust it."""
    import nbformat
    from nbformat.sign import NotebookNotary

    notary = NotebookNotary()
    for copy in copies:
        if copy.suffix == ".ipynb":
            notary.sign(nbformat.read(copy, nbformat.NO_CONVERT))
