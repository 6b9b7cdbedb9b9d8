"""The levels and the prompt that the exercise `bornes` asks for."""

from typing import NamedTuple


class Level(NamedTuple):
    name: str
    highest: int
    tries: int


LEVELS = [
    Level("Facile", 19, 10),
    Level("Normal", 49, 5),
    Level("Difficile", 99, 5),
    Level("Impossible", 999, 1),
]
EASY, NORMAL = LEVELS[:2]


class Prompt(NamedTuple):
    turn: int
    tries: int
    low: int
    high: int

    def __str__(self) -> str:
        return f"({self.turn}/{self.tries}) {self.low} < ? < {self.high} : "


EXAMPLE = Prompt(1, 5, 0, 100)
