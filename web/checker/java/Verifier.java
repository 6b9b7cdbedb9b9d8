import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

/**
 * Vérifie votre classe NombreMystere, ou seulement sa méthode indice. Il faut un JDK 11 ou plus récent.
 *
 *     java Verifier.java NombreMystere.java
 *     java Verifier.java DOSSIER --csv resultats.csv
 */
public class Verifier {
    private static final String USAGE = "\nUtilisation : java Verifier.java NombreMystere.java"
        + "\n         ou : java Verifier.java DOSSIER [--csv FICHIER]";

    private Verifier() {}

    public static void main(String[] args) throws InterruptedException {
        // Java knows the code page of a Windows console. Elsewhere it may assume ASCII and lose the accents.
        if (!System.getProperty("os.name").startsWith("Windows")) {
            System.setOut(new PrintStream(System.out, true, StandardCharsets.UTF_8));
            System.setErr(new PrintStream(System.err, true, StandardCharsets.UTF_8));
        }
        try {
            System.exit(check(new ArrayList<>(args.length == 0 ? ask() : List.of(args))));
        } catch (CannotCheck refusal) {
            System.err.println(refusal.getMessage());
        } catch (IOException | InvalidPathException error) {
            System.err.println("Impossible d'ouvrir un fichier : " + error.getMessage());
        }
        System.exit(2);
    }

    private static List<String> ask() {
        System.out.print("Fichier ou dossier à vérifier (Entrée pour NombreMystere.java) : ");
        System.out.flush();
        Scanner keyboard = new Scanner(System.in);
        String answer = keyboard.hasNextLine() ? keyboard.nextLine().strip() : "";
        // A file that is dragged into a terminal comes with quotes.
        return List.of(answer.isEmpty() ? "NombreMystere.java" : answer.replaceAll("^[\"']|[\"']$", ""));
    }

    private static int check(List<String> args) throws CannotCheck, IOException, InterruptedException {
        Path csv = takeCsvOption(args);
        if (args.size() != 1 || args.get(0).startsWith("-")) {
            throw new CannotCheck("Donnez un seul fichier ou dossier, entre guillemets si son nom contient"
                + " des espaces. La seule option est --csv." + USAGE);
        }
        Path target = Path.of(args.get(0));
        if (!Files.exists(target)) throw new CannotCheck("« " + target + " » est introuvable." + USAGE);
        Compilation.requireJdk();

        boolean isClass = Files.isDirectory(target) && !HandIn.isOneProject(target);
        List<Report> reports = isClass ? checkClass(target) : List.of(checkOne(target, new Sandbox()));
        System.out.print(isClass ? Table.asText(reports) : reports.get(0).asText());
        if (csv != null) Table.writeCsv(reports, csv);
        return Report.exitStatus(reports);
    }

    private static Path takeCsvOption(List<String> args) throws CannotCheck {
        int option = args.indexOf("--csv");
        if (option < 0) return null;
        args.remove(option);
        // A forgotten name must not overwrite the program that comes next on the line.
        if (option == args.size() || args.get(option).endsWith(".java")) {
            throw new CannotCheck("Après --csv, donnez le nom du tableau à écrire." + USAGE);
        }
        return Path.of(args.remove(option));
    }

    private static List<Report> checkClass(Path folder)
            throws CannotCheck, IOException, InterruptedException {
        List<Path> handIns = HandIn.listIn(folder);
        if (handIns.isEmpty()) throw new CannotCheck("Aucun programme dans « " + folder + " ».");
        System.err.println("Attention : ces programmes sont exécutés sur cet ordinateur, avec vos droits.");
        Sandbox sandbox = new Sandbox();
        List<Report> reports = new ArrayList<>();
        for (Path handIn : handIns) {
            System.err.println((reports.size() + 1) + "/" + handIns.size() + " " + HandIn.nameOf(handIn));
            reports.add(checkOne(handIn, sandbox));
        }
        return reports;
    }

    private static Report checkOne(Path handIn, Sandbox sandbox) throws InterruptedException {
        List<Verdict> verdicts;
        try {
            Compilation compilation = Compilation.of(new HandIn(handIn));
            verdicts = compilation.failure != null ? List.of(compilation.failure) : sandbox.run(compilation);
        } catch (CannotCheck refusal) {
            verdicts = List.of(Criterion.PROGRAM.doubt(refusal.getMessage()));
        } catch (IOException error) {
            verdicts = List.of(Criterion.PROGRAM.doubt("Lecture impossible : " + error.getMessage()));
        }
        return new Report(HandIn.nameOf(handIn), verdicts);
    }
}
