"""The criteria of the exercises `code` and `code-listes`."""

from __future__ import annotations

import itertools
import re
from contextlib import suppress
from functools import lru_cache
from typing import Iterator, NamedTuple

from assignment import ALLOWED_TRIES, NO_LIMIT, TRIES, Assignment, listed
from cases import NOT_RESET, SECRET, SECRET_CHANGED, Case, cases_for, misses_for, name_slip
from code_game import MOST_TRIES, CodeGame, CodePlayer, expect_four_pegs
from code_secrets import UNKNOWN, Secrets
from game import (
    ENDS_TOO_SOON, IN_A_GAME, doubts_of_seed, fault_of_redraw, faults_of_loss, faults_of_win, without_chance
)
from program import Program
from readings import DICTATED_WORDS, Reader, Readings, lines_showing
from verdicts import DOUBT, FAULT, RIGHT, Crash, Finding, Report, Skipped, Unjudged, judge, worst
from wording import fold, shapes_of, tells_loss, tells_win

LEAST_SHARE = 0.65  # Of turns read right. Always reading 0 is right on about half of them.
# Those of these that the colours allow are played in one game.
LONG_GAME = ["JCRR", "ORRR", "JOVC", "RRRR", "VCOJ", "RRRV", "OCJR", "JOCR", "JCVO", "OJCV"]

LOOSE_REMARK = (
    "un blanc est compté dès que la couleur est dans le secret. "
    "L'énoncé le permet, mais dans le vrai jeu chaque pion ne sert qu'une fois."
)
TRIES_REMARK = f"le joueur a {TRIES + 1} essais. C'est accepté, mais l'énoncé en donne {TRIES}."
UNREAD = "le vérificateur ne retrouve pas les deux nombres attendus."
UNFIXED = "le vérificateur n'arrive pas à fixer un secret de quatre pions parmi {}."
UNLABELLED = "lequel des deux nombres est annoncé comme celui des noirs"
LOSS_PRAISE = "après le dernier essai, le programme dit que c'est perdu."


class Turn(NamedTuple):
    case: Case
    palette: dict[int, str]
    rank: int
    reply: str
    transcript: str
    is_unsure: bool


@lru_cache(maxsize=None)
def referee_for(program: Program, assignment: Assignment) -> CodeReferee:
    return CodeReferee(CodePlayer(program, assignment.colours), assignment)


