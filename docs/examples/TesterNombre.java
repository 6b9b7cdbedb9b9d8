import java.io.InputStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;

/**
 * Teste votre fonction static String indice(int proposition, int secret).
 * Elle doit renvoyer "trop grand", "trop petit" ou "bravo".
 *
 * 1. Placez-la dans la classe MonNombre, du fichier MonNombre.java.
 * 2. Enregistrez ce fichier-ci dans son dossier : TesterNombre.java.
 * 3. Lancez javac MonNombre.java TesterNombre.java
 *    puis java TesterNombre
 *
 * Vous pouvez aussi coller votre fonction dans la classe ci-dessous.
 * Ce fichier n'a aucun accent, car Windows pourrait mal les lire.
 */
public class TesterNombre {
    // Changez ce nom si votre classe en a un autre.
    static final String CLASSE = "MonNombre";

    static final String GRAND = "trop grand";
    static final String PETIT = "trop petit";
    static final String BRAVO = "bravo";
    static final String MODELE = "static String indice(int proposition, int secret)";

    static final String INVERSE =
        "vous inversez les indices. Ils parlent de la proposition, et non du secret.";
    static final String EGALITE =
        "vous oubliez le cas de la victoire. Cherchez un <= ou un >= de trop.";
    static final String VOISIN =
        "une comparaison se trompe de 1. Cherchez un + 1 ou un - 1.";
    static final String TEXTE =
        "vous comparez les nombres comme des textes : 10 vient alors avant 9.";
    static final String OBJETS =
        "== ne compare pas les valeurs de deux Integer. Utilisez int.";

    static int total = 0;
    static int fautes = 0;
    static String conseil = "Refaites le premier de ces cas sur papier, ligne par ligne.";

    public static void main(String[] args) {
        refuserSaisie();
        Method indice = charger();

        // La proposition, le secret, le bon indice, puis une erreur connue et
        // les indices faux qui la trahissent. Du plus simple au plus difficile.
        essayer(indice, 70, 42, GRAND, INVERSE, PETIT);
        essayer(indice, 20, 42, PETIT, null);
        essayer(indice, 43, 42, GRAND, VOISIN, BRAVO, PETIT);
        essayer(indice, 41, 42, PETIT, VOISIN, BRAVO, GRAND);
        essayer(indice, 42, 42, BRAVO, EGALITE, GRAND, PETIT);
        essayer(indice, 60, 75, PETIT, null);
        essayer(indice, 30, 15, GRAND, null);
        essayer(indice, 1, 1, BRAVO, null);
        essayer(indice, 9, 10, PETIT, TEXTE, GRAND);
        essayer(indice, 100, 99, GRAND, TEXTE, PETIT);
        essayer(indice, 0, 1, PETIT, null);
        essayer(indice, 999, 999, BRAVO, OBJETS, GRAND, PETIT);

        System.out.println("Cas justes : " + (total - fautes) + " sur " + total + ".");
        if (fautes > 0) arreter(conseil);
        System.out.println("Bravo, tout est juste !");
    }

    static void essayer(
        Method indice, int proposition, int secret, String attendu, String erreur, String... signes
    ) {
        total++;
        String obtenu = appeler(indice, proposition, secret);
        if (obtenu.equals(attendu)) return;
        System.out.printf(
            "Proposition %d, secret %d : il faut \"%s\", et non \"%s\".%n",
            proposition, secret, attendu, obtenu);
        // Le cas le plus simple est le plus parlant.
        if (fautes == 0 && List.of(signes).contains(obtenu)) conseil = "Erreur probable : " + erreur;
        fautes++;
    }

    /** Renvoie l'un des trois indices, ou dit ce qui ne va pas. */
    static String appeler(Method indice, int proposition, int secret) {
        String appel = "indice(" + proposition + ", " + secret + ")";
        Object obtenu = null;
        try {
            obtenu = indice.invoke(null, proposition, secret);
        } catch (InvocationTargetException erreur) {
            arreter(appel + " plante :", decrire(erreur.getCause()));
        } catch (ExceptionInInitializerError erreur) {
            arreter(CLASSE + " plante avant les tests :", decrire(erreur.getCause()));
        } catch (IllegalArgumentException | IllegalAccessException erreur) {
            arreter("indice doit recevoir deux entiers :", MODELE);
        }
        if (obtenu == null || !List.of(GRAND, PETIT, BRAVO).contains(obtenu)) {
            arreter(
                appel + " renvoie " + (obtenu == null ? "null" : "\"" + obtenu + "\"") + ".",
                "Il faut exactement \"trop grand\", \"trop petit\" ou \"bravo\",",
                "sans majuscule ni ponctuation.");
        }
        return (String) obtenu;
    }

    /** Cherche votre fonction ici, puis dans votre classe. */
    static Method charger() {
        Method indice = chercherDans(TesterNombre.class);
        try {
            ClassLoader chargeur = TesterNombre.class.getClassLoader();
            if (indice == null) indice = chercherDans(Class.forName(CLASSE, false, chargeur));
        } catch (ClassNotFoundException | NoClassDefFoundError erreur) {
            arreter(
                "La classe " + CLASSE + " est introuvable. Compilez les deux fichiers :",
                "javac " + CLASSE + ".java TesterNombre.java");
        }
        if (indice == null) arreter("Aucune fonction indice dans " + CLASSE + ". Il faut :", MODELE);
        if (!Modifier.isStatic(indice.getModifiers())) arreter("Il manque le mot static :", MODELE);
        if (indice.getReturnType() != String.class) {
            arreter("indice doit renvoyer un String, avec return et non println :", MODELE);
        }
        indice.setAccessible(true);
        return indice;
    }

    static Method chercherDans(Class<?> classe) {
        Method trouvee = null;
        for (Method methode : classe.getDeclaredMethods()) {
            if (!methode.getName().equals("indice")) continue;
            if (trouvee == null || methode.getParameterCount() == 2) trouvee = methode;
        }
        return trouvee;
    }

    /** Remplace le clavier, qui ferait attendre les tests sans fin. */
    static void refuserSaisie() {
        System.setIn(new InputStream() {
            @Override
            public int read() {
                arreter(
                    "Votre programme lit le clavier, mais les tests ne tapent rien.",
                    "Gardez le Scanner dans main, hors de la fonction indice.");
                return -1;
            }
        });
    }

    /** Le nom d'une erreur, son message, et la ligne de votre programme. */
    static String decrire(Throwable erreur) {
        for (StackTraceElement lieu : erreur.getStackTrace()) {
            if (lieu.getModuleName() != null) continue;
            return erreur + ", ligne " + lieu.getLineNumber() + " de " + lieu.getFileName();
        }
        return erreur.toString();
    }

    static void arreter(String... lignes) {
        for (String ligne : lignes) System.out.println(ligne);
        System.exit(1);
    }
}
