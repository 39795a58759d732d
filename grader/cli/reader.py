"""The `grader` command in a student's repo, where it has no solver and can only `validate`."""

import sys

import typer

from grader.cli import validate
from grader.errors import InputError


def main() -> None:
    app = typer.Typer(no_args_is_help=True, add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)
    app.callback(help="Shows how your answers are read.")(lambda: None)
    app.command("validate")(validate.command)
    try:
        app()
    except (InputError, OSError) as error:
        typer.echo(f"Error: {error}", err=True)
        sys.exit(2)
