import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/** Reads and quotes what pupils write. */
class Words {
    private static final int LONGEST_QUOTE = 160;

    private Words() {}

    static boolean has(String text, String pattern) {
        return Pattern.compile(pattern).matcher(text).find();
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
