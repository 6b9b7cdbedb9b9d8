"""The criteria of the exercise `plus-moins`."""

from __future__ import annotations

import ast
import re
from contextlib import suppress
from typing import Iterator

from game import ENDS_TOO_SOON, IN_A_GAME, doubts_of_seed, fault_of_redraw, faults_of_loss, faults_of_win
from heights import BOTTOM, LOWER, MIDDLE, TOP, is_direct, numbers_held
from higher_lower_game import HigherLowerGame, HigherLowerPlayer
from verdicts import RIGHT, RUNNING, Crash, Finding, Report, Skipped, judge
from wording import TOO_BIG, TOO_SMALL, WON, fold, has_own_word, numbers_in, says, shapes_of

# Unlike the words that the statement dictates, these can only make a reply pass, or raise a doubt.
GO_DOWN = r"trop (grand|haut|eleve)|plus (petit|bas)|moins|inferieur|too (high|big)|lower|smaller|less"
GO_UP = r"trop (petit|bas)|plus(?! petit| bas)|superieur|too (low|small)|higher|bigger|greater|more"
WIN_SAID = r"bravo\W+trouve en \d+ essai"
COUNT_SAID = r"\ben (\d+) essai"
# A number that is always off the count may be another one, such as that of the misses, unless it is so named.
TRY_WORDS = "essai|coup|tentative|tour|tries|attempt|guess"

CLUE_PRAISE = "la réponse change selon que le nombre est trop grand ou trop petit."
ENDING_PRAISE = "la partie dure jusqu'à ce que le secret soit trouvé."
SHORT_REMARK = "{} ne sort jamais. Est-ce voulu ? randint(a, b) peut donner b, mais randrange(a, b) jamais."
TEXT_REMARK = "un texte tapé à la place d'un nombre fait planter le programme. Ce n'est pas une faute."


def check_higher_lower(player: HigherLowerPlayer) -> Report:
    criteria = [
        ("Tirage", secret_faults(player), ""),
        ("Indices", direction_faults(player), CLUE_PRAISE),
        ("Victoire", ending_faults(player), ENDING_PRAISE),
        ("Compte", count_faults(player), "la fin donne le bon nombre d'essais."),
    ]
    report = judge(criteria, IN_A_GAME)
    if report[RUNNING].verdict == RIGHT:
        try:
            player.start().guess("abc")
        except Crash:
            report[RUNNING] = report[RUNNING]._replace(remark=TEXT_REMARK)
    return report


def secret_faults(player: HigherLowerPlayer) -> Iterator[Finding]:
    ends = [player.lowest, player.highest]
    game = player.start()
    is_exact = is_direct(game, *ends)
    verb = "va" if is_exact else "a été vu"
    remark = SHORT_REMARK.format(ends[1] + 1) if is_exact and (ends[1] + 1) % 10 == 0 else ""
    answers = " puis ".join(filter(str.isdigit, player.opening))
    condition = f", quand on répond d'abord {answers}" if answers else ""
    yield Finding(RIGHT, f"le secret {verb} de {ends[0]} à {ends[1]}{condition}.", remark=remark)
    yield from doubts_of_seed(game, player.start())
    if all(game.secret in numbers_in(game.intro) for game in map(player.start, (LOWER, MIDDLE))):
        yield player.start().doubt("le secret semble affiché avant le premier essai.")
    redrawn = redrawn_game(player)
    if redrawn:
        yield fault_of_redraw(redrawn)


def redrawn_game(player: HigherLowerPlayer) -> HigherLowerGame | None:
    game = player.start()
    game.guess(game.secret - 1, game.secret + 1)
    is_same_game = game.may_draw_in_loop if game.tries == 1 else not game.is_over
    has_changed = numbers_held(game).get(player.variable, game.secret) != game.secret
    return game if is_same_game and has_changed else None


