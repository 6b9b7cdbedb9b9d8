import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A pupil's classes, loaded with static variables of their own. */
class Program extends ClassLoader {
    private static final String NUMBER = "(int|long|Integer|Long)";
    static final String MAY_LACK =
        "Il lui manque peut-être ici un fichier, un terminal ou un autre programme.";

    /** The methods that the exercise asks for. */
    enum Task {
        DRAW("tirerNombreSecret", NUMBER, NUMBER, "int tirerNombreSecret(int min, int max)"),
        CLUE("indice", "String", NUMBER, "String indice(int proposition, int secret)"),
        PLAY("jouer", NUMBER, "Scanner", "int jouer(Scanner sc, int secret)");

        final String method;
        final String result;
        final String parameters;
        final String model;

        Task(String method, String result, String firstParameter, String model) {
            this.method = method;
            this.result = result;
            this.parameters = firstParameter + "," + NUMBER;
            this.model = model;
        }

        boolean accepts(Method candidate) {
            return Stream.of(candidate.getParameterTypes()).map(Class::getSimpleName)
                .collect(Collectors.joining(",")).matches(parameters);
        }
    }

    private final Map<String, byte[]> classes;
    private final List<Method> methods = new ArrayList<>();

    Program(Map<String, byte[]> classes) {
        super("pupil", getPlatformClassLoader());
        this.classes = classes;
        for (String name : classes.keySet()) methods.addAll(List.of(findClass(name).getDeclaredMethods()));
        methods.sort(Comparator.comparing(method -> !classOf(method).equals("NombreMystere")));
    }

    /** The same program, as if it had just been started. */
    Program restarted() {
        return new Program(classes);
    }

    @Override
    protected Class<?> findClass(String name) {
        Class<?> loaded = findLoadedClass(name);
        byte[] bytes = classes.get(name);
        return loaded != null || bytes == null ? loaded : defineClass(name, bytes, 0, bytes.length);
    }

    @Override
    protected URL findResource(String name) {
        return getSystemResource(name);
    }

    /** The class that holds the exercise, or nothing if none does. */
    String name() {
        return methods.stream()
            .filter(method -> Stream.of(Task.values()).anyMatch(task -> task.method.equals(method.getName())))
            .map(Program::classOf).findFirst().orElse("");
    }

    /** Another game may have a jouer or an indice too, with other parameters. */
    boolean isThisExercise() {
        return classes.keySet().stream().anyMatch(name -> Words.plain(name).endsWith("nombremystere"))
            || Stream.of(Task.values()).anyMatch(task -> has(task) && task.accepts(method(task)));
    }

    boolean has(Task task) {
        return method(task) != null;
    }

    /** The methods that the pupil wrote, besides indice and main. */
    List<String> otherMethods() {
        return methods.stream()
            .filter(method -> !method.isSynthetic() && !method.getDeclaringClass().isEnum())
            .map(Method::getName).filter(name -> !name.equals("indice") && !name.equals("main"))
            .distinct().sorted().collect(Collectors.toList());
    }

    boolean readsClock() {
        return uses("currentTimeMillis|nanoTime|java/time/|java/util/(Date|Calendar)");
    }

    /** Withdraws the blame if the program relies on something that the checker does not give it. */
    Verdict excuse(Verdict verdict) {
        boolean mayNeedComputer = uses("java/io/(File|Console)|java/nio/file/|java/net/|javax/|java/awt/"
            + "|java/lang/Process|ResourceBundle|getResource|getenv|getProperty");
        return verdict.excusedIf(mayNeedComputer, MAY_LACK).excusedIf(mayNeedMain(),
            "Le vérificateur ne lance pas main, qui prépare peut-être une variable static.");
    }

    /** A compiled class spells out the classes and methods that it calls. */
    private boolean uses(String names) {
        return classes.values().stream()
            .anyMatch(bytes -> Words.has(new String(bytes, StandardCharsets.ISO_8859_1), names));
    }

    private boolean mayNeedMain() {
        return methods.stream().anyMatch(method -> method.getName().equals("main"))
            && classes.keySet().stream().flatMap(name -> Stream.of(findClass(name).getDeclaredFields()))
                .map(Field::getModifiers)
                .anyMatch(kind -> Modifier.isStatic(kind) && !Modifier.isFinal(kind));
    }

    /** Of several methods with the right name, prefers one with the right parameters. */
    Method method(Task task) {
        return methods.stream().filter(method -> method.getName().equals(task.method))
            .min(Comparator.comparing(method -> !task.accepts(method))).orElse(null);
    }

    /** Why the method cannot be called as the exercise says, if it cannot. */
    Optional<Verdict> mismatch(Task task, Criterion criterion) {
        Method method = method(task);
        String slip;
        if (method == null) slip = "la méthode manque, ou son nom est écrit autrement.";
        else if (!task.accepts(method)) slip = "ses paramètres ne sont pas ceux-là, ou pas dans cet ordre.";
        else if (!Modifier.isStatic(method.getModifiers())) slip = "il manque le mot static.";
        else if (method.getReturnType() == void.class) slip = "il faut répondre avec return, et non println.";
        else if (!method.getReturnType().getSimpleName().matches(task.result)) {
            slip = "elle renvoie un autre type, " + method.getReturnType().getSimpleName() + ".";
        } else return Optional.empty();
        return Optional.of(criterion.fault("il faut une méthode static " + task.model + ".", slip));
    }

    /** Finds the method once, for the thousands of calls that a draw needs. */
    Callable<Object> bind(Task task, Object... arguments) {
        Method method = method(task);
        method.setAccessible(true);
        Class<?>[] types = method.getParameterTypes();
        for (int rank = 0; rank < types.length; rank++) {
            if (types[rank] == Long.class) arguments[rank] = (long) (int) arguments[rank];
        }
        return () -> method.invoke(null, arguments);
    }

    private static String classOf(Method method) {
        return method.getDeclaringClass().getSimpleName();
    }
}
