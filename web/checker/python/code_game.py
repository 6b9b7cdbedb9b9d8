"""Plays the exercises `code` and `code-listes`, and finds how a guess is typed."""

from __future__ import annotations

import hashlib
import itertools
import re
from collections import Counter
from contextlib import suppress
from typing import NamedTuple

from cases import COLOURS
from game import Game, expect_question
from program import Program
from run import Draw, Place
from verdicts import WHICH_EXERCISE, Crash, Unjudged
from wording import REPLAY, WON, fold, question_of, says, shapes_of, small_talk

ONE_BY_ONE = "\n"
ECHO = r"\b([jocrv]+|jaune|orange|cyan|rouge|vert)\b"


class Manner(NamedTuple):
    """How a program wants its guesses."""

    questions_before: int
    separator: str
    is_lower: bool = False


# The fewer answers a manner takes, the sooner it is tried: a longer one could fit by accident.
MANNERS = sorted(
    (Manner(*way) for way in itertools.product(range(4), ["", " ", ",", ONE_BY_ONE], [False, True])),
    key=lambda manner: (manner.is_lower, manner.questions_before + 2.5 * (manner.separator == ONE_BY_ONE)),
)


class CodeGame(Game):
    def __init__(self, player: CodePlayer, seed: int, changed: Place | None) -> None:
        """The seed decides each draw before the first guess. Those made at `changed` come out otherwise."""
        self.player = player
        self.tries = 0
        self.palette: dict[int, str] = {}
        seen: Counter[Place] = Counter()

        def pick(size: int, place: Place) -> int:
            seen[place] += 1
            # Later draws are the same in all games, so that a random taunt does not set replies apart.
            luck = (None if self.tries else seed, sorted(place), seen[place], place == changed)
            return int(hashlib.sha256(ascii(luck).encode()).hexdigest(), 16)

        super().__init__(player.program, pick)
        for _ in range(player.manner.questions_before):
            if self.is_asking:
                self.answer_opening()
        self.places = {self.place, *player.guess_places}
        self._first_question = shapes_of(question_of(self))
        self.begin()

    def may_be_secret(self, draw: Draw) -> bool:
        return draw.place in self.player.secret_places

    def wants_guess(self) -> bool:
        if not self.is_asking:
            return False
        if self.place in self.places or shapes_of(question_of(self)) == self._first_question:
            return True
        question = fold(question_of(self))
        if self.place in self.opening or small_talk(self) is not None or re.search(REPLAY, question):
            return False
        # A loop often asks its first question on one line, and the others on another.
        if not self.player.guess_places:
            self.places.add(self.place)
            return True
        # Perhaps « Dernier essai : », perhaps « Un autre code ? ».
        self.is_unsure = True
        return bool(re.search("essai|propos|pion|couleur", question)) and not says(self.screens[-1], WON)

    def recolour(self, model: str, secret: str) -> None:
        """From now on, guesses are given as against `model`, and typed with the colours of `secret`."""
        old, new = (dict.fromkeys(code + COLOURS) for code in (model, secret))
        self.palette = dict(zip(map(ord, old), new))
        self.title = f"Secret {secret} :"

    def guess(self, *guesses: str) -> None:
        manner = self.player.manner
        for guess in guesses:
            if not self.is_over:
                self.tries += 1
                typed = manner.separator.join(guess.translate(self.palette))
                self.send(*(typed.lower() if manner.is_lower else typed).split(ONE_BY_ONE))

    def gist(self) -> str:
        """What tells one reply from another, whatever guess it repeats."""
        return re.sub(ECHO, "", fold(self.reply))


class CodePlayer:
    def __init__(self, program: Program) -> None:
        self.program = program
        self.manner = MANNERS[0]
        self.guess_places: set[Place] = set()
        self.secret_places: set[Place] = set()
        self._find_manner()
        # Only a guess that misses shows where the next ones are asked. Of these two, one at least does.
        games = [self.try_out(0, guess) for guess in ("JJJJ", "OOOO")]
        self.guess_places = min(games, key=lambda game: says(game.reply, WON) or game.is_over).places

    def start(self, seed: int, changed: Place | None = None) -> CodeGame:
        return CodeGame(self, seed, changed)

    def try_out(self, seed: int, guess: str) -> CodeGame:
        game = self.start(seed)
        game.guess(guess)
        return game

    def _find_manner(self) -> None:
        """The right manner is the first in which different guesses get different replies."""
        expect_question(self.start(0))
        guesses = [colour * 4 for colour in COLOURS] + ["JOCR", "OCRV", "VRCO"]
        for manner in MANNERS:
            self.manner = manner
            with suppress(Crash):
                if len({self.try_out(0, guess).gist() for guess in guesses}) > 1:
                    return
        raise self._explain_no_manner(guesses)

    def _explain_no_manner(self, guesses: list[str]) -> Exception:
        """Types as the first question seems to ask, which brings out a crash if that is the obstacle."""
        for before in range(3):
            self.manner = Manner(before, "")
            game = self.start(0)
            if small_talk(game) is None:
                break
        if re.search(r"(pion|couleur|position|case)\W*(n\w*\W*)?1\b|premi|1e", fold(question_of(game))):
            self.manner = Manner(before, ONE_BY_ONE)
        for guess in guesses:
            game = self.start(0)
            game.is_unsure = not re.search(r"[JOCRV]\W*[JOCRV]\W*[JOCRV]\W*[JOCRV]", game.intro)
            game.guess(guess)
        message = f"le programme répond la même chose à tous les essais du vérificateur. {WHICH_EXERCISE}"
        return Unjudged(message, game.transcript())