def first_misses(player: HigherLowerPlayer) -> tuple[list[HigherLowerGame], list[HigherLowerGame]]:
    """Games of one guess: those in which it was too low, and too high. As a text, 9 would come after 63."""
    if redrawn_game(player):
        raise Skipped("Tirage")
    secret = player.start().secret
    far = [secret + step for step in (-2, 2, -25, 25)] + [9]
    guesses = [secret - 1, secret + 1, *(guess for guess in far if player.lowest < guess < player.highest)]
    lows = [player.start().guess(guess) for guess in guesses if guess < secret]
    return lows, [player.start().guess(guess) for guess in guesses if guess > secret]


def reversal_faults(game: HigherLowerGame) -> Iterator[Finding]:
    guess = next(int(answer) for answer in reversed(game.answers) if re.fullmatch(r"-?\d+", answer))
    wanted, other = (TOO_BIG, TOO_SMALL) if guess > game.secret else (TOO_SMALL, TOO_BIG)
    if not game.is_over and says(game.reply, f"(?<!pas ){other}") and not says(game.reply, wanted):
        message = f"le secret est {game.secret} : {guess} est {wanted}, et non {other}."
        yield game.fault(message, "la comparaison est inversée, ou elle porte sur des textes.")


def direction_faults(player: HigherLowerPlayer) -> Iterator[Finding]:
    lows, highs = first_misses(player)
    if any(game.is_over for game in lows + highs):
        raise Skipped("Victoire")
    for game in lows + highs:
        yield from reversal_faults(game)
    game = player.start()
    for guess in game.misses()[:8]:
        yield from reversal_faults(game.guess(guess))

    # Figures count, since a program may answer only by narrowing its bounds. The guess itself does not.
    gists = {game: re.sub(rf"\b{game.answers[-1]}\b", "#", game.reply) for game in lows + highs}
    kinds = {frozenset(shapes_of(game.reply)) for game in gists}
    for low, high in ((low, high) for low in lows for high in highs if gists[low] == gists[high]):
        message = f"{low.answers[-1]} est trop petit, mais reçoit la même réponse que {high.answers[-1]}."
        slip = "un message manque ou sert deux fois, ou bien la comparaison porte sur des textes."
        yield low.fault(message, slip) if len(kinds) <= 2 else low.doubt(message)

    for game, other, wanted in ((lows[0], highs[0], TOO_SMALL), (highs[0], lows[0], TOO_BIG)):
        if shapes_of(game.reply) < shapes_of(other.reply):
            yield game.doubt(f"{game.answers[-1]} est {wanted}, mais le programme ne semble pas le dire.")

    with suppress(Crash):  # It is told under « Victoire ».
        yield from faults_of_clue_to_winner(won_in(player, 1), lows[0], highs[0])

    sides = [(highs[-1].reply, lows[-1].reply), (lows[-1].reply, highs[-1].reply)]
    if any(has_own_word(*side, words) for side, words in zip(sides, (GO_DOWN, GO_UP))):
        return
    if any(has_own_word(*side, words) for side, words in zip(sides, (GO_UP, GO_DOWN))):
        yield highs[-1].doubt("le nombre proposé est trop grand, mais la réponse semble dire l'inverse.")
    else:
        yield Finding(RIGHT, CLUE_PRAISE, unchecked="laquelle des deux réponses veut dire « trop grand »")


def faults_of_clue_to_winner(
    won: HigherLowerGame, low: HigherLowerGame, high: HigherLowerGame
) -> Iterator[Finding]:
    """The game is won at once, so that it has no earlier clue to recall."""
    clues = shapes_of(low.reply) ^ shapes_of(high.reply)
    shown = " ".join(clues & shapes_of(won.ending())) if won.is_over else ""
    for words in (TOO_BIG, TOO_SMALL):
        if says(shown, words):
            slip = "l'égalité est oubliée. Cherchez un else à la place d'un elif, ou un <= ou un >= de trop."
            yield won.fault(f"{won.secret} est le secret, mais le programme répond « {words} ».", slip)
    if shown:
        yield won.doubt(f"{won.secret} est le secret, mais semble recevoir l'indice d'un nombre faux.")


