"""What a program is checked against, and the command that says so."""

from __future__ import annotations

import os
import re
import shlex
from typing import NamedTuple

from cases import COLOURS

EXERCISES = ["plus-moins", "bornes", "dichotomie", "code", "code-listes", "fonction"]
TRIES = 12
NO_LIMIT = 0
ALLOWED_TRIES = range(3, 31)


class Assignment(NamedTuple):
    exercise: str
    colours: str = COLOURS
    tries: int = TRIES

    @property
    def has_pegs(self) -> bool:
        return self.exercise.startswith("code")

    def command(self, path: str) -> str:
        python = "py" if os.name == "nt" else "python3"
        if not re.fullmatch(r"[\w./-]+", path):
            path = f'"{path}"' if os.name == "nt" else shlex.quote(path)
        colours = f" --couleurs {self.colours}" * (set(self.colours) != set(COLOURS))
        tries = f" --essais {self.tries}" * (self.tries != TRIES)
        return f"{python} verifier.py {self.exercise} {path}{colours}{tries}"


def are_colours(signs: str) -> bool:
    return bool(re.fullmatch("[A-Z0-9]{4,10}", signs)) and len(set(signs)) == len(signs)


def listed(colours: str) -> str:
    return f"{', '.join(colours[:-1])} et {colours[-1]}" if len(colours) > 1 else colours
