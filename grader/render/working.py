"""The steps of a worked solution, from the likelihood to the check that its maximum is one."""

import math
from collections.abc import Iterator, Mapping
from typing import NamedTuple

import numpy as np

from grader.exercise.problem import Problem
from grader.formula import algebra
from grader.formula.evaluation import Points
from grader.formula.printing import latex, latex_name
from grader.formula.tree import ZERO, Node, apply, column, names, uses
from grader.language import say
from grader.model.model import indexed
from grader.render.figuring import Figuring, is_negative, positive
from grader.render.notation import arguments, chain, display, equals, hatted, in_words, matrix, partial, rounded
from grader.render.wording import density_symbol, listed

_PRODUCT = r"\prod_{i=1}^{n} "


class Step(NamedTuple):
    title: str
    text: str  # Markdown


class Working:
    def __init__(self, problem: Problem, language: str) -> None:
        self.problem, self.language, self.fit = problem, language, problem.fit
        self.model, self.derivation = problem.exercise.model, problem.exercise.derivation
        self.likelihood, self.space = problem.solution.solver.likelihood, problem.solution.solver.space
        self.figuring = Figuring(problem)
        self.best = self.figuring.best
        self.ways = {text: self._way(text) for text in self.model.unknowns}

    def _way(self, unknown: str) -> str:
        """The argument that finds this unknown's estimate, on these data."""
        method = self.derivation.methods[unknown]
        if not next(parameter for parameter in self.model.parameters if parameter.name == unknown).continuous:
            return "search"
        if unknown in self.fit.flat and method != "median":
            return "flat"
        if self.best and method != "median":
            step = 1e-6 * (abs(self.best[unknown]) or 1)
            for side in (-1, 1):
                nudged = self.best | {unknown: self.best[unknown] + side * step}
                if not np.all(self.space.holds(Points({**self.problem.constants, **nudged}))):
                    return "edge"
                if not np.all(self.space.holds(self.problem.solution.data.given(nudged))):
                    return "endpoint"
        return "score" if method in ("score", "numerical") else method

    def say(self, key: str, **values: object) -> str:
        return say(self.language, f"solution.{key}", **values) + say(self.language, "sheet.space")

    def steps(self) -> list[Step]:
        smooth = [text for text, way in self.ways.items() if way == "score"]
        found = {
            "likelihood": self._likelihood(),
            "log_likelihood": self._log_likelihood() if set(self.ways.values()) != {"search"} else "",
            "without_score": "".join(self._without_score()) if self.best else "",
            "score": "".join(self._score(text) for text in smooth)
            if self.likelihood.smooth or self.derivation.estimators
            else "",
            "solving": "".join(self._solving(smooth)) if smooth and self.best else "",
            "check": self._check(smooth) if smooth and self.best else "",
            "no_maximum": "" if self.best else self.say("none"),
        }
        return [
            Step(f"{place}. {self.say(f'{key}_title').strip()}", in_words(text, self.language).strip())
            for place, (key, text) in enumerate((entry for entry in found.items() if entry[1]), 1)
        ]

    def _likelihood(self) -> str:
        model, columns = self.model, self.model.columns
        kinds = [kind for kind in ("lower", "censored", "truncated", "count") if kind in columns]
        text = self.say("product_of_probabilities" if model.family.discrete else "product_of_densities")
        text = self.say("one_observation") if self.problem.n == 1 else text
        if not (model.family.density or model.family.pmf):
            text = (
                self.say("from_cdf")
                + chain(density_symbol(model), "F'(x)", self.figuring.readable(model.density))
                + text
            )
        text += "".join(self.say(f"factor_{kind}") for kind in kinds)
        if model.table or model.groups:
            text += self.say(
                "cell_counts" if model.table else "group_counts", example=f"${latex(_count(model.labels[0]))}$"
            )
        plain = not (model.table or model.groups or set(kinds) - {"count"})
        general = _PRODUCT + ("P(X = x_i)" if model.family.discrete else density_symbol(model, "x_i"))
        links = [general, self.figuring.readable(self.likelihood.product)] if plain else [self._general_product()]
        tidy = self.derivation.likelihood
        if self.problem.n == 1:
            links, tidy = [], self.figuring.row_by_row(self.likelihood.row) or tidy
        text += chain(
            f"L({arguments(model)})",
            *links,
            "" if model.table and uses(tidy, {"cases"}) else self.figuring.readable(tidy),
        )
        if self.likelihood.moving_support:
            limits = [
                f"${latex(indexed(part))}$" for part in algebra.conjuncts(model.support or ZERO) if model.moves(part)
            ]
            text += self.say("inside", limits=listed(limits, self.language))
        return text

    def _general_product(self) -> str:
        """The likelihood in terms of the density f and the cdf F, or of a table's probabilities."""
        model = self.model
        if model.table:
            cells = [algebra.power(node, _count(f"x={label}")) for label, node in model.table.items()]
            return "" if model.groups else self.figuring.readable(algebra.product(cells))
        factor = "P(X = x_i)" if model.family.discrete else "f(x_i)"
        if "lower" in model.columns:
            factor = rf"P({latex(column('lower'))} \le X \le {latex(column('upper'))})"
        elif "censored" in model.columns:
            flag = latex(column("censored"))
            factor = rf"{factor}^{{1 - {flag}}}\, P(X > x_i)^{{{flag}}}"
        if "truncated" in model.columns:
            factor = rf"\frac{{{factor}}}{{P(X > {latex(column('truncated'))})}}"
        return _PRODUCT + factor

    def _log_likelihood(self) -> str:
        symbol, node = rf"\ell({arguments(self.model)})", self.derivation.log_likelihood
        text = self.say("logarithm") + chain(symbol, rf"\ln L({arguments(self.model)})", self.figuring.readable(node))
        kept, dropped = self.figuring.without_constants(node)
        if "lower" in self.model.columns:
            filled = self.figuring.readable(self.figuring.row_by_row(apply("log", self.likelihood.row)))
            text += self.say("each_interval") + chain(symbol, filled) if filled else ""
        elif self.figuring.statistics(kept) and (
            filled := self.figuring.readable(self.figuring.filled(kept, fold=True))
        ):
            constant = rf" + \text{{{self.say('constant').strip()}}}" * dropped
            text += self.say("here", values=listed(self.figuring.known(kept), self.language)) + chain(
                symbol, filled + constant
            )
        return text

    def _score(self, unknown: str) -> str:
        formula = self.figuring.readable(self.derivation.scores[unknown])
        lead = self.say("differentiate", name=f"${latex_name(unknown)}$")
        if formula and unknown == next(
            (text for text, score in self.derivation.scores.items() if uses(score, {"digamma"})), None
        ):
            lead = self.say("digamma", formula=r"$\psi = (\ln \Gamma)'$") + lead
        return lead + chain(partial(self.model, r"\ell", latex_name(unknown)), formula) if formula else ""

    def _estimate(self, unknown: str) -> str:
        """The estimator, the student's numbers in it, and the estimate."""
        formula, symbol = self.derivation.estimators.get(unknown), latex_name(unknown, "hat")
        if unknown in self.fit.flat:
            low, high = (rounded(end, 6) for end in self.fit.flat[unknown])
            return self.say("any_value") + display(rf"{low} \le {symbol} \le {high}")
        if len(values := dict.fromkeys(point[unknown] for point in self.fit.points)) > 1:
            return self.say("tie") + display(r" \quad\lor\quad ".join(f"{symbol} {equals(value)}" for value in values))
        if formula is None or not math.isclose(
            self.figuring.value(formula), self.best[unknown], rel_tol=1e-6, abs_tol=1e-12
        ):
            return chain(symbol, equals(self.best[unknown]))
        formula = hatted(formula, self.model)
        return chain(symbol, self.figuring.readable(formula), self.figuring.put_in(formula), equals(self.best[unknown]))

    def _without_score(self) -> Iterator[str]:
        for unknown, way in self.ways.items():
            symbol = f"${latex_name(unknown)}$"
            if way == "search":
                yield self._search(unknown)
            elif way in ("edge", "endpoint"):
                score = self.derivation.scores[unknown]
                slope = self.figuring.value(score)
                if formula := self.figuring.readable(score):
                    yield self.say("differentiate", name=symbol) + chain(
                        partial(self.model, r"\ell", latex_name(unknown)), formula
                    )
                yield self.say(f"{way}_{self._side(unknown, slope)}", name=symbol)
            elif way != "score":
                yield self.say(way, name=symbol)
            if way != "score":
                yield self._estimate(unknown)

    def _side(self, unknown: str, slope: float) -> str:
        """Whether the estimate is the lowest or the highest value allowed."""
        if math.isfinite(slope) and abs(slope) > 1e-9:
            return "high" if slope > 0 else "low"
        lower = self.best | {unknown: self.best[unknown] - 1e-6 * (abs(self.best[unknown]) or 1)}
        return "high" if np.all(self.space.holds(self.problem.solution.data.given(lower))) else "low"

    def _search(self, unknown: str) -> str:
        parameter = next(parameter for parameter in self.model.parameters if parameter.name == unknown)
        centre = self.best[unknown]
        values = np.array(
            sorted(parameter.choices, key=lambda value: abs(value - centre))[:7] or centre + np.arange(-2, 4)
        )
        point = {text: np.full(len(values), value) for text, value in self.best.items()} | {unknown: np.sort(values)}
        heights = self.problem.log_likelihood(**point)
        allowed = np.broadcast_to(self.space.holds(Points({**self.problem.constants, **point})), len(values))
        is_relative = bool(self.problem.summary) or self.fit.log_likelihood < -25
        likelihoods = np.exp(heights - is_relative * self.fit.log_likelihood)[allowed]
        # Enough figures to tell the highest from its neighbours.
        figures = next(
            (
                k
                for k in range(4, 10)
                if [rounded(v, k) for v in likelihoods].count(rounded(max(likelihoods), k)) <= len(self.fit.points)
            ),
            10,
        )
        symbol = latex_name(unknown)
        rows = "".join(
            f"| ${rounded(value, 10)}$ | ${rounded(size, figures)}$ |\n"
            for value, size in zip(point[unknown][allowed], likelihoods, strict=True)
        )
        head = rf"$L({symbol}) / \max L$" if is_relative else f"$L({symbol})$"
        lead = self.say("choices" if parameter.choices else "integers", name=f"${symbol}$")
        return f"{lead}\n\n| ${symbol}$ | {head} |\n|--:|--:|\n{rows}\n{self.say('largest')}"

    def _solving(self, unknowns: list[str]) -> Iterator[str]:
        estimators = self.derivation.estimators
        solved = [text for text in unknowns if text in estimators]
        many = "_many" * (len(unknowns) > 1)
        if solved:
            equations = [
                equation
                for text in unknowns
                if (equation := self.figuring.readable(_balanced(self.derivation.scores[text])))
            ]
            yield self.say(f"set_to_zero{many}") + "".join(map(display, equations)) + self.say(f"solve{many}")
        else:
            way = "several_roots" if self.fit.local or self.fit.kind == "tie" else f"numerical{many}"
            yield self.say(way if self.likelihood.smooth else "kinked")
        # An estimator that holds another's estimate comes after it.
        for text in sorted(
            unknowns, key=lambda text: len(names(hatted(estimators.get(text, ZERO), self.model), "hat"))
        ):
            yield self._estimate(text)

    def _check(self, unknowns: list[str]) -> str:
        places = [self.model.unknowns.index(text) for text in unknowns]
        hessian = -self.problem.solution.information(self.best)[np.ix_(places, places)]
        text, second = "", self.derivation.second_derivatives[unknowns[0]]
        is_concave = (
            len(self.ways) == 1 and self.likelihood.smooth and self.fit.kind == "interior" and not self.fit.local
        )
        is_concave &= all(
            is_negative(term) and self.figuring.is_never_negative(positive(term)) for term in algebra.terms(second)
        )
        if np.isfinite(hessian).all() and np.linalg.eigvalsh(hessian).max() < 0:
            text = self._curvature(unknowns[0], hessian[0, 0]) if len(unknowns) == 1 else self._hessian(hessian)
        if self.fit.local:
            drop = self.fit.log_likelihood - max(float(self.problem.log_likelihood(**peak)) for peak in self.fit.local)
            lower = listed([_place(peak) for peak in self.fit.local[:4]], self.language)
            text += self.say("local", place=lower, drop=f"${rounded(drop)}$")
        return text + self.say("concave" if is_concave else "global")

    def _curvature(self, unknown: str, value: float) -> str:
        symbol = partial(self.model, r"\ell", latex_name(unknown), 2)
        formula = self.figuring.readable(self.derivation.second_derivatives[unknown])
        at_estimate = symbol.replace(f"({latex_name(unknown)})", f"({latex_name(unknown, 'hat')})")
        general = self.say("second_derivative") + chain(symbol, formula) if formula else ""
        return general + self.say("negative", value=f"${at_estimate} {equals(value)} < 0$")

    def _hessian(self, hessian: np.ndarray) -> str:
        text = self.say("hessian") + display(rf"H \approx {matrix(hessian)}")
        if len(hessian) == 2:
            first, determinant = (
                f"$H_{{11}} {equals(hessian[0, 0])} < 0$",
                rf"$\det H {equals(np.linalg.det(hessian))} > 0$",
            )
            return text + self.say("definite_two", first=first, determinant=determinant)
        return text + self.say("definite", largest=f"${rounded(np.linalg.eigvalsh(hessian).max())}$")


def _count(label: str) -> Node:
    return apply("sum", column(label))


def _balanced(score: Node) -> Node:
    """The equation `score = 0`, with its negative terms moved to the right."""
    while score.op == "div" and score.args[0].op in ("add", "sub", "div"):
        score = score.args[0]
    left = [term for term in algebra.terms(score) if not is_negative(term)]
    right = [positive(term) for term in algebra.terms(score) if is_negative(term)]
    sides = [algebra.total(left), algebra.total(right)] if left else [algebra.total(right), ZERO]
    return apply("eq", *sides)


def _place(point: Mapping[str, float]) -> str:
    return "$" + r",\ ".join(f"{latex_name(text)} {equals(value)}" for text, value in point.items()) + "$"
