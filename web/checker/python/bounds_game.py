"""Plays the exercise `bornes`: finds the menu, reads the prompt, and learns where the secret is kept."""

from __future__ import annotations

import ast
import re
from contextlib import suppress
from typing import NamedTuple

from game import ANY_ANSWERS, Game, expect_question
from heights import BOTTOM, LOWER, MIDDLE, TOP, numbers_held, picker_at
from levels import EASY, EXAMPLE, LEVELS, Level, Prompt
from program import Program
from run import Draw
from verdicts import FAULT, WHICH_EXERCISE, Crash, Finding, Unjudged
from wording import fold, numbers_in, question_in, says, shapes_of

LOOSE_PROMPT = r"[<>]=?\s*\?\s*[<>]|\d\s*<.*<=?\s*-?\d|\d\s*/\s*\d.*\d+ (et|a) \d"
ENDLESS_OR = 'un or à la place d\'un and : choix != "1" or choix != "2" est toujours vrai.'
TEXT_OR_NUMBER = 'input() donne un texte : "1" n\'est pas égal à 1.'


class BoundsGame(Game):
    def __init__(self, program: Program, height: float) -> None:
        super().__init__(program, picker_at(height))
        self.secret = 0

    def may_be_secret(self, draw: Draw) -> bool:
        return draw.size >= 10 and not isinstance(draw.outcome, str)

    def prompt_line(self) -> str:
        return question_in(self.screens[-1])

    def wants_guess(self) -> bool:
        return self.is_asking and bool(re.search(LOOSE_PROMPT, fold(self.prompt_line())))

    def read_prompt(self) -> Prompt:
        numbers = re.findall("-?[0-9]{1,9}", self.prompt_line())
        if not self.wants_guess() or len(numbers) < 4:
            raise Unjudged("le vérificateur ne lit pas les quatre nombres de la question.", self.transcript())
        return Prompt(*map(int, numbers[-4:]))

    def reach_guess(self) -> bool:
        for _ in range(5):
            if self.is_asking and not self.wants_guess():
                self.answer_opening()
        if self.wants_guess():
            self.begin()
        return self.wants_guess()

    def guess(self, *guesses: object) -> None:
        for guess in guesses:
            if not self.is_over:
                self.send(str(guess))

    def accepts(self, guess: int) -> bool:
        return not self.is_over and self.read_prompt().low < guess < self.read_prompt().high

    def misses(self) -> list[int]:
        """Wrong guesses, all different and all within the bounds, from each side in turn."""
        prompt = self.read_prompt()
        sides = [range(prompt.low + 2, self.secret), range(prompt.high - 2, self.secret, -1)]
        guesses = [guess for rank in range(prompt.tries) for side in sides for guess in side[rank : rank + 1]]
        if not 0 < prompt.tries <= len(guesses):
            raise Unjudged("la question ne laisse pas jouer une partie entière.", self.transcript())
        return guesses[: prompt.tries]


class Secret(NamedTuple):
    """The variable that holds it, and its values as the draw falls at the bottom and at the top."""

    variable: str
    lowest: int
    highest: int


