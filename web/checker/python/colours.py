"""Finds which colours a program was written for."""

from __future__ import annotations

import ast
from contextlib import suppress
from typing import Iterator

from assignment import ALLOWED_TRIES, NO_LIMIT, TRIES, Assignment, are_colours
from code_criteria import referee_for
from code_game import openings_for_pegs
from program import Program, constant_of
from verdicts import Crash, Unjudged


def colours_spelt(program: Program) -> list[str]:
    """Such as "JOCRV" and ["J", "O", "C", "R", "V"]."""
    texts = [text for text in program.constants if isinstance(text, str) and text == text.upper()]
    for node in program.nodes:
        if isinstance(node, (ast.List, ast.Tuple)):
            texts.append("".join(str(constant_of(item)).upper() for item in node.elts))
    return [text.strip() for text in texts if are_colours(text.strip())]


def colours_drawn(program: Program, asked: str) -> Iterator[str]:
    """The initials of what each draw chooses from. randint(1, 6) is seen as a choice from 0 to 5."""
    for draw in [draw for game in openings_for_pegs(program, asked)[:3] for draw in game.draws[:5]]:
        initials = "".join(dict.fromkeys(str(option)[:1].upper() for option in draw.options))
        if isinstance(draw.options, range) and draw.size < 10:
            yield "123456789"[: draw.size]
        yield "0123456789" if draw.size in (9000, 10_000) else initials


def colours_seen(program: Program, assignment: Assignment) -> set[str]:
    """Those of the secrets, when the program is played as the assignment says."""
    with suppress(Crash, Unjudged):
        return set("".join(referee_for(program, assignment).secrets.by_seed))
    return set()


def is_slip(program: Program, seen: set[str], colours: str) -> bool:
    """A program that names the right colours, and draws one wrong, was written for them."""
    is_named = program.has_text(r"\b{}\b".format(r"\W*".join(colours)))
    is_spelt = any(set(spelt) == set(colours) for spelt in colours_spelt(program))
    return max(len(seen - set(colours)), len(set(colours) - seen)) <= 1 and (is_named or is_spelt)


def fitting_code(program: Program, asked: Assignment) -> Assignment | None:
    """The assignment under which the program plays as a game of pegs, if there is one."""
    base = asked if asked.has_pegs else Assignment("code")
    seen = colours_seen(program, base)
    if seen == set(base.colours) or (seen and is_slip(program, seen, base.colours)):
        return asked if asked.has_pegs else with_own_tries(program, base)
    tried = [set(base.colours)]
    drawn = colours_drawn(program, base.colours)
    for colours in [*drawn, "".join(sorted(seen)), *colours_spelt(program)[:5]]:
        if are_colours(colours) and set(colours) not in tried:
            tried.append(set(colours))
            if colours_seen(program, base._replace(colours=colours)) == set(colours):
                return with_own_tries(program, base._replace(colours=colours))
    return None


def with_own_tries(program: Program, assignment: Assignment) -> Assignment:
    with suppress(Crash, Unjudged):
        game = referee_for(program, assignment).lost_game()
        if not game.is_over:
            return assignment._replace(tries=NO_LIMIT)
        if game.tries in ALLOWED_TRIES:
            return assignment._replace(tries=TRIES if game.tries == TRIES + 1 else game.tries)
    return assignment
