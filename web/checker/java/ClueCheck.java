import java.lang.reflect.Parameter;
import java.util.List;
import java.util.Optional;

/** Judges indice on a table of cases. */
class ClueCheck {
    static final String HIGH = "trop grand";
    static final String LOW = "trop petit";
    static final String WON = "bravo";

    private static final String SWAPPED =
        "vous inversez les indices. Ils parlent de la proposition, et non du secret.";
    private static final String NO_WIN =
        "vous oubliez le cas de la victoire. Cherchez un <= ou un >= de trop.";
    private static final String OFF_BY_ONE = "une comparaison se trompe de 1. Cherchez un + 1 ou un - 1.";
    private static final String AS_TEXT =
        "vous comparez les nombres comme des textes : 10 vient alors avant 9.";
    static final String BOXED = "== ne compare pas les valeurs de deux Integer. Utilisez int.";
    private static final String UNKNOWN = "une condition est fausse. Refaites ce cas sur papier.";
    private static final String ASSUMED_ORDER = "les noms des paramètres ne disent pas lequel est le secret."
        + " Le vérificateur a supposé que c'est le premier. Si c'est le second, les réponses sont fausses.";

    /** Simplest first: the first case to fail names the slip. */
    private static final List<Case> CASES = List.of(
        new Case(70, 42, HIGH, SWAPPED, LOW),
        new Case(20, 42, LOW, UNKNOWN),
        new Case(43, 42, HIGH, OFF_BY_ONE, WON, LOW),
        new Case(41, 42, LOW, OFF_BY_ONE, WON, HIGH),
        new Case(42, 42, WON, NO_WIN, HIGH, LOW),
        new Case(60, 75, LOW, UNKNOWN),
        new Case(30, 15, HIGH, UNKNOWN),
        new Case(1, 1, WON, UNKNOWN),
        new Case(100, 100, WON, UNKNOWN),
        new Case(9, 10, LOW, AS_TEXT, HIGH),
        new Case(100, 99, HIGH, AS_TEXT, LOW),
        new Case(1, 100, LOW, UNKNOWN),
        new Case(100, 1, HIGH, UNKNOWN),
        new Case(0, 1, LOW, UNKNOWN),
        new Case(999, 999, WON, BOXED, HIGH, LOW),
        new Case(200, 500, LOW, UNKNOWN),
        new Case(1000, 500, HIGH, UNKNOWN),
        new Case(-5, 3, LOW, UNKNOWN));

    private ClueCheck() {}

    static Verdict judge(Program program) {
        return program.mismatch(Program.Task.CLUE, Criterion.CLUE).orElseGet(() -> {
            Verdict verdict = tryCases(program, false);
            if (!namesSecretAt(program, 0)) return verdict;
            return verdict.explainedBy(
                "vos paramètres sont dans l'autre ordre. Il faut la proposition, puis le secret.");
        });
    }

    /** Only their names tell parameters in the other order from clues that are swapped. */
    static Verdict inEitherOrder(Program program) {
        return program.mismatch(Program.Task.CLUE, Criterion.CLUE).orElseGet(() -> {
            if (namesSecretAt(program, 0)) return tryCases(program, true);
            if (namesSecretAt(program, 1)) return tryCases(program, false);
            boolean isSecretFirst = LOW.equals(CASES.get(0).call(program.restarted(), false).result);
            return tryCases(program, isSecretFirst).withRemark(isSecretFirst ? ASSUMED_ORDER : "");
        });
    }

    /** Only the two names that the statement gives count. */
    private static boolean namesSecretAt(Program program, int rank) {
        Parameter[] parameters = program.method(Program.Task.CLUE).getParameters();
        return Words.plain(parameters[rank].getName()).contains("secret")
            || Words.plain(parameters[1 - rank].getName()).contains("proposition");
    }

    private static Verdict tryCases(Program program, boolean isSecretFirst) {
        for (Case example : CASES) {
            Optional<Verdict> problem = example.judge(program.restarted(), isSecretFirst);
            if (problem.isPresent()) return problem.get();
        }
        return Criterion.CLUE.right();
    }

    private static class Case {
        private final int guess;
        private final int secret;
        private final String clue;
        private final String slip;
        private final List<String> signsOfSlip;

        Case(int guess, int secret, String clue, String slip, String... signsOfSlip) {
            this.guess = guess;
            this.secret = secret;
            this.clue = clue;
            this.slip = slip;
            this.signsOfSlip = List.of(signsOfSlip);
        }

        Call call(Program program, boolean isSecretFirst) {
            Call call = new Call(program);
            call.run(isSecretFirst ? program.bind(Program.Task.CLUE, secret, guess)
                : program.bind(Program.Task.CLUE, guess, secret));
            return call;
        }

        Optional<Verdict> judge(Program program, boolean isSecretFirst) {
            String who = "indice(" + (isSecretFirst ? secret + ", " + guess : guess + ", " + secret) + ")";
            Call call = call(program, isSecretFirst);
            if (clue.equals(call.result)) return Optional.empty();
            String given = call.result == null ? "null" : "\"" + Words.quote((String) call.result) + "\"";
            String seen = who + " renvoie " + given + ". Pour la proposition " + guess + " et le secret "
                + secret + ", il faut \"" + clue + "\".";
            return call.accident(Criterion.CLUE, who, "")
                .or(() -> Optional.of(Criterion.CLUE.fault(seen, slipFor((String) call.result))));
        }

        private String slipFor(String given) {
            if (given == null || given.isEmpty()) return "ce cas ne reçoit pas de réponse.";
            if (signsOfSlip.contains(given)) return slip;
            if (List.of(HIGH, LOW, WON).contains(given)) return UNKNOWN;
            return "il faut exactement ces mots, sans majuscule, ponctuation ni espace en plus.";
        }
    }
}
