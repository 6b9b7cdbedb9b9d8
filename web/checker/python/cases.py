"""Guesses whose clues are known. They are written out, so that no way of counting can be copied from here."""

from __future__ import annotations

import itertools
from typing import NamedTuple

# With other colours, each of these stands for one of them.
COLOURS = "JOCRV"
SECRET = "JOCV"
# No black against SECRET, so that a count that is never reset cannot reach four. The most varied come first.
MISSES = sorted(
    ("".join(pegs) for pegs in itertools.product(COLOURS, repeat=4) if all(map(str.__ne__, pegs, SECRET))),
    key=lambda guess: -len(set(guess)),
)


class Case(NamedTuple):
    secret: str
    guess: str
    blacks: int
    whites: int
    loose_whites: int  # By the shortcut of the exercise `code`.


# From the plainest to the hardest, since the first that fails is the one shown.
PLAIN_CASES = [
    Case("JOCV", "RRRR", 0, 0, 0),
    Case("JOCV", "JRRR", 1, 0, 0),
    Case("JOCV", "RORR", 1, 0, 0),
    Case("JOCV", "RRCR", 1, 0, 0),
    Case("JOCV", "RRRV", 1, 0, 0),
    Case("JOCV", "ORRR", 0, 1, 1),
    Case("JOCV", "RJRR", 0, 1, 1),
    Case("JOCV", "RRJR", 0, 1, 1),
    Case("JOCV", "RRRJ", 0, 1, 1),
    Case("JOCV", "CRRR", 0, 1, 1),
    Case("JOCV", "VRRR", 0, 1, 1),
    Case("JOCV", "RCRR", 0, 1, 1),
    Case("JOCV", "RVRR", 0, 1, 1),
    Case("JOCV", "RROR", 0, 1, 1),
    Case("JOCV", "RRVR", 0, 1, 1),
    Case("JOCV", "RRRO", 0, 1, 1),
    Case("JOCV", "RRRC", 0, 1, 1),
    Case("JOCV", "JORR", 2, 0, 0),
    Case("JOCV", "JOCR", 3, 0, 0),
    Case("JOCV", "ROCV", 3, 0, 0),
    Case("JOCV", "JOVC", 2, 2, 2),
    Case("JOCV", "VCOJ", 0, 4, 4),
    Case("JOCV", "OCJR", 0, 3, 3),
    Case("JOCV", "JCOR", 1, 2, 2),
    Case("JOCV", "JCRR", 1, 1, 1),
]
CASES = PLAIN_CASES + [
    Case("JOCV", "OORR", 1, 0, 1),
    Case("JOCV", "JJOO", 1, 1, 3),
    Case("JOCV", "CCCC", 1, 0, 3),
    Case("JOCV", "OJJJ", 0, 2, 4),
    Case("JJOO", "JOCV", 1, 1, 1),
    Case("JJOO", "OOJJ", 0, 4, 4),
    Case("JJOO", "CVJR", 0, 1, 1),
    Case("JJOO", "JCJJ", 1, 1, 2),
    Case("CVRV", "VVVV", 2, 0, 2),
    Case("CVRV", "VCJO", 0, 2, 2),
    Case("RRCV", "CRRC", 1, 2, 3),
    Case("OJJC", "JOJJ", 1, 2, 3),
    Case("VOOO", "RVVO", 1, 1, 2),
    Case("RRRR", "RJOC", 1, 0, 0),
    Case("RRRR", "RRRJ", 3, 0, 0),
    Case("VCRO", "ORCV", 0, 4, 4),
    Case("VCRO", "VRJO", 2, 1, 1),
    Case("CJVR", "RRCC", 0, 2, 4),
    Case("RVOJ", "RVJO", 2, 2, 2),
]
# A game of four colours cannot play the cases that have five. The first of these has no peg at all.
FOUR_COLOUR_CASES = [
    Case("JJOC", "VVVV", 0, 0, 0),
    Case("JJOC", "JVVV", 1, 0, 0),
    Case("JOOC", "VOVV", 1, 0, 0),
    Case("JJOC", "VVOV", 1, 0, 0),
    Case("JJOC", "VVVC", 1, 0, 0),
    Case("JJOC", "OVVV", 0, 1, 1),
    Case("JJOC", "VCVV", 0, 1, 1),
    Case("JJOC", "VVCV", 0, 1, 1),
    Case("JJOC", "VVVO", 0, 1, 1),
    Case("JJOC", "JJOV", 3, 0, 0),
    Case("JOCV", "JCVO", 1, 3, 3),
    Case("JOCV", "OJCV", 2, 2, 2),
]

