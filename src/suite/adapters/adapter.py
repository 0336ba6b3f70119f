#!/usr/bin/env python3
"""Calls a checker or a validator that exits as testlib's do, and exits as Kattis expects."""

import subprocess
import sys

SOURCE = ""
IS_CHECKER = False

command = [sys.executable, "-c", SOURCE]
if not IS_CHECKER:
    sys.exit(42 if subprocess.call(command) == 0 else 43)
given, answer, feedback = sys.argv[1:4]
files = [given, "/dev/stdin", answer, f"{feedback}/judgemessage.txt"]
sys.exit({0: 42, 1: 43, 2: 43}.get(subprocess.call(command + files), 1))
