"""Marking a formula: in general, on toy samples, and then as a function of the parameters on the student's data."""

import re
from collections.abc import Callable, Mapping
from functools import cached_property

import numpy as np

from grader.errors import Refusal
from grader.formula import algebra
from grader.formula.chains import Chain
from grader.formula.equivalence import DELICATE
from grader.formula.evaluation import Points, evaluate, evaluate_log
from grader.formula.identity import Measurement, Probes, Reference, UpTo
from grader.formula.printing import plain
from grader.formula.tree import NUMERICAL, SAMPLE, SIZE, ZERO, Node, name, names, number, substitute, uses, walk
from grader.formula.vocabulary import Scope
from grader.marking.asks import estimators
from grader.marking.counter_examples import CounterExamples
from grader.marking.indicators import switches_at_the_edges
from grader.marking.marks import RIGHT, WRONG, Status, Verdict
from grader.marking.mistakes import Mistakes
from grader.marking.reading import IN_THE_SAMPLE_ALONE
from grader.marking.tolerance import DEFAULT
from grader.model.toys import Toy, stacked
from grader.solver.solution import Solution
from grader.solver.solver import Solver

_ROUNDED = Verdict(Status.CORRECT, rounded=True)
_MAY_BE_ROUNDED = re.compile(r"\.\d|\d{3}|\d[eE]-")
_NEEDS_PREPARING = re.compile(
    r"[<>≤≥∈\u0302]|hat|ML|ml|MV|_L|\\[lg][eqt]|\bin\b|\\in|[I1]\s*_|==|!=|\(.*=|ifelse|[âêîôûŷŝ]"
)


class Comparison:
    """The right formula and its known mistakes, at one set of points."""

    def __init__(self, right: Node, probes: Probes, mistakes: Mistakes) -> None:
        self.right, self.probes, self._mistakes = right, probes, mistakes
        # Where a derivative of the likelihood vanishes, its sign and size are rounding errors.
        level = mistakes.part.ask == "likelihood_derivative" and abs(evaluate(right.args[-1], probes.points)) < 1e-9
        self.reference = Reference(right, probes, mistakes.ask.up_to, level)
        self.counter_examples = CounterExamples(
            self.reference, mistakes.solver.model, mistakes.part.ask in IN_THE_SAMPLE_ALONE
        )

    @cached_property
    def mistakes(self) -> list[tuple[str, Reference]]:
        found = [
            (code, Reference(node, self.probes, self.reference.up_to))
            for code, node in self._mistakes.formulas(self.right)
        ]
        return [(code, other) for code, other in found if other.usable.mean() > 0.5]

    def mistake(self, measured: Measurement) -> str | None:
        for code, other in self.mistakes:
            at, value = other.fingerprint
            if (
                abs(measured.values[at] - value) <= 1e-8 * other.scale[at]
                and other.misfit(measured.values, measured.signs).max() < 1e3
            ):
                return code
        return None


class FormulaPart:
    """What all students' keys to one part share."""

    def __init__(self, mistakes: Mistakes) -> None:
        self.mistakes, self.solver, self.part, self.ask = mistakes, mistakes.solver, mistakes.part, mistakes.ask
        assert self.ask.formula is not None
        self.right = self.ask.formula(self.solver, self.part, False)
        self.is_estimator = self.part.ask in IN_THE_SAMPLE_ALONE
        in_parameters = algebra.depends_on(self.right, self.solver.model.unknowns)
        self.takes_numbers = in_parameters if self.part.ask == "formula" else not self.is_estimator
        self._general: dict[tuple[float, ...], Comparison] = {}

    def general(self, constants: Mapping[str, float]) -> Comparison:
        key = tuple(constants.values())
        if key not in self._general:
            if len(self._general) > 256:
                self._general.clear()
            toys = self.solver.toys(constants)
            usable = [toy for toy in toys if self._has_estimate(toy)] if self.part.ask == "estimator" else toys
            probes = stacked([(toy.data, toy.values) for toy in (usable if len(usable) > 3 else toys)])
            self._general[key] = Comparison(self.right, probes, self.mistakes)
        return self._general[key]

    def _has_estimate(self, toy: Toy) -> bool:
        known = self.solver.estimators
        point = {
            text: evaluate(known[text], toy.data) if text in known else values[:1]
            for text, values in toy.values.items()
        }
        with np.errstate(all="ignore"):
            return len(known) < len(point) or bool(np.all(self.solver.space.contains(toy.data, point)))

    @cached_property
    def tidy(self) -> Node:
        assert self.ask.formula is not None
        return self.ask.formula(self.solver, self.part, True)

    @cached_property
    def typed_mistakes(self) -> dict[str, str]:
        found = [(code, node) for code, node in self.mistakes.formulas(self.tidy) if not uses(node, NUMERICAL)]
        return {code: plain(node) for code, node in reversed(found)}


