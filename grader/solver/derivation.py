"""The steps of the derivation as a teacher writes them, for worked solutions, keys and proofs."""

from functools import cached_property

from grader.formula import algebra
from grader.formula.identity import Probes, Reference
from grader.formula.symbolic import TooHard
from grader.formula.tree import ONE, TWO, ZERO, Node, apply, column, name, names, rewrite, uses, walk
from grader.model.likelihood import LOWER, UPPER
from grader.model.model import indexed
from grader.model.toys import stacked
from grader.solver.closed_form import positive_names
from grader.solver.expectations import expected
from grader.solver.solver import Solver
from grader.solver.tidying import Tidier

_MAX_NODES = 600


class Derivation:
    def __init__(self, solver: Solver) -> None:
        self._solver, self._likelihood = solver, solver.likelihood
        self._informations: dict[str, Node] = {}

    @property
    def estimators(self) -> dict[str, Node]:
        return self._solver.closed_form.steps if self._solver.closed_form else self._solver.supplied

    @property
    def methods(self) -> dict[str, str]:
        searched = {p.name: "numerical" if p.continuous else "search" for p in self._solver.model.parameters}
        return self._solver.closed_form.methods if self._solver.closed_form else searched

    @cached_property
    def _probes(self) -> Probes:
        return stacked([(toy.data, toy.values) for toy in self._solver.toys(self._solver.constants)])

    @cached_property
    def _tidier(self) -> Tidier:
        positive = positive_names(self._likelihood, self._solver.space) - {"x"}
        return Tidier(self._solver.model, positive, self._probes.points)

    def _is_right(self, log_row: Node) -> bool:
        reference = Reference(self._likelihood.log, self._probes)
        return bool(reference.accepts(reference.measure(apply("sum", indexed(log_row)))))

    @cached_property
    def _binned_row(self) -> Node | None:
        """F(upper) - F(lower), where that needs no special case for exact values or for the support's edges."""
        model, distribution = self._solver.model, self._likelihood.distribution
        if "lower" not in model.columns or "truncated" in model.columns or model.cdf is None:
            return None
        low = algebra.sub(LOWER, ONE) if model.family.discrete else LOWER
        row = model.by_row(algebra.sub(distribution.above(low, inside=True), distribution.above(UPPER, inside=True)))
        return row if self._is_right(apply("log", row)) else None

    def summed(self, row: Node, spread: bool = False) -> Node:
        """The sum of `row` over the sample, tidied where it can be."""
        try:
            is_branching = "lower" in self._solver.model.columns and uses(row, {"cases"}) and not self._binned_row
            if sum(1 for _ in walk(row)) <= _MAX_NODES and not is_branching:
                return self._tidier.summed(row, spread)
        except TooHard:
            pass
        return apply("sum", indexed(row))

    @cached_property
    def log_likelihood(self) -> Node:
        """ln(s^2) is 2 ln|s|. If splitting logarithms changes the value on the toy samples, they are left whole."""
        row = self._binned_row or self._likelihood.row
        split = next(filter(self._is_right, (_logarithm(row), algebra.expanded_log(row))), apply("log", row))
        return self.summed(split, spread=True)

    @cached_property
    def likelihood(self) -> Node:
        above, below, exponent = [], [], ZERO
        for term in algebra.terms(self.log_likelihood):
            if not (power := _as_power(term)):
                exponent = algebra.add(exponent, term)
            elif power[1] == algebra.neg(ONE):
                below.append(power[0])
            else:
                above.append(algebra.power(*power))
        above += [apply("exp", exponent)] if exponent != ZERO else []
        # A product sign covers all that follows it, so it goes last.
        top, bottom = (algebra.product(sorted(part, key=lambda factor: factor.op == "prod")) for part in (above, below))
        is_tidy = not any(_is_log_term(term) for term in algebra.terms(exponent))
        return algebra.div(top, bottom) if is_tidy else self._likelihood.product

    @cached_property
    def _row_scores(self) -> dict[str, Node]:
        if self._binned_row is None:
            return self._likelihood.row_scores
        return {
            text: algebra.derivative(apply("log", self._binned_row), name(text)) for text in self._solver.model.unknowns
        }

    @cached_property
    def scores(self) -> dict[str, Node]:
        return {text: self.summed(row) for text, row in self._row_scores.items()}

    @cached_property
    def second_derivatives(self) -> dict[str, Node]:
        return {text: self.summed(algebra.derivative(row, name(text))) for text, row in self._row_scores.items()}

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


def _is_log_term(node: Node) -> bool:
    """Whether a logarithm is one of its factors, so that it would look odd in an exponent."""
    inner = node.args[:1] if node.op in ("neg", "div", "sum") else node.args if node.op == "mul" else ()
    return node.op == "log" or any(map(_is_log_term, inner))


def _logarithm(row: Node) -> Node:
    """The logarithm as a sum, with ln(2 pi) whole and 1 - 1/(1 + e^u) as one fraction."""

    def prepared(part: Node) -> Node:
        if part.op == "sub" and part.args[0] == ONE and part.args[1].op == "div":
            top, bottom = part.args[1].args
            if bottom.op == "add" and top in bottom.args:
                return algebra.div(bottom.args[bottom.args[0] == top], bottom)
        if part.op == "mul" and not (names(part) or uses(part, {"column"})):
            return Node("number", (part,))
        return part

    split = algebra.expanded_log(rewrite(row, prepared))
    return rewrite(split, lambda part: part.args[0] if part.op == "number" else part)


def _powers_inside(node: Node) -> Node:
    """sum(w ln(u)) as sum(ln(u^w))."""
    if node.op == "sum" and node.args[0].op == "mul" and (log := node.args[0].args[1]).op == "log":
        return node._replace(args=(apply("log", apply("pow", log.args[0], node.args[0].args[0])), *node.args[1:]))
    return node


def _as_power(term: Node) -> tuple[Node, Node] | None:
    """The base and exponent of e^term: u and c for c ln(u), prod(u) and c for c sum(ln(u))."""
    term = rewrite(term, _powers_inside)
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
    return (base, exponent) if _vanishes(rest) else None


def _vanishes(node: Node) -> bool:
    if node.op in ("neg", "div"):
        return _vanishes(node.args[0])
    return node == ZERO or (node.op == "mul" and any(map(_vanishes, node.args)))
