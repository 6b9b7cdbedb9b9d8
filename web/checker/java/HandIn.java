import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds and reads a pupil's sources, given a file or a folder. */
class HandIn {
    private static final String NOT_HANDED_IN = "(?i)\\._.*|\\.(?!.*\\.java$).*|__MACOSX|__pycache__|.*\\.csv"
        + "|thumbs\\.db|desktop\\.ini|(readme|lisez.?moi)(\\.(?!java$)\\w+)?|verifier[ (\\d)-]*(copie)?\\.py";
    private static final String DEFINES_CLUE = "String\\s+indice\\s*\\(";
    private static final int LARGEST_FILE = 1_000_000;

    /** The pupil's folder or, for a file alone, the one in which the checker was started. */
    private final Path root;
    private final Path main;
    private final Map<Path, String> texts;

    HandIn(Path path) throws CannotCheck, IOException {
        boolean isFolder = Files.isDirectory(path);
        if (!isFolder && !isJava(path)) throw new CannotCheck(howToGetSource(path));
        Path folder = isFolder ? path : path.toAbsolutePath().getParent();
        List<Path> files = javaFilesUnder(folder, isFolder ? Integer.MAX_VALUE : 1);
        if (isFolder && files.isEmpty()) {
            throw new CannotCheck("ce dossier ne contient aucun fichier .java." + filesUnder(path, 1).stream()
                .filter(Files::isRegularFile).sorted().limit(1)
                .map(file -> " " + fileNameOf(file) + " : " + howToGetSource(file)).findAny().orElse(""));
        }
        texts = readAll(files);
        root = (isFolder ? path : Path.of("")).toAbsolutePath();
        main = isFolder ? chooseMain(files) : path.toAbsolutePath();
        texts.put(main, read(main));
    }

    /** Tells one pupil's project, as in a Git classroom, from the work of a whole class. */
    static boolean isOneProject(Path folder) throws IOException {
        if (Stream.of("NombreMystere.java", "src").map(folder::resolve).noneMatch(Files::exists)) {
            return false;
        }
        Map<Path, String> texts = readAll(javaFilesUnder(folder, Integer.MAX_VALUE));
        return texts.values().stream().filter(text -> Words.has(text, DEFINES_CLUE)).count() <= 1;
    }

    /** Goes by the text, since a second download is named "Verifier (1).java". */
    static boolean isChecker(Path path) {
        return readAll(List.of(path)).values().stream()
            .anyMatch(text -> declares(text, "Verifier") && declares(text, "Sandbox"));
    }

    static String fileNameOf(Path path) {
        // Unlike toString, a URI keeps the accents on a system with no language set.
        String name = path.toUri().normalize().getPath().replaceAll("(?s).*/(?=.)|/$", "");
        return Words.quote(Normalizer.normalize(name, Normalizer.Form.NFC));
    }

    static String nameOf(Path path) {
        return fileNameOf(path).replaceAll("(?i)(?<=.)\\.java$", "");
    }

    /** Texts by file name. */
    Map<String, String> alone() {
        return Map.of(nameOf(main), texts.get(main));
    }

    /** Adds the neighbouring classes that the program names. Other neighbours may be other pupils' work. */
    Map<String, String> withHelpers() {
        Map<String, String> sources = new LinkedHashMap<>(alone());
        for (int known = 0; known < sources.size(); ) {
            known = sources.size();
            String code = String.join("\n", sources.values());
            texts.forEach((file, text) -> {
                String name = nameOf(file);
                boolean isNamed = Words.has(code, "\\b" + Pattern.quote(name) + "\\b");
                if (isNamed && declares(text, name) && !declares(code, name)) sources.put(name, text);
            });
        }
        return sources;
    }

    /** A program reads its files from beside its source or, in an editor's project, from beside src. */
    void copyTo(Path copy) throws IOException {
        Path folder = main.toAbsolutePath().getParent();
        copyFiles(folder, copy);
        while (folder.startsWith(root) && !folder.equals(root) && !folder.endsWith("src")) {
            folder = folder.getParent();
        }
        if (folder.endsWith("src")) copyFiles(folder.getParent(), copy);
    }

