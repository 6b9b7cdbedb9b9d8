/** What is judged: a line of a pupil's report, and a column of a teacher's table. */
enum Criterion {
    PROGRAM("programme", "la compilation et le nom de la classe"),
    DRAW("tirage", "les nombres tirés par tirerNombreSecret"),
    CLUE("indice", "les réponses de la méthode indice"),
    ENDING("partie", "l'arrêt de jouer quand le secret est trouvé"),
    COUNT("essais", "le nombre d'essais renvoyé par jouer"),
    DISPLAY("affichage", "les indices affichés par jouer"),
    TEXT("texte", "la suite de la partie après un texte");

    final String column;
    final String subject;

    Criterion(String column, String subject) {
        this.column = column;
        this.subject = subject;
    }

    Verdict right(String remark) {
        return new Verdict(this, Verdict.Level.RIGHT, remark);
    }

    Verdict doubt(String seen) {
        return new Verdict(this, Verdict.Level.DOUBT, seen);
    }

    Verdict fault(String seen, String slip) {
        return new Verdict(this, Verdict.Level.FAULT, seen + Verdict.SLIP + slip);
    }
}
