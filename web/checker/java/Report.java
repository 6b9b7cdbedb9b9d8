import java.util.List;
import java.util.Optional;

/** The verdicts on one hand-in. A criterion that could not be reached has none. */
class Report {
    static final String NEVER_CHECKED = "la méthode main, la lisibilité du code, l'égalité des chances au"
        + " tirage, les parties avec des nombres répétés, nuls, négatifs ou très grands.";

    final String name;
    final List<Verdict> verdicts;

    Report(String name, List<Verdict> verdicts) {
        this.name = name;
        this.verdicts = verdicts;
    }

    Optional<Verdict> on(Criterion criterion) {
        return verdicts.stream().filter(verdict -> verdict.criterion == criterion).findFirst();
    }

    String asText() {
        StringBuilder text = new StringBuilder();
        StringBuilder unchecked = new StringBuilder("Non vérifié : ");
        for (Criterion criterion : Criterion.values()) {
            on(criterion).ifPresentOrElse(
                verdict -> text.append(describe(verdict)),
                () -> unchecked.append(criterion.subject).append(", "));
        }
        return text.toString() + unchecked + NEVER_CHECKED + "\n";
    }

    static String describe(Verdict verdict) {
        Criterion criterion = verdict.criterion;
        String title = "[" + verdict.level.label + "] " + criterion.column + " : " + criterion.subject + "\n";
        return verdict.details.isEmpty() ? title : title + verdict.details.replaceAll("(?m)^", "    ") + "\n";
    }

    static int exitStatus(List<Report> reports) {
        if (has(reports, Verdict.Level.FAULT)) return 1;
        return has(reports, Verdict.Level.DOUBT) ? 2 : 0;
    }

    private static boolean has(List<Report> reports, Verdict.Level level) {
        return reports.stream().flatMap(report -> report.verdicts.stream()).anyMatch(v -> v.level == level);
    }
}
