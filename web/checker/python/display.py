"""Writes the reports: one program in full, or a class as a table."""

from __future__ import annotations

import csv
import re
from pathlib import Path

from verdicts import DOUBT, EXERCISE, FAULT, RIGHT, Finding, Report

NOT_CHECKED = {
    "plus-moins": "les nombres hors des limites, une deuxième partie",
    "bornes": "le sens des messages d'erreur, une deuxième partie",
    "dichotomie": "le reste du programme, la plupart des secrets des grands intervalles",
    "code": "l'absence de listes, les saisies incorrectes, une deuxième partie",
    "code-listes": "l'emploi de listes, les saisies incorrectes, une deuxième partie",
    "fonction": "le reste du programme, les arguments incorrects",
}


def worst_first(report: Report) -> list[tuple[str, Finding]]:
    """Without the criteria that were not judged."""
    judged = [(name, finding) for name, finding in report.items() if not finding.blocked_by]
    return sorted(judged, key=lambda item: [FAULT, DOUBT, RIGHT].index(item[1].verdict))


def print_report(exercise: str, report: Report) -> None:
    for name, finding in worst_first(report):
        print(f"[{finding.verdict}] {name} : {finding.message}")
        for line in finding.transcript.splitlines():
            print(f"    | {line}")
        if finding.slip:
            print(f"    Erreur probable : {finding.slip}")
        if finding.remark:
            print(f"    Remarque : {finding.remark}")
    blocked = {name: f"« {finding.blocked_by} »" for name, finding in report.items() if finding.blocked_by}
    if blocked:
        causes = " et ".join(dict.fromkeys(blocked.values()))
        print(f"[{DOUBT}] {', '.join(blocked)} : non jugé{'s' * (len(blocked) > 1)}, voyez {causes}.")
    if len(report) == 1:
        print("\nNon vérifié : tout le reste.")
    else:
        print_not_checked(exercise, *(finding.unchecked for finding in report.values()))


def print_not_checked(exercise: str, *others: str) -> None:
    left = [*filter(None, others), NOT_CHECKED[exercise], "la clarté du code"]
    print(f"\nNon vérifié : {', '.join(left)}.")


def problems_in(report: Report) -> list[str]:
    return [
        f"{name} : {finding.message}" + (f" Erreur probable : {finding.slip}" if finding.slip else "")
        for name, finding in worst_first(report)
        if finding.verdict != RIGHT
    ]


def remarks_on(report: Report) -> list[str]:
    remarks = [f"Remarque : {finding.remark}" for finding in report.values() if finding.remark]
    unchecked = [f"Non vérifié : {finding.unchecked}." for finding in report.values() if finding.unchecked]
    return remarks + unchecked


def table_of(reports: dict[str, Report]) -> list[list[str]]:
    fullest_first = sorted(reports.values(), key=lambda report: (EXERCISE not in report, -len(report)))
    criteria = list(dict.fromkeys(name for report in fullest_first for name in report))
    return [["Élève", *criteria]] + [
        [pupil, *(report[name].verdict if name in report else "" for name in criteria)]
        for pupil, report in reports.items()
    ]


def print_class(exercise: str, reports: dict[str, Report]) -> None:
    table = table_of(reports)
    widths = [max(map(len, column)) for column in zip(*table)]
    for row in table:
        print("  ".join((cell or "-").ljust(width) for cell, width in zip(row, widths)).rstrip())
    pupils_by_remark: dict[str, list[str]] = {}
    for pupil, report in reports.items():
        if problems_in(report):
            print(f"\n{pupil}", *problems_in(report), sep="\n    ")
        for remark in remarks_on(report):
            pupils_by_remark.setdefault(remark, []).append(pupil)
    for remark, pupils in pupils_by_remark.items():
        print(f"\n{remark}\n    {', '.join(pupils)}")
    print("\nPour voir une faute en détail, lancez le vérificateur sur le fichier d'un seul élève.")
    print_not_checked(exercise)


def as_text(name: str) -> str:
    """Excel would read 007 as a number, « mars 2 » as a date and =1+1 as a formula."""
    is_plain = re.fullmatch(r"[^\W\d_]+([ '_-][^\W\d_]+)*", name) and name.lower() not in ("vrai", "faux")
    return name if is_plain else '="{}"'.format(name.replace('"', '""'))


def write_csv(reports: dict[str, Report], path: Path) -> None:
    heading, *rows = table_of(reports)
    with path.open("w", encoding="utf-8-sig", errors="replace", newline="") as file:
        writer = csv.writer(file, delimiter=";")
        writer.writerow([*heading, "Détails"])
        for (pupil, *verdicts), report in zip(rows, reports.values()):
            writer.writerow([as_text(pupil), *verdicts, " ".join(problems_in(report) + remarks_on(report))])
