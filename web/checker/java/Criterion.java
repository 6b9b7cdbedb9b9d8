/** What is judged: a line of a pupil's report, and a column of a teacher's table. */
enum Criterion {
    PROGRAM("Programme", "la compilation", "le programme compile."),
    DRAW("Tirage", "le tirage", "la méthode tirerNombreSecret donne tous les nombres de min à max."),
    CLUE("Indice", "la méthode indice", "la méthode indice donne la bonne réponse dans les cas essayés."),
    ENDING("Partie", "la fin de la partie", "trouver le secret termine la partie."),
    COUNT("Essais", "le nombre d'essais", "la méthode jouer renvoie le nombre d'essais."),
    DISPLAY("Affichage", "les indices affichés", "chaque mauvaise proposition reçoit le bon indice."),
    TEXT("Texte", "la saisie d'un texte", "après un texte, la partie continue.");

    final String title;
    final String subject;
    private final String praise;

    Criterion(String title, String subject, String praise) {
        this.title = title;
        this.subject = subject;
        this.praise = praise;
    }

    Verdict right() {
        return new Verdict(this, Verdict.Level.RIGHT, praise, "", "", "");
    }

    Verdict doubt(String seen) {
        return new Verdict(this, Verdict.Level.DOUBT, seen, "", "", "");
    }

    Verdict fault(String seen, String slip) {
        return new Verdict(this, Verdict.Level.FAULT, seen, "", slip, "");
    }
}
