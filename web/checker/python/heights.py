"""Decides where a drawn number falls in its range, and reads the numbers that a program holds."""

from __future__ import annotations

import operator
import re
from collections import Counter
from functools import reduce

from dice import FRACTIONS
from run import Picker, Place, Run
from variables import variables_of

# The middle height gives secrets that look like no other number of a game.
BOTTOM, LOWER, MIDDLE, TOP = 0.0, 0.41, 0.62, 1 - 1e-9


def picker_at(height: float) -> Picker:
    seen: Counter[tuple[int, Place]] = Counter()

    def pick(size: int, place: Place) -> int:
        # A draw that is made again must differ: the program may be refusing the first.
        again = seen[size, place]
        seen[size, place] += 1
        return int(height * size) + again * max(1, size // 1000) * (1 if height < 0.5 else -1)

    return pick


def numbers_held(run: Run) -> dict[str, int]:
    return {
        name: int(value)
        for name, value in variables_of(run).items()
        if type(value) is int or (type(value) is str and re.fullmatch("-?[0-9]{1,9}", value))
    }


def sizes_drawn(run: Run) -> list[int]:
    """Programs also draw their greetings, which are texts."""
    return [draw.size for draw in run.draws if not isinstance(draw.outcome, str)]


def count_outcomes(run: Run) -> int:
    return reduce(operator.mul, sizes_drawn(run), 1)


def is_direct(run: Run, lowest: int, highest: int) -> bool:
    """The ends of the draw are those of the secret only if one comes straight from the other."""
    return highest - lowest + 1 in sizes_drawn(run) or sizes_drawn(run) == [len(FRACTIONS)]