class CodeReferee:
    def __init__(self, player: CodePlayer, assignment: Assignment) -> None:
        self.player = player
        self.secrets = Secrets(player)
        self.colours, self.tries = assignment.colours, assignment.tries
        self.allows_shortcut = assignment.exercise == "code"
        self.cases = cases_for(self.colours)
        self.misses = misses_for(self.colours)[:MOST_TRIES]
        by_guess = {case.guess: case for case in self.cases if case.secret == SECRET}
        self.long_game = [by_guess[guess] for guess in LONG_GAME if guess in by_guess]

    def report(self) -> Report:
        criteria = [
            ("Tirage", self.draw_faults(), f"chacun des quatre pions est tiré parmi {listed(self.colours)}."),
            ("Noirs et blancs", self.clue_faults(), ""),
            ("Victoire", self.win_faults(), "quatre noirs terminent la partie, et le programme le dit."),
            ("Défaite", self.loss_faults(), LOSS_PRAISE),
        ]
        return judge(criteria, IN_A_GAME)

    def draw_faults(self) -> Iterator[Finding]:
        game, secrets = self.player.start(0), self.secrets.by_seed
        if not game.draws:
            yield without_chance(game)
            return
        if not secrets:
            expect_four_pegs(game, self.colours)
            raise Unjudged(UNFIXED.format(listed(self.colours)), game.transcript())
        game.is_unsure = game.may_have_set_rules()
        for finding in faults_of_secrets(secrets, self.colours):
            yield game.fault(finding.message, finding.slip) if game.is_unsure else finding
        yield from doubts_of_seed(game, self.player.start(1))
        if all(lines_showing(secrets[seed], self.player.start(seed).intro) for seed in range(3)):
            yield game.doubt("le secret semble affiché avant le premier essai.")
        if self.secrets.play(SECRET) is None:
            raise Unjudged("le secret n'a jamais quatre couleurs différentes, alors que le jeu le permet.")
        game = self.secrets.start(SECRET)
        game.guess(self.misses[0])
        if game.may_draw_in_loop:
            yield fault_of_redraw(game)

    @lru_cache(maxsize=None)
    def turns(self) -> list[Turn]:
        """Each case as a first guess, then several in one game. A reply that ends a game is left out."""
        turns = []
        for shift, cases in enumerate([[case] for case in self.cases] + [self.long_game]):
            game = self.secrets.play(cases[0].secret, cases[0].guess, shift)
            for rank, case in enumerate(cases):
                if game and not game.is_over:
                    game.guess(case.guess)
                    if not game.is_over:
                        turn = Turn(case, game.palette, rank, game.reply, game.transcript(), game.is_unsure)
                        turns.append(turn)
        if len(turns) < len(self.cases) / 2:
            game = self.secrets.start(SECRET)
            game.guess(self.misses[0])
            raise Unjudged("la partie s'arrête plus tôt que prévu.", game.transcript())
        return turns

    @lru_cache(maxsize=None)
    def clues(self) -> Finding:
        turns = self.turns()
        guesses = [turn.case.guess.translate(turn.palette) for turn in turns]
        readings = Readings(guesses, [turn.reply for turn in turns])
        blacks = [turn.case.blacks for turn in turns]
        exact = [turn.case.whites for turn in turns]
        loose = [turn.case.loose_whites for turn in turns]
        pairs, dictated = (
            [(readings.columns[black], readings.columns[white]) for black, white in readers]
            for readers in (readings.plain_pairs(), readings.plain_pairs(DICTATED_WORDS))
        )
        for whites in [exact, loose] if self.allows_shortcut else [exact]:
            if (whites, blacks) in dictated and (blacks, whites) not in pairs:
                return self.explain(list(zip(whites, blacks)))
            if readings.fitting(blacks) and readings.fitting(whites):
                is_labelled = (blacks, whites) in pairs or readings.has_label(blacks, whites)
                if not is_labelled and ((whites, blacks) in pairs or readings.has_label(whites, blacks)):
                    uneven = next(turn for turn in turns if turn.case.blacks != turn.case.whites)
                    return Finding(DOUBT, "les noirs et les blancs semblent inversés.", uneven.transcript)
                return Finding(
                    RIGHT,
                    f"ils sont bien comptés sur {len(turns)} essais.",
                    remark="" if whites == exact else LOOSE_REMARK,
                    unchecked="" if is_labelled else UNLABELLED,
                )
        totals = [[black + white for black, white in zip(blacks, whites)] for whites in (exact, loose)]
        if not pairs and readings.fitting(blacks) and any(map(readings.fitting, totals)):
            message = "un des nombres compte ensemble les noirs et les blancs. L'énoncé les demande à part."
            return Finding(DOUBT, message, next(turn for turn in turns if turn.case.blacks).transcript)
        readers = self.trusted_readers(readings)
        if readers is None:
            shown = max(turns, key=lambda turn: min(turn.case.blacks, turn.case.whites))
            return Finding(DOUBT, UNREAD, shown.transcript)
        return self.explain(list(zip(readings.columns[readers[0]], readings.columns[readers[1]])))

    def clue_faults(self) -> Iterator[Finding]:
        yield self.clues()

    def trusted_readers(self, readings: Readings) -> tuple[Reader, Reader] | None:
        """Two readers good enough to prove a fault, because they are right on most turns."""
        cases = [turn.case for turn in self.turns()]
        blacks, whites = [case.blacks for case in cases], [case.whites for case in cases]
        recounted = [case.blacks + case.loose_whites for case in cases]
        trusted = []
        for black, white in readings.plain_pairs():
            shares = (
                readings.share(black, blacks),
                max(readings.share(white, whites), readings.share(white, recounted)),
            )
            # When plain words always come with a figure, one that is right vouches for the other.
            is_spelt_out = readings.is_always_there(black) and readings.is_always_there(white)
            if (max(shares) if is_spelt_out else min(shares)) >= LEAST_SHARE:
                trusted.append((sum(shares), black, white))
        if trusted:
            return max(trusted, key=lambda pair: pair[0])[1:]
        for readers in (list(filter(readings.is_always_there, readings.columns)), list(readings.columns)):
            if readers:
                black = max(readers, key=lambda reader: readings.share(reader, blacks))
                white = max(readers, key=lambda reader: readings.share(reader, whites))
                if min(readings.share(black, blacks), readings.share(white, whites)) >= LEAST_SHARE:
                    return black, white
        return None

    def explain(self, clues: list[tuple[int, int]]) -> Finding:
        """Shows the first clue that is wrong."""
        alone = {turn.case: clue for turn, clue in zip(self.turns(), clues) if turn.rank == 0}
        is_loose = self.allows_shortcut and all(clue[1] == case.loose_whites for case, clue in alone.items())
        faults = []
        for turn, (blacks, whites) in zip(self.turns(), clues):
            case = turn.case
            wanted = case.loose_whites if is_loose else case.whites
            if (blacks, whites) == (case.blacks, wanted):
                continue
            guess, secret = case.guess.translate(turn.palette), case.secret.translate(turn.palette)
            message = (
                f"pour {guess} contre {secret}, il faut {pegs_in_words(case.blacks, wanted)}, "
                f"et non {pegs_in_words(blacks, whites)}."
            )
            is_between = blacks == case.blacks and case.whites <= whites <= case.loose_whites
            if turn.is_unsure or (self.allows_shortcut and is_between) or not self.is_ordinary(turn, clues):
                faults.append(
                    Finding(DOUBT, f"le vérificateur lit peut-être mal : {message}", turn.transcript)
                )
            elif turn.rank == 0:
                faults.append(Finding(FAULT, message, turn.transcript, name_slip(alone, case)))
            else:
                slip = NOT_RESET if blacks >= case.blacks and whites >= wanted else SECRET_CHANGED
                faults.append(Finding(FAULT, message, turn.transcript, slip))
        return worst(faults, faults[0])

    def is_ordinary(self, turn: Turn, clues: list[tuple[int, int]]) -> bool:
        """A reply with words of its own, such as « tous mal placés », may be right and misread."""

        def words(other: Turn) -> set[str]:
            found = re.findall("[a-z]+", fold(other.reply))
            return {word.rstrip("s") for word in found if word.strip(self.colours.lower())}

        blacks, whites = clues[self.turns().index(turn)]
        has_figures = all(str(count) in turn.reply for count in (blacks, whites) if count)
        alike = {clue for other, clue in zip(self.turns(), clues) if words(other) == words(turn)}
        # On a board, the clue that was read may be that of another row.
        rows = [clue for other, clue in zip(self.turns(), clues) if other.rank and other != turn]
        rows.append((self.long_game[0].blacks, self.long_game[0].whites))
        is_board = lines_showing(self.long_game[0].guess.translate(turn.palette), turn.reply)
        if turn.rank and is_board and (blacks, whites) in rows:
            return False
        return has_figures and len(alike) > 1 and "dont" not in words(turn)

    @lru_cache(maxsize=None)
    def lost_game(self) -> CodeGame:
        """With blacks along the way if they are counted right, since they might change the count of tries."""
        mixed = [case.guess for case in self.long_game[1:]] if self.clues().verdict == RIGHT else []
        game = self.secrets.start(SECRET)
        game.guess(*[*dict.fromkeys(mixed + self.misses)][:MOST_TRIES])
        # If the replies were not understood, some of these guesses may have answered other questions.
        game.is_unsure = game.is_unsure or self.clues().verdict == DOUBT or game.may_have_set_rules()
        return game

    @lru_cache(maxsize=None)
    def won_game(self) -> CodeGame:
        game = self.secrets.start(SECRET)
        with suppress(Crash):  # It is told under « Victoire ».
            game.guess(SECRET)
        return game

    def untold_ending(self, game: CodeGame, outcome: str) -> Finding:
        ordinary = {shape for turn in self.turns() for shape in shapes_of(turn.reply)}
        if shapes_of(game.ending()) <= ordinary:
            slip = "le message de fin manque, ou son test n'est pas vrai dans ce cas."
            return game.fault_if_over(f"la partie est {outcome}, mais le programme ne le dit pas.", slip)
        return game.doubt(f"le vérificateur ne sait pas si le programme dit que la partie est {outcome}.")

    def win_faults(self) -> Iterator[Finding]:
        if self.clues().verdict == FAULT:
            raise Skipped("Noirs et blancs")
        lost = self.lost_game()
        tries = lost.tries if lost.is_over else self.tries or TRIES
        for secret, count in ((SECRET, 0), ("RRCR", 0), (SECRET, 2), (SECRET, tries - 1)):
            game = self.secrets.play(secret)
            if game is None:
                continue
            game.guess(*self.misses[:count])
            if not game.is_over:
                game.guess(secret)
                game.is_unsure = game.is_unsure or self.clues().verdict == DOUBT
                yield from faults_of_win(game, lost, is_last_try=count > 2)
                if game.is_over and not tells_win(game.ending(), lost.ending()):
                    yield self.untold_ending(game, "gagnée")
        played = {turn.case for turn in self.turns()}
        for case in self.cases:
            game = None if case in played else self.secrets.play(case.secret, case.guess)
            if game:
                game.guess(case.guess)
                yield game.fault_if_over("la partie s'arrête sans quatre noirs.", ENDS_TOO_SOON)

    def loss_faults(self) -> Iterator[Finding]:
        game = self.lost_game()
        if not game.is_over and self.tries == NO_LIMIT:
            yield Finding(RIGHT, f"après {game.tries} essais, la partie continue, comme demandé.")
            return
        if not game.is_over:
            slip = "le compteur d'essais n'augmente pas, ou la boucle ne le regarde pas."
            if not self.won_game().is_over and self.clues().verdict == RIGHT:
                slip = "rien n'arrête la boucle, pas même une victoire. Cherchez un or à la place d'un and."
            yield game.fault(f"après {game.tries} essais, la partie continue.", slip)
            return
        yield from faults_of_loss(game, self.won_game())
        has_spare_try = (self.tries, game.tries) == (TRIES, TRIES + 1)
        if game.tries != self.tries and not has_spare_try:
            wanted = f"et non {self.tries}" if self.tries else "alors qu'elle est sans limite"
            slip = "le compteur d'essais part d'une mauvaise valeur, augmente trop, ou sa limite est fausse."
            if game.tries in ALLOWED_TRIES and abs(game.tries - self.tries) > 1:
                slip += f" Si l'énoncé donne {game.tries} essais, ajoutez --essais {game.tries}."
            yield game.fault_if_over(f"la partie s'arrête après l'essai {game.tries}, {wanted}.", slip)
        elif not tells_loss(game.ending(), self.won_game().ending()):
            yield self.untold_ending(game, "perdue")
        else:
            yield Finding(RIGHT, LOSS_PRAISE, remark=TRIES_REMARK if has_spare_try else "")


