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

    private final Player player;

    private GameCheck(Program program) {
        player = new Player(program);
    }

    static List<Verdict> judge(Program program) {
        return program.mismatch(Program.Task.PLAY, Criterion.ENDING).map(List::of)
            .orElseGet(() -> new GameCheck(program).playAll());
    }

    private List<Verdict> playAll() {
        List<Game> games = new ArrayList<>();
        for (String lines : GAMES) {
            Game game = player.play(lines);
            Optional<Verdict> problem = ending(game, Criterion.ENDING);
            if (problem.isPresent()) return List.of(player.fair(game, unlessUnstarted(game, problem.get())));
            games.add(game);
        }
        Verdict count = firstProblem(games, GameCheck::count).orElseGet(this::countOfSecondGame);
        return List.of(above100(), count, display(games), text(count.isRight()));
    }

    /** Until a clue has been seen, nothing shows that the game has begun. */
    private Verdict unlessUnstarted(Game game, Verdict verdict) {
        if (player.givesClues() || game.call.end == Call.End.READ_KEYBOARD) return verdict;
        if (game.turns.isEmpty()) return player.program.excuse(verdict);
        return verdict.excused("Elle n'affiche ni « trop grand » ni « trop petit » : le vérificateur ne sait"
            + " donc pas si elle demandait une proposition.");
    }

    private Optional<Verdict> firstProblem(List<Game> games, Function<Game, Optional<Verdict>> check) {
        return games.stream().flatMap(game -> check.apply(game).map(one -> player.fair(game, one)).stream())
            .findFirst();
    }

    private Optional<Verdict> ending(Game game, Criterion criterion) {
        boolean isText = criterion == Criterion.TEXT;
        Optional<Verdict> accident = game.call.accident(criterion, afterLastLine(game) + "la méthode jouer",
            isText ? "le texte reste dans le Scanner. Retirez-le avec next() ou nextLine()."
                : "la boucle ne lit pas de nouvelle proposition, ou sa condition reste vraie.");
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

    private Verdict endsEarly(Game game, Criterion criterion) {
        String seen = afterLastLine(game) + "la méthode jouer s'arrête avant que le secret soit trouvé.";
        if (criterion == Criterion.TEXT) {
            return criterion.fault(seen, "après un texte, il faut rester dans la boucle.")
                .excusedIf(game.turns.size() >= 3, IS_LIMIT);
        }
        Verdict fault = criterion.fault(seen, "la boucle manque, sa condition est fausse, ou un return"
            + " vient trop tôt. Deux textes se comparent avec equals.");
        return player.program.excuse(fault.excusedIf(game.turns.size() >= LOWEST_LIMIT, IS_LIMIT));
    }

    private static String stillWaits(Game game) {
        return "la méthode jouer attend encore une ligne après le secret, " + game.secret + ".";
    }

    private Verdict goesOn(Game game, Criterion criterion) {
        String seen = stillWaits(game);
        if (criterion == Criterion.TEXT) {
            return criterion.fault(seen, "après un texte, une lecture de trop fait perdre une proposition.");
        }
        Verdict fault = criterion.fault(seen, "la boucle ne voit pas la victoire, ou une proposition est"
            + " lue sans être comparée au secret. Deux textes se comparent avec equals.");
        List<Game.Turn> winAndNext = game.turns.subList(game.lines.size() - 1, game.lines.size() + 1);
        boolean isSure = winAndNext.stream().allMatch(player::asksForGuess);
        return fault.excusedIf(!isSure, "Attend-elle autre chose qu'une proposition ?");
    }

    /** Two Integer objects differ above 127. A program that gives no clue there is refusing such numbers. */
    private Verdict above100() {
        Game game = player.play(GAME_ABOVE_100);
        boolean goesOn = game.turns.size() > game.lines.size() && !game.turns.get(0).clue().isEmpty();
        if (!goesOn) return Criterion.ENDING.right();
        return player.fair(game, Criterion.ENDING.fault(stillWaits(game), ClueCheck.BOXED));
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

    private Verdict countOfSecondGame() {
        Program once = player.program.restarted();
        player.play(once, "70;42");
        Game game = player.play(once, "30;15");
        return ending(game, Criterion.COUNT).or(() -> count(game))
            .map(problem -> player.fair(game, problem.explainedBy(
                "c'est le deuxième appel de la méthode jouer, et une variable static a gardé sa valeur.")))
            .orElse(Criterion.COUNT.right());
    }

    private Verdict display(List<Game> games) {
        boolean isSwapped = games.get(1).turns.get(0).clue().equals(ClueCheck.LOW)
            && games.get(2).turns.get(0).clue().equals(ClueCheck.HIGH);
        return firstProblem(games, game -> clues(game, isSwapped)).orElseGet(() -> win(games.get(0)));
    }

    private static Optional<Verdict> clues(Game game, boolean isSwapped) {
        for (Game.Turn turn : game.turns.subList(0, game.turns.size() - 1)) {
            String expected = Integer.parseInt(turn.typed) > game.secret ? ClueCheck.HIGH : ClueCheck.LOW;
            // A later reply may also recall the clues before it.
            boolean isAmongOthers = turn != game.turns.get(0) && Words.plain(turn.reply).contains(expected);
            if (turn.clue().equals(expected) || isAmongOthers) continue;
            return Optional.of(wrongClue(turn, expected, isSwapped));
        }
        return Optional.empty();
    }

    /** The end of a longer game may recall its clues, so the win is read when it comes at once. */
    private Verdict win(Game game) {
        Game.Turn turn = game.turns.get(0);
        if (Words.has(Words.plain(turn.reply), ClueCheck.HIGH + "|" + ClueCheck.LOW)) {
            return player.fair(game, wrongClue(turn, ClueCheck.WON, false));
        }
        return Criterion.DISPLAY.right().withRemark(turn.clue().isEmpty()
            ? "quand le secret est trouvé, la méthode jouer n'affiche pas « bravo »." : "");
    }

    /** Inside a sentence, such as "pas trop petit", one wrong clue proves nothing. */
    private static Verdict wrongClue(Game.Turn turn, String expected, boolean isSwapped) {
        boolean standsAlone = !turn.clue().isEmpty()
            && Words.has(Words.plain(turn.reply), "(?m)^\\W*" + turn.clue() + "\\W*$");
        if (!standsAlone && !isSwapped) {
            return Criterion.DISPLAY.doubt(after(turn) + "l'énoncé demande d'afficher « " + expected
                + " ». Le joueur comprend-il ce qui est affiché ?");
        }
        return Criterion.DISPLAY.fault(
            after(turn) + "l'affichage dit « " + turn.clue() + " » au lieu de « " + expected + " ».",
            "la méthode indice reçoit de mauvais arguments, ou ce n'est pas sa réponse qui est affichée.");
    }

    private Verdict text(boolean isCountSound) {
        String remark = "";
        for (String lines : TEXT_GAMES) {
            Game game = player.play(lines);
            Optional<Verdict> problem = ending(game, Criterion.TEXT);
            if (isCountSound) problem = problem.or(() -> countWithText(game));
            if (problem.isPresent()) return player.fair(game, problem.get());
            if (isCountSound && lines.equals("abc;42") && countIn(game) == 2) {
                remark = "un texte compte pour un essai. L'énoncé ne l'interdit pas.";
            }
        }
        Game game = player.play(GAME_WITH_EMPTY_LINE);
        return ending(game, Criterion.TEXT)
            .map(problem -> player.fair(game, problem).excused("L'énoncé ne dit rien d'une ligne vide."))
            .orElse(Criterion.TEXT.right().withRemark(remark));
    }

    /** The statement does not say whether text costs a try, so each word may or may not. */
    private static Optional<Verdict> countWithText(Game game) {
        long fewest = game.lines.stream().filter(line -> line.matches("\\d+")).count();
        int most = String.join(" ", game.lines).split(" ").length;
        if (countIn(game) >= fewest && countIn(game) <= most) return Optional.empty();
        return Optional.of(Criterion.TEXT.fault(
            wrongCount(game, fewest + " (ou " + game.lines.size() + " si un texte compte pour un essai)"),
            "un texte fausse le compteur, ou fait perdre une proposition."));
    }
}
