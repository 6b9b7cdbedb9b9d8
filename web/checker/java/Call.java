import java.io.ByteArrayOutputStream;
import java.io.FileNotFoundException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.NoSuchFileException;
import java.util.InputMismatchException;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/** Runs a pupil's code on a thread of its own, until it returns or goes too far. */
class Call {
    enum End { RETURNED, CRASHED, EXITED, LOOPED, FLOODED, WAITED, READ_KEYBOARD, OUT_OF_GUESSES, STUCK }

    /** Counts, between two typed lines or two draws, so that a slow computer accuses nobody. */
    private static final int MOST_TURNS = 100_000;
    private static final int LONGEST_OUTPUT = 100_000;
    private static final long LONGEST_WAIT = TimeUnit.SECONDS.toNanos(10);
    private static final long GLANCE = TimeUnit.MILLISECONDS.toNanos(100);

    private final Program program;
    private final ByteArrayOutputStream screen = new ByteArrayOutputStream();
    private final Thread examiner = Thread.currentThread();
    private StackTraceElement[] stack;
    private Throwable crash;
    private int turns;
    volatile End end;
    Object result;

    Call(Program program) {
        this.program = program;
    }

    void run(Callable<Object> code) {
        connectConsole();
        Thread thread = new Thread(() -> {
            try {
                result = code.call();
                finish(End.RETURNED, new StackTraceElement[0]);
            } catch (Throwable error) {
                crash = error;
                while (crash.getCause() != null) crash = crash.getCause();
                finish(End.CRASHED, crash.getStackTrace());
            }
        });
        thread.start();
        long start = System.nanoTime();
        while (end == null) {
            LockSupport.parkNanos(GLANCE);
            if (end == null) watch(thread, System.nanoTime() - start);
        }
    }

    private void watch(Thread thread, long elapsed) {
        StackTraceElement[] now = thread.getStackTrace();
        if (Stream.of(now).anyMatch(frame -> frame.getClassName().equals("java.lang.Shutdown"))) {
            finish(End.EXITED, now);
        } else if (elapsed > LONGEST_WAIT) {
            finish(End.WAITED, now);
        }
    }

    private void connectConsole() {
        PrintStream out = new PrintStream(new OutputStream() {
            @Override
            public void write(int character) {
                if (end != null || screen.size() > LONGEST_OUTPUT) stop(End.FLOODED);
                screen.write(character);
            }
        }, true, StandardCharsets.UTF_8);
        System.setOut(out);
        System.setErr(out);
        System.setIn(new InputStream() {
            @Override
            public int read() {
                stop(End.READ_KEYBOARD);
                return -1;
            }

            /** Compilation makes each turn of a loop call this. */
            @Override
            public boolean markSupported() {
                if (++turns > MOST_TURNS) stop(End.LOOPED);
                return true;
            }
        });
    }

    /** What was printed since the last time. The counts start again. */
    String takeOutput() {
        String output = screen.toString(StandardCharsets.UTF_8);
        screen.reset();
        turns = 0;
        return output;
    }

    /** Ends the call from within the pupil's thread. An exception would not do: the pupil may catch it. */
    void stop(End reason) {
        finish(reason, new Throwable().getStackTrace());
        freeze();
    }

    static void freeze() {
        while (true) LockSupport.park();
    }

    private synchronized void finish(End reason, StackTraceElement[] where) {
        if (end != null) return;
        stack = where;
        end = reason;
        LockSupport.unpark(examiner);
    }

    static boolean isPupils(StackTraceElement frame) {
        return "pupil".equals(frame.getClassLoaderName());
    }

    /** Describes an end that no method may have. */
    Optional<Verdict> accident(Criterion criterion, String who, String loopSlip) {
        String line = Stream.of(stack).filter(Call::isPupils).findFirst()
            .map(frame -> " à la ligne " + frame.getLineNumber() + " de " + frame.getFileName()).orElse("");
        switch (end) {
            case CRASHED:
                String seen = who + " plante" + line + " (" + Words.quote(crash.toString()) + ").";
                return Optional.of(explainCrash(criterion, seen));
            case LOOPED:
                return Optional.of(criterion.fault(who + " tourne en rond" + line + ".", loopSlip)
                    .excusedIf(program.readsClock(), "Attend-elle seulement que le temps passe ?"));
            case FLOODED:
                return Optional.of(criterion.fault(who + " affiche sans s'arrêter" + line + ".", loopSlip));
            case EXITED:
                return Optional.of(criterion.fault(who + " arrête tout le programme" + line + ".",
                    "System.exit empêche la méthode de renvoyer son résultat. Utilisez return."));
            case READ_KEYBOARD:
                return Optional.of(criterion.fault(who + " lit le clavier avec System.in" + line + ".",
                    "seule la méthode jouer doit lire, et avec le Scanner qu'elle reçoit en paramètre."));
            case WAITED:
                return Optional.of(criterion.doubt(who + " n'a pas fini à temps" + line + "."));
            case STUCK:
                return Optional.of(criterion.doubt(who + " pose" + line + " une question imprévue."));
            default:
                return Optional.empty();
        }
    }

    /** A slip is named only when the error shows it. */
    private Verdict explainCrash(Criterion criterion, String seen) {
        if (crash instanceof FileNotFoundException || crash instanceof NoSuchFileException) {
            return criterion.doubt(seen + " Ce fichier est-il bien rendu, à côté du programme ?");
        }
        if (crash.getClass().getSimpleName().equals("HeadlessException")) {
            return criterion.doubt(seen + " Le vérificateur ne peut pas ouvrir de fenêtre.");
        }
        if (crash instanceof StackOverflowError) {
            return program.excuse(criterion.fault(seen, "une méthode s'appelle elle-même sans fin."));
        }
        if (!(crash instanceof RuntimeException)) return criterion.doubt(seen + " " + Program.MAY_LACK);
        boolean isMisread = crash instanceof NumberFormatException || crash instanceof InputMismatchException;
        if (isMisread && criterion == Criterion.TEXT) {
            return criterion.fault(seen,
                "un texte est lu comme un nombre. Testez hasNextInt(), ou attrapez l'exception.");
        }
        String slip = "";
        if (crash instanceof NullPointerException) slip = "une variable vaut encore null.";
        if (criterion == Criterion.ENDING && isMisread && crash.toString().endsWith("\"\"")) {
            slip = "après nextInt(), nextLine() lit un texte vide.";
        }
        if (Stream.of(stack).anyMatch(frame -> isPupils(frame) && frame.getMethodName().equals("<clinit>"))) {
            slip = "le calcul d'une variable static échoue.";
        }
        return program.excuse(criterion.fault(seen, slip));
    }
}