def faults_of_secrets(secrets: list[str], colours: str) -> Iterator[Finding]:
    """`secrets` are those of hundreds of games."""
    if UNKNOWN in "".join(secrets):
        yield Finding(DOUBT, "un des tirages possibles ne semble donner aucune des couleurs de l'énoncé.")
        return
    pegs = list(zip(*secrets))
    shown = f"Quelques secrets tirés : {', '.join(secrets[:6])}"
    for rank, letters in enumerate(pegs, 1):
        if rank == 1 and "0" in colours and set(letters) == set(colours) - {"0"}:
            yield Finding(DOUBT, "le secret ne commence jamais par 0, alors que le jeu le permet.", shown)
        elif set(letters) != set(colours):
            seen = ", ".join(sorted(set(letters), key=(colours + "".join(letters)).index))
            message = f"le pion {rank} est tiré parmi {seen}, et non parmi {listed(colours)}."
            slip = "une couleur manque ou est mal écrite, ou bien les limites du tirage sont décalées."
            yield Finding(FAULT, message, shown, slip)
    for first, second in itertools.combinations(range(4), 2):
        if pegs[first] == pegs[second]:
            which = "quatre pions" if len(set(pegs)) == 1 else f"pions {first + 1} et {second + 1}"
            slip = "un même tirage sert plusieurs fois. Il en faut un par pion."
            yield Finding(FAULT, f"les {which} du secret ont toujours la même couleur.", shown, slip)
    if all(len(set(secret)) == 4 for secret in secrets):
        yield Finding(DOUBT, "une couleur ne sort jamais deux fois, alors que le jeu le permet.", shown)
    elif len(set(secrets)) < len(secrets) / 2:  # With four colours, a fair draw gives about 175 in 300.
        message = f"en {len(secrets)} parties, il n'est sorti que {len(set(secrets))} secrets différents."
        yield Finding(DOUBT, message, shown)


def pegs_in_words(blacks: int, whites: int) -> str:
    return f"{blacks} noir{'s' * (blacks > 1)} et {whites} blanc{'s' * (whites > 1)}"
