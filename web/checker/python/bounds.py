"""The criteria of the exercise `bornes`."""

from __future__ import annotations

import re
from contextlib import suppress
from typing import Iterator

from bounds_game import BoundsGame, BoundsPlayer
from game import (
    ENDS_TOO_SOON, IN_A_GAME, doubts_of_seed, fault_of_redraw, faults_of_loss, faults_of_win, without_chance
)
from heights import BOTTOM, MIDDLE, TOP, count_outcomes, is_direct, numbers_held
from levels import EASY, EXAMPLE, LEVELS, NORMAL, Level, Prompt
from program import Program
from run import Place
from verdicts import FAULT, RIGHT, Crash, Finding, Report, Unjudged, judge
from wording import fold, numbers_in, shapes_of

WIN_PRAISE = "trouver le secret termine la partie."


def check_bounds(program: Program) -> Report:
    player = BoundsPlayer(program)
    criteria = [
        ("Menu", menu_faults, "après un mauvais choix, le menu est redemandé."),
        ("Niveaux", level_faults, "les quatre niveaux ont les bonnes bornes et le bon nombre d'essais."),
        ("Question", prompt_faults, f"la question a la forme « {EXAMPLE}»."),
        ("Tirage", draw_faults, "le secret va de 1 à 19, à 49, à 99 ou à 999, selon le niveau."),
        ("Bornes", turn_faults, "chaque essai est compté, et resserre les bornes."),
        ("Texte", text_faults, "un texte donne un message, et ne coûte pas d'essai."),
        ("Hors bornes", outside_faults, "un nombre hors des bornes donne un message, et coûte un essai."),
        ("Victoire", win_faults, WIN_PRAISE),
        ("Défaite", loss_faults, "après le dernier essai, le secret est montré."),
    ]
    return judge([(name, faults(player), praise) for name, faults, praise in criteria], IN_A_GAME)


def blame(crash: Crash, slip: str) -> Finding:
    fits = crash.is_bad_value and crash.finding.verdict == FAULT
    return crash.finding._replace(slip=slip) if fits else crash.finding


def choose_again(player: BoundsPlayer, game: BoundsGame, menu_place: Place) -> None:
    """Picks Normal, through any pause or earlier question that a bad choice brings."""
    for _ in range(4):
        if game.is_asking and not game.wants_guess():
            talk = None if game.place == menu_place else game.opening.get(game.place, game.small_talk())
            game.type(talk or player.keys[NORMAL])


def menu_faults(player: BoundsPlayer) -> Iterator[Finding]:
    wanted = player.start(NORMAL).prompt_line()
    # The last three may be read as a choice: by their first sign, or as the default.
    for choices in (["9"], ["xyz"], ["0"], ["9", "8"], ["12"], ["-1"], [""]):
        game = player.at_menu()
        menu, menu_place = game.screens[-1], game.place
        # A menu may have other entries than the levels, such as « 0) Quitter ».
        if set(choices) & {*player.keys.values(), *map(str, numbers_in(menu))}:
            continue
        try:
            for choice in choices:
                if game.is_asking and not game.wants_guess():
                    game.type(choice)
            is_asked_again = game.is_asking and not game.wants_guess()
            choose_again(player, game, menu_place)
        except Crash as crash:
            yield blame(crash, "un mauvais choix n'est pas prévu. Redemandez tant qu'il n'est pas permis.")
            continue
        if is_asked_again and game.prompt_line() == wanted:
            continue
        message = "après un mauvais choix, le menu n'est pas redemandé."
        if choices[0] in ("12", "-1", "") or (game.is_asking and not game.wants_guess()):
            yield game.doubt(message)
        elif len(choices) == 2:
            yield game.fault(message, "le choix n'est redemandé qu'une fois. Il faut un while, et non un if.")
        else:
            yield game.fault(message, "un mauvais choix lance un niveau, ou arrête tout. Il faut une boucle.")


