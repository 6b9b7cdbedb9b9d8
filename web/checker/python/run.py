"""One run of a program, which the checker answers as a player would."""

from __future__ import annotations

import ast
import os
import sys
import threading
import traceback
from types import FrameType, ModuleType
from typing import Callable, FrozenSet, NamedTuple, Sequence

from console import ESCAPES, MOST_BYTES, TERMINAL, connect
from crashes import excuse_for, is_misspelt_name, slip_of
from dice import load_dice
from program import Program
from verdicts import DOUBT, FAULT, Crash, Finding

# Between two questions. Lines are counted, not seconds, so that a slow computer gives the same verdict.
MOST_LINES = 1_000_000
LINES_PER_DRAW = 100  # A draw takes the checker about as long.

# The lines being run, callers included: one function may ask every question of a program.
Place = FrozenSet[str]


class Draw(NamedTuple):
    size: int
    place: Place
    outcome: object
    options: Sequence[object]  # Left empty if there are many.


# Given the size and the place of a draw, gives the index of the option to take.
Picker = Callable[[int, Place], int]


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
        self.is_unsure = False  # The checker answered a question that it may have misread.
        self._picker = picker
        self._lines = self._lines_at_draw = 0
        self._error: BaseException | None = None
        self._endless_at = ""
        self._program_turn = threading.Semaphore(0)
        self._checker_turn = threading.Semaphore(0)

        if task is None:
            program.reset()
        connect(self._ask)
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

    def transcript(self) -> str:
        """What a player would have seen, with the checker's answers in « »."""
        typed = [f"« {answer} »\n" if answer else "(Entrée)\n" for answer in self.answers]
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
            raise Crash(self.explain(self._error), self._error)
        if self._endless_at:
            Run.most_lines = MOST_LINES // 20  # The same loop may come back in every game.
            message = f"le programme tourne sans rien demander, vers la {self._endless_at}. Il a été arrêté."
            if self.program.may_wait_on_purpose():
                raise Crash(self.doubt(message))
            raise Crash(self.fault(message, "une boucle sans fin : rien n'y fait changer sa condition."))

    def explain(self, error: BaseException) -> Finding:
        calls = traceback.walk_tb(error.__traceback__)
        lines = [self._line(frame, line) for frame, line in calls if self._is_pupils(frame)]
        where = f" à la {lines[-1]}" if lines else ""
        cause = ESCAPES.sub("", str(error))[:150]
        message = f"le programme plante{where} ({type(error).__name__} : {cause})."
        excuse = excuse_for(error, self.program)
        if excuse:
            return self.doubt(f"{message} {excuse}")
        self.is_unsure = self.is_unsure and not is_misspelt_name(error, self.program)
        return self.fault(message, self.crash_slip(error))

    def crash_slip(self, error: BaseException) -> str:
        # If a list can get shorter, the index may not be what is wrong.
        may_shrink = self.program.names & {"remove", "pop"} or self.program.has_syntax(ast.Delete)
        return "" if may_shrink and isinstance(error, IndexError) else slip_of(error)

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

    def _ask(self, prompt: object) -> str:
        print(prompt, end="", flush=True)
        self.prompt = ESCAPES.sub("", str(prompt))
        self.place = self._locate()
        self.is_asking = True
        self._checker_turn.release()
        self._program_turn.acquire()
        return self.answers[-1]

    def _pick(self, options: Sequence[object]) -> int:
        if self._lines != self._lines_at_draw:  # A whole shuffle counts once.
            self._lines = self._lines_at_draw = self._lines + LINES_PER_DRAW
        place = self._locate()
        picked = self._picker(len(options), place) % len(options)
        self.draws.append(Draw(len(options), place, options[picked], options if len(options) < 50 else ()))
        return picked
