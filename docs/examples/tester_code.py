"""Teste votre fonction evaluer(proposition, secret).

Elle doit renvoyer le tuple (noirs, blancs). Ses deux codes ont 4 lettres
parmi J, O, C, R et V. Ils peuvent être des textes ("JOCV") ou des listes
(["J", "O", "C", "V"]) : les tests essaient les deux.

1. Enregistrez votre programme sous le nom mon_code.py.
2. Enregistrez ce fichier à côté, sous le nom tester_code.py.
3. Lancez tester_code.py.

Dans un éditeur en ligne, collez plutôt votre fonction juste ici,
sous ces explications.
"""

import inspect
import os
import sys
import traceback
from pathlib import Path
from unittest.mock import patch

# Changez ce nom si votre fichier en a un autre.
FICHIER = "mon_code.py"

ERREURS = {
    "absent": "une couleur absente du secret rapporte un blanc.",
    "ordre": "noirs et blancs sont inversés. Renvoyez (noirs, blancs).",
    "recompte": "les noirs sont recomptés comme blancs.",
    "premier": "le premier pion est oublié. Les indices commencent à 0.",
    "dernier": "la boucle s'arrête avant le dernier pion."
    " Vérifiez son range, et que return n'est pas dans la boucle.",
    "cumul": "les compteurs ne repartent pas de 0 à chaque appel.",
    "sans blanc": "les pions mal placés ne sont pas comptés.",
    "partout": "un blanc est compté dès que la couleur est dans le secret."
    " Or chaque pion du secret ne sert qu'une fois.",
    "resservi": "un pion du secret sert deux fois. Notez ceux qui ont servi.",
    "double": "un seul pion de la proposition rapporte plusieurs fois.",
    "trop tôt": "un blanc prend un pion qui devait donner un noir."
    " Comptez tous les noirs d'abord.",
    "ensemble": "une couleur répétée ne compte qu'une fois."
    " Comptez les pions, et non les couleurs.",
}

# La proposition, le secret, le bon résultat, puis les résultats faux
# qui trahissent une erreur connue. Du plus simple au plus difficile.
CAS = [
    ("RRRR", "JOCV", (0, 0), {(0, 4): "absent"}),
    ("JRRR", "JOCV", (1, 0), {(0, 1): "ordre", (1, 1): "recompte", (0, 0): "premier"}),
    ("RRRV", "JOCV", (1, 0), {(0, 0): "dernier", (0, 1): "dernier", (2, 0): "cumul"}),
    ("ORRR", "JOCV", (0, 1), {(0, 0): "sans blanc"}),
    ("JOCV", "JOCV", (4, 0), {}),
    ("JOVC", "JOCV", (2, 2), {}),
    ("VCOJ", "JOCV", (0, 4), {}),
    ("JJOO", "JOCV", (1, 1), {(1, 3): "partout", (1, 2): "resservi"}),
    ("JOCV", "JJOO", (1, 1), {(1, 2): "double", (1, 3): "double"}),
    ("OORR", "JOCV", (1, 0), {(1, 1): "trop tôt", (0, 1): "trop tôt"}),
    ("OOJJ", "JJOO", (0, 4), {(0, 2): "ensemble"}),
    ("RRRR", "RRRR", (4, 0), {}),
    ("VVVV", "CVRV", (2, 0), {}),
    ("CRRC", "RRCV", (1, 2), {}),
    ("JOJJ", "OJJC", (1, 2), {}),
    ("RVVO", "VOOO", (1, 1), {}),
]


def arreter(*lignes):
    print(*lignes, sep="\n")
    sys.exit(1)


def decrire(erreur):
    """Le nom d'une erreur, son message et sa ligne."""
    lieu = traceback.extract_tb(erreur.__traceback__)[-1]
    ou = f"ligne {lieu.lineno} de {Path(lieu.filename).name}"
    return f"{type(erreur).__name__}, {ou} : {erreur}"


saisies = []


