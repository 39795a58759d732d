"""What the full `grader` command and the students' cut-down one have in common."""

import sys

import typer

from grader.errors import InputError


def new_app() -> typer.Typer:
    return typer.Typer(
        no_args_is_help=True, add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False
    )


def run(app: typer.Typer) -> None:
    """Unusable input ends the run with its message and status 2, not a traceback."""
    try:
        app()
    except (InputError, OSError) as error:
        typer.echo(f"Error: {error}", err=True)
        sys.exit(2)
