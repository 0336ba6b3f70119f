"""Compares the cases a second of banrye and of `stressed`, on the same Snake solutions.

    cargo build --release && cargo install stressed --version 1.1.2
    python3 benches/throughput/compare.py

Each tool is timed as a whole process, on all cores, with its programs already built.
In the `check` rows, `stressed` gets a compiled generator and a compiled reference.
In the `stress` rows, both tools get the same three programs.
`stressed` starts each interpreter directly, never through a launcher such as pyenv's.
Prints a Markdown table of medians.
"""

import argparse
import json
import os
import shlex
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
SNAKE = ROOT / "examples" / "snake"
CPP_FLAGS = "-std=gnu++17 -O2 -DONLINE_JUDGE -DBOJ -w"
JAVA_FLAGS = "-Xss512m -Dfile.encoding=UTF-8 -XX:+UseSerialGC -DONLINE_JUDGE=1 -DBOJ=1"


@dataclass(frozen=True)
class Row:
    command: str
    solution: Path
    generator: Path
    reference: Path
    peer_cases: int
    """Enough for a few seconds: `stressed` has no start-up cost to spread."""

    @property
    def name(self) -> str:
        return f"{self.command} {self.solution.name}"


CPP, PYTHON = SNAKE / "right.cpp", SNAKE / "right.py"
GENERATOR = HERE / "generator.cpp"
ROWS = [
    Row("check", CPP, GENERATOR, CPP, 2000),
    Row("check", PYTHON, GENERATOR, CPP, 300),
    Row("check", SNAKE / "Right.java", GENERATOR, CPP, 200),
    Row("check", SNAKE / "right.js", GENERATOR, CPP, 200),
    Row("stress", CPP, GENERATOR, CPP, 2000),
    Row("stress", PYTHON, HERE / "generator.py", PYTHON, 100),
]


def run(*command: str | Path) -> str:
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        line = shlex.join(map(str, command))
        sys.exit(f"{line}: exit code {done.returncode}\n{done.stdout}{done.stderr}")
    return done.stdout


def executable(source: Path, folder: Path) -> Path:
    """Makes a file that `stressed` can start."""
    target = folder / source.name.replace(".", "_")
    if target.exists():
        return target
    if source.suffix == ".cpp":
        run("g++", *CPP_FLAGS.split(), source, "-o", target)
        return target
    if source.suffix == ".java":
        run("javac", "-d", folder, source)
        classes = shlex.quote(str(folder))
        script = f"#!/bin/sh\nexec java {JAVA_FLAGS} -cp {classes} {source.stem}\n"
    elif source.suffix == ".py":
        python = run("python3", "-c", "import sys; print(sys.executable)")
        script = f"#!{python}{source.read_text()}"
    else:
        script = f"#!{run('node', '-p', 'process.execPath')}{source.read_text()}"
    target.write_text(script)
    target.chmod(0o755)
    return target


def peer_rate(stressed: str, row: Row, folder: Path) -> float:
    generator, reference, solution = (
        executable(source, folder)
        for source in (row.generator, row.reference, row.solution)
    )
    options = ["--no-progress", "--niter", str(row.peer_cases)]
    start = time.perf_counter()
    output = run(stressed, *options, "-s", generator, "-c", reference, solution)
    seconds = time.perf_counter() - start
    if "passed" not in output.lower():
        sys.exit(f"stressed did not pass {row.name}:\n{output}")
    return row.peer_cases / seconds


def our_rate(banrye: str, row: Row, cases: int) -> float:
    words: list[str | Path] = ["check", "snake", row.solution, "--size", "small"]
    if row.command == "stress":
        words = ["stress", row.solution, "--gen", row.generator, "--ref", row.reference]
    start = time.perf_counter()
    output = run(banrye, *words, "--cases", str(cases), "--no-sanitize", "--json")
    seconds = time.perf_counter() - start
    if json.loads(output)["cases"] != cases:
        sys.exit(f"banrye did not pass {cases} cases of {row.name}:\n{output}")
    return cases / seconds


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--banrye", default=str(ROOT / "target/release/banrye"))
    parser.add_argument("--stressed", default="stressed")
    parser.add_argument("--cases", type=int, default=10_000, help="for banrye")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--only", default="", help="rows whose name holds this")
    options = parser.parse_args()
    for tool in (options.banrye, options.stressed):
        if not shutil.which(tool):
            parser.error(f"{tool}: not found")
    rows = [row for row in ROWS if options.only in row.name]
    if not rows or min(options.cases, options.rounds) < 1:
        parser.error("nothing to measure")

    print("| Cases a second | `stressed` | `banrye` | Ratio |")
    print("|---|---|---|---|")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        os.environ["BANRYE_CACHE_DIR"] = str(folder / "cache")
        os.environ["BANRYE_STATE_DIR"] = str(folder / "state")
        for row in rows:
            our_rate(options.banrye, row, 1)  # Fills the build cache.
            # In turns, so that a passing load falls on both.
            rounds = [
                (
                    peer_rate(options.stressed, row, folder),
                    our_rate(options.banrye, row, options.cases),
                )
                for _ in range(options.rounds)
            ]
            theirs, ours = map(statistics.median, zip(*rounds, strict=True))
            rates = f"{theirs:,.0f} | {ours:,.0f} | {ours / theirs:.1f}x"
            print(f"| `{row.name}` | {rates} |", flush=True)


if __name__ == "__main__":
    main()
