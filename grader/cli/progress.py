"""Progress of long runs, on standard error: a bar on a terminal, plain lines in a CI log."""

import os
import sys
from collections.abc import Iterable, Iterator
from time import monotonic
from typing import TypeVar

Item = TypeVar("Item")

# A run shorter than this prints nothing in a log, and a long one prints a line this often.
SECONDS_BETWEEN_LINES = 5.0


def track(iterable: Iterable[Item], total: int, label: str) -> Iterator[Item]:
    """The items of `iterable`, unchanged, while reporting how many of `total` are done."""
    if sys.stderr.isatty() and not os.environ.get("CI"):
        return _with_bar(iterable, total, label)
    return _with_lines(iterable, total, label)


def _with_bar(iterable: Iterable[Item], total: int, label: str) -> Iterator[Item]:
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

    columns = TextColumn("{task.description}", markup=False), BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    # The bar is redrawn from this loop, not from a thread, so that `iterable` may safely fork workers.
    bar = Progress(*columns, console=Console(stderr=True), transient=True, auto_refresh=False, redirect_stdout=False)
    with bar:
        task = bar.add_task(label, total=total)
        drawn = monotonic()
        for done, item in enumerate(iterable, 1):
            yield item
            if monotonic() - drawn >= 0.1:
                bar.update(task, completed=done, refresh=True)
                drawn = monotonic()


def _with_lines(iterable: Iterable[Item], total: int, label: str) -> Iterator[Item]:
    started = reported = monotonic()
    for done, item in enumerate(iterable, 1):
        yield item
        now = monotonic()
        if now - reported >= SECONDS_BETWEEN_LINES or (done == total and reported > started):
            print(f"{label}: {done}/{total}", file=sys.stderr, flush=True)
            reported = now
