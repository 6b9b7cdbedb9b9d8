import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Compiles in memory, so that nothing is written in a pupil's folder. */
class Compilation {
    private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
    private static final String SLEEP = "((?:Thread|SECONDS)\\.sleep)\\(((?:[^();]|\\([^();]*\\)){1,99})\\)";
    private static final String BEFORE_CONDITION = "\\bwhile\\s*\\((?!\\s*true\\s*\\))"
        + "|\\bfor\\s*\\([^;:\\n]*;(?!\\s*(true\\s*)?;|[^;]*[<>][^;]*;\\s*\\w)";
    private static final String BEFORE_BODY =
        "\\b(do|while\\s*\\(\\s*true\\s*\\)|for\\s*\\([^;:\\n]*;\\s*(true\\s*)?;[^{;]*\\))\\s*\\{";

    /** Signs of code that needs at least the given Java. */
    private static final Map<Integer, String> NEWER_JAVA = Map.of(
        17, "case [^:]*->|\"\"\"|\\brecord \\w+\\(|nextInt\\([^()]*,|RandomGenerator|\\.formatted\\("
            + "|\\)\\s*\\.toList\\(|instanceof \\w+ \\w",
        21, "\\.(getFirst|getLast|reversed|clamp)\\(|sleep\\(Duration",
        25, "\\bIO\\.|import module|void main\\(\\)|catch \\(\\w+ _\\)");

    final HashMap<String, byte[]> classes = new HashMap<>();
    /** Null if the program compiles. */
    final Verdict failure;

    static void requireJdk() throws CannotCheck {
        if (JAVAC == null) throw new CannotCheck("Ce Java n'a pas de compilateur. Installez un JDK.");
    }

    static Compilation of(HandIn handIn) throws IOException {
        Compilation compilation = new Compilation(watched(handIn.alone()));
        if (compilation.failure != null) compilation = new Compilation(watched(handIn.withHelpers()));
        // An error is only ever reported on the pupil's own text.
        return compilation.failure == null ? compilation : new Compilation(handIn.withHelpers());
    }

    /**
     * Skips pauses, and makes each turn of a loop call a method that Call counts. A for loop that goes up to
     * a bound is left alone: pupils count to a billion for a pause. No line moves.
     */
    private static Map<String, String> watched(Map<String, String> sources) {
        Map<String, String> changed = new HashMap<>(sources);
        changed.replaceAll((name, text) -> text.replaceAll(SLEEP, "$1(0 * ($2))")
            .replaceAll(BEFORE_CONDITION, "$0 System.in.markSupported() && ")
            .replaceAll(BEFORE_BODY, "$0 System.in.markSupported();"));
        return changed;
    }

    Compilation(Map<String, String> sources) throws IOException {
        List<JavaFileObject> files = new ArrayList<>();
        sources.forEach((name, text) -> files.add(new Source(name, text)));
        DiagnosticCollector<JavaFileObject> messages = new DiagnosticCollector<>();
        try (StandardJavaFileManager disk = JAVAC.getStandardFileManager(null, null, null)) {
            disk.setLocation(StandardLocation.CLASS_PATH, List.of());
            List<String> options = List.of("-parameters", "-proc:none");
            JAVAC.getTask(Writer.nullWriter(), inMemory(disk), messages, options, null, files).call();
        }
        String code = String.join("\n", sources.values());
        failure = messages.getDiagnostics().stream()
            .filter(message -> message.getKind() == Diagnostic.Kind.ERROR)
            .findFirst().map(error -> explain(error, code)).orElse(null);
    }

    private static Verdict explain(Diagnostic<? extends JavaFileObject> error, String code) {
        String place = error.getSource() == null ? ""
            : " à la ligne " + error.getLineNumber() + " de " + error.getSource().getName();
        Verdict fault = Criterion.PROGRAM.fault(
            "le programme ne compile pas" + place + " ("
                + Words.quote(error.getMessage(Locale.ROOT).replaceAll("\\s+", " ")) + ").",
            "une faute de frappe ou un oubli, sur cette ligne ou juste avant.");
        int java = Runtime.version().feature();
        boolean mayBeNewer = error.getCode().contains("preview") || NEWER_JAVA.entrySet().stream()
            .anyMatch(sign -> java < sign.getKey() && Words.has(code, sign.getValue()));
        if (mayBeNewer) return fault.excused("Il demande peut-être un Java plus récent que le " + java + ".");
        boolean lacksLibrary = error.getCode().equals("compiler.err.doesnt.exist")
            && Words.has(code, "import (?!java)");
        return fault.excusedIf(lacksLibrary, "Il demande peut-être une bibliothèque absente ici.");
    }

    private JavaFileManager inMemory(JavaFileManager disk) {
        return new ForwardingJavaFileManager<>(disk) {
            @Override
            public JavaFileObject getJavaFileForOutput(
                    Location location, String name, JavaFileObject.Kind kind, FileObject source) {
                return new SimpleJavaFileObject(URI.create("memory:/class"), kind) {
                    @Override
                    public OutputStream openOutputStream() {
                        return new ByteArrayOutputStream() {
                            @Override
                            public void close() {
                                classes.put(name, toByteArray());
                            }
                        };
                    }
                };
            }
        };
    }

    private static class Source extends SimpleJavaFileObject {
        private final String text;

        Source(String name, String text) {
            super(URI.create("memory:/" + URLEncoder.encode(name, StandardCharsets.UTF_8).replace("+", "%20")
                + ".java"), Kind.SOURCE);
            this.text = text;
        }

        @Override
        public String getName() {
            return uri.getPath().substring(1);
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }

        /** A file that was renamed after its pupil still holds a public class NombreMystere. */
        @Override
        public boolean isNameCompatible(String className, Kind kind) {
            return !className.endsWith("-info");
        }
    }
}
