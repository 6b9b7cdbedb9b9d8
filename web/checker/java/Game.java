import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;
import java.util.Set;
import java.util.stream.Collectors;

/** One call to jouer. Types a line only when the program waits for one, as a player would. */
class Game {
    /** The secret is typed again this many times, to see what a game that goes on does with it. */
    private static final int SPARE_GUESSES = 2;
    private static final int MOST_OTHER_ANSWERS = 100;
    private static final int LINES_AT_EACH_END = 6;

    /** A question, the line typed in answer, and what the program printed next. */
    static class Turn {
        String place;
        String question;
        String typed;
        String reply = "";

        String clue() {
            return Words.clueIn(reply);
        }
    }

    final int secret;
    final List<String> lines;
    final List<Turn> turns = new ArrayList<>();
    final Call call;
    int otherAnswers;
    private final Set<String> otherPlaces;
    private final StringBuilder transcript = new StringBuilder();
    private String lastPlace;

    /** The last of the lines is the secret. No line is spent on a question from one of the other places. */
    Game(Program program, List<String> lines, Set<String> otherPlaces) {
        this.lines = lines;
        this.otherPlaces = otherPlaces;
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
        String question = Words.plain(readScreen()).strip().replaceAll("(?s)^.*\n", "");
        String place = StackWalker.getInstance().walk(frames -> frames
            .filter(frame -> Call.isPupils(frame.toStackTraceElement()))
            .map(frame -> frame.getMethodName() + frame.getByteCodeIndex()).collect(Collectors.joining(" ")));
        String typed = otherPlaces.contains(place) ? otherAnswer(place) : nextGuess(place, question);
        lastPlace = place;
        transcript.append(typed.isEmpty() ? "(Entrée)\n" : "« " + typed + " »\n");
        return typed;
    }

    /** Yes until the secret is found, then no. It also does for a name or a pause. */
    private String otherAnswer(String place) {
        if (++otherAnswers > MOST_OTHER_ANSWERS) call.stop(Call.End.STUCK);
        String word = turns.size() < lines.size() ? "oui" : "non";
        return place.equals(lastPlace) ? word : word.substring(0, 1);
    }

    private String nextGuess(String place, String question) {
        if (turns.size() == lines.size() + SPARE_GUESSES) call.stop(Call.End.OUT_OF_GUESSES);
        Turn turn = new Turn();
        turn.place = place;
        turn.question = question;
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
