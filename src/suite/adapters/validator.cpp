// Lets the validator below accept with 42, as Kattis expects. It needs the GNU C library.
#include <stdio.h>
#include <stdlib.h>

static void exit_as_kattis(int code, void *) {
    fflush(NULL);
    _Exit(code == 0 ? 42 : 43);
}

__attribute__((constructor(101))) static void call_as_testlib() { on_exit(exit_as_kattis, NULL); }