    /** A whole class or all the downloads may lie there: folders and large files come only if named. */
    private void copyFiles(Path folder, Path copy) throws IOException {
        String code = String.join("\n", withHelpers().values());
        for (Path path : entriesOf(folder)) {
            Path target = copy.resolve(path.getFileName());
            if (Files.exists(target) || !Files.isReadable(path)) continue;
            boolean isNamed = Words.has(code, "[\"/\\\\]" + Pattern.quote(fileNameOf(path)) + "[\"/\\\\]");
            if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
                if (isNamed) copyFiles(path, Files.createDirectory(target));
            } else if (Files.isRegularFile(path) && (isNamed || Files.size(path) <= LARGEST_FILE)) {
                Files.copy(path, target);
            }
        }
    }

    private static String howToGetSource(Path file) {
        String name = fileNameOf(file).toLowerCase(Locale.ROOT);
        if (Words.has(name, "\\.(zip|7z|rar|tar|gz|tgz)$")) {
            return "c'est une archive. Extrayez-la (clic droit, « Extraire tout »), puis vérifiez ce qu'elle"
                + " contient.";
        }
        if (name.endsWith(".java.txt")) {
            return "son nom finit par .txt. Renommez-le pour qu'il finisse par .java (sous Windows, affichez"
                + " d'abord les extensions).";
        }
        return "ce n'est pas un fichier .java. Copiez le code du programme dans NombreMystere.java.";
    }

    private Path chooseMain(List<Path> files) throws CannotCheck {
        List<Predicate<Path>> signs = List.of(
            file -> nameOf(file).equals("NombreMystere"),
            file -> declares(texts.getOrDefault(file, ""), "NombreMystere"),
            file -> Words.has(texts.getOrDefault(file, ""), DEFINES_CLUE));
        List<Path> candidates = new ArrayList<>(files);
        for (Predicate<Path> sign : signs) {
            if (candidates.stream().anyMatch(sign)) candidates.removeIf(sign.negate());
        }
        if (candidates.size() == 1) return candidates.get(0);
        throw new CannotCheck("plusieurs fichiers peuvent être le programme ("
            + candidates.stream().map(Path::toString).collect(Collectors.joining(", "))
            + "). Vérifiez le bon à part.");
    }

    static boolean declares(String text, String name) {
        return Words.has(text, "\\b(class|interface|enum|record)\\s+" + Pattern.quote(name) + "\\b");
    }

    private static boolean isJava(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(".java");
    }

    private static List<Path> javaFilesUnder(Path folder, int depth) throws IOException {
        return filesUnder(folder, depth).stream().filter(HandIn::isJava).collect(Collectors.toList());
    }

    static List<Path> filesUnder(Path folder, int depth) throws IOException {
        List<Path> found = entriesOf(folder);
        found.removeIf(path -> path.getFileName().toString().matches(NOT_HANDED_IN) || isChecker(path)
            || Files.exists(path.resolve("pyvenv.cfg")));
        for (Path path : List.copyOf(found)) {
            boolean isFolder = Files.isDirectory(path) && !Files.isSymbolicLink(path);
            if (isFolder && depth > 1) found.addAll(filesUnder(path, depth - 1));
        }
        return found;
    }

    static List<Path> entriesOf(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.collect(Collectors.toCollection(ArrayList::new));
        } catch (UncheckedIOException error) {
            throw error.getCause();
        }
    }

    static Map<Path, String> readAll(List<Path> files) {
        Map<Path, String> texts = new LinkedHashMap<>();
        for (Path file : files) {
            try {
                if (isJava(file)) texts.put(file, read(file));
            } catch (CannotCheck | IOException unreadable) {
                // This only matters for the main file, which is read again.
            }
        }
        return texts;
    }

    private static String read(Path file) throws CannotCheck, IOException {
        if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
            throw new CannotCheck("ce fichier ne peut pas être ouvert.");
        }
        if (Files.size(file) > LARGEST_FILE) throw new CannotCheck("ce fichier est trop gros.");
        String text = decode(Files.readAllBytes(file)).replace("\uFEFF", "");
        if (text.isBlank()) throw new CannotCheck("ce fichier est vide.");
        if (text.contains("\0") || text.startsWith("{\\rtf")) {
            throw new CannotCheck("ce fichier n'est pas du texte brut. Enregistrez-le en UTF-8.");
        }
        return text;
    }

    /** Editors on Windows still save in its own encodings, and Java allows accents in names. */
    private static String decode(byte[] bytes) throws IOException {
        try {
            return StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException notUtf8) {
            boolean hasUtf16Mark = bytes[0] == (byte) 0xFF || bytes[0] == (byte) 0xFE;
            return new String(bytes, hasUtf16Mark ? "UTF-16" : "windows-1252");
        }
    }
}
