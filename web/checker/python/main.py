"""Vérifie un programme en y jouant, sans le modifier.

    python3 verifier.py EXERCICE FICHIER
    python3 verifier.py EXERCICE DOSSIER [--csv FICHIER]

Les exercices : bornes, code, code-listes, fonction.
Un dossier contient un fichier ou un sous-dossier par élève.
Lancé sans rien, depuis Thonny ou IDLE, le vérificateur pose ses questions.

Code de sortie : 1 si une erreur a été vue, sinon 2 si un point n'a pas pu
être jugé, sinon 0. Il faut Python 3.8 ou plus récent.
"""

from __future__ import annotations

import io
import sys
from pathlib import Path

from display import print_not_checked, print_report, print_table, write_csv
from examiner import EXERCISES, IN_CHILD, examine, examine_here
from hand_ins import check_hand_in, is_checker, is_python, list_hand_ins
from verdicts import WHICH_EXERCISE, Report, exit_status


class Misuse(Exception):
    """The command cannot be followed."""


def ask_arguments() -> list[str]:
    try:
        exercise = input(f"Quel exercice ({', '.join(EXERCISES)}) ? ").strip()
        # Windows puts quotes around a path that is copied.
        answer = input("Quel fichier, ou quel dossier ? ").strip().strip("\"'")
    except EOFError:
        raise Misuse("Il faut un exercice, puis un fichier ou un dossier.")
    # An editor does not always start in the folder of the file that it runs.
    beside = Path(__file__).parent / answer
    return [exercise, str(beside) if answer and not Path(answer).exists() and beside.exists() else answer]


def read_arguments(arguments: list[str]) -> tuple[str, Path, Path | None]:
    table = None
    if "--csv" in arguments[:-1]:
        rank = arguments.index("--csv")
        table = Path(arguments[rank + 1])
        arguments = arguments[:rank] + arguments[rank + 2 :]
        if table.suffix.lower() != ".csv":
            raise Misuse(f"Le nom du tableau doit finir par .csv : {table}")
    if len(arguments) != 2 or not all(arguments):
        raise Misuse("Il faut écrire : python3 verifier.py EXERCICE FICHIER_OU_DOSSIER [--csv FICHIER]")
    exercise, path = arguments[0].lower(), Path(arguments[1])
    if exercise == "java" or path.suffix.lower() == ".java":
        raise Misuse(f"{WHICH_EXERCISE} Pour du Java, il faut écrire : java Verifier.java FICHIER_OU_DOSSIER")
    if exercise not in EXERCISES:
        raise Misuse(f"Exercice inconnu : {arguments[0]}. Choisissez parmi {', '.join(EXERCISES)}.")
    if not path.exists():
        raise Misuse(f"Fichier ou dossier introuvable : {path}")
    if is_checker(path):
        raise Misuse("Ce fichier est le vérificateur. Donnez le nom de votre programme.")
    if not path.is_dir() and not is_python(path):
        raise Misuse(f"Ce n'est pas un fichier .py : {path}")
    return exercise, path, table


def check_file(exercise: str, path: Path) -> dict[str, Report]:
    report = examine(exercise, path)
    print(f"{path.name}, exercice {report.exercise}\n")
    print_report(report)
    return {path.stem: report}


def check_folder(exercise: str, folder: Path) -> dict[str, Report]:
    hand_ins = list_hand_ins(folder)
    if not hand_ins:
        raise Misuse(f"Ce dossier ne contient aucun programme : {folder}")
    print(
        "Attention : le vérificateur exécute ces programmes sur cet ordinateur, avec vos droits.\n",
        flush=True,
    )
    reports = {}
    for rank, (pupil, path) in enumerate(hand_ins.items(), 1):
        print(f"{rank}/{len(hand_ins)} {pupil}", file=sys.stderr, flush=True)
        reports[pupil] = check_hand_in(exercise, path)
    print_table(reports)
    print_not_checked(exercise)
    return reports


def main(arguments: list[str]) -> int:
    if arguments[:1] == [IN_CHILD]:
        examine_here(*arguments[1:])
        return 0
    # An old console cannot show every character that a program prints.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    if arguments in (["-h"], ["--help"]):
        print(__doc__)
        return 0
    reports: dict[str, Report] = {}
    try:
        exercise, path, table = read_arguments(arguments or ask_arguments())
        reports = check_folder(exercise, path) if path.is_dir() else check_file(exercise, path)
        if table:
            write_csv(reports, table)
        return exit_status(reports.values())
    except Misuse as misuse:
        print(misuse, file=sys.stderr)
    except OSError as error:
        print(f"Impossible d'ouvrir {error.filename} ({error.strerror}).", file=sys.stderr)
    except KeyboardInterrupt:
        print("Vérification interrompue.", file=sys.stderr)
    return exit_status(reports.values()) or 2


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
