import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Un robot qui trouve le nombre par dichotomie. */
public class RobotNombre {
    static final String ADRESSE = "http://127.0.0.1:8787";
    static final HttpClient CLIENT =
        HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    public static void main(String[] args) throws InterruptedException {
        String partie = envoyer("/api/games", "{\"game\": \"number\", \"preset\": \"classique\"}");

        // Au plus 50 essais : un robot qui se trompe ne tourne pas sans fin.
        for (int essai = 0; essai < 50 && lire(partie, "status").equals("playing"); essai++) {
            int bas = Integer.parseInt(lire(partie, "low"));
            int haut = Integer.parseInt(lire(partie, "high"));
            int milieu = Math.floorDiv(bas + haut, 2);
            String invite = lire(partie, "prompt");
            // Chaque essai remplace la partie, et donc son jeton.
            String jeton = lire(partie, "token");
            partie = envoyer("/api/guess", "{\"token\": \"" + jeton + "\", \"guess\": " + milieu + "}");
            System.out.println(invite + " " + milieu + " " + lire(partie, "clue"));
        }

        String fin = lire(partie, "status").equals("won") ? "Victoire !" : "Perdu.";
        System.out.println(fin + " Le secret : " + lire(partie, "secret"));
    }

    /** Envoie du JSON au serveur et renvoie le JSON obtenu. */
    static String envoyer(String route, String json) throws InterruptedException {
        HttpRequest demande = HttpRequest.newBuilder(URI.create(ADRESSE + route))
            .header("User-Agent", "robot-mystere/1.0")
            .timeout(Duration.ofSeconds(10))
            .POST(HttpRequest.BodyPublishers.ofString(json))
            .build();
        try {
            HttpResponse<String> retour = CLIENT.send(demande, HttpResponse.BodyHandlers.ofString());
            if (retour.statusCode() < 400) return retour.body();
            System.err.println("Refus " + retour.statusCode() + ". " + lire(retour.body(), "detail"));
        } catch (IOException erreur) {
            System.err.println("Le serveur " + ADRESSE + " est injoignable : " + erreur);
        }
        System.exit(1);
        return "";
    }

    /** Sans module JSON, on cherche le dernier champ de ce nom, texte ou entier. */
    static String lire(String json, String nom) {
        Matcher champ = Pattern.compile("\"" + nom + "\":(?:\"(.*?)(?<!\\\\)\"|(-?\\d+))").matcher(json);
        String valeur = "";
        while (champ.find()) valeur = champ.group(1) != null ? champ.group(1) : champ.group(2);
        return valeur.replace("\\\"", "\"");
    }
}
