/* libFuzzer records the operands of every comparison, to splice them into bytes. That is most of a
   simulator's time, and of no use to a mutator that edits a tape. */
void ignore_operands(void) {}

/* The code under test forbids `unsafe`, so AddressSanitizer's costliest checks can find nothing.
   ASAN_OPTIONS overrides these. */
const char *__asan_default_options(void) {
    return "detect_stack_use_after_return=0:detect_leaks=0:malloc_context_size=0:"
           "quarantine_size_mb=0:thread_local_quarantine_size_kb=0";
}
