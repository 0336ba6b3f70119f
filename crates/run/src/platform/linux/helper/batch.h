/* Goes on to the next input of a batch without waking the harness. warm/batch.rs describes the shared file. */
#pragma once
#include <fcntl.h>
#include <stdint.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

#include "kernel.h"

enum { BATCH_FILE = 62, BATCH_ROOM = 128 << 10 };
/* No case starts later than this into a batch, so the harness, which first looks after 10 ms, times only the last. */
enum { BATCH_NANOSECONDS = 8000000 };

struct batch_file {
    uint64_t inputs_length, results_length;
    char inputs[BATCH_ROOM], results[BATCH_ROOM];
};

struct batch {
    struct batch_file *file; /* NULL if the harness sends no batches. */
    uint64_t next_input;
    int64_t deadline;
    struct stat folder;
};

static int64_t now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec * 1000000000LL + time.tv_nsec;
}

static int64_t length_of(int stream) {
    struct stat file;
    return kernel(SYS_fstat, stream, (long)&file, 0, 0) ? -1 : file.st_size;
}

static int look_at_folder(struct stat *folder) { return !kernel(SYS_newfstatat, AT_FDCWD, (long)".", (long)folder, 0); }

/* The harness has dated the folder back, so any new name in it changes its time. */
static int folder_is_untouched(const struct batch *batch) {
    struct stat folder;
    return look_at_folder(&folder) && folder.st_mtime == batch->folder.st_mtime && folder.st_mode == batch->folder.st_mode;
}

static struct batch_file *map_batch_file(void) {
    struct batch_file *const file = map_guarded(sizeof *file, MAP_SHARED, BATCH_FILE);
    syscall(SYS_close, BATCH_FILE);
    return file;
}

static void begin_batch(struct batch *batch) {
    if (!batch->file || !batch->file->inputs_length) return;
    batch->next_input = 0;
    batch->deadline = look_at_folder(&batch->folder) ? now() + BATCH_NANOSECONDS : 0;
}

static void end_batch(struct batch *batch) {
    if (batch->file) batch->file->inputs_length = 0;
}

/* Puts the streams back to where they were before the current case. */
static void rewind_streams(void) {
    kernel(SYS_lseek, 0, 0, SEEK_SET, 0);
    kernel(SYS_ftruncate, 1, 0, 0, 0);
    kernel(SYS_ftruncate, 2, 0, 0, 0);
}

/* After a case that exited with 0: stores its result, and loads the next input.
 * Returns 0, with nothing changed, if the batch is over or the case has left something for the harness to see. */
static int advance_batch(struct batch *batch, int64_t cpu, int64_t peak_kb) {
    struct batch_file *const file = batch->file;
    if (!file || batch->next_input >= file->inputs_length || now() > batch->deadline) return 0;
    const int64_t result[] = {cpu, peak_kb, length_of(1)}, printed = result[2];
    const uint64_t results_length = file->results_length + sizeof result + (uint64_t)printed;
    if (printed < 0 || results_length > BATCH_ROOM || length_of(2) || !folder_is_untouched(batch)) return 0;
    char *const record = file->results + file->results_length;
    memcpy(record, result, sizeof result);
    if (kernel(SYS_pread64, 1, (long)(record + sizeof result), printed, 0) != printed) return 0;

    int64_t length;
    memcpy(&length, file->inputs + batch->next_input, sizeof length);
    const char *const input = file->inputs + batch->next_input + sizeof length;
    batch->next_input += sizeof length + (uint64_t)length;
    if (kernel(SYS_pwrite64, 0, (long)input, length, 0) != length) leave(1);
    if (length_of(0) != length && kernel(SYS_ftruncate, 0, length, 0, 0)) leave(1);
    if (kernel(SYS_lseek, 0, 0, SEEK_SET, 0) || kernel(SYS_ftruncate, 1, 0, 0, 0)) leave(1);
    /* Last, since the harness may end us at any moment and then read this far. */
    __atomic_store_n(&file->results_length, results_length, __ATOMIC_RELEASE);
    return 1;
}
