import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Collator;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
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
    private static final String NOT_HANDED_IN =
        "\\..*|__MACOSX|(?i)(readme|lisez-?moi)(\\.txt)?|.*\\.(class|csv|md|ini|db)";
    private static final String DEFINES_CLUE = "String\\s+indice\\s*\\(";
    private static final int LARGEST_FILE = 1_000_000;

    private final Path main;
    private final Map<Path, String> texts;

    HandIn(Path path) throws CannotCheck, IOException {
        boolean isFolder = Files.isDirectory(path);
        if (!isFolder && !isJava(path)) throw new CannotCheck("ce n'est pas un fichier .java.");
        Path folder = isFolder ? path : path.toAbsolutePath().getParent();
        List<Path> files = javaFilesUnder(folder, isFolder ? Integer.MAX_VALUE : 1);
        texts = readAll(files);
        main = isFolder ? chooseMain(files) : path.toAbsolutePath();
        texts.put(main, read(main));
    }

    /** One file or subfolder for each pupil. */
    static List<Path> listIn(Path folder) throws IOException {
        List<Path> handIns = filesUnder(folder, 1);
        handIns.sort(Comparator.comparing(HandIn::nameOf, Collator.getInstance(Locale.FRENCH)));
        return handIns;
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
        return isJava(path) && readAll(List.of(path)).values().stream()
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

    private Path chooseMain(List<Path> files) throws CannotCheck {
        if (files.isEmpty()) throw new CannotCheck("ce dossier ne contient aucun fichier .java.");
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

    private static boolean declares(String text, String name) {
        return Words.has(text, "\\b(class|interface|enum|record)\\s+" + Pattern.quote(name) + "\\b");
    }

    private static boolean isJava(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(".java");
    }

    private static List<Path> javaFilesUnder(Path folder, int depth) throws IOException {
        return filesUnder(folder, depth).stream().filter(HandIn::isJava).collect(Collectors.toList());
    }

    private static List<Path> filesUnder(Path folder, int depth) throws IOException {
        List<Path> found = new ArrayList<>();
        try (Stream<Path> entries = Files.list(folder)) {
            entries.filter(path -> !path.getFileName().toString().matches(NOT_HANDED_IN) && !isChecker(path))
                .forEach(found::add);
        } catch (UncheckedIOException error) {
            throw error.getCause();
        }
        for (Path path : List.copyOf(found)) {
            boolean isFolder = Files.isDirectory(path) && !Files.isSymbolicLink(path);
            if (isFolder && depth > 1) found.addAll(filesUnder(path, depth - 1));
        }
        return found;
    }

    private static Map<Path, String> readAll(List<Path> files) {
        Map<Path, String> texts = new LinkedHashMap<>();
        for (Path file : files) {
            try {
                texts.put(file, read(file));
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
