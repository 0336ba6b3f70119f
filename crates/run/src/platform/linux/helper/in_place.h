/* Lets one process run case after case, for as long as the program only computes, reads and prints.
 *
 * A seccomp filter allows just the system calls whose effects the snapshot and the reloading of the streams undo.
 * The program's exit becomes a signal, whose handler goes back to the server. Any other call is not made: it ends the process. */
#pragma once
#include <signal.h>
#include <stddef.h>
#include <sys/prctl.h>
#include <ucontext.h>

#include "kernel.h"

struct case_exit {
    ucontext_t server;
    int code;
};

/* Set before the snapshot is taken. */
static struct case_exit *case_exit;

#if defined __x86_64__ && __has_include(<linux/seccomp.h>)
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>

static void on_filtered_call(int number, siginfo_t *call, void *context) {
    (void)number;
    if (call->si_arch != AUDIT_ARCH_X86_64 || call->si_syscall != SYS_exit_group) leave(1);
    case_exit->code = (int)((ucontext_t *)context)->uc_mcontext.gregs[REG_RDI] & 255;
    setcontext(&case_exit->server);
}

#define LOAD(field) BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, field))
#define SKIP_UNLESS(value, count) BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, value, 0, count)
#define ALLOW BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)
#define TRAP BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_TRAP)
#define ALLOW_CALL(name) SKIP_UNLESS(SYS_##name, 1), ALLOW
#define ALLOW_CALL_IF(name, argument, least, most)                                  \
    SKIP_UNLESS(SYS_##name, 5), LOAD(args[argument]),                               \
        BPF_JUMP(BPF_JMP | BPF_JGE | BPF_K, least, 0, 2), BPF_JUMP(BPF_JMP | BPF_JGT | BPF_K, most, 1, 0), ALLOW, TRAP

/* Returns 0 if this kernel cannot do it. */
static int filter_system_calls(void) {
    enum { FRESH_MEMORY = MAP_PRIVATE | MAP_ANONYMOUS };
    /* Without this flag, older kernels slow a filtered process down to guard it against speculation. */
    enum { KEEP_SPEED = 1 << 2 };
    struct sock_filter rules[] = {
        LOAD(arch), BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, AUDIT_ARCH_X86_64, 1, 0), TRAP,
        LOAD(args[5]), SKIP_UNLESS(SERVER_PASS, 1), ALLOW,
        LOAD(nr),
        ALLOW_CALL_IF(read, 0, 0, 0),
        ALLOW_CALL_IF(write, 0, 1, 2),
        ALLOW_CALL_IF(writev, 0, 1, 2),
        ALLOW_CALL_IF(lseek, 0, 0, 2),
        ALLOW_CALL_IF(mmap, 3, FRESH_MEMORY, FRESH_MEMORY),
        ALLOW_CALL(fstat), ALLOW_CALL(newfstatat), ALLOW_CALL(brk), ALLOW_CALL(munmap), ALLOW_CALL(mremap),
        ALLOW_CALL(getrandom), ALLOW_CALL(futex),
        /* `swapcontext` needs this, and sets the mask anew for each case. */
        ALLOW_CALL(rt_sigprocmask),
        TRAP,
    };
    const struct sock_fprog filter = {sizeof rules / sizeof *rules, rules};
    const struct sigaction action = {.sa_sigaction = on_filtered_call, .sa_flags = SA_SIGINFO | SA_ONSTACK};
    return !sigaction(SIGSYS, &action, NULL) && !syscall(SYS_prctl, PR_SET_NO_NEW_PRIVS, 1L, 0L, 0L, 0L) &&
           !syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, KEEP_SPEED, &filter);
}
#else
static int filter_system_calls(void) { return 0; }
#endif
