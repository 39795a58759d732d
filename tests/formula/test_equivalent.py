import subprocess
import sys

import pytest

import grader


@pytest.mark.parametrize(
    ("first", "second", "assume", "same"),
    [
        ("ln(a b)", "ln(a) + ln(b)", ["a > 0", "b > 0"], True),
        ("ln(a b)", "ln(a) + ln(b)", [], False),
        ("ln(a) + ln(b)", "ln(a b)", [], False),
        ("sqrt(x^2)", "|x|", [], True),
        ("sqrt(x^2)", "x", [], False),
        ("sqrt(x^2)", "x", ["x >= 0"], True),
        ("|b - a|", "b - a", ["b > a"], True),
        ("sqrt(p^2 (1 - p)^2)", "p - p^2", ["0 < p < 1"], True),
        ("rate^2/rate", "rate", ["rate > 0"], True),
        ("0.1 + 0.2", "0.3", [], True),
        ("1/3", "0.333", [], False),
        ("1/3", "0.3333333333333333", [], False),
        ("x + 1e-20", "x", [], False),
        ("1.000001 x", "x", [], False),
        ("(x + 10^20) - 10^20", "x", [], True),
        ("sin(x)^2 + cos(x)^2 - 1", "0", [], True),
        ("exp(1000 x)/exp(999 x)", "exp(x)", [], True),
        ("exp(-1000)", "exp(-1001)", [], False),
        ("p^550 (1-p)^450", "p^550 (1-p)^449", ["0 < p < 1"], False),
        ("(x - 1)^6", "x^6 - 6x^5 + 15x^4 - 20x^3 + 15x^2 - 6x + 1", [], True),
        ("(x^2 - 1)/(x - 1)", "x + 1", [], True),
        ("min(x, 50)", "x", [], False),
        ("(-1)^(2k)", "1", ["integer k"], True),
        ("gamma(x + 1)", "x gamma(x)", ["x > 0"], True),
        ("gamma beta", r"\beta \gamma", [], True),
        ("θ_1 + θ_2", "2 θ_1", [], False),
        ("sum((x_i - xbar)^2)", "sum(x_i^2) - n xbar^2", [], True),
        ("sum(x_i y_i)", "sum(x_i) sum(y_i)/n", [], False),
        ("sum(ln(x_i))", "ln(prod(x_i))", ["x > 0"], True),
        ("median(x)", "xbar", [], False),
        ("sum(x_i)", "sum(|x_i|)", [], False),
        ("1/0", "2/0", [], False),
        ("sqrt(-1)", "ln(-2)", [], False),
        ("9^9^9^9", "8^8^8^8", [], False),
        ("0,5 x", "x/2", [], True),
    ],
)
def test_verdicts(first, second, assume, same):
    assert grader.equivalent(first, second, assume=assume) is same


@pytest.mark.parametrize(
    ("text", "words", "position"),
    [
        ("5/(13", "never closed", 2),
        ("2 +", "ends too soon", 2),
        ("2 3", "side by side", 2),
        ("a ) b", "closes nothing", 2),
        ("ln", "something to act on", 0),
        ("choose(3)", "2 argument", 0),
        ("a @ b", "not expected", 2),
        ("__import__('os')", "not expected", 0),
        ("(" * 900 + "1" + ")" * 900, "50 levels", None),
        ("1+" * 50_000, "2000 characters", None),
    ],
    ids=lambda value: str(value)[:20],
)
def test_unreadable_text_says_where_and_why(text, words, position):
    with pytest.raises(grader.FormulaError, match=words) as caught:
        grader.equivalent(text, "1")
    assert caught.value.position == position


def test_assumptions_that_cannot_hold_are_an_error():
    with pytest.raises(grader.FormulaError, match="cannot all hold"):
        grader.equivalent("a", "2 a", assume=["a > 1", "a < 0"])


def test_a_first_verdict_loads_no_heavy_library():
    code = "import grader, sys; grader.equivalent('2 a', 'a + a'); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "numpy" in loaded
    assert not {"sympy", "scipy", "mpmath", "pydantic", "yaml"} & set(loaded)
