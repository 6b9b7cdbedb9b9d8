# Le code mystère, avec des listes : l'ordinateur tire quatre pions de couleur, et le joueur les cherche.
# Pour vérifier : python3 verifier.py code-listes jeu_code_listes.py (sous Windows, py remplace python3)

# Si votre énoncé donne d'autres valeurs, changez celles-ci, et prenez la commande qu'il indique.
COULEURS = ["J", "O", "C", "R", "V"]
ESSAIS = 12

# 1. Avec le module random, tirez le secret : une liste de quatre pions.
#    Une couleur peut sortir plusieurs fois.

# 2. À chaque essai, demandez quatre pions au joueur, un par un ou tous ensemble.

# 3. Comptez les noirs (bien placés) et les blancs (mal placés), puis affichez-les : « 2 noirs, 1 blanc ».
#    Chaque pion ne sert qu'une fois, et les noirs passent d'abord.
#    Si le secret est JOCV, l'essai OORR donne donc 1 noir et 0 blanc.

# 4. Avec quatre noirs, affichez « Gagné ! ». Si le joueur n'a plus d'essai, affichez « Perdu ! ».