def level_faults(player: BoundsPlayer) -> Iterator[Finding]:
    for level in LEVELS:
        game = player.start(level)
        seen, wanted = game.read_prompt(), Prompt(1, level.tries, 0, level.highest + 1)
        if level != EASY and seen == Prompt(1, EASY.tries, 0, EASY.highest + 1):
            slip = 'ce choix lance le niveau Facile. Attention : if choix == "1" or "F" est toujours vrai.'
        elif seen.turn != 1:
            slip = "le compteur d'essais ne commence pas à 1."
        elif seen.tries != level.tries:
            slip = "le nombre d'essais de ce niveau est mal recopié."
        elif (seen.low, seen.high) in ((0, level.highest), (1, level.highest), (1, level.highest + 1)):
            slip = "les bornes affichées sont exclues : il faut 0, et le maximum plus 1."
        else:
            slip = "les bornes de ce niveau sont mal recopiées."
        if seen != wanted:
            yield game.fault(f"au niveau {level.name}, la première question doit être « {wanted}».", slip)


def prompt_faults(player: BoundsPlayer) -> Iterator[Finding]:
    exact = r"\(\d+/\d+\) -?\d+ < \? < \d+ : "
    for level in LEVELS:
        game = player.start(level)
        for guess in (2, 3):
            if game.is_over or not game.wants_guess():
                break
            line = game.prompt_line()
            message = f"la question est « {line}», mais il faut la forme « {EXAMPLE}»."
            ends = [text.split("\n")[-1] for text in (game.prompt, game.screens[-1])]
            if any(re.fullmatch(exact, end) for end in ends):
                pass
            elif re.fullmatch(rf"\W*{exact}\W*", fold(line)):
                yield game.doubt("la question a la bonne forme, mais quelque chose s'y ajoute.")
            elif re.fullmatch(exact.replace(" ", ""), line.replace(" ", "")):
                yield game.fault(message, "il manque des espaces, ou il y en a trop, même à la fin.")
            else:
                yield game.fault(message, "la question n'est pas recopiée signe pour signe.")
            game.guess(guess)


def draw_faults(player: BoundsPlayer) -> Iterator[Finding]:
    game = player.start(EASY)
    if not game.draws:
        yield without_chance(game)
        return
    for level in LEVELS:
        yield from range_faults(player, level)
    yield from doubts_of_seed(game, player.start(EASY))


def range_faults(player: BoundsPlayer, level: Level) -> Iterator[Finding]:
    variable, lowest, highest = player.secret(level)
    message = f"au niveau {level.name}, le secret va de {lowest} à {highest}, et non de 1 à {level.highest}."
    slip = "une limite est fausse. randint(a, b) peut donner a et b, mais randrange(a, b) jamais b."
    game = player.play(level, BOTTOM if lowest != 1 else TOP)
    is_exact = is_direct(game, lowest, highest)
    if lowest < 1 or highest > level.highest or (is_exact and (lowest, highest) != (1, level.highest)):
        yield game.fault(message, slip)
    elif (lowest, highest) != (1, level.highest):
        yield game.doubt(f"au niveau {level.name}, le secret n'a été vu qu'entre {lowest} et {highest}.")
    elif count_outcomes(game) < level.highest:
        yield game.doubt(f"au niveau {level.name}, certains nombres semblent ne jamais pouvoir sortir.")

    game = player.play(level)
    if game.secret in numbers_in(game.intro):
        yield game.doubt("le secret semble affiché avant le premier essai.")
    game.guess(2)
    if game.wants_guess() and game.read_prompt().turn == 2:
        if numbers_held(game).get(variable, game.secret) != game.secret:
            yield fault_of_redraw(game)


def next_prompt(game: BoundsGame) -> Prompt:
    if game.is_over:
        raise Unjudged("la partie s'arrête plus tôt que prévu.", game.transcript())
    return game.read_prompt()


