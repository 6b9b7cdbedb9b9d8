"""Finds the counts of blacks and whites in a reply, whatever its words."""

from __future__ import annotations

import re
from typing import NamedTuple

from wording import fold, numbers_in

SPELT = {"un": 1, "une": 1, "seul": 1, "deux": 2, "trois": 3, "quatre": 4}
SPELT.update(dict.fromkeys(["zero", "aucun", "aucune", "pas", "ni", "sans", "rien", "no"], 0))
PLAIN_WORDS = [("noir", "blanc"), ("noire", "blanche"), ("n", "b"), ("bien", "mal"), ("black", "white")]
SIDES = ("before", "after")
OCCURRENCES = ("first", "last")


class Reader(NamedTuple):
    """One way to get a figure out of a reply, such as the one before the last « noir », or the second."""

    kind: str
    word: str = ""
    which: str | int = ""


def lines_showing(guess: str, reply: str) -> list[str]:
    return [line for line in reply.split("\n") if re.search(r"\W*".join(guess), line.upper())]


def read_all(guess: str, reply: str, blank_reply: str) -> dict[Reader, int]:
    """What each reader finds. `blank_reply` is a reply with no peg, against which signs are counted."""
    found: dict[Reader, int] = {}
    # On a board that shows the whole game, the figures are on the line of the guess.
    for kind, text in (("rank", reply), ("rank in row", "".join(lines_showing(guess, reply)[-1:]))):
        figures = numbers_in(text)
        for rank in range(-min(len(figures), 12), min(len(figures), 12)):
            found[Reader(kind, which=rank)] = figures[rank]
    for line in fold(reply).split("\n"):
        tokens = re.findall(r"[0-9]{1,9}|[a-z]+|[^\x00-\x7f]", line)
        values = [int(token) if re.match("[0-9]", token) else SPELT.get(token) for token in tokens]
        for index, token in enumerate(tokens):
            for side, near in zip(SIDES, (values[:index][::-1], values[index + 1 :])):
                value = next((value for value in near[:7] if value is not None), None)
                if value is not None and values[index] is None:
                    word = re.sub("(?<=..)s$", "", token)
                    found.setdefault(Reader(side, word, "first"), value)
                    found[Reader(side, word, "last")] = value
    for sign in {*re.findall(r"[^\d\s]", reply), *re.findall(r"[^\W\d]{3,}", reply)}:
        found[Reader("count", sign)] = reply.count(sign) - blank_reply.count(sign)
    return found


class Readings:
    """Every way to read the same replies. A reader that finds nothing reads 0, as programs often hide it."""

    def __init__(self, guesses: list[str], replies: list[str]) -> None:
        self.rows = [read_all(guess, reply, replies[0]) for guess, reply in zip(guesses, replies)]
        readers = dict.fromkeys(reader for row in self.rows for reader in row)
        self.columns = {
            reader: [row.get(reader, 0) for row in self.rows] for reader in sorted(readers, key=str)
        }

    def fitting(self, counts: list[int]) -> list[Reader]:
        return [reader for reader, column in self.columns.items() if column == counts]

    def share(self, reader: Reader, counts: list[int]) -> float:
        """On how many of the replies the reader finds the count, from 0 to 1."""
        return sum(seen == count for seen, count in zip(self.columns[reader], counts)) / len(counts)

    def is_always_there(self, reader: Reader) -> bool:
        return reader.kind != "count" and all(reader in row for row in self.rows)

    def plain_pairs(self) -> list[tuple[Reader, Reader]]:
        """The readers of blacks and of whites that go by words which leave no doubt."""
        pairs = [
            (Reader(side, black, which), Reader(side, white, which))
            for black, white in PLAIN_WORDS
            for side in SIDES
            for which in OCCURRENCES
        ]
        return [(black, white) for black, white in pairs if black in self.columns and white in self.columns]