class FormulaKey:
    def __init__(self, solution: Solution, shared: FormulaPart) -> None:
        self.solution, self.shared, self.part = solution, shared, shared.part
        self.general = shared.general(solution.constants)
        if not self.general.reference.can_tell:
            raise Refusal((), "the right formula has no value on small samples, so answers cannot be compared with it")
        self.tolerance = self.part.tolerance or DEFAULT
        self._measured: tuple[Measurement, Measurement | None] | None = None

    @cached_property
    def own(self) -> Comparison | None:
        if not self.shared.takes_numbers or len(self.solution.probes.anchors) < 2:
            return None
        return Comparison(self.shared.right, self.solution.probes, self.shared.mistakes)

    def prepared(self, node: Node, hats: Mapping[str, Node] | None = None) -> Node:
        """With indicators as conditions, and estimators in place of hats."""
        if uses(node, {"ind", "cases"}):
            node = algebra.for_every_row(algebra.gated(node))
        wanted = names(node, "hat")
        if not wanted:
            return node
        solution, of = self.solution, self.part.of
        restated = self.shared.is_estimator and of is not None
        restated = restated and (
            substitute(node, {text: name(text) for text in wanted}, "hat") == of or of.value in wanted
        )  # type: ignore[union-attr]
        if restated:
            return node
        numbers = {} if self.shared.is_estimator or not solution.fit.points else solution.fit.points[0]
        known = {text: number(value) for text, value in numbers.items()} | estimators(
            solution.solver, self.shared.ask.by_moments
        )
        return substitute(node, known | dict(hats or {}), "hat")

    def claims(self, chain: Chain) -> list[list[Node]]:
        """Ways for the chain to be right: in each, every formula must be."""
        links = list(chain.links)
        if len(links) > 1 or _NEEDS_PREPARING.search(chain.text):
            links = [self.prepared(link) for link in links]
        if len(links) == 1 or self.part.ask not in ("score", "likelihood_derivative"):
            return [links]
        sides = [link for link in links if link != ZERO]
        if len(sides) == len(links) - 1:
            return [sides, [algebra.neg(side) for side in sides]]
        if len(links) > 2:
            return [links]
        return [links, [algebra.sub(*links)], [algebra.sub(*links[::-1])]]

    def judge(self, chains: list[Chain]) -> tuple[Verdict, Chain, list[Node]]:
        for chain in chains:
            for claim in self.claims(chain):
                verdicts = []
                for node in claim:
                    verdicts.append(self.verdict(node, chain.text if len(chain.links) == 1 else None))
                    if verdicts[-1].status is not Status.CORRECT:
                        break
                else:
                    return max(verdicts, key=lambda verdict: verdict.rounded), chain, claim
        return verdicts[-1], chains[0], []

    def verdict(self, node: Node, text: str | None = None) -> Verdict:
        """`text`, when given, is what `node` was read from: it shows which slower checks can be skipped."""
        verdict, self._measured = compare(
            self.general.reference, lambda: self.own.reference if self.own else None, node, text, self
        )
        if verdict is WRONG:
            return RIGHT if self.shared.is_estimator and self._reaches_flat_top(node) else WRONG
        if (
            self.shared.ask.up_to is UpTo.NOTHING
            or (text and not _NEEDS_PREPARING.search(text))
            or not uses(node, {"ind", "cases"})
        ):
            return verdict
        solution, up_to = self.solution, self.shared.ask.up_to
        if self._measured[1] is None and switches_at_the_edges(node, solution.solver, self.general.probes, up_to, None):
            return verdict
        on_own_data = self.own and compare(self.own.reference, lambda: None, node, None, self)[0] is not WRONG
        if on_own_data and switches_at_the_edges(node, solution.solver, solution.probes, up_to, self.tolerance):
            return verdict
        return Verdict(Status.WRONG, remark="indicator")

    def _reaches_flat_top(self, node: Node) -> bool:
        """Where a whole interval maximises the likelihood, any formula that lands in it is an estimator."""
        solver, of = self.solution.solver, self.part.quantity
        closed = solver.closed_form
        if self.part.ask != "estimator" or not (
            closed and of and closed.methods.get(of.value) in ("median", "endpoint")
        ):
            return False
        points = self.general.probes.points
        best = {text: evaluate(formula, points) for text, formula in closed.formulas.items()}
        theirs = evaluate(node, points)
        with np.errstate(all="ignore"):
            heights = [
                _heights(solver, points, best),
                _heights(solver, points, best | {of.value: theirs + 1e-12 * (best[of.value] - theirs)}),
            ]
            return bool(np.all(abs(heights[0] - heights[1]) <= 1e-10 * (1 + abs(heights[0]))))

    def diagnose(self, chain: Chain, scope: Scope, is_only_reading: bool) -> Verdict:
        claim = self.claims(chain)[
            -1 if len(chain.links) == 2 and ZERO not in chain.links and self.part.ask == "score" else 0
        ]
        node = claim[-1] if claim else ZERO
        if (len(chain.links) > 1 or not is_only_reading) and self.verdict(node).status is Status.CORRECT:
            return Verdict(Status.WRONG, remark="broken_chain")
        assert self._measured is not None
        general, own = self._measured
        code = self.general.mistake(general)
        if code is None and own is not None and self.own and re.search(r"(?<![\^\d])(\d[\d.]|[3-9])", chain.text):
            code = self.own.mistake(own)
        if code is None and chain.spots:
            code = next(
                ("brackets" for other in chain.with_brackets(scope) if self._plainly_right(other, own is not None)),
                None,
            )
        if self.shared.is_estimator:
            if uses(node, {"hat"}) or algebra.depends_on(node, self.solution.solver.model.unknowns):
                return Verdict(Status.WRONG, code, "parameter_in_estimator")
            if not uses(node, SAMPLE):
                return Verdict(Status.WRONG, code, "number_for_formula")
        specific = own is not None and self.own and not any(part.op in SAMPLE or part == SIZE for part in walk(node))
        example = (
            self.own.counter_examples.find(own, True)
            if specific
            else self.general.counter_examples.find(general, False)
        )  # type: ignore[union-attr,arg-type]
        return Verdict(Status.WRONG, code, *example)

    def _plainly_right(self, node: Node, on_own_data: bool) -> bool:
        references = [self.general.reference, *([self.own.reference] if on_own_data and self.own else [])]
        return any(reference.measure(node).misfit.max() <= 1 for reference in references)


def compare(
    general: Reference, own: Callable[[], Reference | None], node: Node, text: str | None, key: FormulaKey
) -> tuple[Verdict, tuple[Measurement, Measurement | None]]:
    """Against a reference in general, then on the student's data, then allowing for rounded decimals."""
    delicate = text is not None and bool(DELICATE.search(text))
    in_general = general.measure(node)
    if general.accepts(in_general, delicate):
        return RIGHT, (in_general, None)
    reference = own()
    on_data = reference.measure(node) if reference else None
    measured = (in_general, on_data)
    if reference and on_data and reference.accepts(on_data, delicate):
        return RIGHT, measured
    if text is None or _MAY_BE_ROUNDED.search(text):
        if reference and on_data and reference.accepts_rounded(on_data, key.tolerance.margin):
            return _ROUNDED, measured
        if not reference and general.accepts_rounded(in_general, key.tolerance.margin):
            return _ROUNDED, measured
    return WRONG, measured


def _heights(solver: Solver, points: Points, values: Mapping[str, np.ndarray]) -> np.ndarray:
    return evaluate_log(solver.likelihood.gated_product, points.given(values))[1]
