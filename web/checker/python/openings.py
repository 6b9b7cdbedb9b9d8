"""Finds the ways past the questions that a program asks before its game, whatever their words."""

from __future__ import annotations

from typing import Iterator

from game import Game
from heights import MIDDLE, picker_at
from program import Program
from verdicts import FAULT, Crash

MOST_OPENING_QUESTIONS = 3


def openings_of(program: Program, answers: list[str]) -> Iterator[Game]:
    """Games that wait at each question to which these `answers` lead, the nearest first."""
    openings: list[list[str]] = [[]]
    reached = set()
    has_drawn, own_crash = False, None
    for opening in openings:  # The list grows as it is read.
        try:
            game = Game(program, picker_at(MIDDLE), opening)
        except Crash as crash:
            own_crash = crash if crash.finding.verdict == FAULT else own_crash
            continue
        # Until something is drawn, each answer may lead to another game.
        state = (game.place, *([draw.size for draw in game.draws] or opening))
        if game.is_asking and game.place not in game.opening and state not in reached:
            reached.add(state)
            has_drawn = has_drawn or bool(game.draws)
            yield game
            talk = game.small_talk()
            if len(opening) < MOST_OPENING_QUESTIONS:
                openings += [[*opening, answer] for answer in (answers if talk is None else [talk])]
    if own_crash and not has_drawn:
        raise own_crash
