import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/** Runs a pupil's code on a thread of its own, until it returns or goes too far. */
class Call {
    enum End { RETURNED, CRASHED, EXITED, LOOPED, FLOODED, WAITED, READ_KEYBOARD, OUT_OF_GUESSES }

    /** A loop is measured in processor time, so that a busy computer accuses nobody. */
    private static final long LONGEST_COMPUTING = TimeUnit.SECONDS.toNanos(2);
    private static final long LONGEST_WAIT = TimeUnit.SECONDS.toNanos(10);
    private static final long GLANCE = TimeUnit.MILLISECONDS.toNanos(100);
    private static final int LONGEST_OUTPUT = 100_000;

    private final Program program;
    private final ByteArrayOutputStream screen = new ByteArrayOutputStream();
    private final Thread examiner = Thread.currentThread();
    private StackTraceElement[] stack;
    private Throwable crash;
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

    @SuppressWarnings("deprecation") // Java 11 has no other name for getId.
    private void watch(Thread thread, long elapsed) {
        StackTraceElement[] now = thread.getStackTrace();
        if (Stream.of(now).anyMatch(frame -> frame.getClassName().equals("java.lang.Shutdown"))) {
            finish(End.EXITED, now);
        } else if (ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId()) > LONGEST_COMPUTING) {
            finish(End.LOOPED, now);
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
        });
    }

    /** What was printed since the last time. */
    String takeOutput() {
        String output = screen.toString(StandardCharsets.UTF_8);
        screen.reset();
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

    static Stream<StackTraceElement> pupilFrames(StackTraceElement[] stack) {
        return Stream.of(stack).filter(frame -> "pupil".equals(frame.getClassLoaderName()));
    }

    /** Describes an end that no method may have. A loop and a crash have likely slips of their own. */
    Optional<Verdict> accident(Criterion criterion, String who, String loopSlip, String crashSlip) {
        String line = pupilFrames(stack).findFirst()
            .map(frame -> " à la ligne " + frame.getLineNumber() + " de " + frame.getFileName()).orElse("");
        switch (end) {
            case CRASHED:
                String seen = who + " plante" + line + " (" + Words.quote(crash.toString()) + ").";
                return Optional.of(explainCrash(criterion, seen, crashSlip));
            case LOOPED:
                return Optional.of(criterion.fault(who + " tourne en rond" + line + ".", loopSlip));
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
            default:
                return Optional.empty();
        }
    }

    private Verdict explainCrash(Criterion criterion, String seen, String slip) {
        if (crash.getClass().getSimpleName().equals("HeadlessException")) {
            return criterion.doubt(seen + " Le vérificateur ne peut pas ouvrir de fenêtre.");
        }
        if (crash instanceof StackOverflowError) {
            return criterion.fault(seen, "une méthode s'appelle elle-même sans fin.");
        }
        if (crash instanceof NullPointerException) {
            return criterion.fault(seen, "une variable vaut encore null.")
                .excusedIf(program.mayNeedMain(), Program.MAY_NEED_MAIN);
        }
        boolean isAtStart = pupilFrames(stack).anyMatch(frame -> frame.getMethodName().equals("<clinit>"));
        return criterion.fault(seen, isAtStart ? "le calcul d'une variable static échoue." : slip);
    }
}
