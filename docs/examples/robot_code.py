"""Un robot qui joue au Code mystère, par élimination."""

import itertools
import json
import sys
import urllib.error
import urllib.request

ADRESSE = "http://127.0.0.1:8787"


def envoyer(route, donnees):
    """Envoie un dictionnaire au serveur et renvoie sa réponse."""
    requete = urllib.request.Request(
        ADRESSE + route,
        data=json.dumps(donnees).encode(),
        # Certains hébergeurs refusent le nom que Python se donne par défaut.
        headers={"User-Agent": "robot-mystere/1.0"},
    )
    try:
        with urllib.request.urlopen(requete, timeout=10) as reponse:
            return json.load(reponse)
    except urllib.error.HTTPError as refus:
        if "json" in refus.headers.get("Content-Type", ""):
            sys.exit("Refusé : " + json.load(refus)["detail"])
        sys.exit(f"Refusé : erreur {refus.code}")
    except OSError as erreur:
        sys.exit(f"Le serveur {ADRESSE} est injoignable : {erreur}")


def noter(essai, code):
    """Renvoie les noirs et les blancs. Chaque pion ne compte qu'une fois."""
    noirs = sum(a == b for a, b in zip(essai, code))
    communs = sum(min(essai.count(c), code.count(c)) for c in set(essai))
    return noirs, communs - noirs


partie = envoyer("/api/games", {"game": "mastermind", "preset": "nsi"})
possibles = list(itertools.product(partie["palette"], repeat=partie["rules"]["pegs"]))
if not partie["rules"]["repeats"]:
    possibles = [code for code in possibles if len(set(code)) == len(code)]

# Une boucle bornée : un robot qui se trompe ne tourne pas sans fin.
for _ in range(50):
    essai = "".join(possibles[0])
    # La réponse remplace la partie, et donc son jeton.
    partie = envoyer("/api/guess", {"token": partie["token"], "guess": essai})
    noirs, blancs = partie["history"][-1]["black"], partie["history"][-1]["white"]
    # On ne garde que les codes qui auraient donné cette réponse.
    possibles = [code for code in possibles if noter(essai, code) == (noirs, blancs)]
    print(essai, "noirs :", noirs, "blancs :", blancs, "codes possibles :", len(possibles))
    if partie["status"] != "playing":
        print("Gagné !" if partie["status"] == "won" else "Perdu.", "Le code était", partie["secret"])
        break
