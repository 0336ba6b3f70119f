"""Compares the output with the answer, with testlib's arguments and exit codes."""

import sys
from pathlib import Path

output, answer = (Path(name).read_text().split() for name in sys.argv[2:4])
sys.exit(0 if output == answer else 1)
