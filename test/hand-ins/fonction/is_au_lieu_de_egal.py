def indice(proposition, secret):
    if proposition is secret:
        return "bravo"
    if proposition > secret:
        return "trop grand"
    return "trop petit"
