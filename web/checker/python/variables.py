"""Looks into the variables of a program that is waiting for an answer."""

from __future__ import annotations

from types import ModuleType
from typing import Iterator

from run import Run


def variables_of(run: Run) -> dict[str, object]:
    """All that the program holds now, even inside its lists and objects."""
    scopes = {frame.f_code.co_name: {**frame.f_globals, **frame.f_locals} for frame in run.frames}
    return dict(values_inside("", scopes, depth=5))


def values_inside(name: str, value: object, depth: int) -> Iterator[tuple[str, object]]:
    yield name, value
    if depth == 0 or isinstance(value, (ModuleType, str, int)):
        return
    if isinstance(value, (list, tuple)):
        parts = {f"[{rank}]": part for rank, part in enumerate(value[:9])}
    elif isinstance(value, dict):
        parts = {f".{key}": part for key, part in value.items()}
    else:
        keys = [*getattr(value, "__dict__", ()), *getattr(value, "__slots__", ())]
        parts = {f".{key}": getattr(value, key, None) for key in keys}
    for key, part in parts.items():
        if not key.endswith("__"):
            yield from values_inside(name + key, part, depth - 1)
