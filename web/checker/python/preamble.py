"""Comes first, and is written so that any Python can read it, even Python 2."""

import os
import sys

OBSTACLE = ""
if sys.platform in ("emscripten", "wasi", "brython", "skulpt"):
    OBSTACLE = "Le vérificateur ne marche pas dans un navigateur. Lancez-le avec Thonny, IDLE ou EduPython."
elif sys.version_info < (3, 7):
    OBSTACLE = "Ce Python est trop ancien pour le vérificateur. Installez Python 3.7 ou plus récent."
elif "__file__" not in globals():
    OBSTACLE = "Enregistrez ce texte sur l'ordinateur sous le nom verifier.py, puis lancez ce fichier."
if OBSTACLE:
    print(OBSTACLE)
    if os.name == "nt" and len(sys.argv) == 1:
        os.system("pause")
    sys.exit(2)

# A pupil's random.py, beside this file, must not be taken for Python's.
OWN_FOLDER = os.path.dirname(os.path.realpath(__file__))
sys.path[:] = [folder for folder in sys.path if os.path.realpath(folder) != OWN_FOLDER]
