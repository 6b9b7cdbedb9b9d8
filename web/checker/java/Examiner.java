import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Judges one compiled program, inside its sandbox. */
class Examiner {
    static final String INPUT = "program.bin";
    static final String OUTPUT = "verdicts.bin";

    private Examiner() {}

    @SuppressWarnings("unchecked")
    public static void main(String[] args) throws IOException, ClassNotFoundException {
        // System.exit waits for this hook, so it only stops the thread that calls it.
        Runtime.getRuntime().addShutdownHook(new Thread(Call::freeze));
        ProcessHandle.current().parent().ifPresent(checker -> checker.onExit().thenRun(Examiner::halt));
        try (var in = new ObjectInputStream(new FileInputStream("../" + INPUT));
                var out = new ObjectOutputStream(new FileOutputStream("../" + OUTPUT))) {
            Program program = new Program((Map<String, byte[]>) in.readObject());
            out.writeObject(judge(program).toArray(new Verdict[0]));
        } finally {
            halt();
        }
    }

    private static void halt() {
        ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
        Runtime.getRuntime().halt(0);
    }

    private static List<Verdict> judge(Program program) {
        if (!program.isThisExercise()) {
            return List.of(Criterion.PROGRAM.doubt(
                "il n'y a ni la classe NombreMystere ni ses méthodes. " + Verdict.WHICH_EXERCISE));
        }
        if (program.name().isEmpty()) {
            return List.of(Criterion.PROGRAM.fault(
                "aucune méthode ne s'appelle tirerNombreSecret, indice ou jouer.",
                "vos méthodes ont d'autres noms, ou tout est écrit dans main."));
        }
        if (!program.has(Program.Task.DRAW) && !program.has(Program.Task.PLAY)) return clueAlone(program);
        List<Verdict> verdicts = new ArrayList<>();
        verdicts.add(Words.plain(program.name()).equals("nombremystere") ? Criterion.PROGRAM.right()
            : Criterion.PROGRAM.fault("la classe s'appelle " + program.name() + ".",
                "l'énoncé demande de l'appeler NombreMystere."));
        verdicts.add(DrawCheck.judge(program));
        Verdict clue = ClueCheck.judge(program);
        verdicts.add(clue);
        for (Verdict verdict : GameCheck.judge(program)) {
            boolean mayFollowFromClue = !clue.isRight()
                && (verdict.criterion == Criterion.ENDING || verdict.criterion == Criterion.DISPLAY);
            verdicts.add(verdict.excusedIf(mayFollowFromClue, "Revoyez d'abord la méthode indice."));
        }
        return verdicts;
    }

    /** Other methods may be the rest of the game under wrong names. */
    private static List<Verdict> clueAlone(Program program) {
        Verdict clue = ClueCheck.inEitherOrder(program);
        List<String> others = program.otherMethods();
        if (others.isEmpty()) {
            String remark = "seule la méthode indice est là, comme dans l'exercice « fonction ».";
            return List.of(Criterion.PROGRAM.right().withRemark(remark), clue);
        }
        return List.of(
            Criterion.PROGRAM.doubt("le jeu demandé est absent. Il y a " + String.join(", ", others)
                + ", mais ni tirerNombreSecret ni jouer."),
            clue);
    }
}
