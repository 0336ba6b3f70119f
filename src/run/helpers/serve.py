"""A warm server for Python and PyPy (see warm.rs): compiles once, and forks for each case.

It imports only what is built into the interpreter, so that the solution finds
the modules as a fresh process would. With --check, it only reports syntax errors.
"""

import atexit
import gc
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import NoReturn

REQUESTS, REPLIES, REQUEST_SIZE = 60, 61, 4096
READY, SPENT = 0, 1

# Importing these prints nothing, reads no input, and keeps no state that a case
# could tell from a fresh one. `random` seeds itself anew in each forked child.
PRELOADABLE = """
    __future__ abc argparse array bisect cmath collections contextlib copy dataclasses
    datetime decimal enum fractions functools heapq io itertools json math numbers
    operator pathlib pprint queue random re statistics string struct threading time
    traceback types typing
"""


def compile_file(path: str) -> "CodeType":
    with open(path, "rb") as file:
        return compile(file.read(), path, "exec", dont_inherit=True)


def check(path: str) -> None:
    try:
        compile_file(path)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        sys.excepthook(type(error), error.with_traceback(None), None)
        sys.exit(1)


def names_in(code: "CodeType") -> "set[str]":
    names = set(code.co_names)
    for constant in code.co_consts:
        if isinstance(constant, type(code)):
            names |= names_in(constant)
    return names


def preload(code: "CodeType", path: str) -> None:
    with open(path, encoding="utf-8") as file:
        lines = [line for line in file if "import" in line]
    for name in names_in(code).intersection(PRELOADABLE.split()):
        if any(name in line for line in lines):
            __import__(name)


def reply(state: int, status: int, cpu: float, peak_kb: int) -> None:
    packed = state | status << 64 | int(cpu * 1e6) << 128 | peak_kb << 192
    os.write(REPLIES, packed.to_bytes(32, "little"))


def has_strays() -> bool:
    """Orphans of a case come to us. The harness kills them along with us."""
    try:
        os.waitpid(-1, os.WNOHANG)
    except ChildProcessError:
        return False
    return True


def exit_code(request: SystemExit) -> int:
    if request.code is None:
        return 0
    if isinstance(request.code, int):
        return request.code & 255
    print(request.code, file=sys.stderr)
    return 1


def flush_streams() -> bool:
    flushed = True
    for stream in (sys.stdout, sys.stderr):
        try:
            if stream is not None and not getattr(stream, "closed", False):
                stream.flush()
        except Exception:  # noqa: BLE001 (the solution may have put anything there)
            flushed = flushed and stream is not sys.stdout
    return flushed


def shut_down(status: int) -> "NoReturn":
    """Does as much of the interpreter's shutdown as can print, in its order."""
    threading = sys.modules.get("threading")
    if threading is not None:
        threading._shutdown()
    atexit._run_exitfuncs()
    if not flush_streams():
        status = 120
    sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__
    # Files that the solution left open are flushed as they are freed. PyPy frees nothing at exit.
    if sys.implementation.name == "cpython":
        sys.modules.pop("__main__", None)
        gc.collect()
    flush_streams()
    os._exit(status)


def run_case(code: "CodeType") -> int:
    try:
        exec(code, sys.modules["__main__"].__dict__)  # noqa: S102
    except SystemExit as request:
        return exit_code(request)
    except BaseException as error:  # noqa: BLE001
        ours = error.__traceback__
        theirs = ours.tb_next if ours else None
        sys.excepthook(type(error), error.with_traceback(theirs), theirs)
        return 1
    return 0


def hide_own_frames() -> None:
    """Gives the solution the full recursion limit, though it runs on top of our frames."""
    frames = 4  # The module, serve, run_case and exec.
    get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit
    set_limit(get_limit() + frames)
    setattr(sys, "getrecursionlimit", lambda: get_limit() - frames)  # noqa: B010
    setattr(  # noqa: B010
        sys,
        "setrecursionlimit",
        lambda limit: set_limit(limit + frames if 0 < limit < 2**30 else limit),
    )


def become_main(path: str) -> None:
    sys.modules["banrye_server"] = sys.modules["__main__"]
    main = sys.modules["__main__"] = type(sys)("__main__")
    main.__dict__.update(
        __file__=path,
        __builtins__=sys.modules["builtins"],
        __annotations__={},
        __cached__=None,
    )
    sys.path[0] = os.path.dirname(path)


def serve(name: str) -> None:
    path = os.path.abspath(name)
    code = compile_file(path)
    become_main(path)
    preload(code, path)
    if sys.implementation.name == "cpython":
        hide_own_frames()
    gc.collect()
    if hasattr(gc, "freeze"):
        # A child's collections then neither visit nor copy the server's objects.
        gc.freeze()
    reply(READY, 0, 0, 0)
    while True:
        request = os.read(REQUESTS, REQUEST_SIZE)
        if not request:
            return
        sys.argv = [name, *request[4:].decode().split("\0")[:-1]]
        child = os.fork()
        if child == 0:
            os.close(REQUESTS)
            os.close(REPLIES)
            shut_down(run_case(code))
        _, status, usage = os.wait4(child, 0)
        state = SPENT if has_strays() else READY
        reply(state, status, usage.ru_utime + usage.ru_stime, usage.ru_maxrss)


if sys.argv[1] == "--check":
    check(sys.argv[2])
else:
    serve(sys.argv[1])
