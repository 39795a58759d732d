"""What maximising one likelihood found."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, Literal, NamedTuple

Point = dict[str, float]


class Fit(NamedTuple):
    kind: Literal["interior", "boundary", "tie", "flat", "none"]
    # Every global maximum. On a flat top, its middle.
    points: tuple[Point, ...] = ()
    log_likelihood: float = float("nan")
    flat: Mapping[str, tuple[float, float]] = MappingProxyType({})
    # Lower peaks.
    local: tuple[Point, ...] = ()
    # The relative error to allow for in the points.
    accuracy: float = 1e-9
    # The observed information, when checking the maximum has already computed it.
    information: Any = None


NO_MAXIMUM = Fit("none")


class Unsure(Exception):
    """The solver cannot vouch for a maximum."""
