"""Sheets and solutions as PDF, typeset by Typst."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from itertools import chain
from typing import Any

from grader.errors import InputError
from grader.render.markup import MarkupError
from grader.render.paper import Paper
from grader.render.question import questions
from grader.render.solutions import solution_context
from grader.render.templates import render


def require_typst() -> None:
    _compiler()


def sheet_pdf(paper: Paper) -> bytes:
    return sheets_pdf([paper])


def sheets_pdf(papers: Iterable[Paper]) -> bytes:
    """One file for printing on both sides: each student starts on a fresh leaf."""
    remaining = iter(papers)
    first = next(remaining, None)
    if first is None:
        raise InputError("there are no sheets to print")
    sheets = ((paper, questions(paper)) for paper in chain([first], remaining))
    return _compile("sheet.typ", first, sheets=sheets)


def solution_pdf(paper: Paper) -> bytes:
    return _compile("solution.typ", paper, **solution_context(paper))


@cache
def _compiler() -> Any:
    try:
        import typst
    except ImportError:
        fix = "install the `pdf` extra: in a clone of the project, run pip install '.[pdf]'"
        raise InputError("making a PDF needs the typst package", fix=fix) from None
    return typst.Compiler()


def _compile(template: str, first: Paper, /, **context: object) -> bytes:
    compiler = _compiler()
    from typst import TypstError

    source = render(template, first.language, first.overrides, title=first.title, **context)
    try:
        # Only under PDF/A does Typst refuse a character that no font has. Otherwise it prints an empty box.
        return compiler.compile(source.encode(), format="pdf", pdf_standards="a-2b")
    except TypstError as error:
        raise _explained(error.message, first) from None


def _explained(message: str, paper: Paper) -> InputError:
    if missing := re.search(r'the text [`"]+(.+?)[`"]+ could not be displayed', message):
        text = re.sub(r"\\u\{(\w+)\}", lambda code: chr(int(code[1], 16)), missing[1])
        name = f"U+{ord(text[0]):04X} {unicodedata.name(text[0], '')}".strip()
        fix = "install a font that has it (for Chinese, Noto Serif CJK), or use the HTML sheets"
        return MarkupError(f"no font on this machine can print {text!r} ({name})", fix=fix)
    return MarkupError(f"cannot make the PDF: {message}", paper.overrides)
