import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Judges jouer by playing it. No game repeats a guess or ignores a clue, since a program may refuse that. */
class GameCheck {
    /** Shortest first. The last line is the secret. */
    private static final List<String> GAMES = List.of(
        "42", "70;42", "20;42", "43;41;42", "50;25;12;18", "2;1", "1;99;100", "10;20;30;40;50;60;75",
        "95;5;90;10;85;15;80;20;75;25;70;30;65;35;60;40;55;45;54;46;53;47;52;48;51");
    private static final String GAME_ABOVE_100 = "500;999";
    private static final List<String> TEXT_GAMES = List.of(
        "abc;42", "70;abc;42", "abc;xyz;42", "abc;70;xyz;20;42", "deux mots;70;42", "12abc;42", "3.5;3,5;42",
        "-;?;42", "abc;def;ghi;jkl;42");
    private static final String GAME_WITH_EMPTY_LINE = ";70;;42";

    /** A game that stops after this many guesses may have a limit of tries. */
    private static final int LOWEST_LIMIT = 5;
    private static final String IS_LIMIT = "Est-ce une limite voulue ?";

    private static final String UNDENIED = "(?<!pas |pas encore |jamais |\\bni )";
    private static final String SAYS_HIGH = UNDENIED + "trop (grand|haut|eleve)|c.est moins(?! \\w)";
    private static final String SAYS_LOW = UNDENIED + "trop (petit|bas)|c.est plus(?! \\w)";
    private static final String SAYS_WON = UNDENIED + "(bravo|gagne|trouve\\b|felicit|victoire)";
    private static final String SAYS_LOST = "perdu|\\brate\\b|pas (encore )?(bravo|gagne|trouve)";

    private GameCheck() {}

    static List<Verdict> judge(Program program) {
        Optional<Verdict> mismatch = program.mismatch(Program.Task.PLAY, Criterion.ENDING);
        if (mismatch.isPresent()) return List.of(mismatch.get());
        List<Game> games = new ArrayList<>();
        for (String lines : GAMES) {
            Game game = play(program.restarted(), lines);
            Optional<Verdict> problem = ending(game, Criterion.ENDING);
            if (problem.isPresent()) return List.of(fair(game, problem.get()));
            games.add(game);
        }
        Verdict count = firstProblem(games, GameCheck::count).orElseGet(() -> countOfSecondGame(program));
        Verdict display = firstProblem(games, GameCheck::clues).orElseGet(() -> win(games.get(0)));
        return List.of(above100(program), count, display, text(program, count.isRight()));
    }

    private static Game play(Program program, String lines) {
        return new Game(program, List.of(lines.split(";")));
    }

    private static Optional<Verdict> firstProblem(List<Game> games, Function<Game, Optional<Verdict>> check) {
        return games.stream().flatMap(game -> check.apply(game).map(v -> fair(game, v)).stream()).findFirst();
    }

    /** Shows the game. One that asked for more than guesses may have gone wrong through our answers. */
    private static Verdict fair(Game game, Verdict verdict) {
        boolean isUnsure = game.hasAsides || hasUnknownQuestion(game);
        return verdict.withTranscript(game.shown())
            .excusedIf(isUnsure, "Le vérificateur a peut-être mal compris une question.");
    }

    /** In a game that gives clues, a number that gets none may have answered an offer of help. */
    private static boolean hasUnknownQuestion(Game game) {
        return givesClues(game) && game.turns.stream().anyMatch(turn -> turn.typed.matches("\\d+")
            && !asksForGuess(game, turn)
            && (turn.prompt.contains("?") || !turn.typed.equals("" + game.secret)));
    }

    private static boolean givesClues(Game game) {
        return game.turns.stream().anyMatch(turn -> !clueIn(turn.reply).isEmpty());
    }

    private static Optional<Verdict> ending(Game game, Criterion criterion) {
        boolean isText = criterion == Criterion.TEXT;
        Optional<Verdict> accident = game.call.accident(criterion, afterLastLine(game) + "la méthode jouer",
            isText ? "le texte reste dans le Scanner. Retirez-le avec next() ou nextLine()."
                : "la boucle ne lit pas de nouvelle proposition, ou sa condition reste vraie.",
            isText ? "un texte est lu comme un nombre. Testez hasNextInt(), ou attrapez l'exception."
                : "cette ligne reçoit une valeur imprévue. Après nextInt(), nextLine() lit un texte vide.");
        if (accident.isPresent() || game.turns.size() == game.lines.size()) return accident;
        return Optional.of(game.turns.size() < game.lines.size() ? endsEarly(game, criterion)
            : goesOn(game, criterion));
    }

