"""Checks one program, in a process of its own so that it cannot spoil the next."""

from __future__ import annotations

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from bounds import check_bounds
from code_criteria import check_code
from functions import check_functions, functions_of
from program import Program
from run import prepare_process
from verdicts import DOUBT, RUNNING, Crash, Finding, Report, Unjudged

EXERCISES = {
    "bornes": check_bounds,
    "code": lambda program: check_code(program, allows_shortcut=True),
    "code-listes": lambda program: check_code(program, allows_shortcut=False),
    "fonction": check_functions,
}
IN_CHILD = "--processus-enfant"
# The last resort, for a wait that runs no line of Python.
MOST_SECONDS = 30


def examine(exercise: str, path: Path) -> Report:
    # What the program writes lands in this folder, and not among the hand-ins.
    with tempfile.TemporaryDirectory() as folder:
        result = Path(folder, "rapport.json")
        command = [
            sys.executable,
            str(Path(__file__).resolve()),
            IN_CHILD,
            exercise,
            str(path.resolve()),
            str(result),
        ]
        silent = subprocess.DEVNULL
        try:
            subprocess.run(
                command, cwd=folder, stdin=silent, stdout=silent, stderr=silent, timeout=MOST_SECONDS
            )
        except subprocess.TimeoutExpired:
            return unjudged(exercise, f"le programme a été arrêté après {MOST_SECONDS} secondes.")
        if not result.exists():
            return unjudged(exercise, "la vérification de ce programme s'est interrompue sans résultat.")
        exercise, findings = json.loads(result.read_text())
    return Report(exercise, {name: Finding(*finding) for name, finding in findings.items()})


def unjudged(exercise: str, cause: str) -> Report:
    return Report(exercise, {RUNNING: Finding(DOUBT, cause)})


def examine_here(exercise: str, path: str, result: str) -> None:
    missing = {}
    try:
        program = Program(Path(path))
        may_ask = program.names & {"input", "stdin"} or program.own_imports
        if exercise != "fonction" and functions_of(program) and not may_ask:
            exercise, missing = "fonction", {"Jeu": Finding(DOUBT, "le jeu demandé est absent.")}
        prepare_process(program)
        findings = EXERCISES[exercise](program)
    except (Crash, Unjudged) as obstacle:
        findings = {RUNNING: obstacle.finding}
    Path(result).write_text(json.dumps([exercise, {**findings, **missing}]))
