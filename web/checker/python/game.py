"""What the two games share: getting past a program's other questions, and telling when a game is over."""

from __future__ import annotations

import re
from typing import Iterator

from program import Program
from run import Draw, Picker, Place, Run
from verdicts import DOUBT, FAULT, Crash, Finding
from wording import LOST, LOST_LIKELY, REPLAY, WON, WON_LIKELY, fold, question_of, says, shapes_of, small_talk

# For a question of no known kind, in the order tried if it comes back.
ANY_ANSWERS = ["1", "o", "Alex", ""]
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


def faults_of_win(game: Game, lost: Game, is_last_try: bool) -> Iterator[Finding]:
    """`lost` is a game that the same program was made to lose."""
    ending, loss = shapes_of(game.ending()), shapes_of(lost.ending() if lost.is_over else "")
    if not game.is_over:
        yield game.fault(
            "le secret est trouvé, mais la partie continue.",
            "la boucle ne s'arrête pas sur une victoire. Cherchez un or à la place d'un and, "
            "un break oublié, ou un test de victoire qui n'est jamais vrai.",
        )
    elif says(game.ending(), LOST) or any(says(line, LOST_LIKELY) for line in ending & loss):
        slip = "le message de fin dépend du nombre d'essais. Or on peut gagner au dernier."
        slip = slip if is_last_try else WRONG_ENDING
        yield game.fault("le secret est trouvé, mais le programme annonce une défaite.", slip)
    elif says(game.ending(), LOST_LIKELY) or (ending == loss and not says(game.ending(), WON)):
        yield game.doubt("le secret est trouvé, mais la fin ressemble à une défaite.")


def faults_of_loss(game: Game) -> Iterator[Finding]:
    if says(game.ending(), WON):
        yield game.fault("le secret n'est pas trouvé, mais le programme annonce une victoire.", WRONG_ENDING)
    elif says(game.ending(), WON_LIKELY):
        yield game.doubt("le secret n'est pas trouvé, mais la fin ressemble à une victoire.")


def fault_of_redraw(game: Game) -> Finding:
    slip = "le tirage est dans la boucle."
    return Finding(FAULT, "le secret change pendant la partie.", game.transcript(), slip)


def without_chance(game: Game) -> Finding:
    """The verdict on a program that drew nothing before the first guess."""
    drawing = "(id|attr)='(rand[a-z]+|choices?|sample|shuffle|uniform|id|hash|set)'"
    if game.program.mentions(rf"{drawing}|Set\(|'(numpy|urandom|getpid|time|datetime|uuid)\b"):
        return game.doubt("le vérificateur ne voit aucun tirage avant le premier essai.")
    return Finding(
        FAULT, "le secret n'est pas tiré au hasard.", "", "un secret fixe, mis pour tester, est resté."
    )


def doubts_of_seed(program: Program) -> Iterator[Finding]:
    if program.mentions(r"='(seed|Random)', ctx=Load\(\)\), args=\[Constant\(value=\d"):
        yield Finding(DOUBT, "le hasard part d'une graine fixe : le secret risque d'être toujours le même.")
