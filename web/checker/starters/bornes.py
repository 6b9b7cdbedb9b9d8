# Le nombre mystère, avec des niveaux et des bornes qui se resserrent.
# Pour vérifier : python3 verifier.py bornes bornes.py (sous Windows, py remplace python3)

print("1) Facile")  # Un secret de 1 à 19, et 10 essais.
print("2) Normal")  # De 1 à 49, et 5 essais.
print("3) Difficile")  # De 1 à 99, et 5 essais.
print("4) Impossible")  # De 1 à 999, et 1 seul essai.

# 1. Demandez le niveau, jusqu'à ce que la réponse soit 1, 2, 3 ou 4.

# 2. Avec le module random, tirez le secret.

# 3. À chaque essai, posez la question sous cette forme exacte : "(1/5) 0 < ? < 100 : "
#    - Ce qui n'est pas un nombre entier donne un message d'erreur, et ne coûte pas d'essai.
#    - Un nombre qui n'est pas strictement entre les bornes donne un message d'erreur, et coûte un essai.
#    - Tout autre nombre faux coûte un essai, et remplace l'une des deux bornes.

# 4. Si le joueur trouve, affichez « Gagné ! ». S'il n'a plus d'essai, montrez-lui le secret.
