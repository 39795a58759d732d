"""Small systems of equations, solved numerically."""

from collections.abc import Callable

import numpy as np

from grader.formula.arithmetic import Values

_STRIDES = np.array([1, 0.5, 0.2, 0.05, 0.01, 1e-3, 2, 4])


def solve(residuals: Callable[[Values], Values], start: Values, sizes: Values) -> Values | None:
    """A root near `start` by Gauss-Newton steps, or None. There may be more unknowns than equations.

    `residuals` takes trial points in columns, and gives relative errors in columns. `sizes` are the unknowns' scales.
    """
    point, error = start, np.inf
    with np.errstate(all="ignore"):
        for _ in range(80):
            steps = np.maximum(1e-6 * sizes, 1e-10 * abs(point))
            around = residuals(
                point[:, None] + np.concatenate([0 * steps[:, None], np.diag(steps), -np.diag(steps)], 1)
            )
            slopes = (around[:, 1 : len(point) + 1] - around[:, len(point) + 1 :]) / 2
            if not np.isfinite(around).all():
                return None
            error = abs(around[:, 0]).max()
            if error < 4e-16:
                break
            norms = np.maximum(abs(slopes).max(1), 1e-300)
            stride = steps * np.linalg.lstsq(slopes / norms[:, None], around[:, 0] / norms, rcond=1e-9)[0]
            tried = point[:, None] - stride[:, None] * _STRIDES
            misses = np.nan_to_num(((residuals(tried) / norms[:, None]) ** 2).sum(0), nan=np.inf)
            if not misses.min() < ((around[:, 0] / norms) ** 2).sum():
                break
            point = tried[:, misses.argmin()]
    return point if error < 1e-7 and (error < 1e-11 or abs(point).max() > 1e4 * sizes.min()) else None