def refuser_saisie(invite=""):
    """Remplace input(), qui ferait attendre les tests sans fin."""
    if saisies:
        # Un « except: » a retenu le premier arrêt, et recommence.
        sys.stdout.flush()
        os._exit(1)
    saisies.append(invite)
    arreter(
        "Votre programme appelle input(), mais les tests ne tapent rien.",
        "Gardez input() hors de evaluer, et placez le jeu sous la ligne",
        'if __name__ == "__main__":',
        "",
    )


def charger():
    """Renvoie votre fonction, collée ici ou lue dans votre fichier."""
    if "evaluer" in globals():
        return globals()["evaluer"]
    if "__file__" not in globals():
        arreter("Collez votre fonction evaluer en haut de ces tests.")
    chemin = Path(__file__).parent / FICHIER
    if not chemin.is_file():
        arreter(f"{FICHIER} est introuvable : placez-le à côté des tests.")
    noms = {"__name__": chemin.stem, "__file__": str(chemin)}
    try:
        exec(compile(chemin.read_bytes(), FICHIER, "exec"), noms)
    except SystemExit:
        # Le jeu s'est arrêté, mais la fonction existe peut-être déjà.
        saisies.clear()
    except SyntaxError as erreur:
        arreter(f"Python ne comprend pas {FICHIER} :", erreur)
    except Exception as erreur:
        arreter(f"{FICHIER} plante avant les tests :", decrire(erreur))
    if "evaluer" not in noms:
        arreter(f"Aucune fonction evaluer dans {FICHIER} : vérifiez son nom.")
    return noms["evaluer"]


def verifier_parametres(fonction):
    try:
        inspect.signature(fonction).bind("proposition", "secret")
    except TypeError:
        arreter("Il faut deux paramètres : def evaluer(proposition, secret):")


def verifier_forme(resultat):
    if resultat is None:
        arreter("evaluer ne renvoie rien. Il faut return, et non print.")
    if isinstance(resultat, list):
        arreter(
            f"evaluer renvoie la liste {resultat!r}, et non un tuple.",
            "Écrivez return (noirs, blancs), sans crochets.",
        )
    if not isinstance(resultat, tuple) or list(map(type, resultat)) != [int, int]:
        arreter(
            f"evaluer renvoie {resultat!r}.",
            "Il faut un tuple de deux entiers : return (noirs, blancs).",
        )


def essayer(fonction, forme):
    """Renvoie les résultats, et le plantage qui les a interrompus."""
    resultats = []
    for proposition, secret, _, _ in CAS:
        codes = (forme(proposition), forme(secret))
        appel = f"evaluer{codes!r}"
        try:
            resultat = fonction(*codes)
        except KeyboardInterrupt:
            arreter(f"{appel} ne finit pas : cherchez une boucle sans fin.")
        except Exception as erreur:
            return resultats, f"{appel} plante :\n  {decrire(erreur)}"
        verifier_forme(resultat)
        if codes[1] != forme(secret):
            arreter(
                f"{appel} modifie le secret.",
                "Il doit resservir à l'essai suivant : travaillez sur une copie.",
            )
        resultats.append(resultat)
    return resultats, None


def tester(fonction):
    verifier_parametres(fonction)
    resultats, avec_textes = essayer(fonction, str)
    if avec_textes:
        resultats, avec_listes = essayer(fonction, list)
        if avec_listes:
            arreter("Avec des textes, " + avec_textes, "Avec des listes, " + avec_listes)

    causes = []
    for (proposition, secret, attendu, signes), obtenu in zip(CAS, resultats):
        if obtenu != attendu:
            print(f"Proposition {proposition}, secret {secret} :", end=" ")
            print(f"il faut {attendu}, et non {obtenu}.")
            causes.append(signes.get(obtenu))
    print(f"Cas réussis : {len(CAS) - len(causes)} sur {len(CAS)}.")
    if not causes:
        print("Bravo, tout est juste !")
    # Le cas le plus simple est le plus parlant.
    elif causes[0]:
        arreter("Erreur probable : " + ERREURS[causes[0]])
    else:
        arreter("Refaites le premier de ces cas à la main, pion par pion.")


# Une vieille console ne sait pas afficher tous les caractères.
if hasattr(sys.stdout, "reconfigure"):
    sys.stdout.reconfigure(errors="replace")
with patch("builtins.input", refuser_saisie):
    tester(charger())
