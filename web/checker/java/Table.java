import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A teacher's view: pupils by criteria. */
class Table {
    private Table() {}

    static String asText(List<Report> reports) {
        List<List<String>> rows = rows(reports, "-");
        String layout = IntStream.range(0, rows.get(0).size())
            .map(column -> rows.stream().mapToInt(row -> row.get(column).length()).max().orElseThrow())
            .mapToObj(width -> "%-" + width + "s").collect(Collectors.joining("  "));
        StringBuilder text = new StringBuilder();
        for (List<String> row : rows) text.append(String.format(layout, row.toArray()).strip()).append("\n");
        Map<String, String> pupilsByRemark = new LinkedHashMap<>();
        for (Report report : reports) {
            for (String remark : report.remarks()) {
                pupilsByRemark.merge(remark, report.name, (others, pupil) -> others + ", " + pupil);
            }
            if (report.problems().isEmpty()) continue;
            text.append("\n" + report.name + "\n    " + String.join("\n    ", report.problems()) + "\n");
        }
        pupilsByRemark.forEach((remark, pupils) -> text.append("\n" + remark + "\n    " + pupils + "\n"));
        return text + "\nPour voir une faute en détail, lancez le vérificateur sur le fichier d'un seul élève."
            + "\n\nNon vérifié : les cases « - », " + Report.NEVER_CHECKED + "\n";
    }

    /** A French Excel needs the byte order mark and the semicolons. */
    static void writeCsv(List<Report> reports, Path file) throws CannotCheck {
        List<List<String>> rows = rows(reports, "");
        rows.get(0).add("Détails");
        for (int rank = 0; rank < reports.size(); rank++) {
            List<String> row = rows.get(rank + 1);
            row.set(0, keptAsText(row.get(0)));
            Report report = reports.get(rank);
            row.add(Stream.concat(report.problems().stream(), report.remarks().stream())
                .collect(Collectors.joining(" ")));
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

    /** Excel would read 007 as 7, "mars 2" as a date and =A1 as a formula, but leaves ="007" alone. */
    private static String keptAsText(String name) {
        boolean isPlain = name.matches("(?i)(?!vrai$|faux$|true$|false$)\\p{L}[\\p{L} _.'-]*");
        return isPlain ? name : "=\"" + name.replace("\"", "\"\"") + "\"";
    }

    private static String quoted(String cell) {
        return cell.matches("[^\";\r\n]*") ? cell : "\"" + cell.replace("\"", "\"\"") + "\"";
    }

    private static List<List<String>> rows(List<Report> reports, String unreached) {
        List<String> header = new ArrayList<>(List.of("Élève"));
        for (Criterion criterion : Criterion.values()) header.add(criterion.title);
        List<List<String>> rows = new ArrayList<>(List.of(header));
        for (Report report : reports) {
            List<String> row = new ArrayList<>(List.of(report.name));
            for (Criterion criterion : Criterion.values()) {
                row.add(report.on(criterion).map(verdict -> verdict.level.label).orElse(unreached));
            }
            rows.add(row);
        }
        return rows;
    }
}
