"""What the checker concludes about a program."""

from __future__ import annotations

from typing import Iterable, NamedTuple

RIGHT, FAULT, DOUBT = "juste", "à corriger", "à regarder"
RUNNING = "Exécution"


class Finding(NamedTuple):
    verdict: str
    message: str
    transcript: str = ""
    slip: str = ""
    remark: str = ""


class Report(NamedTuple):
    exercise: str
    findings: dict[str, Finding]


class Unjudged(Exception):
    """The checker cannot go on, through no proven fault of the program."""

    def __init__(self, message: str, transcript: str = "") -> None:
        self.finding = Finding(DOUBT, message, transcript)


class Crash(Exception):
    """The program crashed, or had to be stopped."""

    def __init__(self, finding: Finding) -> None:
        self.finding = finding


def worst(findings: Iterable[Finding], otherwise: Finding) -> Finding:
    """The first fault, or else the first doubt. No game is played beyond a fault."""
    for finding in findings:
        if finding.verdict == FAULT:
            return finding
        otherwise = otherwise if otherwise.verdict == DOUBT else finding
    return otherwise


def judge(criteria: Iterable[tuple[str, Iterable[Finding], str]]) -> dict[str, Finding]:
    """
    A criterion has a name, the findings that its games will give, and what to say if they give none.
    A crash or a doubt is told once, however many criteria it gets in the way of.
    """
    findings = {RUNNING: Finding(RIGHT, "ni plantage ni boucle sans fin dans une partie ordinaire.")}
    for name, found, praise in criteria:
        try:
            findings[name] = worst(found, Finding(RIGHT, praise))
        except Crash as crash:
            findings[RUNNING] = crash.finding if findings[RUNNING].verdict == RIGHT else findings[RUNNING]
            findings[name] = Finding(DOUBT, f"non jugé, voyez « {RUNNING} ».")
        except Unjudged as obstacle:
            message = obstacle.finding.message
            told = [other for other, said in findings.items() if said.message == message]
            findings[name] = obstacle.finding
            if told and not message.startswith("non jugé"):
                findings[name] = Finding(DOUBT, f"non jugé, voyez « {told[0]} ».")
    return findings


def exit_status(reports: Iterable[Report]) -> int:
    verdicts = {finding.verdict for report in reports for finding in report.findings.values()}
    return 1 if FAULT in verdicts else 2 if DOUBT in verdicts else 0
