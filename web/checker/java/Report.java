import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** The verdicts on one hand-in. A criterion that could not be reached has none. */
class Report {
    static final String NEVER_CHECKED = "la méthode main, l'égalité des chances au tirage, les parties avec"
        + " des nombres répétés, nuls, négatifs ou très grands, la clarté du code.";

    final String name;
    final List<Verdict> verdicts;

    Report(String name, List<Verdict> verdicts) {
        this.name = name;
        this.verdicts = verdicts;
    }

    Optional<Verdict> on(Criterion criterion) {
        return verdicts.stream().filter(verdict -> verdict.criterion == criterion).findFirst();
    }

    /** In full, for the pupil. */
    String asText(String fileName) {
        boolean isClueAlone = on(Criterion.CLUE).isPresent() && on(Criterion.DRAW).isEmpty()
            && on(Criterion.PROGRAM).filter(Verdict::isRight).isPresent();
        List<String> lines = new ArrayList<>();
        lines.add(fileName + ", exercice " + (isClueAlone ? "fonction" : "java") + "\n");
        for (Verdict verdict : verdicts) {
            lines.add("[" + verdict.level.label + "] " + verdict.criterion.title + " : " + verdict.message);
            verdict.transcript.lines().forEach(line -> lines.add("    | " + line));
            if (!verdict.slip.isEmpty()) lines.add("    Erreur probable : " + verdict.slip);
            if (!verdict.remark.isEmpty()) lines.add("    Remarque : " + verdict.remark);
        }
        return String.join("\n", lines) + "\n\nNon vérifié : " + unchecked() + "\n";
    }

    private String unchecked() {
        if (verdicts.size() == 1) return "tout le reste.";
        StringBuilder subjects = new StringBuilder();
        for (Criterion criterion : Criterion.values()) {
            if (on(criterion).isEmpty()) subjects.append(criterion.subject).append(", ");
        }
        return subjects + NEVER_CHECKED;
    }

    /** In short, for the teacher. */
    List<String> problems() {
        return verdicts.stream().filter(verdict -> !verdict.isRight())
            .map(verdict -> verdict.criterion.title + " : " + verdict.message
                + (verdict.slip.isEmpty() ? "" : " Erreur probable : " + verdict.slip))
            .collect(Collectors.toList());
    }

    List<String> remarks() {
        return verdicts.stream().filter(verdict -> !verdict.remark.isEmpty())
            .map(verdict -> "Remarque : " + verdict.remark).collect(Collectors.toList());
    }

    static int exitStatus(List<Report> reports) {
        if (has(reports, Verdict.Level.FAULT)) return 1;
        return has(reports, Verdict.Level.DOUBT) ? 2 : 0;
    }

    private static boolean has(List<Report> reports, Verdict.Level level) {
        return reports.stream().flatMap(report -> report.verdicts.stream()).anyMatch(v -> v.level == level);
    }
}
