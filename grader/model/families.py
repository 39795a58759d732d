"""A family of distributions as it is written down, built in or the author's own."""

import re
from pathlib import Path
from typing import NamedTuple

import yaml

from grader.errors import Refusal, nearest


class Family(NamedTuple):
    name: str | None = None
    parameters: tuple[str, ...] = ()
    # A mapping is piecewise (condition: formula), or for a pmf a table (value or label: formula).
    density: str | dict[str, str] | None = None
    pmf: str | dict[str, str] | None = None
    support: str | None = None
    cdf: str | None = None
    quantile: str | None = None
    mean: str | None = None
    variance: str | None = None

    @property
    def discrete(self) -> bool:
        return self.pmf is not None


FAMILIES = {
    name: Family(name, tuple(entry.pop("parameters")), **entry)
    for name, entry in yaml.load(Path(__file__).with_suffix(".yaml").read_bytes(), yaml.CBaseLoader).items()
}


def built_in(name: str) -> Family:
    plain = {known.replace("_", ""): family for known, family in FAMILIES.items()}
    if family := plain.get(re.sub(r"[\s_-]", "", name.lower())):
        return family
    near = "normal" if name.lower() == "gaussian" else nearest(name, list(FAMILIES))
    fix = f"did you mean {near}?" if near else f"use one of {', '.join(FAMILIES)}, or give a density"
    raise Refusal(("family",), f"there is no built-in family {name!r}", fix)
