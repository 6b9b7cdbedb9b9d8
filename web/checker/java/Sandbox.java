import java.io.File;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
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

/** Gives each program a Java of its own, so that it cannot spoil the next. This stops slips, not malice. */
class Sandbox {
    private static final int SECONDS_PER_PROGRAM = 60;
    private static final Pattern OWN_SOURCE = Pattern.compile("launcher\\.\\w+ (.*?\\.java)(?: |$)");

    private final Map<String, byte[]> ownClasses;
    private final String classPath;

    /** `java Verifier.java` keeps its classes in memory, and Java 11 will not share them: compile again. */
    Sandbox() throws IOException {
        Matcher source = OWN_SOURCE.matcher(System.getProperty("sun.java.command", ""));
        if (source.find()) {
            String text = Files.readString(Path.of(source.group(1)));
            ownClasses = new Compilation(Map.of("Verifier", text)).classes;
            classPath = ".";
        } else {
            ownClasses = Map.of();
            classPath = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(entry -> new File(entry).getAbsolutePath())
                .collect(Collectors.joining(File.pathSeparator));
        }
    }

    List<Verdict> run(Compilation compilation) throws CannotCheck, IOException, InterruptedException {
        Path folder = Files.createTempDirectory("verifier");
        try {
            for (String name : ownClasses.keySet()) {
                Files.write(folder.resolve(name + ".class"), ownClasses.get(name));
            }
            try (var out = new ObjectOutputStream(Files.newOutputStream(folder.resolve(Examiner.INPUT)))) {
                out.writeObject(compilation.classes);
                out.writeBoolean(compilation.readsClock);
            }
            examineIn(folder);
            try (var in = new ObjectInputStream(Files.newInputStream(folder.resolve(Examiner.OUTPUT)))) {
                return List.of((Verdict[]) in.readObject());
            } catch (IOException | ClassNotFoundException noVerdicts) {
                throw new CannotCheck("la vérification a été interrompue. Le programme est trop lent,"
                    + " prend trop de mémoire ou arrête Java.");
            }
        } finally {
            try (Stream<Path> files = Files.walk(folder)) {
                files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
            }
        }
    }

    private void examineIn(Path folder) throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process process = new ProcessBuilder(
                java, "-Xmx256m", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Dfile.encoding=UTF-8",
                "-Djava.awt.headless=true", "-cp", classPath, Examiner.class.getName())
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .start();
        if (!process.waitFor(SECONDS_PER_PROGRAM, TimeUnit.SECONDS)) process.destroyForcibly().waitFor();
    }
}
