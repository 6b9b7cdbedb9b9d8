import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;
import java.util.stream.Collectors;

/** One call to jouer. Types a line only when the program waits for one, as a player would. */
class Game {
    /** The secret is typed again this many times, to see what a game that goes on does with it. */
    private static final int SPARE_GUESSES = 2;
    private static final int LONGEST_TRANSCRIPT = 14;

    /** Questions that do not ask for a guess, each with its answer. */
    private static final String[][] ASIDES = {
        {"(entree|enter|touche)\\W* (pour|quand)(?! valider)|^\\W*appu\\w+ sur \\W*entree\\W*$", ""},
        {"\\b(prenom|nom|pseudo)\\b.*[?:>]|appelle.*\\?|appelez.*\\?", "Camille"},
        {"(rejouer|recommencer|autre partie|nouvelle partie|encore une|abandonner).*(\\?|\\bo\\w*/n)", "non"},
        {"(continuer|prete?)\\b.*(\\?|\\bo\\w*/n)", "oui"},
    };

    /** A question, the line typed in answer, and what the program printed next. */
    static class Turn {
        String place;
        String prompt;
        String typed;
        String reply = "";
    }

    final int secret;
    final List<String> lines;
    final List<Turn> turns = new ArrayList<>();
    final Call call = new Call();
    boolean hasAsides;
    private final StringBuilder transcript = new StringBuilder();
    private String lastAside;

    /** The last of the lines is the secret. */
    Game(Program program, List<String> lines) {
        this.lines = lines;
        secret = Integer.parseInt(lines.get(lines.size() - 1));
        call.run(program.bind(Program.Task.PLAY, new Scanner(keyboard(), StandardCharsets.UTF_8), secret));
        readScreen();
    }

    private InputStream keyboard() {
        return new InputStream() {
            @Override
            public int read(byte[] buffer, int offset, int length) {
                byte[] line = (answer() + "\n").getBytes(StandardCharsets.UTF_8);
                return new ByteArrayInputStream(line).read(buffer, offset, length);
            }

            @Override
            public int read() {
                throw new UnsupportedOperationException("A Scanner reads by blocks.");
            }
        };
    }

    private String answer() {
        if (call.end != null) Call.freeze();
        String prompt = Words.plain(readScreen()).strip().replaceAll("(?s)^.*\n", "");
        String typed = answerToAside(prompt);
        lastAside = typed == null ? null : prompt;
        hasAsides |= typed != null;
        if (typed == null) typed = nextGuess(prompt);
        transcript.append("[").append(typed.isEmpty() ? "Entrée" : typed).append("]\n");
        return typed;
    }

    private String answerToAside(String prompt) {
        // A question that comes back at once wanted a guess after all.
        if (prompt.equals(lastAside)) return null;
        for (String[] aside : ASIDES) {
            if (!Words.has(prompt, aside[0])) continue;
            return Words.has(prompt, "\\b[on] ?/ ?[on]\\b") ? aside[1].replaceAll("(?<=^[on]).*", "") : aside[1];
        }
        return null;
    }

    private String nextGuess(String prompt) {
        if (turns.size() == lines.size() + SPARE_GUESSES) call.stop(Call.End.OUT_OF_GUESSES);
        Turn turn = new Turn();
        turn.place = Call.pupilFrames(new Throwable().getStackTrace()).collect(Collectors.toList()).toString();
        turn.prompt = prompt.replaceAll("\\d+", "0");
        turn.typed = lines.get(Math.min(turns.size(), lines.size() - 1));
        turns.add(turn);
        return turn.typed;
    }

    private String readScreen() {
        String output = call.takeOutput();
        transcript.append(output);
        if (!turns.isEmpty()) turns.get(turns.size() - 1).reply += output;
        return output;
    }

    /** The start of the game, as a player would see it. */
    String shown() {
        List<String> screen = transcript.toString().lines().filter(line -> !line.isBlank())
            .limit(LONGEST_TRANSCRIPT + 1).map(line -> "  | " + Words.quote(line) + "\n")
            .collect(Collectors.toCollection(ArrayList::new));
        if (screen.size() > LONGEST_TRANSCRIPT) screen.set(LONGEST_TRANSCRIPT, "  | ...\n");
        return "Partie avec le secret " + secret + " (ce qui est tapé est entre crochets) :\n"
            + String.join("", screen);
    }
}
