import subprocess
import sys

import pytest
from classroom import run, solved, write_course


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    folder = tmp_path_factory.mktemp("course")
    write_course(folder, ["s001", "s002", "s003"])
    run(folder, "sheets", "hw4.yaml")
    (folder / "in").mkdir()
    (folder / "in/s001.txt").write_text(solved(folder / "sheets/s001"), encoding="utf-8")
    (folder / "in/s002.txt").write_text(solved(folder / "sheets/s002", {"calls.lambda": "::error::"}), encoding="utf-8")
    (folder / "in/nobody.txt").write_text("[calls]\nlambda = 2\n")
    return folder


def pytest_in(folder, *arguments):
    done = subprocess.run([sys.executable, "-m", "pytest", *arguments], cwd=folder, capture_output=True, text=True)
    assert "Traceback" not in done.stdout + done.stderr
    return done.stdout


def test_it_collects_nothing_unasked(course):
    assert "no tests ran" in pytest_in(course)


def test_each_exercise_is_a_test(tmp_path):
    (tmp_path / "good.yaml").write_text("family: poisson\ndata: [1, 2]\n")
    (tmp_path / "typo.yaml").write_text("family: poisson\ndat: [1, 2]\n")
    (tmp_path / "untrue.yaml").write_text("family: poisson\ndata: [1, 2]\ntests: {lambda: {correct: 7}}\n")
    (tmp_path / "test_own.py").write_text("def test_own(): pass\n")
    printed = pytest_in(tmp_path, "--grader-check", ".")
    assert "2 failed, 2 passed" in printed and "typo.yaml:2: dat" in printed and "untrue.yaml:3: tests" in printed


def test_each_answer_is_a_test(course):
    printed = pytest_in(course, "--grader-grade", "hw4.yaml", "in")
    assert "2 failed, 13 passed, 7 skipped" in printed
    assert "FAILED hw4.yaml::s002/calls.lambda" in printed and "in/nobody.txt" in printed
    assert "::error" not in printed
    assert "7 passed, 15 deselected" in pytest_in(course, "--grader-grade", "hw4.yaml", "in", "-k", "s001")


def test_unusable_input_is_an_error_with_its_fix(course):
    printed = pytest_in(course, "--grader-grade", "bulbs.yaml", "in")
    assert "1 error" in printed and "this is an exercise, not an assignment" in printed
