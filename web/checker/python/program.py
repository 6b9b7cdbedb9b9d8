"""A pupil's program, and what can be told from its text."""

from __future__ import annotations

import ast
import re
import sys
from contextlib import suppress
from importlib.util import decode_source
from types import ModuleType

from hand_ins import is_python
from verdicts import DOUBT, FAULT, Crash, Finding, Unjudged
from working_copy import WorkingCopy, is_library

# What a newer Python reads and this one may not, with the version that brought it.
NEWER_SYNTAX = {r":=|, */ *[,)]|^\(.*=\)$": (3, 8), r"^\s*match\b": (3, 10), r"""\bf["']""": (3, 12)}
NEWER_PYTHON = "Un Python plus récent la comprend peut-être."
# With these, a program can read or write where the checker does not look.
BYPASSING_MODULES = {"msvcrt", "termios", "curses", "select", "threading", "multiprocessing", "asyncio"}
BYPASSING_CALLS = r"\bos\.(read|write|listdir|scandir)\(|\.(glob|iterdir)\("


class Program:
    def __init__(self, copy: WorkingCopy) -> None:
        self.copy, self.path = copy, copy.path
        self._folder = str(copy.folder)
        self.source = read_source(copy.contents[copy.path] or b"")
        try:
            self.tree = ast.parse(self.source)
            self.code = compile(with_visible_loops(self.source), str(self.path), "exec", dont_inherit=True)
        except SyntaxError as error:
            raise Crash(explain_syntax(error))
        if not self.tree.body:
            raise Unjudged("le fichier ne contient aucune instruction.")
        # These come from the trees and not from the text, so that comments do not count.
        self.nodes = list(ast.walk(self.tree))
        for path, content in copy.contents.items():
            if content and is_python(path) and path != self.path:
                with suppress(SyntaxError, ValueError):
                    self.nodes += ast.walk(ast.parse(content))
        self.constants = [constant_of(node) for node in self.nodes]
        self.names = {node.id for node in self.nodes if isinstance(node, ast.Name)}
        self.names |= {node.attr for node in self.nodes if isinstance(node, ast.Attribute)}
        imports = [node.name for node in self.nodes if isinstance(node, ast.alias)]
        imports += [node.module or "" for node in self.nodes if isinstance(node, ast.ImportFrom)]
        self.imports = {name.split(".")[0] for name in imports}
        beside = [name for name in self.imports if (copy.original.parent / f"{name}.py").exists()]
        self.has_library_namesake = any(map(is_library, beside))
        self._first_modules = set(sys.modules)

    def has_text(self, pattern: str) -> bool:
        return any(isinstance(text, str) and re.search(pattern, text, re.I) for text in self.constants)

    def has_syntax(self, kind: type) -> bool:
        return any(isinstance(node, kind) for node in self.nodes)

    def assigns(self, name: str) -> bool:
        names = (node for node in self.nodes if isinstance(node, ast.Name))
        return any(node.id == name and isinstance(node.ctx, ast.Store) for node in names)

    def functions(self) -> dict[str, ast.FunctionDef]:
        return {node.name: node for node in self.tree.body if isinstance(node, ast.FunctionDef)}

    def may_wait_on_purpose(self) -> bool:
        """A program may count up to a big number, or watch the clock, only to make the player wait."""
        has_big_number = any(isinstance(value, (int, float)) and value >= 10**5 for value in self.constants)
        return has_big_number or self.has_syntax(ast.Pow) or "datetime" in self.imports

    def may_draw_unseen(self) -> bool:
        """Whether it has a source of chance that the checker does not control, or has not seen at work."""
        drawing = "rand[a-z]+|choices?|sample|shuffle|uniform|id|hash|set|urandom|getpid"
        return (
            any(re.fullmatch(drawing, name) for name in self.names)
            or bool(self.imports & {"numpy", "time", "datetime", "uuid", "urandom"})
            or self.has_syntax(ast.Set)
        )

    def may_bypass_checker(self) -> bool:
        return bool(self.imports & BYPASSING_MODULES or re.search(BYPASSING_CALLS, self.source))

    def owns(self, file: str) -> bool:
        """The program may be spread over several files of its folder."""
        return file.startswith(self._folder)

    def reset(self) -> None:
        """Undoes what the last run did to the program's files and modules."""
        self.copy.restore()
        for name in sys.modules.keys() - self._first_modules:
            if self.owns(str(getattr(sys.modules[name], "__file__", ""))):
                del sys.modules[name]

    def start(self, module: ModuleType) -> None:
        module.__file__ = str(self.path)
        sys.modules[module.__name__] = module
        exec(self.code, vars(module))


def read_source(content: bytes) -> str:
    try:
        source = decode_source(content)
    except (SyntaxError, UnicodeError):
        source = "\0"
    if "\0" in source:
        raise Unjudged("le fichier n'est pas du texte en UTF-8. Enregistrez-le dans ce format.")
    if re.search(r"^[^#\n]*\braw_input *\(", source, re.M) and not re.search("raw_input *=|def raw_", source):
        raise Unjudged("ce programme est écrit pour Python 2 (raw_input). L'exercice demande Python 3.")
    return source


def constant_of(node: ast.AST) -> object:
    """Python 3.7 has a class for each kind of constant."""
    return ast.literal_eval(node) if type(node).__name__ in ("Constant", "Str", "Num") else None


def with_visible_loops(source: str) -> ast.Module:
    """Python 3.11 tells a tracer nothing of `while True: pass`, unless the loop is given something to do."""
    tree = ast.parse(source)
    for loop in ast.walk(tree):
        if isinstance(loop, ast.While):
            loop.body.append(ast.copy_location(ast.Expr(ast.Name("__name__", ast.Load())), loop.body[-1]))
    return ast.fix_missing_locations(tree)


def explain_syntax(error: SyntaxError) -> Finding:
    line = (error.text or "").rstrip()
    version = "{}.{}".format(*sys.version_info)
    message = f"Python {version} ne comprend pas la ligne {error.lineno} ({error.msg})."
    if any(sys.version_info < since and re.search(form, line) for form, since in NEWER_SYNTAX.items()):
        return Finding(DOUBT, f"{message} {NEWER_PYTHON}", line)
    slip = "un deux-points, une parenthèse, un guillemet, un = ou un décalage, sur cette ligne ou avant."
    return Finding(FAULT, message, line, slip)
