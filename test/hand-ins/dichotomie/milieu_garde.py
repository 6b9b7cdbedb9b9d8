def proposer(nombre):
    return input(f"{nombre} ? ")


def deviner(minimum, maximum):
    while True:
        milieu = (minimum + maximum) // 2
        reponse = proposer(milieu)
        if reponse == "bravo":
            return milieu
        if reponse == "trop grand":
            maximum = milieu - 1
        else:
            minimum = milieu
