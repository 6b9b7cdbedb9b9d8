"""The exercise `dichotomie`: the checker holds the secret, and the function `deviner` looks for it."""

from __future__ import annotations

import math
from types import FunctionType
from typing import Iterator, Tuple

from functions import load_function, slip_of_no_result
from program import Program
from run import Run
from verdicts import WHICH_EXERCISE, Finding, Report, Skipped, Unjudged, judge
from wording import FOUND, TOO_BIG, TOO_SMALL

# Every secret of these is tried. The plainest come first, since the first game that fails is the one shown.
SMALL_RANGES = [(1, 10), (1, 100), (0, 15), (20, 34), (1, 7), (1, 3), (1, 2), (5, 5)]
LARGE_RANGES = [(1, 1000), (1, 1023), (0, 1023), (5000, 60_000)]
MOST_CALLS = 120  # Enough to try 1 to 100 one by one.

Ends = Tuple[int, int]


class Search(Run):
    """
    One call of `deviner`. The secret is one of `secrets`, and is settled as late as can be: each answer
    leaves the most of them, so that the game is the longest one.
    """

    def __init__(self, program: Program, deviner: FunctionType, ends: Ends, secrets: range) -> None:
        self.ends, self.secrets = ends, secrets
        self.guesses: list[float] = []
        self.results: list[object] = []
        self.most_tries = (ends[1] - ends[0] + 1).bit_length()
        deviner.__globals__["proposer"] = self._propose
        super().__init__(program, lambda size, place: size // 2, lambda: self.results.append(deviner(*ends)))
        while self.is_asking and len(self.answers) < min(len(self.guesses), MOST_CALLS):
            self.type(self._answer(self.guesses[-1]))

    def transcript(self) -> str:
        secret = next((secret for secret in self.secrets if [secret] != self.results), self.secrets[0])
        self.title = f"deviner{self.ends}, avec le secret {secret} :"
        return super().transcript()

    def _propose(self, nombre: float) -> str:
        """The parameter has the name that the starter file gives it."""
        if not isinstance(nombre, (int, float)):
            raise TypeError(f"proposer attend un nombre, et non {nombre!r}")
        self.guesses.append(nombre)
        return input(f"proposer({nombre}) : ")

    def _answer(self, guess: float) -> str:
        first, stop = self.secrets.start, self.secrets.stop
        if first == guess == stop - 1:
            return FOUND
        below = range(first, min(stop, math.ceil(guess)))
        above = range(max(first, math.floor(guess) + 1), stop)
        # Equal halves go each way in turn.
        is_below = (len(below), len(self.guesses) % 2) > (len(above), 0)
        self.secrets = below if is_below else above
        return TOO_BIG if is_below else TOO_SMALL

    def is_right(self) -> bool:
        return len(self.secrets) == 1 and self.results == [self.secrets[0]]

    def is_cut_short(self) -> bool:
        return len(self.guesses) > MOST_CALLS

    def slip(self) -> str:
        guesses = self.guesses
        if any(guess != int(guess) for guess in guesses):
            return "le milieu n'est pas un entier. Utilisez // et non /."
        if len(guesses) > 1 and guesses[0] == guesses[1] and not self.is_cut_short():
            return "chaque appel à proposer coûte un essai. Gardez sa réponse dans une variable."
        if len(set(guesses)) < len(guesses):
            return "un même nombre est reproposé. Une fois essayé, il doit sortir de l'intervalle."
        return ""


def check_halving(program: Program) -> Report:
    if "deviner" not in program.functions():
        raise Unjudged(f"le fichier ne définit pas deviner. Vérifiez le nom de la fonction. {WHICH_EXERCISE}")
    deviner = load_function(program, "deviner", "minimum, maximum")
    searches: list[Search] = []
    criteria = [
        ("Résultat", result_faults(program, deviner, searches), "deviner renvoie le bon secret."),
        ("Essais", length_faults(searches), "jamais plus d'essais qu'il n'en faut en coupant en deux."),
    ]
    return judge(criteria, "dans les parties jouées")


def games_to_play() -> Iterator[tuple[Ends, range]]:
    for low, high in SMALL_RANGES:
        yield from (((low, high), range(secret, secret + 1)) for secret in range(low, high + 1))
    for low, high in LARGE_RANGES:
        for secrets in (range(low, high + 1), range(low, low + 1), range(high, high + 1)):
            yield (low, high), secrets


def result_faults(program: Program, deviner: FunctionType, searches: list[Search]) -> Iterator[Finding]:
    """Fills `searches` once they have all been played."""
    played = []
    for ends, secrets in games_to_play():
        search = Search(program, deviner, ends, secrets)
        played.append(search)
        if search.is_cut_short():
            # A search that is only slow is told under « Essais ».
            if search.slip():
                yield search.fault(f"après {MOST_CALLS} essais, deviner cherche encore.", search.slip())
        elif not search.results:
            problem = "appelle input()" if search.is_asking else "arrête le programme"
            yield search.fault(f"deviner {problem}.", "il faut appeler proposer, puis finir par return.")
        elif search.results == [None]:
            has_given_up = search.guesses and FOUND not in search.answers
            slip = search.slip() if has_given_up else slip_of_no_result(program, "deviner")
            yield search.fault("deviner ne renvoie rien.", slip)
        elif not search.is_right():
            slip = search.slip() if search.guesses else "le secret ne se découvre qu'avec proposer."
            yield search.fault(f"deviner renvoie {search.results[0]!r:.40}, qui n'est pas le secret.", slip)
    searches += played


def length_faults(searches: list[Search]) -> Iterator[Finding]:
    if not searches:
        raise Skipped("Résultat")
    too_long = [search for search in searches if len(search.guesses) > search.most_tries]
    if too_long:
        alike = [search for search in too_long if search.ends == too_long[0].ends]
        search = max(alike, key=lambda search: len(search.guesses))
        count = f"plus de {MOST_CALLS}" if search.is_cut_short() else len(search.guesses)
        message = "de {} à {}, deviner prend {} essais, alors qu'on peut toujours trouver en {}."
        slip = search.slip() or "chaque essai doit viser le milieu des nombres encore possibles."
        yield search.fault(message.format(*search.ends, count, search.most_tries), slip)
