"""Reads the command, or asks for its parts."""

from __future__ import annotations

import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from assignment import ALLOWED_TRIES, EXERCISES, NO_LIMIT, TRIES, Assignment, are_colours
from cases import COLOURS
from hand_ins import is_checker, is_python, why_not_python
from verdicts import WHICH_EXERCISE

OPTIONS = ("--couleurs", "--essais", "--csv")


class Misuse(Exception):
    """The command cannot be followed."""


class Command(NamedTuple):
    assignment: Assignment
    path: Path
    table: Path | None


def ask_arguments(dropped: list[str]) -> list[str]:
    """`dropped` holds the file that was dropped on the checker's icon, if one was."""
    try:
        exercise = input(f"Quel exercice ({', '.join(EXERCISES)}) ? ").strip().lower()
        # Windows puts quotes around a path that is copied.
        answer = dropped[0] if dropped else input("Quel fichier, ou quel dossier ? ").strip().strip("\"'")
    except EOFError:
        raise Misuse("Il faut un exercice, puis un fichier ou un dossier.")
    # An editor does not always start in the folder of the file that it runs.
    beside = Path(__file__).parent / answer
    is_beside = answer and not Path(answer).exists() and beside.exists()
    arguments = [exercise, str(beside) if is_beside else answer]
    if Assignment(exercise).has_pegs:
        with suppress(EOFError):
            colours = input(f"Quelles couleurs (Entrée pour {COLOURS}) ? ").strip()
            arguments += ["--couleurs", colours or COLOURS]
            tries = input(f"Combien d'essais (Entrée pour {TRIES}) ? ").strip()
            arguments += ["--essais", tries or str(TRIES)]
    return arguments


def split_options(arguments: list[str]) -> tuple[list[str], dict[str, str]]:
    words, options = [], {}
    remaining = iter(arguments)
    for argument in remaining:
        name, equals, value = argument.partition("=")
        if name in OPTIONS:
            options[name] = value if equals else next(remaining, "")
        elif argument.startswith("--"):
            raise Misuse(f"Option inconnue : {name}. Choisissez parmi {', '.join(OPTIONS)}.")
        else:
            words.append(argument)
    return words, options


def read_assignment(exercise: str, options: dict[str, str]) -> Assignment:
    if exercise not in EXERCISES:
        raise Misuse(f"Exercice inconnu : {exercise}. Choisissez parmi {', '.join(EXERCISES)}.")
    if options.keys() - {"--csv"} and not Assignment(exercise).has_pegs:
        raise Misuse("--couleurs et --essais ne servent qu'aux exercices code et code-listes.")
    colours = re.sub("[ ,]", "", options.get("--couleurs", COLOURS)).upper()
    if not are_colours(colours):
        raise Misuse("--couleurs attend de 4 à 10 lettres ou chiffres, tous différents, comme RVBJON.")
    tries = options.get("--essais", str(TRIES))
    if not tries.isdecimal() or int(tries) not in (*ALLOWED_TRIES, NO_LIMIT):
        raise Misuse("--essais attend un nombre de 3 à 30, ou 0 pour un jeu sans limite.")
    return Assignment(exercise, colours, int(tries))


def read_arguments(arguments: list[str]) -> Command:
    words, options = split_options(arguments)
    if len(words) != 2 or not all(words):
        raise Misuse("Il faut écrire : python3 verifier.py EXERCICE FICHIER_OU_DOSSIER")
    exercise, path = words[0].lower(), Path(words[1])
    if exercise == "java" or path.suffix.lower() == ".java":
        raise Misuse(f"{WHICH_EXERCISE} Pour du Java, il faut écrire : java Verifier.java FICHIER_OU_DOSSIER")
    assignment = read_assignment(exercise, options)
    table = Path(options["--csv"]) if "--csv" in options else None
    if table and table.suffix.lower() != ".csv":
        raise Misuse(f"Le nom du tableau doit finir par .csv : {options['--csv']}")
    # Windows hides the .txt that Notepad adds.
    if not path.exists() and Path(f"{path}.txt").exists():
        path = Path(f"{path}.txt")
    if not path.exists():
        raise Misuse(f"Fichier ou dossier introuvable : {path}")
    if is_checker(path):
        raise Misuse("Ce fichier est le vérificateur. Donnez le nom de votre programme.")
    if not path.is_dir() and not is_python(path):
        raise Misuse(f"{path} : {why_not_python(path)}")
    return Command(assignment, path, table)
