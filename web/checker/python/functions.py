"""The exercise `fonction`: a file that defines `evaluer` or `indice`."""

from __future__ import annotations

import ast
import inspect
import itertools
import re
from types import FunctionType, ModuleType
from typing import Callable, Iterator

from cases import CASES, NOT_RESET, Case, name_slip
from program import Program
from run import Run
from verdicts import DOUBT, FAULT, RIGHT, WHICH_EXERCISE, Crash, Finding, Report, Unjudged, judge
from wording import FOUND, TOO_BIG, TOO_SMALL, fold

REVERSED = "les indices sont inversés. Ils décrivent la proposition, et non le secret."
OFF_BY_ONE = "une comparaison est décalée de 1. Cherchez un + 1 ou un - 1."
NO_EQUALITY = "l'égalité est oubliée. Cherchez un <= ou un >= de trop."
AS_TEXTS = "les nombres sont comparés comme des textes, où 9 vient après 10."
OTHER_ORDER = "Ce serait juste avec le secret en premier, mais l'énoncé demande {}(proposition, secret)."

# The guess, the secret, the right clue, and the slip if this is the first case to fail.
NUMBER_CASES = [
    (70, 42, TOO_BIG, REVERSED),
    (20, 42, TOO_SMALL, ""),
    (43, 42, TOO_BIG, OFF_BY_ONE),
    (41, 42, TOO_SMALL, OFF_BY_ONE),
    (42, 42, FOUND, NO_EQUALITY),
    (60, 75, TOO_SMALL, ""),
    (30, 15, TOO_BIG, ""),
    (1, 1, FOUND, ""),
    (9, 10, TOO_SMALL, AS_TEXTS),
    (100, 99, TOO_BIG, AS_TEXTS),
    (1, 2, TOO_SMALL, ""),
    # As in a game, these two equal numbers are two objects.
    (int("999"), 999, FOUND, "is ne compare pas les valeurs. Utilisez ==."),
]


def functions_of(program: Program) -> list[str]:
    """The starter file has both, and the one that was not asked for may be left empty."""
    names = [name for name in ("evaluer", "indice") if name in program.functions()]
    return [name for name in names if not is_empty(program.functions()[name])] or names


def is_empty(function: ast.FunctionDef) -> bool:
    statements = function.body[1:] if ast.get_docstring(function) else function.body
    return all(isinstance(statement, ast.Pass) for statement in statements)


def slip_of_no_result(program: Program, name: str) -> str:
    function = program.functions()[name]
    if is_empty(function):
        return "la fonction est encore vide."
    if any(isinstance(node, ast.Name) and node.id == "print" for node in ast.walk(function)):
        return "il faut return, et non print, dans chaque cas."
    return "il manque un return dans ce cas."


def load_function(program: Program, name: str, parameters: str) -> FunctionType:
    """Runs the file up to its end or its first question. The function must take two `parameters`."""
    module = ModuleType("programme")
    picks = itertools.count()
    program.reset()
    run = Run(program, lambda size, place: next(picks), lambda: program.start(module))
    if name not in vars(module):
        message = f"le programme s'arrête ou pose une question avant de définir {name}."
        raise Unjudged(message, run.transcript())
    function: FunctionType = vars(module)[name]
    try:
        inspect.signature(function).bind(1, 2)
    except TypeError:
        slip = f"il faut écrire def {name}({parameters}):"
        raise Crash(Finding(FAULT, f"{name} ne peut pas recevoir deux arguments.", "", slip))
    return function


class Function:
    def __init__(self, program: Program, name: str, is_secret_first: bool = False) -> None:
        self.program, self.name = program, name
        self.is_secret_first = is_secret_first
        self.reload()

    def reload(self) -> None:
        self.function = load_function(self.program, self.name, "proposition, secret")

    def orders(self) -> list[bool]:
        """Whether the secret comes first: as the parameters' names say, or else either way."""
        signature = inspect.signature(self.function)
        ranks = [
            bool(re.search("secret|ordi|myst|cible|solution|cache|target|a_?(trouver|deviner)", name))
            - bool(re.search("prop|essai|guess|tentative|joueur|saisi", name))
            for name in map(fold, [*signature.parameters, "", ""][:2])
        ]
        return [False, True] if ranks[0] == ranks[1] else [ranks[0] > ranks[1]]

    def call(self, guess: object, secret: object) -> object:
        arguments = (secret, guess) if self.is_secret_first else (guess, secret)
        self.last_call = f"{self.name}{arguments!r}"
        results: list[object] = []
        try:
            run = Run(
                self.program, lambda size, place: 0, lambda: results.append(self.function(*arguments))
            )
        except Crash as crash:
            raise Crash(crash.finding._replace(transcript=self.last_call))
        if not results:
            problem = "appelle input()" if run.is_asking else "arrête le programme"
            raise Crash(
                self.fault(f"{problem}.", "la fonction doit seulement calculer, et renvoyer son résultat.")
            )
        return results[0]

    def fault(self, message: str, slip: str) -> Finding:
        return Finding(FAULT, f"{self.last_call} {message}", "", slip)


