/* Copies a statically linked process's memory, and puts it back after a case.
 *
 * This is several times cheaper than `fork`, which copies page tables and then faults on
 * every page that the case touches. Nothing here may keep state in a global: globals are restored. */
#pragma once
#include <fcntl.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include "kernel.h"

enum { MOST_SPANS = 128, MOST_MAPPINGS = 32, SIZE_TEXT = 24 };
/* Up to this many bytes, clearing pages is cheaper than dropping them and faulting them in again. */
enum { CLEAR_LIMIT = 256 << 10 };
/* Up to this many, clearing is cheaper than asking the kernel anything. */
enum { SMALL_SPAN = 16 << 10 };

struct span {
    char *start;
    size_t length;
    const char *copy; /* NULL for pages that were never touched. */
    size_t used_from, used_to; /* Of such pages, the part that cases are expected to touch. */
};

struct snapshot {
    struct span spans[MOST_SPANS], mappings[MOST_MAPPINGS];
    int span_count, mapping_count;
    long heap_end;
    unsigned restores;
    int statm;
    char size[SIZE_TEXT];
};

static uintptr_t read_hex(const char **text) {
    uintptr_t value = 0;
    for (; **text != '-' && **text != ' '; ++*text) value = value * 16 + (**text & 15) + (**text > '9' ? 9 : 0);
    ++*text;
    return value;
}

/* The size of all mappings, as text. */
static int read_size(const struct snapshot *snapshot, char size[SIZE_TEXT]) {
    memset(size, 0, SIZE_TEXT);
    if (kernel(SYS_pread64, snapshot->statm, (long)size, SIZE_TEXT - 1, 0) <= 0) return 0;
    *strchrnul(size, ' ') = 0;
    return 1;
}

static int add_span(struct snapshot *snapshot, struct span span) {
    if (snapshot->span_count == MOST_SPANS) return 0;
    snapshot->spans[snapshot->span_count++] = span;
    return 1;
}

/* Splits anonymous memory into what has been touched and what is still zero: a global array may be huge. */
static int add_anonymous(struct snapshot *snapshot, char *start, const char *end) {
    const size_t page = (size_t)getpagesize();
    struct span run = {.start = start};
    unsigned char resident[4096];
    while (start < end) {
        size_t pages = (size_t)(end - start) / page;
        if (pages > sizeof resident) pages = sizeof resident;
        if (syscall(SYS_mincore, start, pages * page, resident)) return 0;
        for (size_t i = 0; i < pages; i++, start += page) {
            const int touched = resident[i] & 1;
            if (touched != (run.copy != NULL)) {
                if (run.length && !add_span(snapshot, run)) return 0;
                run = (struct span){.start = start, .copy = touched ? start : NULL};
            }
            run.length += page;
        }
    }
    return add_span(snapshot, run);
}

/* Lists the mappings, and the private writable spans of all but the one that holds `snapshot` itself. */
static int survey(struct snapshot *snapshot) {
    char maps[1 << 14];
    const long file = syscall(SYS_openat, AT_FDCWD, "/proc/self/maps", O_RDONLY);
    long length = 0, count;
    while ((count = syscall(SYS_read, file, maps + length, sizeof maps - 1 - (size_t)length)) > 0) length += count;
    syscall(SYS_close, file);
    if (count < 0 || length == sizeof maps - 1) return 0;
    maps[length] = 0;

    snapshot->span_count = snapshot->mapping_count = 0;
    snapshot->restores = 0;
    for (const char *line = maps; *line; line = strchr(line, '\n') + 1) {
        char *start = (char *)read_hex(&line), *end = (char *)read_hex(&line);
        if ((intptr_t)start < 0) break; /* The kernel's own page. */
        if (snapshot->mapping_count == MOST_MAPPINGS) return 0;
        const struct span whole = {.start = start, .length = (size_t)(end - start), .copy = start};
        snapshot->mappings[snapshot->mapping_count++] = whole;
        if (line[1] != 'w' || line[3] == 's' || ((char *)snapshot >= start && (char *)snapshot < end)) continue;
        const int from_file = strchr(line, '/') && strchr(line, '/') < strchr(line, '\n');
        if (!(from_file ? add_span(snapshot, whole) : add_anonymous(snapshot, start, end))) return 0;
    }
    return 1;
}

