// Lets the testlib checker below be called as Kattis calls one: INPUT ANSWER FEEDBACK_DIR, with
// the output on standard input, and 42 or 43 as the exit code. It needs the GNU C library.
#include <stdio.h>
#include <stdlib.h>

static void exit_as_kattis(int code, void *) {
    fflush(NULL);
    _Exit(code == 0 ? 42 : code == 1 || code == 2 ? 43 : 1);
}

__attribute__((constructor(101))) static void call_as_testlib(int count, char **args) {
    static char message[4096], output[] = "/dev/stdin";
    if (count < 4) _Exit(1);
    snprintf(message, sizeof message, "%s/judgemessage.txt", args[3]);
    if (!freopen(message, "w", stderr)) _Exit(1);
    args[3] = args[2];
    args[2] = output;
    on_exit(exit_as_kattis, NULL);
}