    private static String afterLastLine(Game game) {
        return game.turns.isEmpty() ? "" : after(game.turns.get(game.turns.size() - 1));
    }

    private static String after(Game.Turn turn) {
        return turn.typed.isEmpty() ? "après une ligne vide, " : "après « " + turn.typed + " », ";
    }

    private static Verdict endsEarly(Game game, Criterion criterion) {
        String seen = afterLastLine(game) + "la méthode jouer s'arrête avant que le secret soit trouvé.";
        if (criterion == Criterion.TEXT) {
            return criterion.fault(seen, "après un texte, il faut rester dans la boucle.")
                .excusedIf(game.turns.size() >= 3, IS_LIMIT);
        }
        Verdict fault = criterion.fault(seen, "la boucle manque, sa condition est fausse, ou un return"
            + " vient trop tôt. Deux textes se comparent avec equals.");
        if (game.turns.size() >= LOWEST_LIMIT) return fault.excused(IS_LIMIT);
        return fault.excusedIf(criterion == Criterion.ENDING && game.program.mayNeedMain(),
            Program.MAY_NEED_MAIN);
    }

    private static String stillWaits(Game game) {
        return "la méthode jouer attend encore une ligne après le secret, " + game.secret + ".";
    }

    private static Verdict goesOn(Game game, Criterion criterion) {
        String seen = stillWaits(game);
        if (criterion == Criterion.TEXT) {
            return criterion.fault(seen, "après un texte, une lecture de trop fait perdre une proposition.");
        }
        Verdict fault = criterion.fault(seen, "la boucle ne voit pas la victoire, ou une proposition est"
            + " lue sans être comparée au secret. Deux textes se comparent avec equals.");
        List<Game.Turn> winAndNext = game.turns.subList(game.lines.size() - 1, game.lines.size() + 1);
        boolean isSure = winAndNext.stream().allMatch(turn -> asksForGuess(game, turn));
        return fault.excusedIf(!isSure, "Attend-elle autre chose qu'une proposition ?");
    }

    /** A question asks for a guess if it got a clue, here or when asked in the same place or words. */
    private static boolean asksForGuess(Game game, Game.Turn question) {
        return game.turns.stream().anyMatch(turn -> !clueIn(turn.reply).isEmpty()
            && (turn.place.equals(question.place) || turn.prompt.equals(question.prompt)));
    }

    /** The one clue that a reply gives, or nothing. */
    private static String clueIn(String reply) {
        String words = Words.plain(reply);
        boolean isHigh = Words.has(words, SAYS_HIGH);
        boolean isLow = Words.has(words, SAYS_LOW);
        if (isHigh || isLow) return isHigh && isLow ? "" : isHigh ? ClueCheck.HIGH : ClueCheck.LOW;
        return words.contains(ClueCheck.WON) ? ClueCheck.WON : "";
    }

    /** Two Integer objects differ above 127. A program that gives no clue there is refusing such numbers. */
    private static Verdict above100(Program program) {
        Game game = play(program.restarted(), GAME_ABOVE_100);
        if (!givesClues(game) || game.turns.size() <= game.lines.size()) return Criterion.ENDING.right();
        return fair(game, Criterion.ENDING.fault(stillWaits(game), ClueCheck.BOXED));
    }

    private static long countIn(Game game) {
        return game.call.result == null ? 0 : ((Number) game.call.result).longValue();
    }

    private static Optional<Verdict> count(Game game) {
        if (countIn(game) == game.lines.size()) return Optional.empty();
        return Optional.of(Criterion.COUNT.fault(wrongCount(game, "" + game.lines.size()), countSlip(game)));
    }

    private static String countSlip(Game game) {
        boolean isWonAtOnce = game.lines.size() == 1;
        if (countIn(game) == game.secret) return "vous renvoyez le nombre trouvé, et non le compteur.";
        if (isWonAtOnce && countIn(game) == 2) return "un essai de trop. Le compteur part-il de 1 ?";
        if (isWonAtOnce && countIn(game) == 0) return "le premier ou le dernier essai n'est pas compté.";
        return "le compteur doit augmenter de 1 à chaque proposition, sans repartir de 0.";
    }

