"""Run by test/end-to-end/programs/python-versions.test.ts, on each Python that it finds."""

import shlex
import unittest
from pathlib import Path

from arguments import Misuse, read_assignment, split_options
from assignment import Assignment
from cases import CASES, PLAIN_CASES, SWAPPED, cases_for, misses_for, name_slip
from code_secrets import faces_in, pattern_of
from crashes import slip_of
from display import as_text, table_of
from hand_ins import is_clutter, is_imported, pupil_of
from readings import Reader, Readings, read_all
from verdicts import DOUBT, FAULT, RIGHT, Crash, Finding, Unjudged, exit_status, judge, worst
from wording import question_in, shapes_of, small_talk, tells_loss, tells_win


class CountsAreRead(unittest.TestCase):
    BLACKS, WHITES = [0, 1, 0, 2, 3], [0, 0, 1, 2, 0]
    GUESSES = ["1111", "2111", "3111", "2354", "2341"]

    def readings(self, write):
        return Readings(self.GUESSES, list(map(write, self.GUESSES, self.BLACKS, self.WHITES)))

    def test_in_any_words(self):
        spelt = ["aucun", "un", "deux", "trois"]
        for write in [
            lambda guess, b, w: f"{b} noir(s), {w} blanc(s)",
            lambda guess, b, w: f"Blancs : {w}\nNoirs : {b}",
            lambda guess, b, w: f"{spelt[b]} noir et {spelt[w]} blanc",
            lambda guess, b, w: f"{b} taureaux\n" * bool(b) + f"{w} vaches" * bool(w),
            lambda guess, b, w: "Voici : " + "X" * b + "o" * w,
            lambda guess, b, w: f"{list(guess)} {b} {w}",
        ]:
            with self.subTest(write("2354", 2, 2)):
                self.assertTrue(self.readings(write).fitting(self.BLACKS))
                self.assertTrue(self.readings(write).fitting(self.WHITES))

    def test_but_not_out_of_a_score(self):
        self.assertEqual(self.readings(lambda guess, b, w: f"Score {10 * b + w}").fitting(self.BLACKS), [])

    def test_with_their_labels(self):
        readings = self.readings(lambda guess, b, w: f"{b} à la bonne place, {w} à la mauvaise place")
        self.assertTrue(readings.has_label(self.BLACKS, self.WHITES))
        self.assertFalse(readings.has_label(self.WHITES, self.BLACKS))

    def test_on_the_row_of_the_guess(self):
        found = read_all("JOCR", "RRRR 0 0\nJ O C R 3 1\n.... 9", "")
        self.assertEqual([found[Reader("rank in row", which=rank)] for rank in (0, 1)], [3, 1])


class Words(unittest.TestCase):
    def test_a_kind_word_does_not_turn_a_loss(self):
        self.assertTrue(tells_loss("Raté, c'était 12. Bravo d'avoir essayé !", "Félicitations !"))

    def test_a_denial_is_no_win(self):
        self.assertFalse(tells_win("Pas gagné", "Perdu"))

    def test_a_weak_word_counts_only_in_one_ending(self):
        self.assertTrue(tells_win("Code découvert", "Fin"))
        self.assertFalse(tells_loss("Le code était JOCV", "Oui, le code était JOCV"))

    def test_small_talk(self):
        screens = ["Ton prénom ? ", "Prêt (o/n) ? ", "Voir les règles (oui/non) ? ", "Appuyez sur Entrée"]
        self.assertEqual(list(map(small_talk, screens)), ["Alex", "o", "non", ""])
        self.assertIsNone(small_talk("Un nombre ? "))

    def test_a_question_may_be_above_its_prompt(self):
        self.assertEqual(question_in("Bonjour\nUn nombre ?\n> "), "Un nombre ? > ")

    def test_shapes_have_no_figures(self):
        self.assertEqual(shapes_of("Essai 1\n\n Essai 12 "), {"Essai #"})


class Pegs(unittest.TestCase):
    def test_are_read_however_they_are_kept(self):
        for value in ["1203", "1, 2, 0, 3", [1, 2, 0, 3], dict(a=1, b=2, c=0, d=3), 1203]:
            self.assertEqual(faces_in(value, 10), ("1", "2", "0", "3"))

    def test_have_a_pattern(self):
        self.assertEqual(pattern_of("JJOV"), pattern_of("RRCJ"))
        self.assertNotEqual(pattern_of("JJOV"), pattern_of("RCRJ"))

    def test_of_four_colours_have_enough_cases(self):
        self.assertEqual({len(set(case.secret + case.guess)) for case in cases_for("RVBJ")}, {2, 3, 4})
        self.assertGreater(len(misses_for("RVBJ")), 35)

    def test_that_are_swapped_name_the_slip(self):
        clues = {case: (case.whites, case.blacks) for case in CASES}
        self.assertEqual(name_slip(clues, PLAIN_CASES[1]), SWAPPED)


