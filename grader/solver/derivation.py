"""The steps of the derivation as a teacher writes them, for worked solutions, keys and proofs."""

from functools import cached_property

from grader.formula import algebra
from grader.formula.identity import Reference
from grader.formula.symbolic import Expression, TooHard, Translator
from grader.formula.tree import TWO, ZERO, Node, apply, column, name, rewrite, uses, walk
from grader.model.model import indexed
from grader.model.toys import stacked
from grader.solver.closed_form import positive_names
from grader.solver.expectations import expected
from grader.solver.solver import Solver

_MAX_NODES = 600


class Derivation:
    def __init__(self, solver: Solver) -> None:
        self._solver, self._likelihood = solver, solver.likelihood
        self._translator = Translator(positive_names(solver.likelihood, solver.space) - {"x"})
        self._informations: dict[str, Node] = {}

    @property
    def estimators(self) -> dict[str, Node]:
        return self._solver.closed_form.steps if self._solver.closed_form else self._solver.supplied

    @property
    def methods(self) -> dict[str, str]:
        searched = {p.name: "numerical" if p.continuous else "search" for p in self._solver.model.parameters}
        return self._solver.closed_form.methods if self._solver.closed_form else searched

    def _total(self, row: Node) -> Expression:
        """Powers of differences such as (x - mu)^2 keep their shape."""
        if sum(1 for _ in walk(row)) > _MAX_NODES:
            raise TooHard
        return self._translator.summed(self._translator.expression(row))

    def summed(self, row: Node) -> Node:
        """The sum of `row` over the sample, tidied where it can be."""
        try:
            return self._translator.tree(self._total(row))
        except TooHard:
            return apply("sum", indexed(row))

    @cached_property
    def log_likelihood(self) -> Node:
        return self.summed(self._positive_logs(self._likelihood.log_row))

    def _positive_logs(self, row: Node) -> Node:
        """ln(s^2) is 2 ln|s|. If splitting logarithms changed the value on the toy samples, leave them whole."""
        solver = self._solver
        probes = stacked([(toy.data, toy.values) for toy in solver.toys(solver.constants)])
        reference = Reference(self._likelihood.log, probes)
        return (
            row
            if reference.accepts(reference.measure(apply("sum", indexed(row))))
            else apply("log", self._likelihood.row)
        )

    @cached_property
    def likelihood(self) -> Node:
        factors, exponent = [], ZERO
        for term in _terms(self.log_likelihood):
            if factor := _exponentiated(term):
                factors.append(factor)
            else:
                exponent = algebra.add(exponent, term)
        if uses(exponent, {"log"}):
            return self._likelihood.product
        return algebra.product([*factors, *([apply("exp", exponent)] if exponent != ZERO else [])])

    @cached_property
    def scores(self) -> dict[str, Node]:
        return {text: self.summed(row) for text, row in self._likelihood.row_scores.items()}

    @cached_property
    def second_derivatives(self) -> dict[str, Node]:
        return {
            text: self.summed(algebra.derivative(row, name(text))) for text, row in self._likelihood.row_scores.items()
        }

    def information(self, unknown: str) -> Node:
        """The sample's expected information about one unknown."""
        if unknown not in self._informations:
            model, row = self._solver.model, self._likelihood.ungrouped_row
            own = {model.in_group(name(t), group).value: (t, group) for t in model.grouped for group in model.groups}
            text, group = own.get(unknown, (unknown, ""))
            scores = {
                t: algebra.derivative(algebra.expanded_log(row), name(t)) for t in (*model.grouped, *model.unknowns)
            }
            squared = algebra.power(scores[text], TWO)
            target = algebra.neg(algebra.derivative(scores[text], name(text))) if self._likelihood.smooth else squared
            one = expected(self._solver, target, [*scores.values()], self._likelihood.distribution.expectation(squared))
            if group:
                one = algebra.mul(column(f"{model.by}={group}", ""), model.in_group(one, group))
            self._informations[unknown] = self.summed(model.by_row(one))
        return self._informations[unknown]


def _terms(node: Node) -> list[Node]:
    if node.op in ("add", "sub"):
        right = _terms(node.args[1])
        return _terms(node.args[0]) + (right if node.op == "add" else [algebra.neg(term) for term in right])
    return [node]


def _exponentiated(term: Node) -> Node | None:
    """c ln(u) as u^c, and c sum(ln(u)) as prod(u)^c."""
    logs = [part for part in walk(term) if part.op == "log" or (part.op == "sum" and part.args[0].op == "log")]
    if not logs:
        return None
    log = logs[0]
    exponent = algebra.derivative(rewrite(term, lambda part: name("#") if part == log else part), name("#"))
    if uses(exponent, {"log"}) or name("#") in walk(exponent) or log in walk(exponent) or uses(exponent, {"slope"}):
        return None
    if any(part.op == "sum" and part != log and log in walk(part) for part in walk(term)):
        return None
    base = log.args[0] if log.op == "log" else Node("prod", (log.args[0].args[0], *log.args[1:]), log.value)
    rest = rewrite(term, lambda part: ZERO if part == log else part)
    return algebra.power(base, exponent) if _vanishes(rest) else None


def _vanishes(node: Node) -> bool:
    if node.op in ("neg", "div"):
        return _vanishes(node.args[0])
    return node == ZERO or (node.op == "mul" and any(map(_vanishes, node.args)))
