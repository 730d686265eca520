"""One line of `fudgebot check`."""

from dataclasses import dataclass
from typing import Literal

from client.out_of_memory import TRY_LATER
from hosting.exits import NEEDS_A_PERSON, in_full, status_for
from rules.errors import Refusal


@dataclass(frozen=True)
class Finding:
    verdict: Literal["ok", "note", "MEND", "LATER"]
    subject: str
    sentence: str

    @classmethod
    def of(cls, subject: str, refusal: Refusal) -> "Finding":
        verdict: Literal["LATER", "MEND"] = "LATER" if status_for(refusal) == TRY_LATER else "MEND"
        return cls(verdict, subject, " ".join(in_full(refusal).split()))

    def __str__(self) -> str:
        return f"{self.verdict:<6}{self.subject}: {self.sentence}"


def exit_status(findings: list[Finding]) -> int:
    verdicts = {finding.verdict for finding in findings}
    if "MEND" in verdicts:
        return NEEDS_A_PERSON
    return TRY_LATER if "LATER" in verdicts else 0