def faults_of_praise_for_miss(missed: HigherLowerGame, won: HigherLowerGame) -> Iterator[Finding]:
    closing = shapes_of(won.ending())
    shared = closing & shapes_of(missed.ending())
    if says(missed.ending(), WIN_SAID) and says(won.ending(), WIN_SAID):
        slip = "le message de fin est dans la boucle. Regardez son décalage."
        yield missed.fault("le secret n'est pas trouvé, mais le programme annonce une victoire.", slip)
    elif shared and (shared == closing or says(" ".join(shared), WON)):
        yield missed.doubt("un nombre faux semble recevoir le même message que le secret.")


def longest_game(player: HigherLowerPlayer) -> HigherLowerGame:
    """It is over only if the program limits the tries."""
    game = player.start()
    return game.guess(*game.misses())


def won_in(player: HigherLowerPlayer, tries: int) -> HigherLowerGame:
    game = player.start()
    return game.guess(*game.misses()[: tries - 1], game.secret)


def ending_faults(player: HigherLowerPlayer) -> Iterator[Finding]:
    lows, highs = first_misses(player)
    for game in lows + highs:
        if game.is_over:
            game.is_unsure = game.is_unsure or game.may_have_set_rules()
            has_loop = player.program.has_syntax(ast.While) or player.program.has_syntax(ast.For)
            slip = ENDS_TOO_SOON if has_loop else "il manque la boucle qui repose la question."
            yield game.fault_if_over("la partie s'arrête au premier essai, sur un nombre faux.", slip)
            return
    lost = longest_game(player)
    for height in (MIDDLE, BOTTOM, TOP):
        game = player.start(height)
        if game.is_over:
            slip = "avant la boucle, la proposition reçoit une valeur que le secret peut prendre aussi."
            yield game.fault(f"quand le secret est {game.secret}, la partie s'arrête sans question.", slip)
        if not game.guess(game.secret).is_over and height != MIDDLE:
            slip = "le tirage peut donner un nombre que le programme refuse. Comparez leurs limites."
            yield game.fault(f"quand le secret est {game.secret}, le trouver ne termine pas la partie.", slip)
        yield from faults_of_win(game, lost, is_last_try=False)
    won = won_in(player, 1)
    for game in (lows[0], highs[0]):
        yield from faults_of_praise_for_miss(game, won)
    for tries in (2, 3, lost.tries):
        if tries <= lost.tries:
            yield from faults_of_win(won_in(player, tries), lost, lost.is_over and tries == lost.tries)
    if lost.is_over:
        yield from faults_of_loss(lost, won_in(player, 2))
        remark = f"le joueur n'a que {lost.tries} essais. C'est accepté, mais l'énoncé ne fixe pas de limite."
        yield Finding(RIGHT, ENDING_PRAISE, remark=remark)


def count_faults(player: HigherLowerPlayer) -> Iterator[Finding]:
    first_misses(player)
    lost = longest_game(player)
    # The last try is left to « Victoire ».
    games = [won_in(player, tries) for tries in (3, 2, 6, 1) if tries <= lost.tries - lost.is_over]
    if not games or not all(game.is_over for game in games):
        raise Skipped("Victoire")
    # A win at once may be told in words: « du premier coup ».
    counted = [game for game in games if game.tries > 1] or games
    gaps = [{number - game.tries for number in numbers_in(game.reply)} for game in counted]
    steady_gaps = set.intersection(*gaps) if len(counted) > 1 else set()
    for game in games:
        said = [int(count) for count in re.findall(COUNT_SAID, fold(game.ending()))]
        if not said and game in counted and says(game.ending(), TRY_WORDS):
            said = [game.tries + gap for gap in steady_gaps if abs(gap) <= 2]
        if said and game.tries not in numbers_in(game.reply):
            slip = "le compteur n'augmente pas de 1 à chaque essai."
            if steady_gaps & {-1, 1}:
                slip = "le compteur part d'une mauvaise valeur, ou ne compte pas bien l'essai gagnant."
            message = f"le secret est trouvé à l'essai {game.tries}, mais le programme en compte {said[0]}."
            yield game.fault(message, slip)
    if not all(0 in gap for gap in gaps):
        yield games[0].doubt("la fin de la partie ne donne pas le nombre d'essais, que l'énoncé demande.")
