"""Find each wrong program's smallest failing input, in tokens, without the shrinker.

Generated pools are run in order of tokens until one input fails. The results go
into smallest.json, where an earlier, smaller result is kept.
"""

import argparse
import json
import shutil
from dataclasses import dataclass, field
from pathlib import Path

from banrye import Banrye, argument_parser, locate, run_script
from programs import BenchmarkError, Program, select

RECORD = Path(__file__).resolve().parent / "smallest.json"
POOL_CASES = {"small": 4000, "medium": 500, "max": 100}
# A pool runs in folders of this many inputs, so that an early failure reads few files.
BATCH_CASES = 500


def load() -> dict[str, int]:
    """Tokens of the smallest known failing input, by `Program.key`."""
    if not RECORD.exists():
        return {}
    try:
        known: dict[str, int] = json.loads(RECORD.read_text())
    except json.JSONDecodeError as error:
        raise BenchmarkError(f"{RECORD}: {error}") from error
    return known


def save(known: dict[str, int]) -> None:
    draft = RECORD.with_suffix(".json.tmp")
    draft.write_text(json.dumps(known, indent=2, sort_keys=True) + "\n")
    draft.replace(RECORD)


@dataclass(frozen=True, order=True)
class Case:
    tokens: int
    path: Path


@dataclass
class Pools:
    """One problem's generated inputs, made when a search first needs that size."""

    banrye: Banrye
    problem: str
    seed: int
    scale: float
    made: dict[str, list[Case]] = field(default_factory=dict)

    def of_size(self, size: str) -> list[Case]:
        if size not in self.made:
            count = max(1, round(POOL_CASES[size] * self.scale))
            folder = self.banrye.scratch / f"pool-{self.problem}-{size}"
            options = ("--size", size, "--count", str(count), "--out", str(folder))
            self.banrye.call("gen", self.problem, str(self.seed), *options)
            self.made[size] = sorted(
                Case(len(path.read_text().split()), path)
                for path in folder.glob("*.in")
            )
        return self.made[size]


def first_failure(
    banrye: Banrye, program: Program, source: Path, cases: list[Case]
) -> int | None:
    """Tokens of some failing case: the first in banrye's order."""
    folder = banrye.scratch / "batch"
    folder.mkdir()
    try:
        for case in cases:
            for path in (case.path, case.path.with_suffix(".out")):
                (folder / path.name).hardlink_to(path)
        outcome = banrye.check(
            program.problem, source, "--tests", folder, "--no-shrink"
        )
    finally:
        shutil.rmtree(folder)
    return outcome.tokens


def fewest_tokens(
    banrye: Banrye, program: Program, source: Path, cases: list[Case]
) -> int | None:
    """Tokens of the smallest failing case among `cases`, which are sorted."""
    for start in range(0, len(cases), BATCH_CASES):
        batch = cases[start : start + BATCH_CASES]
        best = None
        # banrye's order of size need not be that of tokens, so go on below each find.
        while batch and (tokens := first_failure(banrye, program, source, batch)):
            best = tokens
            batch = [case for case in batch if case.tokens < tokens]
        if best is not None:
            return best
    return None


def search(pools: Pools, program: Program, best: int | None) -> int | None:
    """Try to beat `best`; a larger size is tried only while the smaller ones pass."""
    source = program.write(pools.banrye.scratch / "sources")
    for size in POOL_CASES:
        pool = pools.of_size(size)
        cases = [case for case in pool if best is None or case.tokens < best]
        if found := fewest_tokens(pools.banrye, program, source, cases):
            return found
        if not cases:
            break
    return best


def arguments() -> argparse.Namespace:
    parser = argument_parser(__doc__)
    parser.add_argument("--seed", type=int, default=1, help="seed of the pools")
    parser.add_argument(
        "--scale", type=float, default=1.0, help="multiplies the size of the pools"
    )
    parser.add_argument(
        "--fresh",
        action="store_true",
        help="forget earlier results of the chosen programs, as after editing them",
    )
    return parser.parse_args()


def main(scratch: Path) -> int:
    args = arguments()
    banrye = locate(args, scratch)
    known = load()
    pools: dict[str, Pools] = {}
    for program in select(args):
        if program.kind == "right":
            continue
        if args.fresh:
            known.pop(program.key, None)
        if program.problem not in pools:
            pools[program.problem] = Pools(
                banrye, program.problem, args.seed, args.scale
            )
        best = search(pools[program.problem], program, known.get(program.key))
        if best is not None:
            known[program.key] = best
        save(known)
        print(f"{program.key:<52} {best or 'none found'}", flush=True)
    return 0


if __name__ == "__main__":
    run_script(main)