    private static String wrongCount(Game game, String expected) {
        return "la méthode jouer renvoie " + game.call.result + " au lieu de " + expected + ".";
    }

    private static Verdict countOfSecondGame(Program program) {
        Program once = program.restarted();
        play(once, "70;42");
        Game game = play(once, "30;15");
        return ending(game, Criterion.COUNT).or(() -> count(game))
            .map(problem -> fair(game, problem.explainedBy(
                "c'est le deuxième appel de la méthode jouer, et une variable static a gardé sa valeur.")))
            .orElse(Criterion.COUNT.right());
    }

    private static Optional<Verdict> clues(Game game) {
        for (Game.Turn turn : game.turns.subList(0, game.turns.size() - 1)) {
            boolean isHigh = Integer.parseInt(turn.typed) > game.secret;
            String expected = isHigh ? ClueCheck.HIGH : ClueCheck.LOW;
            String shown = clueIn(turn.reply);
            // A later reply may also recall the clues before it.
            boolean isAmongOthers = turn != game.turns.get(0) && says(turn, isHigh ? SAYS_HIGH : SAYS_LOW);
            if (shown.equals(expected) || isAmongOthers) continue;
            if (isDirection(shown)) return Optional.of(wrongClue(turn, expected));
            return Optional.of(
                Criterion.DISPLAY.doubt(after(turn) + "le joueur comprend-il que c'est " + expected + " ?"));
        }
        return Optional.empty();
    }

    /** The end of a longer game may recall its clues, so the win is read when it comes at once. */
    private static Verdict win(Game game) {
        Game.Turn turn = game.turns.get(0);
        if (isDirection(clueIn(turn.reply))) {
            return fair(game, wrongClue(turn, ClueCheck.WON)
                .excusedIf(says(turn, SAYS_WON), "Il annonce pourtant aussi la victoire."));
        }
        if (says(turn, SAYS_WON)) return Criterion.DISPLAY.right();
        if (says(turn, SAYS_LOST)) {
            return fair(game, Criterion.DISPLAY.doubt(after(turn) + "le joueur comprend-il qu'il a gagné ?"));
        }
        return Criterion.DISPLAY.right()
            .withRemark("quand le secret est trouvé, la méthode jouer n'affiche ni « bravo » ni « gagné ».");
    }

    private static boolean says(Game.Turn turn, String words) {
        return Words.has(Words.plain(turn.reply), words);
    }

    private static boolean isDirection(String clue) {
        return clue.equals(ClueCheck.HIGH) || clue.equals(ClueCheck.LOW);
    }

    private static Verdict wrongClue(Game.Turn turn, String expected) {
        return Criterion.DISPLAY.fault(
            after(turn) + "l'affichage dit « " + clueIn(turn.reply) + " » au lieu de « " + expected + " ».",
            "la méthode indice reçoit de mauvais arguments, ou ce n'est pas sa réponse qui est affichée.");
    }

    private static Verdict text(Program program, boolean isCountSound) {
        String remark = "";
        for (String lines : TEXT_GAMES) {
            Game game = play(program.restarted(), lines);
            Optional<Verdict> problem = ending(game, Criterion.TEXT);
            if (isCountSound) problem = problem.or(() -> countWithText(game));
            if (problem.isPresent()) return fair(game, problem.get());
            if (isCountSound && lines.equals("abc;42") && countIn(game) == 2) {
                remark = "un texte compte pour un essai. L'exercice ne l'interdit pas.";
            }
        }
        Game game = play(program.restarted(), GAME_WITH_EMPTY_LINE);
        return ending(game, Criterion.TEXT)
            .map(problem -> fair(game, problem).excused("L'exercice ne dit rien d'une ligne vide."))
            .orElse(Criterion.TEXT.right().withRemark(remark));
    }

    /** The exercise does not say whether text costs a try, so each word may or may not. */
    private static Optional<Verdict> countWithText(Game game) {
        long fewest = game.lines.stream().filter(line -> line.matches("\\d+")).count();
        int most = String.join(" ", game.lines).split(" ").length;
        if (countIn(game) >= fewest && countIn(game) <= most) return Optional.empty();
        return Optional.of(Criterion.TEXT.fault(
            wrongCount(game, fewest + " (ou " + game.lines.size() + " si un texte compte pour un essai)"),
            "un texte fausse le compteur, ou fait perdre une proposition."));
    }
}
