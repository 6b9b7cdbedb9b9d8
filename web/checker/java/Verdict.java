import java.io.Serializable;

/** What was found for one criterion. */
class Verdict implements Serializable {
    private static final long serialVersionUID = 1;
    static final String SLIP = "\nErreur probable : ";

    enum Level {
        RIGHT("juste"), DOUBT("à regarder"), FAULT("à corriger");

        final String label;

        Level(String label) {
            this.label = label;
        }
    }

    final Criterion criterion;
    final Level level;
    final String details;

    Verdict(Criterion criterion, Level level, String details) {
        this.criterion = criterion;
        this.level = level;
        this.details = details;
    }

    boolean isRight() {
        return level == Level.RIGHT;
    }

    /** Keeps what was seen, but withdraws the blame for the given reason. */
    Verdict excused(String reason) {
        return isRight() ? this : criterion.doubt(seen() + "\n" + reason);
    }

    /** Keeps what was seen, with a better explanation. */
    Verdict explainedBy(String slip) {
        return level == Level.FAULT ? criterion.fault(seen(), slip) : this;
    }

    private String seen() {
        return details.split(SLIP)[0];
    }
}
