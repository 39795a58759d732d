"""The words that students read. A language is one file in `templates/languages`."""

from collections.abc import Mapping
from functools import cache

import yaml

from grader.errors import InputError
from grader.resources import TEMPLATES

_FOLDER = TEMPLATES / "languages"


def languages() -> list[str]:
    return sorted(path.stem for path in _FOLDER.glob("*.yaml"))


@cache
def phrases(language: str) -> dict[str, str]:
    """Every phrase under its `section.name`. English stands in for those that the file lacks."""
    if language not in languages():
        raise InputError(f"there is no language {language!r}", fix=f"use one of {', '.join(languages())}")
    sections = yaml.load((_FOLDER / f"{language}.yaml").read_bytes(), yaml.CBaseLoader)
    own = {f"{section}.{name}": text for section, entries in sections.items() for name, text in entries.items()}
    return own if language == "en" else phrases("en") | own


def say(language: str, key: str, /, **values: object) -> str:
    return phrases(language)[key].format_map(values)


def in_language(text: str | Mapping[str, str], language: str) -> str:
    """An author's text. English stands in for a missing translation, and failing that the first one."""
    return text if isinstance(text, str) else text.get(language) or text.get("en") or next(iter(text.values()), "")