SWAPPED = "les noirs et les blancs sont inversés."
NOT_RESET = "les compteurs ne repartent pas de 0 à chaque essai."
BLACKS_AGAIN = "un noir est recompté comme blanc. Cherchez un if à la place d'un elif."
USED_TWICE = "un pion du secret sert deux fois. Notez ceux qui ont servi."
TOO_SOON = "un blanc prend un pion qui devait donner un noir. Comptez tous les noirs d'abord."
SECRET_CHANGED = "le secret est modifié pendant le comptage. Travaillez sur une copie."
BY_HAND = "le comptage est faux. Refaites cet essai à la main, pion par pion."

# The wrong clues that give a slip away, when they are the first wrong ones.
SIGNS = {
    ("JOCV", "RRRR", 0, 4): "une couleur absente du secret rapporte un blanc.",
    ("JOCV", "JRRR", 0, 1): "le premier pion est oublié, ou comparé au mauvais pion du secret.",
    ("JOCV", "JRRR", 0, 0): "le premier pion est oublié. Les indices commencent à 0.",
    ("JOCV", "RRRV", 0, 0): "la boucle s'arrête avant le dernier pion.",
    ("JOCV", "RRRV", 0, 1): "la boucle s'arrête avant le dernier pion, ou il est comparé au mauvais pion.",
    ("JOCV", "OORR", 1, 1): USED_TWICE,
    ("JOCV", "OORR", 0, 1): TOO_SOON,
    ("JOCV", "JJOO", 1, 2): USED_TWICE,
    ("JJOO", "JOCV", 1, 2): "un seul pion de la proposition rapporte plusieurs fois.",
    ("JJOO", "JOCV", 1, 3): "un seul pion de la proposition rapporte plusieurs fois.",
    ("JJOO", "OOJJ", 0, 2): "une couleur répétée ne compte qu'une fois. Comptez les pions.",
}


def cases_for(colours: str) -> list[Case]:
    if len(colours) >= len(COLOURS):
        return CASES
    return FOUR_COLOUR_CASES + [case for case in CASES if len(set(case.secret + case.guess)) <= len(colours)]


def misses_for(colours: str) -> list[str]:
    return [guess for guess in MISSES if len(set(SECRET + guess)) <= len(colours)]


def name_slip(clues: dict[Case, tuple[int, int]], case: Case) -> str:
    """`clues` are the program's, and `case` is the first that it got wrong."""
    blacks, whites = clues[case]
    plain = {other: clue for other, clue in clues.items() if other in PLAIN_CASES + FOUR_COLOUR_CASES}
    if all(clue == (other.whites, other.blacks) for other, clue in plain.items()):
        return SWAPPED
    if all(clue == (other.blacks, 0) for other, clue in plain.items()):
        return "les pions mal placés ne sont pas comptés."
    if all(clue == (other.blacks, other.loose_whites) for other, clue in clues.items()):
        return (
            "un blanc est compté dès que la couleur est dans le secret. Or chaque pion ne sert qu'une fois."
        )
    if (case.guess, blacks, whites) == ("OORR", 1, 1) and clues.get(Case("JOCV", "JJOO", 1, 1, 3)) == (1, 1):
        return TOO_SOON
    if case in plain and case.blacks and (blacks, whites) == (case.blacks, case.whites + case.blacks):
        return BLACKS_AGAIN
    if (case.secret, case.guess, blacks, whites) in SIGNS:
        return SIGNS[case.secret, case.guess, blacks, whites]
    if case in PLAIN_CASES and case.guess.count("R") == 3:
        peg = next(rank for rank, colour in enumerate(case.guess, 1) if colour != "R")
        return f"le pion {peg} est oublié, ou comparé au mauvais pion du secret. Cherchez un copier-coller."
    return BY_HAND
