"""Tells a crash that is the program's own from one that the checker or the computer may have caused."""

from __future__ import annotations

import re
import sys
import traceback

from program import NEWER_PYTHON, Program

# The checker's screen and keyboard are not the real ones, and these modules differ between computers.
NOT_HERE = r"TextIOWrapper|Terminal|BufferedReader|SimpleNamespace|'(os|sys|time|signal|ctypes|msvcrt)'"
SINCE_PYTHON_3_10 = r"'type' object is not subscriptable|for \|: '(type|None)|remove(pre|suf)fix|'typing'"

# A slip is named only if the error, with its message, fits it.
CRASH_SLIPS = {
    "NameError": "un nom est mal écrit, ou sert avant d'avoir reçu une valeur.",
    "UnboundLocalError": "une variable sert dans une fonction avant d'y avoir reçu une valeur.",
    r"""TypeError.*(str'? .*['"]int|'int' .*'str')""": "un texte et un nombre sont mélangés. "
    "Cherchez un int() ou un str() oublié.",
    "IndexError.*index out of range": "un indice est trop grand. Le premier élément porte le numéro 0.",
    "RecursionError": "une fonction s'appelle elle-même sans fin.",
}


def slip_of(error: BaseException) -> str:
    text = f"{type(error).__name__} {error}"
    return next((slip for pattern, slip in CRASH_SLIPS.items() if re.match(pattern, text)), "")


def excuse_for(error: BaseException, program: Program) -> str:
    """Why the program may be right all the same, or nothing."""
    is_missing_name = isinstance(error, (ImportError, AttributeError))
    if isinstance(error, (ModuleNotFoundError, FileNotFoundError)):
        return "Il lui manque un module ou un fichier, qui existe peut-être chez son auteur."
    if is_missing_name and program.has_library_namesake:
        return "Un fichier voisin porte le nom d'un module de Python."
    if sys.version_info < (3, 10) and re.search(SINCE_PYTHON_3_10, str(error)):
        return NEWER_PYTHON
    frame, _ = list(traceback.walk_tb(error.__traceback__))[-1]
    is_in_library = frame.f_globals.get("__name__") not in (__name__, "random")
    if (
        isinstance(error, (OSError, EOFError, MemoryError, OverflowError, UnicodeError))
        or (is_missing_name and re.search(NOT_HERE, str(error)))
        or (is_in_library and not program.owns(frame.f_code.co_filename) and type(error) != RecursionError)
    ):
        return "Cela vient peut-être du vérificateur, ou de cet ordinateur."
    return ""


def is_misspelt_name(error: BaseException, program: Program) -> bool:
    """No answer of the checker's can excuse a name that exists nowhere."""
    name = re.match(r"name '(\w+)'", str(error)) if isinstance(error, NameError) else None
    return name is not None and not program.assigns(name[1]) and "eval" not in program.names
