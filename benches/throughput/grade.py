"""Times `banrye grade` on a class of different Snake solutions, with an empty build cache.

    python3 benches/throughput/grade.py target/release/banrye [CLASS_SIZE]

Of every ten, four are C++ (all with <bits/stdc++.h>), three Python and three Java; two are wrong.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

SNAKE = Path(__file__).resolve().parents[2] / "examples" / "snake"
TEN = ["right.cpp"] * 3 + ["wrong.cpp", "right.py", "right.py", "wrong.py"]
TEN += ["Right.java"] * 3


def main(banrye: str, size: str = "100") -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for student in range(int(size)):
            example = SNAKE / TEN[student % 10]
            header = "#include <bits/stdc++.h>\n" if example.suffix == ".cpp" else ""
            comment = "#" if example.suffix == ".py" else "//"
            file = folder / "3190" / f"student-{student}{example.suffix}"
            file.parent.mkdir(exist_ok=True)
            # The comment makes each file a build of its own.
            file.write_text(f"{header}{example.read_text()}{comment} {student}\n")
        os.environ["BANRYE_CACHE_DIR"] = str(folder / "cache")
        os.environ["BANRYE_STATE_DIR"] = str(folder / "state")
        started = time.perf_counter()
        command = [banrye, "grade", str(folder / "3190"), "--json"]
        done = subprocess.run(command, stdout=subprocess.PIPE, check=False)
        seconds = time.perf_counter() - started
    verdicts = Counter(entry["verdict"] for entry in json.loads(done.stdout)["results"])
    print(f"{seconds:.1f} s: {dict(verdicts)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
