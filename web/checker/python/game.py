"""What the two games share: getting past a program's other questions, and telling when a game is over."""

from __future__ import annotations

import re
from typing import Iterator

from program import Program
from run import Draw, Picker, Place, Run
from verdicts import DOUBT, FAULT, Crash, Finding
from wording import ANY_LOSS, ANY_WIN, LOST, REPLAY, WON, fold, question_of, says, shapes_of, small_talk

# For a question of no known kind, in the order tried if it comes back.
ANY_ANSWERS = ["1", "o", "Alex", ""]
IN_A_GAME = "dans une partie ordinaire"
ENDS_TOO_SOON = "un break est mal placé, ou le test qui arrête la boucle est vrai trop souvent."
WRONG_ENDING = "le test qui choisit le message de fin est faux, ou il manque."


class Game(Run):
    def __init__(self, program: Program, picker: Picker) -> None:
        super().__init__(program, picker)
        self.opening: dict[Place, str] = {}  # The questions before the first guess, and their answers.
        self.menu_places: set[Place] = set()  # To be asked there again is to start a new game.
        self.intro = ""
        self.reply = ""  # All that was printed since the last guess.
        self.is_over = False
        self.may_draw_in_loop = False
        self._secret_places: set[Place] = set()

    def wants_guess(self) -> bool:
        raise NotImplementedError

    def may_be_secret(self, draw: Draw) -> bool:
        """Programs also draw their greetings and their jokes."""
        raise NotImplementedError

    def answer_opening(self, answer: str | None = None) -> None:
        if answer is None:
            answer = small_talk(self)
        if answer is None:
            self.is_unsure = True
            last = self.opening.get(self.place)
            answer = ANY_ANSWERS[(ANY_ANSWERS.index(last) + 1) % 4 if last in ANY_ANSWERS else 0]
            answer = "12" if re.search("(combien|nombre) d.(essai|tentative)", question_of(self)) else answer
        self.opening[self.place] = answer
        self.type(answer)

    def begin(self) -> None:
        """Called at the first guess, which shows that the answers before it were good enough."""
        self.is_unsure = False
        self.intro = "\n".join(self.screens)
        self._secret_places = {draw.place for draw in self.draws if self.may_be_secret(draw)}

    def send(self, *answers: str) -> None:
        """Types one guess, and goes on to the next guess or to the end of the game."""
        first_screen, first_draw = len(self.screens), len(self.draws)
        for answer in answers:
            if self.is_asking:
                first_screen = len(self.screens)
                self.type(answer)
        for _ in range(4):
            has_redrawn = any(draw.place in self._secret_places for draw in self.draws[first_draw:])
            self.is_over = not self.is_asking or has_redrawn or self._offers_new_game()
            if self.is_over or self.wants_guess():
                break
            talk = small_talk(self)
            self.is_unsure = self.is_unsure or talk not in ("", "Alex")
            self.type("1" if talk is None else talk)
        else:
            self.is_over = self.is_unsure = True
        self.reply = "\n".join(self.screens[first_screen:])
        # Either a new game has begun without a word, or the draw is inside the loop.
        is_direct = len(self.screens) == first_screen + 1
        if has_redrawn and is_direct and self.wants_guess() and not says(self.reply, f"{WON}|{LOST}"):
            self.is_unsure = self.may_draw_in_loop = True

    def _offers_new_game(self) -> bool:
        is_offer = self.place in self.menu_places or re.search(REPLAY, fold(question_of(self)))
        return bool(is_offer) and not self.wants_guess()

    def ending(self) -> str:
        """The last reply, without the rules or the menu that a new game would show again."""
        known = shapes_of(self.intro)
        return "\n".join(line for line in self.reply.split("\n") if shapes_of(line) - known)


def expect_question(game: Game) -> None:
    if not game.is_asking:
        raise Crash(game.fault("le programme ne pose aucune question.", "le jeu n'est jamais lancé."))


def repeats(game: Game, other: Game, words: str) -> bool:
    """Whether a game ends on all the lines in which the `other`, of the opposite outcome, has these words."""
    lines = [line for line in other.ending().split("\n") if says(line, words)]
    plain = shapes_of("\n".join(line for line in lines if not (says(line, WON) and says(line, LOST))))
    return other.is_over and bool(plain) and plain <= shapes_of(game.ending())


def faults_of_win(game: Game, lost: Game, is_last_try: bool) -> Iterator[Finding]:
    """`lost` is a game that the same program was made to lose."""
    ending = game.ending()
    is_like_loss = lost.is_over and shapes_of(ending) == shapes_of(lost.ending())
    if not game.is_over:
        yield game.fault(
            "le secret est trouvé, mais la partie continue.",
            "la boucle ne s'arrête pas sur une victoire. Cherchez un or à la place d'un and, "
            "un break oublié, ou un test de victoire qui n'est jamais vrai.",
        )
    elif (says(ending, LOST) and not says(ending, ANY_WIN)) or repeats(game, lost, ANY_LOSS):
        slip = "le message de fin dépend du nombre d'essais. Or on peut gagner au dernier."
        slip = slip if is_last_try else WRONG_ENDING
        yield game.fault("le secret est trouvé, mais le programme annonce une défaite.", slip)
    elif says(ending, ANY_LOSS) or (is_like_loss and not says(ending, WON)):
        yield game.doubt("le secret est trouvé, mais la fin ressemble à une défaite.")


def faults_of_loss(game: Game, won: Game) -> Iterator[Finding]:
    """`won` is a game in which the same program was given its secret."""
    ending = game.ending()
    if (says(ending, WON) and not says(ending, ANY_LOSS)) or repeats(game, won, WON):
        yield game.fault("le secret n'est pas trouvé, mais le programme annonce une victoire.", WRONG_ENDING)
    elif says(ending, ANY_WIN):
        yield game.doubt("le secret n'est pas trouvé, mais la fin ressemble à une victoire.")


def fault_of_redraw(game: Game) -> Finding:
    slip = "le tirage est dans la boucle."
    return Finding(FAULT, "le secret change pendant la partie.", game.transcript(), slip)


def without_chance(game: Game) -> Finding:
    """The verdict on a program that drew nothing before the first guess."""
    if game.program.may_draw_unseen():
        return game.doubt("le vérificateur ne voit aucun tirage avant le premier essai.")
    return Finding(
        FAULT, "le secret n'est pas tiré au hasard.", "", "un secret fixe, mis pour tester, est resté."
    )


def doubts_of_seed(game: Game, other: Game) -> Iterator[Finding]:
    if set(game.seeds) & set(other.seeds):
        yield Finding(DOUBT, "le hasard part d'une graine fixe : le secret risque d'être toujours le même.")