class BoundsPlayer:
    def __init__(self, program: Program) -> None:
        self.program = program
        self._secrets: dict[Level, Secret] = {}
        self.questions_before_menu = 0
        self.keys: dict[Level, str] = {}
        self._find_menu()

    def at_menu(self, height: float = MIDDLE) -> BoundsGame:
        game = BoundsGame(self.program, height)
        for _ in range(self.questions_before_menu):
            if game.is_asking and not game.wants_guess():
                game.answer_opening()
        game.is_unsure = False
        game.menu_places = {*game.opening, game.place}
        return game

    def start(self, level: Level, height: float = MIDDLE) -> BoundsGame:
        game = self.at_menu(height)
        if game.is_asking:
            game.answer_opening(self.keys[level])
        if not game.reach_guess():
            raise Unjudged(f"le vérificateur ne peut pas lancer le niveau {level.name}.", game.transcript())
        return game

    def play(self, level: Level, height: float = MIDDLE) -> BoundsGame:
        """A game whose secret is known."""
        variable = self.secret(level).variable
        return self._start_with(level, height, variable)

    def secret(self, level: Level) -> Secret:
        if level not in self._secrets:
            self._secrets[level] = self._find_secret(level)
        return self._secrets[level]

    def _start_with(self, level: Level, height: float, variable: str) -> BoundsGame:
        game = self.start(level, height)
        game.secret = numbers_held(game).get(variable, 0)
        game.title = f"Niveau {level.name}, secret {game.secret} :"
        return game

    def _find_secret(self, level: Level) -> Secret:
        """A variable that follows the draw, and that a win or a loss then shows to be the secret."""
        bottom, middle, top = (numbers_held(self.start(level, height)) for height in (BOTTOM, MIDDLE, TOP))
        names = [name for name in middle if name in bottom and name in top and bottom[name] != top[name]]
        # A win is the surer sign, and one game alone could be a coincidence.
        for shows in (self._win_shows, self._loss_shows):
            for name in names:
                if all(shows(level, height, name) for height in (MIDDLE, LOWER)):
                    return Secret(name, *sorted([bottom[name], top[name]]))
        raise Unjudged("le vérificateur n'arrive pas à fixer le secret.", self.start(EASY).transcript())

    def _win_shows(self, level: Level, height: float, variable: str) -> bool:
        game = self._start_with(level, height, variable)
        has_one_try = game.read_prompt().tries == 1
        game.guess(game.secret)
        if not has_one_try:
            return game.is_over
        missed = self._start_with(level, height, variable)
        missed.guess(missed.secret + 1)
        return shapes_of(game.reply) != shapes_of(missed.reply)

    def _loss_shows(self, level: Level, height: float, variable: str) -> bool:
        game = self._start_with(level, height, variable)
        with suppress(Unjudged):
            game.guess(*game.misses())
        return game.is_over and game.secret in numbers_in(game.reply)

    def _find_menu(self) -> None:
        """The menu is the question at which different answers lead to different first prompts."""
        expect_question(self.program)
        for before in range(4):
            self.questions_before_menu = before
            game = self.at_menu()
            if game.wants_guess():
                break
            for keys in possible_keys(game):
                self.keys = keys
                prompts = set()
                for level in LEVELS:
                    with suppress(Crash, Unjudged):
                        prompts.add(self.start(level).prompt_line())
                if len(prompts) > 1:
                    return
        self._trust_menu()

    def _trust_menu(self) -> None:
        """No answer made a difference: the program is now held to what its own menu says."""
        for before in range(4):
            self.questions_before_menu = before
            game = self.at_menu()
            menu = game.screens[-1]
            shown = shown_keys(menu)
            is_menu = shown or all(says(menu, level.name.lower()) for level in LEVELS)
            if is_menu and game.is_asking and game.small_talk() is None:
                self.keys = dict(zip(LEVELS, shown[0] if shown else "1234"))
                if all(map(str.isdigit, self.keys.values())):
                    self._expect_open_menu(are_keys_shown=bool(shown))
                game = self._at_trusted_menu()
                if shown:
                    game.answer_opening(self.keys[EASY])
                    if game.wants_guess():
                        return
                break
        if not game.reach_guess() and names_levels(self.program) and not self.program.has_text("<"):
            message = f"le programme n'affiche jamais la question « {EXAMPLE}»."
            raise Crash(Finding(FAULT, message, game.transcript(), "ce n'est pas la question de l'énoncé."))
        message = f"le vérificateur ne trouve pas le menu, puis la question. {WHICH_EXERCISE}"
        raise Unjudged(message, game.transcript())

    def _at_trusted_menu(self) -> BoundsGame:
        game = self.at_menu()
        game.is_unsure = any(answer in ANY_ANSWERS[:2] for answer in game.answers)
        return game

    def _expect_open_menu(self, are_keys_shown: bool) -> None:
        """Whether the four keys lead where a bad choice does. The menu may ask again on another line."""
        game = self._at_trusted_menu()
        game.is_unsure = game.is_unsure or not (are_keys_shown or has_endless_or(self.program))
        menu_place, draw_count, places = game.place, len(game.draws), set()
        for key in ["9", *self.keys.values()]:
            game.type(key)
            places.add(game.place)
            if not game.is_asking or game.wants_guess() or len(places) > 1 or len(game.draws) > draw_count:
                return
        refusal = f"même les choix {', '.join(self.keys.values())}."
        if has_endless_or(self.program):
            raise Crash(game.fault(f"le menu refuse {refusal}", ENDLESS_OR))
        if places == {menu_place}:
            raise Crash(game.fault(f"le menu refuse {refusal}", TEXT_OR_NUMBER))
        # The question that comes back may be another one, which wants something else than a digit.
        message = f'le menu semble refuser {refusal} Regardez son test : or ou and, "1" ou 1 ?'
        raise Unjudged(message, game.transcript())


def has_endless_or(program: Program) -> bool:
    """Whether it has a test such as n != "1" or n != "2", which is always true."""
    for node in program.nodes:
        if isinstance(node, ast.BoolOp) and isinstance(node.op, ast.Or):
            tests = [test for test in node.values if isinstance(test, ast.Compare)]
            tested = [ast.dump(test.left) for test in tests if isinstance(test.ops[0], ast.NotEq)]
            if len(set(tested)) < len(tested):
                return True
    return False


def names_levels(program: Program) -> bool:
    return all(program.has_text(level.name) for level in LEVELS)


def shown_keys(menu: str) -> list[list[str]]:
    """The keys that a menu seems to give the levels, as in « 1) Facile » or « Facile : 1 »."""
    forms = [r"(?<!\w)(\w)[^\w\n]+(?:(?:pour|le|niveau|mode) )*{}", r"{}[^\w\n]+(?:tapez )?(\w)\b"]
    found = [[re.findall(form.format(level.name.lower()), fold(menu)) for level in LEVELS] for form in forms]
    ways = [[keys[-1] for keys in way] for way in found if all(way)]
    return [keys for keys in ways if len(set(keys)) == 4]


def possible_keys(game: Game) -> list[dict[Level, str]]:
    """What to type for each level: first what the menu seems to say, then the usual ways."""
    ways = [
        *shown_keys("\n".join(game.screens)),
        list("1234"),
        [level.name for level in LEVELS],
        list("fndi"),
    ]
    spellings = [tuple(map(case, keys)) for keys in ways for case in (str.lower, str.capitalize, str.upper)]
    return [dict(zip(LEVELS, keys)) for keys in dict.fromkeys(spellings)]
