"""Exercises written in place."""

from pathlib import Path

from grader.exercise.document import Document
from grader.exercise.exercise import Exercise


def exercise_from(text):
    return Exercise(Document(Path("benchmark.yaml"), text))
