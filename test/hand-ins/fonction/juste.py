def indice(proposition, secret):
    if proposition == secret:
        return "bravo"
    if proposition > secret:
        return "trop grand"
    return "trop petit"
