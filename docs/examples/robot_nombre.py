"""Un robot qui joue au Nombre mystère, par dichotomie."""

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


partie = envoyer("/api/games", {"game": "number", "preset": "classique"})

# Une boucle bornée : un robot qui se trompe ne tourne pas sans fin.
for _ in range(50):
    milieu = (partie["bounds"]["low"] + partie["bounds"]["high"]) // 2
    invite = partie["prompt"]
    # La réponse remplace la partie, et donc son jeton.
    partie = envoyer("/api/guess", {"token": partie["token"], "guess": milieu})
    print(invite, milieu, partie["history"][-1]["clue"])
    if partie["status"] != "playing":
        print("Gagné !" if partie["status"] == "won" else "Perdu.", "Le nombre était", partie["secret"])
        break
