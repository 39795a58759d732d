"""One exercise on a large data file, with and without a closed form: python -m benchmarks.rows"""

import tempfile
from pathlib import Path

import numpy as np

from benchmarks.timing import measure


def main():
    for size in (100_000, 1_000_000):
        print(f"{size:,} rows")
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(scratch)
            np.savetxt(
                folder / "x.csv", 1 + np.random.default_rng(1).gamma(9, 2, size), "%.3f", header="x", comments=""
            )
            (folder / "roster.csv").write_text("id\ns1\n")
            (folder / "s1.txt").write_text("[normal]\nloglik = -n ln(sigma) - sum((x_i - mu)^2)/sigma^2\nmu = 19\n")
            (folder / "hw.yaml").write_text("roster: roster.csv\nexercises: [normal.yaml]")
            (folder / "normal.yaml").write_text(
                "family: normal\ndata: x.csv\nparts: {loglik: log_likelihood, mu: estimate}"
            )
            (folder / "weibull.yaml").write_text("family: weibull\ndata: x.csv")
            for command in ("check normal.yaml", "check weibull.yaml", "sheets hw.yaml", "grade hw.yaml s1.txt"):
                measure(folder, command)


if __name__ == "__main__":
    main()
