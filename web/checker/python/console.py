"""The screen, the keyboard and the clock that a program is given in place of the real ones."""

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
from types import ModuleType, SimpleNamespace
from typing import Callable

from program import Program

MOST_BYTES = 200_000  # Printed between two questions.
ESCAPES = re.compile(r"\x1b(\[[0-?]*[ -/]*[@-~]|\].*?\x07|c)|[\x00-\x08\x0b-\x1f\x7f]")

# Shows a prompt, and gives the line that is typed.
Asker = Callable[[object], str]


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
# Dropping one would close it, and so wait for ever for a run that was left reading it.
KEYBOARDS: list[io.TextIOWrapper] = []
REAL_OPEN = vars(builtins)["open"]
# Each run starts later than the last, so that a seed taken from the clock does not look fixed.
START_TIMES = itertools.count(time.time(), 61)


def new_screen() -> io.TextIOWrapper:
    screen = io.TextIOWrapper(TERMINAL, "utf-8", "replace", "\n", write_through=True)
    # IDLE's way to print in colour.
    vars(screen).update(shell=SimpleNamespace(write=lambda text, colour="": screen.write(text)))
    return screen


def new_keyboard(ask: Asker) -> io.TextIOWrapper:
    def read_into(buffer: memoryview) -> int:
        line = f"{ask('')}\n".encode()
        buffer[: len(line)] = line
        return len(line)

    keys = io.RawIOBase()
    vars(keys).update(readable=lambda: True, readinto=read_into)
    KEYBOARDS.append(io.TextIOWrapper(io.BufferedReader(keys), "utf-8"))
    return KEYBOARDS[-1]


def connect(ask: Asker) -> None:
    """From now on, whatever way a program reads a line, `ask` gives it."""

    def input(*prompt: object) -> str:
        if len(prompt) > 1:
            raise TypeError(f"input expected at most 1 argument, got {len(prompt)}")
        return ask(prompt[0] if prompt else "")

    def open(file: object, mode: str = "r", *others: object, **settings: object) -> object:
        if file not in (0, 1, 2, "/dev/stdin", "/dev/stdout"):
            return REAL_OPEN(file, mode, *others, **settings)
        stream = new_keyboard(ask) if file in (0, "/dev/stdin") else new_screen()
        return stream.detach() if "b" in mode else stream

    TERMINAL.take()
    screen, keyboard = new_screen(), new_keyboard(ask)
    vars(sys).update(stdin=keyboard, __stdin__=keyboard, stdout=screen, __stdout__=screen, stderr=screen)
    vars(builtins).update(input=input, open=open)
    vars(io).update(open=open)
    vars(getpass).update(getpass=lambda prompt="", stream=None: ask(prompt))
    clock = itertools.count(next(START_TIMES), 0.01)
    vars(time).update({name: lambda: next(clock) for name in ("time", "monotonic", "perf_counter")})


def read_key() -> str:
    return sys.stdin.read(1).replace("\n", "\r")


def prepare_process(program: Program) -> None:
    """Makes the process that it is called in fit to run this program hundreds of times."""
    vars(time).update(sleep=lambda seconds: None)
    vars(os).update(system=lambda command: 0, _exit=sys.exit)
    vars(os).update(get_terminal_size=lambda descriptor=0: os.terminal_size((80, 24)))
    vars(signal).update(signal=lambda number, handler: None)
    vars(sys).update(argv=[str(program.path)], dont_write_bytecode=True)
    sys.path.insert(0, str(program.path.parent))
    # None makes the import fail, where it would open a window at each run.
    vars(sys)["modules"].update(dict.fromkeys(["tkinter", "turtle", "pygame"]))
    # On Windows, the real functions would wait for a key of the teacher's.
    windows_keys = vars(sys.modules.setdefault("msvcrt", ModuleType("msvcrt")))
    windows_keys.update(getwch=read_key, getwche=read_key, kbhit=lambda: True)
    windows_keys.update(dict.fromkeys(["getch", "getche"], lambda: read_key().encode()))
    threading.stack_size(2 * 2**20)
    if sys.platform == "linux":
        import resource

        if resource.getrlimit(resource.RLIMIT_DATA)[1] == resource.RLIM_INFINITY:
            resource.setrlimit(resource.RLIMIT_DATA, (3 * 2**30, 3 * 2**30))
