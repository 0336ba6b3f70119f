"""Writes recorded/ with a released binary: python3 record.py PATH/TO/banrye

What is there came from commit 4b1f5cd. Never record it again to make a test pass.
"""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
RECORDED = HERE / "recorded"
EXAMPLES = HERE.parent.parent / "examples" / "snake"
BANRYE = Path(sys.argv[1]).resolve()
# The same place on every machine, since a saved failure's folder depends on its solution's path.
DESK = Path("/tmp/banrye-released")
KEPT_CASES = 3


def lay_out_desk() -> None:
    """The files that main.rs gives each command."""
    shutil.copytree(HERE / "desk", DESK)
    shutil.copy(EXAMPLES / "right.py", DESK)
    shutil.copy(EXAMPLES / "wrong.py", DESK)
    shutil.copy(EXAMPLES / "wrong.py", DESK / "class" / "3190.py")


def run(line: str, state: Path | None = None) -> subprocess.CompletedProcess[str]:
    lay_out_desk()
    try:
        with tempfile.TemporaryDirectory() as cache:
            variables = {
                "BANRYE_CONFIG": str(DESK / "config.toml"),
                "BANRYE_CACHE_DIR": cache,
                "BANRYE_STATE_DIR": str(state or DESK / "state"),
                "LC_ALL": "C.UTF-8",
            }
            return subprocess.run(
                [str(BANRYE), *shlex.split(line)],
                cwd=DESK,
                env=os.environ | variables,
                capture_output=True,
                text=True,
                check=False,
            )
    finally:
        shutil.rmtree(DESK)


def write_lines(name: str, rows: list[dict[str, object]]) -> None:
    lines = (json.dumps(row, ensure_ascii=False) + "\n" for row in rows)
    (RECORDED / name).write_text("".join(lines))


def outcome(line: str) -> dict[str, object]:
    done = run(line)
    has_document = "--json" in line and done.stdout
    return {
        "line": line,
        "code": done.returncode,
        "usage_error": "try '--help'" in done.stderr,
        "json": json.loads(done.stdout) if has_document else None,
    }


def flags(command: str) -> dict[str, object]:
    options = re.findall(
        r"^ {2,6}(?:(-\w), )?(--[\w-]+)", run(f"{command} -h").stdout, re.MULTILINE
    )
    return {
        "command": command,
        "flags": [flag for both in options for flag in both if flag],
    }


def ids(problem: str) -> dict[str, object]:
    shown = json.loads(run(f"show {problem} --json").stdout)
    lists = {
        name: [row["id"] for row in shown[name]]
        for name in ("shapes", "mistakes", "situations")
    }
    return {"id": shown["id"], "number": shown["number"], **lists}


def export(layout: str) -> None:
    """Only the first cases are kept, and no file is edited."""
    folder = RECORDED / layout
    run(f"export gears --format {layout} --out {shlex.quote(str(folder))}")
    for file in folder.rglob("[0-9][0-9][0-9]-*"):
        if int(file.name[:3]) > KEPT_CASES:
            file.unlink()


def main() -> None:
    RECORDED.mkdir()
    lines = (HERE / "commands.txt").read_text().splitlines()
    write_lines("commands.jsonl", [outcome(line) for line in lines])
    write_lines(
        "flags.jsonl",
        [flags(name) for name in sorted({line.split()[0] for line in lines})],
    )
    problems = json.loads(run("list --json").stdout)
    write_lines("ids.jsonl", [ids(problem["id"]) for problem in problems])
    export("plain")
    export("kattis")
    for line in (
        "check snake wrong.py",
        "check snake --input tests/1.in --no-shrink -- echo 0",
        "stress difference.py --gen gen.py --ref sum.py --validator validator.py",
    ):
        run(line, RECORDED / "state")


main()
