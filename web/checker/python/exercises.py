"""Checks a program as its exercise asks, unless it was plainly written for another."""

from __future__ import annotations

from contextlib import suppress
from functools import lru_cache

from assignment import Assignment, listed
from bounds import check_bounds
from bounds_game import names_levels
from code_criteria import referee_for
from colours import fitting_code
from console import prepare_process
from functions import check_functions, functions_of
from halving import check_halving
from higher_lower import check_higher_lower
from higher_lower_game import HigherLowerPlayer
from program import Program
from verdicts import DOUBT, EXERCISE, FAULT, RUNNING, Crash, Finding, Report, Unjudged

BYPASSED = "Mais ce programme lit ou écrit d'une façon que le vérificateur suit mal."

higher_lower_player = lru_cache(maxsize=None)(HigherLowerPlayer)


def check_program(program: Program, asked: Assignment, path: str) -> Report:
    prepare_process(program)
    fitting = written_for(program, asked)
    if fitting != asked:
        advice = f"l'exercice {fitting.exercise}. Essayez"
        if fitting.exercise == asked.exercise:
            setting = "COULEURS" if "COULEURS" in program.names else "les couleurs"
            advice = (
                f"les couleurs {listed(fitting.colours)}. Si l'énoncé demande {listed(asked.colours)}, "
                f"changez {setting} dans le programme. Sinon, essayez"
            )
        message = f"ce programme semble écrit pour {advice} : {fitting.command(path)}"
        return {EXERCISE: Finding(DOUBT, message)}
    try:
        report = check_exercise(program, asked)
    except Crash as crash:
        report = {RUNNING: crash.finding}
    for name, finding in report.items():
        if finding.verdict == FAULT and program.may_bypass_checker():
            report[name] = Finding(DOUBT, f"{finding.message} {BYPASSED}", finding.transcript)
    return report


def check_exercise(program: Program, assignment: Assignment) -> Report:
    if assignment.has_pegs:
        return referee_for(program, assignment).report()
    if assignment.exercise == "plus-moins":
        return check_higher_lower(higher_lower_player(program))
    checks = {"bornes": check_bounds, "dichotomie": check_halving, "fonction": check_functions}
    return checks[assignment.exercise](program)


def written_for(program: Program, asked: Assignment) -> Assignment:
    """The exercise that was asked has the benefit of the doubt, and so is tried first."""
    first = "code" if asked.has_pegs else asked.exercise
    if asked.colours.isdigit():  # Any drawn number would pass for four pegs.
        first = "plus-moins"
    for exercise in dict.fromkeys([first, "bornes", "plus-moins", "code", "dichotomie", "fonction"]):
        with suppress(Crash, Unjudged):
            if exercise == "code":
                fitting = fitting_code(program, asked)
            else:
                is_fit = fits(program, exercise, is_asked=exercise == asked.exercise)
                fitting = Assignment(exercise) if is_fit else None
            if fitting:
                return fitting
    return asked


def fits(program: Program, exercise: str, is_asked: bool) -> bool:
    signs_of_bounds = [names_levels(program), program.has_text(r"< *\? *<")]
    if exercise == "bornes":
        return any(signs_of_bounds) if is_asked else all(signs_of_bounds)
    if exercise == "plus-moins":
        return not all(signs_of_bounds) and higher_lower_player(program).tells_sides_apart()
    if exercise == "dichotomie":
        deviner = program.functions().get("deviner")
        return deviner is not None and len(deviner.args.args) == 2 and "proposer" in program.source
    return bool(functions_of(program)) and (is_asked or not program.names & {"input", "stdin"})
