"""Vérifie un programme en y jouant, sans le modifier.

    python3 verifier.py EXERCICE FICHIER
    python3 verifier.py EXERCICE DOSSIER [--csv FICHIER]

Les exercices : plus-moins, bornes, dichotomie, code, code-listes, fonction.
Pour code et code-listes, si l'énoncé donne d'autres règles :

    --couleurs RVBJON   de 4 à 10 lettres ou chiffres, au lieu de JOCRV
    --essais 10         de 3 à 30, ou 0 pour un jeu sans limite, au lieu de 12

Un dossier contient un fichier ou un sous-dossier par élève.
Lancé sans rien, depuis Thonny ou IDLE, le vérificateur pose ses questions.

Code de sortie : 1 si une erreur a été vue, sinon 2 si un point n'a pas pu
être jugé, sinon 0. Il faut Python 3.7 ou plus récent.
"""

from __future__ import annotations

import io
import os
import signal
import sys
from contextlib import suppress

from arguments import Command, Misuse, ask_arguments, read_arguments
from display import print_class, print_report, write_csv
from examiner import IN_CHILD, examine, examine_hand_in, examine_here
from hand_ins import list_hand_ins
from verdicts import Report, exit_status


def check_file(command: Command, reports: dict[str, Report]) -> None:
    reports[command.path.stem] = report = examine(command.assignment, command.path)
    print(f"{command.path.name}, exercice {command.assignment.exercise}\n")
    print_report(command.assignment.exercise, report)


def check_class(command: Command, reports: dict[str, Report]) -> None:
    hand_ins = list_hand_ins(command.path)
    if not hand_ins:
        raise Misuse(f"Ce dossier ne contient aucun programme : {command.path}")
    warning = "Attention : le vérificateur exécute ces programmes sur cet ordinateur, avec vos droits."
    print(f"{warning}\n", flush=True)
    try:
        for rank, (pupil, path) in enumerate(hand_ins.items(), 1):
            print(f"{rank}/{len(hand_ins)} {pupil}", file=sys.stderr, flush=True)
            reports[pupil] = examine_hand_in(command.assignment, path)
    finally:
        if reports:
            print_class(command.assignment.exercise, reports)


def follow(arguments: list[str], must_ask: bool) -> int:
    """`reports` fills as the work goes, so that an interruption loses no verdict."""
    reports: dict[str, Report] = {}
    try:
        command = read_arguments(ask_arguments(arguments) if must_ask else arguments)
        try:
            (check_class if command.path.is_dir() else check_file)(command, reports)
        finally:
            if command.table and reports:
                write_csv(reports, command.table)
        return exit_status(reports.values())
    except Misuse as misuse:
        print(misuse, file=sys.stderr)
    except OSError as error:
        print(f"Impossible d'ouvrir {error.filename} ({error.strerror}).", file=sys.stderr)
    except KeyboardInterrupt:
        print("Vérification interrompue.", file=sys.stderr)
    return exit_status(reports.values()) or 2


def main(arguments: list[str]) -> int:
    if arguments[:1] == [IN_CHILD]:
        examine_here(arguments[1])
    # An old console cannot show every character that a program prints.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    if {"-h", "--help"} & set(arguments):
        print(__doc__)
        return 0
    # A terminal that is closed ends the work as Ctrl-C does, and so leaves nothing behind.
    if sys.platform != "win32":
        for ending in (signal.SIGHUP, signal.SIGTERM):
            if signal.getsignal(ending) == signal.SIG_DFL:
                signal.signal(ending, signal.default_int_handler)
    # A double click gives no argument, and a drop on the icon one whole path. Their window closes at the end.
    has_own_window = len(arguments) < 2 and all(map(os.path.isabs, arguments))
    status = follow(arguments, must_ask=has_own_window)
    if has_own_window:
        with suppress(EOFError, KeyboardInterrupt):
            input("\nAppuyez sur Entrée pour terminer.")
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
