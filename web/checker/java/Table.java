import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** A teacher's view: pupils by criteria. */
class Table {
    private Table() {}

    static String asText(List<Report> reports) {
        List<List<String>> rows = rows(reports);
        int width = rows.stream().mapToInt(row -> row.get(0).length()).max().orElseThrow();
        String layout = "%-" + width + "s" + "  %-10s".repeat(Criterion.values().length);
        StringBuilder text = new StringBuilder();
        for (List<String> row : rows) text.append(String.format(layout, row.toArray()).strip()).append("\n");
        for (Report report : reports) {
            if (!details(report).isEmpty()) text.append("\n== " + report.name + "\n" + details(report));
        }
        return text + "\nNon vérifié : les cases « - », " + Report.NEVER_CHECKED + "\n";
    }

    /** A French Excel needs the byte order mark and the semicolons. */
    static void writeCsv(List<Report> reports, Path file) throws CannotCheck {
        List<List<String>> rows = rows(reports);
        rows.get(0).add("détails");
        for (int rank = 0; rank < reports.size(); rank++) {
            List<String> row = rows.get(rank + 1);
            row.set(0, keptAsText(row.get(0)));
            row.add(details(reports.get(rank)).strip().replaceAll("\\s*\\n\\s*", " | "));
        }
        StringBuilder text = new StringBuilder("\uFEFF");
        for (List<String> row : rows) {
            text.append(row.stream().map(Table::quoted).collect(Collectors.joining(";"))).append("\r\n");
        }
        try {
            Files.write(file, text.toString().getBytes(StandardCharsets.UTF_8));
        } catch (IOException error) {
            throw new CannotCheck("Impossible d'écrire « " + file + " ». Son dossier existe-t-il ?"
                + " Est-il ouvert dans un tableur ?");
        }
    }

    /** Excel would read 007 as 7, « mars 2 » as a date and =A1 as a formula, but leaves ="007" alone. */
    private static String keptAsText(String name) {
        boolean isPlain = name.matches("(?i)(?!vrai$|faux$|true$|false$)\\p{L}[\\p{L} _.'-]*");
        return isPlain ? name : "=\"" + name.replace("\"", "\"\"") + "\"";
    }

    private static String quoted(String cell) {
        return cell.matches("[^\";\r\n]*") ? cell : "\"" + cell.replace("\"", "\"\"") + "\"";
    }

    private static List<List<String>> rows(List<Report> reports) {
        List<String> header = new ArrayList<>(List.of("élève"));
        for (Criterion criterion : Criterion.values()) header.add(criterion.column);
        List<List<String>> rows = new ArrayList<>(List.of(header));
        for (Report report : reports) {
            List<String> row = new ArrayList<>(List.of(report.name));
            for (Criterion criterion : Criterion.values()) {
                row.add(report.on(criterion).map(verdict -> verdict.level.label).orElse("-"));
            }
            rows.add(row);
        }
        return rows;
    }

    private static String details(Report report) {
        return report.verdicts.stream()
            .filter(verdict -> !verdict.details.isEmpty())
            .map(Report::describe)
            .collect(Collectors.joining());
    }
}
