/** Why nothing could be judged, in words for the user. */
class CannotCheck extends Exception {
    private static final long serialVersionUID = 1;

    CannotCheck(String cause) {
        super(cause);
    }
}
