"""What the games share: getting past a program's other questions, and telling when a game is over."""

from __future__ import annotations

from contextlib import suppress
from typing import Callable, Iterator, Sequence

from heights import MIDDLE, picker_at
from program import Program
from run import Draw, Picker, Place, Run
from verdicts import DOUBT, FAULT, Crash, Finding
from wording import LOST, REPLAY, WON, question_in, says, shapes_of, small_talk, tells_loss, tells_win

# For a question of no known kind, in the order tried if it comes back.
ANY_ANSWERS = ["1", "o", "Alex", ""]
IN_A_GAME = "dans une partie ordinaire"
ENDS_TOO_SOON = "un break est mal placé, ou le test qui arrête la boucle est vrai trop souvent."
WRONG_ENDING = "le test qui choisit le message de fin est faux, ou il manque."


class Game(Run):
    def __init__(self, program: Program, picker: Picker, opening: Sequence[str] = ()) -> None:
        """`opening` holds made-up answers to the first questions."""
        super().__init__(program, picker)
        self.opening: dict[Place, str] = {}  # The questions before the first guess, and their answers.
        self.menu_places: set[Place] = set()  # To be asked there again is to start a new game.
        self.intro = ""
        self.reply = ""  # All that was printed since the last guess.
        self.usual: set[str] = set()  # The shapes of the replies that did not end the game.
        self.is_over = False
        self.is_end_assumed = False  # Only the words of a question say that the game is over.
        # The questions that were not taken for a guess, with the answers that led to each.
        self.passed_over: dict[Place, list[str]] = {}
        self.may_draw_in_loop = False
        self._secret_draws: list[Draw] = []
        for answer in opening:
            if self.is_asking:
                self.is_unsure = True
                self.answer_opening(answer)

    def wants_guess(self) -> bool:
        raise NotImplementedError

    def may_be_secret(self, draw: Draw) -> bool:
        """Programs also draw their greetings and their jokes."""
        raise NotImplementedError

    def small_talk(self) -> str | None:
        return small_talk(self.screens[-1])

    def answer_opening(self, answer: str | None = None) -> None:
        """With no `answer` from the statement, the checker makes one up."""
        if answer is None:
            self.is_unsure = True
            answer = self.small_talk()
        if answer is None:
            last = self.opening.get(self.place)
            answer = ANY_ANSWERS[(ANY_ANSWERS.index(last) + 1) % 4 if last in ANY_ANSWERS else 0]
        self.opening[self.place] = answer
        self.type(answer)

    def begin(self) -> None:
        """Called at the first guess, which shows that the answers before it were good enough."""
        self.is_unsure = False
        self.intro = "\n".join(self.screens)
        self._secret_draws = list(filter(self.may_be_secret, self.draws))

    def send(self, *answers: str) -> None:
        """Types one guess, and goes on to the next guess or to the end of the game."""
        first_screen, first_draw = len(self.screens), len(self.draws)
        for answer in answers:
            if self.is_asking:
                first_screen = len(self.screens)
                self.type(answer)
        for _ in range(4):
            has_redrawn = any(map(self._is_new_secret, self.draws[first_draw:]))
            self.is_over = not self.is_asking or has_redrawn
            if self.is_over or self.wants_guess():
                break
            self.passed_over.setdefault(self.place, self.answers[:])
            is_at_menu = self.place in self.menu_places
            self.is_end_assumed = not is_at_menu and says(question_in(self.screens[-1]), REPLAY)
            self.is_over = is_at_menu or self.is_end_assumed
            if self.is_over:
                break
            talk, was_unsure = self.small_talk(), self.is_unsure
            self.is_unsure = True
            self.type("1" if talk is None else talk)
            # A pause or a name changes nothing in the game, once the program has taken it.
            self.is_unsure = was_unsure or talk not in ("", "Alex")
        else:
            self.is_over = self.is_unsure = True
        self.reply = "\n".join(self.screens[first_screen:])
        self.usual |= set() if self.is_over else shapes_of(self.reply)
        # Either a new game has begun unasked, or the draw is inside the loop.
        if has_redrawn and len(self.screens) == first_screen + 1 and self.wants_guess():
            self.is_unsure = self.may_draw_in_loop = True

    def _is_new_secret(self, draw: Draw) -> bool:
        """After an answer that was made up, a second game may draw its secret on another line."""
        is_alike = any(draw.size == first.size for first in self._secret_draws)
        return any(draw.place == first.place for first in self._secret_draws) or (self.is_unsure and is_alike)

    def fault_if_over(self, message: str, slip: str) -> Finding:
        """A fault that only stands if the game has really ended."""
        self.is_unsure = self.is_unsure or self.is_end_assumed
        return self.fault(message, slip)

    def ending(self) -> str:
        """The last reply, without the rules or the menu that a new game would show again."""
        known = shapes_of(self.intro)
        return "\n".join(line for line in self.reply.split("\n") if shapes_of(line) - known)


