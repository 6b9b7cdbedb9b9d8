import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Gives each program a Java of its own, so that it cannot spoil the next. This stops slips, not malice. */
class Sandbox {
    private static final int SECONDS_PER_PROGRAM = 60;

    /** `java Verifier.java` keeps its classes in memory, so the other Java needs copies of these. */
    private static final List<Class<?>> EXAMINER = List.of(
        Examiner.class, Program.class, Call.class, Game.class, DrawCheck.class, ClueCheck.class,
        GameCheck.class, Criterion.class, Verdict.class, Words.class);

    private Sandbox() {}

    static List<Verdict> run(Compilation compilation) throws CannotCheck, IOException, InterruptedException {
        Path folder = Files.createTempDirectory("verifier");
        try {
            copyExaminer(folder);
            try (var out = new ObjectOutputStream(Files.newOutputStream(folder.resolve(Examiner.INPUT)))) {
                out.writeObject(compilation.classes);
                out.writeBoolean(compilation.readsClock);
            }
            examineIn(folder);
            try (var in = new ObjectInputStream(Files.newInputStream(folder.resolve(Examiner.OUTPUT)))) {
                return List.of((Verdict[]) in.readObject());
            } catch (IOException | ClassNotFoundException noVerdicts) {
                throw new CannotCheck("La vérification a été interrompue : le programme est trop lent,"
                    + " prend trop de mémoire ou arrête Java.");
            }
        } finally {
            try (Stream<Path> files = Files.walk(folder)) {
                files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
            }
        }
    }

    private static void copyExaminer(Path folder) throws IOException {
        for (Class<?> outer : EXAMINER) {
            for (Class<?> member : outer.getNestMembers()) {
                String file = member.getName() + ".class";
                try (InputStream bytes = member.getClassLoader().getResourceAsStream(file)) {
                    Files.copy(bytes, folder.resolve(file));
                }
            }
        }
    }

    private static void examineIn(Path folder) throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process process = new ProcessBuilder(
                java, "-Xmx256m", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Dfile.encoding=UTF-8",
                "-Djava.awt.headless=true", "-cp", ".", Examiner.class.getName())
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .start();
        if (!process.waitFor(SECONDS_PER_PROGRAM, TimeUnit.SECONDS)) process.destroyForcibly().waitFor();
    }
}
