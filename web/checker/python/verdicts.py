"""What the checker concludes about a program."""

from __future__ import annotations

from typing import Dict, Iterable, NamedTuple

RIGHT, FAULT, DOUBT = "juste", "à corriger", "à regarder"
EXERCISE, RUNNING = "Exercice", "Exécution"
WHICH_EXERCISE = "Est-ce le bon exercice ?"


class Finding(NamedTuple):
    verdict: str
    message: str
    transcript: str = ""
    slip: str = ""
    remark: str = ""
    unchecked: str = ""  # A side of the criterion that the verdict does not cover.
    blocked_by: str = ""  # The criterion under which the cause is told, if this one was not judged.


# The finding on each criterion, by name.
Report = Dict[str, Finding]


class Unjudged(Exception):
    """The checker cannot go on, through no proven fault of the program."""

    def __init__(self, message: str, transcript: str = "") -> None:
        self.finding = Finding(DOUBT, message, transcript)


class Skipped(Unjudged):
    """A criterion cannot be judged, because of what another one has found."""

    def __init__(self, other: str) -> None:
        self.finding = Finding(DOUBT, f"non jugé, voyez « {other} ».", blocked_by=other)


class Crash(Exception):
    """The program crashed, or had to be stopped."""

    def __init__(self, finding: Finding, error: BaseException | None = None) -> None:
        self.finding, self.error = finding, error
        self.is_bad_value = isinstance(error, (ValueError, LookupError))


def worst(findings: Iterable[Finding], otherwise: Finding) -> Finding:
    """The first fault, or else the first doubt. No game is played beyond a fault."""
    kept = None
    for finding in findings:
        if finding.verdict == FAULT:
            return finding
        kept = kept if kept and kept.verdict == DOUBT else finding
    return kept or otherwise


def judge(criteria: Iterable[tuple[str, Iterable[Finding], str]], scope: str) -> Report:
    """
    A criterion has a name, the findings that its games will give, and what to say if they give none.
    A crash or a doubt is told once, however many criteria it gets in the way of.
    """
    findings = {RUNNING: Finding(RIGHT, f"ni plantage ni boucle sans fin {scope}.")}
    for name, found, praise in criteria:
        try:
            findings[name] = worst(found, Finding(RIGHT, praise))
        except Crash as crash:
            findings[RUNNING] = worst([findings[RUNNING], crash.finding], crash.finding)
            findings[name] = Skipped(RUNNING).finding
        except Skipped as skipped:
            findings[name] = skipped.finding
        except Unjudged as obstacle:
            told = [other for other, said in findings.items() if said.message == obstacle.finding.message]
            findings[name] = Skipped(told[0]).finding if told else obstacle.finding
    return findings


def exit_status(reports: Iterable[Report]) -> int:
    verdicts = {finding.verdict for report in reports for finding in report.values()}
    return 1 if FAULT in verdicts else 2 if DOUBT in verdicts else 0