def turn_faults(player: BoundsPlayer) -> Iterator[Finding]:
    for level in LEVELS[:3]:
        game = player.play(level)
        seen = game.read_prompt()
        for guess in game.misses()[:-2]:
            is_low = guess < game.secret
            low, high = (guess, seen.high) if is_low else (seen.low, guess)
            wanted = Prompt(seen.turn + 1, seen.tries, low, high)
            game.guess(guess)
            before, seen = seen, next_prompt(game)
            if seen.turn != wanted.turn:
                slip = "le compteur n'augmente pas de 1 à chaque essai."
            elif seen[2:] == before[2:]:
                slip = f"la borne {'basse' if is_low else 'haute'} n'est pas mise à jour."
            elif (seen.high if is_low else seen.low) == guess:
                slip = "la mauvaise borne change : la comparaison est inversée, ou elle porte sur des textes."
            else:
                slip = "la borne dépassée doit devenir le nombre proposé, et l'autre ne doit pas changer."
            if seen != wanted:
                yield game.fault(f"après {guess}, la question doit être « {wanted}».", slip)


def remarks_in(game: BoundsGame) -> set[str]:
    return shapes_of(re.sub(r"\(?\d+ */ *\d+\)? *-?\d+ *< *\? *< *\d+ *:?", "", game.reply))


def usual_remarks(player: BoundsPlayer) -> set[str]:
    """What the program prints after any ordinary guess, and so cannot count as an error."""
    game = player.start(EASY)
    remarks: set[str] = set()
    for guess in (2, 17):
        if game.accepts(guess):
            game.guess(guess)
            remarks |= set() if game.is_over else remarks_in(game)
    return remarks


def text_faults(player: BoundsPlayer) -> Iterator[Finding]:
    usual = usual_remarks(player)
    games = [(level, ["abc"]) for level in LEVELS]
    games += [(EASY, guesses) for guesses in (["2", "abc"], ["abc", "xyz"], ["4x"], ["-"], ["3.5"], [""])]
    for level, (*earlier, text) in games:
        game = player.start(level)
        try:
            game.guess(*earlier)
            before = next_prompt(game)
            game.guess(text)
        except Crash as crash:
            yield blame(crash, "int() reçoit un texte qui n'est pas un nombre. Vérifiez avant de convertir.")
            continue
        typed = f"« {text} »" if text else "une ligne vide"
        if text == "3.5" and (game.is_over or game.read_prompt() != before):
            yield game.doubt(f"{typed} semble joué comme un nombre, alors qu'il n'est pas entier.")
        elif game.is_over and (not text or (game.is_asking and before.tries > 1)):
            yield game.doubt(f"{typed} semble arrêter la partie.")
        elif game.is_over or game.read_prompt().turn != before.turn:
            slip = "le compteur d'essais augmente même quand ce n'est pas un nombre."
            if game.is_over and before.tries > 1:
                slip = "un break ou un exit suit le message d'erreur."
            effect = "arrête la partie" if game.is_over else "coûte un essai"
            yield game.fault_if_over(f"{typed} {effect}.", slip)
        elif game.read_prompt() != before:
            yield game.fault(f"{typed} change les bornes.", "le texte est joué comme un nombre.")
        elif text and not remarks_in(game) - usual:
            yield game.fault(f"{typed} ne donne aucun message d'erreur.", "il manque un print.")


