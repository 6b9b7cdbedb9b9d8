"""Plays the exercise `plus-moins`: gets to the first guess, and learns where the secret is kept."""

from __future__ import annotations

import itertools
from contextlib import suppress

from crashes import slip_of
from game import FreeGame, expect_question, learn_places, without_chance
from heights import BOTTOM, LOWER, MIDDLE, TOP, numbers_held, picker_at
from openings import openings_of
from program import Program
from run import Draw, Place
from verdicts import WHICH_EXERCISE, Crash, Unjudged
from wording import shapes_of

# Enough to ask for many tries, set the ends of the range, or pick a level.
OPENING_ANSWERS = ["100", "5", "1", "o", ""]
CRASHED = "crash"


class HigherLowerGame(FreeGame):
    def __init__(self, player: HigherLowerPlayer, height: float) -> None:
        super().__init__(player.program, picker_at(height), player.opening)
        self.player = player
        self.tries = 0
        self.begin_at(player.guess_places)
        self.is_over = not self.is_asking
        self.secret = numbers_held(self).get(player.variable, 0)
        self.title = f"Secret {self.secret} :"

    def may_be_secret(self, draw: Draw) -> bool:
        return draw.size > 3 and not isinstance(draw.outcome, str)

    def guess(self, *guesses: object) -> HigherLowerGame:
        for guess in guesses:
            if not self.is_over:
                self.tries += 1
                was_unsure = self.is_unsure
                self.send(str(guess))
                if guess == self.secret and self.is_over:  # What is asked after a win does not matter.
                    self.is_unsure = was_unsure
        return self

    def misses(self) -> list[int]:
        """Wrong guesses that close in on the secret, from each side in turn."""
        lows = range(self.player.lowest + 1, self.secret)[-15:]
        highs = range(self.player.highest - 1, self.secret, -1)[-15:]
        return [guess for pair in itertools.zip_longest(lows, highs) for guess in pair if guess is not None]


class HigherLowerPlayer:
    def __init__(self, program: Program) -> None:
        self.program = program
        self.opening: list[str] = []  # The answers that come before the first guess.
        self.variable = ""
        self.guess_places: set[Place] = set()
        self._find_secret()
        ends = [self.start(height).secret for height in (BOTTOM, TOP)]
        self.lowest: int = min(ends)
        self.highest: int = max(ends)
        places = {self.start().place}
        for step in (-1, 1):
            game = self.start()
            with suppress(Crash):  # It is told under a criterion.
                places |= game.guess(game.secret + step).places
        self.guess_places = places
        game = self.start()
        for misses in ([game.secret - 1], [game.secret + 1], game.misses()):
            learn_places(places, self.start, [str(miss) for miss in misses], self._secret_wins_after)

    def start(self, height: float = MIDDLE) -> HigherLowerGame:
        return HigherLowerGame(self, height)

    def tells_sides_apart(self) -> bool:
        """A game of pegs may also draw one number, but it never says which way to go."""
        game = self.start()
        # The clues on four figures that are drawn one by one may differ from side to side by chance.
        if sum(draw.size <= 10 for draw in game.draws) == 4:
            return False
        steps = range(1, min(4, self.highest - game.secret + 1))
        return all(self._outcome(game.secret - step) != self._outcome(game.secret + step) for step in steps)

    def _find_secret(self) -> None:
        """The secret is a variable that follows the draw, and that gets another reply than its neighbours."""
        expect_question(self.program)
        for game in openings_of(self.program, OPENING_ANSWERS):
            self.opening = game.answers
            with suppress(Crash):
                scores = {name: self._score(number) for name, number in self._drawn_numbers().items()}
                if any(scores.values()):
                    self.variable = max(scores, key=scores.__getitem__)
                    return
        raise self._explain_no_secret()

    def _drawn_numbers(self) -> dict[str, int]:
        lower, middle = (numbers_held(self.start(height)) for height in (LOWER, MIDDLE))
        names = [name for name in middle if lower.get(name, middle[name]) != middle[name]]
        return {name: middle[name] for name in names[:20]}

    def _score(self, number: int) -> int:
        """From how many of its two neighbours a number stands out."""
        below, same, above = (self._outcome(number + step) for step in (-1, 0, 1))
        score = (same != below) + (same != above)
        # If a neighbour alone ends the game, the secret is more likely that neighbour.
        return 0 if score == 1 and not (below[0] and above[0]) else score

    def _secret_wins_after(self, answers: list[str]) -> bool:
        secret = self.start().secret
        below, same, above = (self._outcome(secret + step, answers) for step in (-1, 0, 1))
        return same not in (below, above)

    def _outcome(self, guess: int, earlier: list[str] | None = None) -> tuple[bool, set[str]]:
        """Whether the program then asks anything, and what it says."""
        game = self.start()
        try:
            game.replay([*(earlier or game.answers), str(guess)])
        except Crash:
            return True, {CRASHED}
        return game.is_asking, shapes_of(game.screens[-1])

    def _explain_no_secret(self) -> Exception:
        """Goes past the small talk and types a number, which brings out a crash if that is the obstacle."""
        *_, game = openings_of(self.program, [])
        self.opening = game.answers
        if not game.draws and any(self._score(number) == 2 for number in numbers_held(game).values()):
            return Crash(without_chance(game))
        drawn = list(self._drawn_numbers().values())
        game = self.start()
        game.title, game.is_unsure = "", True
        try:
            game.guess(drawn[0] if drawn else 5)
        except Crash as crash:
            # The program was waiting for one number: it could only mix it up with a text by itself.
            if len(set(drawn)) == 1 and isinstance(crash.error, TypeError) and slip_of(crash.error):
                game.is_unsure = False
                return Crash(game.explain(crash.error))
            return crash
        message = f"le vérificateur ne trouve pas de nombre tiré au hasard, à deviner. {WHICH_EXERCISE}"
        return Unjudged(message, game.transcript())
