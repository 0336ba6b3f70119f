"""Judging what banrye reported against what is known of each program, and the tables."""

import statistics
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from banrye import Outcome
from programs import Program

EARLY_CASES = 50
SIZE_RATIO = 1.25
QUICK_SECONDS = 1.0
COLUMNS = "{:<52} {:<9} {:<7} {:>6} {:>11} {:>7}  {}"
HEADER = COLUMNS.format(
    "program", "kind", "verdict", "cases", "tokens/best", "seconds", "named"
)


@dataclass(frozen=True)
class Result:
    program: Program
    outcome: Outcome
    smallest: int | None

    @property
    def blamed(self) -> bool:
        return self.program.kind == "right" and self.outcome.failed

    @property
    def escaped(self) -> bool:
        return self.program.kind != "right" and not self.outcome.failed

    @property
    def named(self) -> bool:
        return self.outcome.mistakes == [self.program.mistake]

    @property
    def misnamed(self) -> bool:
        return bool(self.outcome.mistakes) and not self.named

    @property
    def size_ratio(self) -> float | None:
        if self.outcome.tokens is None or self.smallest is None:
            return None
        return self.outcome.tokens / self.smallest

    def row(self, ignore_escape: bool) -> str:
        program, outcome = self.program, self.outcome
        flags = {
            "BLAMED": self.blamed,
            "ESCAPED": self.escaped and not ignore_escape,
            "WRONG NAME": self.misnamed,
        }
        return COLUMNS.format(
            program.key,
            "held-out" if program.held_out else program.kind,
            outcome.verdict,
            outcome.cases,
            f"{outcome.tokens or '-'}/{self.smallest or '-'}",
            f"{outcome.seconds:.2f}",
            " ".join(outcome.mistakes + [f"<{flag}>" for flag in flags if flags[flag]]),
        ).rstrip()


def tally(label: str, group: Sequence[Result], holds: Callable[[Result], bool]) -> None:
    if group:
        print(f"{label:<58} {sum(map(holds, group)):>4} of {len(group)}")


def of_kind(results: Sequence[Result], *kinds: str) -> list[Result]:
    return [result for result in results if result.program.kind in kinds]


def print_catches(results: Sequence[Result]) -> None:
    """The part of the summary that every mode has."""
    unlisted = of_kind(results, "unlisted")
    groups = {
        "Listed mistakes": of_kind(results, "listed"),
        "Slips": of_kind(results, "slip"),
        "Unlisted bugs": unlisted,
        "Held-out unlisted bugs": [r for r in unlisted if r.program.held_out],
        "All wrong programs": of_kind(results, "listed", "slip", "unlisted"),
    }
    for label, group in groups.items():
        tally(f"{label} caught", group, lambda r: r.outcome.failed)
    tally("Right programs blamed", of_kind(results, "right"), lambda r: r.blamed)


def print_quality(results: Sequence[Result]) -> None:
    """How early, how well named, how small and how quickly the default search finds."""
    listed = of_kind(results, "listed")
    tally(
        f"Listed mistakes caught within {EARLY_CASES} cases",
        listed,
        lambda r: r.outcome.failed and r.outcome.cases <= EARLY_CASES,
    )
    tally(
        "Listed mistakes named by their id",
        listed,
        lambda r: r.named,
    )
    caught = [r for r in results if r.outcome.failed and not r.blamed]
    tally("Wrong names", caught, lambda r: r.misnamed)
    tally(
        f"Counterexamples within {SIZE_RATIO}x of the smallest known",
        [r for r in caught if r.size_ratio is not None],
        lambda r: r.size_ratio is not None and r.size_ratio <= SIZE_RATIO,
    )
    tally("Counterexamples with no smallest known", caught, lambda r: not r.smallest)
    named = [r for r in caught if r.outcome.mistakes]
    tally(
        f"Named and shrunk in under {QUICK_SECONDS:g} s",
        named,
        lambda r: r.outcome.seconds < QUICK_SECONDS,
    )
    for label, group in (("a named", named), ("any", caught)):
        if seconds := [r.outcome.seconds for r in group]:
            print(
                f"Seconds to {label} counterexample: "
                f"median {statistics.median(seconds):.2f}, worst {max(seconds):.2f}"
            )
