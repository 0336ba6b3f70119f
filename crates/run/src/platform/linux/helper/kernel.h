/* The server's system calls. Contestants name their globals `read`, `write` or `wait`, so we call the kernel directly. */
#pragma once
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

/* An unused last argument, by which the filter of in_place.h tells the server's calls from the program's. */
#define SERVER_PASS 0x62616e72L

static long kernel(long number, long a, long b, long c, long d) { return syscall(number, a, b, c, d, 0L, SERVER_PASS); }

static void leave(int code) { kernel(SYS_exit_group, code, 0, 0, 0); }

/* Maps `size` bytes between guards, which keep a case's stray writes and the kernel's merging of mappings away. */
static void *map_guarded(size_t size, int flags, int file) {
    const size_t guard = 1 << 20;
    char *const area = mmap(NULL, size + 2 * guard, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (area == MAP_FAILED) return NULL;
    void *const inside = mmap(area + guard, size, PROT_READ | PROT_WRITE, flags | MAP_FIXED, file, 0);
    return inside == MAP_FAILED ? NULL : inside;
}
