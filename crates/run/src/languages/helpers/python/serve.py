"""A warm server for Python and PyPy (see warm/server.rs): compiles the solution once.

A solution that reuse.py allows runs in this interpreter; any other, in a fork for each case.
The server imports nothing that could change what the solution's own imports find.
"""

import atexit
import gc
import os
import resource
import sys

from reuse import Guard, Survey

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType

REQUESTS, REPLIES, REQUEST_SIZE = 60, 61, 4096
READY, SPENT = 0, 1
CPYTHON = sys.implementation.name == "cpython"
INHERITED_PEAK_KB = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss

# Importing these prints nothing, reads no input, and keeps no state that a case
# could tell from a fresh one. `random` seeds itself anew in each forked child.
PRELOADABLE = """
    __future__ abc argparse array bisect cmath collections contextlib copy dataclasses
    datetime decimal enum fractions functools heapq io itertools json math numbers
    operator pathlib pprint queue random re statistics string struct threading time
    traceback types typing
"""


def read(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read()


def reply(state: int, status: int, cpu_microseconds: int, peak_kb: int) -> None:
    cpu = cpu_microseconds % (1 << 64)
    packed = state | status << 64 | cpu << 128 | peak_kb << 192
    os.write(REPLIES, packed.to_bytes(32, "little"))


def await_request(name: str) -> None:
    request = os.read(REQUESTS, REQUEST_SIZE)
    if not request:
        os._exit(0)
    sys.argv = [name, *request[4:].decode().split("\0")[:-1]]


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


def set_streams(stdin: object, stdout: object, stderr: object) -> None:
    vars(sys).update(stdin=stdin, stdout=stdout, stderr=stderr)
    vars(sys).update(__stdin__=stdin, __stdout__=stdout, __stderr__=stderr)


def open_streams() -> None:
    """Opens them as the interpreter does at its start."""

    def stream(descriptor: int, mode: str, buffering: int, errors: str) -> object:
        return open(descriptor, mode, buffering, "utf-8", errors, "\n", closefd=False)

    set_streams(
        stream(0, "r", 4096, "surrogateescape"),
        stream(1, "w", 4096, "surrogateescape"),
        stream(2, "w", 1, "backslashreplace"),
    )


def execute(code: "CodeType") -> int:
    main = sys.modules["__main__"] = type(sys)("__main__")
    vars(main).update(
        __file__=code.co_filename,
        __builtins__=sys.modules["builtins"],
        __annotations__={},
        __cached__=None,
    )
    try:
        exec(code, vars(main))  # noqa: S102
    except SystemExit as request:
        return exit_code(request)
    except BaseException as error:  # noqa: BLE001
        ours = error.__traceback__
        theirs = ours.tb_next if ours else None
        sys.excepthook(type(error), error.with_traceback(theirs), theirs)
        return 1
    return 0


def shut_down(status: int) -> int:
    """Does the last steps of the interpreter's shutdown that can print, in their order."""
    if not flush_streams():
        status = 120
    sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__
    sys.modules.pop("__main__", None)
    # Files that the solution left open are flushed as they are freed. PyPy frees nothing at exit.
    if CPYTHON:
        gc.collect()
    flush_streams()
    return status


def hide_own_frames() -> None:
    """Gives the solution the full recursion limit, though it runs on top of our frames."""
    frames = 5  # The module, serve, the loop, execute and exec.
    get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit
    set_limit(get_limit() + frames)
    vars(sys).update(
        getrecursionlimit=lambda: get_limit() - frames,
        setrecursionlimit=lambda limit: set_limit(
            limit + frames if 0 < limit < 2**30 else limit
        ),
    )


def serve_in_forks(name: str, code: "CodeType") -> None:
    while True:
        await_request(name)
        child = os.fork()
        if child == 0:
            try:
                os.close(REQUESTS)
                os.close(REPLIES)
                status = execute(code)
                if "threading" in sys.modules:
                    sys.modules["threading"]._shutdown()
                atexit._run_exitfuncs()
                os._exit(shut_down(status))
            finally:
                os._exit(1)
        _, status, usage = os.wait4(child, 0)
        cpu = int((usage.ru_utime + usage.ru_stime) * 1e6)
        reply(SPENT if has_strays() else READY, status, cpu, usage.ru_maxrss)


def serve_in_place(name: str, code: "CodeType", survey: Survey, guard: Guard) -> None:
    """Returns after a case that has changed a library."""
    # `open(0)` closes the descriptor when it is done.
    spares = [os.dup(stream) for stream in range(3) if "open" in survey.names]
    recursion_limit = sys.getrecursionlimit()
    unchanged = True
    while unchanged:
        await_request(name)
        open_streams()
        if "random" in survey.modules:
            sys.modules["random"].seed()
        status = shut_down(execute(code))
        set_streams(None, None, None)
        sys.argv = []
        for stream, spare in enumerate(spares):
            os.dup2(spare, stream)
        sys.setrecursionlimit(recursion_limit)
        unchanged = guard.all_is_well()
        reply(READY, status << 8, -1, peak_kb())


def peak_kb() -> int:
    """Ours, unless it is no more than we inherited from the harness."""
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak if peak > INHERITED_PEAK_KB else 0


def serve(name: str, restarted: bool) -> None:
    path = os.path.abspath(name)
    code = compile(read(path), path, "exec")
    survey = Survey(read(path))
    sys.path[0] = os.path.dirname(path)
    sys.modules["banrye_server"] = sys.modules["__main__"]
    sys.modules["banrye_reuse"] = sys.modules.pop("reuse")
    for module in survey.modules.intersection(PRELOADABLE.split()):
        __import__(module)
    if CPYTHON:
        hide_own_frames()
    guard = None
    obstacle = next(survey.obstacles(), None)
    if obstacle is not None:
        os.write(2, f"\x1ebanrye obstacle {obstacle}\n".encode())
    elif not restarted:
        set_streams(None, None, None)
        sys.argv = []
        guard = Guard(survey)
    gc.collect()
    if hasattr(gc, "freeze"):
        # A case's collections then neither visit nor copy the server's objects.
        gc.freeze()
    if not restarted:
        reply(READY, 0, -1, 0)
    if guard is None:
        serve_in_forks(name, code)
    else:
        serve_in_place(name, code, survey, guard)
        os.execv(sys.executable, [sys.executable, "-B", __file__, name, "--restarted"])


serve(sys.argv[1], "--restarted" in sys.argv)
