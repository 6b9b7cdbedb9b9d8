# Une seule fonction : celle qui répond à un essai. Écrivez celle qui vous est demandée, et effacez l'autre.
# Pour vérifier : python3 verifier.py fonction fonction.py (sous Windows, py remplace python3)


def indice(proposition, secret):
    """Reçoit deux entiers. Renvoie "trop grand", "trop petit" ou "bravo".

    Par exemple, indice(70, 42) renvoie "trop grand".
    """
    # Écrivez votre code ici.


def evaluer(proposition, secret):
    """Reçoit deux textes de quatre lettres. Renvoie deux entiers : (noirs, blancs).

    Un noir est un pion bien placé, et un blanc un pion mal placé. Chaque pion ne sert qu'une fois,
    et les noirs passent d'abord. Par exemple, evaluer("OORJ", "JOCV") renvoie (1, 1).
    """
    # Écrivez votre code ici.
