import java.io.File;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs each program in a Java and a folder of its own. This stops slips, not malice. */
class Sandbox {
    private static final int SECONDS_PER_PROGRAM = 60;
    private static final int MEGABYTES = 256;
    /** The exit status that ExitOnOutOfMemoryError gives. */
    private static final int OUT_OF_MEMORY = 3;
    private static final Pattern OWN_SOURCE = Pattern.compile("launcher\\.\\w+ (.*?\\.java)(?: |$)");

    private final Map<String, byte[]> ownClasses;
    private final String classPath;
    /** Set by Ctrl-C. */
    volatile boolean isStopped;

    /** `java Verifier.java` keeps its classes in memory, and Java 11 will not share them: compile again. */
    Sandbox() throws IOException {
        Matcher source = OWN_SOURCE.matcher(System.getProperty("sun.java.command", ""));
        if (source.find()) {
            String text = Files.readString(Path.of(source.group(1)));
            ownClasses = new Compilation(Map.of("Verifier", text)).classes;
            classPath = "..";
        } else {
            ownClasses = Map.of();
            classPath = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(entry -> new File(entry).getAbsolutePath())
                .collect(Collectors.joining(File.pathSeparator));
        }
    }

    List<Verdict> run(HandIn handIn) throws CannotCheck, IOException, InterruptedException {
        Compilation compilation = Compilation.of(handIn);
        if (compilation.failure != null) return List.of(compilation.failure);
        Path folder = Files.createTempDirectory("verifier");
        try {
            for (String name : ownClasses.keySet()) {
                Files.write(folder.resolve(name + ".class"), ownClasses.get(name));
            }
            try (var out = new ObjectOutputStream(Files.newOutputStream(folder.resolve(Examiner.INPUT)))) {
                out.writeObject(compilation.classes);
            }
            Path copy = Files.createDirectory(folder.resolve("copie"));
            handIn.copyTo(copy);
            examineIn(copy);
            try (var in = new ObjectInputStream(Files.newInputStream(folder.resolve(Examiner.OUTPUT)))) {
                return List.of((Verdict[]) in.readObject());
            } catch (IOException | ClassNotFoundException noVerdicts) {
                throw new CannotCheck("la vérification a été interrompue : Java s'est arrêté avant la fin.");
            }
        } finally {
            remove(folder);
        }
    }

    private void examineIn(Path copy) throws CannotCheck, IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process process = new ProcessBuilder(
                java, "-Xmx" + MEGABYTES + "m", "-XX:+ExitOnOutOfMemoryError", "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Dfile.encoding=UTF-8", "-Djava.io.tmpdir=..",
                "-Djava.awt.headless=true", "-cp", classPath + File.pathSeparator + ".",
                Examiner.class.getName())
            .directory(copy.toFile())
            .redirectErrorStream(true)
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .start();
        for (int glance = 0; !process.waitFor(100, TimeUnit.MILLISECONDS); glance++) {
            if (isStopped || glance > 10 * SECONDS_PER_PROGRAM) {
                process.descendants().forEach(ProcessHandle::destroyForcibly);
                process.destroyForcibly().waitFor();
                throw new CannotCheck("la vérification a dépassé " + SECONDS_PER_PROGRAM + " secondes.");
            }
        }
        if (process.exitValue() == OUT_OF_MEMORY) {
            throw new CannotCheck("le programme demande plus de mémoire que les " + MEGABYTES
                + " Mo que le vérificateur lui laisse.");
        }
    }

    private static void remove(Path folder) {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).collect(Collectors.toList())) {
                // Only File deletes a read-only file on Windows, and only Files copes with any name.
                if (!file.toFile().delete()) Files.delete(file);
            }
        } catch (IOException | UncheckedIOException held) {
            // A file that an antivirus still holds must not cost a verdict.
            System.err.println("Ce dossier temporaire n'a pas pu être effacé : " + folder);
        }
    }
}
