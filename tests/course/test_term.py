"""A whole term, through the command line."""

import csv
import json
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

from classroom import POINTS, results, run, solved, write_course

CANVAS_HEADER = "Student,ID,SIS User ID,SIS Login ID,Section,Homework 4 (501)\n    Points Possible,,,,,16.00\n"
PEOPLE = {
    "001": "Peña, José",
    "002": "Doe, Jo",
    "003": "Chen, Wei",
    "004": "Okafor, Amara",
    "005": "Rao, Kavya",
    "006": "Novák, Viktor",
    "007": "Late, Lou",
}


def export_class(folder, students):
    rows = [f'"{PEOPLE[each]}",47{each},{each},u{each}@example.edu,A,\n' for each in students]
    (folder / "roster.csv").write_text(CANVAS_HEADER + "".join(rows), encoding="utf-8-sig")


def edit(path, old, new):
    text = path.read_text()
    assert old in text
    path.write_text(text.replace(old, new))


def test_a_whole_term(tmp_path):
    record, sheets = tmp_path / "hw4.issued.jsonl", tmp_path / "sheets"
    write_course(tmp_path, [])
    edit(tmp_path / "bulbs.yaml", "P(X < 2)", "P(X > 2)")  # the author's slip, found after grading
    export_class(tmp_path, ["001", "002", "003", "004", "005", "006"])
    assert "run `grader sheets hw4.yaml` first" in run(tmp_path, "grade", "hw4.yaml", ".", status=2)
    assert "6 new" in run(tmp_path, "sheets", "hw4.yaml")
    issued = record.read_bytes()

    # One joins, one leaves, the list comes in another order, the question is reworded, and a student has started.
    started = solved(sheets / "001")
    (sheets / "001" / "answers.txt").write_text(started, encoding="utf-8")
    export_class(tmp_path, ["007", "005", "004", "003", "002", "001"])
    edit(tmp_path / "bulbs.yaml", "title: Bulbs", "title: Lamps")
    assert "1 new, 5 as issued" in run(tmp_path, "sheets", "hw4.yaml")
    assert record.read_bytes().startswith(issued) and len(record.read_bytes().splitlines()) == 7
    assert (sheets / "001" / "answers.txt").read_text(encoding="utf-8") == started
    assert "Lamps" in (sheets / "001" / "sheet.html").read_text(encoding="utf-8")
    assert "7 read, 0 blank, 0 unreadable" in run(sheets / "001", "validate", "answers.txt")

    with zipfile.ZipFile(tmp_path / "canvas.zip", "w") as archive:
        archive.writestr("penajose_47001_1_answers.txt", started.replace("\n", "\r\n").encode("utf-16"))
        archive.writestr("doejo_47002_2_answers.txt", solved(sheets / "002", {"bulbs.formula": "1/"}))
        archive.writestr("chenwei_47003_3_answers.txt", solved(sheets / "003", {"heights.mu": ""}))
        archive.writestr("chenwei_LATE_47003_4_answers-1.txt", solved(sheets / "003"))
        archive.writestr("okaforamara_47004_5_answers.txt", solved(sheets / "005").partition("[bulbs]")[2])
        archive.writestr("novakviktor_47006_6_answers.txt", solved(sheets / "006"))
    (tmp_path / "form.csv").write_text("Email Address,calls.lambda,bulbs.formula\nu007@example.edu,13-May,1/xbar\n")
    grading = "grade", "hw4.yaml", "canvas.zip", "form.csv", "--gradebook", "roster.csv"
    assert "006 was issued a sheet" in run(tmp_path, *grading, status=1)
    first = results(tmp_path)
    assert {student: each["status"] for student, each in first.items()} == {
        **dict.fromkeys(["001", "002", "004"], "graded"),
        **dict.fromkeys(["003", "007"], "review"),
        "005": "missing",
    }
    assert first["001"]["parts"]["bulbs.early"]["status"] == "wrong"
    assert first["002"]["parts"]["bulbs.formula"]["status"] == "unreadable"
    assert [student for student, each in first.items() if "copied" in str(each["flags"])] == ["004"]
    assert "data of 005" in first["004"]["flags"][-1]["message"]
    assert "data of 005" not in (tmp_path / "results/feedback/004.html").read_text(encoding="utf-8")
    assert uploaded(tmp_path) == {"001": "14.00", "002": "12.00", "004": f"{2 * first['004']['points']:.2f}"}

    # The key is corrected, and the instructor settles what was held.
    edit(tmp_path / "bulbs.yaml", "P(X > 2)", "P(X < 2)")
    (tmp_path / "hw4.overrides.csv").write_text(
        "student,part,points,reason,submission\n"
        "003,,,The later one counts,chenwei_LATE_47003_4_answers-1.txt\n"
        "007,calls.lambda,1,Excel made a date of it,\n"
        "005,total,6.5,Marked on paper,\n"
    )
    export_class(tmp_path, list(PEOPLE))
    for _ in range(2):
        run(tmp_path, *grading)
        points = {student: each["points"] for student, each in results(tmp_path).items() if student != "004"}
        assert points == {"001": POINTS, "002": POINTS - 1, "003": POINTS, "005": 6.5, "006": POINTS, "007": 2}
    assert uploaded(tmp_path)["005"] == "13.00"
    assert "Marked on paper" in (tmp_path / "results/report.html").read_text(encoding="utf-8")
    run(tmp_path, *grading, "--fail-under", "50", status=1)

    # A new model does not fit what was issued, until that is replaced on purpose.
    before = record.read_bytes()
    (tmp_path / "calls.yaml").write_text(
        "family: bernoulli\nrandom: {n: 30..40, p: 0.3..0.7}\nparts: {lambda: estimate}"
    )
    for command in grading, ("sheets", "hw4.yaml"):
        assert "--reissue calls" in run(tmp_path, *command, status=2)
    assert record.read_bytes() == before
    lifetimes = (sheets / "002" / "bulbs.csv").read_bytes()
    run(tmp_path, "sheets", "hw4.yaml", "--reissue", "calls")
    assert (sheets / "002" / "bulbs.csv").read_bytes() == lifetimes
    run(tmp_path, *grading, status=1)
    statuses = [part["status"] for part in results(tmp_path)["001"]["parts"].values()]
    assert statuses == ["correct"] * 6 + ["review"]