def check_indice(function: Function) -> Finding:
    for guess, secret, wanted, slip in NUMBER_CASES:
        clue = function.call(guess, secret)
        if clue is None:
            return function.fault("ne renvoie rien.", slip_of_no_result(function.program, function.name))
        if clue not in (TOO_BIG, TOO_SMALL, FOUND):
            slip = (
                f'il faut exactement "{TOO_BIG}", "{TOO_SMALL}" ou "{FOUND}", sans majuscule ni ponctuation.'
            )
        elif slip == "" or (slip, clue) == (REVERSED, FOUND):
            slip = "une comparaison est fausse. Refaites ce cas à la main, ligne par ligne."
        if clue != wanted:
            return function.fault(f"renvoie {clue!r:.80}, et non {wanted!r}.", slip)
    return Finding(RIGHT, f"{len(NUMBER_CASES)} cas réussis.")


def check_evaluer(function: Function) -> Finding:
    """The codes may be texts or lists: it is enough that one of the two works."""
    try:
        with_texts = check_pegs(function, str)
    except Crash:
        return check_pegs(function, list)
    try:
        with_lists = check_pegs(function, list) if with_texts.verdict == FAULT else with_texts
    except Crash:
        return with_texts
    return with_lists if with_lists.verdict == RIGHT else with_texts


def check_pegs(function: Function, form: Callable[[str], object]) -> Finding:
    function.reload()
    clues: dict[Case, tuple[int, int]] = {}
    for case in [*CASES, Case("JOCV", "JOCV", 4, 0, 0), Case("RRRR", "RRRR", 4, 0, 0)]:
        secret = form(case.secret)
        clue = function.call(form(case.guess), secret)
        if clue is None:
            return function.fault("ne renvoie rien.", slip_of_no_result(function.program, function.name))
        if not isinstance(clue, (tuple, list)) or [isinstance(count, int) for count in clue] != [True, True]:
            return function.fault(f"renvoie {clue!r:.80}.", "il faut deux entiers : return (noirs, blancs).")
        if secret != form(case.secret):
            return function.fault("modifie le secret.", "il doit resservir : travaillez sur une copie.")
        clues[case] = (clue[0], clue[1])
    for case, seen in clues.items():
        wanted = (case.blacks, case.whites)
        if seen != wanted:
            function.reload()
            is_right_alone = function.call(form(case.guess), form(case.secret)) in (wanted, list(wanted))
            slip = NOT_RESET if is_right_alone else name_slip(clues, case)
            return function.fault(
                f"renvoie {seen}, et non {wanted}{', à la suite des autres cas' * is_right_alone}.", slip
            )
    remark = "evaluer renvoie une liste. Un tuple est plus habituel : return (noirs, blancs)."
    return Finding(RIGHT, f"{len(clues)} cas réussis.", remark=remark * isinstance(clue, list))


def function_faults(program: Program, name: str) -> Iterator[Finding]:
    check = check_indice if name == "indice" else check_evaluer
    likeliest, *others = Function(program, name).orders()
    finding = check(Function(program, name, is_secret_first=likeliest))
    if others and finding.verdict != RIGHT:
        if check(Function(program, name, is_secret_first=True)).verdict == RIGHT:
            finding = Finding(DOUBT, f"{finding.message} {OTHER_ORDER.format(name)}")
    yield finding


def may_be_helper(function: ast.FunctionDef) -> bool:
    """Such as indice(couleur, liste), which finds a rank for `evaluer`."""
    return {parameter.arg for parameter in function.args.args} != {"proposition", "secret"}


def check_functions(program: Program) -> Report:
    names = functions_of(program)
    if not names:
        message = "le fichier ne définit ni evaluer ni indice. Vérifiez le nom de votre fonction."
        raise Unjudged(f"{message} {WHICH_EXERCISE}")
    findings = judge([(name, function_faults(program, name), "") for name in names], "sur les cas essayés")
    wrong = [program.functions()[name] for name in names if findings[name].verdict != RIGHT]
    if len(wrong) < len(names) and all(map(may_be_helper, wrong)):
        for name, finding in findings.items():
            if finding.verdict == FAULT:
                message = f"{finding.message} Mais cette fonction sert peut-être à autre chose."
                findings[name] = Finding(DOUBT, message, finding.transcript)
    return findings
