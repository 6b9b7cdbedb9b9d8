"""A pupil's file, and what can be told from its text."""

from __future__ import annotations

import ast
import os
import re
import sys
from functools import lru_cache
from importlib.util import decode_source
from pathlib import Path
from types import ModuleType

from verdicts import DOUBT, FAULT, Crash, Finding, Unjudged

# What a newer Python reads and this one may not, with the version that brought it.
NEWER_SYNTAX = {r"^\s*match\b": (3, 10), r"""\bf["']""": (3, 12)}


class Program:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.folder = str(path.parent)
        try:
            self.source = decode_source(path.read_bytes())
        except OSError as error:
            raise Unjudged(f"le fichier ne s'ouvre pas ({error.strerror}).")
        except (SyntaxError, UnicodeError):
            raise Unjudged("le fichier n'est pas du texte en UTF-8. Enregistrez-le dans ce format.")
        if "\0" in self.source:
            raise Unjudged("le fichier n'est pas du texte en UTF-8. Enregistrez-le dans ce format.")
        try:
            self.tree = ast.parse(self.source)
            self.code = compile(with_visible_loops(self.source), str(path), "exec", dont_inherit=True)
        except SyntaxError as error:
            raise Crash(explain_syntax(error))
        if not self.tree.body:
            raise Unjudged("le fichier ne contient aucune instruction.")
        # These come from the tree and not from the text, so that comments do not count.
        self.nodes = list(ast.walk(self.tree))
        self.constants = [node.value for node in self.nodes if isinstance(node, ast.Constant)]
        self.names = {node.id for node in self.nodes if isinstance(node, ast.Name)}
        self.names |= {node.attr for node in self.nodes if isinstance(node, ast.Attribute)}
        imports = [node.name for node in self.nodes if isinstance(node, ast.alias)]
        imports += [node.module or "" for node in self.nodes if isinstance(node, ast.ImportFrom)]
        self.imports = {name.split(".")[0] for name in imports}
        self.own_imports = self.imports & {file.stem for file in path.parent.glob("*.py") if file != path}

    def has_text(self, text: str) -> bool:
        return any(isinstance(value, str) and text in value.lower() for value in self.constants)

    def has_syntax(self, kind: type) -> bool:
        return any(isinstance(node, kind) for node in self.nodes)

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

    @lru_cache(maxsize=None)  # It is asked at every call that the program makes.
    def owns(self, file: str) -> bool:
        """The program may be spread over several files of its folder."""
        is_library = file.startswith(os.path.dirname(os.__file__)) or "site-packages" in file
        return file.startswith(self.folder) and file != __file__ and not is_library

    def start(self, module: ModuleType) -> None:
        for name, loaded in list(sys.modules.items()):
            if name not in FIRST_MODULES and self.owns(str(getattr(loaded, "__file__", ""))):
                del sys.modules[name]
        module.__file__ = str(self.path)
        sys.modules[module.__name__] = module
        exec(self.code, vars(module))


FIRST_MODULES = set(sys.modules)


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
        return Finding(DOUBT, f"{message} Un Python plus récent la comprend peut-être.", line)
    slip = "un deux-points, une parenthèse, un guillemet ou un décalage, sur cette ligne ou juste avant."
    return Finding(FAULT, message, line, slip)
