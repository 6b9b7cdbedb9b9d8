import java.util.Scanner;

// Nombre mystère : complétez les trois méthodes, sans changer leur première ligne.
// Pour jouer :    java NombreMystere.java
// Pour vérifier : java Verifier.java NombreMystere.java
public class NombreMystere {

    // Renvoie un nombre entier tiré au hasard, de min à max compris.
    public static int tirerNombreSecret(int min, int max) {
        // À compléter.
        return 0;
    }

    // Renvoie "trop grand" si la proposition dépasse le secret, "trop petit" si elle est en dessous,
    // et "bravo" si elle lui est égale.
    public static String indice(int proposition, int secret) {
        // À compléter.
        return "";
    }

    // Lit des propositions avec sc et affiche l'indice de chacune, jusqu'à ce que le secret soit trouvé.
    // Après un texte comme abc, affiche une erreur et redemande. Renvoie le nombre d'essais.
    public static int jouer(Scanner sc, int secret) {
        // À compléter.
        return 0;
    }

    public static void main(String[] args) {
        System.out.println("Devinez mon nombre, entre 1 et 100.");
        int essais = jouer(new Scanner(System.in), tirerNombreSecret(1, 100));
        System.out.println("Nombre d'essais : " + essais);
    }
}
