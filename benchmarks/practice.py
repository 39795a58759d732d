"""The practice page's replies over loopback, for every bundled exercise: python -m benchmarks.practice"""

import re
import subprocess
import sys
from collections import defaultdict
from http.client import HTTPConnection
from statistics import median, quantiles
from time import perf_counter
from urllib.parse import urlencode

from grader.exercise.loading import bundled_names, load


def milliseconds(port, address, fields=None):
    connection, start = HTTPConnection("127.0.0.1", port), perf_counter()
    headers = {"Content-Type": "application/x-www-form-urlencoded"}
    connection.request("POST" if fields else "GET", address, fields and urlencode(fields), headers)
    reply = connection.getresponse()
    reply.read()
    taken = 1000 * (perf_counter() - start)
    connection.close()
    if reply.status != 200:
        raise SystemExit(f"{address} gave status {reply.status}")
    return taken


def visit(port, name):
    """Open three problems, check their right answers and open their solutions. The first's are typed, too."""
    exercise = load(name)
    for seed in range(3):
        yield "new problem" if seed else "first problem", milliseconds(port, f"/{name}/?seed={seed}")
        problem = exercise.problem(seed)
        answers = {part: problem.key(part).text for part in exercise.parts}
        for part, answer in () if seed else answers.items():
            for end in range(len(answer), 0, -3)[::-1]:
                yield "preview", milliseconds(port, f"/{name}/preview?seed=0", {"part": part, "answer": answer[:end]})
        fields = {f"{name}.{part}": answer for part, answer in answers.items()}
        for action in ("check", "solution"):
            yield action, milliseconds(port, f"/{name}/{action}?seed={seed}", fields)


def main():
    times = defaultdict(list)
    command = [sys.executable, "-m", "grader", "practice", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            port = int(re.search(r":(\d+)/", server.stdout.readline())[1])
            for name in bundled_names():
                for action, taken in visit(port, name):
                    times[action].append((taken, name))
        finally:
            server.terminate()
    print(f"{'ms':14}{'requests':>9}{'median':>9}{'95%':>9}{'slowest':>9}")
    for action, found in times.items():
        values, (slowest, name) = [taken for taken, _ in found], max(found)
        print(
            f"{action:14}{len(values):9}{median(values):9.1f}{quantiles(values, n=20)[-1]:9.1f}{slowest:9.1f}  {name}"
        )


if __name__ == "__main__":
    main()
