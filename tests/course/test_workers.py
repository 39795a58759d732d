import math

import pytest

from grader.course.workers import spread


@pytest.mark.parametrize("jobs", [None, 1, 3])
def test_results_keep_their_order(jobs):
    assert list(spread(str, range(200), jobs)) == [str(number) for number in range(200)]


def test_a_workers_error_reaches_the_caller():
    with pytest.raises(ValueError):
        list(spread(math.sqrt, [1, 4, -1, 9], 2))
