import java.io.Console;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Scanner;
import java.util.concurrent.locks.LockSupport;

/**
 * Teste votre classe NombreMystere en y jouant, sans la modifier. Il faut au moins un JDK 11.
 *
 *     java Verifier.java NombreMystere.java
 *     java Verifier.java --help
 */
public class Verifier {
    private static final String HELP = String.join("\n",
        "Vérifie un programme en y jouant, sans le modifier.",
        "",
        "    java Verifier.java FICHIER",
        "    java Verifier.java DOSSIER [--csv FICHIER]",
        "",
        "Le programme est la classe NombreMystere, ou seulement une méthode indice.",
        "Un dossier contient un fichier ou un sous-dossier par élève.",
        "Lancé sans rien, depuis un éditeur, le vérificateur pose sa question.",
        "",
        "Code de sortie : 1 si une erreur a été vue, sinon 2 si un point n'a pas pu",
        "être jugé, sinon 0. Il faut un JDK 11 ou plus récent.");
    private static final String USAGE =
        "Il faut écrire : java Verifier.java FICHIER_OU_DOSSIER [--csv FICHIER]";

    private Verifier() {}

    public static void main(String[] args) throws InterruptedException {
        // Java knows the code page of a Windows console. Elsewhere it may assume ASCII and lose the accents.
        if (!System.getProperty("os.name").startsWith("Windows")) {
            System.setOut(new PrintStream(System.out, true, StandardCharsets.UTF_8));
            System.setErr(new PrintStream(System.err, true, StandardCharsets.UTF_8));
        }
        int status = 2;
        try {
            status = check(new ArrayList<>(args.length == 0 ? ask() : List.of(args)));
        } catch (CannotCheck refusal) {
            System.err.println(refusal.getMessage());
        } catch (IOException | InvalidPathException error) {
            System.err.println("Impossible d'ouvrir un fichier : " + error.getMessage());
        }
        System.out.flush();
        // System.exit would wait for the hook of finishOnCtrlC, which waits for this thread.
        Runtime.getRuntime().halt(status);
    }

    private static List<String> ask() {
        System.out.print("Quel fichier, ou quel dossier (Entrée pour NombreMystere.java) ? ");
        System.out.flush();
        // On Windows, only the console knows its own encoding. An editor gives no console.
        Console console = System.console();
        Scanner keyboard = console == null ? new Scanner(System.in) : new Scanner(console.reader());
        String answer = keyboard.hasNextLine() ? keyboard.nextLine().strip() : "";
        // A file that is dragged into a terminal comes with quotes.
        return List.of(answer.isEmpty() ? "NombreMystere.java" : answer.replaceAll("^[\"']|[\"']$", ""));
    }

    private static int check(List<String> args) throws CannotCheck, IOException, InterruptedException {
        if (args.contains("--help") || args.contains("-h")) {
            System.out.println(HELP);
            return 0;
        }
        Path csv = takeCsvOption(args);
        Path target = target(args);
        Compilation.requireJdk();

        boolean isClass = Files.isDirectory(target) && !HandIn.isOneProject(target);
        Sandbox sandbox = new Sandbox();
        finishOnCtrlC(sandbox);
        List<Report> reports = isClass ? checkClass(target, sandbox)
            : checkOne(ClassFolder.pupilOf(target), target, sandbox).map(List::of).orElse(List.of());
        if (!reports.isEmpty()) {
            String fileName = HandIn.fileNameOf(target);
            System.out.print(isClass ? Table.asText(reports) : reports.get(0).asText(fileName));
            if (csv != null) Table.writeCsv(reports, csv);
        }
        if (sandbox.isStopped) System.err.println("Vérification interrompue.");
        int status = Report.exitStatus(reports);
        return sandbox.isStopped && status == 0 ? 2 : status;
    }

    /** Java ends once this hook returns, so the verdicts so far have time to be written. */
    private static void finishOnCtrlC(Sandbox sandbox) {
        Thread checker = Thread.currentThread();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            sandbox.isStopped = true;
            while (checker.isAlive()) LockSupport.parkNanos(100_000_000);
        }));
    }

    private static Path takeCsvOption(List<String> args) throws CannotCheck {
        int option = args.indexOf("--csv");
        if (option < 0) return null;
        args.remove(option);
        if (option == args.size()) throw new CannotCheck(USAGE);
        String name = args.remove(option);
        // A forgotten name must not overwrite the file that comes next on the line.
        if (Words.has(name, "(?i)\\.csv$")) return Path.of(name);
        throw new CannotCheck("Le nom du tableau doit finir par .csv : " + name);
    }

    private static Path target(List<String> args) throws CannotCheck {
        if (args.stream().anyMatch(arg -> Words.has(arg, "(?i)\\.py$"))) {
            throw new CannotCheck(Verdict.WHICH_EXERCISE
                + " Pour du Python, il faut écrire : python3 verifier.py EXERCICE FICHIER_OU_DOSSIER");
        }
        if (args.size() != 1 || args.get(0).startsWith("-")) {
            throw new CannotCheck(USAGE + "\nUn nom qui contient des espaces se met entre guillemets.");
        }
        Path target = Path.of(args.get(0));
        if (!Files.exists(target)) throw new CannotCheck("Fichier ou dossier introuvable : " + target);
        if (HandIn.isChecker(target)) {
            throw new CannotCheck("Ce fichier est le vérificateur. Donnez le nom de votre programme.");
        }
        return target;
    }

    private static List<Report> checkClass(Path folder, Sandbox sandbox)
            throws CannotCheck, IOException, InterruptedException {
        ClassFolder pupils = new ClassFolder(folder);
        List<Path> handIns = pupils.handIns;
        if (handIns.isEmpty()) throw new CannotCheck("Ce dossier ne contient aucun programme : " + folder);
        System.out.println(
            "Attention : le vérificateur exécute ces programmes sur cet ordinateur, avec vos droits.\n");
        List<Report> reports = new ArrayList<>();
        for (Path handIn : handIns) {
            if (sandbox.isStopped) break;
            System.err.println((reports.size() + 1) + "/" + handIns.size() + " " + pupils.nameOf(handIn));
            checkOne(pupils.nameOf(handIn), handIn, sandbox).ifPresent(reports::add);
        }
        return reports;
    }

    /** Whatever goes wrong with one hand-in costs only its own verdicts. */
    private static Optional<Report> checkOne(String pupil, Path path, Sandbox sandbox)
            throws InterruptedException {
        List<Verdict> verdicts;
        try {
            verdicts = sandbox.run(new HandIn(path));
        } catch (CannotCheck refusal) {
            verdicts = List.of(Criterion.PROGRAM.doubt(refusal.getMessage()));
        } catch (IOException | RuntimeException | VirtualMachineError error) {
            verdicts = List.of(Criterion.PROGRAM.doubt(
                "la vérification n'a pas pu démarrer (" + Words.quote(error.toString()) + ")."));
        }
        // Ctrl-C also reaches the program, so what it did last proves nothing.
        return sandbox.isStopped ? Optional.empty() : Optional.of(new Report(pupil, verdicts));
    }
}
