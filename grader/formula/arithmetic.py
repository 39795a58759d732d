"""What each operation means: in floating point, and in high precision for when that cannot tell."""

import math
from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

import numpy as np

# A float, or an array of floats or of mpmath's numbers. NumPy's types cannot describe broadcasting.
Values = Any
# mpmath would work out every digit of 9^9^9's exponent. Past this size, nothing is an answer.
_LARGEST_ARGUMENT = 1e12
_LARGEST_SHAPE = 200


class Arithmetic(NamedTuple):
    number: Callable[[str], Values]
    constants: dict[str, Values]
    functions: dict[str, Callable[..., Values]]


@cache
def _scipy_special() -> Any:
    """SciPy takes a third of a second to load, and most formulas never need it."""
    import scipy.special

    return scipy.special


def special(function: str) -> Callable[..., Values]:
    return lambda *args: getattr(_scipy_special(), function)(*args)


def _cases(*args: Values) -> Values:
    result = args[-1]
    for at in range(len(args) - 3, -1, -2):
        result = np.where(args[at], args[at + 1], result)
    return result


def _polygamma(order: Values, x: Values) -> Values:
    # Hurwitz's zeta function takes time in proportion to a negative argument.
    return special("polygamma")(order, np.where((x > -1000) & (order <= 20), x, np.nan))


_SHARED: dict[str, Callable[..., Values]] = {
    "add": np.add,
    "sub": np.subtract,
    "mul": np.multiply,
    "neg": np.negative,
    "abs": np.abs,
    "greatest": np.maximum,
    "least": np.minimum,
    "lt": np.less,
    "le": np.less_equal,
    "gt": np.greater,
    "ge": np.greater_equal,
    "eq": np.equal,
    "ne": np.not_equal,
    "and": np.logical_and,
    "or": np.logical_or,
    "ind": lambda condition: np.multiply(condition, 1.0),
    "cases": _cases,
}
_ELEMENTARY = ["log", "exp", "sqrt", "sign", "floor", "ceil", "sin", "cos", "tan", "sinh", "cosh", "tanh"]
_ELEMENTARY += ["expm1", "log1p"]
_INVERSES = ["asin", "acos", "atan", "asinh", "acosh", "atanh"]
_SPECIAL = ["erf", "erfc", "gamma", "digamma", "beta", "gammainc", "gammaincc", "betainc"]

FLOATS = Arithmetic(
    float,
    {"pi": math.pi, "e": math.e, "inf": math.inf},
    {
        **_SHARED,
        **{op: getattr(np, op) for op in _ELEMENTARY + _INVERSES},
        **{op: special(op) for op in _SPECIAL},
        "div": np.divide,
        "pow": np.power,
        "Phi": special("ndtr"),
        "qnorm": special("ndtri"),
        "choose": special("binom"),
        "factorial": lambda x: special("gamma")(x + 1),
        "polygamma": _polygamma,
    },
)


@cache
def precise(digits: int) -> Arithmetic:
    from mpmath import mp as shared

    mp = shared.clone()
    mp.dps = digits

    def real(function: Callable[..., Any], count: int = 1, largest: float = _LARGEST_ARGUMENT) -> Callable[..., Values]:
        def call(*args: Any) -> Any:
            if any(mp.isnan(value) or largest < abs(value) < mp.inf for value in args):
                return mp.nan
            try:
                result = function(*map(mp.mpf, args))
            except (ArithmeticError, ValueError, mp.NoConvergence):
                return mp.nan
            return result if isinstance(result, mp.mpf) else mp.nan

        return np.frompyfunc(call, count, 1)

    def power(base: Any, exponent: Any) -> Any:
        return mp.nan if abs(exponent) * (abs(mp.mag(base or 1)) + 1) > _LARGEST_ARGUMENT else base**exponent

    def number(text: str) -> Any:
        return mp.mpf(text) if len(text.lower().partition("e")[2]) < 9 else mp.mpf(float(text))

    bounded = ["exp", "floor", "ceil", "sin", "cos", "tan", "sinh", "cosh", "tanh", "erf", "erfc", "gamma", "factorial"]
    functions = {op: real(getattr(mp, op), largest=math.inf) for op in _ELEMENTARY + _INVERSES}
    functions |= {op: real(getattr(mp, op)) for op in bounded}
    functions |= {
        "div": real(lambda a, b: a / b, 2, math.inf),
        "pow": real(power, 2, math.inf),
        "Phi": real(mp.ncdf),
        "qnorm": real(lambda p: mp.sqrt(2) * mp.erfinv(2 * p - 1)),
        "choose": real(mp.binomial, 2),
        "beta": real(mp.beta, 2),
        "digamma": real(mp.digamma),
        "polygamma": real(lambda order, x: mp.psi(int(order), x) if 0 <= order <= 20 and x > 0 else mp.nan, 2),
        "gammainc": real(lambda a, x: mp.gammainc(a, 0, x, regularized=True), 2, _LARGEST_SHAPE),
        "gammaincc": real(lambda a, x: mp.gammainc(a, x, regularized=True), 2, _LARGEST_SHAPE),
        "betainc": real(lambda a, b, x: mp.betainc(a, b, 0, x, regularized=True), 3, _LARGEST_SHAPE),
    }
    return Arithmetic(number, {"pi": +mp.pi, "e": +mp.e, "inf": mp.inf}, _SHARED | functions)
