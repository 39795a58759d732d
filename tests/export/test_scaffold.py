"""`grader init`, and its CI on both services."""

import csv
import shutil
from xml.etree import ElementTree

import pytest
from classroom import run, write_course
from pipelines import git, github_job, gitlab_job, lint, machine, pushed


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    folder = tmp_path_factory.mktemp("init")
    run(folder, "init", "my course")
    [wheel] = (folder / "my course" / ".grader").iterdir()
    return folder / "my course", machine(folder / "python", wheel)


@pytest.fixture
def course(made, tmp_path):
    return shutil.copytree(made[0], tmp_path / "course")


@pytest.fixture
def on_github(made, course, tmp_path):
    def push(job, visibility="private"):
        contexts = {"matrix.job": job, "github.event.repository.visibility": visibility}
        return github_job(pushed(course, tmp_path / "clone"), made[1], contexts)

    return push


def test_the_ci_files_are_valid(course):
    lint(course)


def test_github_checks_the_specs(on_github):
    job = on_github("check")
    assert job.status == 0, job.log
    assert "2 checked, 0 failed" in job.summary


def test_github_grades_the_submissions(on_github):
    job = on_github("grade")
    assert job.status == 0, job.log
    rows = list(csv.DictReader((job.folder / "results/hw1/grades.csv").read_text("utf-8-sig").splitlines()))
    assert [row["status"] for row in rows] == ["graded", "graded", "missing"]
    assert rows[0]["points"] == rows[0]["max_points"] != rows[1]["points"]
    assert "2 graded, 0 to review, 1 missing" in job.summary
    assert not (job.folder / "sheets").exists()


@pytest.mark.parametrize("name", ["check", "grade"])
def test_gitlab_finds_the_reports(made, course, tmp_path, name):
    job, [report] = gitlab_job(pushed(course, tmp_path / "clone"), made[1], name)
    assert job.status == 0, job.log
    assert ElementTree.parse(report).findall(".//testcase")


@pytest.mark.parametrize("name", ["check", "grade"])
def test_a_wrong_spec_is_annotated_on_its_line(course, on_github, name):
    spec = course / "exercises" / "buses.yaml"
    spec.write_text(spec.read_text().replace("{theta: xbar}", "{theta: 1/xbar}"))
    line = spec.read_text().splitlines().index("expected: {theta: 1/xbar}") + 1
    job = on_github(name)
    assert job.status != 0
    assert f"\n::error file=exercises/buses.yaml,line={line}," in job.log


def test_one_assignment_that_needs_a_person_fails_the_job_but_stops_no_other(course, on_github):
    for source in course.glob("hw1.*"):
        shutil.copy(source, course / source.name.replace("hw1", "hw0"))
    (course / "submissions/hw0").mkdir()
    (course / "submissions/hw0/stranger.txt").write_text("[buses]\nmean = 3\n")
    job = on_github("grade")
    assert job.status == 1
    assert "::error file=submissions/hw0/stranger.txt" in job.log
    assert (job.folder / "results/hw1/grades.csv").exists()


def test_a_public_repo_publishes_no_marks(on_github):
    job = on_github("grade", "public")
    assert job.status == 2 and "not private" in job.log
    assert not job.summary and not (job.folder / "results").exists()


def test_a_clone_committed_without_its_files_is_not_taken_for_missing_work(course, on_github):
    inner = course / "submissions/hw1/example1"
    pushed(inner, course.parent / "unused")
    job = on_github("grade")
    assert job.status == 2 and "submissions/hw1/example1/ was committed as a repo" in job.log


def test_a_file_outside_any_assignment_is_not_passed_over(course, on_github):
    (course / "submissions/downloads.zip").write_bytes(b"")
    job = on_github("grade")
    assert job.status == 2 and "submissions/downloads.zip" in job.log


def test_a_second_run_replaces_only_the_wheel(course):
    (course / "ci.sh").write_text("mine")
    (course / "exercises/buses.yaml").unlink()
    [wheel] = (course / ".grader").iterdir()
    wheel.rename(wheel.with_name("mle_grader-0.0.1-py3-none-any.whl"))
    assert "Left as they were:\n  - ci.sh" in run(course, "init", ".")
    assert (course / "ci.sh").read_text() == "mine" and not (course / "exercises/buses.yaml").exists()
    assert list((course / ".grader").iterdir()) == [wheel]


def test_a_course_under_way_gets_ci_and_no_example(made, tmp_path):
    folder = tmp_path / "own"
    folder.mkdir()
    write_course(folder, ["s001"])
    git(folder, "init")
    run(folder, "init", ".")
    assert (folder / "roster.csv").read_text() == "id\ns001" and not (folder / "hw1.yaml").exists()
    job, _ = gitlab_job(pushed(folder, tmp_path / "clone"), made[1], "check")
    assert job.status == 0 and "3 files checked" in job.log
