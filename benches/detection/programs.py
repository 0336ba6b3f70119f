"""The benchmark's programs: right ones as they lie, wrong ones made from them by edits."""

import argparse
import fnmatch
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

PROGRAMS = Path(__file__).resolve().parent / "programs"
ORACLES = PROGRAMS.parents[2] / "oracles" / "src" / "problems"
WRONG_KINDS = ("listed", "slip", "unlisted")
FIELDS = {"name", "what", "kind", "mistake", "sheet", "held_out", "base", "edit"}


class BenchmarkError(Exception):
    """The benchmark itself, or the way it was called, is at fault."""


@dataclass(frozen=True)
class Program:
    """One standalone C++ solution, and what is known to be wrong with it."""

    problem: str
    name: str
    kind: str
    source: str
    mistake: str | None = None
    held_out: bool = False

    @property
    def key(self) -> str:
        return f"{self.problem}/{self.name}"

    def write(self, folder: Path) -> Path:
        """Write the source under `folder`; a different file there is an error."""
        path = folder.resolve() / f"{self.key}.cpp"
        if path.exists() and path.read_text() != self.source:
            raise BenchmarkError(f"{path} exists with other contents")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(self.source)
        return path


def edited(source: str, edits: list[dict[str, str]]) -> str:
    """Apply the edits in order; each must match exactly once."""
    for edit in edits:
        matches = source.count(edit["old"])
        if matches != 1:
            raise ValueError(f"{edit['old']!r} matches {matches} times, not once")
        source = source.replace(edit["old"], edit["new"])
    return source


def right_programs(folder: Path) -> dict[str, Path]:
    """The solution that `banrye export` ships, and those in other styles."""
    accepted = ORACLES / folder.name.replace("-", "_") / "accepted.cpp"
    return {path.name: path for path in [accepted, *sorted(folder.glob("right*.cpp"))]}


def wrong_program(folder: Path, bug: dict[str, Any]) -> Program:
    if unknown := bug.keys() - FIELDS:
        raise ValueError(f"unknown fields {sorted(unknown)}")
    if bug["kind"] not in WRONG_KINDS:
        raise ValueError(f"kind must be one of {WRONG_KINDS}")
    if bug["kind"] == "listed" and "mistake" not in bug:
        raise ValueError("a listed bug needs its mistake")
    right = right_programs(folder)[bug["base"]].read_text()
    source = edited(right, bug["edit"])
    if source == right:
        raise ValueError("the edits change nothing")
    return Program(
        problem=folder.name,
        name=bug["name"],
        kind=bug["kind"],
        source=f"// Wrong on purpose. {bug['what']}\n{source}",
        mistake=bug.get("mistake"),
        held_out=bug.get("held_out", False),
    )


def load_problem(folder: Path) -> list[Program]:
    programs = [
        Program(folder.name, path.stem, "right", path.read_text())
        for path in right_programs(folder).values()
    ]
    listing = folder / "bugs.toml"
    try:
        bugs = tomllib.loads(listing.read_text())["bug"]
    except tomllib.TOMLDecodeError as error:
        raise BenchmarkError(f"{listing}: {error}") from error
    for bug in bugs:
        place = f"{listing}: {bug.get('name', 'a bug without a name')}"
        try:
            program = wrong_program(folder, bug)
        except KeyError as error:
            raise BenchmarkError(f"{place}: {error} is missing") from error
        except (ValueError, OSError) as error:
            raise BenchmarkError(f"{place}: {error}") from error
        if any(other.name == program.name for other in programs):
            raise BenchmarkError(f"{place}: the name is used twice")
        programs.append(program)
    return programs


def problems() -> list[str]:
    return sorted(path.parent.name for path in PROGRAMS.glob("*/bugs.toml"))


def add_filters(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("filters (the first three can be repeated)")
    group.add_argument("--problem", action="append", choices=problems(), metavar="ID")
    group.add_argument("--kind", action="append", choices=("right", *WRONG_KINDS))
    group.add_argument("--name", action="append", help="a name or a pattern with *")
    group.add_argument(
        "--held-out",
        choices=("include", "skip", "only"),
        default="include",
        help="what to do with the held-out programs (default: include)",
    )


def select(args: argparse.Namespace) -> list[Program]:
    """The programs that pass the filters of `add_filters`."""
    chosen = [
        program
        for problem in dict.fromkeys(args.problem or problems())
        for program in load_problem(PROGRAMS / problem)
        if program.kind in (args.kind or [program.kind])
        and any(fnmatch.fnmatchcase(program.name, name) for name in args.name or ["*"])
        and args.held_out != ("skip" if program.held_out else "only")
    ]
    if not chosen:
        raise BenchmarkError("no program passes the filters")
    return chosen
