"""One run of a program, which the checker answers as a player would."""

from __future__ import annotations

import builtins
import getpass
import io
import itertools
import os
import re
import signal
import sys
import threading
import time
import traceback
from types import FrameType, ModuleType
from typing import Callable, FrozenSet, NamedTuple, Sequence

from dice import load_dice
from program import FIRST_MODULES, Program
from verdicts import DOUBT, FAULT, Crash, Finding

# Between two questions. Lines are counted, not seconds, so that a slow computer gives the same verdict.
MOST_LINES = 1_000_000
MOST_BYTES = 200_000
ESCAPES = re.compile(r"\x1b(\[[0-?]*[ -/]*[@-~]|\].*?\x07|c)|[\x00-\x08\x0b-\x1f\x7f]")

CRASH_SLIPS = {
    "NameError": "un nom est mal écrit, ou sert avant d'avoir reçu une valeur.",
    "UnboundLocalError": "une variable sert dans une fonction avant d'y avoir reçu une valeur.",
    "TypeError": "une valeur n'a pas le bon type : un texte à la place d'un nombre, par exemple.",
    "IndexError": "un indice est trop grand. Le premier élément porte le numéro 0.",
    "RecursionError": "une fonction s'appelle elle-même sans fin.",
}

# The lines being run, callers included: one function may ask every question of a program.
Place = FrozenSet[str]


class Draw(NamedTuple):
    size: int
    place: Place
    outcome: object


# Given the size and the place of a draw, gives the index of the option to take.
Picker = Callable[[int, Place], int]


class Terminal(io.BytesIO):
    """What the program prints. There is only one, since libraries hold on to the first that they see."""

    def close(self) -> None:
        pass

    def take(self) -> str:
        text = self.getvalue()[:MOST_BYTES].decode(errors="replace")
        self.seek(0)
        self.truncate()
        return ESCAPES.sub("", text)


TERMINAL = Terminal()
# Each run starts later than the last, so that a seed taken from the clock does not look fixed.
START_TIMES = itertools.count(time.time(), 61)


def prepare_process(program: Program) -> None:
    """Makes the process that it is called in fit to run this program hundreds of times."""
    vars(time).update(sleep=lambda seconds: None)
    vars(os).update(system=lambda command: 0, _exit=sys.exit)
    vars(os).update(get_terminal_size=lambda descriptor=0: os.terminal_size((80, 24)))
    vars(signal).update(signal=lambda number, handler: None)
    vars(sys).update(argv=[str(program.path)], dont_write_bytecode=True)
    sys.path.insert(0, program.folder)
    # None makes the import fail, where it would open a window at each run.
    vars(sys)["modules"].update(dict.fromkeys(["tkinter", "turtle", "pygame"]))
    threading.stack_size(2 * 2**20)
    if sys.platform == "linux":
        import resource

        if resource.getrlimit(resource.RLIMIT_DATA)[1] == resource.RLIM_INFINITY:
            resource.setrlimit(resource.RLIMIT_DATA, (3 * 2**30, 3 * 2**30))


