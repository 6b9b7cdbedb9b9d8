"""Plays the exercises `code` and `code-listes`, and finds how a guess is typed."""

from __future__ import annotations

import hashlib
import itertools
import re
from collections import Counter
from contextlib import suppress
from typing import Iterator, NamedTuple

from assignment import listed
from cases import COLOURS, SECRET_CHANGED
from game import FreeGame, Game, expect_question, learn_places
from openings import openings_of
from program import Program
from run import Draw, Place
from verdicts import WHICH_EXERCISE, Crash, Unjudged
from wording import fold

ONE_BY_ONE = "\n"
MOST_TRIES = 35  # Enough to say that a game never ends.


class Manner(NamedTuple):
    """How a program wants its guesses."""

    opening: list[str]
    separator: str = ""
    is_lower: bool = False

    def answers_for(self, pegs: str) -> list[str]:
        typed = self.separator.join(pegs)
        return (typed.lower() if self.is_lower else typed).split(ONE_BY_ONE)


def openings_for_pegs(program: Program, colours: str) -> list[Game]:
    """One for each question and draw, the fittest first: a program may ask how many pegs and colours."""
    games = list(openings_of(program, [*dict.fromkeys(["1", "2", "4", str(len(colours)), "o", ""])]))
    drawn = [game for game in games if game.draws] or {game.place: game for game in games[::-1]}.values()
    return sorted(drawn, key=lambda game: (len(game.draws) != 4, pegs_drawn(game, colours) != 4))


def pegs_drawn(game: Game, colours: str) -> int:
    return sum(draw.size == len(colours) for draw in game.draws)


def expect_four_pegs(game: Game, colours: str) -> None:
    """For a game that the checker could not play. A single draw may be a greeting, or begin a sample."""
    count = pegs_drawn(game, colours)
    if count == 3 or count > 4:
        raise Unjudged(f"le programme semble tirer {count} pions. L'énoncé en demande 4.", game.transcript())


def manners_for(program: Program, colours: str) -> list[Manner]:
    """The fewer answers a manner takes, the sooner it is tried: a longer one could fit by accident."""
    openings = [game.answers for game in openings_for_pegs(program, colours)]
    cases = [False] if colours.isdigit() else [False, True]
    return sorted(
        (Manner(*way) for way in itertools.product(openings, ["", " ", ",", ONE_BY_ONE], cases)),
        key=lambda manner: (manner.is_lower, len(manner.opening) + 2.5 * (manner.separator == ONE_BY_ONE)),
    )


class CodeGame(FreeGame):
    def __init__(self, player: CodePlayer, seed: int, changed: Place | None) -> None:
        """The seed decides each draw before the first guess. Those made at `changed` come out otherwise."""
        self.player = player
        self.tries = 0
        self.pegs = ""  # The last guess.
        self.palette: dict[int, str] = {}
        self.held_secret: object = None  # The program's own object, once it is known.
        seen: Counter[Place] = Counter()

        def pick(size: int, place: Place) -> int:
            seen[place] += 1
            # Later draws are the same in all games, so that a random taunt does not set replies apart.
            luck = (None if self.tries else seed, sorted(place), seen[place], place == changed)
            return int(hashlib.sha256(ascii(luck).encode()).hexdigest(), 16)

        super().__init__(player.program, pick, player.manner.opening)
        self.begin_at(player.guess_places)
        self.places |= player.proven_places

    def crash_slip(self, error: BaseException) -> str:
        has_shrunk = isinstance(self.held_secret, list) and len(self.held_secret) < 4
        return SECRET_CHANGED if has_shrunk and isinstance(error, IndexError) else super().crash_slip(error)

    def may_be_secret(self, draw: Draw) -> bool:
        return draw.place in self.player.secret_places

    def recolour(self, model: str, colours: str) -> None:
        """From now on, each colour of `model` is typed as the one that has the same rank in `colours`."""
        self.palette = dict(zip(map(ord, dict.fromkeys(model + COLOURS)), dict.fromkeys(colours)))
        self.title = f"Secret {colours[:4]} :"

    def guess(self, *guesses: str) -> None:
        for guess in guesses:
            if not self.is_over:
                self.tries += 1
                self.pegs = guess.translate(self.palette)
                self.send(*self.player.manner.answers_for(self.pegs))

    def gist(self) -> str:
        """What tells one reply from another, whatever guess it repeats."""
        letters = "".join(filter(str.isalpha, self.player.colours))
        echoes = [rf"\b([{letters}]+|jaune|orange|cyan|rouge|vert)\b"] if letters else []
        # Digits may also be counts, so they only go when they spell the whole guess.
        echoes += [] if self.pegs.isalpha() else [r"\b{}\b".format(r"\W*".join(self.pegs))]
        return re.sub("|".join(echoes), "", fold(self.reply), flags=re.IGNORECASE)


