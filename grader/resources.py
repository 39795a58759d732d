"""Where the bundled exercises and templates are: inside the installed package, or beside it in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
_ROOT = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent

EXERCISES = _ROOT / "exercises"
TEMPLATES = _ROOT / "templates"
