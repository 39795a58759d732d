"""From a cold process to the first result, beside Maxima's; and the author's commands: python -m benchmarks.start"""

import shutil
import subprocess
import sys
from pathlib import Path
from statistics import median
from time import perf_counter

from benchmarks.timing import measure

FIRST_VERDICT = "import grader; assert grader.equivalent('ln(a b)', 'ln(a) + ln(b)', assume=['a > 0', 'b > 0'])"
COLD = {
    "grader.equivalent": [sys.executable, "-c", FIRST_VERDICT],
    "import numpy": [sys.executable, "-c", "import numpy"],
    "maxima": ["maxima", "--very-quiet", "--batch-string", "assume(a > 0, b > 0)$ radcan(log(a*b) - log(a) - log(b));"],
    "grader --help": [sys.executable, "-m", "grader", "--help"],
}


def seconds(command):
    start = perf_counter()
    subprocess.run(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, check=True)
    return perf_counter() - start


def main():
    for name, command in COLD.items():
        if shutil.which(command[0]):
            print(f"{median(seconds(command) for _ in range(11)):8.3f} s  {name}")
    for command in ("list", "try bulbs rate=5/13", "solve bulbs", "check bulbs", "check exercises"):
        measure(Path(__file__).parent.parent, command)


if __name__ == "__main__":
    main()
