"""Finds each pupil's program in a teacher's folder."""

from __future__ import annotations

import os
import re
import unicodedata
from pathlib import Path
from typing import Iterator

from verdicts import Unjudged
from wording import fold

CHECKER_COPY = r"verifier[\W\d_]*(copie|copy)?[\W\d_]*\.(py|java)"
NOT_A_HAND_IN = r"\..*|.*\.csv|(readme|lisez.?moi)(\.\w+)?|thumbs\.db|desktop\.ini"
MOODLE_NAME = r"(.+?)_\d+_assignsubmission_.*"
NOT_PYTHON = "ce n'est pas un fichier .py."
WAYS_OUT = {
    (".zip", ".7z", ".rar"): "c'est une archive. Extrayez-la (clic droit, « Extraire tout »), "
    "puis vérifiez ce qu'elle contient.",
    (".ipynb",): "c'est un notebook. Copiez ses cellules de code dans un fichier .py, "
    "ou exportez-le en script Python.",
    (".py.txt",): "son nom finit par .txt. Renommez-le pour qu'il finisse par .py "
    "(sous Windows, affichez d'abord les extensions).",
}


def is_checker(path: Path) -> bool:
    """A second download is named « verifier (1).py »."""
    is_copy = re.fullmatch(CHECKER_COPY, path.name.lower())
    return bool(is_copy) or os.path.realpath(path) == os.path.realpath(__file__)


def is_python(path: Path) -> bool:
    # A Mac writes « ._jeu.py » beside « jeu.py ».
    return path.suffix.lower() in (".py", ".pyw") and not path.name.startswith("._") and not path.is_dir()


def is_tool_folder(path: Path) -> bool:
    is_named = re.fullmatch(r"\..*|__pycache__|__MACOSX|venv", path.name)
    return os.path.isdir(path) and (bool(is_named) or os.path.exists(path / "pyvenv.cfg"))


def is_clutter(path: Path) -> bool:
    """What systems, editors, teachers and the checker itself leave among the hand-ins."""
    is_named = re.fullmatch(NOT_A_HAND_IN, path.name.lower()) and not is_python(path)
    return bool(is_named) or is_checker(path) or is_tool_folder(path)


def paths_under(folder: Path) -> Iterator[Path]:
    """A pupil's own files and folders."""
    for parent, folders, files in os.walk(folder):
        folders[:] = sorted(name for name in folders if not is_tool_folder(Path(parent, name)))
        yield from (Path(parent, name) for name in sorted(files) + folders)


def pupil_of(path: Path) -> str:
    name = path.stem if is_python(path) else path.name
    from_moodle = re.fullmatch(MOODLE_NAME, name)
    return from_moodle[1] if from_moodle else name


def list_hand_ins(folder: Path) -> dict[str, Path]:
    paths = sorted(folder.iterdir(), key=lambda path: fold(path.name))
    # A Mac keeps accents apart from their letters, which would put the table out of line.
    pupils = {path: unicodedata.normalize("NFC", pupil_of(path)) for path in paths if not is_clutter(path)}
    names = list(pupils.values())
    return {name if names.count(name) == 1 else path.name: path for path, name in pupils.items()}


def why_not_python(path: Path) -> str:
    return next((way for ends, way in WAYS_OUT.items() if path.name.lower().endswith(ends)), NOT_PYTHON)


def is_imported(module: str, source: str) -> bool:
    return bool(re.search(rf"\b(import|from) ([\w., ]*[., ])?{re.escape(module)}\b", source))


def likely_programs(files: list[Path], exercise: str) -> list[Path]:
    """The files that no other imports, and if need be, the best named."""
    files = [file for file in files if not file.name.startswith(("test", "__init__"))] or files
    text = "\n".join(file.read_text("utf-8", "replace") for file in files)
    files = [file for file in files if not is_imported(file.stem, text)] or files
    name = exercise.replace("-", "_")
    for stems in ((exercise, name, f"jeu_{name}"), ("main", "__main__")):
        named = [file for file in files if file.stem.lower() in stems]
        if named:
            return named
    return files


def program_of(hand_in: Path, exercise: str) -> Path:
    if is_python(hand_in):
        return hand_in
    if not os.path.isdir(hand_in):
        raise Unjudged(why_not_python(hand_in))
    try:
        paths = [path for path in paths_under(hand_in) if not is_checker(path)]
        programs = likely_programs(list(filter(is_python, paths)), exercise)
    except OSError as error:
        raise Unjudged(f"un fichier de ce dossier ne s'ouvre pas ({error.strerror}).")
    if len(programs) > 1:
        names = ", ".join(file.name for file in programs)
        raise Unjudged(f"ce dossier contient plusieurs programmes ({names}). Vérifiez le bon à part.")
    if not programs:
        others = [path for path in paths if why_not_python(path) != NOT_PYTHON]
        advice = f" {others[0].name} : {why_not_python(others[0])}" if others else ""
        raise Unjudged(f"ce dossier ne contient aucun fichier .py.{advice}")
    return programs[0]
