"""The copy of a hand-in in which its program runs, so that what it writes harms nobody."""

from __future__ import annotations

import itertools
import os
import re
import shutil
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

from hand_ins import is_checker, is_imported, is_python, is_tool_folder, paths_under
from verdicts import Unjudged

MOST_COPIED_PATHS = 300
MOST_COPIED_BYTES = 5_000_000  # For each file.
LONG_AGO = 10**9  # The date of each copied file, so that any writing shows.


class WorkingCopy:
    def __init__(self, program: Path, hand_in: Path, folder: Path) -> None:
        """`hand_in` is the pupil's folder, or the program itself if it lies among other people's files."""
        root = program.parent if hand_in == program else hand_in
        self.original, self.folder = program, folder
        self.path = folder / program.relative_to(root)
        try:
            self.contents: dict[Path, bytes | None] = {self.path: program.read_bytes()}
        except OSError as error:
            raise Unjudged(f"le fichier ne s'ouvre pas ({error.strerror}).")
        paths = files_named_by(program) if hand_in == program else paths_under(hand_in)
        for path in itertools.islice(paths, MOST_COPIED_PATHS):
            with suppress(OSError):
                if path.is_dir():
                    self.contents[folder / path.relative_to(root)] = None
                elif path.is_file() and path.stat().st_size < MOST_COPIED_BYTES and not is_checker(path):
                    self.contents[folder / path.relative_to(root)] = path.read_bytes()
        self._clean_state: list[tuple[str, float]] | None = None
        self.restore()

    def restore(self) -> None:
        """Each game starts afresh: the checker may have left the last one with a file half written."""
        if self._state() != self._clean_state:
            shutil.rmtree(self.folder, ignore_errors=True)
            for path, content in self.contents.items():
                os.makedirs(path if content is None else path.parent, exist_ok=True)
                if content is not None:
                    path.write_bytes(content)
                    os.utime(path, (LONG_AGO, LONG_AGO))
            self._clean_state = self._state()
        os.chdir(self.path.parent)

    def _state(self) -> list[tuple[str, float]]:
        walk = os.walk(self.folder)
        paths = [os.path.join(parent, name) for parent, folders, files in walk for name in folders + files]
        return [(path, os.lstat(path).st_mtime) for path in paths]


def is_library(module: str) -> bool:
    """Only true until the program's own folder is on the path."""
    return module.isidentifier() and module != "__main__" and find_spec(module) is not None


def is_named_in(source: str, path: Path) -> bool:
    if is_imported(path.stem, source) and (is_python(path) or path.is_dir()):
        return not is_library(path.stem)
    is_quoted = re.search(rf"""["'/\\]{re.escape(path.name)}["'/\\]""", source, re.IGNORECASE)
    # The name of a data file may be built, as in f"niveau{n}.txt".
    is_data = path.suffix and not is_python(path) and re.search(rf"""{re.escape(path.suffix)}["']""", source)
    return bool(is_quoted or is_data) and not is_tool_folder(path)


def files_named_by(program: Path) -> list[Path]:
    """The modules and data that a program uses, out of a folder that may be a class's, or a whole desktop."""
    found = [program]
    with suppress(OSError):
        neighbours = sorted(program.parent.iterdir())
        for module in filter(is_python, found):  # The list grows as it is read.
            source = module.read_text("utf-8", "replace")
            for path in neighbours:
                if path not in found and is_named_in(source, path):
                    found += [path, *itertools.islice(paths_under(path), MOST_COPIED_PATHS)]
    return sorted(found, key=lambda path: len(path.parts))
