"""The `grader` command in a student's repo, where it has no solver and can only `validate`."""

from grader.cli import validate
from grader.cli.shell import new_app, run


def main() -> None:
    app = new_app()
    app.callback(help="Shows how your answers are read.")(lambda: None)
    app.command("validate")(validate.command)
    run(app)