class Run:
    """
    The program has its own thread, which takes turns with the checker's. To stop it, the checker simply
    never gives it another turn: an exception could be swallowed by a bare `except:`.
    Only the latest run may be answered.
    """

    most_lines = MOST_LINES

    def __init__(self, program: Program, picker: Picker, task: Callable[[], object] | None = None) -> None:
        self.program = program
        self.screens: list[str] = []  # What was printed before each answer, and after the last.
        self.answers: list[str] = []
        self.draws: list[Draw] = []
        self.seeds: list[str] = []
        self.is_asking = False
        self.prompt = ""
        self.place: Place = frozenset()
        self.frames: list[FrameType] = []
        self.title = ""
        self.is_unsure = False  # The checker answered a question that it did not understand.
        self._picker = picker
        self._lines = 0
        self._error: BaseException | None = None
        self._endless_at = ""
        self._program_turn = threading.Semaphore(0)
        self._checker_turn = threading.Semaphore(0)

        TERMINAL.take()
        sys.stdout = sys.stderr = io.TextIOWrapper(TERMINAL, "utf-8", "replace", "\n", write_through=True)
        keyboard = io.TextIOBase()
        vars(keyboard).update(readline=lambda: self._ask() + "\n", reconfigure=lambda **settings: None)
        vars(sys).update(stdin=keyboard)
        vars(builtins).update(input=self._ask)
        vars(getpass).update(getpass=self._ask)
        clock = itertools.count(next(START_TIMES), 0.01)
        vars(time).update({name: lambda: next(clock) for name in ("time", "monotonic", "perf_counter")})
        load_dice(self._pick, self.seeds)
        task = task or (lambda: program.start(ModuleType("__main__")))
        threading.Thread(target=self._perform, args=[task], daemon=True).start()
        self._wait()

    def type(self, answer: str) -> None:
        self.answers.append(answer)
        self._lines = 0
        self.is_asking = False
        self._program_turn.release()
        self._wait()

    def transcript(self, turns: int | None = None) -> str:
        """What a player would have seen, with the checker's answers in « »."""
        typed = [f"« {answer} »\n" if answer else "(Entrée)\n" for answer in self.answers[:turns]]
        text = "".join(screen + answer for screen, answer in zip(self.screens, [*typed, ""]))
        lines = [line[:150] for line in text.split("\n") if line.strip()]
        if len(lines) > 24:
            lines = [*lines[:10], "[...]", *lines[-12:]]
        return "\n".join([self.title, *lines]).strip("\n")

    def fault(self, message: str, slip: str) -> Finding:
        if self.is_unsure:
            return self.doubt(f"{message} Mais le vérificateur a peut-être mal compris une question.")
        return Finding(FAULT, message, self.transcript(), slip)

    def doubt(self, message: str) -> Finding:
        return Finding(DOUBT, message, self.transcript())

    def _wait(self) -> None:
        self._checker_turn.acquire()
        self.screens.append(TERMINAL.take())
        if self._error:
            raise Crash(self._explain(self._error))
        if self._endless_at:
            Run.most_lines = MOST_LINES // 20  # The same loop may come back in every game.
            message = f"le programme tourne sans rien demander, vers la {self._endless_at}. Il a été arrêté."
            if self.program.may_wait_on_purpose():
                raise Crash(self.doubt(message))
            raise Crash(self.fault(message, "une boucle sans fin : rien n'y fait changer sa condition."))

    def _explain(self, error: BaseException) -> Finding:
        calls = traceback.walk_tb(error.__traceback__)
        lines = [self._line(frame, line) for frame, line in calls if self._is_pupils(frame)]
        name = type(error).__name__
        where = f" à la {lines[-1]}" if lines else ""
        message = f"le programme plante{where} ({name} : {ESCAPES.sub('', str(error))[:150]})."
        if isinstance(error, (ModuleNotFoundError, OSError, MemoryError)) or "windll" in message:
            return self.doubt(f"{message} Il lui manque peut-être quelque chose sur cet ordinateur.")
        if isinstance(error, (ImportError, AttributeError)) and self.program.own_imports & FIRST_MODULES:
            return self.doubt(f"{message} Un fichier voisin porte le nom d'un module de Python.")
        # No answer of the checker's can excuse a name that does not exist.
        self.is_unsure = self.is_unsure and name != "NameError"
        return self.fault(message, CRASH_SLIPS.get(name, "une valeur que cette ligne ne sait pas traiter."))

    def _is_pupils(self, frame: FrameType) -> bool:
        return self.program.owns(frame.f_code.co_filename)

    def _line(self, frame: FrameType, line: int) -> str:
        file = os.path.basename(frame.f_code.co_filename)
        return f"ligne {line}" + ("" if file == self.program.path.name else f" de {file}")

    # The methods below run in the program's thread.

    def _perform(self, task: Callable[[], object]) -> None:
        try:
            sys.settrace(lambda frame, event, _: self._count_line if self._is_pupils(frame) else None)
            task()
            sys.stdout.flush()
        except SystemExit as ending:
            TERMINAL.write(ending.code.encode(errors="replace") if isinstance(ending.code, str) else b"")
        except BaseException as error:
            self._error = error
        self._checker_turn.release()

    def _count_line(self, frame: FrameType, event: str, argument: object) -> None:
        self._lines += 1
        if self._lines > Run.most_lines or TERMINAL.tell() > MOST_BYTES:
            self._endless_at = self._line(frame, frame.f_lineno)
            self._checker_turn.release()
            threading.Event().wait()

    def _locate(self) -> Place:
        self.frames = [frame for frame, _ in traceback.walk_stack(sys._getframe()) if self._is_pupils(frame)]
        return frozenset(self._line(frame, frame.f_lineno) for frame in self.frames)

    def _ask(self, prompt: object = "", /) -> str:
        print(prompt, end="", flush=True)
        self.prompt = ESCAPES.sub("", str(prompt))
        self.place = self._locate()
        self.is_asking = True
        self._checker_turn.release()
        self._program_turn.acquire()
        return self.answers[-1]

    def _pick(self, options: Sequence[object]) -> int:
        place = self._locate()
        picked = self._picker(len(options), place) % len(options)
        self.draws.append(Draw(len(options), place, options[picked]))
        return picked
