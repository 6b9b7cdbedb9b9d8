import java.io.IOException;
import java.nio.file.Path;
import java.text.Collator;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** A teacher's folder, with one file or subfolder for each pupil. */
class ClassFolder {
    final List<Path> handIns;

    ClassFolder(Path folder) throws IOException {
        handIns = HandIn.filesUnder(folder, 1);
        // What javac left beside a source is no hand-in. A compiled class with no source is one.
        String code = String.join("\n", HandIn.readAll(HandIn.entriesOf(folder)).values());
        handIns.removeIf(path -> path.toString().endsWith(".class")
            && HandIn.declares(code, HandIn.fileNameOf(path).replaceAll("[$.].*", "")));
        handIns.sort(Comparator.comparing(HandIn::nameOf, Collator.getInstance(Locale.FRENCH)));
    }

    /** Two hand-ins that would have the same name keep their file names. */
    String nameOf(Path handIn) {
        String pupil = pupilOf(handIn);
        boolean isAlone = handIns.stream().map(ClassFolder::pupilOf).filter(pupil::equals).count() == 1;
        return isAlone ? pupil : HandIn.fileNameOf(handIn);
    }

    /** Without what Moodle adds to a name. */
    static String pupilOf(Path handIn) {
        return HandIn.nameOf(handIn).replaceAll("(?<=.)_\\d+_assignsubmission_.*", "");
    }
}
