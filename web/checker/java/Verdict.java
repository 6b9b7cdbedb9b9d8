import java.io.Serializable;

/** What was found for one criterion. The transcript, the slip and the remark may be empty. */
class Verdict implements Serializable {
    private static final long serialVersionUID = 1;
    static final String WHICH_EXERCISE = "Est-ce le bon exercice ?";

    enum Level {
        RIGHT("juste"), DOUBT("à regarder"), FAULT("à corriger");

        final String label;

        Level(String label) {
            this.label = label;
        }
    }

    final Criterion criterion;
    final Level level;
    final String message;
    final String transcript;
    final String slip;
    final String remark;

    Verdict(Criterion criterion, Level level, String message, String transcript, String slip, String remark) {
        this.criterion = criterion;
        this.level = level;
        this.message = message;
        this.transcript = transcript;
        this.slip = slip;
        this.remark = remark;
    }

    boolean isRight() {
        return level == Level.RIGHT;
    }

    /** Keeps what was seen, but withdraws the blame for the given reason. */
    Verdict excused(String reason) {
        if (level != Level.FAULT) return this;
        return new Verdict(criterion, Level.DOUBT, message + " " + reason, transcript, "", remark);
    }

    Verdict excusedIf(boolean isUnsure, String reason) {
        return isUnsure ? excused(reason) : this;
    }

    /** Keeps what was seen, with a better explanation. */
    Verdict explainedBy(String cause) {
        if (level != Level.FAULT) return this;
        return new Verdict(criterion, level, message, transcript, cause, remark);
    }

    Verdict withTranscript(String game) {
        return new Verdict(criterion, level, message, game, slip, remark);
    }

    Verdict withRemark(String note) {
        return new Verdict(criterion, level, message, transcript, slip, note);
    }
}
