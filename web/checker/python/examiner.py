"""Checks one program, in a process and a folder of its own so that it cannot spoil the next."""

from __future__ import annotations

import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from assignment import Assignment
from exercises import check_program
from hand_ins import program_of
from program import Program
from verdicts import DOUBT, RUNNING, Crash, Finding, Report, Unjudged
from working_copy import WorkingCopy

IN_CHILD = "--processus-enfant"
REPORT_FILE = "rapport.json"
# The last resort, for a wait that runs no line of Python.
MOST_SECONDS = 30


def examine_hand_in(assignment: Assignment, path: Path) -> Report:
    try:
        return examine(assignment, program_of(path, assignment.exercise), path)
    except Unjudged as obstacle:
        return {RUNNING: obstacle.finding}


def examine(assignment: Assignment, path: Path, hand_in: Path | None = None) -> Report:
    """`hand_in` is all that the pupil gave: the program itself, or a folder that holds it."""
    job = [assignment, str(path), os.path.abspath(path), os.path.abspath(hand_in or path)]
    folder = ""
    try:
        folder = tempfile.mkdtemp(prefix="verifier-")
        run_child([sys.executable, os.path.abspath(__file__), IN_CHILD, json.dumps(job)], folder)
        with suppress(OSError, ValueError):
            findings = json.loads(Path(folder, REPORT_FILE).read_text())
            return {name: Finding(*finding) for name, finding in findings.items()}
        cause = "la vérification de ce programme s'est interrompue sans résultat."
    except subprocess.TimeoutExpired:
        cause = f"le programme a été arrêté après {MOST_SECONDS} secondes."
    except OSError as error:
        cause = f"la vérification n'a pas pu démarrer ({error.strerror})."
    finally:
        if folder:
            shutil.rmtree(folder, ignore_errors=True)
    return {RUNNING: Finding(DOUBT, cause)}


def run_child(command: list[str], folder: str) -> None:
    """However the wait ends, the child ends too, with the processes that the program started."""
    silent = subprocess.DEVNULL
    child = subprocess.Popen(
        command, cwd=folder, stdin=silent, stdout=silent, stderr=silent, start_new_session=True
    )
    try:
        child.wait(MOST_SECONDS)
    finally:
        if sys.platform != "win32":
            with suppress(OSError):
                os.killpg(child.pid, signal.SIGKILL)
        child.kill()
        child.wait()


def examine_here(job: str) -> None:
    """The child's side of `examine`."""
    assignment, shown_path, path, hand_in = json.loads(job)
    # Both are taken now, since the program is given others.
    folder, leave = Path.cwd(), os._exit
    try:
        program = Program(WorkingCopy(Path(path), Path(hand_in), folder / "copie"))
        report = check_program(program, Assignment(*assignment), shown_path)
    except (Crash, Unjudged) as obstacle:
        report = {RUNNING: obstacle.finding}
    (folder / REPORT_FILE).write_text(json.dumps(report))
    leave(0)  # A plain exit would wait for any thread that the program started.