class CodePlayer:
    def __init__(self, program: Program, colours: str) -> None:
        self.program, self.colours = program, colours
        self.manner = Manner([])
        self.guess_places: set[Place] = set()
        self.proven_places: set[Place] = set()  # Their words are misleading, but they take a guess.
        self.secret_places: set[Place] = set()
        self._find_manner()
        # Only a guess that misses shows where the next ones are asked. Of these two, one at least does.
        games = [self.try_out(0, guess) for guess in (colours[:4], colours[3::-1])]
        places = [game.places for game in games if not game.is_over] or [games[0].places]
        self.guess_places = set.intersection(*places)

    def start(self, seed: int, changed: Place | None = None) -> CodeGame:
        return CodeGame(self, seed, changed)

    def try_out(self, seed: int, guess: str) -> CodeGame:
        game = self.start(seed)
        game.guess(guess)
        return game

    def _find_manner(self) -> None:
        """The right manner is the first in which the reply depends on the guess, and on the draw."""
        expect_question(self.program)
        wheel = self.colours * 2
        guesses = [colour * 4 for colour in self.colours] + [wheel[:4], wheel[1:5], wheel[4:0:-1]]
        fallback = None  # For a program whose draw is not seen.
        for self.manner in manners_for(self.program, self.colours):
            with suppress(Crash):
                self._prove_places(guesses)
                if varies(self.try_out(0, guess).gist() for guess in guesses):
                    fallback = fallback or self.manner
                    if varies(self.try_out(seed, wheel[:4]).gist() for seed in range(8)):
                        return
        if fallback is None:
            raise self._explain_no_manner(guesses)
        self.manner = fallback

    def _prove_places(self, guesses: list[str]) -> None:
        """The secret is not known yet, but a question that takes guesses groups them as the first does."""

        def groups_after(answers: list[str]) -> list[int]:
            gists = []
            for guess in guesses:
                game = self.start(0)
                game.pegs = guess
                game.replay(answers + self.manner.answers_for(guess))
                gists.append(game.gist())
            return [gists.index(gist) for gist in gists]

        def takes_guess(answers: list[str]) -> bool:
            first = groups_after(self.start(0).answers)
            return any(first) and groups_after(answers) == first

        # The last peg is wrong all through one of these games at least.
        for last in self.colours[:2]:
            misses = ["".join(pegs) + last for pegs in itertools.product(self.colours, repeat=3)]
            learn_places(self.proven_places, lambda: self.start(0), misses[:MOST_TRIES], takes_guess)

    def _explain_no_manner(self, guesses: list[str]) -> Exception:
        """Types in the ways that the statement allows, which brings out a crash if that is the obstacle."""
        *_, game = openings_of(self.program, [])
        opening = game.answers
        expect_four_pegs(game, self.colours)
        is_at_guess = pegs_drawn(game, self.colours) == 4
        crashes = []
        for separator in (" ", ONE_BY_ONE, ""):
            self.manner = Manner(opening, separator)
            try:
                for guess in guesses:
                    game = self.start(0)
                    game.is_unsure = not is_at_guess
                    game.guess(guess)
            except Crash as obstacle:
                crashes.append(obstacle)
        # A value that the program cannot use may only show that it wants its guesses typed otherwise.
        is_always = len(crashes) == 3 and len({crash.finding.message for crash in crashes}) == 1
        is_own = is_always and not self.program.names & {"int", "split", "index"}
        proofs = [crash for crash in crashes if is_own or not crash.is_bad_value]
        if proofs:
            return proofs[-1]
        message = f"le vérificateur n'arrive pas à jouer quatre pions parmi {listed(self.colours)}."
        shown = crashes[-1].finding.transcript if crashes else game.transcript()
        cause = f" Avec ce qu'il tape, {crashes[-1].finding.message}" if crashes else ""
        return Unjudged(f"{message}{cause} {WHICH_EXERCISE}", shown)


def varies(replies: Iterator[str]) -> bool:
    first = next(replies)
    return any(reply != first for reply in replies)
