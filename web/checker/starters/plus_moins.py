# Plus ou moins : l'ordinateur tire un nombre, et le joueur le cherche.
# Pour vérifier : python3 verifier.py plus-moins plus_moins.py (sous Windows, py remplace python3)

MINIMUM = 1
MAXIMUM = 100

# 1. Avec le module random, tirez le secret entre MINIMUM et MAXIMUM, tous deux compris.

# 2. Demandez un nombre au joueur, jusqu'à ce qu'il trouve le secret.
#    Affichez « trop grand » si son nombre est plus grand que le secret, « trop petit » s'il est plus petit.

# 3. Affichez le nombre d'essais, en comptant le dernier : « Bravo, trouvé en 3 essais ! »
