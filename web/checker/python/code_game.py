"""Plays the exercises `code` and `code-listes`: finds how a guess is typed, and how to set the secret."""

from __future__ import annotations

import itertools
import re
from contextlib import suppress
from typing import NamedTuple

from game import Game, expect_question
from program import Program
from run import Draw, Picker, Place
from verdicts import Crash, Unjudged
from wording import REPLAY, WON, fold, numbers_in, question_of, says, shapes_of, small_talk

COLOURS = "JOCRV"
ONE_BY_ONE = "\n"
ANY_FACES = [0, 1, 2, 3]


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


def is_peg(draw: Draw) -> bool:
    """Sentences and terminal colours are drawn too, and have other signs than letters."""
    texts = [option for option in itertools.islice(draw.options, 9) if isinstance(option, str)]
    return len(draw.options) > 1 and all(text.isalnum() for text in texts)


def letters_of(draw: Draw) -> str:
    """The options as capitals if they are single letters, or else nothing."""
    letters = [str(option).upper() for option in itertools.islice(draw.options, 99)]
    return "".join(letters) if all(len(letter) == 1 and letter.isalpha() for letter in letters) else ""


class CodeGame(Game):
    def __init__(self, program: Program, picker: Picker, manner: Manner, places: set[Place]) -> None:
        """`places` are where guesses are asked. With none, the first guess must miss, and teaches them."""
        super().__init__(program, picker)
        self.manner = manner
        self.tries = 0
        for _ in range(manner.questions_before):
            if self.is_asking:
                self.answer_opening()
        self.pegs = [draw for draw in self.draws if is_peg(draw)]
        self.places = {self.place, *places}
        self._is_learning = not places
        self._first_question = shapes_of(question_of(self))
        self.begin()

    def may_be_secret(self, draw: Draw) -> bool:
        return is_peg(draw)

    def wants_guess(self) -> bool:
        if not self.is_asking:
            return False
        if self.place in self.places or shapes_of(question_of(self)) == self._first_question:
            return True
        question = fold(question_of(self))
        if self.place in self.opening or small_talk(self) is not None or re.search(REPLAY, question):
            return False
        # A loop often asks its first question on one line, and the others on another.
        if self._is_learning:
            self.places.add(self.place)
            return True
        # Perhaps « Dernier essai : », perhaps « Un autre code ? ».
        self.is_unsure = True
        return bool(re.search("essai|propos|pion|couleur", question)) and not says(self.screens[-1], WON)

    def guess(self, *guesses: str) -> None:
        for guess in guesses:
            if not self.is_over:
                self.tries += 1
                typed = self.manner.separator.join(guess.lower() if self.manner.is_lower else guess)
                self.send(*typed.split(ONE_BY_ONE))

    def sign(self) -> tuple[object, ...]:
        """What tells one reply from another, whatever guess it repeats."""
        words = re.findall("noir|blanc|bien|mal|aucun", fold(self.reply))
        return (self.is_over, *numbers_in(self.reply), *words, len(self.reply.split()))


class CodePlayer:
    def __init__(self, program: Program) -> None:
        self.program = program
        self.manner = MANNERS[0]
        self.places: set[Place] = set()
        self._find_manner()
        game = self.with_faces(ANY_FACES)
        game.guess("JJJJ")
        self.pegs, self.places = game.pegs, game.places
        self.order = [0, 1, 2, 3]  # The place in the secret of each draw.
        self.faces: dict[str, int] = {}  # For draws of numbers: the one that gives each colour.
        if len(self.pegs) == 4 and not all(map(letters_of, self.pegs)):
            self._find_faces()

    def with_faces(self, faces: list[int] | str) -> CodeGame:
        """A game whose first four draws give these options, by rank or by letter."""

        def pick(draw: Draw, earlier: list[Draw]) -> int:
            # A program that refuses a draw and makes it again must not get the same for ever.
            rank = sum(map(is_peg, earlier[:99])) + len(earlier[99:])
            if not is_peg(draw) or rank >= 4:
                return rank
            face = faces[rank]
            if isinstance(face, str):
                return letters_of(draw).find(face)
            count = len(draw.options)
            return face if count <= 10 else (2 * face + 1) * count // 20

        return CodeGame(self.program, pick, self.manner, self.places)

    def play(self, secret: str) -> CodeGame | None:
        """Gives nothing if the program cannot draw this secret."""
        drawn = "".join(secret[place] for place in self.order)
        if len(self.pegs) != 4 or (self.faces and set(drawn) - set(self.faces)):
            return None
        game = self.with_faces([self.faces[colour] for colour in drawn] if self.faces else drawn)
        game.title = f"Secret {secret} :"
        letters = "".join(letters_of(draw)[draw.picked : draw.picked + 1] for draw in game.pegs)
        return game if len(game.pegs) == 4 and (self.faces or letters == drawn) else None

    def start(self, secret: str) -> CodeGame:
        game = self.play(secret)
        if game is None:
            raise Unjudged("le vérificateur n'arrive pas à fixer le secret.")
        return game

    def find_order(self, misses: list[str]) -> None:
        """A program may put each new peg in front. It is then the secret that it shows that counts."""
        game = self.start("JOCV")
        game.guess("JOCV")
        if game.is_over:
            return
        game = self.start("JOCV")
        game.guess(*misses)
        if re.search(r"J\W*O\W*C\W*V", game.reply.upper()):
            return
        for guess in map("".join, itertools.permutations("JOCV")):
            game = self.start("JOCV")
            game.guess(guess)
            if game.is_over:
                self.order = [guess.index(colour) for colour in "JOCV"]
                return

    def _signs(self, faces: list[int], guesses: list[str]) -> list[tuple[object, ...]]:
        signs = []
        for guess in guesses:
            game = self.with_faces(faces)
            game.guess(guess)
            signs.append(game.sign())
        return signs

    def _find_faces(self) -> None:
        """Against a secret of one colour, that colour's guess is the one that gets a reply of its own."""
        for face in range(min(10, *(len(draw.options) for draw in self.pegs))):
            signs = self._signs([face] * 4, [colour * 4 for colour in COLOURS])
            odd = [colour for colour, sign in zip(COLOURS, signs) if signs.count(sign) == 1]
            self.faces.setdefault(odd[0] if len(odd) == 1 else "?", face)

    def _find_manner(self) -> None:
        """The right manner is the first in which different guesses get different replies."""
        expect_question(self.with_faces(ANY_FACES))
        guesses = [colour * 4 for colour in COLOURS] + ["JOCR", "OCRV", "VRCO"]
        for manner in MANNERS:
            self.manner = manner
            with suppress(Crash):
                if len(set(self._signs(ANY_FACES, guesses))) > 1:
                    return
        raise self._explain_no_manner(guesses)

    def _explain_no_manner(self, guesses: list[str]) -> Exception:
        """Types as the first question seems to ask, which brings out a crash if that is the obstacle."""
        for before in range(3):
            self.manner = Manner(before, "")
            game = self.with_faces(ANY_FACES)
            if small_talk(game) is None:
                break
        if re.search(r"(pion|couleur|position|case)\W*(n\w*\W*)?1\b|premi|1e", fold(question_of(game))):
            self.manner = Manner(before, ONE_BY_ONE)
        for guess in guesses:
            game = self.with_faces(ANY_FACES)
            game.is_unsure = not re.search(r"[JOCRV]\W*[JOCRV]\W*[JOCRV]\W*[JOCRV]", game.intro)
            game.guess(guess)
        return Unjudged(
            "le programme répond la même chose à tous les essais du vérificateur.", game.transcript()
        )
