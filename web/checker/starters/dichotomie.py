# La dichotomie : cette fois, c'est votre programme qui cherche le nombre.
# Pour vérifier : python3 verifier.py dichotomie dichotomie.py (sous Windows, py remplace python3)

SECRET = 42  # Changez-le pour faire vos tests. La fonction deviner n'a pas le droit de le lire.


def proposer(nombre):
    """Joue un essai. Le vérificateur remplace cette fonction par la sienne, qui a d'autres secrets."""
    if nombre == SECRET:
        reponse = "bravo"
    else:
        reponse = "trop grand" if nombre > SECRET else "trop petit"
    print(nombre, ":", reponse)
    return reponse


def deviner(minimum, maximum):
    """Renvoie le secret, un entier entre minimum et maximum, tous deux compris."""
    # Écrivez votre code ici. Chaque appel à proposer coûte un essai.
    # De 1 à 100, il faut toujours trouver en 7 essais au plus. De 1 à 1000, en 10 au plus.


if __name__ == "__main__":
    print("deviner(1, 100) renvoie", deviner(1, 100))
