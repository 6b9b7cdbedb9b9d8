"""Finds the counts of blacks and whites in a reply, whatever its words."""

from __future__ import annotations

import re
from typing import NamedTuple

from wording import fold, numbers_in

SPELT = {"un": 1, "une": 1, "seul": 1, "deux": 2, "trois": 3, "quatre": 4}
SPELT.update(dict.fromkeys(["zero", "aucun", "aucune", "pas", "ni", "sans", "rien", "no"], 0))
# Words for blacks and for whites. Only those that the statement dictates prove that the two are swapped.
DICTATED_WORDS = [("noir", "blanc")]
# One of these is enough to label a count. The plain ones only do so as a pair.
SURE_WORDS = [*DICTATED_WORDS, ("noire", "blanche"), ("bien", "mal")]
PLAIN_WORDS = [*SURE_WORDS, ("black", "white"), ("n", "b"), ("correct", "mal"), ("exact", "mal")]
SIDES = ("before", "after")
OCCURRENCES = ("first", "last")


class Reader(NamedTuple):
    """One way to get a figure out of a reply, such as the one before the last « noir », or the second."""

    kind: str
    word: str = ""
    which: str | int = ""


def lines_showing(guess: str, reply: str) -> list[str]:
    return [line for line in reply.split("\n") if re.search(r"\W*".join(guess), line.upper())]


def words_of(text: str) -> list[str]:
    """Figures, signs and words in the singular. « Bonne place » is « bien », and its opposite « mal »."""
    for adjective, word in (("bon", "bien"), ("mauvais", "mal")):
        text = re.sub(rf"\b{adjective}\w* (place|position|endroit|emplacement)s?", word, text)
    words = re.findall(r"[0-9]{1,9}|[a-z]+|[^\x00-\x7f]", text)
    return [word if word in SPELT else re.sub("(?<=..)s$", "", word) for word in words]


def read_all(guess: str, reply: str, blank_reply: str) -> dict[Reader, int]:
    """What each reader finds. `blank_reply` is a reply with no peg, against which signs are counted."""
    found: dict[Reader, int] = {}
    # On a board that shows the whole game, the figures are on the line of the guess.
    for kind, text in (("rank", reply), ("rank in row", "".join(lines_showing(guess, reply)[-1:]))):
        figures = numbers_in(text)
        for rank in range(-min(len(figures), 12), min(len(figures), 12)):
            found[Reader(kind, which=rank)] = figures[rank]
    for line in fold(reply).split("\n"):
        words = words_of(line)
        values = [int(word) if re.match("[0-9]", word) else SPELT.get(word) for word in words]
        for index, word in enumerate(words):
            for side, near in zip(SIDES, (values[:index][::-1], values[index + 1 :])):
                value = next((value for value in near[:7] if value is not None), None)
                if value is not None and values[index] is None:
                    found.setdefault(Reader(side, word, "first"), value)
                    found[Reader(side, word, "last")] = value
    for clause in re.split(r"[\n,;|]| - | et ", fold(reply)):
        figures = numbers_in(clause)
        if len(figures) == 1:
            found.update({Reader("clause", word): figures[0] for word in words_of(clause)})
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

    def has_label(self, blacks: list[int], whites: list[int]) -> bool:
        """Whether one word at least says that these are the blacks, or that those are the whites."""
        return any(
            self.columns.get(Reader("clause", word)) == counts
            for words in SURE_WORDS
            for word, counts in zip(words, (blacks, whites))
        )

    def plain_pairs(self, words: list[tuple[str, str]] = PLAIN_WORDS) -> list[tuple[Reader, Reader]]:
        """The readers of blacks and of whites that go by these words."""
        pairs = [
            (Reader(side, black, which), Reader(side, white, which))
            for black, white in words
            for side in SIDES
            for which in OCCURRENCES
        ]
        return [(black, white) for black, white in pairs if black in self.columns and white in self.columns]
