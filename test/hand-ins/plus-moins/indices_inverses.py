import random

secret = random.randint(1, 100)
essais = 0
nombre = 0
while nombre != secret:
    nombre = int(input("Votre nombre : "))
    essais += 1
    if nombre < secret:
        print("Trop grand")
    elif nombre > secret:
        print("Trop petit")
print(f"Bravo, trouvé en {essais} essais !")
