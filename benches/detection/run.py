"""Check every right and wrong program with banrye, and score what it finds.

Exit code 1: a right program was blamed, a wrong one escaped, or a name was wrong.
Escapes are expected of --uniform and --samples, and one in ten is allowed to --suite.
"""

import argparse
from pathlib import Path

import score
import smallest
from banrye import Banrye, argument_parser, locate, run_script
from programs import BenchmarkError, Program, select
from score import Result

UNIFORM = ("--shape", "uniform", "--cases", "2000", "--no-shrink")
SUITE_KILLS = 0.9


def arguments() -> argparse.Namespace:
    parser = argument_parser(__doc__)
    parser.add_argument(
        "--write",
        type=Path,
        metavar="DIR",
        help="keep the sources here; without a binary, do nothing else",
    )
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument(
        "--uniform", action="store_true", help="the baseline: 2000 uniform cases"
    )
    mode.add_argument(
        "--suite", action="store_true", help="run the suite that `banrye export` writes"
    )
    mode.add_argument(
        "--samples",
        type=Path,
        metavar="DIR",
        help="run the samples in DIR/NUMBER/samples, and say which programs pass",
    )
    return parser.parse_args()


def samples_folder(banrye: Banrye, root: Path, problem: str) -> Path:
    numbers = {entry["id"]: entry["number"] for entry in banrye.report("list")}
    if problem not in numbers:
        raise BenchmarkError(f"banrye does not know the problem {problem}")
    folder = root.resolve() / str(numbers[problem]) / "samples"
    if not folder.is_dir():
        raise BenchmarkError(f"{folder} is not a folder")
    return folder


def check_options(
    banrye: Banrye, args: argparse.Namespace, problem: str
) -> tuple[str | Path, ...]:
    """What the chosen mode adds to `banrye check`; nothing for the default search."""
    if args.uniform:
        return UNIFORM
    if args.suite:
        suite = banrye.scratch / f"suite-{problem}"
        banrye.call("export", problem, "--format", "plain", "--out", suite)
        return ("--tests", suite, "--no-shrink")
    if args.samples:
        return ("--tests", samples_folder(banrye, args.samples, problem), "--no-shrink")
    return ()


def measure(
    banrye: Banrye, args: argparse.Namespace, sources: dict[Program, Path]
) -> list[Result]:
    known = smallest.load()
    problems = dict.fromkeys(program.problem for program in sources)
    options = {problem: check_options(banrye, args, problem) for problem in problems}
    results = []
    print(score.HEADER)
    for program, source in sources.items():
        if not options[program.problem]:
            # Build first, so that the time below is that of the search alone.
            banrye.check(program.problem, source, "--cases", "1", "--no-shrink")
        outcome = banrye.check(program.problem, source, *options[program.problem])
        results.append(Result(program, outcome, known.get(program.key)))
        print(results[-1].row(ignore_escape=bool(args.samples)), flush=True)
    return results


def summarize(args: argparse.Namespace, results: list[Result]) -> bool:
    """Print the summary, and return whether the mode's targets are met."""
    if args.samples:
        for kind in ("right", "listed", "slip", "unlisted"):
            group = score.of_kind(results, kind)
            label = f"{kind.capitalize()} programs that pass the samples"
            score.tally(label, group, lambda r: not r.outcome.failed)
        must_pass = score.of_kind(results, "right", "unlisted")
        return not any(result.outcome.failed for result in must_pass)

    score.print_catches(results)
    fair = not any(result.blamed for result in results)
    if args.uniform:
        return fair
    if args.suite:
        wrong = [result for result in results if result.program.kind != "right"]
        return fair and sum(r.outcome.failed for r in wrong) >= SUITE_KILLS * len(wrong)
    score.print_quality(results)
    return fair and not any(result.escaped or result.misnamed for result in results)


def main(scratch: Path) -> int:
    args = arguments()
    folder = args.write or scratch / "sources"
    sources = {program: program.write(folder) for program in select(args)}
    if args.write and args.banrye is None:
        print(f"Wrote {len(sources)} programs to {folder}")
        return 0
    results = measure(locate(args, scratch), args, sources)
    print()
    return 0 if summarize(args, results) else 1


if __name__ == "__main__":
    run_script(main)
