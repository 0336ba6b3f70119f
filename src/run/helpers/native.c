/* Linked into every C, C++ and Rust program. It notes where a crash happened and which
 * file was missing, and with --banrye-serve it is a fork server (see warm.rs).
 *
 * Contestants name their globals `read`, `write` or `wait`, so this calls the kernel directly. */
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>
#include <unwind.h>

enum { REQUESTS = 60, REPLIES = 61, REQUEST_SIZE = 4096 };
enum { READY = 0, SPENT = 1 };
enum { MOST_FRAMES = 48 };

extern void __asan_init(void) __attribute__((weak));
/* std::ios_base::Init::Init() */
extern void _ZNSt8ios_base4InitC1Ev(void *) __attribute__((weak));

static void leave(int code) { syscall(SYS_exit_group, code); }

/* Notes: lines on standard error that the harness takes out again. */

static void note(const char *kind, const char *detail) {
    const char *parts[] = {"\036banrye ", kind, detail, "\n"};
    for (int i = 0; i < 4; i++) syscall(SYS_write, 2, parts[i], strlen(parts[i]));
}

static _Unwind_Reason_Code note_frame(struct _Unwind_Context *frame, void *count) {
    int exact = 0;
    uintptr_t address = _Unwind_GetIPInfo(frame, &exact);
    if (!exact) address--; /* From the return address back into the call. */
    char hex[2 * sizeof address + 1] = {0};
    for (int i = 2 * sizeof address; i-- > 0; address >>= 4) hex[i] = "0123456789abcdef"[address & 15];
    note("frame ", hex);
    return ++*(int *)count < MOST_FRAMES ? _URC_NO_REASON : _URC_END_OF_STACK;
}

static uintptr_t stack_end;

static void on_crash(int number, siginfo_t *info, void *context) {
    (void)context;
    const uintptr_t near = 1 << 20;
    if (number == SIGSEGV && (uintptr_t)info->si_addr - (stack_end - near) < 2 * near) note("overflow", "");
    int frames = 0;
    _Unwind_Backtrace(note_frame, &frames);
    /* The handler has been reset, so this is fatal once it returns. */
    syscall(SYS_tkill, syscall(SYS_gettid), number);
}

static void watch_for_crashes(void) {
    static char spare_stack[1 << 16];
    const stack_t spare = {.ss_sp = spare_stack, .ss_size = sizeof spare_stack};
    sigaltstack(&spare, NULL);
    struct rlimit stack;
    getrlimit(RLIMIT_STACK, &stack);
    stack_end = (uintptr_t)&stack - stack.rlim_cur;
    const struct sigaction action = {.sa_sigaction = on_crash, .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND};
    const int fatal[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP};
    for (size_t i = 0; i < sizeof fatal / sizeof *fatal; i++) sigaction(fatal[i], &action, NULL);
}

/* The linker sends the program's attempts to open a file through these. */

static int note_if_missing(int failed, const char *path) {
    if (!failed || errno != ENOENT || !path) return 0;
    note("missing ", path);
    errno = ENOENT;
    return 1;
}

FILE *__real_fopen(const char *, const char *);
FILE *__real_freopen(const char *, const char *, FILE *);

FILE *__wrap_fopen(const char *path, const char *mode) {
    FILE *file = __real_fopen(path, mode);
    note_if_missing(!file && *mode == 'r', path);
    return file;
}

FILE *__wrap_freopen(const char *path, const char *mode, FILE *stream) {
    FILE *file = __real_freopen(path, mode, stream);
    note_if_missing(!file && *mode == 'r', path);
    return file;
}

int __wrap_open(const char *path, int flags, ...) {
    va_list rest;
    va_start(rest, flags);
    const int creates = (flags & O_CREAT) || (flags & O_TMPFILE) == O_TMPFILE;
    const int mode = creates ? va_arg(rest, int) : 0;
    va_end(rest);
    const int descriptor = (int)syscall(SYS_openat, AT_FDCWD, path, flags, mode);
    note_if_missing(descriptor < 0 && !creates, path);
    return descriptor;
}

FILE *__wrap_fopen64(const char *, const char *) __attribute__((alias("__wrap_fopen")));
int __wrap_open64(const char *, int, ...) __attribute__((alias("__wrap_open")));

/* The server. */

static char request[REQUEST_SIZE];
static char *case_argv[REQUEST_SIZE];
static int case_argc;

int __real_main(int, char **, char **);

int __wrap_main(int argc, char **argv, char **environment) {
    return case_argc ? __real_main(case_argc, case_argv, environment) : __real_main(argc, argv, environment);
}

static void reply(int64_t state, int status, const struct rusage *usage) {
    const int64_t seconds = usage->ru_utime.tv_sec + usage->ru_stime.tv_sec;
    const int64_t cpu = seconds * 1000000 + usage->ru_utime.tv_usec + usage->ru_stime.tv_usec;
    const int64_t message[] = {state, status, cpu, usage->ru_maxrss};
    syscall(SYS_write, REPLIES, message, sizeof message);
}

static void await_request(char *program) {
    const long length = syscall(SYS_read, REQUESTS, request, sizeof request);
    if (length < 4) leave(0);
    case_argc = 0;
    case_argv[case_argc++] = program;
    for (char *word = request + 4; word < request + length; word += strlen(word) + 1) case_argv[case_argc++] = word;
    case_argv[case_argc] = NULL;
}

/* Returns only in a child, which goes on to start the program. */
static void serve(char *program) {
    /* Every child would otherwise set up the C++ streams and locale for itself. */
    char streams;
    if (_ZNSt8ios_base4InitC1Ev) _ZNSt8ios_base4InitC1Ev(&streams);
    struct rusage usage = {0};
    reply(READY, 0, &usage);
    for (;;) {
        await_request(program);
        const pid_t child = fork();
        if (child < 0) leave(1);
        if (child == 0) break;
        int status = 0;
        if (syscall(SYS_wait4, child, &status, 0, &usage) < 0) leave(1);
        /* Orphans of the case come to us. The harness kills them along with us. */
        const int strays = syscall(SYS_wait4, -1, NULL, WNOHANG | __WALL, NULL) >= 0;
        reply(strays ? SPENT : READY, status, &usage);
    }
    syscall(SYS_prctl, PR_SET_PDEATHSIG, SIGKILL);
    syscall(SYS_close, REQUESTS);
    syscall(SYS_close, REPLIES);
}

/* Runs before the program's own initialisers. */
__attribute__((constructor(101))) static void start(int argc, char **argv) {
    const char *order = argc == 2 ? argv[1] : "";
    if (!strcmp(order, "--banrye-probe")) leave(0);
    if (!__asan_init) watch_for_crashes();
    if (!strcmp(order, "--banrye-serve")) serve(argv[0]);
}