/* Call on a stack of its own mapping, with `snapshot` on that stack. Returns 0 if it cannot be done. */
static int take_snapshot(struct snapshot *snapshot) {
    /* A program with more initialised data than this is cheaper to fork. */
    const size_t room = 2 << 20;
    char *const copies = mmap(NULL, room, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    snapshot->heap_end = syscall(SYS_brk, 0L);
    if (copies == MAP_FAILED || !survey(snapshot) || mprotect(copies, room, PROT_READ | PROT_WRITE)) return 0;
    size_t used = 0;
    for (struct span *span = snapshot->spans; span < snapshot->spans + snapshot->span_count; span++) {
        if (!span->copy) continue;
        if (used + span->length > room) return 0;
        span->copy = memcpy(copies + used, span->start, span->length);
        used += span->length;
    }
    snapshot->statm = (int)syscall(SYS_openat, AT_FDCWD, "/proc/self/statm", O_RDONLY);
    return !mprotect(copies, room, PROT_READ) && read_size(snapshot, snapshot->size);
}

static int has_first_size(const struct snapshot *snapshot) {
    char size[SIZE_TEXT];
    return read_size(snapshot, size) && !strcmp(size, snapshot->size);
}

/* Sets the used part of an untouched span to what is resident now, or to nothing if that is too much to clear. */
static void find_used_part(struct span *span) {
    const size_t page = (size_t)getpagesize();
    unsigned char resident[4096];
    size_t from = 0, to = span->length / page;
    if (span->length > SMALL_SPAN) {
        if (to > sizeof resident || kernel(SYS_mincore, (long)span->start, (long)span->length, (long)resident, 0)) to = 0;
        while (to > 0 && !(resident[to - 1] & 1)) to--;
        while (from < to && !(resident[from] & 1)) from++;
    }
    if ((to - from) * page > CLEAR_LIMIT) from = to = 0;
    span->used_from = from * page;
    span->used_to = to * page;
}

static int drop_pages(char *start, size_t length) {
    return !length || !kernel(SYS_madvise, (long)start, (long)length, MADV_DONTNEED, 0);
}

/* The whole span becomes zero, whatever its used part is: a poor guess costs only time. */
static int clear_span(const struct span *span) {
    memset(span->start + span->used_from, 0, span->used_to - span->used_from);
    return drop_pages(span->start, span->used_from) && drop_pages(span->start + span->used_to, span->length - span->used_to);
}

/* Returns 0 if the memory could not be made as it was. */
static int restore_snapshot(struct snapshot *snapshot) {
    if (!has_first_size(snapshot)) {
        /* The case grew the heap or the stack, or mapped memory: all of that lies between our mappings. */
        kernel(SYS_brk, snapshot->heap_end, 0, 0, 0);
        for (int i = 1; i < snapshot->mapping_count; i++) {
            char *gap = snapshot->mappings[i - 1].start + snapshot->mappings[i - 1].length;
            if (gap < snapshot->mappings[i].start) kernel(SYS_munmap, (long)gap, snapshot->mappings[i].start - gap, 0, 0);
        }
        if (!has_first_size(snapshot)) return 0;
    }
    const int is_time_to_look = snapshot->restores++ % 32 == 0;
    for (struct span *span = snapshot->spans; span < snapshot->spans + snapshot->span_count; span++) {
        if (span->copy) {
            memcpy(span->start, span->copy, span->length);
            continue;
        }
        if (is_time_to_look) find_used_part(span);
        if (!clear_span(span)) return 0;
    }
    return kernel(SYS_brk, snapshot->heap_end, 0, 0, 0) == snapshot->heap_end;
}