class FreeGame(Game):
    """A game whose question may have any words. It is known by the place where the program asks it."""

    def begin_at(self, guess_places: set[Place]) -> None:
        """With no `guess_places` yet, the game learns them in `places`, and must only be given misses."""
        self.places = {self.place, *guess_places}
        self._is_learning = not guess_places
        self._first_question = shapes_of(question_in(self.screens[-1]))
        self.begin()

    def guess(self, *guesses: str) -> object:
        raise NotImplementedError

    def replay(self, answers: list[str]) -> None:
        """Types those of a game's answers that come after the opening, whatever the questions say."""
        for answer in answers[len(self.answers) :]:
            if self.is_asking:
                self.type(answer)
        self.reply = self.screens[-1]

    def may_have_set_rules(self) -> bool:
        """A number that the checker made up may have chosen a level, or the count of tries or of colours."""
        return any(map(str.isdigit, self.opening.values()))

    def wants_guess(self) -> bool:
        if not self.is_asking or self.place in self.places:
            return self.is_asking
        question = question_in(self.screens[-1])
        if shapes_of(question) == self._first_question:
            return True
        if self.place in self.opening or self.small_talk() is not None or says(question, REPLAY):
            return False
        # A loop often asks its first question on one line, and the others on another.
        if self._is_learning:
            self.places.add(self.place)
            return True
        # Perhaps « Dernier essai : », perhaps « Un autre code ? ».
        self.is_unsure = True
        return says(question, "essai|propos|pion|couleur")


def learn_places(
    places: set[Place],
    start: Callable[[], FreeGame],
    misses: Sequence[str],
    takes_guess: Callable[[list[str]], bool],
) -> None:
    """
    « Recommence, quel nombre ? » reads like the offer of a new game, and only an answer can tell.
    `takes_guess` is given the answers that lead to such a question. If it agrees, `places` gains one.
    """
    tried = set(places)
    while True:
        game = start()
        with suppress(Crash):
            game.guess(*misses)
        untried = [place for place in game.passed_over if place not in tried and place not in game.opening]
        if not untried:
            return
        tried.add(untried[0])
        with suppress(Crash):
            if takes_guess(game.passed_over[untried[0]]):
                places.add(untried[0])


def expect_question(program: Program) -> None:
    game = Game(program, picker_at(MIDDLE))
    if not game.is_asking:
        has_input = program.names & {"input", "stdin"}
        slip = "le jeu n'est jamais lancé." if has_input else "il n'y a encore aucun input() dans le code."
        raise Crash(game.fault("le programme ne pose aucune question.", slip))


def repeats(game: Game, other: Game, words: str) -> bool:
    """Whether a game ends on every line that ends the `other`, whose outcome these words tell."""
    closing = shapes_of(other.ending()) - other.usual
    is_plain = [outcome for outcome in (WON, LOST) if says(" ".join(closing), outcome)] == [words]
    return other.is_over and is_plain and closing <= shapes_of(game.ending())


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
    elif repeats(game, lost, LOST):
        slip = "le message de fin dépend du nombre d'essais. Or on peut gagner au dernier."
        slip = slip if is_last_try else WRONG_ENDING
        yield game.fault("le secret est trouvé, mais le programme annonce une défaite.", slip)
    elif (says(ending, LOST) or is_like_loss) and not tells_win(ending, lost.ending()):
        yield game.doubt("le secret est trouvé, mais la fin ressemble à une défaite.")


def faults_of_loss(game: Game, won: Game) -> Iterator[Finding]:
    """`won` is a game in which the same program was given its secret."""
    ending = game.ending()
    if repeats(game, won, WON):
        yield game.fault("le secret n'est pas trouvé, mais le programme annonce une victoire.", WRONG_ENDING)
    elif says(ending, WON) and not tells_loss(ending, won.ending()):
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
