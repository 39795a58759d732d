"""Running a repo's CI files as their services would: in a fresh clone, with a Python that lacks the grader."""

import os
import subprocess
import sysconfig
import venv
import zipfile
from email import message_from_bytes
from importlib.metadata import distribution
from pathlib import Path
from typing import NamedTuple

import yaml
from browser import program
from packaging.requirements import Requirement

# The actions that only prepare the machine or keep its files. Any other would need playing here.
_KNOWN_ACTIONS = ("actions/checkout@", "actions/setup-python@", "actions/upload-artifact@")


class Job(NamedTuple):
    status: int
    log: str
    folder: Path
    summary: str = ""


def git(folder: Path, *arguments: str) -> None:
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.edu", "-c", "commit.gpgsign=false"]
    subprocess.run([program("git"), *identity, *arguments], cwd=folder, check=True, capture_output=True)


def pushed(repo: Path, clone: Path) -> Path:
    """Only what git takes reaches CI."""
    git(repo, "init")
    git(repo, "add", "--all")
    git(repo, "commit", "--allow-empty", "--message", "Push")
    git(repo, "clone", ".", str(clone))
    return clone


def machine(folder: Path, wheel: Path) -> dict[str, str]:
    """The environment of a new Python that has just the libraries which the wheel declares, and no network."""
    venv.create(folder, symlinks=True)
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": str(folder)}))
    with zipfile.ZipFile(wheel) as archive:
        [metadata] = [archive.read(name) for name in archive.namelist() if name.endswith("/METADATA")]
    wanted, seen = ["pip", *message_from_bytes(metadata).get_all("Requires-Dist")], set()
    while wanted:
        need = Requirement(wanted.pop())
        if need.name not in seen and (need.marker is None or need.marker.evaluate({"extra": ""})):
            seen.add(need.name)
            library = distribution(need.name)
            wanted += library.requires or []
            for name in {file.parts[0] for file in library.files} - {"..", "__pycache__"}:
                if not (packages / name).exists():
                    (packages / name).symlink_to(library.locate_file(name))
    return {"PATH": os.pathsep.join([str(folder / "bin"), os.defpath]), "HOME": str(folder), "PIP_NO_INDEX": "1"}


def github_job(clone: Path, environment: dict[str, str], contexts: dict[str, str] | None = None) -> Job:
    """`contexts` gives the value of each `${{ … }}` in a step's `env`."""
    [workflow] = (clone / ".github" / "workflows").iterdir()
    [job] = yaml.safe_load(workflow.read_bytes())["jobs"].values()
    summary = clone.with_name(f"{clone.name}-summary.md")
    summary.write_text("")
    environment = environment | {"CI": "true", "GITHUB_WORKSPACE": str(clone), "GITHUB_STEP_SUMMARY": str(summary)}
    commands = []
    for step in job["steps"]:
        if "run" in step:
            own = {name: contexts[value.strip("${} ")] for name, value in step.get("env", {}).items()}
            commands.append((step["run"], environment | own))
        else:
            assert step["uses"].startswith(_KNOWN_ACTIONS)
    return _run(clone, commands)._replace(summary=summary.read_text(encoding="utf-8"))


def gitlab_job(clone: Path, environment: dict[str, str], name: str) -> tuple[Job, list[Path]]:
    """Also returns the JUnit files that GitLab would pick up."""
    pipeline = yaml.safe_load((clone / ".gitlab-ci.yml").read_bytes())
    job = pipeline.get("default", {}) | pipeline[name]
    environment = {"CI": "true", "CI_PROJECT_DIR": str(clone), "CI_PROJECT_VISIBILITY": "private"} | environment
    done = _run(clone, [("\n".join(job.get("before_script", []) + job["script"]), environment)])
    return done, sorted(clone.glob(job["artifacts"]["reports"]["junit"]))


def _run(clone: Path, commands: list[tuple[str, dict[str, str]]]) -> Job:
    log = ""
    for script, environment in commands:
        shell = [program("bash"), "-e", "-c", script]
        done = subprocess.run(shell, cwd=clone, env=environment, capture_output=True, text=True)
        log += done.stdout + done.stderr
        assert "Traceback" not in log, log
        if done.returncode:
            break
    return Job(done.returncode, log, clone)


def lint(repo: Path) -> None:
    """GitHub's file against actionlint, GitLab's against its published schema, and the scripts against ShellCheck."""
    workflows, scripts = repo.glob(".github/workflows/*"), [*repo.glob("*.sh"), *repo.glob(".grader/*.sh")]
    schema = Path(sysconfig.get_path("scripts"), "check-jsonschema")
    for command in (
        [schema, "--builtin-schema", "vendor.gitlab-ci", repo / ".gitlab-ci.yml"],
        [program("actionlint"), *workflows],
        [program("shellcheck"), *scripts],
    ):
        done = subprocess.run(command, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
