/* Linked into every C, C++ and Rust program. With --banrye-serve it is a warm server (see warm/server.rs).
 *
 * The server stops the program before its first initialiser, and each case goes on from there, in the cheapest
 * way that isolates it. A static program's memory is restored from a snapshot after each case: its cases share one
 * process until one of them does more than in_place.h allows, and then get one each. Any other program is forked. */
#define _GNU_SOURCE
#include <sched.h>
#include <sys/auxv.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <ucontext.h>

#include "batch.h"
#include "in_place.h"
#include "kernel.h"
#include "notes.h"
#include "snapshot.h"

enum { REQUESTS = 60, REPLIES = 61, REQUEST_SIZE = 4096, MOST_ARGUMENTS = 255 };
enum { READY = 0, SPENT = 1 };
enum { SERVER_STACK = 1 << 18, IN_PLACE_STACK = 1 << 15 };

extern void __asan_init(void) __attribute__((weak));
/* The constructor and destructor of std::ios_base::Init. */
extern void _ZNSt8ios_base4InitC1Ev(void *) __attribute__((weak));
extern void _ZNSt8ios_base4InitD1Ev(void *) __attribute__((weak));
/* The C library's `clone`, by a name that no contestant uses. */
extern int __clone(int (*)(void *), void *, int, void *, ...);

/* What must outlast a case, and so cannot be a global. */
struct server {
    char request[REQUEST_SIZE];
    long request_length; /* 0 between requests. */
    struct batch batch;
    struct snapshot *snapshot;
};

static struct batch_file *batch_file;
static char arguments[REQUEST_SIZE];
static char *case_argv[MOST_ARGUMENTS + 1];
static int case_argc;
static ucontext_t program;

/* For a woven program, which needs its arguments before its globals get their values. */
char **banrye_arguments;

int __real_main(int, char **, char **);

int __wrap_main(int argc, char **argv, char **environment) {
    return case_argc ? __real_main(case_argc, case_argv, environment) : __real_main(argc, argv, environment);
}

static int64_t cpu_microseconds(const struct rusage *usage) {
    const int64_t seconds = usage->ru_utime.tv_sec + usage->ru_stime.tv_sec;
    return seconds * 1000000 + usage->ru_utime.tv_usec + usage->ru_stime.tv_usec;
}

static void reply(int64_t state, int status, int64_t cpu, int64_t peak_kb) {
    const int64_t message[] = {state, status, cpu, peak_kb};
    kernel(SYS_write, REPLIES, (long)message, sizeof message, 0);
}

/* Waits for a request, unless the last one has cases left. */
static void begin_case(struct server *server) {
    if (!server->request_length) {
        const long length = kernel(SYS_read, REQUESTS, (long)server->request, REQUEST_SIZE, 0);
        if (length < 4) leave(0);
        server->request_length = length;
        begin_batch(&server->batch);
    }
    memcpy(arguments, server->request, (size_t)server->request_length);
    case_argc = 1;
    for (char *word = arguments + 4; word < arguments + server->request_length; word += strlen(word) + 1) {
        if (case_argc == MOST_ARGUMENTS) leave(1);
        case_argv[case_argc++] = word;
    }
    case_argv[case_argc] = NULL;
}

static void end_case(struct server *server, int has_strays, int status, int64_t cpu, int64_t peak_kb) {
    const int is_clean = !has_strays && (!server->snapshot || restore_snapshot(server->snapshot));
    if (is_clean && status == 0 && advance_batch(&server->batch, cpu, peak_kb)) return;
    end_batch(&server->batch);
    server->request_length = 0;
    reply(is_clean ? READY : SPENT, status, cpu, peak_kb);
}

static void await_case(struct server *server, long child) {
    int status = 0;
    struct rusage usage;
    if (child < 0 || syscall(SYS_wait4, child, &status, 0, &usage) < 0) leave(1);
    /* Orphans of the case come to us. The harness kills them along with us. */
    const int has_strays = syscall(SYS_wait4, -1, NULL, WNOHANG | __WALL, NULL) >= 0;
    end_case(server, has_strays, status, cpu_microseconds(&usage), usage.ru_maxrss);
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

static int run_cases_in_place(void *server) {
    syscall(SYS_prctl, PR_SET_PDEATHSIG, SIGKILL);
    use_spare_stack();
    struct case_exit *const ending = case_exit;
    if (!filter_system_calls()) return 1;
    for (;;) {
        struct rusage before, after;
        begin_case(server);
        kernel(SYS_getrusage, RUSAGE_SELF, (long)&before, 0, 0);
        swapcontext(&ending->server, &program);
        kernel(SYS_getrusage, RUSAGE_SELF, (long)&after, 0, 0);
        end_case(server, 0, ending->code << 8, cpu_microseconds(&after) - cpu_microseconds(&before), after.ru_maxrss);
    }
}

/* Returns when a case needs a process of its own. That case has had no lasting effect, and is still to be run. */
static void serve_in_place(struct server *server) {
    _Alignas(16) char stack[IN_PLACE_STACK];
    const long child = __clone(run_cases_in_place, stack + sizeof stack, CLONE_VM | SIGCHLD, server);
    if (child < 0 || syscall(SYS_wait4, child, NULL, 0, NULL) < 0 || !restore_snapshot(server->snapshot)) leave(1);
    if (server->request_length) rewind_streams();
}

/* Runs on a stack of its own, since the cases use the real one. Returns only if there can be no snapshot. */
static void serve_from_snapshot(void) {
    struct snapshot snapshot;
    struct case_exit ending;
    struct server server = {.batch.file = batch_file, .snapshot = &snapshot};
    case_exit = &ending;
    if (take_snapshot(&snapshot)) {
        reply(READY, 0, 0, 0);
        serve_in_place(&server);
        for (;;) {
            _Alignas(16) char stack[1 << 12];
            begin_case(&server);
            await_case(&server, __clone(resume_program, stack + sizeof stack, CLONE_VM | SIGCHLD, &snapshot));
        }
    }
    case_exit = NULL;
}

static void try_snapshots(void) {
    void *const stack = map_guarded(SERVER_STACK, MAP_PRIVATE | MAP_ANONYMOUS, -1);
    if (!stack) return;
    ucontext_t server;
    getcontext(&server);
    server.uc_stack = (stack_t){.ss_sp = stack, .ss_size = SERVER_STACK};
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
    batch_file = map_batch_file();
    if (!getauxval(AT_BASE)) try_snapshots();
    if (case_argc) return;
    struct server server = {.batch.file = batch_file};
    reply(READY, 0, 0, 0);
    for (;;) {
        begin_case(&server);
        const pid_t child = fork();
        if (child == 0) break;
        await_case(&server, child);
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
    banrye_arguments = case_argc ? case_argv : argv;
}

/* Runs after the program's own destructors. A server measures its cases itself. */
__attribute__((destructor(101))) static void finish(void) {
    if (!case_argc && !__asan_init) note_peak();
}
