import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.concurrent.Callable;

/** Judges tirerNombreSecret by drawing many times. */
class DrawCheck {
    private static final int[][] USUAL_BOUNDS = {{1, 6}, {10, 20}, {1, 2}, {1, 100}, {500, 520}};
    private static final int[][] UNUSUAL_BOUNDS = {{0, 9}, {7, 7}, {-5, 5}};

    /** A number that is half as likely as its share is missed by chance once in 10^21 checks. */
    private static final int DRAWS_PER_NUMBER = 100;
    /** A draw that depends on the time needs some to pass. */
    private static final int DRAWS_AT_A_SLOW_PACE = 200;

    private final Program program;
    private final boolean readsClock;

    private DrawCheck(Program program) {
        this.program = program;
        readsClock = program.readsClock();
    }

    static Verdict judge(Program program) {
        DrawCheck check = new DrawCheck(program);
        return program.mismatch(Program.Task.DRAW, Criterion.DRAW)
            .or(() -> check.firstProblem(USUAL_BOUNDS))
            .or(check::repeatsAtEachStart)
            .or(() -> check.firstProblem(UNUSUAL_BOUNDS)
                .map(problem -> problem.excused("L'énoncé ne dit pas si de telles bornes sont permises.")))
            .orElse(Criterion.DRAW.right());
    }

    private Optional<Verdict> firstProblem(int[][] allBounds) {
        for (int[] bounds : allBounds) {
            int min = bounds[0];
            int max = bounds[1];
            String who = "tirerNombreSecret(" + min + ", " + max + ")";
            List<Long> draws = new ArrayList<>();
            Call call = draw(min, max, draws);
            // Drawing any int until one fits is very slow, but right.
            if (call.end == Call.End.LOOPED) {
                return Optional.of(Criterion.DRAW.doubt(who + " est trop lent, ou tourne en rond."));
            }
            Optional<Verdict> problem = call.accident(Criterion.DRAW, who, "")
                .or(() -> judgeRange(who + ", appelé " + draws.size() + " fois,", min, max, draws));
            if (problem.isPresent()) return problem;
        }
        return Optional.empty();
    }

    private Call draw(int min, int max, List<Long> draws) {
        Callable<Object> method = program.restarted().bind(Program.Task.DRAW, min, max);
        int quickDraws = DRAWS_PER_NUMBER * Math.max(max - min + 1, 20);
        Call call = new Call(program);
        call.run(() -> {
            while (draws.size() < quickDraws + (readsClock ? DRAWS_AT_A_SLOW_PACE : 0)) {
                if (draws.size() > quickDraws) Thread.sleep(1);
                draws.add(((Number) method.call()).longValue());
                call.takeOutput();
            }
            return null;
        });
        return call;
    }

    private Optional<Verdict> judgeRange(String who, int min, int max, List<Long> draws) {
        TreeSet<Long> seen = new TreeSet<>(draws);
        boolean staysInside = seen.first() >= min && seen.last() <= max;
        if (staysInside && seen.size() == max - min + 1) return Optional.empty();
        String gives = seen.size() == 1 ? " donne toujours " + seen.first()
            : " donne " + seen.size() + " nombres différents, de " + seen.first() + " à " + seen.last();
        Verdict fault = Criterion.DRAW.fault(
            who + gives + ". Il faut tous ceux de " + min + " à " + max + ", et aucun autre.",
            slip(min, max, seen.first(), seen.last()));
        return Optional.of(fault.excusedIf(readsClock && staysInside,
            "Si le tirage dépend de l'heure, ces appels sont peut-être trop rapprochés."));
    }

    private static String slip(int min, int max, long lowest, long highest) {
        if (lowest == highest) {
            return "une valeur fixe, un (int) mal placé ou un new Random(42) supprime le hasard.";
        }
        if (lowest == min && highest == max - 1) return "le maximum n'est jamais tiré. Il manque un + 1.";
        if (lowest == min + 1 && highest == max) return "le minimum n'est jamais tiré. Un + 1 est mal placé.";
        if (lowest == min && highest == max) return "le calcul saute des nombres.";
        if (lowest == min && highest > max) return "le tirage dépasse max. Comptez les nombres possibles.";
        if (highest - lowest == max - min) return "le tirage est décalé. Il doit partir de min.";
        return "le calcul n'utilise pas min et max comme il faut.";
    }

    private Optional<Verdict> repeatsAtEachStart() {
        List<Long> first = new ArrayList<>();
        List<Long> second = new ArrayList<>();
        boolean hasDrawn = draw(1, 6, first).end == Call.End.RETURNED
            && draw(1, 6, second).end == Call.End.RETURNED;
        if (!hasDrawn || !first.equals(second)) return Optional.empty();
        return Optional.of(Criterion.DRAW.fault(
            "à chaque lancement, tirerNombreSecret(1, 6) donne la même suite : " + first.subList(0, 5) + ".",
            "le hasard ne joue pas. Si vous créez un Random, ne lui donnez pas de nombre.")
            .excusedIf(readsClock, "Si le tirage dépend de l'heure, c'est peut-être une coïncidence."));
    }
}
