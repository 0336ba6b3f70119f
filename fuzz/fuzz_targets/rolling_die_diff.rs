#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| banrye_fuzz::differential("rolling-die", bytes));
