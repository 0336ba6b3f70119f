"""Calls to the banrye binary, and what every script needs around them."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NoReturn

from programs import BenchmarkError, add_filters


@dataclass(frozen=True)
class Outcome:
    """What one `banrye check` reported, and how long it took."""

    verdict: str
    cases: int
    mistakes: list[str]
    tokens: int | None
    seconds: float

    @property
    def failed(self) -> bool:
        return self.verdict != "AC"


@dataclass(frozen=True)
class Banrye:
    binary: Path
    cache: Path
    scratch: Path

    def call(self, *args: str | Path, codes: Sequence[int] = (0,)) -> str:
        """Run a command in a fresh folder, where no saved failure gives it a head start."""
        command = [str(part) for part in (self.binary, *args)]
        with tempfile.TemporaryDirectory(dir=self.scratch) as folder:
            done = subprocess.run(
                command,
                cwd=folder,
                env={
                    **os.environ,
                    "BANRYE_CACHE_DIR": str(self.cache),
                    "BANRYE_STATE_DIR": folder,
                },
                stdin=subprocess.DEVNULL,
                capture_output=True,
                encoding="utf-8",
                errors="replace",
                check=False,
            )
        if done.returncode not in codes:
            raise BenchmarkError(
                f"{' '.join(command)}: exit code {done.returncode}\n{done.stderr.strip()}"
            )
        return done.stdout

    def report(self, *args: str | Path, codes: Sequence[int] = (0,)) -> Any:
        output = self.call(*args, "--json", codes=codes)
        try:
            return json.loads(output)
        except json.JSONDecodeError as error:
            raise BenchmarkError(f"banrye {args[0]}: not JSON: {error}") from error

    def check(self, problem: str, source: Path, *options: str | Path) -> Outcome:
        started = time.perf_counter()
        report = self.report(
            "check", problem, source, "--no-sanitize", *options, codes=(0, 1)
        )
        seconds = time.perf_counter() - started
        if report["verdict"] == "CE":
            # Otherwise a broken edit would count as a bug that was caught.
            raise BenchmarkError(f"{problem}/{source.name} does not compile")
        found = report["counterexample"]
        return Outcome(
            verdict=report["verdict"],
            cases=report["cases"],
            mistakes=report["mistakes"],
            tokens=len(found["input"].split()) if found else None,
            seconds=seconds,
        )


def argument_parser(
    description: str | None,
    filters: Callable[[argparse.ArgumentParser], None] = add_filters,
) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("banrye", type=Path, nargs="?", help="the banrye binary")
    parser.add_argument(
        "--cache", type=Path, metavar="DIR", help="keep the builds here between runs"
    )
    filters(parser)
    return parser


def locate(args: argparse.Namespace, scratch: Path) -> Banrye:
    if args.banrye is None:
        raise BenchmarkError("give the path of the banrye binary")
    if not (args.banrye.is_file() and os.access(args.banrye, os.X_OK)):
        raise BenchmarkError(f"{args.banrye} is not an executable file")
    cache = (args.cache or scratch / "cache").resolve()
    cache.mkdir(mode=0o700, parents=True, exist_ok=True)
    return Banrye(args.banrye.resolve(), cache, scratch)


def run_script(main: Callable[[Path], int]) -> NoReturn:
    """Give `main` a scratch folder, and turn its result or error into an exit code."""
    try:
        with tempfile.TemporaryDirectory(prefix="banrye-detection-") as scratch:
            code = main(Path(scratch))
    except (BenchmarkError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        code = 2
    except KeyboardInterrupt:
        code = 130
    sys.exit(code)
