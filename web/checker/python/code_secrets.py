"""
Gets the secrets that the cases need, however the program draws them.

A seed decides every draw of a game, so the same seed always gives the same secret. The checker finds where
the program keeps its secret, reads it there for many seeds, and takes a seed whose secret suits each case.
"""

from __future__ import annotations

import itertools
import re
from functools import lru_cache
from string import ascii_uppercase, digits
from typing import Iterator, Tuple

from cases import COLOURS, SECRET, misses_for
from code_game import MOST_TRIES, CodeGame, CodePlayer
from readings import lines_showing
from variables import values_inside, variables_of
from verdicts import Skipped

SEEDS = range(300)  # Enough for a colour that never comes out to be no accident.
FIRST_SEEDS = SEEDS[:20]  # Enough to tell the secret from the other variables.
UNKNOWN = "?"

# Four pegs as the program writes them: letters, numbers, names of colours...
Faces = Tuple[str, ...]


def face_of(peg: object) -> str:
    return "".join(str(part).upper() for _, part in values_inside("", peg, 1) if type(part) in (str, int))


def faces_in(value: object, base: int) -> Faces:
    if type(value) is int:
        return tuple(str(value // base**rank % base) for rank in (3, 2, 1, 0))
    if isinstance(value, str):
        words = re.findall(r"\w+", value.upper())
        return tuple(words[0] if len(words) == 1 else words)
    if isinstance(value, dict):
        value = list(value.values())
    return tuple(map(face_of, value)) if isinstance(value, (list, tuple)) and len(value) == 4 else ()


def holdings_of(game: CodeGame) -> dict[str, object]:
    """The draws count as one more variable, for a secret that is kept out of sight."""
    return {**variables_of(game), "draws": [draw.outcome for draw in game.draws]}


@lru_cache(maxsize=None)
def pattern_of(code: str) -> list[int]:
    """The same for JJOV as for RRCJ."""
    return [code.index(colour) for colour in code]


class Secrets:
    def __init__(self, player: CodePlayer) -> None:
        self.player = player
        # One number may hold the four pegs, as its figures.
        self._base = 10 if player.colours.isdigit() else len(player.colours)
        self.by_seed: list[str] = []  # Stays empty if the secret is not found.
        self._names: list[str] = []
        first_games = [holdings_of(player.start(seed)) for seed in FIRST_SEEDS]
        found = self._find_hiding_place(first_games)
        if found:
            self._names, colours = found
            for seed in SEEDS:
                faces = self._read_faces(holdings_of(player.start(seed)), self._names)
                self.by_seed.append("".join(colours.get(face, UNKNOWN) for face in faces))
            self._find_draws(self._names, first_games)
            self._find_order()

    def play(self, model: str, guess: str = "", shift: int = 0) -> CodeGame | None:
        """
        A game whose secret is `model`, give or take a swap of colours. The program may have none.
        Each `shift` prefers other colours, so that the cases try them all.
        """
        colours = self.player.colours
        shift %= len(colours)
        wheel = colours[shift:] + colours[:shift]
        wanted = model.translate(dict(zip(map(ord, COLOURS), wheel)))
        pattern = pattern_of(model)
        alike = [code for code in self.by_seed if pattern_of(code) == pattern and set(code) <= set(colours)]
        if not alike:
            return None
        secret = max(alike, key=lambda code: sum(map(str.__eq__, code, wanted)))
        game = self.player.start(self.by_seed.index(secret))
        game.held_secret = holdings_of(game).get(self._names[0])
        game.recolour(model + guess, secret + wheel)
        return game

    def start(self, model: str) -> CodeGame:
        game = self.play(model)
        if game is None:
            raise Skipped("Tirage")
        return game

    def _read_faces(self, holdings: dict[str, object], names: list[str]) -> Faces:
        """`names` are one variable for the whole secret, or one for each peg."""
        values = [holdings.get(name) for name in names]
        faces = faces_in(values[0] if len(values) == 1 else values, self._base)
        return faces if len(faces) == 4 else (UNKNOWN,) * 4

    def _hiding_places(self, games: list[dict[str, object]]) -> Iterator[list[str]]:
        """What changes from game to game, and holds four pegs: one variable, or four in a row."""
        for name in games[0]:
            if len({self._read_faces(game, [name]) for game in games}) > 1:
                yield [name]
        for kind in (str, int):
            loose = [name for name, value in games[0].items() if type(value) is kind and "[" not in name]
            pegs = [name for name in loose if 1 < len({face_of(game.get(name)) for game in games}) <= 10]
            yield from (pegs[first : first + 4] for first in range(len(pegs) - 3))

    def _find_hiding_place(self, games: list[dict[str, object]]) -> tuple[list[str], dict[str, str]] | None:
        """With the colour of each face. A win is the best proof, but a faulty program may never give one."""
        places = [
            (names, [self._read_faces(game, names) for game in games]) for names in self._hiding_places(games)
        ]
        letters = {letter: letter for letter in ascii_uppercase + digits}
        for names, codes in places:
            if all(set(code) <= set(self.player.colours) for code in codes) and self._are_winning(codes):
                return names, letters
        for names, codes in places:
            faces = {face for code in codes for face in code}
            colours = {face: colour for face in faces for colour in self._colours_of(face, codes)}
            if len(set(colours.values())) > len(faces) / 2:
                is_plain = all(face == colour for face, colour in colours.items())
                return names, letters if is_plain else colours
        return None

    def _are_winning(self, codes: list[Faces]) -> bool:
        """Each code ends the game of its own seed, and another code does not."""
        other = next(code for code in codes if code != codes[0])
        wins = (self.player.try_out(seed, "".join(code)).is_over for seed, code in enumerate(codes[:5]))
        return all(wins) and not self.player.try_out(0, "".join(other)).is_over

    def _colours_of(self, face: str, codes: list[Faces]) -> Iterator[str]:
        """However pegs are counted, the reply to RRRR depends on where the reds are, and on nothing else."""
        spots = [tuple(peg == face for peg in code) for code in codes]
        for colour, replies in self._replies_to_one_colour().items():
            if len(set(replies)) > 1 and len(set(zip(spots, replies))) == len(set(spots)):
                yield colour

    @lru_cache(maxsize=None)
    def _replies_to_one_colour(self) -> dict[str, list[str]]:
        return {
            colour: [self.player.try_out(seed, colour * 4).gist() for seed in FIRST_SEEDS]
            for colour in self.player.colours
        }

    def _find_draws(self, names: list[str], games: list[dict[str, object]]) -> None:
        """Programs also draw their greetings. The secret's draws are those that change it."""
        for place in {draw.place for draw in self.player.start(0).draws}:
            changed = (holdings_of(self.player.start(seed, place)) for seed in FIRST_SEEDS[:8])
            pairs = zip(changed, games)
            if any(self._read_faces(new, names) != self._read_faces(old, names) for new, old in pairs):
                self.player.secret_places.add(place)

    def _find_order(self) -> None:
        """The pegs may be kept in another order than the one that wins, unless a loss shows them as kept."""
        for order in itertools.permutations(range(4)):
            game = self.play(SECRET)
            if game is None:
                return
            game.guess("".join(SECRET[rank] for rank in order))
            if game.is_over:
                lost = self.start(SECRET)
                lost.guess(*misses_for(self.player.colours)[:MOST_TRIES])
                if not lines_showing(SECRET.translate(lost.palette), lost.ending()):
                    self.by_seed = ["".join(secret[rank] for rank in order) for secret in self.by_seed]
                return
