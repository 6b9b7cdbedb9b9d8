"""The few things that the checker understands in a program's own words."""

from __future__ import annotations

import re
import unicodedata

from run import Run

REPLAY = r"rejouer|rejoue.*\?|recommence.*\?|(nouvelle|autre|une) (partie|manche)|revanche|again|replay"
YES_OR_NO = r"\b(o|oui|y|yes)\W+(ou\W+|pour oui\W+)?(n|non|no)\b"
PAUSE = r"\b(appu\w+|press\w*|touche|entree pour)\b|\[entree\]|^\W*\(?entree\W*$"
NAME = r"\b(nom|prenom|pseudo\w*|name|appel\w+)\b(?! d[ue] (la )?(niveau|couleur))"

# The first words leave no doubt. The second raise one. The third can only make an ending pass.
WON = r"\b(gagne|bravo|felicitations?|victoire|you w[io]n)\b"
WON_LIKELY = r"\b(avez|as) (trouve|reussi|devine|decouvert) (le|la|en)\b|^\W*(bien joue|trouve|super)\b"
WON_MAYBE = r"trouve|reussi|bien joue|gagn|decouvert|devine|craque|perce|champion|super|genial|congrat|\bwin"
LOST = r"\b(perdu|defaite|you los[et])\b"
LOST_LIKELY = r"dommage|\bechec\b|echoue|epuise|plus d.(essai|tentative)|pas (trouve|reussi|devine)"
LOST_MAYBE = r"perd|\brate|etait|plus d|desole|helas|pas gagne|game over"
ANY_WIN, ANY_LOSS = f"{WON}|{WON_LIKELY}", f"{LOST}|{LOST_LIKELY}"
# « Pas gagné », « j'ai perdu », « un essai perdu » and « Gagné : 0 » do not say how the player did.
NOT_THE_ENDING = (
    r"\b(pas|jamais|presque|si|j.ai|je|ordi\w*|machine|code a) (\w+ ){0,2}(gagne|perdu)"
    r"|bravo (pour|quand meme)|essai (de )?perdu|perdu (aucun|que|(un|des|\d+) (essai|vie|point))"
    r"|\b(pas( \w+){0,2}|ma) (victoire|defaite)|victoire de l"
    r"|(gagne|perdu|victoire|defaite)(\(s\)|\s*[:=]\s*[01]\b)|\b[01] (gagne|perdu|victoire|defaite)"
)


def fold(text: str) -> str:
    """Lower case, with no accents."""
    letters = unicodedata.normalize("NFKD", text.lower())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def numbers_in(text: str) -> list[int]:
    return [int(digits) for digits in re.findall("[0-9]{1,9}", text)]


def shapes_of(text: str) -> set[str]:
    """The lines of a text, whatever their figures."""
    return {re.sub("[0-9]+", "#", line).strip() for line in text.split("\n")} - {""}


def question_of(run: Run) -> str:
    """The last line shown, with the one before it if it is only a sign such as « > »."""
    lines = [line for line in run.screens[-1].split("\n") if line.strip()] or [""]
    return lines[-1] if re.search(r"\w", lines[-1]) else " ".join(lines[-2:])


def small_talk(run: Run) -> str | None:
    """The answer to a question that is no part of the exercise, if it is of a known kind."""
    question = fold(question_of(run))
    offer = re.search(YES_OR_NO, question)
    if offer:
        return offer[3] if re.search("abandon|quitt|arret|indice|aide|regle|triche", question) else offer[1]
    if re.search(PAUSE, question):
        return ""
    return "Alex" if re.search(NAME, question) else None


def says(ending: str, words: str) -> bool:
    return bool(re.search(words, re.sub(NOT_THE_ENDING, "", fold(ending)), re.MULTILINE))


def has_own_word(ending: str, opposite: str, words: str) -> bool:
    """A weak word tells nothing if the opposite ending has it too."""
    return bool(set(re.findall(words, fold(ending))) - set(re.findall(words, fold(opposite))))


def tells_win(ending: str, loss: str) -> bool:
    denials = rf"{NOT_THE_ENDING}|\b(pas|non) (ete )?\w+"
    kept, other = (re.sub(denials, "", fold(text)) for text in (ending, loss))
    return says(ending, ANY_WIN) or has_own_word(kept, other, WON_MAYBE)


def tells_loss(ending: str, win: str) -> bool:
    return says(ending, ANY_LOSS) or has_own_word(ending, win, LOST_MAYBE)
