"""Exercises written in place."""

from pathlib import Path

from grader.exercise.document import Document
from grader.exercise.exercise import Exercise


def exercise_from(text, folder=Path()):
    return Exercise(Document(folder / "exercise.yaml", text))
