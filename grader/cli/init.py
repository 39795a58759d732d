import shlex
from pathlib import Path
from typing import Annotated

import typer

from grader.cli.lines import echo_list
from grader.errors import InputError


def command(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new folder, or a course to add CI to.")],
) -> None:
    """Make a course repo whose CI checks the exercises and grades the submissions."""
    from grader.export.scaffold import init_course

    if folder.is_file():
        raise InputError("this is a file", folder, fix="name a folder")
    made = init_course(folder)
    echo_list(f"Wrote in {folder}", made.written)
    echo_list("Left as they were", made.kept)
    if made.has_example:
        typer.echo("It has three simulated students, with sheets and submissions. Try what CI will run:")
        typer.echo(f"  cd {shlex.quote(str(folder))}\n  bash ci.sh check\n  bash ci.sh grade")
    else:
        typer.echo("CI grades submissions/NAME/ against NAME.yaml.")
    typer.echo("Push it to a private repo on GitHub or GitLab: it holds the answers.")