def outside_faults(player: BoundsPlayer) -> Iterator[Finding]:
    usual = usual_remarks(player)
    games = [(level, [level.highest + 6]) for level in LEVELS[:3]]
    high = player.play(EASY).read_prompt().high
    # No guess comes twice: a program may refuse that for free.
    games += [(EASY, guesses) for guesses in ([high], [0], [5, 3], [high - 4, high - 2], [-5])]
    for level, (*earlier, guess) in games:
        game = player.play(level)
        game.guess(*earlier)
        before = next_prompt(game)
        if before.low < guess < before.high:
            raise Unjudged("les bornes affichées ne sont pas celles que le vérificateur attend.")
        game.guess(guess)
        message = f"{guess} est hors des bornes, mais"
        if guess in (before.low, before.high):
            slip = "les bornes sont exclues : un nombre égal à une borne est dehors."
        elif earlier:
            slip = "le nombre est comparé aux bornes du début, et non à celles de la question."
        else:
            slip = "un nombre hors des bornes est joué comme les autres. Cherchez un test ou un elif oublié."
        if game.is_over and guess <= 0:
            yield game.doubt(f"{guess} arrête la partie. C'est peut-être voulu.")
        elif game.is_over:
            slip = "un break ou un exit de trop."
            yield game.fault_if_over(f"{message} il ne doit pas arrêter la partie.", slip)
        elif game.read_prompt().turn == before.turn and guess < 0:
            yield game.doubt(f"{guess} ne coûte aucun essai : il est sans doute pris pour du texte.")
        elif game.read_prompt().turn == before.turn:
            yield game.fault(f"{message} ne coûte aucun essai.", "le compteur n'augmente pas dans ce cas.")
        elif game.read_prompt().turn != before.turn + 1:
            yield game.fault(f"{message} il ne doit coûter qu'un essai.", "le compteur augmente deux fois.")
        elif game.read_prompt()[2:] != before[2:]:
            yield game.fault(f"{message} il les change.", slip)
        elif not remarks_in(game) - usual:
            yield game.fault(f"{message} ne donne aucun message d'erreur.", slip)


def win_faults(player: BoundsPlayer) -> Iterator[Finding]:
    lost = player.play(EASY)
    lost.guess(*lost.misses())
    for level in LEVELS:
        for height in (MIDDLE, BOTTOM, TOP):
            game = player.play(level, height)
            if game.accepts(game.secret):
                game.guess(game.secret)
                yield from faults_of_win(game, lost, is_last_try=level.tries == 1)
                if not game.ending():
                    yield Finding(RIGHT, WIN_PRAISE, remark="rien ne dit au joueur qu'il a gagné.")
    for level in LEVELS[:3]:
        game = player.play(level)
        game.guess(*game.misses()[:-1])
        if game.accepts(game.secret):
            game.guess(game.secret)
            yield from faults_of_win(game, lost, is_last_try=True)
    for step in (-1, 1):
        game = player.play(EASY)
        game.guess(game.secret + step)
        if game.is_over:
            yield game.fault_if_over("la partie s'arrête sur un nombre faux.", ENDS_TOO_SOON)


def loss_faults(player: BoundsPlayer) -> Iterator[Finding]:
    won = player.play(EASY)
    with suppress(Crash):  # It is told under « Victoire ».
        won.guess(won.secret)
    for level in LEVELS:
        for ends_outside in (False, True):
            game = player.play(level)
            *guesses, last = game.misses()
            for count, guess in enumerate(guesses, 1):
                game.guess(guess)
                if game.is_over:
                    message = f"la partie s'arrête après l'essai {count}, sur {len(guesses) + 1} annoncés."
                    slip = "la boucle fait un tour de moins : cherchez un < ou un range trop court."
                    yield game.fault_if_over(message, slip if count == len(guesses) else ENDS_TOO_SOON)
                    return
            turn = game.read_prompt().turn
            game.guess(level.highest + 5 if ends_outside else last)
            if not game.is_over:
                # A guess that is not counted is told under « Hors bornes ».
                if not (ends_outside and game.read_prompt().turn == turn):
                    yield game.fault(
                        "la partie continue après le dernier essai.", "la boucle fait un tour de trop."
                    )
            elif game.secret not in numbers_in(game.reply):
                slip = "le message de défaite manque dans ce cas, ou il n'affiche pas la bonne variable."
                yield game.fault_if_over("la partie est perdue, mais le secret n'est pas montré.", slip)
            else:
                yield from faults_of_loss(game, won)
