import numpy as np
import pytest
from specs import exercise_from

import grader

CENSORED = "{family: exponential, data: data.csv}"


def load(tmp_path, content, spec=CENSORED):
    (tmp_path / "data.csv").write_bytes(content if isinstance(content, bytes) else content.encode())
    return exercise_from(spec, tmp_path).problem()


@pytest.mark.parametrize(
    "content",
    [
        "x,censored\n2.5,0\n4,0\n3.5,1\n",
        "X;Censored\r\n2,5;0\r\n4;0\r\n3,5;1\r\n",
        "Bulb trial 2026\n\nx\tcensored\n2.5\tFALSE\n\n4\tFALSE\n3.5\tTRUE\n",
        '"","x","censored"\n"1",2.5,0\n"2",4,0\n"3",3.5,1\n',
        "x,censored,note\n2.5,0,café\n4,0,\n3.5,1,moved\n".encode("cp1252"),
        "x,censored\n2.5,0\n4,0\n3.5,1\n".encode("utf-16"),
        "lifetime\n2.5\n7.5\n",
        "2,5\n7,5\n",
    ],
)
def test_files_as_people_save_them(tmp_path, content):
    assert load(tmp_path, content).estimates == {"lambda": pytest.approx(0.2)}


@pytest.mark.parametrize(
    ("content", "words", "line"),
    [
        ("x,censored\n2,0\nabc,0\n", "'abc'", 3),
        ("x,censored\n2,0\n,1\n", "missing", 3),
        ("x\n2\nNA\n", "'NA'", 3),
        ("x,censored\n2,0\n2,5,0\n", "more values", 3),
        ('x,censored\n"1,234",0\n', "two readings", 1),
        ("x\n", "rows of data", 1),
        ("a,b\n1,2\n", "column x", 1),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, content, words, line):
    with pytest.raises(grader.SpecError, match=words) as caught:
        load(tmp_path, content)
    assert caught.value.line == line


def test_points_between_thousands_are_told_by_a_decimal_comma(tmp_path):
    assert list(load(tmp_path, "x;censored\n1.234,5;0\n2.000;0\n7,250;1\n").data["x"]) == [1234.5, 2000, 7.25]


def test_a_hundred_thousand_observations(tmp_path):
    x = np.random.RandomState(0).normal(170, 8, 100_000).round(1)
    spec = "{family: normal, data: data.csv, parts: {l: log_likelihood, sigma: estimate}}"
    problem = load(tmp_path, "x\n" + "\n".join(map(str, x)), spec)
    assert problem.estimates == pytest.approx({"mu": x.mean(), "sigma": x.std()}, rel=1e-12)
    numbers_in = f"-100000 ln(sigma) - ({x.var() * 1e5:.6g} + 100000 (mu - {x.mean():.6g})^2)/(2 sigma^2)"
    assert problem.mark({"l": numbers_in})["l"].status == "correct"
    assert problem.mark({"l": numbers_in.replace("-100000", "-99999")})["l"].status == "wrong"
    assert len(str(problem.record())) < 500


def test_past_the_row_limit_comes_a_refusal(tmp_path, monkeypatch):
    monkeypatch.setattr("grader.exercise.data.MAX_ROWS", 3)
    with pytest.raises(grader.SpecError, match="1 to 3 rows"):
        load(tmp_path, "x\n1\n2\n3\n4\n")


@pytest.mark.parametrize(
    "label", ["Rhône", "Cafe\u0301", "Tōkyō", "Москва", "北区", "カフェ", "서울", "α", "Αθήνα", "Huế", "86 µm"]
)
def test_groups_may_be_named_in_other_scripts(tmp_path, label):
    problem = load(tmp_path, f"x,shop\n2,{label}\n6,{label}\n1,B\n", "{family: exponential, by: shop, data: data.csv}")
    assert list(problem.estimates.values()) == pytest.approx([0.25, 1])
    own = next(iter(problem.estimates))
    assert problem.mark({own: f"{own} = 0.25"})[own].status == "correct"
