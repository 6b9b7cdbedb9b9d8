# Le code mystère : l'ordinateur tire quatre pions de couleur, et le joueur les cherche.
# Pour vérifier : python3 verifier.py code jeu_code.py (sous Windows, py remplace python3)

# Si votre énoncé donne d'autres valeurs, changez celles-ci, et prenez la commande qu'il indique.
COULEURS = "JOCRV"
ESSAIS = 12

# 1. Avec le module random, tirez les quatre pions du secret. Une couleur peut sortir plusieurs fois.

# 2. À chaque essai, demandez quatre pions au joueur, un par un ou tous ensemble.

# 3. Comptez les noirs et les blancs, puis affichez-les : « 2 noirs, 1 blanc ».
#    - Un pion du joueur donne un noir s'il a la même couleur que le pion du secret à la même place.
#    - Sinon, il donne un blanc si sa couleur est ailleurs dans le secret.

# 4. Avec quatre noirs, affichez « Gagné ! ». Si le joueur n'a plus d'essai, affichez « Perdu ! ».
