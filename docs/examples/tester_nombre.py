"""Teste votre fonction indice(proposition, secret).

Elle reçoit deux entiers, et doit renvoyer "trop grand", "trop petit"
ou "bravo".

1. Enregistrez votre programme sous le nom mon_nombre.py.
2. Enregistrez ce fichier à côté, sous le nom tester_nombre.py.
3. Lancez tester_nombre.py.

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
FICHIER = "mon_nombre.py"

GRAND, PETIT, BRAVO = "trop grand", "trop petit", "bravo"

ERREURS = {
    "inverse": "les indices sont inversés."
    " Ils décrivent la proposition, et non le secret.",
    "égalité": "l'égalité est oubliée. Cherchez un <= ou un >= de trop.",
    "voisin": "une comparaison est décalée de 1. Cherchez un + 1 ou un - 1.",
    "texte": "les nombres sont comparés comme des textes, où 9 vient après 10.",
    "identité": "is ne compare pas les valeurs. Utilisez ==.",
}

# La proposition, le secret, le bon résultat, puis les résultats faux
# qui trahissent une erreur connue. Du plus simple au plus difficile.
CAS = [
    (70, 42, GRAND, {PETIT: "inverse"}),
    (20, 42, PETIT, {}),
    (43, 42, GRAND, {BRAVO: "voisin", PETIT: "voisin"}),
    (41, 42, PETIT, {BRAVO: "voisin", GRAND: "voisin"}),
    (42, 42, BRAVO, {GRAND: "égalité", PETIT: "égalité"}),
    (60, 75, PETIT, {}),
    (30, 15, GRAND, {}),
    (1, 1, BRAVO, {}),
    (9, 10, PETIT, {GRAND: "texte"}),
    (100, 99, GRAND, {PETIT: "texte"}),
    (0, 1, PETIT, {}),
    # Comme en jeu, ces deux nombres égaux sont deux objets distincts.
    (int("999"), 999, BRAVO, {GRAND: "identité", PETIT: "identité"}),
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
        "Gardez input() hors de indice, et placez le jeu sous la ligne",
        'if __name__ == "__main__":',
        "",
    )


def charger():
    """Renvoie votre fonction, collée ici ou lue dans votre fichier."""
    if "indice" in globals():
        return globals()["indice"]
    if "__file__" not in globals():
        arreter("Collez votre fonction indice en haut de ces tests.")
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
    if "indice" not in noms:
        arreter(f"Aucune fonction indice dans {FICHIER} : vérifiez son nom.")
    return noms["indice"]


def verifier_parametres(fonction):
    try:
        inspect.signature(fonction).bind("proposition", "secret")
    except TypeError:
        arreter("Il faut deux paramètres : def indice(proposition, secret):")


def appeler(fonction, proposition, secret):
    """Renvoie l'un des trois indices, ou dit ce qui ne va pas."""
    appel = f"indice({proposition}, {secret})"
    try:
        resultat = fonction(proposition, secret)
    except KeyboardInterrupt:
        arreter(f"{appel} ne finit pas : cherchez une boucle sans fin.")
    except Exception as erreur:
        arreter(f"{appel} plante :", decrire(erreur))
    if resultat is None:
        arreter(
            f"{appel} ne renvoie rien.",
            "Il faut return, et non print, dans chacun des trois cas.",
        )
    if resultat not in (GRAND, PETIT, BRAVO):
        arreter(
            f"{appel} renvoie {resultat!r}.",
            f'Il faut exactement "{GRAND}", "{PETIT}" ou "{BRAVO}",',
            "sans majuscule ni ponctuation.",
        )
    return resultat


def tester(fonction):
    verifier_parametres(fonction)
    causes = []
    for proposition, secret, attendu, signes in CAS:
        obtenu = appeler(fonction, proposition, secret)
        if obtenu != attendu:
            print(f"Proposition {proposition}, secret {secret} :", end=" ")
            print(f'il faut "{attendu}", et non "{obtenu}".')
            causes.append(signes.get(obtenu))
    print(f"Cas réussis : {len(CAS) - len(causes)} sur {len(CAS)}.")
    if not causes:
        print("Bravo, tout est juste !")
    # Le cas le plus simple est le plus parlant.
    elif causes[0]:
        arreter("Erreur probable : " + ERREURS[causes[0]])
    else:
        arreter("Refaites le premier de ces cas à la main, ligne par ligne.")


# Une vieille console ne sait pas afficher tous les caractères.
if hasattr(sys.stdout, "reconfigure"):
    sys.stdout.reconfigure(errors="replace")
with patch("builtins.input", refuser_saisie):
    tester(charger())
