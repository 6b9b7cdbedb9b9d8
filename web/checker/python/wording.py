"""The few things that the checker understands in a program's own words."""

from __future__ import annotations

import re
import unicodedata

# The statements dictate these.
TOO_BIG, TOO_SMALL, FOUND = "trop grand", "trop petit", "bravo"

REPLAY = r"rejouer|rejoue.*\?|recommence.*\?|(nouvelle|autre|une) (partie|manche)|revanche|again|replay"
YES_OR_NO = r"\b(o|oui|y|yes)\W+(ou\W+|pour oui\W+)?(n|non|no)\b"
PAUSE = r"\b(appu\w+|press\w*|touche|entree pour)\b|\[entree\]|^\W*\(?entree\W*$"
NAME = r"\b(nom|prenom|pseudo\w*|name|appel\w+)\b(?! d[ue] (la )?(niveau|couleur))"

# No word proves a fault alone. The plain ones raise a doubt, and the others can only make an ending pass.
WON = r"\b(gagne|bravo|felicitations?|victoire|you w[io]n)\b"
LOST = r"\b(perdu|defaite|dommage|you los[et])\b"
WON_MAYBE = r"trouve|reussi|bien joue|gagn|decouvert|devine|craque|champion|super|congrat|guessed|\bw[io]n"
LOST_MAYBE = r"perd|\brate|etait|plus d|\bpas\b|echec|echou|epuise|desole|helas|game over|sorry|\bwas\b"
DENIAL = r"\b(pas|non) (ete )?\w+"


def fold(text: str) -> str:
    """Lower case, with no accents."""
    letters = unicodedata.normalize("NFKD", text.lower())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def numbers_in(text: str) -> list[int]:
    return [int(digits) for digits in re.findall("[0-9]{1,9}", text)]


def shapes_of(text: str) -> set[str]:
    """The lines of a text, whatever their figures."""
    return {re.sub("[0-9]+", "#", line).strip() for line in text.split("\n")} - {""}


def question_in(screen: str) -> str:
    """The last line shown, with the one before it if it is only a sign such as « > »."""
    lines = [line for line in screen.split("\n") if line.strip()] or [""]
    return lines[-1] if re.search(r"\w", lines[-1]) else " ".join(lines[-2:])


def small_talk(screen: str) -> str | None:
    """The answer to a question that is no part of the exercise, if it is of a known kind."""
    question = fold(question_in(screen))
    offer = re.search(YES_OR_NO, question)
    if offer:
        return offer[3] if re.search("abandon|quitt|arret|indice|aide|regle|triche", question) else offer[1]
    if re.search(PAUSE, question):
        return ""
    return "Alex" if re.search(NAME, question) else None


def says(text: str, words: str) -> bool:
    return bool(re.search(words, fold(text)))


def has_own_word(text: str, opposite: str, words: str) -> bool:
    """A weak word tells nothing if the opposite text has it too."""
    return bool(set(re.findall(words, fold(text))) - set(re.findall(words, fold(opposite))))


def tells_win(ending: str, loss: str) -> bool:
    ending, loss = (re.sub(DENIAL, "", fold(text)) for text in (ending, loss))
    return says(ending, WON) or has_own_word(ending, loss, WON_MAYBE)


def tells_loss(ending: str, win: str) -> bool:
    return says(ending, LOST) or has_own_word(ending, win, LOST_MAYBE)
