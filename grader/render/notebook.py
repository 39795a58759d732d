"""A problem as Jupyter shows it."""

from grader.exercise.problem import Problem
from grader.render.question import question
from grader.render.templates import render


def problem_html(problem: Problem, language: str = "en") -> str:
    return render("notebook.html", language, question=question(problem, language), solution=None)
