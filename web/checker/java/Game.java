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
    private static final int LINES_AT_EACH_END = 6;

    private static final String ASKS_FOR_GUESS =
        "proposition|(entre|tape|saisi|donne|devin)\\w* (un|le|votre|ton) (nombre|entier)";

    /** Questions that do not ask for a guess, each with its answer. */
    private static final String[][] ASIDES = {
        {"(entree|enter|touche)\\W* (pour|quand)(?! valider)|^\\W*appu\\w+ sur \\W*entree\\W*$", ""},
        {"\\b(prenom|nom|pseudo)\\b.*[?:>]|appelle.*\\?|appelez.*\\?", "Camille"},
        {"(rejouer|recommencer|autre partie|nouvelle partie|encore une|abandonner).*(\\?|\\bo\\w*/n)", "non"},
        {"(continuer|prete?)\\b.*(\\?|\\bo\\w*/n)", "oui"},
    };

    /** A question, the line typed in answer, and what the program printed next. */
    static class Turn {
        List<StackTraceElement> place;
        String prompt;
        String typed;
        String reply = "";
    }

    final int secret;
    final List<String> lines;
    final List<Turn> turns = new ArrayList<>();
    final Program program;
    final Call call;
    boolean hasAsides;
    private final StringBuilder transcript = new StringBuilder();
    private String lastAside;

    /** The last of the lines is the secret. */
    Game(Program program, List<String> lines) {
        this.program = program;
        this.lines = lines;
        call = new Call(program);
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
        transcript.append(typed.isEmpty() ? "(Entrée)\n" : "« " + typed + " »\n");
        return typed;
    }

    private String answerToAside(String prompt) {
        // A question that comes back at once wanted a guess after all.
        if (prompt.equals(lastAside) || Words.has(prompt, ASKS_FOR_GUESS)) return null;
        for (String[] aside : ASIDES) {
            if (!Words.has(prompt, aside[0])) continue;
            boolean wantsInitial = !aside[1].isEmpty() && Words.has(prompt, "\\bo ?/ ?n\\b");
            return wantsInitial ? aside[1].substring(0, 1) : aside[1];
        }
        return null;
    }

    private String nextGuess(String prompt) {
        if (turns.size() == lines.size() + SPARE_GUESSES) call.stop(Call.End.OUT_OF_GUESSES);
        Turn turn = new Turn();
        turn.place = Call.pupilFrames(new Throwable().getStackTrace()).collect(Collectors.toList());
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

    /** The game as a player would see it, without the middle of a long one. */
    String shown() {
        List<String> screen = transcript.toString().lines().filter(line -> !line.isBlank())
            .map(Words::quote).collect(Collectors.toCollection(ArrayList::new));
        if (screen.size() > 2 * LINES_AT_EACH_END + 1) {
            int end = call.end == Call.End.FLOODED ? screen.size() : screen.size() - LINES_AT_EACH_END;
            screen.subList(LINES_AT_EACH_END, end).clear();
            screen.add(LINES_AT_EACH_END, "...");
        }
        return "Secret " + secret + " :\n" + String.join("\n", screen);
    }
}