def uploaded(folder):
    rows = list(csv.DictReader((folder / "results/gradebook.csv").read_text(encoding="utf-8-sig").splitlines()))
    return {row["SIS User ID"]: row["Homework 4 (501)"] for row in rows[1:] if row["Homework 4 (501)"]}


def test_two_runs_at_once_both_reach_the_record(tmp_path):
    write_course(tmp_path, ["a", "b", "c"])
    command = [sys.executable, "-m", "grader", "sheets", "hw4.yaml", "--student"]
    runs = [subprocess.Popen([*command, student], cwd=tmp_path, stdout=subprocess.DEVNULL) for student in "abc"]
    assert [each.wait() for each in runs] == [0, 0, 0]
    lines = (tmp_path / "hw4.issued.jsonl").read_bytes().splitlines()
    assert sorted(json.loads(line)["student"] for line in lines) == ["a", "b", "c"]


def test_files_of_format_1_still_give_the_same_marks(tmp_path):
    """The fixture is frozen: courses in progress hold files like these."""
    fixture = Path(__file__).parent / "format_1"
    shutil.copytree(fixture, tmp_path, dirs_exist_ok=True)
    expected = results(tmp_path)
    run(tmp_path, "grade", "hw4.yaml", "submissions", "--no-feedback")
    for student, found in results(tmp_path).items():
        for part in (*found["parts"].values(), *expected[student]["parts"].values()):
            del part["feedback"]  # its wording may improve
        assert found == expected[student]
    assert "unreadable" in run(tmp_path / "submissions" / "s002", "validate", status=1)
