import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Plays jouer. It knows a question by its place in the code and by what follows it, not by its words. */
class Player {
    private static final String TRIAL = "99;98;97;96;95;94;93;92;91;90;42";

    final Program program;
    private final Set<String> guessPlaces = new HashSet<>();
    private final Set<String> otherPlaces = new HashSet<>();

    /** A first game, which is not judged, shows where a number gets a clue and where it gets none. */
    Player(Program program) {
        this.program = program;
        Game trial = play(TRIAL);
        for (Game.Turn turn : trial.turns) {
            if (!turn.clue().isEmpty()) guessPlaces.add(turn.place);
        }
        for (Game.Turn turn : trial.turns) {
            if (isOtherQuestion(trial, turn)) otherPlaces.add(turn.place);
        }
    }

    Game play(String lines) {
        return play(program.restarted(), lines);
    }

    Game play(Program started, String lines) {
        return new Game(started, List.of(lines.split(";")), otherPlaces);
    }

    boolean givesClues() {
        return !guessPlaces.isEmpty();
    }

    boolean asksForGuess(Game.Turn turn) {
        return guessPlaces.contains(turn.place);
    }

    /** Shows the game. One that asked for more than guesses may have gone wrong through our answers. */
    Verdict fair(Game game, Verdict verdict) {
        boolean isUnsure = game.otherAnswers > 0
            || game.turns.stream().anyMatch(turn -> isOtherQuestion(game, turn));
        return verdict.withTranscript(game.shown())
            .excusedIf(isUnsure, "Le vérificateur a peut-être mal compris une question.");
    }

    /** A read with no question before it, or no word after it, is rather a guess that gets lost. */
    private boolean isOtherQuestion(Game game, Game.Turn turn) {
        boolean getsNoClue = turn.typed.matches("\\d+") && turn.clue().isEmpty() && !asksForGuess(turn);
        boolean isAsked = !turn.question.isEmpty() && Words.clueIn(turn.question).isEmpty();
        boolean isAnswered = !turn.reply.isBlank() || turn == game.turns.get(game.turns.size() - 1);
        return givesClues() && getsNoClue && isAsked && isAnswered;
    }
}