class Verdicts(unittest.TestCase):
    right, doubt, fault = (Finding(verdict, verdict) for verdict in (RIGHT, DOUBT, FAULT))

    def test_the_worst_is_kept(self):
        self.assertEqual(worst([self.doubt, self.fault], self.right), self.fault)
        self.assertEqual(worst([self.doubt, self.right], self.right), self.doubt)
        self.assertEqual(worst([], self.right), self.right)

    def test_an_obstacle_is_told_once(self):
        def blocked(obstacle):
            raise obstacle
            yield

        obstacles = [Unjudged("flou"), Unjudged("flou"), Crash(self.doubt), Crash(self.fault)]
        report = judge([(name, blocked(obstacle), "") for name, obstacle in zip("ABCD", obstacles)], "")
        told = {name: finding.message for name, finding in report.items() if not finding.blocked_by}
        self.assertEqual(told, {"Exécution": FAULT, "A": "flou"})

    def test_exit_status(self):
        classes = [[self.right], [self.right, self.doubt], [self.doubt, self.fault]]
        self.assertEqual([exit_status({"A": each} for each in found) for found in classes], [0, 2, 1])

    def test_a_slip_is_named_only_when_it_fits(self):
        self.assertIn("int()", slip_of(TypeError("'<' not supported between instances of 'str' and 'int'")))
        self.assertEqual(slip_of(TypeError("'NoneType' object is not iterable")), "")
        self.assertEqual(slip_of(ZeroDivisionError("division by zero")), "")

    def test_the_wrong_exercise_is_the_first_column(self):
        table = table_of({"Ada": {"A": self.right, "B": self.fault}, "Bob": {"Exercice": self.doubt}})
        self.assertEqual(table[0], ["Élève", "Exercice", "A", "B"])
        self.assertEqual(table[2], ["Bob", DOUBT, "", ""])


class Names(unittest.TestCase):
    def test_of_pupils(self):
        for end in [".py", "_4100_assignsubmission_file", "_4100_assignsubmission_file_jeu_2.py"]:
            self.assertEqual(pupil_of(Path(f"Léa Roy{end}")), "Léa Roy")

    def test_of_clutter(self):
        for name in ["README.md", "lisez-moi", "._Léa.py", "notes.csv", "verifier - Copie (2).py"]:
            self.assertTrue(is_clutter(Path(name)), name)
        for name in ["readme Martin.py", "__Durand.py", ".Durand.py", "Verifier-code Dupont.py", "readme Li"]:
            self.assertFalse(is_clutter(Path(name)), name)

    def test_of_modules(self):
        for source in ["import jeu", "import os, jeu as j", "from jeu import *", "from outils.jeu import a"]:
            self.assertTrue(is_imported("jeu", source), source)
        for source in ["import jeux", "import mon_jeu", "import os\njeu = 1"]:
            self.assertFalse(is_imported("jeu", source), source)

    def test_stay_text_in_a_spreadsheet(self):
        self.assertEqual(list(map(as_text, ["Léa Roy", "vrai", '=A"'])), ["Léa Roy", '="vrai"', '="=A"""'])


class Commands(unittest.TestCase):
    def test_one_that_is_suggested_reads_back(self):
        assignment, path = Assignment("code", "123456", 10), "l'an 2/$(jeu) é.py"
        (exercise, read_path), options = split_options(shlex.split(assignment.command(path))[2:])
        self.assertEqual((read_assignment(exercise, options), read_path), (assignment, path))

    def test_options_are_read_as_typed(self):
        _, options = split_options(["--couleurs=r, v, b, j", "code", "--essais", "0"])
        self.assertEqual(read_assignment("code", options), Assignment("code", "RVBJ", 0))

    def test_bad_options_are_refused(self):
        bad = {"--couleurs": ["", "RVB", "RRVB", "RVBÉ", "ABCDEFGHIJK"], "--essais": ["", "2", "31", "dix"]}
        for option, values in bad.items():
            for value in values:
                with self.assertRaisesRegex(Misuse, f"{option} attend"):
                    read_assignment("code", {option: value})
