import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads and quotes what pupils write. */
class Words {
    private static final int LONGEST_QUOTE = 160;

    private Words() {}

    static boolean has(String text, String pattern) {
        return Pattern.compile(pattern).matcher(text).find();
    }

    /** The answer of indice that a text holds, or nothing if it holds none or several. */
    static String clueIn(String text) {
        List<String> clues = Stream.of(ClueCheck.HIGH, ClueCheck.LOW, ClueCheck.WON)
            .filter(plain(text)::contains).collect(Collectors.toList());
        return clues.size() == 1 ? clues.get(0) : "";
    }

    /** Without capitals, accents or colours. */
    static String plain(String text) {
        String letters = Normalizer.normalize(withoutColours(text), Normalizer.Form.NFKD);
        return letters.replaceAll("\\p{M}", "").toLowerCase(Locale.ROOT);
    }

    /** One short line that cannot upset a terminal. */
    static String quote(String text) {
        String line = withoutColours(text).replace("\n", "\\n").replaceAll("\\p{Cntrl}", " ");
        return line.length() > LONGEST_QUOTE ? line.substring(0, LONGEST_QUOTE) + "..." : line;
    }

    private static String withoutColours(String text) {
        return text.replaceAll("\\e\\[[0-9;]*[A-Za-z]", "");
    }
}
