"""Finds each pupil's program in a teacher's folder."""

from __future__ import annotations

import re
import unicodedata
from pathlib import Path

from examiner import examine, unjudged
from verdicts import Report
from wording import fold

CLUTTER = r"(\.|__).*|.*\.csv|(readme|lisez.?moi)\b.*|venv|thumbs\.db|desktop\.ini"


def is_checker(path: Path) -> bool:
    """A second download is named « verifier (1).py »."""
    is_copy = re.fullmatch(r"verifier\b.*\b(py|java)", path.name.lower())
    return bool(is_copy) or path.resolve() == Path(__file__).resolve()


def is_clutter(path: Path) -> bool:
    """What systems, editors, teachers and the checker itself leave among the hand-ins."""
    return is_checker(path) or bool(re.fullmatch(CLUTTER, path.name.lower()))


def is_python(path: Path) -> bool:
    return path.suffix.lower() in (".py", ".pyw") and not path.is_dir()


def list_hand_ins(folder: Path) -> dict[str, Path]:
    paths = sorted(
        (path for path in folder.iterdir() if not is_clutter(path)), key=lambda path: fold(path.name)
    )
    names = [path.stem if is_python(path) else path.name for path in paths]
    # A Mac keeps accents apart from their letters, which would put the table out of line.
    return {
        unicodedata.normalize("NFC", name if names.count(name) == 1 else path.name): path
        for name, path in zip(names, paths)
    }


def programs_in(folder: Path, exercise: str) -> list[Path]:
    """The files that may be the program: those that no other imports, and if need be, the best named."""
    files = [
        file
        for file in sorted(folder.rglob("*"))
        if is_python(file) and not any(is_clutter(folder / part) for part in file.relative_to(folder).parts)
    ]
    files = [file for file in files if not file.name.startswith("test")] or files
    text = "\n".join(file.read_text("utf-8", "replace") for file in files)
    files = [
        file for file in files if not re.search(rf"(import|from) +{re.escape(file.stem)}\b", text)
    ] or files
    return (
        [file for file in files if file.stem.lower() == exercise]
        or [file for file in files if file.stem.lower() == "main"]
        or files
    )


def check_hand_in(exercise: str, path: Path) -> Report:
    if is_python(path):
        return examine(exercise, path)
    if not path.is_dir():
        return unjudged(exercise, "ce n'est pas un fichier .py.")
    try:
        files = programs_in(path, exercise)
    except OSError as error:
        return unjudged(exercise, f"un fichier de ce dossier ne s'ouvre pas ({error.strerror}).")
    if len(files) == 1:
        return examine(exercise, files[0])
    names = ", ".join(file.name for file in files)
    several = f"ce dossier contient plusieurs programmes ({names}). Vérifiez le bon à part."
    return unjudged(exercise, several if files else "ce dossier ne contient aucun fichier .py.")
