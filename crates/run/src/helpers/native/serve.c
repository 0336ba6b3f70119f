/* Linked into every C, C++ and Rust program. With --banrye-serve it is a warm server (see warm.rs).
 *
 * The server stops the program before its first initialiser, and each case is a child process that
 * goes on from there. The child of a static program shares the server's memory, which is restored
 * afterwards; any other is forked.
 *
 * Contestants name their globals `read`, `write` or `wait`, so we call the kernel directly. */
#define _GNU_SOURCE
#include <sched.h>
#include <sys/auxv.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <ucontext.h>

#include "notes.h"
#include "snapshot.h"

enum { REQUESTS = 60, REPLIES = 61, REQUEST_SIZE = 4096, MOST_ARGUMENTS = 255 };
enum { READY = 0, SPENT = 1 };
enum { SERVER_STACK = 1 << 18, GUARD = 1 << 20 };

extern void __asan_init(void) __attribute__((weak));
/* The constructor and destructor of std::ios_base::Init. */
extern void _ZNSt8ios_base4InitC1Ev(void *) __attribute__((weak));
extern void _ZNSt8ios_base4InitD1Ev(void *) __attribute__((weak));
/* The C library's `clone`, by a name that no contestant uses. */
extern int __clone(int (*)(void *), void *, int, void *, ...);

static char request[REQUEST_SIZE];
static char *case_argv[MOST_ARGUMENTS + 1];
static int case_argc;
static ucontext_t program;

int __real_main(int, char **, char **);

int __wrap_main(int argc, char **argv, char **environment) {
    return case_argc ? __real_main(case_argc, case_argv, environment) : __real_main(argc, argv, environment);
}

static void leave(int code) { syscall(SYS_exit_group, code); }

static void reply(int64_t state, int status, const struct rusage *usage) {
    const int64_t seconds = usage->ru_utime.tv_sec + usage->ru_stime.tv_sec;
    const int64_t cpu = seconds * 1000000 + usage->ru_utime.tv_usec + usage->ru_stime.tv_usec;
    const int64_t message[] = {state, status, cpu, usage->ru_maxrss};
    syscall(SYS_write, REPLIES, message, sizeof message);
}

static void await_request(void) {
    const long length = syscall(SYS_read, REQUESTS, request, sizeof request);
    if (length < 4) leave(0);
    case_argc = 1;
    for (char *word = request + 4; word < request + length; word += strlen(word) + 1) {
        if (case_argc == MOST_ARGUMENTS) leave(1);
        case_argv[case_argc++] = word;
    }
    case_argv[case_argc] = NULL;
}

static void await_case(long child, const struct snapshot *snapshot) {
    int status = 0;
    struct rusage usage;
    if (child < 0 || syscall(SYS_wait4, child, &status, 0, &usage) < 0) leave(1);
    /* Orphans of the case come to us. The harness kills them along with us. */
    const int strays = syscall(SYS_wait4, -1, NULL, WNOHANG | __WALL, NULL) >= 0;
    reply(strays || (snapshot && !restore_snapshot(snapshot)) ? SPENT : READY, status, &usage);
}

static void leave_server(void) {
    syscall(SYS_prctl, PR_SET_PDEATHSIG, SIGKILL);
    syscall(SYS_close, REQUESTS);
    syscall(SYS_close, REPLIES);
}

static int resume_program(void *snapshot) {
    leave_server();
    syscall(SYS_close, ((struct snapshot *)snapshot)->statm);
    use_spare_stack();
    return setcontext(&program);
}

/* Runs on a stack of its own, since the cases use the real one. Returns only if there can be no snapshot. */
static void serve_from_snapshot(void) {
    struct snapshot snapshot;
    if (!take_snapshot(&snapshot)) return;
    reply(READY, 0, &(struct rusage){0});
    for (;;) {
        _Alignas(16) char first_stack[1 << 12];
        await_request();
        await_case(__clone(resume_program, first_stack + sizeof first_stack, CLONE_VM | SIGCHLD, &snapshot), &snapshot);
    }
}

static void try_snapshots(void) {
    /* The guards keep a case's stray writes, and the kernel's merging of mappings, away from this stack. */
    char *area = mmap(NULL, SERVER_STACK + 2 * GUARD, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (area == MAP_FAILED || mprotect(area + GUARD, SERVER_STACK, PROT_READ | PROT_WRITE)) return;
    ucontext_t server;
    getcontext(&server);
    server.uc_stack = (stack_t){.ss_sp = area + GUARD, .ss_size = SERVER_STACK};
    server.uc_link = &program;
    makecontext(&server, serve_from_snapshot, 0);
    swapcontext(&program, &server);
}

/* Returns only in a child, which goes on to start the program. */
static void serve(void) {
    /* Every case would otherwise set up the C++ streams and locale for itself. */
    char streams;
    if (_ZNSt8ios_base4InitC1Ev && _ZNSt8ios_base4InitD1Ev) {
        _ZNSt8ios_base4InitC1Ev(&streams);
        /* The last such object to go flushes `cout`, and that must be the program's. */
        _ZNSt8ios_base4InitD1Ev(&streams);
    }
    if (!getauxval(AT_BASE)) try_snapshots();
    if (case_argc) return;
    reply(READY, 0, &(struct rusage){0});
    for (;;) {
        await_request();
        const pid_t child = fork();
        if (child == 0) break;
        await_case(child, NULL);
    }
    leave_server();
}

/* Runs before the program's own initialisers. */
__attribute__((constructor(101))) static void start(int argc, char **argv) {
    const char *order = argc == 2 ? argv[1] : "";
    if (!strcmp(order, "--banrye-probe")) leave(0);
    if (!__asan_init) watch_for_crashes();
    case_argv[0] = argv[0];
    if (!strcmp(order, "--banrye-serve")) serve();
}

/* Runs after the program's own destructors. A server measures its cases itself. */
__attribute__((destructor(101))) static void finish(void) {
    if (!case_argc && !__asan_init) note_peak();
}
