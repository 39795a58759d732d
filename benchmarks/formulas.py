"""Formula checks a second, and wrong verdicts, beside Maxima, SymPy and Math-Verify."""

import math
import random
import re
import shutil
import subprocess
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path
from time import perf_counter
from typing import NamedTuple

from benchmarks.specs import exercise_from

# Each family, part and the usual right answers. S stands for the sum of the sample; the peers get it as a symbol.
QUESTIONS = [
    (
        "{family: bernoulli, data: [1, 0, 1, 1, 0], parts: {a: score}}",
        ["S/p - (n - S)/(1 - p)", "(S - n*p)/(p*(1 - p))"],
    ),
    ("{family: geometric, data: [3, 1, 4], parts: {a: second_derivative}}", ["-n/p^2 - (S - n)/(1 - p)^2"]),
    (
        "{family: exponential, parameters: [v > 0], given: {lambda: 1/v}, data: [2, 3, 1], parts: {a: log_likelihood}}",
        ["-n*log(v) - S/v", "n*log(1/v) - S/v", "-(v*n*log(v) + S)/v"],
    ),
    (
        "{family: normal, data: [2, 4, 9], parts: {a: {ask: score, of: mu}}}",
        ["(S - n*mu)/sigma^2", "n*(S/n - mu)/sigma^2"],
    ),
]
DISGUISES = [
    "({a})*{k}/{k}",
    "({k}*({a}) + {j}*({a}))/{sum}",
    "{a} + {j}*{x}/{k} - {x}*{j}/{k}",
    "({a})*({x} + {k})/({k} + {x})",
]
DISGUISES += ["({k}*({a}) + {j}*{x})/{k} - {j}*{x}/{k}", "{j}*{x} + ({a}) - {x}*{j}"]
TOKEN = re.compile(r"[A-Za-z]+|\d+|[-+*/^]")


class Check(NamedTuple):
    question: int
    text: str
    reference: str
    is_right: bool


def value(text, generator):
    """Python's own arithmetic is the judge of which answers are right."""
    names = {"n": 7, "S": 4.3, **{name: generator.uniform(0.1, 0.9) for name in ("p", "v", "mu", "sigma")}}
    return eval(text.replace("^", "**"), {"log": math.log}, names)


def make_checks(count):
    generator, checks = random.Random(1), {}
    for _ in range(100 * count):
        if len(checks) == count:
            break
        question = generator.randrange(len(QUESTIONS))
        forms, is_right = QUESTIONS[question][1], len(checks) % 2 == 0
        j, k = generator.randint(2, 60), generator.randint(2, 39)
        x = re.search(r"\b(p|v|mu)\b", forms[0])[0]
        text = generator.choice(DISGUISES).format(a=generator.choice(forms), j=j, k=k, sum=j + k, x=x)
        if not is_right:
            place = generator.choice(
                [found for found in TOKEN.finditer(text) if found[0] in "+-*/" or found[0].isdigit()]
            )
            swap = {"+": "-", "-": "+", "*": "/", "/": "*"}.get(place[0]) or str(int(place[0]) + 1)
            text = text[: place.start()] + swap + text[place.end() :]
        gaps = [value(text, random.Random(seed)) - value(forms[0], random.Random(seed)) for seed in range(3)]
        # A sum counts as two nodes.
        nodes = len(TOKEN.findall(text)) + text.count("S")
        if 15 <= nodes <= 25 and (max(map(abs, gaps)) < 1e-9 if is_right else max(gaps) - min(gaps) > 1e-6):
            checks.setdefault(text, Check(question, text, forms[0], is_right))
    return list(checks.values())


def ours(checks):
    problems = [exercise_from(spec).problem() for spec, _ in QUESTIONS]
    for problem in problems:
        problem.mark({"a": "3 n"})
    answers = [(problems[check.question], {"a": check.text.replace("S", "sum(x_i)")}) for check in checks]
    start = perf_counter()
    marks = [problem.mark(answer)["a"] for problem, answer in answers]
    return [mark.status == "correct" for mark in marks], perf_counter() - start


def maxima(checks):
    def run(lines):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "checks.mac")
            path.write_text(
                "display2d: false$ assume(n > 0, S > 0, p > 0, p < 1, v > 0, sigma > 0)$\n" + "\n".join(lines)
            )
            start = perf_counter()
            command = ["maxima", "--very-quiet", "--batch-string", f'batchload("{path}")$']
            return subprocess.run(
                command, stdin=subprocess.DEVNULL, capture_output=True, text=True, check=True, timeout=300
            ).stdout, perf_counter() - start

    output, seconds = run([f"print(is(radcan(({check.text}) - ({check.reference})) = 0))$" for check in checks])
    return [word == "true" for word in re.findall(r"(?m)^(true|false)", output)], seconds - min(
        run([])[1] for _ in range(3)
    )


def _symbols():
    import sympy

    return {name: sympy.Symbol(name, positive=name != "mu", real=True) for name in ("n", "S", "p", "v", "mu", "sigma")}


def sympy_simplify(checks):
    import sympy

    symbols, start = _symbols(), perf_counter()
    verdicts = [
        sympy.simplify(sympy.sympify(f"({check.text}) - ({check.reference})", symbols)) == 0 for check in checks
    ]
    return verdicts, perf_counter() - start


def math_verify(checks):
    """It reads LaTeX, which is made for it before the clock starts. It has no way to declare domains."""
    import sympy
    from math_verify import parse, verify

    def latex(text):
        return f"${sympy.latex(sympy.sympify(text, _symbols(), evaluate=False), ln_notation=True, mul_symbol='dot')}$"

    pairs, start = [(latex(check.reference), latex(check.text)) for check in checks], perf_counter()
    return [verify(parse(reference), parse(text)) for reference, text in pairs], perf_counter() - start


def plain_numbers(count=50_000):
    problem = exercise_from("{family: exponential, data: [2, 3, 1, 3, 4]}").problem()
    generator = random.Random(2)
    answers = [
        {"lambda": f"{generator.uniform(0.383, 0.386) if at % 2 else generator.uniform(0.1, 3):.7f}"}
        for at in range(count)
    ]
    start = perf_counter()
    for answer in answers:
        problem.mark(answer)
    return count / (perf_counter() - start)


def main(count=4000):
    checks, rates = make_checks(count), {}
    peers = [(ours, count, True), (maxima, count, shutil.which("maxima"))]
    peers += [(sympy_simplify, 200, True), (math_verify, 200, find_spec("math_verify"))]
    for peer, share, is_installed in peers:
        if not is_installed:
            print(f"{peer.__name__:15} not installed")
            continue
        verdicts, seconds = min(
            (peer(checks[:share]) for _ in range(3 if share == count else 1)), key=lambda run: run[1]
        )
        wrong = sum(verdict != check.is_right for verdict, check in zip(verdicts, checks[:share], strict=True))
        rates[peer] = len(verdicts) / seconds
        print(
            f"{peer.__name__:15} {rates[peer]:8,.0f} a second, {wrong} wrong verdicts of {len(verdicts)}; "
            f"ours is {rates[ours] / rates[peer]:.1f}x"
        )
    print(f"plain numbers   {max(plain_numbers() for _ in range(3)):8,.0f} a second, half of them wrong")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
