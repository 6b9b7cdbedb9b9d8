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

    @property
    def is_alone(self) -> bool:
        siblings = [file.stem for file in self.path.parent.glob("*.py") if file != self.path]
        return not any(self.mentions(rf"(alias\(name|module)='{re.escape(name)}'") for name in siblings)

    def mentions(self, pattern: str) -> bool:
        """Searches the tree and not the text, so that comments do not count."""
        return bool(re.search(pattern, ast.dump(self.tree)))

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
