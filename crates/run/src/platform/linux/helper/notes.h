/* Tells the harness where a crash happened, which file was missing, and how much memory was used. */
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <ucontext.h>
#include <unistd.h>
#include <unwind.h>

enum { MOST_FRAMES = 48 };

/* Notes: lines on standard error that the harness takes out again. */

static void note(const char *kind, const char *detail) {
    const char *parts[] = {"\036banrye ", kind, detail, "\n"};
    struct iovec line[4];
    for (int i = 0; i < 4; i++) line[i] = (struct iovec){(char *)parts[i], strlen(parts[i])};
    syscall(SYS_writev, 2, line, 4);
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

static uintptr_t stack_pointer(const ucontext_t *context) {
#if defined __x86_64__
    return (uintptr_t)context->uc_mcontext.gregs[REG_RSP];
#elif defined __aarch64__
    return (uintptr_t)context->uc_mcontext.sp;
#else
    (void)context;
    return UINTPTR_MAX;
#endif
}

/* A large local array leaps far past the end of the stack, and only the stack pointer shows that. */
static int is_overflow(const siginfo_t *info, const ucontext_t *context) {
    const uintptr_t near = 1 << 20;
    const int is_main_thread = syscall(SYS_gettid) == syscall(SYS_getpid);
    return (uintptr_t)info->si_addr - (stack_end - near) < 2 * near ||
           (is_main_thread && stack_pointer(context) < stack_end);
}

static void on_crash(int number, siginfo_t *info, void *context) {
    if (number == SIGSEGV && is_overflow(info, context)) note("overflow", "");
    int frames = 0;
    _Unwind_Backtrace(note_frame, &frames);
    /* The handler has been reset, so this is fatal once it returns. */
    syscall(SYS_tkill, syscall(SYS_gettid), number);
}

/* The handler must run even when the stack is full. */
static void use_spare_stack(void) {
    static char spare_stack[1 << 15];
    const stack_t spare = {.ss_sp = spare_stack, .ss_size = sizeof spare_stack};
    sigaltstack(&spare, NULL);
}

static void watch_for_crashes(void) {
    use_spare_stack();
    struct rlimit stack;
    getrlimit(RLIMIT_STACK, &stack);
    stack_end = (uintptr_t)&stack - stack.rlim_cur;
    const struct sigaction action = {.sa_sigaction = on_crash, .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND};
    const int fatal[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP};
    for (size_t i = 0; i < sizeof fatal / sizeof *fatal; i++) sigaction(fatal[i], &action, NULL);
}

/* The kernel's account of a small fresh process gives the harness's own peak instead. */
static void note_peak(void) {
    /* A program may have sent standard error to standard output, where a note would spoil the answer. */
    struct stat out, err;
    if (fstat(2, &err) || (!fstat(1, &out) && out.st_ino == err.st_ino)) return;
    char status[4096];
    const long file = syscall(SYS_openat, AT_FDCWD, "/proc/self/status", O_RDONLY);
    const long length = syscall(SYS_read, file, status, sizeof status - 1);
    if (length <= 0) return;
    status[length] = 0;
    char *const field = strstr(status, "VmHWM:");
    if (!field) return;
    *strchrnul(field, 'k') = 0;
    note("peak ", field + strlen("VmHWM:"));
}

/* The linker sends the program's attempts to open a file through these. */

static void note_failed_open(const char *path, int must_exist) {
    const int cause = errno;
    if (cause == ENOENT && must_exist && path) note("missing ", path);
    if (cause == EACCES) note("denied", "");
    errno = cause;
}

FILE *__real_fopen(const char *, const char *);
FILE *__real_freopen(const char *, const char *, FILE *);

FILE *__wrap_fopen(const char *path, const char *mode) {
    FILE *file = __real_fopen(path, mode);
    if (!file) note_failed_open(path, *mode == 'r');
    return file;
}

FILE *__wrap_freopen(const char *path, const char *mode, FILE *stream) {
    FILE *file = __real_freopen(path, mode, stream);
    if (!file) note_failed_open(path, *mode == 'r');
    return file;
}

int __wrap_open(const char *path, int flags, ...) {
    va_list rest;
    va_start(rest, flags);
    const int creates = (flags & O_CREAT) || (flags & O_TMPFILE) == O_TMPFILE;
    const int mode = creates ? va_arg(rest, int) : 0;
    va_end(rest);
    const int descriptor = (int)syscall(SYS_openat, AT_FDCWD, path, flags, mode);
    if (descriptor < 0) note_failed_open(path, !creates);
    return descriptor;
}

FILE *__wrap_fopen64(const char *, const char *) __attribute__((alias("__wrap_fopen")));
int __wrap_open64(const char *, int, ...) __attribute__((alias("__wrap_open")));
